"""Two storms: passing, rekindling, sharing a keyboard, and playing in a room."""

import pytest

from smithereens.core.errors import BadInput
from smithereens.core.game import Level
from smithereens.games.eyewall.progress import PROGRESS
from smithereens.games.eyewall.rules.campaign import GIFTS, POWERS
from smithereens.games.eyewall.rules.intents import Intent
from smithereens.kit.offers import OfferMenu
from smithereens.net.protocol import Arrange
from tests.games.eyewall.fields import EAST, WEST, Field, X, at, node
from tests.support.rooms import begin


def apart(*things, **more):
    """Two storms, with the second well to the west."""
    field = Field(*things, storms=2, **more)
    field.partner = field.state.storms[1]
    field.hold(1.2, partner=WEST)
    field.hold(1)
    return field


def test_a_third_seat_is_refused():
    with pytest.raises(BadInput, match="seats 1 or 2, not 3"):
        Field(storms=3)


def test_a_defender_minds_the_nearer_storm():
    field = apart(at("mage", -900))
    assert (field.storm.beam_rate, field.partner.beam_rate > 0) == (0, True)


def test_a_throw_at_the_partner_is_caught_and_one_past_them_is_not():
    field = apart(at("crate", 60, count=10))
    field.throw(field.partner, 3)
    field.hold(1)
    assert [piece.kind for piece in field.partner.pieces].count("crate") == 3
    field.throw(field.place(field.partner.pieces[0])._replace(x=X - 900), 3)
    field.hold(1)
    assert len(field.seen("catch")) == 3


def test_a_spent_storm_is_rekindled_by_its_partner_at_a_price():
    field = apart()
    field.partner.energy = 0.01
    field.until("spent")
    field.hold(3)
    assert (field.partner.spent, field.partner.pieces, field.state.over) == (True, [], False)
    while not field.seen("rekindle"):
        before = field.storm.energy
        field.tick(field.toward(field.partner))
    assert not field.partner.spent
    assert [field.storm.energy, field.partner.energy] == pytest.approx([before / 2] * 2, abs=0.1)


def test_a_pair_with_nothing_to_eat_cannot_rekindle_each_other_for_ever():
    field = Field(storms=2, category=3)
    field.storm.energy = 20
    assert not field.until("over", seconds=60).won
    assert field.seen("rekindle")


def test_four_passes_rekindle_from_afar():
    field = apart(at("crate", 60, count=10))
    field.partner.energy = 0.01
    field.until("spent")
    for _ in range(2):
        field.throw(field.partner, 2)
        field.hold(0.7)
    assert (len(field.seen("rekindle")), field.gap(field.partner) > 300) == (1, True)


def test_a_spent_storm_can_run_and_do_nothing_else_and_the_match_is_lost_with_both():
    field = apart(at("hay", -600))
    field.partner.energy = 0.01
    field.hold(2, EAST, Intent(dx=-100, surge=True, hold=True))
    assert (field.partner.x < X - 600, field.partner.pieces, len(field.seen("surge")) <= 1) == (
        True,
        [],
        True,
    )
    field.storm.energy = 0.01
    assert not field.until("over").won


def test_two_people_share_a_keyboard_in_the_campaign_and_keep_their_own_records(player):
    player.open_card("eyewall")
    player.choose("New campaign", "Storms")
    player.widget("Second storm").adjust(1)
    player.press("Escape")
    player.click(*player.pixel_of(player.screen.widgets()[0]))
    player.press("Escape")
    player.until(lambda: player.state.clock > 0)
    first, second = player.state.storms
    starts = first.x, second.x
    player.hold("D")
    player.hold("Left")
    player.press("Right Ctrl")
    player.wait(0.5)
    assert (first.x > starts[0] + 30, second.x < starts[1] - 100, first.surge_ticks_owed) == (True, True, 0)
    view = player.screen.scene.camera.sees(player.app.draw().rect)
    assert all(view.contains(storm.x, storm.y) for storm in (first, second))
    for goal in player.state.goals:
        goal.done = goal.total
    player.until(lambda: player.state.over)
    progress = player.context.profile.open(PROGRESS).value
    assert (list(progress.records["hamlet"]), list(progress.campaign.cleared)) == (["pair"], ["hamlet"])


def in_a_room(room, level):
    """Two whole apps, a tenth of a second apart, in a match that has begun."""
    wires, host, guest = room
    host.screen.room.client.ask(Arrange("eyewall", level))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.until(lambda: guest.state.clock > 30)
    return wires, host, guest


def test_in_a_room_your_storm_answers_on_the_next_frame(room):
    wires, _, guest = in_a_room(room, Level("hamlet"))
    guest.hold("D")
    guest.press("Space")
    assert (guest.state.storms[1].vx > 800, guest.screen.match.confirmed.state.storms[1].vx) == (True, 0)
    for _ in range(30):
        x = guest.state.storms[1].x
        wires.wait()
        assert 0 <= guest.state.storms[1].x - x < 30


def test_a_room_goes_on_with_a_card_of_each_players_choice_after_a_win_and_to_the_lobby_after_a_loss(room):
    wires, host, guest = in_a_room(room, Level("hamlet"))
    client = guest.screen.room.client

    def play_out(bot):
        served = wires.room.server_match.match
        served.minds = [served.new_mind(seat, bot) for seat in range(2)]
        served.play_out()
        wires.wait(16)

    play_out("pilot")
    for player in (host, guest):
        assert (player.play_screen.match.setup.level.id, player.state.clock > 0) == ("fields", True)
        assert isinstance(player.screen, OfferMenu)
    assert guest.sees("s, you are given the first")
    offers = [storm.offer for storm in host.state.storms]
    assert {*offers[0], *offers[1]} <= {*POWERS}
    host.press("Return")
    guest.press("Right", "Right", "Return")
    wires.wait(1)
    for player in (host, guest):
        hands = [storm.cards for storm in player.state.storms]
        assert hands == [(GIFTS[0], offers[0][0]), (GIFTS[0], offers[1][2])]
        assert not player.play_screen.match.desynced
    play_out("idle")
    assert not client.lobby.playing


def test_in_a_room_each_chooses_a_card_and_the_match_goes_on(room):
    wires, host, guest = in_a_room(room, node(at("hay", 200, count=90), more="cards = true"))
    host.hold("D")
    wires.until(lambda: all(isinstance(player.screen, OfferMenu) for player in (host, guest)))
    wires.wait(0.5)
    offers = [storm.offer for storm in host.state.storms]
    host.press("Return")
    wires.wait(1)
    assert host.sees("The other storm is choosing")
    guest.press("Return")
    wires.wait(0.3)
    served = wires.room.server_match.match.state
    assert [storm.cards[0] for storm in served.storms] == [offer[0] for offer in offers]
    assert not any(player.play_screen.match.desynced for player in (host, guest))
