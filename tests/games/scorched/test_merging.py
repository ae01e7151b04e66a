"""A player's progress from two machines."""

from smithereens.games.scorched.progress import HighScore, Lineup, ScorchedProgress
from smithereens.profile.merging import merged
from smithereens.profile.progress import Record


def with_goals(progress, *met):
    return progress.with_result("icicles", Record(cleared=True).with_goals(met), helped=False)


def test_stars_scores_the_tour_and_a_changed_lineup_survive_either_way_round():
    low, high = (HighScore("You", score, "hills", 5, 3) for score in (100, 900))
    lineup = Lineup(landscape="valley")
    one = with_goals(ScorchedProgress(scores=(low,), best_tour=7), True, True, False)
    other = with_goals(ScorchedProgress(scores=(high, low), best_tour=2, lineup=lineup), True, False, True)
    for both in (merged(one, other), merged(other, one)):
        assert (both.record("icicles").stars, both.scores) == (3, (high, low))
        assert (both.best_tour, both.lineup) == (7, lineup)
