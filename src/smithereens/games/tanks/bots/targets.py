"""What a brain can see, and what is worth going after."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple

from smithereens.core.game import ticks
from smithereens.core.geometry import distance
from smithereens.games.tanks.bots.hazards import BLAST_MARGIN, keg_chains, keg_cover
from smithereens.games.tanks.bots.mind import Mind, Shot, Temper
from smithereens.games.tanks.rules.blasts import BLAST_RADIUS
from smithereens.games.tanks.rules.hedges import SEEN_WITHIN, is_hidden
from smithereens.games.tanks.rules.kinds import KINDS, PLAYER
from smithereens.games.tanks.rules.state import Battlefield, Mine, Tank
from smithereens.games.tanks.rules.table import CORK, KEG

FOES_IN_MIND = 3
PATIENCE_TICKS = ticks(9)
"""A brain that has not fired for this long goes looking for a clear line, however far round."""
_HABIT_TICKS = ticks(25)
"""A brain that has not fired for this long gives up its favourite way of fighting."""
_KEEPER_WEIGHT = 0.45  # A winder or a box counts as this much nearer than it is.
_KEGS_IN_MIND = 3
_WELL_INSIDE = BLAST_RADIUS - 0.2


class Keg(NamedTuple):
    cell: int
    x: float
    y: float


Target = Tank | Mine | Keg


def target_of(state: Battlefield, shot: Shot) -> Target | None:
    if shot.at_keg:
        is_there = state.table.cells[shot.target] == KEG
        return Keg(shot.target, *state.table.centre(shot.target)) if is_there else None
    if shot.at_mine:
        return next((mine for mine in state.mines if mine.id == shot.target), None)
    tank = state.tanks[shot.target]
    return tank if tank.alive else None


def nearest_foes(state: Battlefield, tank: Tank) -> list[int]:
    """The seats of the few foes that matter most: those near the tank, or near what it defends."""
    foes = [each for each in state.tanks if each.side != tank.side and each.alive and not each.guard]
    ward = state.ward if tank.kind == PLAYER else None
    if ward is None and not state.mission.has_clockwork:
        return [seat for _, seat in nsmallest(FOES_IN_MIND, [(distance(tank, f), f.seat) for f in foes])]

    def remoteness(foe: Tank) -> float:
        kind = KINDS[foe.kind]
        gap = distance(tank, foe) if ward is None else min(distance(tank, foe), distance(ward, foe))
        return gap * _KEEPER_WEIGHT if kind.winds or kind.brood else gap

    return [foe.seat for foe in sorted(foes, key=remoteness)[:FOES_IN_MIND]]


def is_impatient(mind: Mind, state: Battlefield) -> bool:
    return state.tick - mind.fired_at > PATIENCE_TICKS


def keeps_to_habit(mind: Mind, state: Battlefield) -> bool:
    return state.tick - mind.fired_at < _HABIT_TICKS


def can_see(mind: Mind, state: Battlefield, tank: Tank, foe: Tank) -> bool:
    """In time, a bot in a player's seat works out from the rustling where a hidden tank is."""
    if not is_hidden(state, foe) or distance(tank, foe) <= SEEN_WITHIN:
        return True
    return tank.kind == PLAYER and is_impatient(mind, state)


def needs_a_blast(mind: Mind, temper: Temper, state: Battlefield, foe: Tank) -> bool:
    """Whether a foe is to be blown up, and not shot."""
    kind = KINDS[foe.kind]
    if kind.plated:
        return True
    return temper.skill.saps and not (kind.speed or kind.boss_part) and keeps_to_habit(mind, state)


def kegs_for(state: Battlefield, tank: Tank, foe: Tank) -> list[Keg]:
    """The few kegs nearest to a tank that would blow a foe up, alone or by lighting others."""
    table = state.table
    if KEG not in table.cells or table.index(foe.x, foe.y) not in keg_cover(table):
        return []
    chains = keg_chains(table)
    fatal = {cell: None for near in table.within(foe.x, foe.y, _WELL_INSIDE) for cell in chains.get(near, ())}
    kegs = [Keg(cell, *table.centre(cell)) for cell in fatal]
    return nsmallest(_KEGS_IN_MIND, kegs, key=lambda keg: distance(keg, tank))


def straight_targets(mind: Mind, temper: Temper, state: Battlefield, tank: Tank) -> Iterator[Target]:
    """Foes, kegs and mines with a foe in their blast, and the tank's own mine beside cork in its way."""
    foes = [state.tanks[seat] for seat in mind.foes]
    if not (temper.skill.only_banks and keeps_to_habit(mind, state)):
        yield from foes
    if tank.kind == PLAYER:
        for foe in foes:
            yield from kegs_for(state, tank, foe)
    if tank.kind == PLAYER or tank.mines_out:
        for mine in state.mines:
            if not mine.armed or distance(mine, tank) <= BLAST_MARGIN:
                continue
            traps = tank.kind == PLAYER and any(distance(mine, foe) < _WELL_INSIDE for foe in foes)
            if traps or (mine.owner == tank.seat and not mind.shot and _clears_cork(state, mine)):
                yield mine


def _clears_cork(state: Battlefield, mine: Mine) -> bool:
    return any(state.table.cells[cell] == CORK for cell in state.table.within(mine.x, mine.y, BLAST_RADIUS))
