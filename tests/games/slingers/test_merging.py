"""A player's progress from two machines."""

from smithereens.games.slingers.progress import SlingersProgress
from smithereens.profile.merging import merged
from smithereens.profile.progress import Record


def test_relics_hints_and_the_best_voyage_survive_either_way_round():
    one = SlingersProgress(relics=("level-7",), lost=("level-2",))
    one = one.with_result("voyage", Record(score=90_000, furthest=3), helped=False)
    other = SlingersProgress(relics=("level-12",), shown=("level-3",))
    other = other.with_result("voyage", Record(score=70_000, furthest=4), helped=False)
    for both in (merged(one, other), merged(other, one)):
        assert (both.relic_count, both.lost, both.shown) == (2, ("level-2",), ("level-3",))
        assert both.best_voyage == Record(score=90_000, furthest=4)
