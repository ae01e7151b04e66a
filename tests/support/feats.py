"""Playing for a trophy: a small level, and a person's intents."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple

from smithereens.core.game import PERSON, Level, Setup, ticks
from smithereens.games import load_ui
from smithereens.kit.session import Owner, Session
from smithereens.kit.session_rules import SINGLE
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.profile.trophies import CABINET


class Feat(NamedTuple):
    level: str
    """A level's text, without its name."""
    play: Callable[[object], Iterator[object]]
    """Takes the match, and gives the person's intent for each tick."""
    settings: tuple[tuple[str, object], ...] = ()

    def setup(self, game):
        return Setup(
            game, Level("feat.toml", f'name = "Feat"\n{self.level}'), 1, (PERSON,), dict(self.settings)
        )


def waiting(seconds):
    return [None] * ticks(seconds)


def as_the_bot_would(match):
    mind = match.new_mind(0)
    while True:
        yield match.game.bots.think(mind, match.state, 0)


def attempt(home, game, feat, wanted=None, hinted=False):
    """Plays until the `wanted` trophy is earned or the play ends. Returns the ids that are on disk."""
    rules, profile = load_ui(game).play_screen.sessions, Profile(Folders.under(home))
    session = Session(rules, Owner(profile, datetime.now), SINGLE, rules.begin(feat.setup(game)), ["any"])
    match = session.match
    if hinted:
        session.note_hint()
    for intent in feat.play(match):
        match.advance({0: intent})
        is_earned = any(trophy.id == wanted for trophy in session.judge.news)
        if is_earned or match.state.over or match.state.tick > ticks(400):
            break
    return set(Profile(Folders.under(home)).open(CABINET).value.earned.get(game, ()))
