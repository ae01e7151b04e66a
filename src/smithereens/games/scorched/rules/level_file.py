"""The public shape of a level file, with its limits. docs/scorched-levels.md describes it."""

from typing import Annotated

from msgspec import Meta, Struct

from smithereens.games.scorched.rules.ballistics import STRONGEST_WIND
from smithereens.games.scorched.rules.settings import LONGEST_NAME, MOST_SKILL, MOST_TANKS
from smithereens.games.scorched.rules.state import FULL_HEALTH

AIR, DIRT, TANK, PLAYER, DUMMY, FIRE, RIVAL, CHEST, CRYSTAL, KEG = SYMBOLS = ".#tpdfr$*!"
USUAL_DUMMY_HEALTH = 50

Health = Annotated[int, Meta(ge=1, le=FULL_HEALTH)]
Shots = Annotated[int, Meta(ge=1, le=99)]
Kit = dict[str, Annotated[int, Meta(ge=1, le=99)]]
Lines = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...], Meta(max_length=8)]


class DummyEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    health: Health = USUAL_DUMMY_HEALTH
    shield: str | None = None


class RivalEntry(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
    habit: str
    skill: Annotated[int, Meta(ge=1, le=MOST_SKILL)] = 3
    health: Health = FULL_HEALTH
    shield: str | None = None
    colour: str = "red"
    boss: bool = False
    fire: Lines = ()
    hit: Lines = ()
    die: Lines = ()
    kit: Kit = {}


class LevelFile(Struct, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=200)]
    map: str
    briefing: Annotated[str, Meta(max_length=200)] = ""
    biome: str | None = None
    wind: Annotated[int, Meta(ge=-STRONGEST_WIND, le=STRONGEST_WIND)] | None = None
    walls: str | None = None
    hour: Annotated[float, Meta(ge=0, lt=24)] | None = None
    par: Shots | None = None
    shots: Shots | None = None
    goals: Annotated[tuple[str, ...], Meta(min_length=2, max_length=2)] | None = None
    practice: bool = False
    kit: Kit = {}
    dummy: Annotated[tuple[DummyEntry, ...], Meta(max_length=MOST_TANKS - 1)] = ()
    rival: Annotated[tuple[RivalEntry, ...], Meta(max_length=MOST_TANKS - 1)] = ()
