"""The daily level in the menus: starting it, its card, and the line of result to share."""

from datetime import date
from functools import partial

from smithereens.core.game import AnyGame
from smithereens.gfx.camera import Rect
from smithereens.kit.daily_levels import DAILY, daily_level, daily_setup, day_at, tier_on
from smithereens.kit.game_ui import GameUI
from smithereens.profile.dailies import DAILIES, Win
from smithereens.ui.context import Context
from smithereens.ui.hud import clock_text
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DIM, MUTED, TEXT
from smithereens.ui.widgets import MenuItem

FACTS_HEIGHT = 132


def today(context: Context) -> date:
    return day_at(context.platform.now())


def day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def win_words(win: Win) -> str:
    return f"{win.words} in {clock_text(win.ticks)}"


def days_words(days: int) -> str:
    return f"{days} {'day' if days == 1 else 'days'}"


def has_earned_dailies(context: Context, ui: GameUI) -> bool:
    """A new player's title has one obvious thing to press, so the daily comes with a first win."""
    has_won_one = ui.game.id in context.profile.open(DAILIES).value.wins
    return ui.game.dailies is not None and (has_won_one or ui.summary(context.profile).done > 0)


def start_daily(context: Context, ui: GameUI) -> None:
    """Plays today's daily, from where it was left if it has been begun."""
    setup = daily_setup(ui.game, today(context))
    context.profile.refresh()
    for suspended in ui.suspended(context.profile):
        if suspended.mode == DAILY and suspended.match.header.setup.level == setup.level:
            ui.play_screen.resume(context, suspended)
            return
    ui.play_screen.start(context, DAILY, ui.play_screen.sessions.begin(setup))


def result_line(context: Context, game: AnyGame, day: date) -> str | None:
    """A day's best as one line for a chat, or None if that daily has not been won."""
    dailies = context.profile.open(DAILIES).value
    win = dailies.win_on(game.id, day)
    if win is None:
        return None
    line = (
        f"Smithereens daily {day} · {game.title}, {game.name_of(daily_level(game, day))} · {win_words(win)}"
    )
    streak = dailies.streak(game.id, day)
    return f"{line} · {streak} days in a row" if win.in_time and streak > 1 else line


def copy_items(context: Context, game: AnyGame, day: date) -> list[MenuItem]:
    """The button that copies a day's result, if there is one."""
    if context.profile.open(DAILIES).value.win_on(game.id, day) is None:
        return []
    return [MenuItem("Copy result", partial(_copy_result, context, game, day), "page")]


def _copy_result(context: Context, game: AnyGame, day: date) -> None:
    line = result_line(context, game, day)
    if line and context.copy(line):
        context.notify(f"Copied: {line}", 5)


def draw_facts(pen: Pen, area: Rect, game: AnyGame) -> None:
    """Draws today's level, the player's best on it and their streak, in `FACTS_HEIGHT`."""
    day = today(pen.context)
    dailies = pen.context.profile.open(DAILIES).value
    win = dailies.win_on(game.id, day)
    streak = dailies.streak(game.id, day)
    longest = dailies.longest_streak(game.id)
    pen.text(game.name_of(daily_level(game, day)), area.x, area.y + 14, 22, fit=area.w)
    pen.text(f"Tier {tier_on(game, day)} of 10", area.x, area.y + 40, 15, MUTED, "body", fit=area.w)
    rows = [
        ("check", win_words(win) if win else "Not won yet", win is not None),
        ("flag", f"Streak: {days_words(streak)}", streak > 0),
        ("trophy", f"Longest: {days_words(longest)}", longest > 0),
    ]
    for number, (icon, words, is_lit) in enumerate(rows):
        y = area.y + 70 + 25 * number
        pen.icon(icon, area.x + 9, y, ACCENT if is_lit else DIM, 0.7)
        pen.text(words, area.x + 26, y, 16, TEXT if is_lit else MUTED, "body", fit=area.w - 26)
