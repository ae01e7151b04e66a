"""The trophies of Toy Tanks, and its lifetime figures."""

from itertools import pairwise
from math import dist

from smithereens.games.tanks.rules import events as ev
from smithereens.games.tanks.rules.goals import is_a_retry
from smithereens.games.tanks.rules.objectives import is_cleared
from smithereens.games.tanks.rules.standing import fallen_enemies
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.kit.trophies import Figure, Honours, Play, Trophy

Battle = Play[Battlefield]


def _is_mine(play: Battle, kill: ev.Kill) -> bool:
    """Whether a person has destroyed a tank of another side."""
    tanks = play.state.tanks
    return kill.by is not None and kill.by in play.seats and tanks[kill.by].side != tanks[kill.seat].side


def _is_my_shot(play: Battle, kill: ev.Kill) -> bool:
    """Whether a person's shell did it. A pipe adds corners to a path, so none may have been used lately."""
    is_piped = any(pipe.seat is None for pipe in play.lately(ev.Pipe, seconds=10))
    return kill.cause == "shell" and _is_mine(play, kill) and not is_piped


def _shots_in_clean_win(play: Battle, fewest_enemies: int) -> int | None:
    """The shells fired in a mission that was won in one life, if so many enemies fell in it."""
    state = play.state
    if state.versus or is_a_retry(state) or not play.is_won or len(fallen_enemies(state)) < fewest_enemies:
        return None
    return sum(tank.shots for tank in state.tanks[: state.players])


def _three_for_one(play: Battle, kill: ev.Kill) -> bool:
    alike = [each for each in play.lately(ev.Kill) if each.path[0] == kill.path[0] and _is_mine(play, each)]
    return kill.cause == "mine" and len(alike) >= 3


def _round_the_houses(play: Battle, kill: ev.Kill) -> bool:
    return _is_my_shot(play, kill) and len(kill.path) >= 4


def _plumber(play: Battle, kill: ev.Kill) -> bool:
    return kill.cause == "shell" and _is_mine(play, kill) and play.state.tally.piped > 0


def _long_distance(play: Battle, kill: ev.Kill) -> bool:
    return _is_my_shot(play, kill) and sum(dist(*leg) for leg in pairwise(kill.path)) >= 30


def _chain_reaction(play: Battle, kill: ev.Kill) -> bool:
    kegs = [boom for boom in play.lately(ev.Boom, seconds=3) if boom.cause == "keg"]
    return kill.cause == "keg" and _is_mine(play, kill) and len(kegs) >= 4


def _worth_it(play: Battle, over: ev.Over) -> bool:
    state = play.state
    return (
        not state.versus
        and is_cleared(state)
        and not any(tank.alive for tank in state.tanks[: state.players])
    )


def _sharpshooter(play: Battle, over: ev.Over) -> bool:
    shots = _shots_in_clean_win(play, fewest_enemies=5)
    return shots is not None and 0 < shots <= len(fallen_enemies(play.state))


HONOURS = Honours(
    trophies=(
        Trophy(
            "three-for-one",
            "Three for One",
            "Destroy three tanks with one mine.",
            ev.Kill,
            _three_for_one,
            "party",
        ),
        Trophy(
            "round-the-houses",
            "Round the Houses",
            "Destroy a tank with a shell that has rebounded twice.",
            ev.Kill,
            _round_the_houses,
            "mint",
        ),
        Trophy(
            "plumber",
            "Plumber",
            "Destroy an enemy with a shell that has been through a pipe.",
            ev.Kill,
            _plumber,
        ),
        Trophy(
            "long-distance",
            "Long Distance",
            "Destroy a tank with a shell that has flown thirty squares.",
            ev.Kill,
            _long_distance,
        ),
        Trophy(
            "fencer",
            "Fencer",
            "Shoot down five enemy shells in one try at a mission.",
            ev.Clash,
            lambda play, clash: play.state.tally.parries >= 5,
            "cherry",
        ),
        Trophy(
            "chain-reaction",
            "Chain Reaction",
            "Destroy a tank with the fourth keg of a chain, or a later one.",
            ev.Kill,
            _chain_reaction,
        ),
        Trophy(
            "smoked-out",
            "Smoked Out",
            "Set a hedge alight, and let the fire find a tank.",
            ev.Kill,
            lambda play, kill: kill.cause == "fire" and _is_mine(play, kill),
        ),
        Trophy(
            "worth-it",
            "Worth It",
            "Clear a mission with the blow that destroys your own tank.",
            ev.Over,
            _worth_it,
        ),
        Trophy(
            "quiet-one",
            "The Quiet One",
            "Win a mission in one life, with three enemies down and no shell fired.",
            ev.Over,
            lambda play, over: _shots_in_clean_win(play, fewest_enemies=3) == 0,
            "midnight",
        ),
        Trophy(
            "sharpshooter",
            "Sharpshooter",
            "Win in one life against five or more, with no more shells than enemies.",
            ev.Over,
            _sharpshooter,
            "top-hat",
        ),
    ),
    figures=(
        Figure("kills", "Tanks destroyed", ev.Kill, _is_mine),
        Figure("shells", "Shells fired", ev.Fire, lambda play, fire: fire.seat in play.seats),
        Figure("mines", "Mines laid", ev.Lay, lambda play, lay: lay.seat in play.seats),
        Figure("deaths", "Tanks lost", ev.Kill, lambda play, kill: kill.seat in play.seats),
    ),
)
