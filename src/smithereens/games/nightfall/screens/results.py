"""How a siege ended, with the towers that did the most."""

from functools import partial

from msgspec.structs import replace

from smithereens.core.game import Level
from smithereens.core.settings import settings_of, untyped
from smithereens.games.nightfall.endless import long_night
from smithereens.games.nightfall.progress import PROGRESS
from smithereens.games.nightfall.rules.campaign import SiegeRun, stage_after
from smithereens.games.nightfall.rules.intents import Intent
from smithereens.games.nightfall.rules.perks import PERKS, UPGRADES
from smithereens.games.nightfall.rules.settings import Settings
from smithereens.games.nightfall.rules.standing import goals_met
from smithereens.games.nightfall.rules.state import Siege
from smithereens.games.nightfall.screens.finale import Sunrise
from smithereens.games.nightfall.screens.messages import goal_words
from smithereens.games.nightfall.screens.upgrades import UpgradeMenu
from smithereens.games.nightfall.session import CAMPAIGN, ENDLESS
from smithereens.games.nightfall.view.towers import draw_tower
from smithereens.gfx.camera import Rect
from smithereens.kit.goals import draw_goals
from smithereens.kit.play import PlayScreen
from smithereens.kit.results import HELPED_REMARK, Results, draw_figures
from smithereens.ui.layout import FILL, aligned, split_columns, split_rows
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, INSET, MUTED
from smithereens.ui.widgets import MenuItem

_TOWERS_SHOWN = 5

Played = PlayScreen[Siege, Intent, SiegeRun]


def verdict(siege: Siege) -> str:
    if siege.won:
        return "Dawn breaks!"
    return f"Held until wave {siege.wave}" if siege.endless else "The keep has fallen"


def _with_upgrades(run: SiegeRun, upgrades: tuple[str, ...]) -> SiegeRun:
    """A run with the upgrades as they are now, since the results let them be bought."""
    settings = replace(settings_of(run.setup, Settings), upgrades=upgrades)
    return replace(run, setup=replace(run.setup, settings=untyped(settings)))


def _upgrade_items(played: Played) -> list[MenuItem]:
    """The way to the upgrades, once the stars can buy one."""
    progress = played.context.profile.open(PROGRESS).value
    prices = [upgrade.stars for name, upgrade in UPGRADES.items() if name not in progress.upgrades]
    if played.session.mode == CAMPAIGN and any(price <= progress.stars_to_spend for price in prices):
        return [MenuItem("Spend stars", played.opens(UpgradeMenu), "star")]
    return []


def _way_on(played: Played) -> MenuItem:
    """The results' gold button: the next stage, the finale, or another go."""
    context = played.context
    run = played.session.run
    siege = played.state
    setup = run.setup
    progress = context.profile.open(PROGRESS).value
    is_stage_won = siege.won and not siege.trial

    def start(following: SiegeRun) -> None:
        if played.session.mode == CAMPAIGN:
            following = _with_upgrades(following, context.profile.open(PROGRESS).value.upgrades)
        played.start_next(following.with_heroes_of(siege))

    if run.is_the_long_night:
        night = partial(long_night, context.fresh_seed(), setup.players, siege.difficulty, progress.hero)
        return MenuItem("Another night", lambda: start(night()))
    if is_stage_won and (stage := stage_after(setup.level)):
        is_campaign = played.session.mode == CAMPAIGN
        settings = (
            progress.campaign_settings(stage, siege.difficulty) if is_campaign else Settings(siege.difficulty)
        )
        following = SiegeRun.of(Level(stage), setup.seed + 1, setup.players, settings)
        return MenuItem("Next stage", partial(start, following))
    if is_stage_won and played.people and setup.level.is_built_in:
        return MenuItem("See the sunrise", lambda: context.replace(played, Sunrise(context)))
    again = run.again(context.fresh_seed())
    return MenuItem("Play again" if siege.won else "Try again", partial(start, again))


class SiegeResults(Results):
    def __init__(self, played: Played, best_night: int) -> None:
        """`best_night` is the furthest wave of the Long Night before this siege."""
        session = played.session
        siege = played.state
        is_recorded = session.run.setup.level.is_built_in or session.run.is_the_long_night
        self._siege = siege
        self._helped = session.keeps_records and session.helped and is_recorded
        self._best_night = best_night if session.run.is_the_long_night else None
        others = []
        if siege.won and not siege.trial:
            endless = session.run.endless(siege, session.helped)
            mode = ENDLESS if session.mode == CAMPAIGN else session.mode
            others.append(MenuItem("Endless", partial(played.start_next, endless, mode), "clock"))
        super().__init__(
            played, verdict(siege), _way_on(played), others, extras=_upgrade_items(played), size=(760, 430)
        )

    def decorate(self, pen: Pen) -> None:
        super().decorate(pen)
        siege = self._siege
        heading, tally, towers = split_rows(self.contents, 20, 108, FILL, gap=10)
        self._draw_heading(pen, heading)
        goals, figures = split_columns(tally, 250, FILL, gap=22)
        if siege.endless:
            self._draw_night(pen, goals.grown(-6))
        else:
            self._draw_goals(pen, goals.grown(-6))
        numbers = {"Wave": siege.wave, "Lives": siege.lives, "Kills": siege.kills, "Gold": siege.gold_earned}
        if self._best_night is not None:
            best = self._best_night if self._helped else max(self._best_night, siege.wave)
            numbers = {"Wave": siege.wave, "Best": best, "Kills": siege.kills, "Gold": siege.gold_earned}
        draw_figures(pen, aligned(figures, FILL, 80), {name: f"{n:,}" for name, n in numbers.items()}, "Best")
        self._draw_best_towers(pen, towers)

    def _draw_heading(self, pen: Pen, row: Rect) -> None:
        siege = self._siege
        width = pen.caption(f"{siege.stage.name}, {siege.difficulty}", row.x + 2, row.cy, ACCENT, fit=row.w)
        remark = ""
        if self._helped and (siege.won or siege.endless):
            remark = HELPED_REMARK if siege.won else "You had help, so this wave is no record."
        elif self._best_night is not None and siege.wave > self._best_night:
            remark = "Your longest night yet!"
        pen.text(remark, row.right, row.cy, 16, MUTED, "body", "right", fit=row.w - width - 16)

    def _draw_goals(self, pen: Pen, area: Rect) -> None:
        siege = self._siege
        words = [siege.trial.name] if siege.trial else goal_words(siege.stage)
        met = [is_met and not self._helped for is_met in goals_met(siege)]
        draw_goals(pen, area, words, met[: len(words)], self.age)

    def _draw_night(self, pen: Pen, area: Rect) -> None:
        """Draws the cards that an endless siege was played with."""
        cards = [PERKS[name].name for name in self._siege.perks if name not in UPGRADES]
        pen.paragraph(f"Cards: {', '.join(cards)}." if cards else "The night never ends.", area, 17, MUTED)

    def _draw_best_towers(self, pen: Pen, area: Rect) -> None:
        best = sorted(self._siege.towers.values(), key=lambda tower: -tower.kills)
        for tower, column in zip(best, area.columns(_TOWERS_SHOWN, 8), strict=False):
            pen.layer.box(column, INSET, 12)
            draw_tower(pen.layer, tower.kind, tower.tier, (column.cx, column.y + 96), zoom=0.85)
            pen.text(tower.stats.name, column.cx, column.y + 128, 16, align="centre", fit=column.w - 10)
            pen.text(f"Kills: {tower.kills}", column.cx, column.y + 148, 15, MUTED, "body", "centre")
        if not best:
            pen.text("No tower stood in their way.", area.cx, area.cy, 20, MUTED, "body", "centre")
