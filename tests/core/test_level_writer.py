"""Changes are written into a level's text, however it was laid out, and its comments stay."""

from copy import deepcopy
from random import Random

import pytest
import tomli

from smithereens.core.level_writer import rewritten, written_afresh

LAYOUTS = {
    "inline": """# top
name = 'A'  # name
goals = { banks = 2, seconds = 30 }
blocks = [
  # first
  { x = 1, kit = { a = 1 } },  # one
  { x = 2, at = [[1, 2], [3, 4]] },  # two
  {x=3}
]
sizes = [1, 2,3]""",
    "tables": """# top
name = "A"  # name
sizes = [
  1,
  2,
  3,
]

[goals]
banks = 2
seconds = 30

# first
[[blocks]]
x = 1  # one
[blocks.kit]
a = 1

[[blocks]]
x = 2  # two
at = [[1, 2], [3, 4]]

[[blocks]]
x = 3
""",
    "dotted and scattered": """# top
goals.banks = 2
name = "A"  # name
goals.seconds = 30
sizes = [1, 2, 3]
[[blocks]]
x = 1  # one
kit.a = 1
[[blocks]]
x = 2  # two
at = [[1, 2], [3, 4]]
[moon]
radius = 1
[[blocks]]
x = 3
""",
}
VALUES = (7, -0.5, True, 'say "\\é"\x7f', "..#\n#..\n", [[5, 6]], {"b": 2}, [{"y": 1}, {"y": 2}])


def change_something(rng, container):
    keys = list(container) if isinstance(container, dict) else list(range(len(container)))
    key = rng.choice(keys) if keys else None
    roll = rng.random()
    if keys and isinstance(container[key], dict | list) and roll < 0.6:
        change_something(rng, container[key])
    elif keys and roll < 0.7:
        del container[key]
    elif isinstance(container, dict):
        name = rng.choice(["x", "banks", "new", "odd key"])
        if not isinstance(container.get(name), dict | list):
            container[name] = deepcopy(rng.choice(VALUES))
    elif keys:
        container.insert(rng.randrange(len(keys) + 1), deepcopy(container[key]))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_changes_read_back_as_they_were_made(layout):
    text = LAYOUTS[layout]
    old = tomli.loads(text)
    for seed in range(200):
        rng, new = Random(seed), deepcopy(old)
        for _ in range(rng.randint(1, 8)):
            change_something(rng, new)
        written = rewritten(text, old, new)
        assert tomli.loads(written) == new, (seed, written)
        assert written.startswith("# top")
        assert tomli.loads(written_afresh(new)) == new


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_entry_keeps_its_comment_when_it_changes_and_others_come_and_go(layout):
    old = tomli.loads(LAYOUTS[layout])
    first, second, _ = old["blocks"]
    new = old | {"name": "B", "blocks": [{"x": 0}, first, second | {"x": 9}]}
    lines = rewritten(LAYOUTS[layout], old, new).splitlines()
    for value, comment in (('"B"', "# name"), ("x = 1", "# one"), ("x = 9", "# two")):
        assert any(value in line and line.endswith(comment) for line in lines), lines
