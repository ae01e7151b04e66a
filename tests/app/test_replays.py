"""Recording, the browser and the viewer."""

import pytest
from msgspec.structs import replace

from smithereens.app.replay_screen import ReplayScreen
from smithereens.app.timeline import Timeline
from smithereens.core import replay, replay_file
from smithereens.core.codec import digest, encode
from smithereens.core.game import PERSON, Level, Setup
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.games import GAME_IDS, load_game, load_ui
from smithereens.profile.replays import PLAYED_KEPT, Listing
from smithereens.ui.inputs import Quit
from tests.support.player import Player
from tests.support.released import install
from tests.support.samples import sample_of


def recorded(game, steps):
    """A replay, and the hash after each of its steps."""
    match = Match(load_game(game), sample_of(game).lively)
    recorder, hashes = Recorder(match), [digest(match.state)]
    while len(hashes) <= steps and not match.state.over:
        match.advance()
        hashes.append(digest(match.state))
    return recorder.replay(), hashes


def under_other_rules(recording, **changes):
    return replace(recording, header=replace(recording.header, fingerprint="another", **changes))


def view(player, recording):
    player.context.push(
        viewer := ReplayScreen(player.context, load_ui(recording.header.setup.game), recording)
    )
    return viewer


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_match_played_over_two_sittings_is_one_replay_that_verifies(player, game):
    player.play(sample_of(game).solo)
    player.press("Escape")
    player.choose("Let the bot play", "Resume")
    player.wait(4)
    player.app.handle(Quit())
    again = Player(player.home)
    again.click(*again.pixel_of(again.screen.widgets()[GAME_IDS.index(game)]))
    again.choose("Resume")
    again.wait(1.5)
    last = again.state.tick
    again.app.handle(Quit())

    replays = again.context.profile.replays
    [name] = replays.listings
    recording = replay_file.load(replays.path(name), load_game)
    assert not any(chapter.rejoined for chapter in recording.chapters)
    assert replay.verify(load_game(game), recording).tick == last > 280


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_viewer_seeks_steps_and_changes_speed(player, game):
    recording, hashes = recorded(game, 420)
    playback = view(player, recording).playback

    def at():
        player.app.draw()
        assert digest(playback.state) == hashes[playback.position]
        return playback.position

    player.press("Return")
    player.wait(0.3)
    track = player.screen.widgets()[-2].track
    player.click(track.x + track.w * 0.8, track.cy)
    assert at() == 336
    player.press("Left")
    assert at() == 36
    player.screen.focus = 0
    player.press("Return", "Right", "Right", "Return", "Return")
    assert at() == 37
    player.press("-", "-", "Left", "Return")
    player.wait(1)
    assert at() == 52
    player.press(*"=====")
    player.wait(1)
    assert at() == 420


def test_under_other_rules_it_plays_from_its_keyframes_and_says_so(player):
    recording, hashes = recorded("tanks", 320)
    recording.chapters[0].intents[:] = [encode([None] * 11)] * 300
    viewer = view(player, under_other_rules(recording))
    viewer.speed = 8
    player.wait(1)
    assert digest(viewer.playback.state) == hashes[-1]
    assert player.sees("Approximate")


def test_a_keyframe_that_cannot_be_played_closes_the_viewer_with_a_word(player):
    recording, _ = recorded("tanks", 320)
    recording.chapters[1].keyframe = b"junk"
    view(player, recording).speed = 8
    player.wait(1)
    assert player.screen is player.launcher
    assert player.sees("damaged")


def test_the_browser_keeps_the_starred_and_the_latest(player):
    replays, (recording, _) = player.context.profile.replays, recorded("tanks", 5)
    listing = Listing("tanks", "mission-24", "2026-06-01 15:00", 5, "won", 100, False, "")
    first, second = replays.keep(recording, listing), replays.keep(recording, listing)
    player.press("R", "Down", "Right", "Return")
    for _ in range(PLAYED_KEPT):
        replays.keep(recording, listing)
    assert replays.listings[first].starred
    assert second not in replays.listings
    assert len(list(replays.folder.iterdir())) == len(replays.listings) == PLAYED_KEPT + 1
    player.press("Left", "Return")
    assert isinstance(player.screen, ReplayScreen)


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_viewer_shows_how_the_match_stands(player, game):
    viewer = view(player, recorded(game, 420)[0])
    viewer.seek(400)
    player.wait()
    caption = {
        "tanks": "Unseat the ponies",
        "scorched": "WIND",
        "slingers": "SCORE",
        "nightfall": "WAVE",
        "eyewall": "ENERGY",
    }
    assert player.sees(caption[game])


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_replay_outlives_the_bot_that_played_it(player, game):
    recording, hashes = recorded(game, 60)
    retired = replace(recording.header.setup, players=("retired", *recording.header.setup.players[1:]))
    viewer = view(player, under_other_rules(recording, setup=retired))
    player.wait(1.1)
    assert digest(viewer.playback.state) == hashes[-1]


@pytest.mark.parametrize(
    "setup",
    [
        Setup("tanks", Level("arena-1"), 1, ("idle", PERSON)),
        Setup("scorched", Level("flat"), 1, ("idle", PERSON), {"rounds": 1}),
    ],
    ids=lambda setup: setup.game,
)
def test_the_browser_gives_the_result_of_the_players_own_seat(player, setup):
    screen = player.play(setup)
    screen.hand_over(1)
    screen.match.play_out()
    player.wait()
    [listing] = player.context.profile.replays.listings.values()
    assert screen.match.game.rules.standing(player.state, 0).winner == 1
    assert (listing.outcome, listing.score > 0) == ("won", True)


@pytest.mark.parametrize("control", ["P", "pad:start", "Space"])
def test_the_viewer_pauses_from_its_timeline(player, control):
    viewer = view(player, recorded("tanks", 320)[0])
    player.press("Up", "Up", "Up", control)
    assert isinstance(viewer.widgets()[viewer.focus], Timeline)
    assert viewer.paused


def test_a_single_step_keeps_to_the_players_settings(player):
    player.context.profile.set(flashes=False)
    viewer = view(player, recorded("tanks", 320)[0])
    viewer.seek(100)
    player.press("Return", "Right", "Return")
    assert (viewer.playback.position, viewer._live.scene.feedback.flash()) == (101, False)


def test_skips_within_one_slow_frame_add_up(player):
    viewer = view(player, recorded("nightfall", 700)[0])
    player.press("P", "Up", "Up", "Up")
    for _ in range(2):
        player.hold("Right")
        player.release("Right")
    player.wait()
    assert viewer.playback.position == 600


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_viewer_gives_the_verdict_at_the_end(player, game):
    match = Match(load_game(game), sample_of(game).ending[0])
    recorder = Recorder(match)
    verdict = load_ui(game).verdict(match.play_out())
    viewer = view(player, recorder.replay())
    assert not player.sees(verdict)
    viewer.seek(viewer.playback.length)
    player.wait()
    assert player.sees(verdict)


def test_a_replay_of_scorched_yard_shows_the_scores(player):
    viewer = view(player, recorded("scorched", 1300)[0])
    viewer.playback.seek(1290)
    scores = {f"{tank.score:,}" for tank in viewer.playback.state.tanks if tank.score}
    assert scores
    assert scores <= player.words()


def test_a_first_release_replay_under_other_rules_ends_on_its_listed_result(home):
    player, ui = Player(install(home, "tanks", "replays")), load_ui("tanks")
    replays = player.context.profile.replays
    name = next(name for name, listing in replays.listings.items() if listing.outcome == "won")
    recording = under_other_rules(replays.open(name, ui.game))
    recording.chapters[-1].intents[:] = [b"what today's rules cannot read"] * 5
    viewer = view(player, recording)
    viewer.seek(viewer.playback.length)
    player.wait()
    assert not viewer.playback.state.over
    assert {"Won", "Approximate replay: made under other rules"} <= player.words()


def test_a_replay_that_drifts_from_its_keyframes_is_labelled_approximate(player):
    recording, _ = recorded("tanks", 320)
    recording.chapters[0].intents[:] = [encode([None] * 11)] * 300
    view(player, recording).speed = 8
    assert not player.sees("Approximate")
    player.wait(1)
    assert player.sees("Approximate")
