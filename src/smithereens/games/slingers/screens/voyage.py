"""The Voyage's two choices between forts: where to sail, and who joins the flock."""

from collections.abc import Callable
from functools import partial

from smithereens.games.slingers.endless import Course, Voyage
from smithereens.games.slingers.view.hud import draw_portrait
from smithereens.games.slingers.view.looks import LOOKS, Isle
from smithereens.gfx.camera import Rect
from smithereens.gfx.color import lit
from smithereens.kit.offers import Offer, OfferMenu
from smithereens.ui.context import Context
from smithereens.ui.pen import Pen
from smithereens.ui.theme import DANGER


def choice_menu(
    context: Context, voyage: Voyage, take: Callable[[Voyage], object], leave: Callable[[], object]
) -> OfferMenu:
    """The menu for whichever choice waits. `take` is given the voyage with the choice made."""
    flock = "Your flock: " + (", ".join(voyage.flock) or "none left")
    if voyage.choosing == "course":
        courses = enumerate(voyage.courses)
        offers = [_course_offer(course, partial(take, voyage.sailing(number))) for number, course in courses]
        return OfferMenu(context, "Where next?", offers, leave, flock)
    offers = [
        Offer(
            bird.title(),
            LOOKS.birds[bird].about,
            partial(_paint_recruits, bird, voyage.berths),
            partial(_recruit, voyage, bird, take),
            kind=f"{voyage.berths} to join",
            color=LOOKS.birds[bird].plumage,
        )
        for bird in voyage.volunteers
    ]
    return OfferMenu(context, f"Who sails for {LOOKS.isles[voyage.course.isle].name}?", offers, leave, flock)


def _recruit(voyage: Voyage, bird: str, take: Callable[[Voyage], object]) -> None:
    take(voyage.recruiting(bird))


def _course_offer(course: Course, take: Callable[[], object]) -> Offer:
    isle = LOOKS.isles[course.isle]
    return Offer(
        isle.name,
        f"{isle.about} {course.recruits} will join the flock there.",
        partial(_paint_isle, isle),
        take,
        kind=f"{'Storm' if course.is_stormy else 'Fair weather'}, tier {course.tier}",
        color=DANGER if course.is_stormy else lit(isle.sea[1]),
    )


def _paint_isle(isle: Isle, pen: Pen, area: Rect) -> None:
    shore = area.bottom - 24
    pen.layer.box(area, isle.sea[1], 8, bottom=lit(isle.sea[0]))
    pen.layer.sprite(isle.art["peak"], area.cx, shore, 0.48)
    pen.layer.box(Rect(area.x, shore, area.w, 24), isle.sea[2], 6, bottom=isle.sea[1])
    pen.layer.sprite(isle.art["islet"], area.cx + 60, shore + 14, 0.55)


def _paint_recruits(bird: str, count: int, pen: Pen, area: Rect) -> None:
    for number in range(count):
        draw_portrait(pen, bird, area.cx + 74 * (number - (count - 1) / 2), area.cy, 40)
