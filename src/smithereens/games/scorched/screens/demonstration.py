"""The shop's demonstrations: the real rules, at work on a little yard."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from smithereens.core.game import PERSON, TICK_RATE, Event, Level, Setup, ticks
from smithereens.core.settings import untyped
from smithereens.games.scorched.rules import dirt
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.ballistics import air_of, power_for
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, FREE_WEAPON, SHIELDS, WEAPONS
from smithereens.games.scorched.rules.intents import Intent
from smithereens.games.scorched.rules.level import GAME_ID
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.rules.start import start
from smithereens.games.scorched.rules.state import FULL_POWER, HALF_CIRCLE, HEIGHT, WIDTH, Point, Yard
from smithereens.games.scorched.rules.step import step
from smithereens.games.scorched.view import art
from smithereens.games.scorched.view.miniature import Miniature
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.ease import clamp, settle
from smithereens.ui.pen import Pen

_CELLS = (52, 28)
_GROUND = 8
_OWN_COLUMN = 6
_TARGET_COLUMN = 36
_PAUSE_TICKS = ticks(0.5)
_FLASH_TICKS = ticks(0.5)
_MOST_TICKS_PER_FRAME = 4
_STEPS_DRIVEN = 9


class _Act(NamedTuple):
    """How a ware is shown off."""

    weapon: str
    short: int = 0
    """How many cells short of the target the shot is aimed."""
    angle: int = 100
    has_dip: bool = False
    shield: str = ""
    target_column: int = _TARGET_COLUMN


def _act_for(item: str) -> _Act:
    if item in ACCESSORIES:
        by_family = {
            "guidance": _Act("missile", short=9 if item != "vert_guidance" else -8, angle=110),
            "shield": _Act("missile", shield=item),
            "auto": _Act("missile", shield="shield"),
            "parachute": _Act("heavy_riot_bomb"),
            "battery": _Act("laser", angle=0),
            "trigger": _Act("missile", shield="force_shield"),
        }
        return by_family.get(ACCESSORIES[item].family, _Act(FREE_WEAPON))
    by_family = {
        "frog": _Act(item, short=9),
        "mirv": _Act(item, short=4, angle=120),
        "napalm": _Act(item, short=7, has_dip=True),
        "roller": _Act(item, short=8, has_dip=True),
        "mud": _Act(item, short=7, has_dip=True),
        "digger": _Act(item, short=4),
        "sandhog": _Act(item, short=5, shield=SHIELDS[1]),
        "riot_wedge": _Act(item, angle=HALF_CIRCLE // 2),
        "plasma": _Act(item, target_column=_OWN_COLUMN + 8),
        "laser": _Act(item, angle=0),
    }
    return by_family.get(WEAPONS[item].family, _Act(item))


def _stage(item: str, act: _Act) -> Yard:
    settings = Settings(wind="none", death_blasts=False, crates=False)
    yard = start(Setup(GAME_ID, Level("flat"), 1, (PERSON, PERSON), untyped(settings)))
    depths = [max(0, min(4, (10 - abs(x - act.target_column)) // 2)) * act.has_dip for x in range(WIDTH)]
    columns = ([dirt.CLAY] * 3 + [dirt.SOIL] * (_GROUND - depth - 4) + [dirt.GRASS] for depth in depths)
    yard.dirt = b"".join(bytes(column).ljust(HEIGHT, bytes([dirt.AIR])) for column in columns)
    yard.finds = []
    own, target = yard.tanks
    for tank, x in ((own, _OWN_COLUMN), (target, act.target_column)):
        tank.x, tank.y = x, dirt.top(yard.dirt, x)
    own.angle, target.angle = act.angle, 260
    own.stock = {act.weapon: 1, item: 9, "battery": 8}
    target.stock = {"parachute": 1} if item == "parachute" else {}
    if act.shield:
        target.shield = act.shield
        target.shield_left = ACCESSORIES[act.shield].absorbs
    if WEAPONS[act.weapon].family == "riot_wedge":
        dirt.heap(yard, dirt.circle(*own.centre, 5))
    elif WEAPONS[act.weapon].family == "disrupter":
        dirt.heap(yard, dirt.circle(target.x, _GROUND + 13, 4))
    yard.loose_columns = None
    step(yard, [Intent("ready")] * 2)
    return yard


@dataclass
class _Flash:
    event: ev.Blast | ev.Beam | ev.Hurt
    age_ticks: int = 0


class Demonstration:
    """Fires one ware over and over."""

    def __init__(self, item: str) -> None:
        self.item = item
        self._act = _act_for(item)
        self._ticks_owed = 0.0
        self._begin()

    def _begin(self) -> None:
        self.yard = _stage(self.item, self._act)
        self._flashes: list[_Flash] = []

    def update(self, seconds: float) -> None:
        self._ticks_owed = min(_MOST_TICKS_PER_FRAME, self._ticks_owed + seconds * TICK_RATE)
        while self._ticks_owed >= 1:
            self._ticks_owed -= 1
            self.advance()

    def advance(self) -> list[Event]:
        """Plays one tick, and begins again a moment after the shot is over."""
        yard = self.yard
        has_paused = yard.tick - yard.phase_began_at >= _PAUSE_TICKS
        if has_paused and yard.phase != "shot" and yard.tanks[0].shots:
            self._begin()
            return []
        events = step(yard, [self._intent() if has_paused and yard.phase == "aim" else None, None])
        for flash in self._flashes:
            flash.age_ticks += 1
        self._flashes = [flash for flash in self._flashes if flash.age_ticks < _FLASH_TICKS]
        self._flashes += [_Flash(each) for each in events if isinstance(each, ev.Blast | ev.Beam | ev.Hurt)]
        return events

    def _intent(self) -> Intent:
        act = self._act
        own, target = self.yard.tanks
        if self.item == "fuel_tank" and own.x < _OWN_COLUMN + _STEPS_DRIVEN:
            return Intent("drive", x=1)
        column = target.x - act.short
        goal = (column + 0.5, dirt.top(self.yard.dirt, column) + (act.short == 0))
        power = min(FULL_POWER, power_for(air_of(self.yard), own.pivot, act.angle, goal) or own.power)
        shot = Intent("fire", act.weapon, act.angle, power, x=target.x, y=target.y)
        is_guidance = self.item in ACCESSORIES and ACCESSORIES[self.item].family == "guidance"
        return replace(
            shot,
            guidance=self.item if is_guidance else "",
            trigger=self.item == "contact_trigger",
            batteries=0 if self.item == "laser" else own.stock["battery"] - 2,
        )

    def draw(self, pen: Pen, area: Rect) -> None:
        miniature = Miniature(pen, area, _CELLS)
        miniature.draw(self.yard)
        for flash in self._flashes:
            _draw_flash(pen, miniature, flash)
        for tank in self.yard.living:
            x, y = miniature.point(tank.x + 0.5, tank.y + 5.5)
            pen.text(str(tank.health), x, y, 13, art.color_of(tank), align="centre", outline=2)


def _draw_flash(pen: Pen, miniature: Miniature, flash: _Flash) -> None:
    event = flash.event
    done = flash.age_ticks / _FLASH_TICKS
    at: Point = miniature.point(event.x, event.y)
    if not miniature.shows(event.x, event.y):
        return
    if isinstance(event, ev.Blast):
        radius = event.radius * miniature.map.scale * settle(done * 3)
        color = {"plasma": art.PLASMA, "riot_bomb": art.GUST}.get(event.family, art.FIRELIGHT)
        pen.layer.disc(*at, radius, fade(color, 1.6 * (1 - done)))
        pen.layer.disc(*at, radius * 0.6, fade(art.WHITE_HOT, clamp(1 - 2 * done)))
    elif isinstance(event, ev.Beam):
        pen.layer.line(at, miniature.point(_CELLS[0], event.y), 3 * (1 - done), art.LASER)
    else:
        pen.layer.disc(*at, 9, fade(WHITE, 0.7 * (1 - done)))
