"""Goals, worlds, offers and the finale."""

import pytest

from smithereens.games.tanks.progress import PROGRESS
from smithereens.kit.finale import Finale
from smithereens.kit.offers import Offer, OfferMenu
from smithereens.kit.world_select import World, WorldSelect
from smithereens.profile.progress import Progress, Record


def met(*goals):
    return Record(cleared=True).with_goals(goal in goals for goal in range(3))


def test_goals_met_in_different_matches_add_up():
    progress = Progress().with_result("a", met(0, 2), helped=False)
    assert (progress.record("a").stars, progress.record("a").goals_met) == (2, (True, False, True))
    assert progress.with_result("a", met(0, 1), helped=False).record("a").stars == 3
    assert progress.with_result("a", met(0, 1), helped=True) == progress


def test_stars_from_before_there_were_goals_are_kept():
    assert Record(cleared=True, stars=2).merged(met(0)).goals_met == (True, True, False)


def test_stars_that_are_not_those_of_their_goals_are_refused():
    with pytest.raises(ValueError, match="goals"):
        Record(stars=3, goals=(0, 2))


class TwoWorlds(WorldSelect):
    levels = tuple("abcdefgh")
    worlds = (World("Near", levels[:5]), World("Far", levels[5:]))
    progress_format = PROGRESS
    started = None

    def start(self, level):
        self.started = level.id

    def draw_preview(self, pen, level):
        pen.text(f"About {level}", 0, 0, 20)


def test_a_world_select_opens_on_the_next_level_and_turns_by_key_pad_and_click(player):
    for level in "abcde":
        player.context.profile.open(PROGRESS).update(
            lambda old, level=level: old.with_result(level, met(0), helped=False)
        )
    player.context.push(menu := TwoWorlds(player.context))
    assert player.sees("About f")
    player.press("Q")
    assert player.sees("About a")
    player.press("pad:rt", "pad:a")
    assert menu.started == "f"
    player.click(*player.pixel_of(menu.widgets()[3]))
    player.press("Right", "Return")
    assert menu.started == "b"


def test_an_offer_ignores_a_hammered_button_and_then_takes_one_card(player):
    taken = []
    offers = [
        Offer(name, "Words", lambda pen, area: None, lambda name=name: taken.append(name)) for name in "ABC"
    ]
    player.context.push(OfferMenu(player.context, "Choose", offers, lambda: taken.append("left")))
    player.press("Return")
    assert taken == []
    player.wait(0.5)
    assert player.sees("Words")
    player.press("Right", "Return")
    assert (taken, player.screen) == (["B"], player.launcher)


class BareFinale(Finale):
    def draw_world(self, frame):
        pass


def test_a_finale_shows_its_totals_and_cannot_be_skipped_by_accident(player):
    player.context.push(
        BareFinale(player.context, "The end", "All is quiet.", {"Time": "9:41"}, ["The attic"])
    )
    player.press("Return")
    player.wait(1.1)
    assert {"9:41", "The attic", "All is quiet."} <= player.words()
    player.press("Return")
    assert player.screen is player.launcher
