"""The Long Storm: twenty minutes across a generated kingdom, with cards earned on the way."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from smithereens.core.game import Level, Setup
from smithereens.core.level_writer import generated_text
from smithereens.core.problems import Problems
from smithereens.core.settings import untyped
from smithereens.games.eyewall.generation.kingdom import NAME, compose_kingdom
from smithereens.games.eyewall.rules.campaign import NodeRun
from smithereens.games.eyewall.rules.cards import CARDS
from smithereens.games.eyewall.rules.feats import SECONDS, Feat
from smithereens.games.eyewall.rules.level import GAME_ID, LONG_STORM, Layout, build, layout_of
from smithereens.games.eyewall.rules.settings import Difficulty, Form, Settings
from smithereens.games.eyewall.rules.standing import is_met
from smithereens.games.eyewall.rules.state import Realm


class Opening(NamedTuple):
    """What one run must do to open a card, or the third form, for later runs."""

    feat: Feat
    holding: str = ""

    @property
    def title(self) -> str:
        return f"{self.feat.title}, holding {CARDS[self.holding].name}" if self.holding else self.feat.title

    def is_met(self, state: Realm) -> bool:
        is_held = not self.holding or any(self.holding in storm.cards for storm in state.storms)
        return is_held and is_met(state, self.feat)


OPENINGS = {name: Opening(card.opens, card.opens_with) for name, card in CARDS.items() if card.opens}
OPENINGS["hailstorm"] = Opening(Feat("Last 5 minutes", SECONDS, least=300))


@lru_cache(maxsize=4)
def _kingdom_of(seed: int) -> Layout:
    return build(compose_kingdom(seed), Problems(LONG_STORM, "", {}))


def layout_on(level: Level, seed: int) -> Layout:
    """Named by its id alone, as in a room, the Long Storm is generated from the match's seed."""
    return _kingdom_of(seed) if level == Level(LONG_STORM) else layout_of(level)


def layout_for(setup: Setup) -> Layout:
    return layout_on(setup.level, setup.seed)


def name_of(level: Level) -> str:
    return NAME if level == Level(LONG_STORM) else layout_of(level).name


def long_storm(
    seed: int, players: tuple[str, ...], form: Form, difficulty: Difficulty, opened: Collection[str]
) -> NodeRun:
    """A run, which keeps its kingdom's text."""
    locked = tuple(name for name in CARDS if name in OPENINGS and name not in opened)
    settings = Settings(form, story="off", difficulty=difficulty, locked=locked)
    level = Level(f"{LONG_STORM}-{seed}.toml", generated_text(compose_kingdom(seed)))
    return NodeRun(Setup(GAME_ID, level, seed, players, untyped(settings)), is_long_storm=True)


def opened_by(state: Realm) -> list[str]:
    return [name for name, opening in OPENINGS.items() if opening.is_met(state)]
