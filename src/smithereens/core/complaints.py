"""The decoder's complaints about a value, in a player's words."""

import re

_KINDS = {
    "array": "a list in [ ]",
    "object": "a table in { }",
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
}
_LONGEST = 200
_REWORDINGS = (
    (r"Object contains unknown field", "unknown key"),
    (r"Object missing required field", "missing key"),
    (r"Expected `array` of length (?:<= |at most )(\d+).*", r"too many entries; the limit is \1"),
    (r"Expected `array` of (?:length >= |at least length )(\d+).*", r"too few entries; it needs at least \1"),
    (r"Expected `array` of length (\d+)\b.*", r"it needs exactly \1 entries"),
    (r"Expected `object` of length <= (\d+)", r"too many keys; the limit is \1"),
    (r"Expected `str` of length <= (\d+)", r"too long; the limit is \1 characters"),
    (r"Expected `str` of length >= 1$", "it cannot be empty"),
    (r"Expected `\w+` <= (\S+)", r"too large; the limit is \1"),
    (r"Expected `\w+` < (\S+)", r"too large; it must be under \1"),
    (r"Expected `\w+` >= (\S+)", r"too small; it must be at least \1"),
    (r"Expected `\w+` > (\S+)", r"too small; it must be over \1"),
    (r"Invalid (?:enum )?value", "there is no such choice as"),
    (r"(?<=\d)\.0$", ""),
)


def in_plain_words(complaint: str, place: str = "") -> str:
    """`complaint` is msgspec's, without its path. `place` is the path, and its entries are counted from 1."""
    words = complaint[:_LONGEST]
    for jargon, plain in _REWORDINGS:
        words = re.sub(jargon, plain, words)
    if mismatch := re.fullmatch(r"Expected `(.+)`, got `(\w+)`", words):
        wanted = [_KINDS.get(kind, kind) for kind in mismatch[1].split(" | ") if kind != "null"]
        found = "a number with a point" if mismatch[2] == "float" else _KINDS.get(mismatch[2], mismatch[2])
        words = f"it must be {' or '.join(wanted)}, not {found}"
    counted = re.sub(r"\[(\d+)\]", lambda index: f" (entry {int(index[1]) + 1})", place[:_LONGEST])
    return f"{words} - at `{counted}`" if place else words


def split_complaint(error: Exception) -> tuple[str, str]:
    """What msgspec's error says, and the path to the value, such as `.waves[2].count`."""
    complaint, _, path = str(error).partition(" - at `$")
    return complaint, path.removesuffix("`")
