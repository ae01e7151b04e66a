"""One tick: every intent is checked and acted on, and then the yard moves."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import equipment, rounds, shop, shots
from smithereens.games.scorched.rules.catalogue import GUIDANCE, WARES, WEAPONS
from smithereens.games.scorched.rules.intents import Intent, Refusal
from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, HEIGHT, WIDTH, Tank, Yard
from smithereens.games.scorched.rules.turret import MOST_BATTERIES


def step(yard: Yard, intents: Sequence[Intent | None]) -> list[Event]:
    if yard.phase == "over":
        return []
    yard.tick += 1
    events: list[Event] = []
    for tank, intent in zip(yard.tanks, intents, strict=False):
        if intent is not None and (why := _act(yard, events, tank, intent)):
            events.append(Refused(tank.seat, why, subject=intent.item if intent.item in WARES else None))
    if yard.phase == "shot":
        if shots.resolve(yard, events):
            rounds.end_turn(yard, events)
    elif yard.phase == "aim":
        yard.wait_ticks_left = max(0, yard.wait_ticks_left - 1)
        if not yard.tanks[yard.turn].alive:
            _end_aiming(yard)
    elif all(tank.ready for tank in yard.tanks):
        if yard.phase == "shop":
            rounds.begin_round(yard, events)
        else:
            rounds.open_shop(yard)
    return events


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
    if yard.phase != "aim" or yard.turn != tank.seat:
        return Refusal.NOT_YOUR_TURN
    if intent.act == "use":
        return equipment.use(events, tank, intent.item)
    if intent.act == "drive":
        return equipment.drive(yard, events, tank, intent.x)
    if intent.act == "pass":
        _end_aiming(yard)
        return None
    return _aim(yard, events, tank, intent)


def _aim(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> Refusal | None:
    """Too much power for a damaged tank is cut down, so that a late intent still fires."""
    if not (0 <= intent.angle <= HALF_CIRCLE and 0 <= intent.power <= FULL_POWER):
        return Refusal.BAD_AIM
    if intent.item not in WEAPONS or not tank.has(intent.item):
        return Refusal.NO_WEAPON
    if intent.act == "fire" and (why := _missing_for_shot(tank, intent)):
        return why
    tank.angle = intent.angle
    tank.power = min(intent.power, yard.most_power(tank))
    tank.weapon = intent.item
    if intent.act == "fire":
        _end_aiming(yard)
        shots.fire(yard, events, tank, intent)
    return None


def _missing_for_shot(tank: Tank, intent: Intent) -> Refusal | None:
    if intent.guidance and not (intent.guidance in GUIDANCE and tank.has(intent.guidance)):
        return Refusal.NO_GUIDANCE
    if intent.trigger and not tank.has("contact_trigger"):
        return Refusal.NO_TRIGGER
    if not 0 <= intent.batteries <= min(MOST_BATTERIES, tank.stock.get("battery", 0)):
        return Refusal.TOO_FEW_BATTERIES
    return None if 0 <= intent.x < WIDTH and 0 <= intent.y <= HEIGHT else Refusal.GOAL_OFF_FIELD
