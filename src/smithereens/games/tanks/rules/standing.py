"""Who is winning, and the tally."""

from collections import Counter

from smithereens.core.game import Outcome, Standing
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.state import Battlefield, Tank

# An enemy is worth more the later it is met; another player counts as much as the first.
POINTS = {kind: 100 * max(1, rank) for rank, kind in enumerate(KINDS)}


def sides_left(state: Battlefield) -> list[int]:
    return list({tank.side: None for tank in state.tanks if tank.alive})


def winning_side(state: Battlefield) -> int | None:
    sides = sides_left(state)
    return sides[0] if state.over and sides else None


def outcome(state: Battlefield, seat: int = 0) -> Outcome:
    if not state.over:
        return "unfinished"
    side = winning_side(state)
    return "draw" if side is None else "won" if side == state.tanks[seat].side else "lost"


def victims(state: Battlefield, seat: int) -> list[Tank]:
    """The tanks of other sides that `seat` destroyed."""
    side = state.tanks[seat].side
    return [tank for tank in state.tanks if tank.killed_by == seat and tank.side != side]


def fallen_enemies(state: Battlefield) -> list[Tank]:
    """A mission's enemies destroyed in this try, by anyone's hand."""
    return [tank for tank in state.enemies if tank.died_at is not None]


def standing(state: Battlefield, seat: int) -> Standing:
    survivors = [tank.seat for tank in state.tanks[: state.players] if tank.alive]
    scored = victims(state, seat) if state.versus else fallen_enemies(state)
    return Standing(
        outcome(state, seat),
        winner=survivors[0] if state.over and survivors else None,
        score=points(scored),
        stats={
            "shots": state.tanks[seat].shots,
            "kills": dict(Counter(tank.kind for tank in victims(state, seat))),
            "foes_left": len([t for t in state.tanks if t.alive and t.side != state.tanks[seat].side]),
        },
    )


def points(tanks: list[Tank]) -> int:
    total = 0
    for tank in tanks:
        total += POINTS[tank.kind]
    return total
