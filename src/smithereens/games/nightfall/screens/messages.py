"""The words for what the rules report: refusals, the turns of a siege, goals and trials."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.bosses import BROODS
from smithereens.games.nightfall.rules.intents import Refusal
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES
from smithereens.games.nightfall.rules.perks import CURSES, PERKS
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.stage import Stage, Trial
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
    Refusal.ON_BEACON: "That is a beacon",
    Refusal.TOO_MANY_TOWERS: "This trial allows no more towers",
    Refusal.ON_TOWER: "A tower stands there",
    Refusal.TOWER_GONE: "That tower is gone",
    Refusal.TOWER_CHANGED: "That tower has just changed",
    Refusal.NOT_OWNER: "Only its owner can sell it",
    Refusal.NO_SUCH_TARGETING: "There is no such targeting",
    Refusal.NO_SUCH_WAVE: "There is no such wave to call",
    Refusal.WAVE_ARRIVING: "This wave is still arriving",
    Refusal.FLARE_NOT_READY: "The flare is not ready",
    Refusal.NO_GIFT: "That is no gift",
    Refusal.NO_HERO: "There is no lamplighter here",
    Refusal.HERO_DOWN: "Your lamplighter has fallen, and will be back",
    Refusal.HERO_SWORN: "It is too late to change lamplighters",
    Refusal.NO_WAY: "Rock bars the way there",
    Refusal.POWER_NOT_READY: "The ability is not ready",
    Refusal.CHOICE_DUE: "Clear the road, and choose a card first",
    Refusal.NOT_ON_OFFER: "That card is not on offer",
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
        case ev.Omen(1):
            return f"The Eclipse comes: light will shrink to {ECLIPSE_SHARES[1]:.0%}"
        case ev.Omen(phase):
            return f"Eclipse, phase {phase}: light will shrink to {ECLIPSE_SHARES[phase]:.0%}"
        case ev.Entered(kind=kind) if ENEMIES[kind].is_boss:
            return f"The {ENEMIES[kind].name} comes"
        case ev.Enraged(kind=kind, phase=phase) if ENEMIES[kind].trait == "hatch":
            return f"The {ENEMIES[kind].name} hatches {BROODS[phase][0]}s"
        case ev.Enraged(kind=kind):
            return f"The {ENEMIES[kind].name} sheds armour, and quickens"
        case ev.Opened():
            return "A gate breaks open"
        case ev.Chosen(perk):
            return PERKS[perk].name
        case ev.Dimmed(0):
            return "The light returns"
    return ""


def goal_words(stage: Stage) -> list[str]:
    return ["Hold until dawn", *(f"Keep {lives} lives" for lives in stage.star_lives)]


def trial_words(trial: Trial) -> str:
    """A trial's handicaps, a short sentence for each."""
    sentences = [CURSES[curse].about for curse in trial.curses]
    banned = [kind for kind in TOWERS if kind not in (trial.towers or TOWERS)]
    if len(banned) > len(trial.towers):
        sentences.append(f"Only {_listed(trial.towers, 'and')}.")
    elif banned:
        sentences.append(f"No {_listed(banned, 'or')}.")
    if trial.most_towers:
        sentences.append(f"At most {trial.most_towers} tower{'s' * (trial.most_towers > 1)}.")
    if trial.lives:
        sentences.append("One life." if trial.lives == 1 else f"{trial.lives} lives.")
    if not trial.lamplighter:
        sentences.append("No lamplighter.")
    if trial.gold is not None:
        sentences.append(f"{trial.gold} gold to start with.")
    return " ".join(sentences)


def _listed(towers: Sequence[str], joint: str) -> str:
    *others, last = (f"{kind}s" for kind in towers)
    return f"{', '.join(others)} {joint} {last}" if others else last
