"""Writes a level's file from a seed and a tier."""

from smithereens.core.level_writer import generated_text
from smithereens.games.eyewall.generation.place import compose_place


def generate(seed: int, tier: int) -> str:
    return generated_text(compose_place(seed, tier))
