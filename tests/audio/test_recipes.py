"""Every cue and song in the project, as samples."""

from pathlib import Path

import numpy as np
import pytest

import smithereens
from smithereens.audio.cues import load_cues
from smithereens.audio.music import Sequencer, load_song, notes_of
from smithereens.audio.synth import RATE, loudness

SOURCE = Path(smithereens.__file__).parent
CUES = sorted(SOURCE.glob("**/cues.toml"))
SONGS = sorted(
    path for path in SOURCE.glob("**/content/*.toml") if "\ntempo = " in "\n" + path.read_text("utf-8")
)


def name_of(path):
    return f"{path.parent.parent.name}-{path.stem}"


@pytest.mark.parametrize("path", CUES, ids=name_of)
def test_cues_are_heard_alike_and_neither_clip_nor_click(path):
    for name, cue in load_cues(path).items():
        for take in cue.takes():
            assert 0.03 < loudness(take) < 0.32, name
            assert np.abs(take).max() < 0.96, name
            assert max(abs(take[0]), abs(take[-1])) < 0.002, name


@pytest.mark.parametrize("path", SONGS, ids=name_of)
def test_a_song_runs_a_minute_with_a_whole_band_and_loops_without_a_jump(path):
    song = load_song(path)
    assert song.beats / song.tempo >= 1
    assert sum(not part.extra for part in song.parts.values()) >= 4
    assert all(any(notes_of(song, part)) for part in song.parts)
    sequencer = Sequencer(song)
    beats = [sequencer.next_beat(song.parts) for _ in range(song.beats + 1)]
    played = np.concatenate(beats)[:, 0]
    assert np.abs(played).max() < 0.95
    assert 0.03 < played.std() < 0.25
    assert min(np.abs(second).max() for second in np.array_split(played, len(played) // (2 * RATE))) > 0.02
    steps, seam = np.abs(np.diff(played)), len(played) - len(beats[-1]) - 1
    assert steps[seam] <= np.quantile(steps, 0.99)
