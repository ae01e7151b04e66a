"""Run under a changed copy of the source: opens what the real one stored, and prints what it finds.

later_version.py GAME HOME FIELD [--pinned-hash]
"""

import json
import sys
from pathlib import Path

from smithereens import games
from smithereens.app.replay_screen import ReplayScreen
from smithereens.cli.main import tune_process
from smithereens.core import replay
from smithereens.core.codec import digest
from smithereens.core.fingerprint import room_fingerprint
from smithereens.core.match import Match
from smithereens.games import load_ui
from tests.support.player import Player
from tests.support.samples import sample_of
from tests.support.schemas import breaks, match_pin, stored_pin


def watch_the_finished_replay(player, ui):
    replays = player.context.profile.replays
    name = next(name for name, listing in replays.listings.items() if listing.outcome != "unfinished")
    recording = replays.open(name, ui.game)
    try:
        verdict = f"verified, {replay.verify(ui.game, recording).tick} ticks"
    except replay.Mismatch as error:
        verdict = str(error)
    viewer = ReplayScreen(player.context, ui, recording)
    player.context.push(viewer)
    viewer.seek(viewer.playback.length - 400)
    player.until(lambda: viewer.playback.finished)
    state = viewer.playback.state
    standing = ui.game.rules.standing(state, 0)
    found = {
        "verify": verdict,
        "labelled": player.sees("Approximate"),
        "shows_verdict": player.sees(ui.verdict(state)),
        "result": [state.tick, standing.outcome, standing.score],
    }
    player.context.close(viewer)
    return found


def continue_the_suspended_match(player, ui, field):
    player.open_card(ui.game.id)
    found = {"resumed_at": player.state.tick, "field": getattr(player.state, field)}
    player.choose("Resume")
    player.wait(2)
    return found | {"played_on": player.state.tick > found["resumed_at"] and bool(player.words())}


def pinned_hash_holds(game):
    sample = sample_of(game.id)
    return digest(Match(game, sample.lively).play_out(sample.ticks)) == sample.pinned.get(game.rules.version)


def guards(ui):
    """What the tests that watch over stored data make of this version."""
    return {
        "schema_breaks": breaks(stored_pin(f"{ui.game.id}-match"), match_pin(ui)),
        "room_fingerprint": room_fingerprint(ui.game),
    }


if __name__ == "__main__":
    tune_process()
    game_id, home, field, *flags = sys.argv[1:]
    games.GAME_IDS = (game_id,)  # The others have not changed, and would take longer to load than it to play.
    ui = load_ui(game_id)
    report = guards(ui)
    if "--pinned-hash" in flags:
        report["pinned_hash_holds"] = pinned_hash_holds(ui.game)
    if not report["schema_breaks"]:
        player = Player(Path(home))
        report |= watch_the_finished_replay(player, ui) | continue_the_suspended_match(player, ui, field)
        report["notices"] = [notice.text for notice in player.context.notices]
    print(json.dumps(report))
