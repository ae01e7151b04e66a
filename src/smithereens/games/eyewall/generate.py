"""Writes a level's file from a seed and a tier."""

from smithereens.games.eyewall.generation.place import compose_place
from smithereens.games.eyewall.rules.level import LEVEL_FORMAT


def generate(seed: int, tier: int) -> str:
    return LEVEL_FORMAT.write("generated", compose_place(seed, tier)).text or ""
