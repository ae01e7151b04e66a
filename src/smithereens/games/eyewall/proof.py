"""Proof that the nodes can be won: the pilot plays the campaign, once in each form."""

from collections.abc import Iterator

from smithereens.core.game import TICK_RATE, Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.core.settings import untyped
from smithereens.games.eyewall.bots.brain import PILOT, Mind
from smithereens.games.eyewall.rules.campaign import FORMS, Campaign, Power, after, setup_for, with_power
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import GAME_ID, NODES, SCENARIOS
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.state import Realm

EyewallGame = Game[Realm, Intent, Mind]
_NO_STORY = Settings(story="off")


def piloted(level: Level, seed: int, settings: Settings = _NO_STORY) -> Setup:
    """The setup of a match that the pilot plays."""
    return Setup(GAME_ID, level, seed, (PILOT,), untyped(settings))


def play_campaign(
    game: EyewallGame, seed: int, form: Power, bot: str = PILOT
) -> Iterator[tuple[Setup, Realm]]:
    """Plays each node once, until one is lost. The bot takes `form` if offered, or the first plain card."""
    campaign = Campaign(seed)
    for node in NODES:
        setup = setup_for(campaign, node, bot, seed, "off")
        state = Match(game, setup).play_out()
        yield setup, state
        if state.outcome != "won":
            return
        campaign = after(campaign, setup, state)
        plain_cards = [power for power in campaign.offer if power not in FORMS]
        if form in campaign.offer:
            campaign = with_power(campaign, form)
        elif plain_cards:
            campaign = with_power(campaign, plain_cards[0])


def _describe(state: Realm | None) -> str:
    return f"{state.outcome} in {state.clock // TICK_RATE} s" if state else "not reached"


def prove(game: EyewallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    if level is None:
        runs = {
            form: {setup.level.id: state for setup, state in play_campaign(game, seed, form)}
            for form in FORMS
        }
        for node in NODES:
            results = {form: run.get(node) for form, run in runs.items()}
            detail = "; ".join(f"{form} run: {_describe(state)}" for form, state in results.items())
            yield Proof(node, all(state and state.outcome == "won" for state in results.values()), detail)
    for each in [level] if level else map(Level, SCENARIOS):
        state = Match(game, piloted(each, seed)).play_out()
        yield Proof(each.id, state.outcome == "won", _describe(state))
