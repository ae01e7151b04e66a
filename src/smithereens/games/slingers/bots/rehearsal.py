"""Trying a shot on a copy of the siege, through the intents that a player would give."""

from collections.abc import Sequence

from smithereens.core.game import ticks
from smithereens.games.slingers.rules.flight import Shot
from smithereens.games.slingers.rules.fort import SPARE_BIRD_POINTS, Enemy
from smithereens.games.slingers.rules.intents import Intent
from smithereens.games.slingers.rules.kinds import ENEMIES
from smithereens.games.slingers.rules.state import Siege
from smithereens.games.slingers.rules.step import step

_GLIMPSE_TICKS = ticks(2.2)  # Most of what a shot will do is done this long after it lands.
_KILL_WORTH = 20_000
_WIN_WORTH = 20_000
_WOUND_WORTH = 9_000


def begin(state: Siege, shot: Shot) -> Siege:
    """A copy of `state`, which must be at rest, with the shot just launched."""
    trial = state.for_rehearsal()
    step(trial, [Intent("loose", shot.angle, shot.pull)])
    return trial


def carry_on(trial: Siege, shot: Shot) -> None:
    step(trial, [Intent("tap") if trial.shot_age == shot.tap else None])


def seen_enough(trial: Siege) -> bool:
    return trial.shot_age is None or (trial.volley.stirred and trial.volley.world.age > _GLIMPSE_TICKS)


def glimpsed(state: Siege, shot: Shot) -> Siege:
    """The siege after a shot's first moments."""
    trial = begin(state, shot)
    while not seen_enough(trial):
        carry_on(trial, shot)
    return trial


def play(state: Siege, shot: Shot) -> Siege:
    """The siege once the shot has run its course. A siege that is over takes no more."""
    if state.over:
        return state
    trial = begin(state, shot)
    while trial.shot_age is not None:
        carry_on(trial, shot)
    return trial


def wins_with(state: Siege, shots: Sequence[Shot]) -> bool:
    """Whether some shots leave no enemy. It does not wait for the fort to settle once the last has fallen."""
    for shot in shots:
        if state.over:
            break
        state = begin(state, shot)
        while state.shot_age is not None:
            carry_on(state, shot)
            if not state.enemies_left:
                return True
    return state.outcome == "won"


def worth(state: Siege) -> float:
    """The score, with far more for harm to the enemies, since only that wins."""
    total = float(state.score)
    if not state.enemies_left:
        total += _WIN_WORTH + (0 if state.over else SPARE_BIRD_POINTS * len(state.waiting))
    for pose in state.poses_now():
        if isinstance(plan := state.fort.piece(pose.piece), Enemy):
            total -= _KILL_WORTH - _WOUND_WORTH * (1 - pose.hp / ENEMIES[plan.kind].hp)
    return total
