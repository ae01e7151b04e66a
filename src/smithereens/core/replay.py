"""A replay: a header, every intent, a keyframe of the state every few seconds, and how it ended."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from smithereens.core.codec import decode, digest
from smithereens.core.game import AnyGame, Outcome, ticks
from smithereens.core.marks import Marks
from smithereens.core.match import Match
from smithereens.core.stored import Header, has_todays_rules, playable_setup

FORMAT = 2
KEYFRAME_TICKS = ticks(5)
MAX_UNPACKED_BYTES = 64 * 1024 * 1024
MAX_TICKS = ticks(3 * 60 * 60)
MAX_CHAPTERS = MAX_TICKS // KEYFRAME_TICKS + 1


class Chapter(Struct):
    """A keyframe, and the ticks that follow it."""

    keyframe: bytes
    intents: Annotated[list[bytes], Meta(max_length=KEYFRAME_TICKS)]
    """Every seat's intent, for each tick after the keyframe."""
    rejoined: bool = False
    """Whether play before this chapter went unrecorded, so that its keyframe has to be taken on trust."""


Chapters = Annotated[list[Chapter], Meta(min_length=1, max_length=MAX_CHAPTERS)]


class Result(Struct, frozen=True):
    """How a recorded match stood for one seat when the recording ended."""

    seat: Annotated[int, Meta(ge=0)]
    outcome: Outcome
    score: int


class Replay(Struct):
    """A recorded match.

    Format 1 stored neither a last state nor a result, so in a replay from it both are None.
    """

    format: int
    header: Header
    chapters: Chapters
    last_state: bytes | None
    result: Result | None
    final_hash: str | None
    """The hash of the last state, or None if a migration has changed how that state is encoded."""
    marks: Marks | None = None
    """The moments of the match, in order, or None if they were not noted when it was played."""

    @property
    def steps(self) -> int:
        return sum(len(chapter.intents) for chapter in self.chapters)


class Mismatch(Exception):
    """A replay does not play as it was recorded."""


def intents_of(game: AnyGame, chapter: Chapter) -> Iterator[list[Any]]:
    """A chapter's intents, tick by tick."""
    tick_type: Any = list[game.rules.intent_type | None]  # type: ignore[name-defined]
    return (decode(packed, tick_type) for packed in chapter.intents)


def verify(game: AnyGame, replay: Replay) -> Any:
    """Plays the intents again with no bot, checks every keyframe, and returns the last state."""
    rules = game.rules
    if not has_todays_rules(game, replay.header):
        raise Mismatch("made under other rules, so it cannot be verified; it still plays, as approximate")
    match = Match(game, playable_setup(game, replay.header))
    state = match.state
    try:
        for chapter in replay.chapters:
            keyframe = decode(chapter.keyframe, rules.state_type)
            if chapter.rejoined:
                state = keyframe
            elif digest(keyframe) != digest(state):
                raise Mismatch(f"damaged: play has left the recording by tick {state.tick}")
            for applied in intents_of(game, chapter):
                if len(applied) != len(match.minds):
                    raise Mismatch(f"damaged: the wrong number of seats at tick {state.tick}")
                rules.step(state, applied)
        endings = [
            replay.final_hash,
            replay.last_state and digest(decode(replay.last_state, rules.state_type)),
        ]
    except Mismatch:
        raise
    except Exception as error:  # A keyframe that no match could have made may break the rules in any way.
        raise Mismatch(f"damaged: unplayable at tick {state.tick} ({error})") from error
    if any(ending not in (None, digest(state)) for ending in endings):
        raise Mismatch(f"damaged: play has left the recording by its last tick, {state.tick}")
    if replay.result and not _is_result_of(game, state, replay.result, len(match.minds)):
        raise Mismatch("damaged: its result is not that of its last state")
    return state


def _is_result_of(game: AnyGame, state: Any, result: Result, seats: int) -> bool:
    if result.seat >= seats:
        return False
    standing = game.rules.standing(state, result.seat)
    return (standing.outcome, standing.score) == (result.outcome, result.score)
