"""What has to follow when a place's acts, or the part that a thing plays in them, are edited."""

from collections.abc import Callable, Sequence

from msgspec.structs import asdict, replace

from smithereens.games.eyewall.rules.level_file import ActFile, Group, LevelFile, Tag
from smithereens.games.eyewall.rules.limits import MOST_ENTRIES
from smithereens.games.eyewall.view.pieces import kind_named

NumberedAct = tuple[int | None, ActFile]
"""An act, after the number that it had before an edit. A new one had none."""


def sensible(tag: Tag) -> Tag:
    """A tag without whatever its kind cannot do, or could do only with something that it lacks."""
    role = kind_named(tag.kind).role
    goal = "" if role == "prop" else tag.goal
    arrives = tag.arrives and role in ("beast", "defender")
    last = tag.last and role == "defender"
    act = tag.act if goal or arrives or last else 1
    return replace(tag, goal=goal, act=act, bounty=tag.bounty and bool(goal), arrives=arrives, last=last)


def with_tags(file: LevelFile, change: Callable[[Tag], Tag]) -> LevelFile:
    def retagged(group: Group) -> Group:
        old = group.tag
        new = change(old)
        return group if new == old else replace(group, **asdict(sensible(new)))

    return replace(file, things=list(map(retagged, file.things)))


def new_act(acts: Sequence[ActFile]) -> ActFile:
    return ActFile(f"Act {len(acts) + 1}")


def with_room_for(file: LevelFile, tag: Tag) -> LevelFile:
    """A file with the act that a tag names, and with cards if it is a bounty."""
    acts = list(file.acts)
    while 1 < tag.act <= MOST_ENTRIES["acts"] and len(acts) < tag.act:
        acts.append(new_act(acts))
    return replace(file, acts=acts, cards=file.cards or tag.bounty)


def numbered_acts(file: LevelFile) -> list[NumberedAct]:
    return list(enumerate(file.acts, 1))


def with_acts(file: LevelFile, acts: Sequence[NumberedAct]) -> LevelFile:
    """Things keep to their acts as those are moved. Those of one that has gone join the one before it."""
    numbers = {old: new for new, (old, _) in enumerate(acts, 1)}
    ceilings = sorted(act.ceiling for _, act in acts)
    file = with_tags(file, lambda tag: replace(tag, act=numbers.get(tag.act, max(1, tag.act - 1))))
    return _with_ceilings(replace(file, acts=[act for _, act in acts]), ceilings)


def with_ceiling(index: int, file: LevelFile, ceiling: int) -> LevelFile:
    """No ceiling may be under an earlier one, so one that is changed pushes the others."""
    earlier = [min(act.ceiling, ceiling) for act in file.acts[:index]]
    later = [max(act.ceiling, ceiling) for act in file.acts[index + 1 :]]
    return _with_ceilings(file, [*earlier, ceiling, *later])


def with_category(file: LevelFile, category: int) -> LevelFile:
    return _with_ceilings(replace(file, category=category), [max(act.ceiling, category) for act in file.acts])


def _with_ceilings(file: LevelFile, ceilings: list[int]) -> LevelFile:
    acts = [
        replace(act, ceiling=ceiling, floor=min(act.floor, ceiling))
        for act, ceiling in zip(file.acts, ceilings, strict=True)
    ]
    return replace(file, acts=acts, category=min([file.category, *ceilings]))


def with_cards(file: LevelFile, has_cards: bool) -> LevelFile:
    """With no cards to earn, a bounty becomes a plain objective."""
    return with_tags(
        replace(file, cards=has_cards), lambda tag: replace(tag, bounty=tag.bounty and has_cards)
    )
