"""Proof that the nodes can be won: the pilot plays the campaign, once in each form."""

from collections.abc import Iterator

from smithereens.core.game import TICK_RATE, Game, Level, Proof, Setup
from smithereens.core.match import Match
from smithereens.games.eyewall.bots.brain import PILOT, Mind
from smithereens.games.eyewall.rules.campaign import FORMS, Campaign, after, chosen, setup_for
from smithereens.games.eyewall.rules.node import NODES, SCENARIOS
from smithereens.games.eyewall.rules.state import Intent, Realm

EyewallGame = Game[Realm, Intent, Mind]


def play_campaign(game: EyewallGame, seed: int, form: str, bot: str = PILOT) -> Iterator[tuple[Setup, Realm]]:
    """Each node once, until one is lost. It takes `form` if offered, and else the first plain card."""
    campaign = Campaign(seed)
    for node in NODES:
        setup = setup_for(campaign, node, bot, seed, "off")
        yield setup, (state := Match(game, setup).play_out())
        if state.outcome != "won":
            return
        campaign = after(campaign, node, state)
        wanted = [power for power in campaign.offer if power == form or power not in FORMS]
        campaign = chosen(campaign, form if form in wanted else wanted[0] if wanted else "")


def _told(state: Realm) -> str:
    return f"{state.outcome} in {state.clock // TICK_RATE} s"


def prove(game: EyewallGame, seed: int, level: Level | None) -> Iterator[Proof]:
    if level is None:
        runs = {
            form: {setup.level.id: state for setup, state in play_campaign(game, seed, form)}
            for form in FORMS
        }
        for node in NODES:
            results = {form: run.get(node) for form, run in runs.items()}
            detail = "; ".join(
                f"{form} run: {_told(state) if state else 'not reached'}" for form, state in results.items()
            )
            yield Proof(node, all(state and state.outcome == "won" for state in results.values()), detail)
    for each in [level] if level else map(Level, SCENARIOS):
        state = Match(game, Setup(game.id, each, seed, (PILOT,), {"story": "off"})).play_out()
        yield Proof(each.id, state.outcome == "won", _told(state))
