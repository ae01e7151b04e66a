"""Who is winning, and the tally."""

from collections import Counter

from smithereens.core.game import Outcome, Standing
from smithereens.games.tanks.rules.kinds import KINDS
from smithereens.games.tanks.rules.objectives import is_cleared, is_lost
from smithereens.games.tanks.rules.state import ENEMY_SIDE, MISSION_SIDE, Battlefield, Tank


def sides_left(state: Battlefield) -> list[int]:
    return list({tank.side: None for tank in state.tanks if tank.alive})


def is_decided(state: Battlefield) -> bool:
    return len(sides_left(state)) <= 1 if state.versus else is_cleared(state) or is_lost(state)


def winning_side(state: Battlefield) -> int | None:
    """The side that has won. Nobody has won a mission that was cleared at the cost of its last player."""
    if not state.over:
        return None
    if state.versus:
        return next(iter(sides_left(state)), None)
    if not is_cleared(state):
        return ENEMY_SIDE
    return None if is_lost(state) else MISSION_SIDE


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
    side = winning_side(state)
    winners = [tank.seat for tank in state.tanks[: state.players] if tank.alive and tank.side == side]
    scored = victims(state, seat) if state.versus else fallen_enemies(state)
    return Standing(
        outcome(state, seat),
        winner=winners[0] if winners else None,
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
        total += KINDS[tank.kind].points
    return total
