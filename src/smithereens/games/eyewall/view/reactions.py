"""What each event looks and feels like."""

from smithereens.core.game import Event
from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import CATEGORIES, CLOD, KINDS
from smithereens.games.eyewall.rules.state import Realm
from smithereens.games.eyewall.rules.towers import STING
from smithereens.games.eyewall.view.effects import Effects
from smithereens.games.eyewall.view.landmarks import walls_fall_at
from smithereens.games.eyewall.view.pictures import is_timber
from smithereens.gfx.feedback import Feedback
from smithereens.ui.theme import ACCENT, DANGER, MUTED, TEXT

_MAGIC, _SMOKE = 0x90F0FFFF, 0xF4ECF0FF
_WORTH_A_WORD = 4
"""The least mass of a thing whose lifting is called out."""


def react(effects: Effects, feedback: Feedback, state: Realm, event: Event) -> None:
    if isinstance(event, ev.Spot):
        for reaction in (_of_the_storm, _of_damage, _of_the_kingdom):
            reaction(effects, feedback, state, event)


def _of_the_storm(effects: Effects, feedback: Feedback, state: Realm, event: ev.Spot) -> None:
    x, y = event.x, event.y
    match event:
        case ev.Summoned():
            effects.bolt(x, y - 40)
            feedback.shake(0.7)
        case ev.Lift(kind=name) if (kind := KINDS[name]).role != "building" and name != CLOD:
            effects.puff(x, y, 9, 3)
            if kind.tier >= 3 and kind.role == "prop":
                effects.stain(x, y, 1.3, 0x402818B0)
            if kind.mass >= _WORTH_A_WORD and kind.tier >= state.storm.category - 1:
                effects.callouts.say(f"+{kind.mass} mass", x, y - 40, ACCENT, 16)
        case ev.Grow(category=category):
            effects.ripples.spread(x, y, 0, 3.2 * state.storm.pull, ACCENT)
            effects.callouts.say(f"{CATEGORIES[category].name}!", x, y - 90, ACCENT, 40)
            effects.puff(x, y, 34, 10)
            feedback.shake(0.8)
            feedback.stop(0.09)
        case ev.Shrink(category=category):
            effects.callouts.say(f"Down to category {category}", x, y - 90, MUTED, 22)
        case ev.Surge():
            effects.puff(x, y, 24, 6)
            effects.callouts.say("Surge", x, y + 110, TEXT, 16)
            feedback.shake(0.45)
            feedback.stop(0.02)
        case ev.Hurl(count=count):
            effects.callouts.say(f"Hurl ×{count}", x, y + 110, ACCENT, 16)
            feedback.shake(0.15 + 0.06 * count)
            feedback.stop(0.005 * count)
        case ev.Over(won=False):
            effects.puff(x, y, 36, 14)


def _of_damage(effects: Effects, feedback: Feedback, state: Realm, event: ev.Spot) -> None:
    x, y = event.x, event.y
    match event:
        case ev.Impact(damage=damage):
            effects.puff(x, y, 12, 3)
            effects.splinters(x, y, 20, 3, timber=True)
            if damage:
                effects.sparks(x, y, 5)
                effects.callouts.say(f"{damage:.0f}", x, y - 50, TEXT, 15)
                feedback.shake(0.2)
                feedback.stop(0.02)
        case ev.Tear(kind=kind):
            effects.splinters(x, y, 1.2 * KINDS[kind].radius, 4, is_timber(kind))
            effects.puff(x, y - KINDS[kind].radius, 9, 2)
            if any((each.x, each.y, each.lost) == (x, y, walls_fall_at(kind)) for each in state.buildings):
                effects.puff(x, y - 16, 26, 7)
                effects.splinters(x, y, 50, 10, is_timber(kind))
        case ev.Ruin(kind=kind):
            radius = KINDS[kind].radius
            effects.puff(x, y, 14 + radius / 3, 10)
            effects.splinters(x, y, 30, 10, is_timber(kind))
            effects.remains(x, y, "plank" if is_timber(kind) else "rock", 9, radius)
            effects.callouts.say(f"+{KINDS[kind].points:,}", x, y - 60, TEXT, 24)
            feedback.shake(0.55)
            feedback.stop(0.05)
        case ev.Breach():
            effects.puff(x, y, 20, 4, 0xC8C4CCFF)
            effects.splinters(x, y, 30, 4, timber=False)
            effects.remains(x, y, "rock", 2, 14)
            feedback.shake(0.25)
        case ev.Kill(kind=kind):
            effects.puff(x, y, 18, 7, _SMOKE)
            effects.remains(x, y, "bones", 1, 0)
            effects.callouts.say(f"+{KINDS[kind].points:,}", x, y - 70, TEXT, 20)
            feedback.shake(0.4)
            feedback.stop(0.06)
        case ev.Lightning():
            effects.bolt(x, y)
        case ev.Ignite() | ev.Hurt():
            effects.sparks(x, y, 5, 0xFFA040FF)
        case ev.Done(goal=number):
            goal = state.goals[number]
            effects.callouts.say(f"{goal.done} of {goal.total}", x, y - 100, ACCENT, 26)


def _of_the_kingdom(effects: Effects, feedback: Feedback, state: Realm, event: ev.Spot) -> None:
    x, y = event.x, event.y
    match event:
        case ev.Cut() | ev.Grind():
            effects.splinters(x, y, 40, 2, timber=True)
            effects.sparks(x, y, 4 * isinstance(event, ev.Cut), TEXT)
        case ev.Snap(took_piece=True):
            effects.callouts.say("Snatched!", x, y - 60, DANGER, 16)
        case ev.Sting():
            effects.callouts.say(f"-{STING:g} energy", x, y - 50, DANGER, 18)
            feedback.shake(0.3)
        case ev.Ward(left=left):
            effects.sparks(x, y, 7, _MAGIC)
            if not left:
                effects.callouts.say("Ward broken!", x, y - 100, _MAGIC, 20)
        case ev.Blink(to_x=to_x, to_y=to_y):
            effects.puff(x, y, 20, 6, _MAGIC)
            effects.motes(to_x, to_y, 70, 12, _MAGIC)
        case ev.Conjure():
            effects.motes(x, y, 60, 10, _MAGIC)
            effects.ripples.spread(x, y, 0, 120, _MAGIC)
        case ev.Horn(knights=knights):
            words = f"A horn: {knights} more on their way"
            effects.callouts.say(words, state.storm.x, state.storm.y + 110, DANGER)
