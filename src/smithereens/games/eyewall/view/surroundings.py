"""The props, walls and buildings that are in view, as a backdrop that is kept until one of them changes."""

from collections.abc import Collection
from math import sin

from smithereens.games.eyewall.rules.kinds import EMPLACEMENTS, KINDS
from smithereens.games.eyewall.rules.level import Layout
from smithereens.games.eyewall.rules.plots import rows_within
from smithereens.games.eyewall.rules.props import unpacked
from smithereens.games.eyewall.rules.state import Building, Realm, Storm
from smithereens.games.eyewall.view import landmarks
from smithereens.games.eyewall.view.camera import showing_in
from smithereens.games.eyewall.view.landmarks import WOBBLE_PULLS, strain_on
from smithereens.games.eyewall.view.uprights import Backdrop, Standing, Uprights, standing
from smithereens.gfx.camera import Rect
from smithereens.gfx.layer import Layer
from smithereens.gfx.pictures import Label, Sprite

_SLACK = 48
"""How far the view can move before its surroundings are gathered afresh."""
_AFAR = 2400
"""A view of so much land is from afar."""
_HEAVIEST_PROP = max(kind.tier for kind in KINDS.values() if kind.role == "prop")


def depth_of(building: Building) -> float:
    """A ruin lies flat, so it goes behind whatever is on it."""
    return building.y if building.stands else building.y - KINDS[building.kind].radius


class Surroundings:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._kept = Rect(0, 0, 0, 0)
        self._low_things = self._kept
        self._plots: list[int] = []
        self._buildings: list[int] = []
        self._notable: list[int] = []
        self._drawn_for: object = None
        self._backdrop = Backdrop()

    def look(self, state: Realm, view: Rect) -> None:
        """Finds what is in view, unless the view is still within what was found before."""
        kept = self._kept
        is_within = kept.contains(view.x, view.y) and kept.contains(view.right, view.bottom)
        if is_within and kept.w < view.w + 4 * _SLACK:
            return
        self._kept = view.grown(_SLACK)
        self._low_things = low = showing_in(self._kept, wide=54, tall=124, deep=28)
        self._plots = [plot for row in rows_within(low.cx, low.cy, low.w / 2, low.h / 2) for plot in row]
        tall = showing_in(self._kept)
        near = state.buildings_near(tall.cx, tall.cy, tall.w / 2, tall.h / 2)
        seen = [each for each in near if tall.contains(each.x, each.y)]
        self._buildings = [each.id for each in seen]
        self._notable = [each.id for each in seen if each.goal is not None or each.kind in EMPLACEMENTS]
        self._drawn_for = None

    def buildings(self, state: Realm) -> list[Building]:
        return [state.buildings[number] for number in self._buildings]

    def notable(self, state: Realm) -> list[Building]:
        """The buildings in view that are objectives, or that fight."""
        return [state.buildings[number] for number in self._notable]

    def among(self, state: Realm, numbers: Collection[int]) -> list[Building]:
        """The buildings in view, out of those with the given ids."""
        return [state.buildings[number] for number in numbers if number in self._buildings]

    def draw(self, uprights: Uprights, state: Realm, shaking: list[int], clock: float) -> Backdrop:
        """Adds the props that are tugged at to `uprights`, and returns all else but the `shaking`."""
        plots = state.props.plots
        tugged = _tugged_plots(state)
        for plot, storm in tugged.items():
            for prop in unpacked(plots.get(plot, b""), state.props.kinds):
                if strain := strain_on(storm, prop):
                    lean = strain * (0.1 * sin(clock * 19 + prop.x) + (0.14 if prop.x < storm.x else -0.14))
                    uprights.at(prop.y).add(landmarks.prop(prop, lean))
                else:
                    uprights.at(prop.y).add(landmarks.resting_prop(prop))
        resting = [packed for plot in self._plots if (packed := plots.get(plot)) and plot not in tugged]
        damage = [state.buildings[number].pieces_lost for number in self._buildings]
        key = resting, damage, shaking, state.walls.tiers, list(map(round, state.walls.wear.values()))
        if key != self._drawn_for:
            self._drawn_for = key
            self._backdrop = self._gather(state, resting, shaking)
        return self._backdrop

    def _gather(self, state: Realm, plots: list[bytes], shaking: list[int]) -> Backdrop:
        left, top, width, height = self._low_things
        right = left + width
        bottom = top + height
        things: list[Standing] = []
        pictures: set[Sprite | Label] = set()
        for packed in plots:
            props, used = landmarks.resting_plot(packed, state.props.kinds, width > _AFAR)
            things += [thing for x, thing in props if left < x < right and top < thing[0] < bottom]
            pictures |= used
        others: list[tuple[float, Layer]] = list(
            landmarks.wall_runs(state.walls, self._layout.masonry, self._low_things)
        )
        night = self._layout.file.night
        for each in self.buildings(state):
            if each.id not in shaking:
                others.append(
                    (
                        depth_of(each),
                        landmarks.building(each.kind, each.x, each.y, each.pieces_lost, 0, night),
                    )
                )
        for y, layer in others:
            things.append(standing(y, layer))
            pictures |= layer.pictures
        return Backdrop(things, pictures)


def _tugged_plots(state: Realm) -> dict[int, Storm]:
    """The plots where a storm may be straining at something too heavy for it."""
    return {
        plot: storm
        for storm in (state.blowing if state.clock >= 0 else ())
        if storm.strength < _HEAVIEST_PROP
        for row in rows_within(storm.x, storm.y, WOBBLE_PULLS * storm.pull, WOBBLE_PULLS * storm.pull)
        for plot in row
    }
