"""Generated places."""

import pytest

from smithereens.core.game import TIERS, Level
from smithereens.games.eyewall.generate import generate
from smithereens.games.eyewall.generation.place import compose_place
from smithereens.games.eyewall.generation.plans import plans
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT
from smithereens.games.eyewall.screens.editor_remarks import remarks


def objectives(file):
    tasks = {task.title for act in file.acts for task in act.tasks}
    return tasks | {group.goal for group in file.things if group.goal}


def test_no_two_of_twenty_places_share_most_of_their_objectives():
    sheet = [objectives(compose_place(seed, TIERS[seed % 10])) for seed in range(500, 520)]
    for number, one in enumerate(sheet):
        assert all(len(one & other) < len(one | other) / 2 for other in sheet[:number])


@pytest.mark.parametrize("number", range(len(plans())), ids=list(plans()))
def test_each_plan_makes_a_sound_file_with_stars_in_reach_at_the_lowest_and_the_highest_tier(number):
    for seed, tier in ((number, TIERS[0]), (number + len(plans()), TIERS[-1])):
        assert not LEVEL_FORMAT.problems(Level("generated.toml", generate(seed, tier)))
        assert not list(remarks(compose_place(seed, tier)))
