"""A seeded walk through a game's menus, by two copies on one folder, loses nothing without asking."""

from random import Random

import pytest

from smithereens.core.codec import digest
from smithereens.games import GAME_IDS, load_ui
from smithereens.kit.confirm import ConfirmMenu
from smithereens.kit.offers import OfferMenu
from smithereens.kit.play import PlayScreen
from smithereens.profile.folders import Folders
from smithereens.profile.profile import Profile
from smithereens.profile.progress import Progress
from smithereens.ui.inputs import Quit
from smithereens.ui.menu import Menu
from smithereens.ui.widgets import SettingRow
from tests.support.player import Player
from tests.support.released import install
from tests.support.samples import sample_of

STEPS = 260
LEAST_SAVES = 6  # A walk that has lingered in the editor goes on until it has put so many at risk.
_DETOURS = ("Settings", "Controls", "Watch")  # These menus touch no match and no record.
_LONGEST_FINISH = 6000  # Ticks.


def moment_of(match):
    """Tells one tick of one match from every other."""
    return match.setup.level.id, match.setup.seed, digest(match.state)


class Disk:
    """What a third copy would find in the folder."""

    def __init__(self, home, game):
        profile, ui = Profile(Folders.under(home)), load_ui(game)
        sessions = ui.play_screen.sessions
        self.saves = {
            moment_of(sessions.restore(each.match, each.run)[0]): sessions.summary(each)
            for each in ui.suspended(profile)
        }
        self.achievements = sample_of(game).achievements(profile)
        values = [profile.open(each).value for each in ui.documents]
        self.records = {
            (level, variant): record
            for progress in values
            if isinstance(progress, Progress)
            for level, variants in progress.records.items()
            for variant, record in variants.items()
        }
        assert profile.notices == []


class Copy:
    """One running copy of the program."""

    def __init__(self, home, game, rng):
        self._home, self._game, self._rng = home, game, rng
        self._start()

    def _start(self):
        self.player = Player(self._home, seed=self._rng.randrange(10**6))
        self.history = set()
        """The moments that the matches on its screens have been through."""

    @property
    def playing(self):
        screens = self.player.context.screens
        return [screen for screen in screens if isinstance(screen, PlayScreen) and screen.people]

    def act(self):
        """Does one thing. Returns the label of any button pressed, and the losses that it agreed to."""
        player, rng = self.player, self._rng
        screen = player.screen
        if rng.random() < 0.015:
            player.app.handle(Quit())
            self._start()
        elif screen is player.launcher:
            screen.widgets()[GAME_IDS.index(self._game)].confirm()
        elif isinstance(screen, Menu):
            return self._press_something(screen)
        elif rng.random() < 0.6:
            player.press("Escape")
        else:
            self._play(screen)
        return "", []

    def _press_something(self, menu):
        widgets = [
            each for each in menu.widgets() if each.visible and getattr(each, "label", "") not in _DETOURS
        ]
        weights = [
            0.2 if isinstance(each, SettingRow) else 1 if hasattr(each, "label") else 0.3 for each in widgets
        ]
        [widget] = self._rng.choices(widgets, weights)
        agreed = menu.losses if isinstance(menu, ConfirmMenu) and widget.label != "Keep it" else []
        widget.confirm()
        if self.player.app.running:
            self.player.app.update(0)
        return getattr(widget, "label", ""), agreed

    def _play(self, screen):
        """The bot's moves go in as the person's, so that the match gets somewhere and counts."""
        match = screen.match
        minds = {seat: match.new_mind(seat) for seat in screen.people if not screen.handed_over(seat)}
        for _ in range(_LONGEST_FINISH if self._rng.random() < 0.25 else 300):
            if not match.state.over:
                match.advance(
                    {seat: match.game.bots.think(mind, match.state, seat) for seat, mind in minds.items()}
                )
        self.player.app.update(0)


class Walk:
    def __init__(self, home, game, seed):
        self._home, self._game, self._rng = home, game, Random(seed)
        self._copies = [Copy(home, game, self._rng) for _ in range(2)]
        self._disk = Disk(home, game)
        self.steps = 0
        self.saves_made = 0

    def step(self):
        self.steps += 1
        if self._rng.random() < 0.2:
            self._copies.reverse()
        copy, before = self._copies[0], self._disk
        was_playing, history = copy.playing, copy.history
        had_offer = any(isinstance(screen, OfferMenu) for screen in copy.player.context.screens)
        label, agreed = copy.act()
        after = self._disk = Disk(self._home, self._game)
        sessions = [screen.session.next() or screen.session for screen in was_playing + copy.playing]
        now = {moment_of(session.match) for session in sessions}
        made = after.saves.keys() - before.saves.keys()
        moved_on = made or now & after.saves.keys() or any(each.match.state.over for each in sessions)
        for moment in before.saves.keys() - after.saves.keys():
            summary = before.saves[moment]
            accounted_for = (moment in history and moved_on) or summary.words in agreed
            assert accounted_for or not summary.worth_keeping, f"{label!r} lost {summary.words}"
        for screen in was_playing:
            if screen not in copy.playing:
                self._check_match_left(screen, after, label, agreed, had_offer)
            following = screen.session.next()
            if following and not following.is_tryout and moment_of(following.match) not in history:
                assert moment_of(following.match) in after.saves, "a run's next match was not saved"
        self._check_records(before, after, agreed)
        copy.history = history | now | made if copy.playing else set()
        self.saves_made += len(made)

    def _check_match_left(self, screen, after, label, agreed, had_offer):
        """A match that has gone from the screen is on the disk, or over, or restarted by choice.

        One that has not had a tick may give way to itself with a card in it, which must then be on the disk.
        """
        state = screen.match.state
        if screen.session.is_tryout:
            assert moment_of(screen.match) not in after.saves, "the editor's tryout was saved"
        elif label == "Restart":
            assert agreed or not sample_of(self._game).restart_asks(state), "Restart did not ask"
        elif had_offer and state.tick == 0:
            level_and_seed = moment_of(screen.match)[:2]
            assert agreed or level_and_seed in [each[:2] for each in after.saves], f"{label!r} lost a match"
        elif sample_of(self._game).is_practice(state):
            assert label != "Save and quit"
            assert moment_of(screen.match) not in after.saves, "practice was saved"
        elif not state.over:
            assert agreed or moment_of(screen.match) in after.saves, f"{label!r} lost a match"

    def _check_records(self, before, after, agreed):
        for key, record in before.records.items():
            assert after.records[key].merged(record) == after.records[key]
        for name, figure in before.achievements.items():
            assert agreed or after.achievements.get(name, 0) >= figure, name


@pytest.mark.parametrize("game", GAME_IDS)
@pytest.mark.parametrize("seed", [1, 2])
def test_two_copies_lose_nothing_unasked(home, game, seed):
    walk = Walk(install(home, game, "handed-to-bot", "progress"), game, seed)
    while walk.steps < STEPS or (walk.saves_made < LEAST_SAVES and walk.steps < 4 * STEPS):
        walk.step()
    assert walk.saves_made >= LEAST_SAVES
