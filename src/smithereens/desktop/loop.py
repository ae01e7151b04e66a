"""The desktop's main loop."""

from time import perf_counter

from smithereens.app.app import App
from smithereens.app.frames import Display, Frames


def run(app: App, display: Display) -> None:
    """Runs frames until the app quits. However it ends, the screens are closed, which saves them."""
    frames = Frames(app, display)
    then = perf_counter()
    try:
        while app.running:
            now = perf_counter()
            frames.run(now - then)
            then = now
    finally:
        app.context.quit()
