"""A suspended run stays on its level as it was, even if today's could not hold it."""

import pytest

from smithereens.core import level_format
from smithereens.games.nightfall.rules.level import LEVEL_FORMAT as STAGE_FORMAT
from smithereens.games.tanks.rules.level import LEVEL_FORMAT as TABLE_FORMAT
from smithereens.kit.results import Results
from tests.support.player import Player
from tests.support.released import install

both_formats = pytest.mark.parametrize("saved_again", [False, True], ids=["format 1", "today's format"])


@pytest.fixture
def resume_after_redrawing(home, monkeypatch):
    """Continues a released match under a later version, in which `edit` has changed every level's text."""

    def resume(game, case, saved_again, edit):
        install(home, game, case)
        if saved_again:
            player = Player(home)
            player.open_card(game)
            player.context.quit()
        monkeypatch.setattr(level_format, "_cached_text", lambda path: edit(path.read_text("utf-8")))
        forget_levels()
        player = Player(home)
        player.open_card(game)
        assert player.context.notices == []
        return player

    yield resume
    forget_levels()


def forget_levels():
    STAGE_FORMAT.read.cache_clear()
    TABLE_FORMAT.read.cache_clear()


@both_formats
def test_a_series_of_four_goes_on_when_its_arena_now_seats_two(resume_after_redrawing, saved_again):
    def without_two_starts(text):
        return text.replace(".3.", "...").replace(".4.", "...")

    player = resume_after_redrawing("tanks", "versus-teams-pads", saved_again, without_two_starts)
    player.choose("Resume")
    player.play_as_the_bot_would()
    player.until(lambda: isinstance(player.screen, Results))
    player.wait(0.5)
    player.press("Return")
    assert (player.state.players, player.state.over) == (4, False)


@both_formats
def test_endless_play_restarts_when_its_towers_plots_are_now_woods(resume_after_redrawing, saved_again):
    def all_woods(text):
        return "\n".join(row.replace(".", "t") if "=" not in row else row for row in text.split("\n"))

    player = resume_after_redrawing("nightfall", "endless-after-win", saved_again, all_woods)
    stage = player.state.stage
    player.choose("Restart", "Restart")
    assert (player.state.tick < 5, player.state.stage) == (True, stage)
    assert player.state.towers
