"""A page and the desktop agree: on every hash, on the picture, and on each other's files."""

from smithereens.app.files import carried_formats
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core import replay, replay_file
from smithereens.core.codec import encode
from smithereens.games import GAME_IDS, load_game, load_ui, load_uis
from smithereens.profile import bundle
from smithereens.ui.inputs import FileGiven
from tests.support.browser import Tab
from tests.support.samples import sample_of

LOAD_ALL = "page._library.load(page._library.cards, lambda uis: None, quietly=True)"
PLAY = """
from smithereens.core.codec import decode, digest
from smithereens.core.game import Setup
from smithereens.core.match import Match
setup = decode(bytes.fromhex("{setup}"), Setup)
game = page._library.loaded[setup.game].game
"""
DRAW_EVERYTHING = """
from importlib import import_module
from smithereens.core.game import Level, Setup
game = ui.game
busiest = import_module(f"smithereens.games.{game.id}.benchmark").BENCHMARKS.busiest
levels = map(Level, game.levels)
setups = [Setup(game.id, level, 1, (game.bots.names[0],) * game.usual_players(level)) for level in levels]
scenes = [(40, lambda context: context.push(busiest(context, 1))), (40, ui.open_watch)]
scenes += [(2, opener) for name, opener in ui.screens.items() if name != "results"]
scenes += [(2, lambda context, s=s: context.push(ui.play_screen.for_setup(context, s))) for s in setups]
drawn = 0
for frames, opener in scenes:
    opener(context)
    for _ in range(frames):
        page.app.update(0.1)
        frame = page.app.draw()
    for baked in [part for part in frame.world if hasattr(part, "scenery")]:
        baked.scenery.paint(frame.world_layer(baked.camera), baked.area)
    context.close(context.screens[1])
    drawn += 1
"""
STAND_STILL = """
context.profile.set(quality="high")
context.push(page._library.loaded["tanks"].play_screen.for_setup(context, setup))
context.screens[-1].update = lambda seconds: None
"""


def with_every_game(tab):
    tab.run(LOAD_ALL)
    tab.until("len(page._library.loaded) == len(page._library.cards)")
    return tab


def test_hashes_and_generated_levels_equal_the_desktops(new_profile, link):
    tab = with_every_game(Tab(new_profile(), link))
    exact = [game for game in map(load_game, GAME_IDS) if sample_of(game.id).exact_everywhere]
    assert len(exact) == 4
    for game in map(load_game, GAME_IDS):
        sample = sample_of(game.id)
        setup = PLAY.format(setup=encode(sample.lively).hex())
        if game in exact:
            played = tab.value(f"digest(Match(game, setup).play_out({sample.ticks}))", setup)
            assert played == sample.pinned[game.rules.version], game.id
        if game.generate:
            assert tab.value("game.generate(77, 6)", setup) == game.generate(77, 6)


def test_every_level_and_screen_is_drawn_where_a_whole_number_has_32_bits(new_profile, link):
    tab = with_every_game(Tab(new_profile(), link))
    for game in GAME_IDS:
        scenes = tab.value("drawn", f"ui = page._library.loaded[{game!r}]{DRAW_EVERYTHING}")
        assert scenes > len(load_game(game).levels) + len(load_ui(game).screens) / 2


def test_the_picture_is_the_desktops(new_profile, link, player, canvas):
    tab = Tab(new_profile(viewport={"width": 1280, "height": 720}), link)
    setup = sample_of("tanks").solo
    tab.run(PLAY.format(setup=encode(setup).hex()) + STAND_STILL)
    tab.until("context.time - context.changed_at > 1")
    player.play(setup).update = lambda seconds: None
    player.app.draw()
    player.wait(1)
    player.app.draw()
    player.wait(1)
    assert abs(tab.pixels() - canvas.pixels(player.app.draw())).mean() < 4


def give(tab, path):
    with tab.page.expect_file_chooser() as asked:
        tab.click("Open a file")
    asked.value.set_files(path)


def take(tab, button):
    with tab.page.expect_download() as download:
        tab.click(button)
    return FileGiven(download.value.suggested_filename, download.value.path().read_bytes())


def test_a_profile_and_a_replay_go_each_way(new_profile, link, player, tmp_path):
    player.play(sample_of("tanks").changes.setup)
    player.play_as_the_bot_would()
    player.context.close(player.play_screen)
    profile = player.context.profile
    [desktops_replay] = map(profile.replays.path, profile.replays.listings)
    (packed := tmp_path / "profile.zip").write_bytes(
        bundle.pack(profile, carried_formats(load_uis()), GAME_IDS)
    )

    tab = with_every_game(Tab(new_profile(), link))
    tab.click(0)
    tab.until("len(context.screens) > 1")
    tab.press("Enter")
    tab.until("play is not None and state.tick > 200")
    tab.run("context.close(context.screens[1])")
    tab.click("Settings", "Your files")
    give(tab, packed)
    tab.until(lambda: tab.sees("has been merged"))
    assert (
        tab.value("page._library.summary('tanks', context.profile).done")
        == load_ui("tanks").summary(profile).done
        > 0
    )
    give(tab, desktops_replay)
    tab.until("type(screen).__name__ == 'ReplayScreen'")
    tab.press("Escape")
    pages_profile = take(tab, "Save your profile")
    tab.press("Escape", "Escape")
    tab.click("Replays")
    pages_replay = take(tab, "Save")

    assert replay.verify(load_game("tanks"), replay_file.unpack(pages_replay.content, load_game)).tick > 0
    player.app.handle(pages_profile)
    assert (len(profile.replays.listings), len(load_ui("tanks").suspended(profile))) == (2, 2)
    player.app.handle(pages_replay)
    assert isinstance(player.screen, ReplayScreen)
    assert tab.errors == []
