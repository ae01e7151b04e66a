"""A node as a handful of its own buildings, which lie in ruins as the real ones do."""

from collections import Counter
from functools import cache

from smithereens.core.game import Level
from smithereens.games.eyewall.rules.campaign import Campaign, Damage
from smithereens.games.eyewall.rules.kinds import KINDS
from smithereens.games.eyewall.rules.level import layout_of
from smithereens.games.eyewall.view.art import LANDMARKS, picture_of, ruin_of
from smithereens.gfx.color import WHITE, Color
from smithereens.gfx.layer import Layer

_SPOTS = ((-44, -16), (46, -16), (0, -6), (-74, 4), (76, 4), (-32, 16), (34, 16))
"""Where the buildings stand, from the back to the front. The landmark has the third."""
_LANDMARK_SPOT = 2
_HOUSE_SCALE = 0.36
_LANDMARK_HEIGHT = 112


@cache
def _kinds_in(node: str) -> list[str]:
    """A kind for each spot: the node's landmark, among its commonest buildings."""
    counts = Counter(
        each.kind for each in layout_of(Level(node)).things if KINDS[each.kind].role == "building"
    )
    commonest = [kind for kind, _ in counts.most_common(3)]
    kinds = [commonest[number % len(commonest)] for number in range(len(_SPOTS) - 1)]
    kinds.insert(_LANDMARK_SPOT, LANDMARKS[node])
    return kinds


def ruins_of(campaign: Campaign, node: str) -> list[tuple[str, bool]]:
    """Each building of a node's skyline, and whether it is down: of each kind, the share that really fell."""
    kinds = _kinds_in(node)
    damage = campaign.damage.get(node)
    if damage is None:
        return [(kind, campaign.cleared.get(node) == "razed") for kind in kinds]
    ranks = [(kinds[:number].count(kind) + 0.5) / kinds.count(kind) for number, kind in enumerate(kinds)]
    return [(kind, rank <= _share_fallen(damage, kind)) for kind, rank in zip(kinds, ranks, strict=True)]


def _share_fallen(damage: Damage, kind: str) -> float:
    fell = damage.fell.get(kind, 0)
    return fell / max(1, fell + damage.stood.get(kind, 0))


def draw_skyline(
    layer: Layer, campaign: Campaign, node: str, foot: tuple[float, float], size: float, tint: Color = WHITE
) -> None:
    for number, ((kind, is_down), (dx, dy)) in enumerate(zip(ruins_of(campaign, node), _SPOTS, strict=True)):
        sprite = picture_of(kind)
        scale = min(0.75, _LANDMARK_HEIGHT / -sprite.bounds.y) if number == _LANDMARK_SPOT else _HOUSE_SCALE
        if is_down:
            sprite, ruin_scale = ruin_of(kind)
            scale *= ruin_scale
        layer.sprite(sprite, foot[0] + size * dx, foot[1] + size * dy, size * scale, color=tint)
