"""The real program, in a real window, with real key and mouse events."""

from smithereens.core.game import PERSON
from smithereens.games import GAME_IDS
from smithereens.games.scorched.progress import PROGRESS, Lineup, ScorchedProgress
from smithereens.games.scorched.rules.settings import Settings
from smithereens.games.scorched.screens.lessons import LESSONS_ID
from smithereens.games.scorched.view.camera import place


def test_setting_up_buying_aiming_marking_correcting_and_reaching_the_next_shop(desk):
    """The opponent comes from the last game set up, since the menu offers none that holds its fire."""
    lineup = Lineup((PERSON, "idle", "idle"), "flat", Settings(cash=50_000, wind="none", death_blasts=False))
    desk.profile.open(PROGRESS).update(lambda _: ScorchedProgress(lineup=lineup).with_seen(LESSONS_ID))
    desk.start()
    desk.key(*["Right"] * GAME_IDS.index("scorched"), "Return", "Down", "Down", "Return")
    desk.settle()
    desk.click(780, 250)  # Removes the third tank.
    desk.click(1200, 224)  # One more round.
    desk.click(1060, 508)  # Start.
    desk.settle()
    desk.key("Right", "Right", "Return", "Return")
    yard = desk.play_until("scorched", lambda yard: yard.tanks[0].stock == {"nuke": 2})
    assert (len(yard.tanks), yard.settings.rounds, yard.tanks[0].cash) == (2, 6, 26_000)
    me, target = yard.tanks

    desk.key("n")
    desk.play_until("scorched", lambda yard: yard.phase == "aim")
    desk.key("Left", "Up", "Up", "period", "f")
    desk.play_until(
        "scorched", lambda yard: (yard.tanks[0].angle, yard.tanks[0].power) == (me.angle + 2, 421)
    )

    def shoot(*keys):
        shots = desk.peek("scorched").tanks[0].shots
        desk.key(*keys)
        return desk.play_until(
            "scorched",
            lambda yard: (
                yard.tanks[0].shots > shots and (yard.phase, yard.turn) in (("aim", 0), ("tally", 0))
            ),
        )

    def miss(yard):
        return abs(yard.tanks[0].last_shot.landed[0] - target.centre[0])

    first = miss(shoot("space"))
    desk.click(*place(*target.centre))
    yard = shoot("c", "space")
    assert miss(yard) < 0.6 * first
    yard = shoot("c", "space")
    yard = shoot("2", "c", "space")
    if yard.phase == "aim":
        shoot("space", "space")
    desk.key("n")
    yard = desk.play_until("scorched", lambda yard: yard.phase == "shop")
    assert (yard.round, yard.tanks[0].kills) == (2, 1)
