"""The siege as a picture and as sound."""

from functools import partial
from math import inf
from operator import itemgetter

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Spot
from smithereens.core.match import AnyMatch
from smithereens.games.nightfall.rules import events as ev
from smithereens.games.nightfall.rules.light import is_dark
from smithereens.games.nightfall.rules.roster import CURSOR_LIGHT, ENEMIES, HEROES
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.rules.tricks import WAIL_REACH
from smithereens.games.nightfall.view import ground, hud, light_map
from smithereens.games.nightfall.view.art import ASSETS, ENEMY_ART
from smithereens.games.nightfall.view.camera import CELL, SQUASH, camera_for, place
from smithereens.games.nightfall.view.crowd import BROOD_SCALE, Crowd
from smithereens.games.nightfall.view.effects import Blasts, Remains
from smithereens.games.nightfall.view.hazards import draw_boulder, draw_stuns
from smithereens.games.nightfall.view.heroes import HeroViews
from smithereens.games.nightfall.view.landmarks import Landmarks
from smithereens.games.nightfall.view.lightning import REVEALED, Glare, Lightning
from smithereens.games.nightfall.view.music import soundtrack_of
from smithereens.games.nightfall.view.rigs import rigs
from smithereens.games.nightfall.view.road_works import draw_road_works
from smithereens.games.nightfall.view.shots import CHEST, Shots, draw_shell
from smithereens.games.nightfall.view.surroundings import Surroundings
from smithereens.games.nightfall.view.towers import TowerViews, head_height
from smithereens.gfx.callouts import Callouts
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, fade, lit
from smithereens.gfx.frame import Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.cameras import Margins
from smithereens.kit.effects import Effects, Place, pan_across
from smithereens.kit.scene import Scene
from smithereens.kit.spacing import BannerSpot, spacing_round
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER, TEXT

_DUSK_RATE = 1.5
_CALLOUT_SIZE = 17
_HAND_HEIGHT = 28
_LEAST_WOUND_SHOWN = 30
_SECONDS_BETWEEN_WOUNDS = 0.35
_HUD_AND_TIPS = Margins(sides=0, top=164, bottom=146)  # A new enemy's card hangs that low.


class SiegeScene(Scene[Siege]):
    def open(self, match: AnyMatch, sound: Sound) -> None:
        siege: Siege = match.state
        self._stage = siege.stage
        self._effects = Effects(ASSETS, sound, self.feedback, siege.tick)
        self.lightning = Lightning(self.context.time, siege.seed + siege.tick)
        self.lanterns: list[tuple[float, float]] = []
        """Where, in the picture, the cursors that are placing a tower hang their lanterns."""
        self._scenery = Scenery(partial(ground.paint, siege.stage))
        self._surroundings = Surroundings(siege.stage, siege.seed)
        self._landmarks = Landmarks(siege.stage)
        self._heroes = HeroViews()
        self._blasts = Blasts(self._effects, self._scenery)
        self._remains = Remains(self._effects)
        self._callouts = Callouts(lasts=0.9, most=10, figure_sizes=(_CALLOUT_SIZE,))
        self._shots = Shots(self._effects.rng)
        self.crowd = Crowd(siege.land)
        self._towers = TowerViews()
        self._banner_spot = BannerSpot()
        self._light_map = light_map.LightMap()
        self._ambient = self._ambient_due = light_map.ambient_of(siege)
        self._dark = is_dark(siege)
        self._wound_shown_at = 0.0
        self.animated = [self._blasts, self._effects, self._callouts, self._shots]
        self.animated += [self.crowd, self._surroundings, self._landmarks, self._towers, self._heroes]

    @property
    def steady_camera(self) -> Camera:
        return camera_for(self.context, self._stage)

    def observe(self, siege: Siege, events: list[Event]) -> None:
        self._ambient_due = light_map.ambient_of(siege)
        self._dark = is_dark(siege) and not siege.won
        for event in events:
            if isinstance(event, Spot):
                pan = pan_across(event.x, self._stage.width)
                self._effects.react(event, self._note_spot(siege, event), pan=pan)
            else:
                self._effects.react(event)

    def _note_spot(self, siege: Siege, event: Spot) -> Place:
        """Does for an event what the table of effects cannot, and says where its bursts go."""
        x, y = place(event.x, event.y)
        match event:
            case ev.Shot():
                return self._note_shot(siege, event, x, y)
            case ev.Kill():
                return self._note_kill(event, x, y)
            case ev.Burst(radius=radius):
                self._blasts.add(x, y, radius)
            case ev.Leak(lives=lives):
                self._landmarks.sound_alarm(event.x, event.y)
                self._callouts.count(-lives, x, y - 50, DANGER, _CALLOUT_SIZE, reach=30)
            case ev.Built(tower=tower_id) | ev.Upgraded(tower=tower_id):
                self._towers.poses[tower_id].risen = 0.0
            case ev.Sold(gold=gold):
                self._callouts.count(gold, x, y - 40, ACCENT, _CALLOUT_SIZE, reach=0)
            case ev.Snuffed(tower=tower_id) if tower := siege.towers.get(tower_id):
                x, y = place(tower.x, tower.y)
                self._callouts.say("Snuffed!", x, y - 80, TEXT, _CALLOUT_SIZE)
                return Place(x, y - head_height(tower.kind, tower.tier))
            case _:
                self._note_deed(siege, event, x, y)
        return Place(x, y)

    def _note_deed(self, siege: Siege, event: Spot, x: float, y: float) -> None:
        """Shows what a lamplighter or an enemy has done."""
        match event:
            case ev.Struck(seat=seat, kind=kind, stretch=stretch):
                end_x, end_y = place(*siege.land.points[stretch])
                self._heroes.strike(seat, end_x - x)
                self._shots.add(kind, (x, y - _HAND_HEIGHT), [(end_x, end_y - CHEST)], reach=0)
            case ev.Invoked(seat=seat, kind=kind):
                power = HEROES[kind].power
                self._heroes.strike(seat, 1)
                self._shots.add("bell", (x, y), [], power.radius * CELL)
                self._callouts.say(f"{power.name}!", x, y - 80, ACCENT, _CALLOUT_SIZE)
            case ev.Promoted(level=level):
                self._callouts.say(f"Level {level}", x, y - 80, ACCENT, _CALLOUT_SIZE)
            case ev.Wailed():
                self._shots.add("bell", (x, y - _HAND_HEIGHT), [], WAIL_REACH * CELL)
                self._callouts.say("Wail!", x, y - 70, DANGER, _CALLOUT_SIZE)

    def _note_shot(self, siege: Siege, shot: ev.Shot, x: float, y: float) -> Place:
        ends = [place(*siege.land.points[stretch]) for stretch in shot.struck]
        aim_x, aim_y = ends[0] if ends else (x, y)
        self._towers.poses[shot.tower].fire(aim_x - x, (aim_y - y) / SQUASH)
        head = (x, y) if shot.kind == "bell" else self._towers.head_of(shot.tower) or (x, y)
        lift = 0 if shot.kind == "trapper" else CHEST
        reach = siege.bonuses.tiers[shot.kind][shot.tier].range * CELL
        self._shots.add(shot.kind, head, [(end_x, end_y - lift) for end_x, end_y in ends], reach)
        return Place(*head)

    def _note_kill(self, kill: ev.Kill, x: float, y: float) -> Place:
        self._remains.scatter(kill.kind, x, y, scale=1.0 if kill.bounty else BROOD_SCALE)
        if kill.bounty > 1 and not self._callouts.full:
            self._callouts.count(kill.bounty, x, y - 40, ACCENT, _CALLOUT_SIZE, reach=30)
        if ENEMIES[kill.kind].is_boss:
            self._blasts.add(x, y, radius_in_cells=2.5)
        rig = rigs()[kill.kind]
        return Place(x, y - rig.height / 3, scale=rig.girth * 0.55, tint=lit(rig.color, 0.3))

    def animate(self, seconds: float) -> None:
        if self._ambient != self._ambient_due:
            near = max(abs(a - b) for a, b in zip(self._ambient, self._ambient_due, strict=True)) < 0.01
            eased = light_map.blended(self._ambient, self._ambient_due, min(1.0, _DUSK_RATE * seconds))
            self._ambient = self._ambient_due if near else eased
        is_stormy = self._dark and self._stage.weather not in ("calm", "snow")
        if is_stormy and (thunder := self.lightning.strike(self.context.time, self.feedback)):
            self._effects.play_cue(thunder)
        super().animate(seconds)

    def draw(self, frame: Frame, siege: Siege, blend: float) -> None:
        camera = self.camera
        is_still = siege.over or siege.halted_by is not None
        now = siege.clock if is_still else siege.clock + blend
        in_view = self.draw_ground(frame, self._scenery)
        glare = self.lightning.glare(self.context.time, self.context.settings.flashes)
        self._light(frame, siege, glare)
        # Sprites and shapes are kept apart, which is far cheaper without a GPU.
        layer, shapes, above = (frame.world_layer(camera) for _ in range(3))
        layer.pictures.update(ENEMY_ART.sprites.values())
        wound = self.crowd.read(siege)
        self.crowd.pose(now, glare.reveal)
        self._surroundings.draw_props(layer, siege.cleared_cells)
        draw_road_works(layer, shapes, siege, self.clock)
        self.crowd.draw_shadows(layer)
        self._heroes.draw_marks(layer, shapes, siege)
        self._draw_uprights(layer, siege)
        self.crowd.draw_signs(layer, self.clock)
        draw_stuns(layer, siege, self.clock)
        self._surroundings.draw_glows(shapes, in_view)
        self._landmarks.draw_glows(shapes, above, siege)
        shapes.add(self._towers.glows)
        self._shots.draw(shapes, above)
        for shell in siege.shells:
            draw_shell(shapes, above, siege.land, shell, now)
        for boulder in siege.boulders:
            draw_boulder(shapes, above, siege.land, boulder, now)
        self._draw_effects(shapes, above)
        self._surroundings.draw_weather(above, in_view)
        may_show_wound = self.clock - self._wound_shown_at > _SECONDS_BETWEEN_WOUNDS
        if wound and wound.damage >= _LEAST_WOUND_SHOWN and may_show_wound:
            self._wound_shown_at = self.clock
            self._callouts.say(str(wound.damage), wound.x + 18, wound.y, TEXT, _CALLOUT_SIZE)
        if glare.white:
            frame.world_layer(Camera()).box(frame.rect.grown(2), fade(WHITE, glare.white))

    def _light(self, frame: Frame, siege: Siege, glare: Glare) -> None:
        ambient = light_map.blended(self._ambient, REVEALED, glare.reveal)
        frame.ambient = light_map.as_color(ambient)
        frame.lights = Layer(self.camera)
        for x, y in self.lanterns:
            light_map.draw_cursor_lantern(frame.lights, ambient, x, y, CURSOR_LIGHT)
        self._light_map.draw(frame.lights, siege, ambient)

    def _draw_uprights(self, layer: Layer, siege: Siege) -> None:
        buildings = self._surroundings.uprights + self._landmarks.uprights(siege) + self._towers.rows(siege)
        for y, draw in sorted(buildings + self._heroes.uprights(siege, self.outfit), key=itemgetter(0)):
            self.crowd.draw_behind(layer, y)
            draw(layer)
        self.crowd.draw_behind(layer, inf)

    def _draw_effects(self, shapes: Layer, layer: Layer) -> None:
        self._effects.draw(layer, "dust")
        self._remains.draw(layer)
        # A blast shows a tower nothing, so the light that it would cast is thrown away.
        self._effects.fireballs.draw(layer, lights=Layer(), emitters=shapes)
        self._effects.draw(layer)
        self._callouts.draw(layer, layer.camera)

    def place_banner(self, usual: Rect) -> Rect:
        """A banner keeps off the enemies if it can. It is shown anyway, since it may be a warning."""
        spacing = spacing_round(self.context, self.steady_camera, self.crowd.boxes(), _HUD_AND_TIPS)
        return self._banner_spot.take(spacing, usual) or usual

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        hud.draw_status(pen, match.state)
        hud.draw_boss(pen, match.state)

    def soundtrack(self, siege: Siege) -> Soundtrack:
        return soundtrack_of(siege)
