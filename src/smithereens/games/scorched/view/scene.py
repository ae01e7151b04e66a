"""The yard as a picture and as sound."""

from collections.abc import Sequence

from smithereens.audio.sound import Sound
from smithereens.core.game import Event, Spot
from smithereens.core.match import AnyMatch
from smithereens.games.scorched.bots.mind import ENRAGED_HEALTH
from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.biomes import BIOMES
from smithereens.games.scorched.rules.catalogue import WARES, WEAPONS
from smithereens.games.scorched.rules.dirt import SOIL
from smithereens.games.scorched.rules.state import WIDTH, Point, Tank, Yard
from smithereens.games.scorched.view import art, hud
from smithereens.games.scorched.view.art import ASSETS
from smithereens.games.scorched.view.biome_looks import BIOME_LOOKS
from smithereens.games.scorched.view.camera import CELL, FIELD_WIDTH, FLOOR, CloseUp, camera_for, place
from smithereens.games.scorched.view.effects import YardEffects
from smithereens.games.scorched.view.horizon import Horizon
from smithereens.games.scorched.view.labels import Labels
from smithereens.games.scorched.view.land import Land
from smithereens.games.scorched.view.options import OPTIONS
from smithereens.games.scorched.view.ordnance import Ordnance, draw_flow
from smithereens.games.scorched.view.props import FindsView, draw_sea, draw_target
from smithereens.games.scorched.view.tanks import TankView, draw_shield, draw_tank
from smithereens.games.scorched.view.words import dollars
from smithereens.gfx.camera import Camera, Rect
from smithereens.gfx.color import WHITE, fade, mix
from smithereens.gfx.frame import NEUTRAL_LIGHT, Frame
from smithereens.gfx.layer import Layer
from smithereens.kit.effects import Place
from smithereens.kit.scene import Scene
from smithereens.kit.spacing import BannerSpot, Spacing
from smithereens.ui.context import Soundtrack
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT

_WHITE_OUT_SECONDS = 1.3
_SMOKING_HEALTH = 35


def _prize_words(yard: Yard, prize: ev.Prize) -> str:
    if not prize.cash:
        return f"{WARES[prize.item].name} ×{prize.count}"
    return f"+{dollars(prize.cash)}" if hud.shows_cash(yard) else "Treasure!"


class YardScene(Scene[Yard]):
    """The scene's owner calls `draw_labels` when the words over the field should show."""

    def open(self, match: AnyMatch, sound: Sound) -> None:
        self._sound = sound
        self._options = self.context.profile.open(OPTIONS)
        self._horizon = Horizon(self.context)
        self._close_up = CloseUp()
        self._white_out = 0.0
        self.own_aims: dict[int, int] = {}
        """The angles, by seat, of barrels that are being turned on this machine and have not been sent."""
        self.reset(match.state)

    def reset(self, yard: Yard) -> None:
        """Forgets all that was being shown, for a new round or after a jump in time."""
        self._yard = yard
        self._round = yard.round
        self._land = Land(yard)
        self._ordnance = Ordnance()
        self._effects = YardEffects(self._sound, self.feedback, yard.tick)
        self._labels = Labels(yard.rng.word, yard.challenge)
        self._banner_spot = BannerSpot()
        self._finds = FindsView()
        self._tank_views = [TankView.of(tank, is_boss=tank is yard.boss) for tank in yard.tanks]
        self.animated = [self._effects, self._labels, self._horizon.backdrop]

    @property
    def steady_camera(self) -> Camera:
        return self._close_up.camera(self.context)

    def project(self, at: Point) -> Point:
        """Where a point of the field is, in the screens' units."""
        return self.context.project(self.camera, *place(*at))

    def observe(self, state: Yard, events: list[Event]) -> None:
        if state.round != self._round:
            self.reset(state)
        self._yard = state
        self._effects.wind = state.wind
        for event in events:
            if isinstance(event, ev.Blast):
                self._note_blast(state, event)
            elif isinstance(event, Spot):
                self._note_spot(state, event, place(event.x, event.y))
            elif isinstance(event, ev.Settle):
                for foot, delay in self._land.let_fall(state, event.falls)[::2]:
                    self._effects.raise_dust(foot, size=8, delay=delay)
            self._effects.show(state, event)
        for tank, view in zip(state.tanks, self._tank_views, strict=True):
            view.follow(tank)
            if (
                tank.role == "gun"
                and tank.health <= _SMOKING_HEALTH
                and not (state.tick + 5 * tank.seat) % 16
            ):
                height = 1.5 if tank.alive else 0
                self._effects.burst("engine-smoke", Place(*place(view.x + 0.5, view.y + height)))
        self._leave_trails(state)
        for part in (self._land, self._ordnance, self._close_up):
            part.observe(state)

    def _leave_trails(self, yard: Yard) -> None:
        for shell in yard.shells:
            if WEAPONS[shell.weapon].smokes and shell.age % 2:
                tint = mix(art.color_of(yard.tanks[shell.owner]), WHITE, 0.6)
                self._effects.burst("tracer-smoke", Place(*place(shell.x, shell.y), tint=tint))
            elif shell.mode != "fly" and not (shell.age + shell.id) % 5:
                self._effects.burst("crumb", Place(*place(shell.x, shell.y)))

    def _note_blast(self, yard: Yard, blast: ev.Blast) -> None:
        """Shows what a blast does to the land, the sky and the tanks."""
        self._labels.keep_clear(place(blast.x, blast.y), blast.radius * CELL)
        if blast.family in ("riot_bomb", "plasma"):
            return
        self._land.scorch(yard.tick, blast.x, blast.y, blast.radius)
        if blast.family == "funky":
            return
        if blast.weapon == "deaths_head" and not self._white_out and self.feedback.flash():
            self._white_out = 1.0
        self._land.kindle(yard, blast.x, blast.y, blast.radius)
        if blast.y < self._land.height + blast.radius:
            soil = BIOME_LOOKS[yard.biome].materials[SOIL]
            self._effects.throw_rubble(place(blast.x, blast.y), blast.radius * CELL, soil)
        if blast.family == "nuke":
            for view in self._tank_views:
                view.rattle = max(view.rattle, 1 - abs(view.x - blast.x) / WIDTH)

    def _note_spot(self, yard: Yard, event: Spot, at: Point) -> None:
        """Moves the tanks and puts up the words that an event calls for."""
        labels = self._labels
        match event:
            case ev.Fire(seat=seat):
                self._tank_views[seat].recoil = 1.0
                labels.say(yard.tanks[seat], "fire")
            case ev.Hurt(seat=seat, amount=amount, absorbed=absorbed):
                view = self._tank_views[seat]
                if absorbed:
                    view.ripple = 1.0
                    labels.damage(at, absorbed, shield=True)
                if amount:
                    view.wince = 1.0
                    view.rattle = min(1.0, 0.3 + amount / 40)
                    labels.damage(at, amount, shield=False)
                    labels.say(yard.tanks[seat], "hit" if yard.tanks[seat].alive else "die")
            case ev.Fall(seat=seat, parachute=parachute):
                self._tank_views[seat].parachute = parachute
            case ev.Use(item=item):
                labels.item_used(at, item)
            case ev.Prize():
                labels.note(at, _prize_words(yard, event), ACCENT)
            case ev.Airdrop():
                self._finds.drop(int(event.x), yard.tick)
            case ev.Drown():
                labels.note(at, "Sunk!", art.FOAM)
            case ev.Smother():
                labels.note(at, "Out!", art.GAIN)
            case ev.Dud():
                labels.note(at, "Dud!")

    def salute(self, tank: Tank) -> None:
        """Has a tank fire a firework."""
        x, y = place(*tank.pivot)
        rng = self._effects.rng
        self._tank_views[tank.seat].recoil = 1.0
        burst = Place(x + rng.uniform(-70, 70), y - rng.uniform(90, 200), tint=art.color_of(tank))
        self._effects.burst("firework", burst)

    def animate(self, seconds: float) -> None:
        super().animate(seconds)
        self._white_out = max(0.0, self._white_out - seconds / _WHITE_OUT_SECONDS)
        self._close_up.update(seconds, self._options.value.close_ups)
        for tank, view in zip(self._yard.tanks, self._tank_views, strict=True):
            view.animate(tank, self.own_aims.get(tank.seat, tank.angle), seconds)

    def draw(self, frame: Frame, state: Yard, blend: float) -> None:
        steady = camera_for(self.context)
        camera = self.camera
        backdrop = self._horizon.backdrop
        self._horizon.draw(frame, state)
        if self._white_out:
            sky = frame.rect._replace(h=camera.to_screen(*place(0, self._land.lowest - 1))[1])
            frame.world_layer(Camera()).box(sky.grown(2), fade(WHITE, 1.3 * self._white_out))
        frame.lights = lights = Layer(camera)
        frame.emitters = bloom = Layer(camera, steady.zoom)
        frame.ambient = mix(backdrop.light, NEUTRAL_LIGHT, 0.2)
        if BIOMES[state.biome].is_molten:
            over_the_magma = Rect(-FIELD_WIDTH, FLOOR - 110, 3 * FIELD_WIDTH, 120)
            lights.box(over_the_magma, art.MAGMA_LIGHT_TOP, bottom=art.MAGMA_LIGHT)
        self._land.draw(frame, state, steady, camera, blend, self._options.value)
        behind, ribbons, layer, outlines = (frame.world_layer(camera, steady.zoom) for _ in range(4))
        # Asking for one picture of a sheet makes it ready, so that no shot waits for its art.
        layer.pictures |= {art.SHELLS["missile"], art.BLASTS["blast-0"], art.PROPS["crate"]}
        self._effects.draw(behind, "smoke")
        self._ordnance.draw_traces(behind, state, self.own_aims)
        if color := art.WALL_COLORS.get(state.wall):
            for x in (0, FIELD_WIDTH):
                ribbons.box(Rect(x - 6, -FLOOR, 12, 2 * FLOOR), fade(color, 0.25), bottom=fade(color, 0.9))
        self._finds.draw(layer, lights, state, self.clock)
        self._draw_tanks(layer, lights, state)
        if state.water:
            draw_sea(layer, steady.sees(frame.rect).grown(20), state.water, self.clock)
        self._land.draw_embers(layer, lights, state, self.clock)
        for flow in state.flows:
            draw_flow(layer, lights, bloom, flow, self.clock)
        self._effects.draw_in_front(layer, outlines, lights, bloom)
        self._ordnance.draw(ribbons, layer, bloom, state, blend, self.clock)
        backdrop.draw_weather(frame)

    def _draw_tanks(self, layer: Layer, lights: Layer, yard: Yard) -> None:
        for tank, view in zip(yard.tanks, self._tank_views, strict=True):
            if not (tank.alive or tank.fuse_ticks_left):
                continue
            if tank.role == "gun":
                draw_tank(layer, tank, view, yard.wind, self.clock, self.outfit.hat_of(tank.seat))
            else:
                draw_target(layer, lights, tank, view, self.clock)
            if tank.shield:
                draw_shield(layer, lights, tank, view, self.clock)
        self._land.draw_over_buried(layer, yard)

    def draw_labels(self, pen: Pen, cards: Sequence[Rect] = ()) -> None:
        """The labels keep off the HUD's `cards`, and hold still while the world shakes."""
        taken = [hud.top_row(pen.context.area), *cards]
        self._labels.draw(
            pen, self._yard, self._tank_views, self.steady_camera, self._options.value.talk, taken
        )

    @property
    def spacing(self) -> Spacing:
        """What the tanks, the blasts and the labels took of the last frame."""
        return self._labels.spacing

    def place_banner(self, usual: Rect) -> Rect | None:
        """Finds room for a banner, once the frame's labels have been drawn."""
        return self._banner_spot.take(self.spacing, usual)

    def draw_replay_hud(self, pen: Pen, match: AnyMatch) -> None:
        yard = match.state
        hud.draw_top_cards(pen, yard)
        if not yard.challenge:
            hud.draw_scores(pen, yard)
        self.draw_labels(pen, hud.draw_shots(pen, yard))

    def soundtrack(self, yard: Yard) -> Soundtrack:
        """Drums join for the fighting, and a trumpet when the end is near. A boss has a theme of its own."""
        boss = yard.boss
        extras: tuple[str, ...] = ()
        if yard.phase in ("aim", "shot"):
            is_last_round = yard.round == yard.settings.rounds and not yard.challenge
            is_enraged = boss is not None and boss.health <= ENRAGED_HEALTH
            is_urgent = yard.sudden_death_laps > 0 or is_last_round or is_enraged
            extras = ("drums", "trumpet") if is_urgent else ("drums",)
        song = ASSETS.song("showdown" if boss else BIOME_LOOKS[yard.biome].song)
        return Soundtrack(song, extras, ASSETS.cues["breeze"] if BIOMES[yard.biome].has_air else None)
