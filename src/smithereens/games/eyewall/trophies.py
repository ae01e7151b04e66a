"""The trophies of Eyewall, and its lifetime figures."""

from smithereens.games.eyewall.rules import events as ev
from smithereens.games.eyewall.rules.kinds import CATEGORIES, KINDS
from smithereens.games.eyewall.rules.standing import bystanders, dealt_with
from smithereens.games.eyewall.rules.state import Realm
from smithereens.kit.trophies import Figure, Honours, Play, Trophy

Storming = Play[Realm]

_FARMYARD = {"hen", "sheep", "cow", "villager"}


def _in_orbit(play: Storming, lift: ev.Lift) -> list[str]:
    return [piece.kind for piece in play.state.storms[lift.seat].pieces]


def _is_defender(kill: ev.Kill) -> bool:
    return KINDS[kill.kind].role == "defender"


def _strike(play: Storming, kill: ev.Kill) -> bool:
    return sum(map(_is_defender, play.lately(ev.Kill, seconds=1))) >= 3


def _gentle_giant(play: Storming, over: ev.Over) -> bool:
    fallen, others = bystanders(play.state)
    return over.won and others >= 5 and not fallen


def _clean_sweep(play: Storming, over: ev.Over) -> bool:
    fallen, others = bystanders(play.state)
    return over.won and fallen == others >= 10


def _last_gasp(play: Storming, over: ev.Over) -> bool:
    return over.won and all(storm.energy < 10 for storm in play.state.storms)


def _no_hands(play: Storming, over: ev.Over) -> bool:
    realm = play.state
    has_only_blown = not (realm.tally.get("hurl") or realm.tally.get("surge"))
    return over.won and has_only_blown and dealt_with(realm, "building") >= 5


HONOURS = Honours(
    trophies=(
        Trophy(
            "off-the-scale",
            "Off the Scale",
            "Grow to the largest category.",
            ev.Grow,
            lambda play, grow: grow.category == max(CATEGORIES),
        ),
        Trophy(
            "flying-circus",
            "Flying Circus",
            "Carry a hen, a sheep, a cow and a villager at once.",
            ev.Lift,
            lambda play, lift: _FARMYARD.issubset(_in_orbit(play, lift)),
        ),
        Trophy(
            "free-range",
            "Free Range",
            "Carry eight hens at once.",
            ev.Lift,
            lambda play, lift: _in_orbit(play, lift).count("hen") >= 8,
        ),
        Trophy(
            "cow-tipping",
            "Cow Tipping",
            "Hit something with a thrown cow.",
            ev.Impact,
            lambda play, impact: impact.kind == "cow" and impact.damage > 0,
            "cowboy",
        ),
        Trophy("strike", "Strike", "Fell three defenders within a second.", ev.Kill, _strike),
        Trophy(
            "urban-renewal",
            "Urban Renewal",
            "Tear down five buildings within ten seconds.",
            ev.Ruin,
            lambda play, ruin: len(play.lately(ev.Ruin, seconds=10)) >= 5,
        ),
        Trophy(
            "gentle-giant",
            "Gentle Giant",
            "Win, and leave all of five or more other buildings standing.",
            ev.Over,
            _gentle_giant,
        ),
        Trophy(
            "clean-sweep",
            "Clean Sweep",
            "Win, and leave none of ten or more other buildings standing.",
            ev.Over,
            _clean_sweep,
        ),
        Trophy("last-gasp", "Last Gasp", "Win with less than 10 energy left.", ev.Over, _last_gasp),
        Trophy(
            "no-hands",
            "No Hands",
            "Win with five buildings down, and never a throw or a surge.",
            ev.Over,
            _no_hands,
        ),
    ),
    figures=(
        Figure("lifted", "Things lifted", ev.Lift, lambda play, lift: lift.off_the_ground),
        Figure("buildings", "Buildings torn down", ev.Ruin),
        Figure("defenders", "Defenders felled", ev.Kill, lambda play, kill: _is_defender(kill)),
        Figure("thrown", "Things thrown", ev.Hurl, lambda play, hurl: hurl.count),
    ),
)
