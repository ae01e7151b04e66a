"""A shop that explains itself, and a field that can be read."""

from itertools import combinations

import pytest

from benchmarks.scorched_buys import SITUATIONS, compare
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core.game import PERSON, Level, Refused, Setup
from smithereens.core.match import Match
from smithereens.core.recorder import Recorder
from smithereens.games.scorched.game import GAME
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES, WEAPONS
from smithereens.games.scorched.screens.demonstration import Demonstration
from smithereens.games.scorched.ui import UI
from smithereens.games.scorched.view import labels
from smithereens.games.scorched.view.art import ASSETS
from smithereens.games.scorched.view.score_table import TABLE_WIDTH, draw_table
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.spacing import Spacing
from smithereens.ui.pen import Pen
from tests.games.scorched.playing import aiming, choose, pixel, shopping, skip_the_lessons
from tests.support.player import words_in


def overlap(one, other):
    return not Spacing(one, [one]).is_clear(other)


@pytest.mark.parametrize("item", WARES)
def test_every_ware_is_demonstrated_over_and_over(item):
    demonstration = Demonstration(item)
    first, events = demonstration.yard, []
    while demonstration.yard is first:
        events += demonstration.advance()
        assert first.tick < 900
    assert first.tanks[0].shots == 1
    assert not [event for event in events if isinstance(event, Refused)]
    if item in WEAPONS and WEAPONS[item].damage:
        assert first.tanks[1].health < 100


def test_the_shop_has_aisles_and_gives_figures_in_cells_for_the_ware_in_focus(player):
    skip_the_lessons(player)
    menu = shopping(player).overlay
    player.press("Right")
    assert {"ROLLERS", "SHIELDS", "80", "6 cells"} <= player.words()
    player.wait(1)
    assert menu.card.demonstration.yard.shells[0].weapon == "baby_nuke"


def test_every_damaging_weapon_has_a_situation():
    assert SITUATIONS.keys() == {name for name, weapon in WEAPONS.items() if weapon.damage}


@pytest.mark.parametrize("weapon", SITUATIONS)
def test_in_its_situation_a_weapon_beats_all_that_cost_no_more(weapon):
    done, _, next_best = compare(weapon, range(2))
    assert done > next_best


def test_a_buried_tank_takes_the_colour_of_the_dirt_and_says_so(player, canvas):
    screen, _, tank = aiming(player)
    choose(player, guide="off")
    x, y = map(round, pixel(screen, *tank.centre))

    def blueness():
        red, _, blue = canvas.pixels(player.app.draw())[y - 8 : y + 2, x - 10 : x + 10].mean(axis=(0, 1))
        return blue - red

    in_the_open = blueness()
    dirt.heap(player.state, dirt.circle(*tank.centre, 5))
    player.wait(0.5)
    assert blueness() < in_the_open - 50
    assert player.sees("Buried")


def test_plates_and_talk_never_cover_a_tank_a_blast_or_each_other(player, monkeypatch):
    drawn = []
    monkeypatch.setattr(labels, "_draw_plate", lambda pen, tag, *look: drawn.append(tag))
    screen = player.play(Setup(GAME.id, Level("mountains"), 2, ("spoiler", "cyborg") * 5, {"cash": 40_000}))
    most_plates = most_blasts = 0
    for _ in range(100):
        player.wait(0.1)
        drawn.clear()
        screen.scene.draw_labels(Pen(player.context, Frame(player.context.size)))
        taken = screen.scene.spacing.taken
        assert not any(overlap(*pair) for pair in combinations(drawn, 2))
        assert all(sum(overlap(plate, each) for each in taken) == 1 for plate in drawn)
        most_plates = max(most_plates, len(drawn))
        most_blasts = max(most_blasts, len(screen.scene._labels._blasts))
    assert (most_plates, most_blasts > 3) == (10, True)


def test_long_names_keep_their_ends(player):
    shopping(player, names=["WWWWWWWWWWWWWWWW", "WWWWWWWWWWWWWW 2"])
    player.press("N")
    assert any(line.startswith("WW") and line.endswith(" 2") for line in player.words())


def test_a_replay_shows_each_shots_weapon_angle_and_power_once_it_flies(player):
    match = Match(GAME, Setup(GAME.id, Level("flat"), 1, ("cyborg", "novice"), {"turns": "together"}))
    scene = player.play(match.setup).scene

    def shots_listed():
        scene.draw_replay_hud(Pen(player.context, frame := Frame(player.context.size)), match)
        return {line for line in words_in(frame) if "power" in line}

    while match.state.tanks[0].order is None:
        match.advance()
    assert shots_listed() == set()
    while match.state.phase != "shot":
        match.advance()
    shots = [tank.last_shot for tank in match.state.tanks]
    assert shots_listed() == {f"Missile, {shot.angle / 2:g}°, power {shot.power}" for shot in shots}


def test_a_loss_reads_and_sounds_as_a_loss(player):
    screen, _, _tank = aiming(player, {"nuke": 2}, players=(PERSON, "idle"), rounds=1)
    screen.gunner.aim(180, 100)
    player.press("2", "Space")
    player.until(lambda: player.screen is not screen)
    assert player.sees("You lose. Idle wins.")
    assert (ASSETS.cues["defeat"] in player.sound.cues, ASSETS.cues["over"] in player.sound.cues) == (
        True,
        False,
    )


def put_in_the_middle(yard, tank, scene):
    dirt.heap(yard, dirt.circle(48, 0, 22))
    tank.x, tank.y = 48, 22
    scene.reset(yard)


def is_under_banner(player, monkeypatch, words, tank_at):
    drawn = []

    def note_text(pen, text, x, y, size, *look, **more):
        if text == words and size > 50:
            drawn.append(Rect.around(x, y, pen.width(text, size), size))
        return 0

    monkeypatch.setattr(Pen, "text", note_text)
    player.app.draw()
    (banner,) = drawn
    return overlap(banner, Rect.around(*tank_at, 40, 30))


@pytest.mark.parametrize("words", ["Round 1", "Sudden death!", "You lose. Idle wins."])
def test_a_banner_keeps_off_a_tank_in_the_middle_of_the_screen(player, monkeypatch, words):
    screen, _, _ = aiming(player, players=(PERSON, "idle"), rounds=1)
    yard = player.state
    put_in_the_middle(yard, yard.tanks[1], screen.scene)
    if words == "You lose. Idle wins.":
        yard.tanks[0].stock["nuke"] = 2
        screen.gunner.aim(180, 100)
        player.press("2", "Space")
        player.until(lambda: yard.over)
    else:
        screen.on_events([ev.Round(1) if words == "Round 1" else ev.SuddenDeath()])
    player.wait(0.3)
    assert not is_under_banner(player, monkeypatch, words, screen.scene.project(yard.tanks[1].centre))


def test_a_replays_verdict_keeps_off_a_tank_in_the_middle_of_the_screen(player, monkeypatch):
    match = Match(GAME, Setup(GAME.id, Level("flat"), 1, ("spoiler", "idle"), {"rounds": 1}))
    recorder = Recorder(match)
    match.play_out()
    player.context.push(viewer := ReplayScreen(player.context, UI, recorder.replay()))
    viewer.seek(viewer.playback.length)
    player.wait(0.1)
    yard, scene = viewer.playback.state, viewer._live.scene
    put_in_the_middle(yard, yard.living[0], scene)
    assert not is_under_banner(player, monkeypatch, UI.verdict(yard), scene.project(yard.living[0].centre))


def test_batteries_used_in_a_row_add_up_in_one_figure_and_do_not_pile_over_the_plate(player):
    screen, _, tank = aiming(player, {"battery": 4})
    tank.health = 50
    for _ in range(4):
        player.press("B")
        player.wait(0.2)
    assert [each.text for each in screen.scene._labels._callouts._all] == ["+40"]


def test_large_figures_in_large_text_keep_to_their_columns(player):
    player.context.profile.set(text_size=130)
    yard = shopping(player).match.state
    for tank in yard.tanks:
        tank.score, tank.rounds_won, tank.kills, tank.cash = 888_888, 88, 888_888, 8_888_888
    spans = []

    class MeasuringPen(Pen):
        def text(self, text, x, y, *style, **options):
            width = super().text(text, x, y, *style, **options)
            if options.get("align") == "right":
                spans.append(Rect(x - width, y, width, 1))
            return width

    frame = Frame(player.context.size)
    draw_table(MeasuringPen(player.context, frame), yard, Rect(0, 0, TABLE_WIDTH, 400))
    assert len(spans) == 5 * len(yard.tanks)
    assert not any(overlap(one.grown(3), other) for one, other in combinations(spans, 2))
