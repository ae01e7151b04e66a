"""Proof that the levels and their stars can be won. The pilot plays the campaign once in each form."""

from collections.abc import Iterator

from msgspec.structs import replace

from smithereens.core.game import TICK_RATE, Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.core.settings import untyped
from smithereens.games.eyewall.bots.mind import COLLECTOR, PILOT, RAIDER, Mind
from smithereens.games.eyewall.rules.campaign import (
    FORMS,
    GIFTS,
    Campaign,
    Power,
    after,
    setup_for,
    with_gift,
    with_power,
)
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import GAME_ID, LONG_STORM, NODES, SCENARIOS
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.standing import stars_earned
from smithereens.games.eyewall.rules.state import Realm

EyewallGame = Game[Realm, Intent, Mind]

_NO_STORY = Settings(story="off")
_TRIES = 3
"""How many seeds a level is tried on, as a player would try again."""


def piloted(level: Level, seed: int, settings: Settings = _NO_STORY, storms: int = 1) -> Setup:
    """The setup of a match that the pilot plays."""
    return Setup(GAME_ID, level, seed, (PILOT,) * storms, untyped(settings))


def with_choices_made(campaign: Campaign, form: Power) -> Campaign:
    """The campaign once a bot has taken `form` or else the first plain card, and spent its tribute."""
    plain_cards = [power for power in campaign.offer if power not in FORMS]
    for power in (form, *plain_cards):
        campaign = with_power(campaign, power)
    for gift in GIFTS:
        campaign = with_gift(campaign, gift)
    return campaign


def play_campaign(
    game: EyewallGame, seed: int, form: Power, bot: str = PILOT
) -> Iterator[tuple[Setup, Realm]]:
    """Plays each node once, until one is lost."""
    campaign = Campaign(seed)
    for node in NODES:
        setup = setup_for(campaign, node, (bot,), seed, "off")
        state = Match(game, setup).play_out()
        yield setup, state
        if state.outcome != "won":
            return
        campaign = with_choices_made(after(campaign, setup, state), form)


def _describe(state: Realm | None) -> str:
    return f"{state.outcome} in {state.clock // TICK_RATE} s" if state else "not reached"


def _stars_within_reach(game: EyewallGame, setup: Setup, played: list[Realm]) -> list[bool]:
    """Which stars some match has earned. The collector goes after any that those in `played` have not."""
    earned = [any(stars) for stars in zip(*map(stars_earned, played), strict=True)]
    for extra in range(_TRIES if setup.level.is_built_in else 1):
        if all(earned):
            break
        state = Match(game, replace(setup, seed=setup.seed + extra, players=(COLLECTOR,))).play_out()
        earned = [old or new for old, new in zip(earned, stars_earned(state), strict=True)]
    return earned


def _prove_campaign(game: EyewallGame, seed: int) -> Iterator[Proof]:
    runs = {form: {each[0].level.id: each for each in play_campaign(game, seed, form)} for form in FORMS}
    for node in NODES:
        reached = {form: run[node] for form, run in runs.items() if node in run}
        states = [state for _, state in reached.values()]
        detail = "; ".join(
            f"{form} run: {_describe(reached[form][1] if form in reached else None)}" for form in FORMS
        )
        if len(states) < len(FORMS) or any(state.outcome != "won" for state in states):
            yield Proof(node, False, detail)
        else:
            stars = _stars_within_reach(game, reached[FORMS[0]][0], states)
            yield Proof(node, all(stars), f"{detail}; {stars.count(True)} of {len(stars)} stars")


def _prove_level(game: EyewallGame, seed: int, level: Level) -> Proof:
    """A built-in level is proved once its stars are too. A player's own says how many were.

    The pilot starves where there is too little to grow on, so a player's own has a last try by the raider.
    """
    tries = {f"on try {number + 1}": piloted(level, seed + number) for number in range(_TRIES)}
    if not level.is_built_in:
        tries["by the raider"] = replace(piloted(level, seed), players=(RAIDER,))
    for which, setup in tries.items():
        state = Match(game, setup).play_out()
        if state.outcome == "won":
            stars = _stars_within_reach(game, setup, [state])
            detail = f"{_describe(state)}, {which}; {stars.count(True)} of {len(stars)} stars"
            return Proof(level.id, all(stars) or not level.is_built_in, detail)
    return Proof(level.id, False, f"{_describe(state)}, on the last of {len(tries)} tries")


def prove(game: EyewallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    if level is None:
        yield from _prove_campaign(game, seed)
    for each in [level] if level else map(Level, (LONG_STORM, *SCENARIOS)):
        yield _prove_level(game, seed, each)
