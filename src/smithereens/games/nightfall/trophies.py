"""The trophies of Nightfall, and its lifetime figures."""

from smithereens.core.settings import settings_of
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.perks import PERKS
from smithereens.games.nightfall.rules.roster import ENEMIES, TOWERS
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.state import LEVEL_EXPERIENCE, LIVES, Siege
from smithereens.kit.trophies import Figure, Honours, Play, Trophy

Night = Play[Siege]

_A_REAL_SIEGE = 5
"""The fewest waves of a siege whose winning earns a trophy."""


def _is_real_win(play: Night) -> bool:
    return play.state.won and play.state.wave >= _A_REAL_SIEGE


def _kinds_standing(play: Night) -> set[str]:
    return {tower.kind for tower in play.state.towers.values()}


def _has_lost_a_life(play: Night) -> bool:
    """A trial may begin with few lives, and a card adds some. Endless play answers for the win before it."""
    siege = play.state
    settings = settings_of(play.setup, Settings)
    trials_lives = siege.trial and siege.trial.lives
    began_with = trials_lives or (LIVES if settings.carry_over else settings.lives)
    gained = sum(PERKS[name].lives for name in siege.perks)
    return siege.lives < began_with + gained


def _not_one_step(play: Night, over: ev.Over) -> bool:
    return _is_real_win(play) and play.state.difficulty == "hard" and not _has_lost_a_life(play)


def _last_candle(play: Night, over: ev.Over) -> bool:
    return _is_real_win(play) and play.state.lives == 1 and _has_lost_a_life(play)


def _one_trick(play: Night, over: ev.Over) -> bool:
    """Every cell that was ever built on still has its tower, so no other kind was sold at the last."""
    siege = play.state
    has_sold_none = len(siege.towers) == len(siege.cleared_cells)
    return _is_real_win(play) and has_sold_none and len(_kinds_standing(play)) == 1


def _lone_lamp(play: Night, kill: ev.Kill) -> bool:
    return play.state.kills >= 15 and not play.state.cleared_cells


def _skittles(play: Night, burst: ev.Burst) -> bool:
    return len(play.lately(ev.Kill)) >= 8


def _chain_of_fires(play: Night, relit: ev.Relit) -> bool:
    siege = play.state
    return sum(until > siege.clock for until in siege.beacons_until.values()) >= 3


def _old_faithful(play: Night, kill: ev.Kill) -> bool:
    return any(tower.kills >= 100 for tower in play.state.towers.values())


def _giant_killer(play: Night, kill: ev.Kill) -> bool:
    return ENEMIES[kill.kind].is_boss and not _has_lost_a_life(play)


HONOURS = Honours(
    trophies=(
        Trophy(
            "not-one-step",
            "Not One Step",
            "Win five waves or more on hard, and lose no life.",
            ev.Over,
            _not_one_step,
            "crown",
        ),
        Trophy(
            "last-candle",
            "The Last Candle",
            "Fall to your last life, and still win five waves or more.",
            ev.Over,
            _last_candle,
        ),
        Trophy(
            "one-trick",
            "One Trick",
            "Win five waves or more with one kind of tower, and sell none.",
            ev.Over,
            _one_trick,
        ),
        Trophy(
            "lone-lamp",
            "Lone Lamp",
            "Put down fifteen enemies before you build a tower.",
            ev.Kill,
            _lone_lamp,
        ),
        Trophy(
            "full-set",
            "The Full Set",
            "Have every kind of tower standing at once.",
            ev.Built,
            lambda play, built: len(_kinds_standing(play)) == len(TOWERS),
        ),
        Trophy("skittles", "Skittles", "Fell eight enemies as a mortar's shell lands.", ev.Burst, _skittles),
        Trophy(
            "chain-of-fires",
            "Chain of Fires",
            "Have three beacons burning at once.",
            ev.Relit,
            _chain_of_fires,
            "wizard",
        ),
        Trophy(
            "living-legend",
            "Living Legend",
            "Raise a lamplighter to the highest level.",
            ev.Promoted,
            lambda play, promoted: promoted.level >= len(LEVEL_EXPERIENCE),
        ),
        Trophy(
            "old-faithful", "Old Faithful", "Fell a hundred enemies with one tower.", ev.Kill, _old_faithful
        ),
        Trophy(
            "giant-killer", "Giant Killer", "Fell a boss before you have lost a life.", ev.Kill, _giant_killer
        ),
    ),
    figures=(
        Figure("kills", "Enemies felled", ev.Kill),
        Figure("towers", "Towers built", ev.Built),
        Figure("waves", "Waves faced", ev.Onset),
        Figure("lives", "Lives lost", ev.Leak, lambda play, leak: leak.lives),
    ),
)
