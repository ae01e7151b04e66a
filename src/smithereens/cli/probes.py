"""What `bench` has to measure in a new process: python -m smithereens.cli.probes start|memory [MINUTES]"""

import os
import sys

from smithereens.cli.main import tune_process


def probe(name: str, minutes: str = "10") -> None:
    """Draws the launcher. For memory, then runs each game's demo in turn and prints the bytes each minute."""
    tune_process()
    from smithereens.cli.assembly import open_launcher, scratch_app
    from smithereens.desktop.offscreen import Offscreen
    from smithereens.games import games_with
    from smithereens.profile.folders import Folders
    from smithereens.ui.context import DESIGN_SIZE

    with scratch_app(DESIGN_SIZE) as app:
        launcher = open_launcher(app.context)
        canvas = Offscreen(DESIGN_SIZE, Folders.of_user().cache)
        canvas.draw(app.draw())
        canvas.gl.finish()
        for minute in range(int(minutes) if name == "memory" else 0):
            from psutil import Process

            launcher.focus = minute % len(games_with("ui"))
            for step in range(600):
                app.update(0.1)
                if step % 10 == 0:
                    canvas.draw(app.draw())
                    canvas.gl.finish()  # As showing it would. Frames that queue up hold on to old textures.
            print(Process().memory_info().rss, flush=True)


if __name__ == "__main__":
    probe(*sys.argv[1:])
    os._exit(0)  # So that shutting down is not timed.
