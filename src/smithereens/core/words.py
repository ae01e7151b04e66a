"""Small pieces of English that messages share."""


def counted(number: int, noun: str) -> str:
    """A number with a noun whose plural ends in s, as in "1 shot" and "3 shots"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"
