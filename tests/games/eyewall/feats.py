"""A way to earn each of the game's trophies."""

from smithereens.core.geometry import distance
from smithereens.games.eyewall.rules.intents import FULL_TILT, Intent
from tests.support.feats import Feat, as_the_bot_would

START = "[400, 500]"
FAR_SHED = '{ kind = "coop", goal = "Lift it", at = [[1500, 500]] }'


def place(*things, category=3):
    head = f"size = [1600, 1000]\nstart = {START}\ncategory = {category}\nreinforcements = {{ knights = 0 }}"
    return f"{head}\nthings = [{', '.join(things)}]"


def ring(kind, count, radius, goal=False):
    title = ', goal = "Get them"' if goal else ""
    return f'{{ kind = "{kind}", ring = [400, 500, {radius}], count = {count}{title} }}'


def toward(storm, target):
    reach = max(1.0, distance(storm, target))
    return Intent(
        int(FULL_TILT * (target.x - storm.x) / reach), int(FULL_TILT * (target.y - storm.y) / reach)
    )


def chasing(wanted, waits=lambda realm: False):
    """Steers for the nearest of what is `wanted`, and does nothing else."""

    def play(match):
        realm = match.state
        storm = realm.storms[0]
        while True:
            target = min(wanted(realm), key=lambda each: distance(storm, each), default=None)
            yield toward(storm, target) if target and not waits(realm) else None

    return play


def beasts(realm):
    return realm.creatures


def buildings(realm):
    """The objectives are left for last."""
    standing = [each for each in realm.buildings if each.stands]
    return [each for each in standing if each.goal is None] or standing


def objectives(realm):
    return realm.objectives


def throwing(match):
    realm = match.state
    while not realm.storms[0].pieces:
        yield toward(realm.storms[0], realm.creatures[0]) if realm.creatures else None
    while True:
        yield from [Intent(aim=(700, 500), hold=True)] * 60
        yield Intent(aim=(700, 500), throw=True)


VILLAGE = Feat(place(ring("coop", 10, 130), FAR_SHED, category=4), chasing(buildings))
PLAIN = Feat(place('{ kind = "coop", goal = "Lift it", at = [[500, 500]] }'), as_the_bot_would)

FEATS = {
    "off-the-scale": Feat(
        place(FAR_SHED, '{ kind = "statue", scatter = [600, 500, 400], count = 150 }', category=4),
        chasing(objectives),
    ),
    "flying-circus": Feat(
        place(FAR_SHED, *(ring(kind, 3, 40) for kind in ("hen", "sheep", "cow", "villager"))), chasing(beasts)
    ),
    "free-range": Feat(place(FAR_SHED, ring("hen", 12, 50)), chasing(beasts)),
    "cow-tipping": Feat(
        place('{ kind = "keep", goal = "Fell it", at = [[800, 500]] }', ring("cow", 3, 30)), throwing
    ),
    "strike": Feat(
        place(FAR_SHED, ring("boulder", 20, 40), '{ kind = "knight", ring = [850, 500, 24], count = 12 }'),
        throwing,
    ),
    "urban-renewal": VILLAGE,
    "clean-sweep": VILLAGE,
    "no-hands": VILLAGE,
    "gentle-giant": Feat(
        place(
            '{ kind = "coop", goal = "Lift it", at = [[500, 500]] }',
            '{ kind = "barn", line = [[1400, 100], [1400, 900]], count = 5 }',
        ),
        chasing(objectives),
    ),
    "last-gasp": Feat(
        place('{ kind = "coop", goal = "Lift it", at = [[700, 500]] }'),
        chasing(objectives, waits=lambda realm: realm.storms[0].energy > 6),
    ),
}
