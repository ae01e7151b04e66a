"""A way to earn each of the game's trophies."""

from smithereens.games.nightfall.rules.intents import Build, Call, Send
from smithereens.games.nightfall.rules.roster import TOWERS
from tests.support.feats import Feat, waiting


def stage(*waves, toughness=0.1, second_row="." * 16):
    """One straight road by day, along the fourth row."""
    rows = "\n".join(["." * 16, second_row, *["." * 16] * 5])
    return (
        f"ambient = [0.8, 0.8, 0.8]\ngold = 5000\ntoughness = [{toughness}, {toughness}]\n"
        f'roads = [[[1, 4], [15, 4]]]\nwaves = {list(waves)}\nmap = """\n{rows}\n"""'
    )


def holding(*opening):
    """After the opening, each wave is called as soon as the road is clear."""

    def play(match):
        siege = match.state
        yield from opening
        while True:
            yield None if siege.enemies or siege.arrivals else Call(siege.wave + 1)

    return play


CROSSBOW = Build("crossbow", 2, 4)
FIVE_RATS = Feat(stage(*["1 rat"] * 5), holding(CROSSBOW), (("difficulty", "hard"),))
PLAIN = Feat(stage("1 rat"), holding(CROSSBOW))

FEATS = {
    "not-one-step": FIVE_RATS,
    "one-trick": FIVE_RATS,
    "last-candle": Feat(stage(*["1 rat"] * 4, "19 moth by 8"), holding()),
    "lone-lamp": Feat(stage("20 shambler"), holding(Send(3, 3), *waiting(8))),
    "full-set": Feat(
        stage("1 rat"), holding(*(Build(kind, column, 5) for column, kind in enumerate(TOWERS)))
    ),
    "skittles": Feat(stage("40 rat by 16"), holding(Build("mortar", 9, 5))),
    "chain-of-fires": Feat(stage("9 shambler", second_row=".........bbb...."), holding(Call(1), Send(10, 2))),
    "living-legend": Feat(stage(*["20 troll by 2"] * 6), holding(Send(3, 3), *waiting(8))),
    "old-faithful": Feat(stage("200 rat"), holding(CROSSBOW)),
    "giant-killer": Feat(stage("1 matriarch"), holding(*(Build("crossbow", n, 4) for n in range(6)))),
}
