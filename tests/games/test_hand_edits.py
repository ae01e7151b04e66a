"""Whatever value is wrong in a stored file, it is set aside with a message or does no harm."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest

from smithereens.app.online.contacts import CONTACTS
from smithereens.desktop.glyphs import Metrics
from smithereens.games import GAME_IDS, load_ui
from smithereens.gfx.pictures import Label
from smithereens.kit.play import PlayScreen
from smithereens.profile.document_format import Damaged
from smithereens.profile.replays import CATALOGUE
from smithereens.profile.settings import SETTINGS
from smithereens.ui.menu import Menu
from tests.support.player import Player
from tests.support.released import install
from tests.support.samples import sample_of

_GONE = object()
_WIDEST_TEXT = 4000  # Pixels. A wider line would not fit in the renderer's atlas.
WRONG_VALUES = {
    "negative": lambda old: -7 if type(old) is int else old,
    "zero": lambda old: 0 if type(old) is int else old,
    "large": lambda old: 10**6 if type(old) is int else old,
    "huge": lambda old: 2**63 - 1 if type(old) is int else old,
    "unknown": lambda old: "nonsense" if isinstance(old, str) else old,
    "long": lambda old: "W" * 1100 if isinstance(old, str) else old,
    "empty": lambda old: type(old)() if isinstance(old, str | list) else old,
    "repeated": lambda old: old * 40 if isinstance(old, list) and len(json.dumps(old)) < 2000 else old,
    "unknown key": lambda old: (
        old | {"nonsense": next(iter(old.values()))} if isinstance(old, dict) and old else old
    ),
    "missing": lambda old: _GONE if not isinstance(old, dict | list) else old,
}


def places(value, path=()):
    """The path of every value, the inner ones first. Of a long list or table, only the first entries."""
    keys = (
        list(value)[:12]
        if isinstance(value, dict)
        else range(min(2, len(value)))
        if isinstance(value, list)
        else ()
    )
    for key in reversed(keys):
        yield from places(value[key], (*path, key))
    if path and path != ("version",):
        yield path


def edited(fields, path, change):
    fields = owner = deepcopy(fields)
    for key in path[:-1]:
        owner = owner[key]
    new = change(owner[path[-1]])
    if new is _GONE:
        del owner[path[-1]]
    else:
        owner[path[-1]] = new
    return fields


def spoil(home, file_format, change):
    """Makes the wrong edit in every place where the format lets it by. Anywhere else, it must be Damaged."""
    path = home / f"{file_format.name}.json"
    fields = json.loads(path.read_bytes())
    for place in list(places(fields)):
        attempt = edited(fields, place, change)
        if attempt != fields:
            with suppress(Damaged):
                file_format.decode(json.dumps(attempt).encode())
                fields = attempt
    path.write_text(json.dumps(fields))


def draw(player):
    player.wait(0.05)
    for part in player.app.draw().hud:
        for label in getattr(part, "pictures", ()):
            if isinstance(label, Label):
                assert Metrics().width(label.text, label.face, label.size) < _WIDEST_TEXT, label.text[:40]


def look_round(player, depth):
    """Draws a screen with the focus on each of its first widgets, and what each of its buttons opens."""
    screen = player.screen
    draw(player)
    if isinstance(screen, PlayScreen):
        player.wait(0.3)
        screen.pause()
        draw(player)
    if not isinstance(screen, Menu) or not depth:
        return
    for index in range(min(len(screen.widgets()), 7)):
        screen.focus = index
        widget = screen.widgets()[min(index, len(screen.widgets()) - 1)]
        if getattr(widget, "label", "") not in ("Back", "Watch", "Settings", "Quit"):
            widget.confirm()
            look_round(player, depth - 1 if player.screen is not screen else 0)
        if screen not in player.context.screens:
            return
        while player.screen is not screen:
            player.context.close(player.screen)


def formats_of(game):
    ui = load_ui(game)
    return [*ui.documents, ui.play_screen.sessions.suspended_format]


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("wrong", WRONG_VALUES)
@pytest.mark.parametrize("version", ["first", "latest"])
def test_a_wrong_value_that_a_games_file_lets_by_does_no_harm(home, game, wrong, version):
    install(home, game, "handed-to-bot", "progress")
    for file_format in formats_of(game):
        path = home / f"{file_format.name}.json"
        if path.exists():
            if version == "latest":
                path.write_bytes(file_format.encode(file_format.decode(path.read_bytes())))
            spoil(home, file_format, WRONG_VALUES[wrong])
    player = Player(home)
    draw(player)
    load_ui(game).open_title(player.context)
    look_round(player, depth=2)
    assert not list(home.glob("*.damaged-*"))


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_file_edited_to_claim_an_older_version_is_damage_or_loses_nothing(home, game):
    install(home, game, "handed-to-bot", "progress")
    migrated = [each for each in formats_of(game) if each.migrations]
    assert migrated
    for file_format in migrated:
        value = file_format.decode((home / f"{file_format.name}.json").read_bytes())
        fields = json.loads(file_format.encode(value)) | {"version": 1}
        with suppress(Damaged):
            assert file_format.decode(json.dumps(fields).encode()) == value


@pytest.mark.parametrize("wrong", WRONG_VALUES)
def test_a_wrong_value_that_the_engines_files_let_by_does_no_harm(home, wrong):
    install(install(home, GAME_IDS[0], "replays"), "engine", "settings")
    for file_format in (SETTINGS, CONTACTS, CATALOGUE):
        spoil(home, file_format, WRONG_VALUES[wrong])
    player = Player(home)
    for menu in ("Replays", "Settings"):
        player.widget(menu).confirm()
        look_round(player, depth=1)
        player.context.close(player.screen)
    player.widget("Play online").confirm()
    draw(player)
    assert not list(home.glob("*.damaged-*"))


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("players", []),
        ("players", ["person"] * 11),
        ("players", ["ghost"]),
        ("seed", -1),
        ("seed", 2**70),
        ("game", "golf"),
    ],
)
def test_an_edited_setup_in_a_suspended_match_is_damage(home, game, key, value):
    path = install(home, game, "handed-to-bot") / f"{game}-suspended.json"
    fields = json.loads(path.read_bytes())
    fields["matches"][0]["match"]["setup"][key] = value
    path.write_text(json.dumps(fields))
    player = Player(home)
    player.open_card(game)
    assert player.sees(f"{path.name} is damaged")
    assert [json.loads(aside.read_bytes()) for aside in home.glob("*.damaged-*")] == [fields]


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_edit_to_a_match_that_this_version_suspended_is_damage_and_its_backup_is_used(player, game):
    player.play(sample_of(game).solo)
    player.wait(0.2)
    player.context.quit()
    path = player.home / f"{game}-suspended.json"
    fields = json.loads(path.read_bytes())
    seed = fields["matches"][0]["match"]["header"]["setup"]["seed"]
    fields["matches"][0]["match"]["header"]["setup"]["seed"] += 1
    path.write_text(json.dumps(fields))
    again = Player(player.home)
    again.open_card(game)
    assert again.sees("last good copy")
    assert again.play_screen.match.setup.seed == seed
