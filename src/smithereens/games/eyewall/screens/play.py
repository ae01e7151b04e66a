"""The screen where a level is played or watched."""

from collections.abc import Iterator
from functools import partial
from typing import Protocol, Self, runtime_checkable

from msgspec.structs import replace

from smithereens.core.game import Event
from smithereens.core.settings import settings_of, untyped
from smithereens.games.eyewall.almanac import ALMANAC
from smithereens.games.eyewall.progress import PROGRESS, campaign_of, change_campaign
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.campaign import NodeRun, with_heard
from smithereens.games.eyewall.rules.dealing import is_choosing
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.games.eyewall.rules.level import NODES
from smithereens.games.eyewall.rules.settings import Settings
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.screens.almanac import AlmanacMenu
from smithereens.games.eyewall.screens.controls import ACTIONS, AIM, HURL, MOVE, SURGE, Driver
from smithereens.games.eyewall.screens.exchange import Exchange, draw_dictation
from smithereens.games.eyewall.screens.lessons import lessons_due, warnings_due
from smithereens.games.eyewall.screens.news import News
from smithereens.games.eyewall.screens.offers import Offers
from smithereens.games.eyewall.screens.options import OPTIONS, OptionsMenu
from smithereens.games.eyewall.screens.results import Debrief, verdict
from smithereens.games.eyewall.session import SESSIONS
from smithereens.games.eyewall.story import chapter_of
from smithereens.games.eyewall.view import guides, hud
from smithereens.games.eyewall.view.camera import pick
from smithereens.games.eyewall.view.fading_cards import Card, FadingCards
from smithereens.games.eyewall.view.hud_cache import HudCache, Pens
from smithereens.games.eyewall.view.minimap import MinimapCard
from smithereens.games.eyewall.view.scene import StormScene
from smithereens.gfx.camera import Rect
from smithereens.gfx.frame import Frame
from smithereens.kit.lessons import Lesson, Lessons
from smithereens.kit.play import PlayScreen
from smithereens.kit.session import Devices, Session
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import Controls
from smithereens.ui.hud import TIP_HEIGHT, draw_tip
from smithereens.ui.inputs import Input
from smithereens.ui.pen import Pen
from smithereens.ui.theme import ACCENT, DANGER
from smithereens.ui.touch import TouchPad
from smithereens.ui.widgets import MenuItem

_TIP_LIFT = 104
_TIP_LIFT_OVER_TWO = 172
"""A tip goes over the second row of moves that two people have."""


@runtime_checkable
class LeadsToRoute(Protocol):
    """The screen under a campaign's match: the route map itself, or the title that opens it."""

    def show_route(self) -> None: ...


class NodeScreen(PlayScreen[Realm, Intent, NodeRun]):
    sessions = SESSIONS
    scene_type = StormScene
    actions = ACTIONS
    seconds_to_results = 2.6
    most_notices = 1  # A second would cover the banners.
    scene: StormScene

    def __init__(self, context: Context, session: Session[Realm, NodeRun]) -> None:
        super().__init__(context, session)
        self.touch = TouchPad(context, (MOVE, AIM), (HURL, SURGE), aimed=HURL)
        self._options = context.profile.open(OPTIONS)
        self._counts_before = context.profile.open(ALMANAC).value.counts
        self._opened_before = context.profile.open(PROGRESS).value.opened
        self._drivers = {seat: Driver(seat) for seat in self.people}
        self.scene.followed = list(self.people) or [storm.seat for storm in self.state.storms]
        self._news = News(self.scene.layout)
        self._offers = Offers(self, self._drivers)
        self._minimap = MinimapCard(self.scene.layout)
        self._fading_cards = FadingCards()
        self._cards = HudCache(self._redraw_cards)
        self._card_places: list[Rect] = []
        self._arrows: list[guides.Arrow] = []
        self._locks: list[guides.Lock] = []
        self._lessons = Lessons(self._lessons_due)
        self._chapter = chapter_of(self.match.setup.level)
        self._exchange: Exchange | None = None
        has_story = settings_of(self.match.setup, Settings).story != "off"
        if self._chapter and has_story and self.people and not (self.state.tick or session.in_room):
            self._exchange = Exchange(context, self._chapter)

    @classmethod
    def start(
        cls,
        context: Context,
        mode: str,
        run: NodeRun,
        devices: Devices | None = None,
        *,
        replacing: Screen | None = None,
    ) -> None:
        """Settles `story=once` first, since the rules cannot know what the player has heard."""
        settings = settings_of(run.setup, Settings)
        story = campaign_of(context.profile).story_at(run.setup.level.id, settings.story)
        setup = replace(run.setup, settings=untyped(replace(settings, story=story)))
        super().start(context, mode, replace(run, setup=setup), devices, replacing=replacing)

    def results(self) -> Screen:
        return Debrief(self, self._counts_before, self._opened_before, self._leave_for_map)

    def _lessons_due(self) -> Iterator[Lesson]:
        if self.match.setup.level.id == NODES[0]:
            yield from lessons_due(self.state, self.context.by_touch)
        if self._chapter:
            yield from warnings_due(self.state)

    def on_events(self, events: list[Event]) -> None:
        self._news.hear(self.state.clock, self.scene.followed, events)
        if self.session.run.is_long_storm and any(isinstance(each, ev.Curtain | ev.Pick) for each in events):
            self.session.record()

    def on_restarted(self, previous: Self) -> None:
        self._exchange = None

    @property
    def speed(self) -> float:
        return 0.0 if self._exchange else self.watch_speed

    def handle(self, event: Input) -> None:
        if not (self._exchange and self._exchange.takes(event)):
            super().handle(event)
        self._close_exchange_if_over()

    def _close_exchange_if_over(self) -> None:
        if self._exchange and self._exchange.over:
            self._exchange = None
            change_campaign(self.context.profile, partial(with_heard, node=self.match.setup.level.id))

    def update(self, seconds: float) -> None:
        if self._exchange:
            self._exchange.update(seconds, hurried=any(each.value(HURL) for each in self.people.values()))
            for controls in self.people.values():
                controls.end_tick()
            self._close_exchange_if_over()
        super().update(seconds)
        self.scene.play_wind(seconds)
        if self.people:
            self._lessons.update(seconds)
        if self.is_on_top:
            self._offers.open_if_due()

    def on_covered(self) -> None:
        for driver in self._drivers.values():
            driver.holding = False  # A charge is dropped, not thrown.
        super().on_covered()

    def pause_items(self) -> list[MenuItem]:
        items = [
            MenuItem("Almanac", self.opens(AlmanacMenu, self.state.tally), "page"),
            MenuItem("Aim and story", self.opens(OptionsMenu), "eye"),
        ]
        if self.session.run.in_campaign:
            items.append(MenuItem("Route map", self._leave_for_map, "flag"))
        return items

    def _leave_for_map(self) -> None:
        self.context.close(self)
        under = self.context.screens[-1]
        if isinstance(under, LeadsToRoute):
            under.show_route()

    def intent(self, seat: int, controls: Controls) -> Intent | None:
        pixel = self.context.inputs.pointer
        pointer = pick(self.scene.camera, *pixel) if pixel and controls.has_pointer else None
        return self._drivers[seat].intent(controls, pointer, self.state, self._options.value.assist)

    @property
    def room_status_corner(self) -> tuple[float, float]:
        area = self.context.area
        return area.right - 310, area.y + 72

    def draw(self, frame: Frame) -> None:
        """Leaves the touch sticks out while there is only talk."""
        if self._exchange:
            self.draw_hud(Pen(self.context, frame))
        else:
            super().draw(frame)

    def draw_hud(self, pen: Pen) -> None:
        state = self.state
        self.shows_pointer = True
        if self._exchange:
            self._exchange.draw(pen)
            return
        if state.clock >= 0:
            self._cards.draw(pen, state.outcome)
            if not state.over:
                self._draw_guides(pen)
            self._draw_words(pen)
        elif self._chapter:
            draw_dictation(pen, self._chapter, state.tick / state.summoning_ticks)
        self.draw_pause_card(pen)

    def _redraw_cards(self, pens: Pens) -> None:
        """Draws the cards, and finds what needs an arrow or a label."""
        state = self.state
        camera = self.scene.camera
        own = state.storms[self.scene.followed[0]]
        along_the_top = hud.draw_boss(pens.front, state), hud.draw_hand(pens, state, own)
        places = self._fading_cards.draw(pens, state, camera, self._corner_cards(pens))
        places.append(hud.draw_warnings(pens.front, state, own, under=places[len(state.storms) - 1]))
        places += filter(None, along_the_top)
        self._card_places = places
        area = self.context.area
        tips_row = Rect.around(area.cx, area.bottom - self._tip_lift, area.w, TIP_HEIGHT)
        self._arrows = guides.arrows_for(self.context, state, own, camera, [*places, tips_row])
        followed = (state.storms[seat] for seat in self.scene.followed)
        self._locks = [lock for storm in followed for lock in guides.locks_near(state, storm)]

    def _corner_cards(self, pens: Pens) -> list[Card]:
        """The storms' cards come first, with the player's own at the top."""
        state = self.state
        storms = sorted(state.storms, key=lambda storm: storm.seat != self.scene.followed[0])
        cards: list[Card] = [
            partial(hud.draw_storm, pens, state, storm, row) for row, storm in enumerate(storms)
        ]
        cards.append(partial(hud.draw_goals, pens, state, self.scene.layout))
        for row, seat in enumerate(reversed(list(self.people) or [0])):
            layout = self.people[seat].layout if self.people else None
            by_keys = seat in self._drivers and not self._drivers[seat].has_pointed
            surge, hurl = [
                pens.front.controls_of([action], layout, by_keys=by_keys) for action in (SURGE, HURL)
            ]
            cards.append(partial(hud.draw_moves, pens, state.storms[seat], surge, hurl, raised=row > 0))
        if not (self.people and self.touch and self.touch.shown):
            view = self.scene.camera.sees(Rect(0, 0, *self.context.size))
            cards.append(partial(self._minimap.draw, pens, state, view))
        return cards

    def _draw_guides(self, pen: Pen) -> None:
        state = self.state
        camera = self.scene.camera
        for arrow in self._arrows:
            guides.draw_arrow(pen, camera, arrow)
        guides.draw_locks(pen, camera, self._locks)
        for seat, driver in self._drivers.items():
            if driver.aim and not self.handed_over(seat) and self._options.value.reticle:
                by_pointer = driver.by_pointer(state)
                guides.draw_reticle(
                    pen, state.storms[seat], camera, driver.aim, by_pointer, self._card_places
                )
                if self.people[seat].has_pointer:
                    self.shows_pointer = driver.aim.source != "manual" or self.pointer_on_pause

    @property
    def _tip_lift(self) -> float:
        return _TIP_LIFT if len(self.people) < 2 else _TIP_LIFT_OVER_TWO

    def _draw_words(self, pen: Pen) -> None:
        state = self.state
        if state.over:
            color = DANGER if state.outcome == "lost" else ACCENT
            self.draw_verdict(pen, verdict(state), color=color, size=76)
            return
        self._news.draw(pen, state)
        lift = self._tip_lift
        if self.controls_of_bot_seats:
            self.draw_take_back_tip(pen, "The bot is flying.", lift)
        elif self.room and is_choosing(state):
            draw_tip(pen, (), "The other storm is choosing a card.", lift)
        elif self.people:
            self._lessons.draw(pen, lift=lift)
