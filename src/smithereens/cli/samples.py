"""Menus that need something to show, opened on one game's built-in levels for a screenshot."""

from smithereens.app.received import ReceivedLevel
from smithereens.app.replay_screen import ReplayScreen
from smithereens.core.codes import as_file
from smithereens.core.game import Level, ticks
from smithereens.core.match import Match
from smithereens.core.packs import write_pack
from smithereens.core.recorder import Recorder
from smithereens.kit.game_ui import GameUI, Opener, opener
from smithereens.kit.packs.maker import PackMaker
from smithereens.kit.packs.menu import PacksMenu
from smithereens.kit.packs.pack import PackMenu
from smithereens.kit.sharing import share_level
from smithereens.ui.context import Context

_LEVELS_IN_THE_PACK = 6
_REPLAY_TICKS = ticks(12)


def screens(ui: GameUI) -> dict[str, Opener]:
    game = ui.game
    levels = [as_file(game, Level(level_id)) for level_id in game.levels[:_LEVELS_IN_THE_PACK]]
    pack = write_pack(game.id, "First steps", levels)

    def pack_maker(context: Context) -> PackMaker:
        path = context.profile.folders.saves / pack.id
        return PackMaker(context, game, lambda file, path: None, (path, pack))

    def open_viewer(context: Context) -> ReplayScreen:
        recorder = Recorder(match := Match(game, ui.demo(1)))
        match.play_out(_REPLAY_TICKS)
        context.push(viewer := ReplayScreen(context, ui, recorder.replay()))
        return viewer

    return {
        "viewer": open_viewer,
        "clip": lambda context: open_viewer(context).open_clip_menu(),
        "share": lambda context: share_level(context, game, levels[-1]),
        "received": opener(lambda context: ReceivedLevel(context, ui, levels[-1])),
        "packs": opener(lambda context: PacksMenu(context, ui)),
        "pack": opener(lambda context: PackMenu(context, ui, pack)),
        "pack-maker": opener(pack_maker),
    }
