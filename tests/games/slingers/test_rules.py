"""Taking turns, scoring, ending and the campaign."""

import pytest

from smithereens.core.codec import digest
from smithereens.core.game import Level, Setup, ticks
from smithereens.core.match import Match
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.progress import PROGRESS, record, suggested_fort
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.campaign import FortRun, next_level
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import BIRDS, MATERIALS
from smithereens.games.slingers.rules.level import LEVELS, LEVELS_BY_ISLE
from smithereens.games.slingers.rules.standing import standing
from smithereens.games.slingers.rules.step import step
from smithereens.games.slingers.view.art import ASSETS
from smithereens.games.slingers.view.looks import LOOKS
from smithereens.kit.effects import cue_name
from smithereens.kit.session_rules import Attempt
from smithereens.profile.progress import Progress
from tests.games.slingers.forts import at, block, enemy, level, of_type, shoot, siege


@pytest.mark.parametrize(
    "intent",
    [
        Intent("tap"),
        Intent("skip"),
        Intent("loose", 300, 149),
        Intent("loose", 300, 1001),
        Intent("loose", 1801, 900),
        Intent("draw", 0, -1),
    ],
)
def test_an_illegal_intent_does_nothing_and_says_why(intent):
    state, untouched = siege(), siege()
    assert [event.type for event in step(state, [intent])] == ["refused"]
    step(untouched, [None])
    assert digest(state) == digest(untouched)


def test_one_bird_flies_at_a_time_and_has_one_trick():
    state = siege()
    shoot(state, Shot(450, 900, 5), until=lambda state: state.shot_age > 10)
    assert [step(state, [i])[0].type for i in (Intent("loose", 450, 900), Intent("tap"))] == ["refused"] * 2


def test_a_bird_at_rest_on_a_beam_is_spent_in_under_a_second():
    state = siege([block("wood", 420, 0, 300, 30)])
    shoot(state, Shot(750, 300), until=lambda s: s.volley.struck_at and abs(s.volley.flight.vx) < 1)
    assert state.volley.flight.y > 40
    waited = next(tick for tick in range(200) if of_type(step(state, [None]), "spent"))
    assert ticks(0.5) < waited <= ticks(0.9)


def test_a_bird_that_leaves_the_world_is_spent():
    state = siege()
    assert of_type(shoot(state, Shot(450, 1000, 55)), "spent")[0].x > 2400
    assert state.tick < ticks(4)


def test_skipping_loads_the_next_bird_while_the_collapse_goes_on_scoring():
    state = siege([block("wood", 1000, 0, 20, 200), block("ice", 1000, 200, 200, 30)])
    shoot(state, at(1000, 100), until=lambda state: state.score > 0)
    scored = state.score
    assert {"spent", "loaded"} <= {event.type for event in step(state, [Intent("skip")])}
    shoot(state, Shot(800, 300))
    assert state.score > scored


def test_a_pendulum_cannot_hold_a_level_open():
    state = siege([block("stone", 900, 150, 100, 100, shape="circle", rope=500)], birds=["wren"])
    shoot(state, at(850, 200))
    assert state.outcome == "lost"
    assert state.tick < ticks(11)


def test_a_win_waits_for_the_collapse_and_pays_for_spare_birds():
    state = siege([block("ice", 1200, 0, 20, 300)], [enemy("mogg", 800)], ["boulder", "wren", "wren"])
    shoot(state, at(800, 30), until=lambda state: not state.enemies_left)
    assert (state.over, state.loaded, state.score) == (False, False, 5000)
    while not state.over:
        step(state, [None])
    assert standing(state, 0).outcome == "won"
    assert state.score == 5000 + MATERIALS["ice"].points + 2 * 5000


def test_nothing_is_won_without_a_launch():
    doomed = level(enemies=[enemy("mogg", 1000, 600)])
    assert not Match(GAME, Setup(GAME.id, doomed, 1, ("idle",))).play_out(600).over


def test_the_campaign_opens_a_fort_at_a_time_and_keeps_the_best(player):
    def played():
        return Match(GAME, setup).play_out()

    def after(end, helped=False):
        record(player.context.profile, Attempt(FortRun(setup), setup, end, helped))
        return player.context.profile.open(PROGRESS).value

    setup = Setup(GAME.id, Level("level-1"), 3, ("archer",))
    best, poor, fresh = played(), played(), Progress()
    poor.score = 10_000
    assert (fresh.is_open("level-1", LEVELS), fresh.is_open("level-2", LEVELS)) == (True, False)
    helped = after(best, helped=True)
    assert (helped.count_stars(LEVELS), helped.is_open("level-2", LEVELS)) == (0, True)
    assert after(poor).count_stars(LEVELS) == 1
    after(best)
    both = after(poor)
    assert (both.count_stars(LEVELS), both.record("level-1").score) == (3, best.score)
    assert suggested_fort(both) == next_level(best) == "level-2"
    assert not both.is_open("level-3", LEVELS)


def test_every_isle_and_bird_has_a_look():
    assert (list(LOOKS.isles), list(LOOKS.birds)) == (list(LEVELS_BY_ISLE), list(BIRDS))


def test_every_event_material_and_trick_has_a_cue_of_its_own():
    table = ASSETS.effects
    events = [
        ev.Knock(0, 0, material, 900, False, 0) for material in (*MATERIALS, "ground") if material != "spring"
    ]
    events += [ev.Shatter(0, 0, 0, material, 0, 0) for material in ("wood", "ice", "stone", "keg", "balloon")]
    events += [ev.Tap(0, 0, kind.trick) for kind in BIRDS.values()]
    events += [ev.Loose(0, 0, "wren"), ev.Hurt(0, 0, 4), ev.Kill(0, 0, 4, "mogg", 0), ev.Loaded("wren")]
    events += [
        ev.Over(True, 0),
        ev.Over(False, 0),
        *(k(0, 0) for k in (ev.Blast, ev.Snap, ev.Splash, ev.Spent, ev.Bounce, ev.Find)),
    ]
    assert {type(event) for event in events} >= {
        kind for kind in ev.Spot.__subclasses__() if kind.__module__ == ev.__name__
    }
    assert len({ASSETS.cues[cue_name(table, event)] for event in events}) == len(events)


def test_every_isle_has_its_own_scenery_and_a_song_that_plays():
    isles = LOOKS.isles.values()
    songs = {ASSETS.song(name).chords for name in ("march", *(isle.song for isle in isles))}
    assert (len({isle.sheet for isle in isles}), len(songs)) == (6, 7)
    assert all(isle.ambience in ASSETS.cues for isle in isles)


WIDE = Shot(1700, 400)


@pytest.mark.parametrize(("limit", "stars"), [({}, 3), ({"misses": 1}, 3), ({"misses": 0}, 2)])
def test_a_miss_costs_the_third_star_where_the_fort_says_so(limit, stars):
    state = siege(enemies=[enemy("mogg", 800)], stars=[1, 2, 3], **limit)
    shoot(state, WIDE)
    shoot(state, at(800, 24))
    assert (state.misses, standing(state, 0).stats["stars"]) == (1, stars)


def test_skipping_the_wait_hides_no_miss_and_makes_none():
    state = siege(enemies=[enemy("mogg", 800), enemy("mogg", 30)], birds=["wren"] * 3)
    for shot, misses in ((at(800, 24), 0), (Shot(800, 1000), 0), (Shot(800, 1000), 1)):
        shoot(state, shot, until=lambda state: state.shot_age > 40)
        assert state.misses == misses
        step(state, [Intent("skip")])
