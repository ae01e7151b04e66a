"""Reads the part of a level file that makes it a challenge, and says what is wrong with it."""

from typing import get_args

from smithereens.core.errors import printable
from smithereens.core.problems import Problems
from smithereens.games.scorched.rules.catalogue import FREE_WEAPON, SHIELDS, WARES
from smithereens.games.scorched.rules.challenge import Challenge, Foe, Goal, Occasion, RivalHabit
from smithereens.games.scorched.rules.dirt import Cell
from smithereens.games.scorched.rules.level_file import (
    DUMMY,
    FIRE,
    PLAYER,
    RIVAL,
    TANK,
    DummyEntry,
    LevelFile,
    RivalEntry,
)
from smithereens.games.scorched.rules.settings import PAINTS
from smithereens.games.scorched.rules.state import FULL_HEALTH

SPARE_SHOTS = 4
"""How many shots over par a trick shot allows, unless it says otherwise."""
_CHALLENGE_KEYS = ("par", "shots", "goals", "practice", "kit", "dummy", "rival")

Places = dict[str, list[Cell]]
"""Where each symbol that stands for a tank is, from left to right."""


def read_challenge(file: LevelFile, places: Places, has_prizes: bool, problems: Problems) -> Challenge | None:
    """The file's challenge, or None if it is a land for any tanks."""
    if not places[PLAYER]:
        _check_plain_land(file, places, problems)
        return None
    if len(places[PLAYER]) > 1:
        problems.add(f"{len(places[PLAYER])} places are marked `p`; there is one player", key="map")
    if places[TANK]:
        problems.add("a map with a `p` cannot have a `t`; mark a rival with `r`", key="map")
    if not (places[RIVAL] or places[DUMMY] or places[FIRE]):
        problems.add("there is nothing to beat; add a dummy `d`, a fire `f` or a rival `r`", key="map")
    fires = [Foe("fire", "Fire", place, FULL_HEALTH, "orange") for place in places[FIRE]]
    foes = (*_rivals(file, places[RIVAL], problems), *_dummies(file, places[DUMMY], problems), *fires)
    kit = _kit(file.kit, problems, key="kit")
    if file.practice:
        for key in ("par", "shots", "goals", "kit"):
            if getattr(file, key):
                problems.add(f"`{key}` means nothing in practice, which is free and never ends", key=key)
        return Challenge(places[PLAYER][0], kit, foes, par=0, most_shots=None, goals=(), is_practice=True)
    if file.par is None:
        problems.add("missing key `par`, which a map with a `p` needs")
    par = file.par or 1
    if file.shots and file.shots < par:
        problems.add(f"`shots` is {file.shots}, which is fewer than the par of {par}", key="shots")
    most_shots = file.shots or (None if places[RIVAL] else par + SPARE_SHOTS)
    return Challenge(places[PLAYER][0], kit, foes, par, most_shots, _goals(file, has_prizes, problems))


def _check_plain_land(file: LevelFile, places: Places, problems: Problems) -> None:
    for key in _CHALLENGE_KEYS:
        if getattr(file, key):
            problems.add(f"`{key}` needs a `p` on the map, for the player's tank", key=key)
    for symbol in (DUMMY, FIRE, RIVAL):
        if places[symbol]:
            problems.add(f"a map with a `{symbol}` needs a `p` too, for the player's tank", key="map")


def _kit(written: dict[str, int], problems: Problems, key: str, index: int | None = None) -> dict[str, int]:
    kit = {}
    for word, count in written.items():
        item = problems.one_of(word, WARES, "weapon or item", key=key, index=index)
        if word.strip() == FREE_WEAPON:
            problems.add(f"`{FREE_WEAPON}` never runs out, so leave it out of a kit", key=key, index=index)
        elif count > WARES[item].most:
            problems.add(f"a kit can have {WARES[item].most} `{item}` at most", key=key, index=index)
        elif item in kit and item != FREE_WEAPON:
            problems.add(f"`{item}` is in the kit twice", key=key, index=index)
        kit[item] = count
    return kit


def _shield(written: str | None, problems: Problems, key: str, index: int) -> str:
    return "" if written is None else problems.one_of(written, SHIELDS, "shield", key=key, index=index)


def _dummies(file: LevelFile, places: list[Cell], problems: Problems) -> list[Foe]:
    """One table serves for every dummy, and none gives them the usual health."""
    entries = file.dummy or (DummyEntry(),)
    if len(file.dummy) > len(places) or len(entries) not in (1, len(places)):
        counts = f"{len(file.dummy)} `[[dummy]]` for {len(places)} `d` on the map"
        problems.add(f"{counts}; give one for each, or one for all", key="dummy")
    kinds = [(entry.health, _shield(entry.shield, problems, "dummy", n)) for n, entry in enumerate(entries)]
    return [
        Foe("dummy", "Dummy", place, health, "gold", shield)
        for place, (health, shield) in zip(places, kinds * len(places), strict=False)
    ]


def _rivals(file: LevelFile, places: list[Cell], problems: Problems) -> list[Foe]:
    if len(file.rival) != len(places):
        message = f"{len(file.rival)} `[[rival]]` for {len(places)} `r` on the map; give one for each"
        problems.add(message, key="rival" if file.rival else "map")
    if sum(int(entry.boss) for entry in file.rival) > 1:
        problems.add("only one rival can be the boss", key="rival")
    return [
        _rival(entry, index, place, problems)
        for index, (entry, place) in enumerate(zip(file.rival, places, strict=False))
    ]


def _rival(entry: RivalEntry, index: int, place: Cell, problems: Problems) -> Foe:
    habits: tuple[RivalHabit, ...] = get_args(RivalHabit)
    written: dict[Occasion, tuple[str, ...]] = {"fire": entry.fire, "hit": entry.hit, "die": entry.die}
    if not entry.name.strip():
        problems.add("a rival's name is blank", key="rival", index=index)
    return Foe(
        role="gun",
        name=printable(entry.name.strip()),
        place=place,
        health=entry.health,
        paint=problems.one_of(entry.colour, PAINTS, "colour", key="rival", index=index),
        shield=_shield(entry.shield, problems, "rival", index),
        kit=_kit(entry.kit, problems, "rival", index),
        habit=problems.one_of(entry.habit, habits, "habit", key="rival", index=index),
        skill=entry.skill,
        is_boss=entry.boss,
        lines={occasion: tuple(map(printable, lines)) for occasion, lines in written.items() if lines},
    )


def _goals(file: LevelFile, has_prizes: bool, problems: Problems) -> tuple[Goal, ...]:
    known: tuple[Goal, ...] = get_args(Goal)
    written = file.goals or ("par", "treasure" if has_prizes else "unhurt")
    goals = tuple(problems.one_of(word, known, "goal", key="goals") for word in written)
    if written[0].strip().lower() == written[1].strip().lower():
        problems.add("the two goals are the same", key="goals")
    if "treasure" in goals and not has_prizes:
        problems.add("the goal `treasure` needs a chest `$` or a crystal `*` on the map", key="goals")
    return goals
