"""The built-in forts, and the files that players write."""

import os
import pty
import subprocess
from itertools import islice
from math import ceil
from statistics import median

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import Level, ProofProgress, Setup
from smithereens.core.geometry import distance
from smithereens.core.match import Match
from smithereens.core.rng import Rng
from smithereens.games.slingers.bots.book import relic_shots, solutions
from smithereens.games.slingers.bots.rehearsal import play
from smithereens.games.slingers.bots.solver import WAVERS, wavering
from smithereens.games.slingers.game import GAME
from smithereens.games.slingers.rules.campaign import RELIC_COUNT, THRONES
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.level import CAMPAIGN_LEVELS, LEVEL_FORMAT, LEVELS, fort_of
from smithereens.games.slingers.rules.standing import stars_of
from smithereens.games.slingers.rules.start import besiege
from smithereens.games.slingers.rules.survey import survey
from smithereens.games.slingers.view.guides import preview
from tests.games.slingers.forts import FIXTURES, LEAN_TO, block, enemy, level, shoot
from tests.support.machine import COMMAND

every_level = pytest.mark.parametrize("fort", [Level(each) for each in LEVELS], ids=LEVELS)


def played(fort, bot, seed=1):
    return Match(GAME, Setup(GAME.id, fort, seed, (bot,))).play_out()


@every_level
def test_it_stands_by_itself(fort):
    assert survey(fort_of(fort)) == ([], [])


@every_level
def test_the_archer_earns_three_stars_and_wastes_no_bird(fort):
    match, scores = Match(GAME, Setup(GAME.id, fort, 1, ("archer",))), []
    while not match.state.over:
        scores += [match.state.score for event in match.advance() if event.type in ("loose", "over")]
    assert stars_of(match.state) == 3
    assert scores == sorted(set(scores))
    assert fort_of(fort).stars_for(fort_of(fort).plain_win) < 3


@every_level
def test_its_solution_survives_a_wavering_hand(fort):
    """It stops as soon as half of the tries have won, since the rest could not change the verdict."""
    needed = ceil(len(WAVERS) / 2)
    tries = wavering(besiege(fort), solutions()[fort.id], Rng.seeded(5), rounds=1)
    assert sum(islice(filter(None, tries), needed)) == needed


@every_level
def test_the_preview_is_the_flight(fort):
    for aim in (Shot(solutions()[fort.id][0].angle, solutions()[fort.id][0].pull), Shot(0, 900)):
        state, flights = besiege(fort), []

        def landed(state, flights=flights):
            flights += [state.volley.flight] * (state.volley.struck_at is None)
            return state.shot_age >= 30

        shoot(state, aim, until=landed)
        gaps = [
            distance(dot, flight)
            for dot, flight in zip(preview(state.fort, aim), flights[1::2], strict=False)
        ]
        assert len(gaps) > 5
        assert max(gaps) < 1


def test_the_later_forts_are_large_and_each_isle_ends_with_a_king():
    sizes = [sum(not each.is_fixed for each in fort_of(Level(fort)).blocks) for fort in CAMPAIGN_LEVELS[30:]]
    assert (len(sizes), median(sizes) >= 30, sum(size > 60 for size in sizes) >= 6) == (30, True, True)
    assert all("king" in [each.kind for each in fort_of(Level(fort)).enemies] for fort in THRONES)


def test_ten_relics_can_be_taken_and_none_by_a_solutions_opening():
    hiding = [fort for fort in LEVELS if fort_of(Level(fort)).relic]
    assert (hiding, len(hiding)) == (list(relic_shots()), RELIC_COUNT)
    for fort in hiding:
        start = besiege(Level(fort))
        assert [play(start, shot).has_relic for shot in (relic_shots()[fort], solutions()[fort][0])] == [
            True,
            False,
        ]


def test_the_first_five_are_as_billed():
    forts = [fort_of(Level(each)) for each in LEVELS[:5]]
    assert [(f.name, " ".join(f.birds), "".join(sorted(e.kind[0] for e in f.enemies))) for f in forts] == [
        ("First Perch", "wren wren zippy", "mm"),
        ("Crate Caves", "wren zippy wren", "mmm"),
        ("Glass Works", "wren zippy boulder", "gmmm"),
        ("Stone Keep", "wren zippy boulder wren", "gmmmm"),
        ("Mog Fortress", "wren zippy boulder boulder", "kmmmmm"),
    ]


@pytest.mark.parametrize("fort", LEVELS[:3])
def test_a_novice_clears_the_first_three(fort):
    assert sum(played(Level(fort), "novice", seed).outcome == "won" for seed in range(900, 920)) >= 14


def test_random_shots_seldom_clear_forts_6_to_30():
    """Too few tries to judge any one fort. benchmarks/slingers_rates.py does that."""
    ends = [played(Level(fort), "random", seed) for fort in LEVELS[5:30] for seed in range(900, 903)]
    assert sum(end.outcome == "won" for end in ends) <= len(ends) / 10


def test_random_shots_seldom_clear_the_large_forts():
    """These are dear, so each has one try."""
    ends = [played(Level(fort), "random", seed) for seed, fort in enumerate(LEVELS[30:], 925)]
    assert sum(end.outcome == "won" for end in ends) <= len(ends) / 10


def test_the_archer_searches_once_it_is_off_the_book():
    match = Match(GAME, Setup(GAME.id, Level("level-2"), 1, ("archer",)))
    shoot(match.state, Shot(800, 300))
    match.play_out(match.state.tick + 20)
    assert match.minds[0].search.tried > 0
    restored = Match.restore(GAME, match.save())
    assert match.play_out().outcome == "won"
    assert restored.play_out().shots == match.state.shots


@pytest.mark.parametrize(
    ("blocks", "told"),
    [
        (
            [block("wood", 900, 0, 80, 80), block("ice", 910, 0, 80, 80)],
            "block 1 (wood at x = 900, y = 40) overlaps block 2",
        ),
        ([block("wood", 900, -30, 20, 80)], "overlaps the ground by 30.0 px"),
        ([block("wood", 900, 30, 20, 80)], "block 1 (wood at x = 900, y = 70) floats"),
        (
            [block("wood", 900, 0, 20, 80), block("stone", 960, 80, 140, 20)],
            "block 2 (stone at x = 960, y = 90) falls by itself",
        ),
    ],
)
def test_an_unsound_fort_is_explained(blocks, told):
    *_, proof = GAME.prove(1, level(blocks))
    assert not proof.proved
    assert told in proof.detail


def test_a_buried_enemy_overlaps_and_one_on_the_very_edge_does_not():
    fault, _ = survey(fort_of(level(enemies=[enemy("king", 900, -238)]))).faults
    assert "overlaps the ground by 238.0 px" in fault
    assert survey(fort_of(level(enemies=[enemy("mogg", 2400)]))) == ([], [])


def test_a_fort_that_cannot_be_won_is_not_proved():
    vault = [
        block("rock", 1000, 0, 100, 200),
        block("rock", 1200, 0, 100, 200),
        block("rock", 1100, 100, 300, 100),
    ]
    *news, proof = GAME.prove(1, level(vault, [enemy("mogg", 1100)], ["wren"]))
    assert (proof.proved, proof.detail[:17]) == (False, "sound, but no win")
    assert all(isinstance(each, ProofProgress) and 0 <= each.share <= 1 for each in news)


def test_the_search_ends_at_the_first_shot_that_wins():
    *news, proof = GAME.prove(1, level(enemies=[enemy("mogg", 800)]))
    assert proof.proved
    assert len(news) < 10


def test_the_command_solves_a_players_fort_behind_a_progress_bar():
    screen, terminal = pty.openpty()
    command = [*COMMAND, "prove", "slingers", FIXTURES / "level-1.toml"]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    done = subprocess.run(
        command, env=environment, stdout=subprocess.PIPE, stderr=terminal, text=True, timeout=90
    )
    shown = os.read(screen, 1 << 16).decode(errors="replace")
    os.close(screen)
    os.close(terminal)
    assert (done.returncode, done.stdout[:30]) == (0, "slingers level-1.toml: proved ")
    assert "Searching level-1.toml" in shown
    assert "%" in shown


def test_case_and_line_ends_make_no_difference():
    shouted = LEAN_TO.replace('"wood"', '" Wood"').replace('"wren"', '"WREN"').replace("kind", "Kind")
    assert fort_of(Level("a", shouted.replace("\n", " \r\n"))) == fort_of(Level("a", LEAN_TO))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"ice"', '"glass"', "block 2: unknown material 'glass'; choose from wood"),
        ('"zippy"', '"eagle"', "bird 2: unknown bird 'eagle'"),
        ('"mogg"', '"pig"', "enemy 1: unknown kind 'pig'"),
        ('"triangle"', '"star"', "block 4: unknown shape"),
        ("w = 40, h = 40", "w = 40, h = 50", "block 5: a circle's"),
        ("w = 140", "w = 2", "blocks (entry 3).w"),
        ("x = 1100", "x = nan", "blocks (entry 1).x"),
        ("rope", "chain", "unknown key `chain`"),
        ("5000, 8000", "9000, 8000", "`stars` must rise"),
        (
            "blocks = [",
            "blocks = [" + "{ material = 'ice', x = 9, y = 9, w = 9, h = 9 }," * 400,
            "the limit is 400",
        ),
    ],
    ids=lambda text: text[:16],
)
def test_a_mistake_is_named_with_its_place(old, new, told):
    with pytest.raises(BadInput, match=r"^mine\.toml") as refusal:
        fort_of(Level("mine.toml", LEAN_TO.replace(old, new)))
    assert told in str(refusal.value)


def test_every_mistake_is_listed_with_its_line_and_spot():
    text = LEAN_TO.replace('"zippy"', '"eagle"').replace('"ice"', '"glass"').replace('"mogg"', '"pig"')
    problems = LEVEL_FORMAT.problems(Level("mine.toml", text))
    assert [problem.spot for problem in problems] == [None, (1200, 40), (1150, 24)]
    for problem, word in zip(problems, ("eagle", "glass", "pig"), strict=True):
        assert word in text.splitlines()[problem.line - 1]
