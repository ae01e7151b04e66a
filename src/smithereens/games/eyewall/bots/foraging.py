"""What a bot eats."""

from smithereens.core.geometry import distance
from smithereens.games.eyewall.bots.mind import Skill
from smithereens.games.eyewall.rules.energy import energy_in
from smithereens.games.eyewall.rules.feats import BYSTANDERS
from smithereens.games.eyewall.rules.kinds import KINDS, KNIGHT
from smithereens.games.eyewall.rules.props import Prop
from smithereens.games.eyewall.rules.state import Building, Realm, Storm

_SEARCHES = (380.0, 1000.0, 3000.0)
"""How far past its pull the bot looks, until it finds something."""
_FOODS_TRIED = 10
_BUILDING_PIECES = 2.5
"""A building is worth so many of its pieces, since they take a while to come off."""
_PESTERED_PIECES = 0.25
_LEAST_GAIN = 0.5
_HEEL = 480


def knights_at_heel(state: Realm, storm: Storm) -> int:
    """How many knights that the storm cannot lift would be cutting at it, if it stood still."""
    if storm.strength >= KINDS[KNIGHT].tier:
        return 0
    return len([each for each in state.units if each.kind == KNIGHT and distance(each, storm) < _HEEL])


def spares_buildings(skill: Skill, state: Realm) -> bool:
    return skill.wants == "stars" and any(star.count == BYSTANDERS and star.most for star in state.stars)


def find_food(skill: Skill, state: Realm, storm: Storm, *, heavy: bool) -> Prop | Building | None:
    """The best meal for the distance: by its mass if the bot wants to grow, and else by its energy."""
    strength = storm.strength
    nearly_full = len(storm.pieces) >= storm.capacity - 2
    ground_away = _LEAST_GAIN + storm.mass / len(storm.pieces) if nearly_full else 0.0
    gains = {
        name: (kind.mass - ground_away if heavy else energy_in(storm, kind)) if skill.plans else 1.0
        for name, kind in KINDS.items()
        if kind.tier <= strength
    }
    building_pieces = _PESTERED_PIECES if skill.plans and knights_at_heel(state, storm) else _BUILDING_PIECES
    for reach in _SEARCHES:
        props = state.props.near(storm.x, storm.y, reach)
        foods: list[tuple[float, Prop | Building]] = [
            (gain / (distance(storm, each) + 80), each)
            for each in props
            if (gain := gains.get(each.kind, 0)) > 0
        ]
        if not spares_buildings(skill, state):
            foods += [
                (building_pieces * gain / (distance(storm, each) + 80), each)
                for each in state.buildings_near(storm.x, storm.y, reach)
                if each.stands and (gain := gains.get(each.kind, 0)) > 0 and not state.is_sealed(each)
            ]
        foods.sort(key=lambda each: -each[0])
        for _, food in foods[:_FOODS_TRIED]:
            if state.walls.between(storm.x, storm.y, food.x, food.y) is None:
                return food
        if foods and reach > _SEARCHES[0]:
            return foods[0][1]
    return None
