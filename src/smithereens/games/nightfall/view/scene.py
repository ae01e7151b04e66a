"""The siege as a picture and as sound."""

from functools import partial
from math import inf, sin
from operator import itemgetter
from random import Random

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Refused
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.light import is_dark
from smithereens.games.nightfall.rules.roster import CURSOR_LIGHT, ENEMIES, TOWERS
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.view import ground, lamplight, sounds
from smithereens.games.nightfall.view.board import CELL, ENEMY_ART, SQUASH, TOWER_ART, camera_for, place
from smithereens.games.nightfall.view.crowd import Crowd
from smithereens.games.nightfall.view.effects import FIGURE_SIZE, Effects
from smithereens.games.nightfall.view.shots import CHEST, Shots, draw_shell
from smithereens.games.nightfall.view.storm import REVEALED, Glare, Storm
from smithereens.games.nightfall.view.surroundings import Surroundings
from smithereens.games.nightfall.view.turrets import Turrets, head_height
from smithereens.gfx.camera import Camera
from smithereens.gfx.color import WHITE, fade
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.ui.context import Context
from smithereens.ui.theme import ACCENT, DANGER, TEXT

_SHAKE_ROOM = 16  # The ground is painted this far past the window's edge.
_DUSK_RATE = 1.5
_TOLD_WOUND, _WOUND_GAP = 30, 0.35  # The least damage that is shown as a number, and the seconds between two.


class SiegeScene:
    def __init__(self, context: Context, siege: Siege, sound: Sound) -> None:
        self._context, self._sound, self._site = context, sound, siege.site
        self.feedback = Feedback()
        self.storm = Storm(context.time, siege.seed + siege.tick)
        self.lanterns: list[tuple[float, float]] = []
        """Where cursors that are placing a tower are, in the picture."""
        rng = Random(siege.tick)
        self._scenery = Scenery(partial(ground.paint, siege.site))
        self._surroundings = Surroundings(siege.site, siege.seed)
        self._effects, self._shots = Effects(self._scenery, self.feedback, rng), Shots(rng)
        self._crowd = Crowd(siege.land)
        self._turrets, self._lamplight = Turrets(), lamplight.Lamplight()
        self._ambient = self._ambient_due = lamplight.ambient_of(siege)
        self._dark = is_dark(siege)
        self._clock = self._wound_at = 0.0
        sound.prepare(sounds.cues().values())

    @property
    def camera(self) -> Camera:
        """With the shake in it, so that the pointer picks what is drawn under it."""
        return self._steady_camera.nudged(*self.feedback.offset)

    @property
    def _steady_camera(self) -> Camera:
        return camera_for(self._site, self._context.size, self._context.camera.zoom)

    def observe(self, siege: Siege, events: list[Event]) -> None:
        self._ambient_due, self._dark = lamplight.ambient_of(siege), is_dark(siege) and not siege.won
        for event in events:
            if isinstance(event, ev.Spot):
                self._show(siege, event, *place(event.x, event.y))
            elif isinstance(event, ev.Dimmed):
                self.feedback.shake(0.7)
            if not isinstance(event, Refused):  # Only the seat that was refused should hear of it.
                pan = 1.4 * (event.x / self._site.width - 0.5) if isinstance(event, ev.Spot) else 0.0
                self._sound.play(sounds.cue_for(event), pan)

    def _show(self, siege: Siege, event: ev.Spot, x: float, y: float) -> None:
        effects = self._effects
        match event:
            case ev.Shot():
                self._show_shot(siege, event, x, y)
            case ev.Kill(kind=kind, bounty=bounty):
                effects.come_apart(kind, x, y, 1.0 if bounty else 0.6)
                if bounty > 1 and not effects.callouts.full:
                    effects.callouts.count(bounty, x, y - 40, ACCENT, FIGURE_SIZE, reach=30)
                if ENEMIES[kind].trait == "eclipse":
                    effects.burst(x, y, 2.5)
                    self.feedback.stop(0.12)
            case ev.Burst(radius=radius):
                effects.burst(x, y, radius)
            case ev.Sprung() | ev.Broken() | ev.Flared():
                effects.sparks(x, y, 7, 0xFF9A80FF if isinstance(event, ev.Flared) else 0xD8F0FFFF)
            case ev.Leak(lives=lives):
                self._surroundings.alarm = 1.0
                self.feedback.shake(0.55)
                effects.callouts.count(-lives, x, y - 50, DANGER, FIGURE_SIZE, reach=30)
            case _:
                self._show_works(siege, event, x, y)

    def _show_works(self, siege: Siege, event: ev.Spot, x: float, y: float) -> None:
        effects = self._effects
        match event:
            case ev.Built(tower=tower) | ev.Upgraded(tower=tower):
                self._turrets.poises[tower].risen = 0.0
                effects.puff(x, y, 10, 9)
                effects.twinkle(x, y, 10 if isinstance(event, ev.Upgraded) else 3)
            case ev.Sold(gold=gold):
                effects.puff(x, y - 14, 13, 10)
                effects.callouts.count(gold, x, y - 40, ACCENT, FIGURE_SIZE, reach=0)
            case ev.Snuffed(tower=number) if out := siege.towers.get(number):
                top_x, top_y = place(out.x, out.y)
                effects.puff(top_x, top_y - head_height(out.kind, out.tier), 11, 8, 0x685888FF)
                effects.callouts.say("Snuffed!", top_x, top_y - 80, TEXT, FIGURE_SIZE)

    def _show_shot(self, siege: Siege, shot: ev.Shot, x: float, y: float) -> None:
        ends = [place(*siege.land.points[at]) for at in shot.struck]
        dx, dy = (ends[0][0] - x, (ends[0][1] - y) / SQUASH) if ends else (0.0, 0.0)
        self._turrets.poises[shot.tower].fire(dx, dy)
        head = x, y - (0 if shot.kind == "bell" else head_height(shot.kind, shot.tier))
        lift, reach = CHEST * (shot.kind != "trapper"), TOWERS[shot.kind].tiers[shot.tier].range * CELL
        self._shots.add(shot.kind, head, [(end_x, end_y - lift) for end_x, end_y in ends], reach)
        if shot.kind == "mortar":
            self._effects.puff(head[0], head[1] - 26, 8, 4)

    def animate(self, seconds: float) -> None:
        self._clock += seconds
        if self._ambient != self._ambient_due:
            near = max(abs(a - b) for a, b in zip(self._ambient, self._ambient_due, strict=True)) < 0.01
            eased = lamplight.blended(self._ambient, self._ambient_due, min(1.0, _DUSK_RATE * seconds))
            self._ambient = self._ambient_due if near else eased
        if (
            self._dark
            and self._site.weather != "calm"
            and (thunder := self.storm.strike(self._context.time, self.feedback))
        ):
            self._sound.play(sounds.cues()[thunder])
        self._crowd.animate(seconds)
        self._effects.update(seconds)
        self._shots.update(seconds)
        self._surroundings.update(seconds)
        self._turrets.update(seconds)

    def draw(self, frame: Frame, siege: Siege, blend: float) -> None:
        camera, blend = self.camera, 0.0 if siege.over or siege.halted_by is not None else blend
        in_view = self._steady_camera.sees(frame.rect).grown(_SHAKE_ROOM)
        glare = self.storm.glare(self._context.time, self._context.settings.flashes)
        frame.world.append(Baked(self._scenery, in_view, camera, opaque=True))
        self._light(frame, siege, glare)
        # Sprites and shapes are kept apart, which is far cheaper without a GPU.
        layer, shapes, above = (frame.world_layer(camera) for _ in range(3))
        layer.pictures.update(ENEMY_ART.sprites.values())
        wound = self._crowd.read(siege)
        self._crowd.pose(siege.clock + blend, glare.reveal)
        self._surroundings.draw_props(layer, siege.cleared)
        self._draw_road_works(layer, shapes, siege)
        self._crowd.draw_shadows(layer)
        self._draw_standing(layer, siege)
        self._crowd.draw_signs(layer, self._clock)
        self._surroundings.draw_glows(shapes, in_view)
        shapes.add(self._turrets.glows)
        self._shots.draw(shapes, above)
        for shell in siege.shells:
            draw_shell(shapes, above, siege.land, shell, siege.clock + blend)
        self._effects.draw(shapes, above)
        self._surroundings.draw_weather(above, in_view)
        if wound and wound.damage >= _TOLD_WOUND and self._clock - self._wound_at > _WOUND_GAP:
            self._wound_at = self._clock
            self._effects.callouts.say(str(wound.damage), wound.x + 18, wound.y, TEXT, FIGURE_SIZE)
        if glare.white:
            frame.world_layer(Camera()).box(frame.rect.grown(2), fade(WHITE, glare.white))

    def _light(self, frame: Frame, siege: Siege, glare: Glare) -> None:
        ambient = lamplight.blended(self._ambient, REVEALED, glare.reveal)
        frame.ambient, frame.lights = lamplight.as_color(ambient), Layer(self.camera)
        for x, y in self.lanterns:
            lamplight.draw_cursor_lantern(frame.lights, ambient, x, y, CURSOR_LIGHT)
        self._lamplight.draw(frame.lights, siege, ambient)

    def _draw_road_works(self, floor: Layer, shapes: Layer, siege: Siege) -> None:
        points, clock = siege.land.points, self._clock
        for patch in siege.patches:
            (x, y), left = place(*points[patch.at]), (patch.until - siege.clock) / 20
            floor.sprite(
                TOWER_ART["tar"], x, y, patch.radius, 0, fade(0xFF7040B0 if patch.heat else WHITE, left)
            )
            for dx, dy in ((-22, -4), (2, -14), (24, 2), (-4, 16)) if patch.heat else ():
                floor.sprite(
                    TOWER_ART["flame"], x + dx, y + dy, min(1, left) * (1 + 0.2 * sin(clock * 14 + dx))
                )
        for snare in siege.snares:
            art = "spikes" if TOWERS["trapper"].tiers[snare.tier].trait == "spikes" else "snare"
            floor.sprite(TOWER_ART[art], *place(*points[snare.at]), 1, 0, 0xB0B0D0FF)
        for glow in siege.glows:
            (x, y), left = place(glow.x, glow.y), (glow.until - siege.clock) / 30
            if glow.source == "puddle":
                floor.sprite(SPARKS["blob"], x, y, 2.2, 0, fade(0xB0FF90E0, left), squash=0.6)
            else:
                floor.sprite(TOWER_ART["flare"], x, y - 14, min(1, left), 0.3 * sin(clock * 9))
                shapes.glow(x, y - 18, 54 + 5 * sin(clock * 23), fade(0xFF8060C0, left))

    def _draw_standing(self, layer: Layer, siege: Siege) -> None:
        for y, draw in sorted(self._surroundings.standing + self._turrets.rows(siege), key=itemgetter(0)):
            self._crowd.draw_behind(layer, y)
            draw(layer)
        self._crowd.draw_behind(layer, inf)
