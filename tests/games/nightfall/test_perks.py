"""Upgrades, boons and curses, and the Long Night's choice."""

import pytest

from smithereens.core.game import Refused
from smithereens.games.nightfall.rules.events import Chosen, Offered
from smithereens.games.nightfall.rules.intents import Build, Call, Choose, Flare, Refusal
from smithereens.games.nightfall.rules.light import lighting, tower_pools
from smithereens.games.nightfall.rules.perks import BOONS, CURSES
from smithereens.games.nightfall.rules.purse import sale_price
from tests.games.nightfall.field import field, first, lost, of_type, order, put, run, with_hero


def measures(perks):
    """What can be seen of a siege that is played for a moment with some perks."""
    seen = {}
    for kind, x in (("crossbow", 11), ("mortar", 13.5), ("brazier", 11), ("prism", 11), ("coil", 11)):
        siege = field((kind, 0, 10, 4), ("lantern", 0, 14, 7))
        siege.perks = perks
        enemy = put(siege, "shambler", x, 9999)
        run(siege, 6)
        seen[kind] = round(lost(enemy), 3)
    siege = with_hero("warden", 24.5, ("lantern", 0, 3, 4), ("bell", 0, 10, 4), ("trapper", 0, 17, 4))
    siege.perks = perks
    held, walker = put(siege, "shambler", 24.5, 999), put(siege, "shambler", 7.95, still=False)
    walker_health = walker.health
    run(siege, 0.1, Flare(1, 1))
    seen |= {
        "light": tower_pools(siege)[0].radius,
        "hero": lost(held),
        "flare": siege.players[0].flare_ready_at,
    }
    seen |= {"bell": walker.slow, "speed": walker.pace / (1 - walker.slow), "health": walker_health}
    seen |= {"trapper": siege.towers[3].ready_at, "sale": sale_price(siege, first(siege))}
    order(siege, Call(1))
    return seen | {"pay": siege.gold_earned}


@pytest.mark.parametrize(
    ("perk", "rises", "falls"),
    [
        ("clear-oil", "light", ""),
        ("fletching", "crossbow", ""),
        ("fine-powder", "mortar", ""),
        ("pine-pitch", "brazier", ""),
        ("ground-lenses", "prism", ""),
        ("bell-bronze", "bell", ""),
        ("copper-wire", "coil", ""),
        ("oiled-springs", "", "trapper"),
        ("quick-match", "", "flare"),
        ("night-school", "hero", ""),
        ("salvage", "sale", ""),
        ("keen-bolts", "crossbow coil", ""),
        ("black-powder", "mortar", ""),
        ("white-heat", "brazier prism", ""),
        ("tall-wicks", "light", ""),
        ("long-reach", "bell", ""),
        ("tithe", "pay", ""),
        ("legend", "hero", "flare"),
        ("haste", "speed", ""),
        ("vigour", "health", ""),
        ("gloom", "", "light"),
        ("rust", "", "crossbow"),
        ("damp", "flare", "hero"),
    ],
)
def test_a_perk_changes_what_it_says_and_nothing_else(perk, rises, falls):
    plain, changed = measures(()), measures((perk,))
    assert [name for name in plain if changed[name] > plain[name] + 1e-6] == rises.split()
    assert [name for name in plain if changed[name] < plain[name] - 1e-6] == falls.split()


def test_full_coffers_pay_at_the_start():
    assert field(upgrades=["full-coffers"]).players[0].gold == field().players[0].gold + 60


def at_the_first_offer(**options):
    siege = field(("crossbow", 3, 5, 4), long_night=True, wave=5, **options)
    events = run(siege, 60, Call(5))
    assert (siege.wave, len(of_type(events, Offered))) == (5, 1)
    return siege


def test_after_every_fifth_wave_the_night_waits_for_one_of_two_boons_and_a_curse():
    siege = at_the_first_offer(seats=2)
    boon, other, curse = siege.offer
    assert boon != other and {boon, other} <= BOONS.keys() and curse in CURSES
    assert order(siege, Call(6)) == [Refused(0, Refusal.CHOICE_DUE)]
    gold = siege.gold_earned
    assert order(siege, Choose(curse), Choose(boon)) == [Chosen(curse), Refused(1, Refusal.NOT_ON_OFFER)]
    assert (siege.perks, siege.gold_earned - gold) == ((curse,), 300)
    run(siege, 23)
    assert siege.wave == 6


def test_masons_add_lives_and_taller_wicks_light_more_road_at_once():
    siege = at_the_first_offer()
    order(siege, Build("lantern", 15, 4))
    lit = lighting(siege).lit
    for card in ("masons", "tall-wicks"):
        siege.offer = (card,)
        order(siege, Choose(card))
    assert siege.lives == 28 and lighting(siege).lit.bit_count() > lit.bit_count()
