"""Two whole apps in one room, with a slow wire between them."""

import pytest

from smithereens.core.game import Level
from smithereens.games.nightfall.game import GAME
from smithereens.games.nightfall.rules.level import stage_of
from smithereens.games.nightfall.rules.perks import UPGRADES
from smithereens.games.nightfall.rules.roster import ENEMIES, HEROES
from smithereens.games.nightfall.view.art import TOWER_ART
from smithereens.games.nightfall.view.camera import place_of
from smithereens.net.protocol import Arrange
from tests.games.nightfall.field import on_map, stage_text
from tests.support.rooms import begin, join


@pytest.fixture
def siege(room):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(0.5)
    return room


def build(player, key, cell):
    player.press(key)
    player.click(*player.screen.scene.camera.to_screen(*place_of(cell)))


def test_speed_and_stopped_time_are_shared_and_nobody_falls_behind(siege):
    wires, host, guest = siege
    truth = wires.room.server_match.match.state
    host.press("Space")
    for player, key, speed in ((guest, "F", 2), (host, "F", 3), (guest, "F", 1), (host, "R", 3)):
        player.press(key)
        wires.wait(1.5)
        before = truth.tick
        wires.wait(1)
        assert (host.state.speed, guest.state.speed, truth.tick - before) == (speed, speed, 60 * speed)
        assert truth.tick - min(host.state.tick, guest.state.tick) < 15 * speed
    guest.press("H")
    wires.wait(0.5)
    clock, gold = truth.clock, [player.gold for player in truth.players]
    for player in (host, guest):
        build(player, "1", (2, 5))
    wires.wait(0.5)
    [tower] = guest.state.towers.values()
    gold[tower.owner] -= 40
    assert (truth.clock, [player.gold for player in host.state.players]) == (clock, gold)
    assert (host, guest)[1 - tower.owner].sees("A tower stands there")
    host.press("H")
    wires.wait(2)
    assert truth.clock > clock and not (host.screen.match.desynced or guest.screen.match.desynced)


def test_time_goes_on_when_whoever_stopped_it_leaves(siege):
    wires, host, guest = siege
    guest.press("H")
    wires.wait(0.5)
    assert host.sees("P2 has stopped time")
    guest.screen.room.end()
    wires.until(lambda: host.state.halted_by is None)


def test_a_tower_shows_as_a_ghost_until_the_server_has_built_it(siege):
    wires, _, guest = siege

    def ghosts():
        return sum(TOWER_ART["lantern-0"] in layer.pictures for layer in guest.app.draw().hud[:1])

    build(guest, "1", (2, 5))
    assert (ghosts(), len(guest.state.towers)) == (1, 0)
    wires.until(lambda: guest.state.towers)
    assert not ghosts()


def test_somebody_watching_has_no_speed_of_their_own(siege, tmp_path):
    wires, host, _ = siege
    watcher = join(wires, tmp_path / "watcher", str(host.screen.room.address))
    wires.wait(0.5)
    card = watcher.screen.cards.speed
    watcher.click(card.cx, card.cy)
    assert not watcher.screen.people and "1×" in watcher.words()


def arranged(room, level, **settings):
    wires, host, guest = room
    host.screen.room.client.ask(Arrange(GAME.id, level, settings))
    wires.wait(0.5)
    begin(wires, host, guest)
    wires.wait(0.5)
    return wires.room.server_match.match.state


@pytest.mark.parametrize(("changes", "boss"), [(0, "eclipse"), (1, "matriarch"), (2, "titan")])
def test_each_lamplighter_meets_a_boss_with_every_upgrade(room, changes, boss):
    wires, host, guest = room
    truth = arranged(room, Level("boss.toml", stage_text(f'"1 {boss}"')), all_upgrades=True)
    for _ in range(changes):
        host.press("Tab")
        guest.press("pad:rs-right")
        wires.wait(0.5)
    build(host, "2", (6, 4))
    host.click(*on_map(host.screen, (22, 5)))
    guest.press("pad:a", "pad:y")
    wires.wait(4)
    host.press("Tab")
    guest.press("pad:rs-right")
    wires.wait(2)
    kinds = list(HEROES) * 2
    assert [hero.kind for hero in truth.heroes] == kinds[changes : changes + 2]
    assert [hero.destination for hero in guest.state.heroes] == [(22, 5), (12, 5)]
    assert all(hero.power_ready_at for hero in host.state.heroes)
    assert truth.perks == tuple(UPGRADES) and guest.sees(ENEMIES[boss].name)
    assert not (host.screen.match.desynced or guest.screen.match.desynced)


@pytest.mark.parametrize("stage", GAME.levels)
@pytest.mark.parametrize("number", [1, 2])
def test_each_trial_is_played_in_a_room(room, stage, number):
    wires, host, guest = room
    truth = arranged(room, Level(stage), trial=number)
    trial = stage_of(Level(stage)).trials[number - 1]
    assert truth.trial == host.state.trial == trial
    assert truth.allowed_towers == host.state.allowed_towers
    assert set(truth.allowed_towers) == set(trial.towers or truth.allowed_towers)
    assert guest.sees(trial.name)
    guest.press("Space")
    wires.wait(1)
    assert (truth.wave, host.state.wave) == (1, 1)
    assert not (host.screen.match.desynced or guest.screen.match.desynced)


def test_a_room_goes_on_to_the_next_stage_after_a_win_and_to_the_lobby_after_a_loss(room):
    wires, host, guest = room
    client = guest.screen.room.client
    host.screen.room.client.ask(Arrange(GAME.id, settings={"difficulty": "easy"}))
    wires.wait(0.5)
    begin(wires, host, guest)
    for bot, next_stage in (("planner", GAME.levels[1]), ("idle", None)):
        served = wires.room.server_match.match
        served.minds = [served.new_mind(seat, bot) for seat in range(2)]
        served.play_out()
        wires.wait(10)
        assert (client.match.setup.level.id if client.lobby.playing else None) == next_stage
