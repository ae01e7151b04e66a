"""The player's page agrees with the content."""

from pathlib import Path

from smithereens.core.settings import describe
from smithereens.games.scorched.bots.mind import HABITS
from smithereens.games.scorched.rules.catalogue import ACCESSORIES, WEAPONS
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.view.words import radius_text

DOCS = Path(__file__).parents[3] / "docs"
PAGE = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("scorched", "scorched-weapons"))
ROWS = {
    cells[0]: cells[1:]
    for line in PAGE.splitlines()
    if line.startswith("|") and (cells := [cell.strip() for cell in line.split("|")[1:-1]])
}


def test_the_wares():
    for name, weapon in WEAPONS.items():
        figures = f"{weapon.price:,}", weapon.pack, radius_text(name), weapon.damage or "", weapon.arms
        assert ROWS[weapon.name] == [*map(str, figures), weapon.about]
    for item in ACCESSORIES.values():
        assert ROWS[item.name] == [f"{item.price:,}", str(item.pack), item.about]


def test_the_settings_and_the_bots():
    for key, option in describe(Settings).items():
        assert ROWS[f"`{key}`"][0] == ("" if option.default == () else str(option.default))
    for name, habit in HABITS.items():
        assert ROWS[f"`{name}`"][0] == habit.about
