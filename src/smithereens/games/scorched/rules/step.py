"""One tick: every intent is checked and acted on, and then the yard moves."""

from collections.abc import Sequence

from smithereens.core.game import Event, Refused
from smithereens.games.scorched.rules import kit, rounds, shop, shots
from smithereens.games.scorched.rules.catalogue import GUIDANCE, WEAPONS
from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, HEIGHT, WIDTH, Intent, Tank, Yard
from smithereens.games.scorched.rules.turret import MOST_BATTERIES


def step(yard: Yard, intents: Sequence[Intent | None]) -> list[Event]:
    if yard.phase == "over":
        return []
    yard.tick += 1
    events: list[Event] = []
    for tank, intent in zip(yard.tanks, intents, strict=False):
        if intent is not None and (why := _act(yard, events, tank, intent)):
            events.append(Refused(tank.seat, why))
    if yard.phase == "shot":
        if shots.resolve(yard, events):
            rounds.end_turn(yard, events)
    elif yard.phase == "aim":
        yard.wait = max(0, yard.wait - 1)
        if not yard.tanks[yard.turn].alive:
            _hold_fire(yard)
    elif all(tank.ready for tank in yard.tanks):
        if yard.phase == "shop":
            rounds.begin_round(yard, events)
        else:
            rounds.open_shop(yard)
    return events


def _hold_fire(yard: Yard) -> None:
    yard.phase, yard.since = "shot", yard.tick


def _act(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> str | None:
    """Returns why an intent does nothing."""
    if intent.act in ("ready", "onward"):
        if yard.phase != ("shop" if intent.act == "ready" else "tally"):
            return "there is nothing to move on from"
        tank.ready = True
        return None
    if intent.act in ("buy", "sell"):
        if yard.phase != "shop" or tank.ready:
            return "the shop is shut"
        return (
            shop.buy(yard, events, tank, intent.item)
            if intent.act == "buy"
            else shop.sell(events, tank, intent.item)
        )
    if yard.phase != "aim" or yard.turn != tank.seat:
        return "not your turn"
    if intent.act == "use":
        return kit.use(events, tank, intent.item)
    if intent.act == "drive":
        return kit.drive(yard, events, tank, intent.x)
    if intent.act == "pass":
        _hold_fire(yard)
        return None
    return _aim(yard, events, tank, intent)


def _aim(yard: Yard, events: list[Event], tank: Tank, intent: Intent) -> str | None:
    """Too much power for a damaged tank is cut down, so that a late intent still fires."""
    if not (0 <= intent.angle <= HALF_CIRCLE and 0 <= intent.power <= FULL_POWER):
        return "no gun aims like that"
    if intent.item not in WEAPONS or not tank.has(intent.item):
        return "no such weapon in stock"
    if intent.act == "fire" and (why := _lacking(tank, intent)):
        return why
    tank.angle, tank.power, tank.weapon = intent.angle, min(intent.power, yard.most_power(tank)), intent.item
    if intent.act == "fire":
        _hold_fire(yard)
        shots.fire(yard, events, tank, intent)
    return None


def _lacking(tank: Tank, intent: Intent) -> str | None:
    if intent.guidance and not (intent.guidance in GUIDANCE and tank.has(intent.guidance)):
        return "no such guidance in stock"
    if intent.trigger and not tank.has("contact_trigger"):
        return "no contact trigger in stock"
    if not 0 <= intent.batteries <= min(MOST_BATTERIES, tank.stock.get("battery", 0)):
        return "not that many batteries"
    return None if 0 <= intent.x < WIDTH and 0 <= intent.y <= HEIGHT else "that point is off the field"
