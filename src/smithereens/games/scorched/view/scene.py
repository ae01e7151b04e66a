"""The yard as a picture and as sound."""

from math import pi, radians

from smithereens.audio.sound import Sound
from smithereens.core.game import Event
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.catalogue import WARES, WEAPONS
from smithereens.games.scorched.rules.dirt import top
from smithereens.games.scorched.rules.kit import HEALTH_A_BATTERY
from smithereens.games.scorched.rules.state import BARREL, HALF_CIRCLE, WIDTH, Point, Tank, Yard, heading
from smithereens.games.scorched.view import sounds
from smithereens.games.scorched.view.board import (
    BLASTS,
    CELL,
    CONFETTI,
    FIELD_WIDTH,
    FLOOR,
    SHELLS,
    color_of,
    place,
    steady_camera,
)
from smithereens.games.scorched.view.closeup import CloseUp
from smithereens.games.scorched.view.effects import Effects
from smithereens.games.scorched.view.horizon import Horizon
from smithereens.games.scorched.view.labels import Labels
from smithereens.games.scorched.view.land import Land
from smithereens.games.scorched.view.options import options_of
from smithereens.games.scorched.view.ordnance import Ordnance, draw_flow
from smithereens.games.scorched.view.puppets import Puppet, draw_shield, draw_tank
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, fade, mix
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import NEUTRAL_LIGHT, Frame
from smithereens.gfx.layer import Layer
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen

WALL_COLORS = {
    "concrete": 0xB8BCCCFF,
    "padded": 0xF0B8D8FF,
    "rubber": 0xFF7A5AFF,
    "spring": 0x8CF070FF,
    "wrap": 0x7FE0FFFF,
}
_WHITE_OUT_SECONDS = 1.3
_SMOKING_HEALTH = 35


def _muzzle(tank: Tank) -> Point:
    (x, y), (ux, uy) = tank.pivot, heading(tank.angle)
    return place(x + ux * BARREL, y + uy * BARREL)


class YardScene:
    """Its owner calls `draw_labels` when the words should show."""

    def __init__(self, context: Context, yard: Yard, sound: Sound) -> None:
        self._context, self._sound = context, sound
        self._options = options_of(context.profile)
        self.feedback = Feedback()
        self._horizon, self._closeup = Horizon(context), CloseUp()
        self._clock = self._white_out = 0.0
        self.open_on(yard)
        sound.prepare(sounds.cues().values())

    def open_on(self, yard: Yard) -> None:
        """Forgets all that it was showing, for a new round or after a jump in time."""
        self._yard, self._round = yard, yard.round
        self._land, self._ordnance = Land(yard), Ordnance()
        self._effects, self._labels = Effects(self.feedback, yard.tick), Labels(yard.rng.word)
        self._puppets = [Puppet.of(tank) for tank in yard.tanks]

    @property
    def camera(self) -> Camera:
        """With the shake in it, so that the pointer picks what is drawn under it."""
        return self._closeup.camera(steady_camera(self._context)).nudged(*self.feedback.offset)

    def project(self, at: Point) -> Point:
        """From the picture's units to the screen's."""
        return self._context.camera.to_world(*self.camera.to_screen(*at))

    def observe(self, state: Yard, events: list[Event]) -> None:
        if state.round != self._round:
            self.open_on(state)
        self._yard, self._effects.wind = state, state.wind
        for event in events:
            at = place(event.x, event.y) if isinstance(event, ev.Spot) else (FIELD_WIDTH / 2, 0.0)
            self._show_shot(state, event, at)
            self._show_tank(state, event, at)
            if sounds.is_heard(event, state):
                self._sound.play(sounds.cue_for(event), 1.4 * (at[0] / FIELD_WIDTH - 0.5))
        for tank, puppet in zip(state.tanks, self._puppets, strict=True):
            puppet.follow(tank)
            if tank.health <= _SMOKING_HEALTH and not (state.tick + 5 * tank.seat) % 16:
                self._effects.smoke(
                    place(puppet.x + 0.5, puppet.y + 1.5 * tank.alive), 9, 2.2, 0x584060A0, 30
                )
        for shell in state.shells:
            if WEAPONS[shell.weapon].smokes and shell.age % 2:
                self._effects.smoke(
                    place(shell.x, shell.y), 10, 9, mix(color_of(state.tanks[shell.owner]), WHITE, 0.6)
                )
            elif shell.mode != "fly" and not (shell.age + shell.id) % 5:
                self._effects.crumbs(place(shell.x, shell.y))
        for part in (self._land, self._ordnance, self._closeup):
            part.observe(state)

    def _show_shot(self, yard: Yard, event: Event, at: Point) -> None:
        effects = self._effects
        match event:
            case ev.Blast():
                self._show_blast(yard, event, at)
            case ev.Heap(radius=radius):
                effects.heap(at, radius * CELL)
            case ev.Wedge(weapon=name, angle=angle):
                weapon = WEAPONS[name]
                reach, way = (weapon.reach or weapon.cells) * CELL, -angle * pi / HALF_CIRCLE
                effects.gust(at, reach, way, 2 * radians(weapon.spread), earthy=bool(weapon.reach))
            case ev.Beam():
                effects.beam(
                    _muzzle(yard.tanks[event.seat]), place(event.to_x, event.to_y), 4 + 0.6 * event.batteries
                )
            case ev.Quake():
                effects.quake(at, [place(x + 0.5, top(yard.dirt, x)) for x in range(0, WIDTH, 3)])
            case ev.Split():
                effects.split(at)
            case ev.Lock() | ev.Bounce():
                effects.sparks(at, 7, 0.8)
            case ev.Dud():
                effects.dust(at, 7, 5)
                self._labels.note(at, "Dud!")
            case ev.Roll() | ev.Burrow() | ev.Splash() | ev.Fizzle():
                effects.dust(at, 6, 4)
            case ev.Settle(falls):
                for foot, delay in self._land.let_fall(yard, falls)[::2]:
                    effects.dust(foot, 8, 2, delay)

    def _show_blast(self, yard: Yard, blast: ev.Blast, at: Point) -> None:
        effects, family, radius = self._effects, WEAPONS[blast.weapon].family, blast.radius * CELL
        if family == "riot_bomb":
            effects.gust(at, radius)
            return
        if family == "plasma":
            effects.orb(at, radius, 0xC060FFFF, 9)
            return
        self._land.scorch(yard.tick, blast.x, blast.y, blast.radius)
        if family == "funky":
            effects.orb(at, radius, CONFETTI[blast.stage % len(CONFETTI)])
            return
        if blast.weapon == "deaths_head" and not self._white_out and self.feedback.flash():
            self._white_out = 1.0
        self._land.kindle(yard, blast.x, blast.y, blast.radius)
        effects.blast(at, radius, rubble=blast.y < self._land.height + blast.radius)
        if family == "nuke":
            effects.mushroom(at, radius)
            for puppet in self._puppets:
                puppet.rattle = max(puppet.rattle, 1 - abs(puppet.x - blast.x) / WIDTH)

    def _show_tank(self, yard: Yard, event: Event, at: Point) -> None:
        effects, labels = self._effects, self._labels
        match event:
            case ev.Fire(seat=seat):
                self._show_muzzle(yard.tanks[seat])
            case ev.Hurt(seat=seat, amount=amount, absorbed=absorbed):
                puppet = self._puppets[seat]
                if absorbed:
                    puppet.ripple = 1.0
                    labels.damage(at, absorbed, shield=True)
                if amount:
                    puppet.wince, puppet.rattle = 1.0, min(1.0, 0.3 + amount / 40)
                    labels.damage(at, amount, shield=False)
                    labels.say(seat, "hit" if yard.tanks[seat].alive else "die")
            case ev.Wreck(seat=seat):
                effects.wreck(self._puppets[seat].feet, seat, color_of(yard.tanks[seat]))
            case ev.Fall(seat=seat, parachute=parachute):
                self._puppets[seat].parachute = parachute
            case ev.Use(item=item):
                effects.stars(at, (0x8CF070FF if item == "battery" else 0x8FF0FFFF, WHITE))
                labels.note(at, f"+{HEALTH_A_BATTERY}" if item == "battery" else WARES[item].name, 0xB8FFB0FF)
            case ev.Drive():
                effects.dust((at[0], at[1] + CELL), 4, 2)

    def _show_muzzle(self, tank: Tank) -> None:
        muzzle = _muzzle(tank)
        self._puppets[tank.seat].recoil = 1.0
        self._effects.sparks(muzzle, 6, 0.8, -tank.angle * pi / HALF_CIRCLE, 0.8)
        self._effects.smoke(muzzle, 12, 1.2, 0xF0E0E8C0, 16)
        self._labels.say(tank.seat, "fire")
        self.feedback.shake(0.2)

    def animate(self, seconds: float) -> None:
        self._clock += seconds
        self._white_out = max(0.0, self._white_out - seconds / _WHITE_OUT_SECONDS)
        self._closeup.update(seconds, self._options.value.close_ups)
        for part in (self._effects, self._labels, self._horizon.backdrop):
            part.update(seconds)
        for tank, puppet in zip(self._yard.tanks, self._puppets, strict=True):
            puppet.animate(tank, seconds)

    def draw(self, frame: Frame, state: Yard, blend: float) -> None:
        steady, camera, backdrop = steady_camera(self._context), self.camera, self._horizon.backdrop
        self._horizon.draw(frame, state)
        if self._white_out:
            sky = frame.rect._replace(h=camera.to_screen(*place(0, self._land.lowest - 1))[1])
            frame.world_layer(Camera()).box(sky.grown(2), fade(WHITE, 1.3 * self._white_out))
        frame.lights, frame.emitters = lights, emitters = Layer(camera), Layer(camera, steady.zoom)
        frame.ambient = mix(backdrop.light, NEUTRAL_LIGHT, 0.2)
        lights.box(Rect(-FIELD_WIDTH, FLOOR - 110, 3 * FIELD_WIDTH, 120), 0xB0786000, bottom=0xA88C78FF)
        self._land.draw(frame, state, steady, camera, blend, self._options.value)
        behind, ribbons, layer, outlines = (frame.world_layer(camera, steady.zoom) for _ in range(4))
        layer.pictures |= {SHELLS["missile"], BLASTS["blast-0"]}
        self._effects.draw_smoke(behind)
        self._ordnance.draw_traces(behind, state)
        if color := WALL_COLORS.get(state.wall):
            for x in (0, FIELD_WIDTH):
                ribbons.box(Rect(x - 6, -FLOOR, 12, 2 * FLOOR), fade(color, 0.25), bottom=fade(color, 0.9))
        for tank, puppet in zip(state.tanks, self._puppets, strict=True):
            if tank.alive or tank.fuse:
                draw_tank(layer, tank, puppet, state.wind, self._clock)
            if tank.shield:
                draw_shield(layer, lights, tank, puppet, self._clock)
        self._land.draw_embers(layer, lights, state, self._clock)
        for flow in state.flows:
            draw_flow(layer, lights, emitters, flow, self._clock)
        self._effects.draw(layer, outlines, lights, emitters)
        self._ordnance.draw(ribbons, layer, emitters, state, blend, self._clock)
        backdrop.draw_weather(frame)

    def draw_labels(self, pen: Pen) -> None:
        """They hold still while the world shakes, so that they can be read."""
        camera = self._closeup.camera(steady_camera(self._context))
        self._labels.draw(pen, self._yard, self._puppets, camera, self._options.value.talk)
