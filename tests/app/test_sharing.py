"""Sending levels and packs from one player to another, and playing them."""

import errno

import pytest

from smithereens.app.received import ReceivedLevel
from smithereens.core.codes import code_for
from smithereens.core.game import Level
from smithereens.core.packs import read_pack, write_pack
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.kit.packs.menu import PacksMenu
from smithereens.kit.packs.pack import PackMenu
from smithereens.kit.pause import PauseMenu
from smithereens.kit.results import Results
from smithereens.kit.sharing import share_level
from smithereens.profile.packs import PACK_PROGRESS
from smithereens.ui.inputs import FileGiven, Pasted, Quit, Typed
from tests.app.test_files import saved_profile
from tests.support.machine import records, run
from tests.support.player import Player
from tests.support.released import contents
from tests.support.rooms import begin
from tests.support.samples import sample_of

TANKS = load_game("tanks")
DUCKS = [
    Level(f"{name}.toml", f'name = "{name}"\nmap = """\n{row}\n.......\n.......\n"""\n')
    for name, row in (("Near", "12..b.."), ("Far", "12....b"))
]
PACK = write_pack("tanks", "Ducks", DUCKS)
PACK_FILE = FileGiven("ducks.pack", PACK.text.encode())


def win(player):
    player.play_as_the_bot_would()
    player.until(lambda: isinstance(player.screen, Results))
    player.wait(0.5)


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_code_goes_to_a_friend_who_looks_plays_and_keeps_it(player, tmp_path, game):
    level = Level("mine.toml", sample_of(game).level_file)
    share_level(player.context, load_game(game), level)
    player.press("Return")
    friend = Player(tmp_path / "friend")
    folder = friend.context.profile.folders.levels(game)
    folder.mkdir(parents=True)
    (folder / "mine.toml").write_text("# Not this one.")
    friend.app.handle(Pasted(f"have a go {player.platform.clipboard} :)"))
    friend.wait(0.3)
    assert friend.sees(load_game(game).name_of(level))
    friend.choose("Keep it", "Kept", "Play")
    assert friend.play_screen.match.setup.level == level
    kept = {path.name: path.read_text("utf-8") for path in folder.iterdir()}
    assert kept == {"mine.toml": "# Not this one.", "mine 2.toml": level.text}


def test_a_page_copies_a_link_and_a_file_is_saved_under_a_safe_name(player):
    player.platform.page_url = "https://example.org/games/"
    for button in ("Copy the link", "Save the file"):
        share_level(player.context, TANKS, Level("../up.toml", DUCKS[0].text))
        player.choose(button)
    assert player.platform.clipboard.startswith("https://example.org/games/#tanks-")
    assert player.platform.downloads == {"up.toml": DUCKS[0].text.encode()}


def test_a_paste_in_a_match_pauses_it_only_for_a_code(player):
    screen = player.play(sample_of("tanks").solo)
    player.app.handle(Pasted("a shopping list"))
    assert (player.screen, player.context.notices) == (screen, [])
    player.app.handle(Pasted(code_for(TANKS, DUCKS[0])))
    assert [type(each) for each in player.context.screens[-2:]] == [PauseMenu, ReceivedLevel]


def test_a_pad_opens_the_code_on_the_clipboard(player):
    player.platform.ask_for_paste = lambda: player.app.handle(Pasted(code_for(TANKS, PACK)))
    player.context.push(PacksMenu(player.context, load_ui("tanks")))
    player.press("pad:down", "pad:a")
    assert isinstance(player.screen, PackMenu)


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (Pasted("hello"), "no code in that"),
        (Pasted(code_for(TANKS, DUCKS[0])[:-9]), "cut short"),
        (Pasted(code_for(TANKS, DUCKS[0]).replace("SMZL01", "SMZL02")), "newer Smithereens"),
        (Pasted(code_for(TANKS, Level("a.toml", "#" * 999_999))), "limit of 256 KB"),
        (Pasted(code_for(TANKS, Level("a.toml", "colour = 1"))), "unknown key `colour`"),
        (FileGiven("a.pack", PACK_FILE.content[:-20]), "cut short"),
        (FileGiven("a.pack", PACK_FILE.content.replace(b"format = 1", b"format = 2")), "newer Smithereens"),
        (FileGiven("a.pack", PACK_FILE.content * 2000), "limit of 256 KB"),
        (FileGiven("a.pack", PACK_FILE.content.replace(b"tanks", b"chess")), "unknown game 'chess'"),
        (FileGiven("message.txt", code_for(TANKS, PACK)[:-9].encode()), "cut short"),
    ],
    ids=range(10),
)
def test_what_cannot_be_opened_says_why_and_changes_nothing(player, event, words):
    before = contents(player.home)
    player.app.handle(event)
    assert words in player.context.notices[-1].text
    assert (player.screen, contents(player.home)) == (player.launcher, before)


@pytest.mark.parametrize("file", [DUCKS[0], PACK], ids=["level", "pack"])
def test_on_a_full_disk_it_is_not_kept_but_still_plays(player, monkeypatch, file):
    def refuse(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(player.context.profile.storage, "write", refuse)
    player.app.handle(Pasted(code_for(TANKS, file)))
    player.choose("Keep it")
    assert "cannot be saved (No space left" in player.context.notices[-1].text
    player.choose("Play")
    assert player.play_screen.match.setup.level == DUCKS[0]


def test_a_pack_is_picked_ordered_named_changed_and_shared(player):
    for level in DUCKS:
        player.context.profile.keep_level("tanks", level.id, level.text.encode())
    player.context.push(PacksMenu(player.context, load_ui("tanks")))
    player.choose("New pack", "Far", "Near", "2.  Near", "Near")
    player.press("Right", "Right", "Return", "Escape")
    assert player.sees("Your changes to this pack")
    player.choose("Keep it", "Name")
    player.app.handle(Typed("Ducks"))
    player.choose("Done", "Save the pack", "Share", "Save the file")
    assert player.platform.downloads == {"Ducks.pack": PACK_FILE.content}
    player.choose("Change", "Near", "Save the pack", "Back")
    assert player.sees("0 of 1 cleared")
    player.screen.focus = 0
    player.press("Return")
    player.choose("Delete", "Delete")
    assert player.sees("No packs here yet")


def test_a_pack_that_is_changed_outside_while_it_is_open_is_not_overwritten(player):
    player.app.handle(PACK_FILE)
    player.choose("Keep it", "Change", "Near")
    [path] = player.context.profile.folders.pack_files("tanks")
    path.write_text(outside := f"# Mine.\n{PACK.text}")
    player.choose("Save the pack")
    assert (path.read_text(), len(player.context.profile.folders.pack_files("tanks"))) == (outside, 2)


def test_a_pack_is_a_campaign_that_goes_on_after_quitting_and_in_another_profile(player, tmp_path):
    pack = read_pack(PACK)
    player.app.handle(PACK_FILE)
    assert not player.screen.widgets()[-2].confirm()
    player.choose("Play")
    win(player)
    player.choose("Next level")
    player.wait(1)
    player.app.handle(Quit())
    again = Player(player.home)
    again.open_card("tanks")
    again.choose("Let the bot play", "Resume")
    again.until(lambda: isinstance(again.screen, Results))
    assert {"Pack complete!", "Ducks: level 2 of 2"} <= again.words()
    assert load_ui("tanks").summary(again.context.profile).done == 0

    other = Player(tmp_path / "other")
    other.app.handle(saved_profile(Player(player.home)))
    own, helped = (other.context.profile.open(PACK_PROGRESS).value.record(pack, each) for each in pack.levels)
    assert (own.cleared, own.score > 0, helped.cleared, helped.score) == (True, True, True, 0)
    assert [path.name for path in other.context.profile.folders.pack_files("tanks")] == ["Ducks.pack"]


def test_a_room_plays_a_pack_from_level_to_level(room):
    wires, host, guest = room
    host.context.profile.keep_pack("tanks", "Ducks", PACK_FILE.content)
    host.screen._host_choices._levels.clear()
    host.screen.focus = 2
    host.press("Return")
    host.screen.focus = len(host.screen.widgets()) - 2
    host.press("Return")
    wires.wait(0.5)
    assert guest.sees("Ducks, 1 of 2")
    begin(wires, host, guest)
    for level in DUCKS:
        wires.until(lambda level=level: guest.play_screen.match.setup.level == level)
        wires.room.server_match.seat(0, present=False)
        wires.until(lambda: guest.state.over, 60)
    wires.wait(0.5)
    assert (wires.room.lobby.level_name, wires.room.lobby.next_match_in) == ("Ducks, 1 of 2", None)


def test_the_command_line_prints_a_code_and_plays_one(tmp_path):
    (file := tmp_path / "near.toml").write_text(DUCKS[0].text)
    code = run("share", "tanks", file).stdout.strip()
    [result] = records("sim", "tanks", "--level", f"http://friend:7621/#{code}")
    assert (result["level"], result["outcome"]) == ("near.toml", "won")
    assert [each["proved"] for each in records("prove", "tanks", code_for(TANKS, PACK))] == [True, True]
    refused = run("sim", "scorched", "--level", code)
    assert (refused.returncode, "that code is for 'tanks'" in refused.stderr) == (2, True)
