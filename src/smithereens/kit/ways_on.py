"""What the engine adds to a game's results: its replay, and what follows a daily or a level of a pack."""

from functools import partial
from typing import NamedTuple

from smithereens.core.errors import BadInput, printable
from smithereens.core.game import Level
from smithereens.kit.alone import setup_alone
from smithereens.kit.dailies import copy_items, days_words, today, win_words
from smithereens.kit.daily_levels import daily_setup
from smithereens.kit.packs.shelf import place_in_pack
from smithereens.kit.play import AnyPlayScreen
from smithereens.kit.records import daily_played
from smithereens.profile.dailies import DAILIES
from smithereens.ui.widgets import MenuItem


class WaysOn(NamedTuple):
    lead: MenuItem | None = None
    """The button that takes the place of the game's gold one."""
    extras: tuple[MenuItem, ...] = ()
    remark: str = ""


def ways_on(played: AnyPlayScreen) -> WaysOn:
    ways = _after_daily(played) or _after_pack_level(played) or WaysOn()
    watch_again = MenuItem("Watch again", partial(_watch_again, played), "eye")
    return ways._replace(extras=(watch_again, *ways.extras))


def _watch_again(played: AnyPlayScreen) -> None:
    played.context.watch_replay(played.session.recording.recorder.replay())


def _after_daily(played: AnyPlayScreen) -> WaysOn | None:
    """Another go is the same match again, whatever the game would change."""
    context = played.context
    session = played.session
    game = played.match.game
    day = daily_played(session.mode, played.match.setup)
    if day is None or not (session.next_run and session.next_run.ended):
        return None
    again = partial(played.start_next, session.rules.begin(daily_setup(game, day)))
    dailies = context.profile.open(DAILIES).value
    remark = ""
    if session.won_run and session.helped:
        remark = "You had help, so this is no best and no streak."
    elif win := dailies.win_on(game.id, day):
        remark = (
            f"Your best: {win_words(win)}. Streak: {days_words(dailies.streak(game.id, today(context)))}."
        )
    lead = MenuItem("Play again" if session.won_run else "Try again", again, "restart")
    return WaysOn(lead, tuple(copy_items(context, game, day)), remark)


def _after_pack_level(played: AnyPlayScreen) -> WaysOn | None:
    session = played.session
    place = place_in_pack(played.context.profile, played.match.game, session.mode, played.match.setup.level)
    if place is None:
        return None
    pack, index = place
    remark = f"{pack.name}: level {index + 1} of {len(pack.levels)}"
    if not session.won_run:
        return WaysOn(remark=remark)
    if index + 1 == len(pack.levels):
        return WaysOn(
            MenuItem("Pack complete!", partial(played.context.close, played), "trophy"), remark=remark
        )
    return WaysOn(
        MenuItem("Next level", partial(_start_level, played, pack.levels[index + 1])), remark=remark
    )


def _start_level(played: AnyPlayScreen, level: Level) -> None:
    context = played.context
    try:
        game = played.match.game
        run = played.sessions.begin(setup_alone(game, level, context.fresh_seed()))
        played.start(context, played.session.mode, run, replacing=played)
    except BadInput as error:
        context.notify(printable(f"The pack's next level cannot be played: {error}."), 8)
