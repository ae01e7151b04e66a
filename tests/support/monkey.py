"""Seeded random input through every screen of a game."""

import random
import re

from smithereens.games import load_ui
from smithereens.kit.editor.actions import EDITOR_ACTIONS
from smithereens.kit.editor.samples import sample_screens
from smithereens.ui.actions import LAYOUTS, MATCH_ACTIONS, MENU_ACTIONS
from smithereens.ui.inputs import FocusLost, Pointer, Typed, Unplugged
from tests.support.samples import sample_of
from tests.support.wires import Wires

_EVENTS_A_DOOR = 1500
_FAULT = re.compile("cannot be played(?! yet)")  # A level that is half made in the editor is no fault.


def rampage(player, game, events, seed, events_a_frame=1):
    """Every so often it starts again from another of the game's screens. Its network is only in memory."""
    rng, ui, context = random.Random(seed), load_ui(game), player.context
    actions = ui.actions + MATCH_ACTIONS + MENU_ACTIONS + EDITOR_ACTIONS
    controls = [control for action in actions for layout in LAYOUTS for control in getattr(action, layout)]
    doors = [lambda context: player.play(sample_of(game).solo), *ui.screens.values()]
    doors += sample_screens(ui.toolset).values()
    stay, player.launcher.network = min(_EVENTS_A_DOOR, events // len(doors)), Wires()
    for number in range(events):
        if number % stay == 0 or not player.app.running:
            context.quit()
            context.push(player.launcher)
            doors[number // stay % len(doors)](context)
        x, y, roll, pad = (
            rng.uniform(-20, 1300),
            rng.uniform(-20, 740),
            rng.random(),
            rng.choice(("pad1", "pad2")),
        )
        if roll < 0.6:
            player.hold(rng.choice(controls), rng.choice((0.0, 0.5, 1.0)), pad)
        elif roll < 0.8:
            player.app.handle(Pointer(x, y))
            player.hold("mouse:left", rng.randrange(2))
        elif roll < 0.98:
            player.finger(rng.choice(("down", "move", "up")), x, y, rng.randrange(2))
        else:
            player.app.handle(
                rng.choice((FocusLost(), Unplugged(pad), Typed(rng.choice(("7é", "-.", "١٢", "1e999")))))
            )
        if number % events_a_frame == 0:
            player.app.update(rng.choice((0.0, 0.016, 0.1)))
            if player.app.running:
                assert player.app.draw().hud
            assert [notice.text for notice in context.notices if _FAULT.search(notice.text)] == []
