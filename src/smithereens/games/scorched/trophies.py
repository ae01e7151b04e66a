"""The trophies of Scorched Yard, and its lifetime figures."""

from smithereens.games.scorched.rules import events as ev
from smithereens.games.scorched.rules.state import HALF_CIRCLE, Yard
from smithereens.kit.trophies import Figure, Honours, Play, Trophy

Battle = Play[Yard]


def _is_mine(play: Battle, blow: ev.Kill | ev.Hurt) -> bool:
    """Whether a person has done it, to an enemy."""
    tanks = play.state.tanks
    return blow.by is not None and blow.by in play.seats and tanks[blow.by].side != tanks[blow.seat].side


def _two_birds(play: Battle, kill: ev.Kill) -> bool:
    kills = [each for each in play.since(ev.Fire, ev.Kill) if each.by == kill.by and _is_mine(play, each)]
    return len(kills) >= 2


def _weather_eye(play: Battle, hurt: ev.Hurt) -> bool:
    yard = play.state
    return _is_mine(play, hurt) and yard.tanks[hurt.by or 0].shots == 1 and abs(yard.wind) >= 10


def _off_the_cushion(play: Battle, kill: ev.Kill) -> bool:
    """When all fire together, a rebound may have been anybody's."""
    return _is_mine(play, kill) and not play.state.together and bool(play.since(ev.Fire, ev.Bounce))


def _long_way_down(play: Battle, kill: ev.Kill) -> bool:
    has_fallen = any(fall.seat == kill.seat and not fall.parachute for fall in play.lately(ev.Fall))
    return _is_mine(play, kill) and has_fallen and not play.lately(ev.Drown)


def _sunk(play: Battle, kill: ev.Kill) -> bool:
    return _is_mine(play, kill) and any(drown.seat == kill.seat for drown in play.lately(ev.Drown))


def _mother_lode(play: Battle, prize: ev.Prize) -> bool:
    prizes = [each for each in play.since(ev.Fire, ev.Prize) if each.seat == prize.seat]
    return prize.seat in play.seats and len(prizes) >= 3


def _what_goes_up(play: Battle, hurt: ev.Hurt) -> bool:
    shot = play.state.tanks[hurt.seat].last_shot
    is_own = hurt.seat in play.seats and hurt.by == hurt.seat
    return is_own and shot is not None and shot.angle == HALF_CIRCLE // 2


def _coast_to_coast(play: Battle, kill: ev.Kill) -> bool:
    return _is_mine(play, kill) and abs(play.state.tanks[kill.by or 0].x - kill.x) >= 80


def _by_a_whisker(play: Battle, kill: ev.Kill) -> bool:
    tank = play.state.tanks[kill.by or 0]
    return _is_mine(play, kill) and 0 < tank.health <= 10 and not play.state.enemies(tank.seat)


def _well_stocked(play: Battle, hurt: ev.Hurt) -> bool:
    return _is_mine(play, hurt) and len(play.state.tanks[hurt.by or 0].damage_by_weapon) >= 6


HONOURS = Honours(
    trophies=(
        Trophy("two-birds", "Two Birds", "Destroy two enemies with one shot.", ev.Kill, _two_birds),
        Trophy(
            "weather-eye",
            "Weather Eye",
            "Hit with your first shot of a game, in a wind of 10 or more.",
            ev.Hurt,
            _weather_eye,
            "propeller",
        ),
        Trophy(
            "off-the-cushion",
            "Off the Cushion",
            "Destroy an enemy with a shot that has rebounded.",
            ev.Kill,
            _off_the_cushion,
        ),
        Trophy(
            "long-way-down",
            "Long Way Down",
            "Dig the ground from under an enemy, and let the fall finish it.",
            ev.Kill,
            _long_way_down,
        ),
        Trophy("sunk", "Sunk", "Drop an enemy into deep water.", ev.Kill, _sunk, "viking"),
        Trophy("mother-lode", "Mother Lode", "Open three prizes with one shot.", ev.Prize, _mother_lode),
        Trophy("what-goes-up", "What Goes Up", "Fire straight up, and find out.", ev.Hurt, _what_goes_up),
        Trophy(
            "coast-to-coast",
            "Coast to Coast",
            "Destroy an enemy at the far end of the field.",
            ev.Kill,
            _coast_to_coast,
        ),
        Trophy(
            "by-a-whisker",
            "By a Whisker",
            "Destroy the last enemy with 10 health or less of your own.",
            ev.Kill,
            _by_a_whisker,
        ),
        Trophy(
            "well-stocked",
            "Well Stocked",
            "Do damage with six different weapons in one game.",
            ev.Hurt,
            _well_stocked,
        ),
    ),
    figures=(
        Figure("kills", "Enemies destroyed", ev.Kill, _is_mine),
        Figure("shots", "Shots fired", ev.Fire, lambda play, fire: fire.seat in play.seats),
        Figure("damage", "Damage done", ev.Hurt, lambda play, hurt: hurt.amount * _is_mine(play, hurt)),
        Figure("prizes", "Prizes opened", ev.Prize, lambda play, prize: prize.seat in play.seats),
    ),
)
