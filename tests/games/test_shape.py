"""Every game has the same files for the same jobs, and no two modules import each other."""

from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import pytest

from smithereens import games
from smithereens.core.game import Event, Refused
from smithereens.games import GAME_IDS, load_game

EVERY_GAME_HAS = {
    "": "game.py ui.py session.py progress.py proof.py migrations.py benchmark.py generate.py endless.py"
    " trophies.py art",
    "rules": "state.py intents.py events.py settings.py level.py start.py step.py standing.py campaign.py",
    "bots": "brain.py",
    "view": "scene.py camera.py hud.py canvas.py art.py",
    "screens": "play.py controls.py lessons.py title.py level_select.py results.py editor.py",
    "content": "effects.toml cues.toml dailies.toml music",
}

every_game = pytest.mark.parametrize("game", GAME_IDS)


def folder_of(game):
    return Path(games.__file__).parent / game


@every_game
def test_the_same_job_has_the_same_file_name(game):
    folder, rules = folder_of(game), load_game(game)
    wanted = [folder / part / name for part, names in EVERY_GAME_HAS.items() for name in names.split()]
    wanted += [
        folder / "content" / "levels" / f"{each}.toml" for each in rules.levels if rules.level_text(each)
    ]
    assert [str(path.relative_to(folder)) for path in wanted if not path.exists()] == []
    assert (folder / "online.py").exists() == bool(rules.online)


@every_game
def test_the_table_of_effects_names_only_real_events_fields_and_cues(game):
    module = import_module(f"smithereens.games.{game}.rules.events")
    kinds = [each for each in vars(module).values() if isinstance(each, type) and issubclass(each, Event)]
    events = {kind.__struct_config__.tag: kind for kind in [*kinds, Refused]}
    assets = import_module(f"smithereens.games.{game}.view.art").ASSETS
    cues, table = assets.cues, assets.effects
    assert len(table.events) > 5
    for name, rows in table.events.items():
        for row in rows:
            fields = [*row.when, *filter(None, [row.cue_field])]
            fields += ["seat"] if row.rumble and row.rumble.who == "seat" else []
            assert all(hasattr(events[name], field) for field in fields), name
            assert row.cue_field or row.cue == "" or (row.cue or name) in cues, name


def test_no_modules_import_each_other_even_for_their_types():
    graph = grimp.build_graph("smithereens", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules)
