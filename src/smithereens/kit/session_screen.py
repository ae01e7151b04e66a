"""The ways into a session's screen: starting a run, continuing it, restarting, and going on."""

from typing import Any, ClassVar, Generic, Self

from smithereens.core.campaign import R
from smithereens.core.errors import BadInput
from smithereens.core.game import PERSON, Intent, S, Setup
from smithereens.core.match import Match
from smithereens.kit.confirm import ConfirmMenu, make_way
from smithereens.kit.session import Devices, Owner, Session
from smithereens.kit.session_rules import SINGLE, SessionRules
from smithereens.profile.suspended import Suspended
from smithereens.ui.context import Context, Screen
from smithereens.ui.controls import ANY_DEVICE
from smithereens.ui.inputs import is_pad
from smithereens.ui.widgets import MenuItem


def owner_of(context: Context) -> Owner:
    return Owner(context.profile, context.platform.now)


def shared_devices(setup: Setup) -> Devices:
    """Devices for one person, or for people who take turns: each may use any."""
    return [ANY_DEVICE if player == PERSON else None for player in setup.players]


class SessionScreen(Screen, Generic[S, Intent, R]):
    """A screen for one session, which opens the screen of the next. `PlayScreen` plays and draws it."""

    sessions: ClassVar[SessionRules[Any, Any]]

    def __init__(self, context: Context, session: Session[S, R]) -> None:
        super().__init__(context)
        self.session = session
        self.match: Match[S, Intent, Any] = session.match

    @property
    def state(self) -> S:
        return self.match.state

    def pause(self, remark: str = "") -> None:
        """Holds the match until the player is ready."""
        raise NotImplementedError

    def on_restarted(self, previous: Self) -> None:
        """Takes over, from the screen of the try before, whatever should outlast a restart."""

    @classmethod
    def for_setup(cls, context: Context, setup: Setup) -> Self:
        """A screen for one match, which replaces nothing. With no person playing, it is one to watch."""
        run = cls.sessions.begin(setup)
        return cls(context, Session(cls.sessions, owner_of(context), SINGLE, run, shared_devices(setup)))

    @classmethod
    def for_match(cls, context: Context, match: Match[S, Intent, Any]) -> Self:
        """A screen to watch a match that is already under way."""
        run = cls.sessions.begin(match.setup)
        nobody: Devices = [None] * len(match.setup.players)
        return cls(context, Session(cls.sessions, owner_of(context), SINGLE, run, nobody, match))

    @classmethod
    def start(
        cls,
        context: Context,
        mode: str,
        run: R,
        devices: Devices | None = None,
        *,
        replacing: Screen | None = None,
    ) -> None:
        """Starts a run, after asking about any suspended match that its mode has.

        The new screen takes the place of `replacing`. Raises BadInput for a run that cannot be played.
        """
        session = Session(cls.sessions, owner_of(context), mode, run, devices or shared_devices(run.setup))

        def open_screen() -> None:
            if replacing:
                context.close(replacing)
            context.push(cls(context, session))

        if session.keeps_records:
            make_way(context, cls.sessions, mode, open_screen)
        else:
            open_screen()

    @classmethod
    def resume(cls, context: Context, suspended: Suspended) -> None:
        """Opens a suspended match as it was left, and waits for the player unless it has yet to begin."""
        try:
            screen = cls(context, Session.resume(cls.sessions, owner_of(context), suspended))
        except BadInput as error:
            context.notify(f"That match cannot be continued ({error}).", 8)
            return
        context.push(screen)
        pads = [device for device in suspended.devices if device and is_pad(device)]
        if any(pad not in context.inputs.pads for pad in pads):
            screen.pause("This match is played with a gamepad too.")
        elif screen.match.state.tick:
            screen.pause("Just as you left it.")

    def start_next(self, run: R, mode: str | None = None) -> None:
        """Goes on from the results to another run, with the same people, in this mode or another."""
        self.start(self.context, mode or self.session.mode, run, self.session.devices, replacing=self)

    def continue_run(self) -> None:
        """Goes on from the results to the next match of a run that has not ended."""
        session = self.session.next()
        assert session
        self.context.replace(self, type(self)(self.context, session))

    def restart(self) -> None:
        """Plays the match again from its start, after asking if that loses more than one short level."""
        session = self.session
        state = self.state
        loss = None if state.over else self.sessions.restart_loses(session.run, state)
        if loss and session.keeps_records:
            restart = MenuItem("Restart", self._restart_now, "restart")
            self.context.push(ConfirmMenu(self.context, "Restart?", [loss], restart))
        else:
            self._restart_now()

    def _restart_now(self) -> None:
        fresh = type(self)(self.context, self.session.restart())
        fresh.on_restarted(self)
        self.context.replace(self, fresh)
