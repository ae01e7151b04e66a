"""A fort's three goals, in words."""

from smithereens.games.slingers.rules.fort import Fort


def miss_limit(fort: Fort) -> str:
    """What the third star asks besides its score, as the end of a sentence. Some forts ask nothing."""
    if fort.misses is None:
        return ""
    return {0: ", no miss", 1: ", one miss"}.get(fort.misses, f", {fort.misses} misses")


def goals_of(fort: Fort) -> list[str]:
    _, second, third = fort.marks
    return [
        "Bring down every imp",
        f"Win with {second:,} points",
        f"Win with {third:,}{miss_limit(fort) or ' points'}",
    ]
