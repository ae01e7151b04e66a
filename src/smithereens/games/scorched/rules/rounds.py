"""The shape of a game: shop, round, tally, and whose turn it is."""

from smithereens.core.game import Event, ticks
from smithereens.games.scorched.rules import dirt, draft, equipment, finds, staging
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON
from smithereens.games.scorched.rules.challenge import PLAYER, Challenge
from smithereens.games.scorched.rules.damage import SCORE_PER_SURVIVAL, hurt, is_sunk, sear
from smithereens.games.scorched.rules.standing import is_defeat, winner
from smithereens.games.scorched.rules.state import Tank, Yard

STALEMATE_LAPS = 10
"""Sudden death comes after this many laps with no enemy hurt."""
MOST_LAPS = 18
"""Sudden death comes after this many laps in any case."""
SUDDEN_DAMAGE = 10
"""The damage to everyone on the first lap of sudden death. It grows by as much on each lap after."""
_LAP_PAUSE_TICKS = ticks(0.8)


def open_shop(yard: Yard) -> None:
    """Opens the shop. The next round's land is made now, so that it shows behind the shop."""
    settings = yard.settings
    if yard.round:
        for tank in yard.tanks:
            tank.cash += tank.cash * settings.interest // 100 + wage_of(yard, tank)
    staging.set_stage(yard)
    yard.round += 1
    yard.phase = "shop"
    yard.phase_began_at = yard.tick
    yard.laps = 0
    yard.quiet_laps = 0
    yard.sudden_death_laps = 0
    yard.traces = []
    if settings.arsenal == "draft":
        draft.open_draft(yard)


def wage_of(yard: Yard, tank: Tank) -> int:
    """What a tank is paid after a round. Whoever is last gets double."""
    scores = [each.score for each in yard.tanks]
    is_last = tank.score == min(scores) < max(scores)
    return yard.settings.wage * (2 if is_last else 1)


def reset_range(yard: Yard, events: list[Event]) -> None:
    yard.shells = []
    yard.flows = []
    yard.loose_columns = None
    yard.wait_ticks_left = 0
    open_shop(yard)
    begin_round(yard, events)


def first_seat(yard: Yard) -> int:
    return PLAYER if yard.challenge else (yard.round - 1) % len(yard.tanks)


def begin_round(yard: Yard, events: list[Event]) -> None:
    events.append(ev.Round(yard.round))
    if challenge := yard.challenge:
        staging.lend_kit(yard, challenge)
    for tank in yard.tanks:
        tank.receipts = {}
        tank.ready = False
        if not tank.has(tank.weapon):
            tank.weapon = FREE_WEAPON
        if tank.has("auto_defense") and (shield := equipment.best_shield(tank)):
            equipment.use(events, tank, shield)
    _begin_turn(yard, events, yard.tanks[first_seat(yard)])


def _begin_turn(yard: Yard, events: list[Event], first: Tank) -> None:
    """Gives the turn to `first` or, when all fire together, to everyone."""
    yard.phase = "aim"
    yard.phase_began_at = yard.tick
    yard.turn = first.seat
    yard.turns_taken += 1
    for tank in yard.tanks:
        tank.order = None
        if yard.awaits(tank):
            tank.power = min(tank.power, yard.most_power(tank))
            events.append(ev.Turn(tank.seat))


def end_turn(yard: Yard, events: list[Event]) -> None:
    """Passes the turn on, or ends the round, once all is still."""
    challenge = yard.challenge
    smother_fires(yard, events)
    if _is_decided(yard, challenge):
        if challenge and challenge.is_practice:
            reset_range(yard, events)
        else:
            _end_round(yard, events)
        return
    count = len(yard.tanks)
    first = first_seat(yard)
    order = sorted(yard.guns, key=lambda tank: (tank.seat - first) % count)
    later = [tank for tank in order if (tank.seat - first) % count > (yard.turn - first) % count]
    if (yard.together or not later) and yard.lap_ended_on_turn != yard.turns_taken:
        yard.lap_ended_on_turn = yard.turns_taken
        if _end_lap(yard, events):
            yard.wait_ticks_left = _LAP_PAUSE_TICKS
            return
    if challenge and challenge.is_practice:
        staging.restock_range(yard.tanks[PLAYER])
    staging.change_weather(yard)
    _begin_turn(yard, events, (later or order)[0])


def smother_fires(yard: Yard, events: list[Event]) -> None:
    for tank in yard.living:
        if tank.role == "fire" and (dirt.buried(yard.dirt, tank) or is_sunk(yard, tank)):
            tank.health = 0
            yard.tanks[PLAYER].kills += 1
            events.append(ev.Smother(*tank.centre))


def _is_decided(yard: Yard, challenge: Challenge | None) -> bool:
    living = yard.living
    if all(tank.side == living[0].side for tank in living):
        return True
    if challenge is None:
        return False
    is_out_of_shots = challenge.most_shots is not None and yard.shots_counted >= challenge.most_shots
    return is_out_of_shots or not yard.tanks[PLAYER].alive


def _end_lap(yard: Yard, events: list[Event]) -> bool:
    """Returns whether the end of the lap did anything that must be waited for."""
    yard.laps += 1
    yard.quiet_laps += 1
    if yard.settings.crates:
        finds.maybe_drop_crate(yard, events)
    has_seared = sear(yard, events)
    can_stall = not yard.challenge or bool(yard.challenge.rivals and not yard.challenge.is_practice)
    return (can_stall and _sudden_death(yard, events)) or has_seared


def _sudden_death(yard: Yard, events: list[Event]) -> bool:
    """Returns whether sudden death has come. Its first lap is only a warning."""
    if yard.sudden_death_laps:
        damage = SUDDEN_DAMAGE * yard.sudden_death_laps
        for tank in yard.guns:
            hurt(yard, events, tank, damage, by=None, weapon="", shielded=False)
    elif yard.quiet_laps >= STALEMATE_LAPS or yard.laps >= MOST_LAPS:
        events.append(ev.SuddenDeath())
    else:
        return False
    yard.sudden_death_laps += 1
    return True


def _end_round(yard: Yard, events: list[Event]) -> None:
    for tank in yard.living:
        tank.score += SCORE_PER_SURVIVAL
        tank.rounds_won += 1
    events.append(ev.Tally(tuple(tank.seat for tank in yard.living)))
    yard.phase = "tally" if yard.round < yard.settings.rounds else "over"
    yard.phase_began_at = yard.tick
    if yard.over:
        events.append(ev.Over(winner(yard), is_defeat(yard)))
