"""The brain: look about now and then, and every tick work the stick and the turret."""

from smithereens.core.game import Setup, ticks
from smithereens.core.rng import Rng
from smithereens.core.settings import settings_of
from smithereens.core.trig import TURN
from smithereens.games.tanks.bots import dodging, gunnery, routes
from smithereens.games.tanks.bots.mind import SKILLS, Mind, temper_of
from smithereens.games.tanks.bots.targets import nearest_foes
from smithereens.games.tanks.rules.intents import Intent
from smithereens.games.tanks.rules.settings import Settings
from smithereens.games.tanks.rules.state import Battlefield

IDLE = "idle"
NAMES = (*SKILLS, IDLE)
_RECOUNT_TICKS = ticks(0.4)


def new_mind(name: str, seed: int, seat: int) -> Mind:
    rng = Rng.seeded(seed, seat)
    return Mind(name, rng, fan=rng.below(TURN))


def enemy_drivers(setup: Setup, state: Battlefield) -> list[str]:
    return [settings_of(setup, Settings).difficulty] * (len(state.tanks) - state.players)


def think(mind: Mind, state: Battlefield, seat: int) -> Intent | None:
    tank = state.tanks[seat]
    if mind.skill == IDLE or not tank.alive or tank.guard == "asleep":
        return None
    temper = temper_of(mind.skill, tank.kind, tank.upgrades)
    if not temper.kind.shells:
        return None
    # Each seat does its periodic work on different ticks from its neighbours.
    beat = state.tick + seat
    if not beat % _RECOUNT_TICKS or not mind.foes or not all(state.tanks[s].alive for s in mind.foes):
        if not mind.foes:
            gunnery.roll_aim_error(mind, temper)
        mind.foes = nearest_foes(state, tank)
    glancing = not beat % temper.skill.glance
    if glancing and not temper.kind.lobs:
        gunnery.choose_shot(mind, temper, state, tank)
    gunnery.sweep(mind, temper, state, tank)

    drive = None
    mine = False
    if temper.kind.speed and state.fight_ticks >= 0:
        routes.plan(mind, temper, state, tank)
        drive = routes.follow(mind, temper, state, tank)
        if glancing:
            dodging.look_out(mind, temper, state, tank, drive)
            mine = routes.wants_mine(mind, temper, state, tank)
        if mind.dodging:
            drive = mind.dodge
    work_gun = gunnery.work_mortar if temper.kind.lobs else gunnery.work_turret
    aim, fire = work_gun(mind, temper, state, tank)
    return Intent(drive, aim, fire, mine)
