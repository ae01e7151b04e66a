"""The end of a campaign: the players' tanks take the salute, as all that they beat goes by."""

from functools import partial
from math import pi, sin

from smithereens.core.game import PERSON, Level, ticks
from smithereens.games.tanks.rules.campaign import MissionRun
from smithereens.games.tanks.rules.catalogue import CAMPAIGNS, MISSIONS, campaign_of
from smithereens.games.tanks.rules.kinds import ENEMY_KINDS, PLAYER
from smithereens.games.tanks.rules.level import layout_of
from smithereens.games.tanks.rules.state import Battlefield
from smithereens.games.tanks.rules.table import FLOOR, WOOD, Table
from smithereens.games.tanks.view import lighting, tabletop, toys
from smithereens.games.tanks.view.art import ASSETS, KIND_COLORS, PLAYER_COLORS, SKY
from smithereens.games.tanks.view.blocks import Blocks
from smithereens.games.tanks.view.camera import CELL, place, table_rect
from smithereens.games.tanks.view.places import LOOKS, with_band
from smithereens.games.tanks.view.toys import Pose
from smithereens.gfx.camera import Camera
from smithereens.gfx.feedback import Feedback
from smithereens.gfx.frame import Baked, Frame, Scenery
from smithereens.gfx.layer import Layer
from smithereens.kit.effects import Effects, Place
from smithereens.kit.finale import Finale
from smithereens.ui.backdrop import Backdrop
from smithereens.ui.context import Context, Soundtrack
from smithereens.ui.hud import clock_text

_WIDTH = 14
_DEPTH = 9
_PODIUM = range(5, 9)
_PODIUM_ROW = 3
_PARADE_ROW = 5.15
_PARADE_PACE = 55
_PARADE_GAP = 88
_CONFETTI_SECONDS = 0.35


class CampaignFinale(Finale):
    def __init__(self, context: Context, run: MissionRun) -> None:
        campaign = campaign_of(run.level)
        assert campaign
        totals = {
            "Score": f"{run.score:,}",
            "Tanks destroyed": str(run.kills),
            "Battles": str(run.battles),
            "Time": clock_text(run.ticks),
            "Tanks left": str(run.lives),
        }
        opened = [f"The {each.name}" for each in CAMPAIGNS.values() if each.opened_by in campaign.missions]
        super().__init__(context, f"The {campaign.name} is yours!", campaign.ending, totals, opened)
        layouts = [layout_of(Level(mission)) for mission in campaign.missions]
        self._look = LOOKS[layouts[-1].place]
        self._parade = list(
            dict.fromkeys(kind for each in reversed(layouts) for kind, _, _ in reversed(each.enemies))
        )
        self._players = len(run.players)
        self._table = Table.from_rows(
            [
                [WOOD if y == _PODIUM_ROW and x in _PODIUM else FLOOR for x in range(_WIDTH)]
                for y in range(_DEPTH)
            ]
        )
        self._blocks = Blocks(self._table, self._look)
        self._scenery = Scenery(partial(tabletop.paint, self._table, self._look, Backdrop(context, SKY)))
        self._effects = Effects(ASSETS, context.sound, Feedback(), run.seed)

    def soundtrack(self) -> Soundtrack:
        return Soundtrack(with_band(self._look.song), ENEMY_KINDS[:7])

    def update(self, seconds: float) -> None:
        bursts_before = self.age // _CONFETTI_SECONDS
        super().update(seconds)
        if self.age // _CONFETTI_SECONDS > bursts_before:
            rng = self._effects.rng
            self._effects.burst("confetti", Place(*place(rng.uniform(1, _WIDTH - 1), rng.uniform(2.5, 4.5))))
        self._effects.update(seconds)

    def draw_world(self, frame: Frame) -> None:
        camera = Camera.fitting(table_rect(self._table).grown(10), frame.rect)
        frame.world.append(Baked(self._scenery, camera.sees(frame.rect), camera, opaque=True))
        frame.lights = Layer(camera)
        frame.ambient = lighting.light(
            frame.lights, Battlefield(self._table, [], 0, False), self._look, dusk=0.0
        )
        layer = frame.world_layer(camera)
        layer.add(self._blocks.rows[_PODIUM_ROW])
        self._draw_players(layer)
        self._draw_parade(layer)
        self._effects.draw(layer)

    def _draw_players(self, layer: Layer) -> None:
        for seat in range(self._players):
            x, y = place(_WIDTH / 2 + seat - (self._players - 1) / 2, _PODIUM_ROW + 0.25)
            hop = 12 * abs(sin(self.age * 4 + seat))
            pose = Pose(x, y, 0.0, pi / 2 + 1.2 * sin(self.age * 1.5 + seat), wound=self.age * 8, lift=hop)
            toys.draw_shadow(layer, PLAYER, pose)
            toys.draw_tank(layer, PLAYER, PLAYER_COLORS[seat], pose)

    def _draw_parade(self, layer: Layer) -> None:
        """The parade goes round and round, and each tank fades in and out at the table's ends."""
        width = _WIDTH * CELL
        lap = max(width, len(self._parade) * _PARADE_GAP)
        for number, kind in enumerate(self._parade):
            x = (width * 0.8 + self.age * _PARADE_PACE - number * _PARADE_GAP) % lap
            opacity = min(1.0, (min(x, width - x) - 20) / 20)
            if opacity > 0:
                rattle = 0.6 * sin(x / 3)
                pose = Pose(
                    x, place(0, _PARADE_ROW)[1], 0.0, -0.5, wound=x / 12, lift=rattle, opacity=opacity
                )
                toys.draw_shadow(layer, kind, pose)
                toys.draw_tank(layer, kind, KIND_COLORS[kind], pose)


def open_sample_finale(context: Context) -> None:
    """Opens the first campaign's finale, for a screenshot."""
    run = MissionRun(
        1, (PERSON,), Level(MISSIONS[23]), lives=2, battles=29, score=41_300, ticks=ticks(1260), kills=86
    )
    context.push(finale := CampaignFinale(context, run))
    finale.update(1.0)
