"""The words for what the rules report: refusals, and the turns of a siege."""

from smithereens.core.game import Event, Refused
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.intents import Refusal
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES
from smithereens.games.nightfall.rules.state import Siege

_REFUSALS = {
    Refusal.TOO_DEAR: "Needs {amount} more gold",
    Refusal.NOT_ALLOWED: "That tower is not allowed here",
    Refusal.OFF_MAP: "That is off the map",
    Refusal.ON_ROAD: "That is the road",
    Refusal.ON_KEEP: "That is the keep",
    Refusal.ON_MARSH: "The marsh is too soft",
    Refusal.ON_WATER: "That is water",
    Refusal.ON_FOREST: "The trees are too thick",
    Refusal.ON_ROCK: "That is solid rock",
    Refusal.ON_MILL: "That is the mill",
    Refusal.ON_TOWER: "A tower stands there",
    Refusal.TOWER_GONE: "That tower is gone",
    Refusal.TOWER_CHANGED: "That tower has just changed",
    Refusal.NOT_OWNER: "Only its owner can sell it",
    Refusal.NO_SUCH_TARGETING: "There is no such targeting",
    Refusal.NO_SUCH_WAVE: "There is no such wave to call",
    Refusal.WAVE_ARRIVING: "This wave is still arriving",
    Refusal.FLARE_NOT_READY: "The flare is not ready",
    Refusal.NO_GIFT: "That is no gift",
}


def refusal_words(refused: Refused) -> str:
    return _REFUSALS[Refusal(refused.why)].format(amount=refused.amount)


def announcement(siege: Siege, event: Event) -> str:
    """The banner for an event, or "" if it has none."""
    match event:
        case ev.Onset(wave) if wave == siege.stage.dusk:
            return "Night falls"
        case ev.Onset(wave) if wave == len(siege.stage.waves) and not siege.endless:
            return "The last wave"
        case ev.Omen(phase):
            return f"Eclipse, phase {phase}: light will shrink to {ECLIPSE_SHARES[phase]:.0%}"
        case ev.Dimmed(0):
            return "The light returns"
    return ""
