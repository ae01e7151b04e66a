"""A builder's cursor on the map: its square, the rings of what it holds or has selected, and the ghost."""

from smithereens.games.nightfall.rules.apply import FLARE_LIGHT
from smithereens.games.nightfall.rules.light import ECLIPSE_SHARES
from smithereens.games.nightfall.rules.refusals import refusal_of
from smithereens.games.nightfall.rules.roster import TOWERS, Tier
from smithereens.games.nightfall.screens.controls import PING_TOOL, Builder
from smithereens.games.nightfall.screens.messages import refusal_words
from smithereens.games.nightfall.view import guides
from smithereens.games.nightfall.view.art import PLAYER_COLORS
from smithereens.games.nightfall.view.camera import place_of
from smithereens.gfx.camera import Camera
from smithereens.ui.pen import Pen
from smithereens.ui.theme import DANGER, TEXT

_FLARE_STATS = Tier("Flare", cost=0, light=FLARE_LIGHT)


def lantern_of(builder: Builder, map_camera: Camera) -> tuple[float, float] | None:
    """Where a cursor's lantern hangs in the picture, if the cursor holds a tower."""
    if builder.holding not in TOWERS:
        return None
    pointer = builder.context.inputs.pointer
    if builder.by_pointer and pointer and not builder.context.by_touch:
        return map_camera.to_world(*pointer)
    return place_of(builder.cell)


def draw_cursor(pen: Pen, builder: Builder, *, labelled: bool) -> None:
    """Draws a cursor with a `pen` that has the map's camera. A `labelled` one says whose it is."""
    siege = builder.siege
    cell = builder.cell
    light_share = ECLIPSE_SHARES[siege.eclipse_phase]
    color = PLAYER_COLORS[builder.seat] if len(siege.players) > 1 else TEXT
    for build in builder.awaited:
        if not siege.tower_on(plot := (build.column, build.row)):
            guides.draw_awaited(pen.layer, build.kind, plot)
    if tower := builder.selected:
        stats = siege.stats_of(tower)
        guides.draw_rings(pen, tower.cell, stats, stats.light * light_share)
        guides.draw_cursor(pen.layer, tower.cell, color)
        return
    if cell not in siege.land.cells:
        return
    if (intent := builder.placing()) and builder.holding != PING_TOOL:
        refused = refusal_of(siege, builder.seat, intent)
        why = refusal_words(refused) if refused else ""
        stats = siege.bonuses.tiers[builder.holding][0] if builder.holding in TOWERS else _FLARE_STATS
        guides.draw_rings(pen, cell, stats, stats.light * light_share)
        if builder.holding and (lantern := lantern_of(builder, pen.layer.camera)):
            guides.draw_ghost(pen, siege.land, builder.holding, cell, why)
            guides.draw_hand_lantern(pen.layer, lantern[0] + 20, lantern[1] + 8, pen.context.time)
        else:
            guides.draw_tag(pen, why or stats.name, *place_of(cell), DANGER if why else TEXT)
    elif not builder.by_pointer or builder.holding or siege.tower_on(cell):
        guides.draw_cursor(pen.layer, cell, color)
    if labelled and not builder.by_pointer:
        x, y = place_of(cell)
        pen.text(f"P{builder.seat + 1}", x - 38, y, 15, color, align="centre", outline=2)
