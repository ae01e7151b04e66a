"""One tick: every intent is checked and acted on, and then the yard moves."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused, ticks
from smithereens.games.scorched.rules import draft, equipment, rounds, shop, shots
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, GUIDANCE, WARES, WEAPONS
from smithereens.games.scorched.rules.challenge import PLAYER
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, HEIGHT, WIDTH, Tank, Yard
from smithereens.games.scorched.rules.turret import MOST_BATTERIES

_HURRY_AFTER_TICKS = ticks(5)
_HURRY_DOUBLES_TICKS = ticks(1)
_MOST_HURRY_DOUBLINGS = 3


def step(yard: Yard, intents: Sequence[Intent | None]) -> list[Event]:
    if yard.phase == "over":
        return []
    yard.tick += 1
    events: list[Event] = []
    for tank, intent in zip(yard.tanks, intents, strict=False):
        if intent is not None and (why := _act(yard, events, tank, intent)):
            events.append(Refused(tank.seat, why, subject=intent.item if intent.item in WARES else None))
    if yard.phase == "shot":
        if any(shots.resolve(yard, events) for _ in range(_pace(yard))):
            rounds.end_turn(yard, events)
    elif yard.phase == "aim":
        _wait_for_aims(yard, events)
    elif yard.phase == "draft":
        if draft.is_finished(yard):
            rounds.begin_round(yard, events)
    elif all(tank.ready for tank in yard.tanks):
        if yard.phase == "shop":
            rounds.begin_round(yard, events)
        else:
            rounds.open_shop(yard)
    return events


def _pace(yard: Yard) -> int:
    """How many ticks of a shot are played in one. The stragglers of a volley are hurried along."""
    overdue = yard.tick - yard.phase_began_at - _HURRY_AFTER_TICKS
    if overdue < 0 or not yard.together:
        return 1
    return 1 << min(_MOST_HURRY_DOUBLINGS, 1 + overdue // _HURRY_DOUBLES_TICKS)


def _wait_for_aims(yard: Yard, events: list[Event]) -> None:
    for tank in yard.tanks:
        if tank.busy_ticks_left:
            tank.busy_ticks_left -= 1
    if not yard.together:
        if not yard.tanks[yard.turn].alive:
            _end_aiming(yard)
    elif not any(map(yard.awaits, yard.tanks)):
        _end_aiming(yard)
        shots.fire_volley(yard, events)


def _end_aiming(yard: Yard) -> None:
    yard.phase = "shot"
    yard.phase_began_at = yard.tick


def _act(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> Refusal | None:
    """Acts on an intent, or returns why it is refused."""
    if intent.act in ("ready", "onward"):
        if yard.phase != ("shop" if intent.act == "ready" else "tally"):
            return Refusal.WRONG_PHASE
        tank.ready = True
        return None
    if intent.act in ("buy", "sell"):
        if yard.phase != "shop" or tank.ready:
            return Refusal.SHOP_SHUT
        if intent.act == "buy":
            return shop.buy(yard, events, tank, intent.item)
        return shop.sell(events, tank, intent.item)
    if intent.act == "pick":
        return draft.pick(yard, events, tank, intent.item)
    if intent.act == "reset":
        if not (yard.challenge and yard.challenge.is_practice and tank.seat == PLAYER):
            return Refusal.WRONG_PHASE
        rounds.reset_range(yard, events)
        return None
    return _take_turn(yard, events, tank, intent) if yard.awaits(tank) else Refusal.NOT_YOUR_TURN


def _take_turn(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> Refusal | None:
    if intent.act == "use":
        return equipment.use(events, tank, intent.item)
    if intent.act == "drive":
        return equipment.drive(yard, events, tank, intent.x)
    if intent.act != "pass" and (why := _fault_in_aim(tank, intent)):
        return why
    if intent.act != "aim":
        _commit(yard, events, tank, intent)
    elif not yard.together:  # When all fire together, no barrel moves until the shots fly.
        shots.take_aim(yard, tank, intent)
    return None


def _commit(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> None:
    """Ends a tank's turn with a shot or a pass."""
    if yard.together:
        tank.order = intent
        return
    _end_aiming(yard)
    weapon = intent.item if intent.act == "fire" else FREE_WEAPON
    challenge = yard.challenge
    is_lent_tracer = challenge and weapon in challenge.kit and WEAPONS[weapon].family == "tracer"
    if challenge and tank.seat == PLAYER and not is_lent_tracer:
        yard.shots_counted += 1
        yard.kit_fired |= weapon != FREE_WEAPON
    if intent.act == "fire":
        shots.fire(yard, events, tank, intent)


def _fault_in_aim(tank: Tank, intent: Intent) -> Refusal | None:
    if not (0 <= intent.angle <= HALF_CIRCLE and 0 <= intent.power <= FULL_POWER):
        return Refusal.BAD_AIM
    if intent.item not in WEAPONS or not tank.has(intent.item):
        return Refusal.NO_WEAPON
    return _missing_for_shot(tank, intent) if intent.act == "fire" else None


def _missing_for_shot(tank: Tank, intent: Intent) -> Refusal | None:
    if intent.guidance and not (intent.guidance in GUIDANCE and tank.has(intent.guidance)):
        return Refusal.NO_GUIDANCE
    if intent.trigger and not tank.has("contact_trigger"):
        return Refusal.NO_TRIGGER
    if not 0 <= intent.batteries <= min(MOST_BATTERIES, tank.stock.get("battery", 0)):
        return Refusal.TOO_FEW_BATTERIES
    return None if 0 <= intent.x < WIDTH and 0 <= intent.y <= HEIGHT else Refusal.GOAL_OFF_FIELD
