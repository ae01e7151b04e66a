"""The trophies that speak of lives go by those lost, however many a siege began with or has gained."""

from smithereens.games.nightfall.rules.cards import take_card
from smithereens.games.nightfall.rules.intents import Build, Call
from tests.games.nightfall.feats import CROSSBOW, FIVE_RATS, holding, stage
from tests.support.feats import Feat, attempt


def test_a_trial_of_one_life_that_is_won_has_lost_none(home):
    level = FIVE_RATS.level + '\n[[trials]]\nname = "One life"\nlives = 1\n'
    earned = attempt(home, "nightfall", Feat(level, holding(CROSSBOW), (*FIVE_RATS.settings, ("trial", 1))))
    assert "not-one-step" in earned and "last-candle" not in earned


def test_lives_from_a_card_do_not_undo_the_loss_of_one(home):
    def lose_a_life_and_fell_the_boss(match):
        siege = match.state
        take_card(siege, "masons", [])
        lives = siege.lives
        yield Call(1)
        while siege.lives == lives:
            yield None
        yield from holding(*(Build("crossbow", column, 4) for column in range(6)))(match)

    feat = Feat(stage("1 moth", "1 matriarch", *["1 rat"] * 3), lose_a_life_and_fell_the_boss)
    assert attempt(home, "nightfall", feat) == {"one-trick"}
