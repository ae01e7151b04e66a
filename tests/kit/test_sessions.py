"""Two copies of the program on one folder, a full disk, and files from a later version."""

import os

import pytest
from msgspec.structs import replace

from smithereens.core import replay
from smithereens.games.tanks.game import GAME
from smithereens.games.tanks.session import SESSIONS
from smithereens.kit.confirm import ConfirmMenu
from smithereens.profile.suspended import SuspendedMatches
from tests.profile.test_document import full
from tests.support.player import Player
from tests.support.samples import sample_of


def ticks_on_disk(home):
    saves = SESSIONS.suspended(Player(home).context.profile)
    return sorted(SESSIONS.restore(each.match, each.run)[0].state.tick for each in saves)


def play_and_leave(player, seconds):
    player.wait(seconds)
    player.context.close(player.play_screen)


@pytest.fixture
def copies(home):
    """Two copies, each at Toy Tanks' title."""
    players = Player(home), Player(home, seed=100)
    for player in players:
        player.open_card("tanks")
    return players


def test_two_runs_begun_side_by_side_in_one_mode_are_both_kept(home, copies):
    for player in copies:
        player.widget("Play").confirm()
    play_and_leave(copies[0], 1)
    play_and_leave(copies[1], 2)
    assert ticks_on_disk(home) == [60, 120]


def test_one_match_continued_by_two_copies_becomes_two_with_a_replay_each(home, copies):
    first, second = copies
    first.widget("Play").confirm()
    play_and_leave(first, 3.5)
    second.choose("Back")
    second.open_card("tanks")
    first.widget("Continue").confirm()
    for player, seconds in ((first, 1), (second, 0.5)):
        player.widget("Resume").confirm()
        play_and_leave(player, seconds)
    assert ticks_on_disk(home) == [240, 270]
    replays = Player(home).context.profile.replays
    assert [replay.verify(GAME, replays.open(name, GAME)).tick for name in replays.listings] == [270, 240]


def test_a_stale_title_asks_about_what_another_copy_has_saved_and_again_if_that_changes(home, copies):
    first, second = copies
    stale_play = second.widget("Play")
    first.widget("Play").confirm()
    play_and_leave(first, 3)
    stale_play.confirm()
    assert second.sees("Mission 1, with 3 tanks")
    first.widget("Continue").confirm()
    first.widget("Resume").confirm()
    play_and_leave(first, 1)
    second.choose("Start afresh")
    assert isinstance(second.screen, ConfirmMenu)
    assert ticks_on_disk(home) == [240]
    second.choose("Start afresh")
    assert ticks_on_disk(home) == []


def test_a_replay_that_a_full_disk_turned_away_is_saved_on_quitting(player, monkeypatch):
    player.play(sample_of("tanks").changes.setup)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        player.play_as_the_bot_would()
        player.wait()
        assert player.sees("replay cannot be saved yet")
        assert not list(player.home.rglob("*.draft"))
    last_tick = player.state.tick
    player.context.quit()
    replays = Player(player.home).context.profile.replays
    [name] = replays.listings
    assert replay.verify(GAME, replays.open(name, GAME)).tick == last_tick


def test_a_match_suspended_at_a_later_state_version_is_left_alone(player):
    player.play(sample_of("tanks").solo).pause()
    [save] = SESSIONS.suspended(player.context.profile)
    later = replace(save, match=replace(save.match, header=replace(save.match.header, state_version=99)))
    path = player.home / "tanks-suspended.json"
    path.write_bytes(raw := SESSIONS.suspended_format.encode(SuspendedMatches((later,))))
    again = Player(player.home)
    again.play(sample_of("tanks").solo).pause()
    again.wait()
    assert again.sees("newer Smithereens")
    assert path.read_bytes() == raw
