"""The trophies of Isle Slingers, and its lifetime figures."""

from smithereens.core.trig import DEGREE
from smithereens.games.slingers.rules import events as ev
from smithereens.games.slingers.rules.kinds import MATERIALS
from smithereens.games.slingers.rules.state import Siege
from smithereens.kit.trophies import Figure, Honours, Play, Trophy

Raid = Play[Siege]


def _one_is_enough(play: Raid, over: ev.Over) -> bool:
    return over.won and len(play.state.shots) == 1 and len(play.state.fort.enemies) >= 3


def _rope_trick(play: Raid, kill: ev.Kill) -> bool:
    return bool(play.since(ev.Loose, ev.Snap))


def _deep_end(play: Raid, kill: ev.Kill) -> bool:
    return kill.y < 0 and play.state.fort.is_water_at(kill.x)


def _last_feather(play: Raid, over: ev.Over) -> bool:
    is_last_of_several = not play.state.waiting and len(play.state.shots) >= 3
    return over.won and is_last_of_several and len(play.since(ev.Loose, ev.Kill)) >= 2


def _not_a_scratch(play: Raid, over: ev.Over) -> bool:
    """Once the imps have gone, every piece that is left is a block."""
    state = play.state
    loose = [block for block in state.fort.blocks if not MATERIALS[block.material].fixed]
    return over.won and len(loose) >= 5 and len(state.poses) >= len(loose)


def _from_the_blue(play: Raid, kill: ev.Kill) -> bool:
    return play.state.shots[-1].angle >= 70 * DEGREE


HONOURS = Honours(
    trophies=(
        Trophy(
            "one-is-enough",
            "One Is Enough",
            "Bring down a fort of three imps or more with one bird.",
            ev.Over,
            _one_is_enough,
            "pirate",
        ),
        Trophy(
            "matchwood",
            "Matchwood",
            "Smash twelve blocks with one bird.",
            ev.Shatter,
            lambda play, shatter: len(play.since(ev.Loose, ev.Shatter)) >= 12,
        ),
        Trophy(
            "fireworks",
            "Fireworks",
            "Set off three blasts with one bird.",
            ev.Blast,
            lambda play, blast: len(play.since(ev.Loose, ev.Blast)) >= 3,
        ),
        Trophy(
            "rope-trick",
            "Rope Trick",
            "Cut a rope, and fell an imp with the same bird's work.",
            ev.Kill,
            _rope_trick,
        ),
        Trophy("deep-end", "The Deep End", "Send an imp for a swim in a pool.", ev.Kill, _deep_end),
        Trophy(
            "boing",
            "Boing",
            "Fell an imp after a bounce off a spring.",
            ev.Kill,
            lambda play, kill: bool(play.since(ev.Loose, ev.Bounce)),
        ),
        Trophy("magpie-eye", "Something Shiny", "Take a relic.", ev.Find, lambda play, find: True),
        Trophy(
            "last-feather",
            "The Last Feather",
            "Win with the last of three birds or more, and fell two imps with it.",
            ev.Over,
            _last_feather,
        ),
        Trophy(
            "not-a-scratch",
            "Not a Scratch",
            "Clear a fort of five blocks or more, and break none.",
            ev.Over,
            _not_a_scratch,
            "chef",
        ),
        Trophy(
            "out-of-the-blue",
            "Out of the Blue",
            "Fell an imp with a bird launched at 70° or steeper.",
            ev.Kill,
            _from_the_blue,
        ),
    ),
    figures=(
        Figure("kills", "Imps felled", ev.Kill),
        Figure("birds", "Birds launched", ev.Loose),
        Figure("blocks", "Blocks smashed", ev.Shatter),
        Figure("blasts", "Blasts set off", ev.Blast),
    ),
)
