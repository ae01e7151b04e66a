"""The desktop's main loop."""

from time import perf_counter

from smithereens.app.app import App
from smithereens.app.frames import Display, QualityGovernor, run_frame


def run(app: App, display: Display) -> None:
    """Runs frames until the app quits. However it ends, the screens are closed, which saves them."""
    governor = QualityGovernor()
    then = perf_counter()
    try:
        while app.running:
            now = perf_counter()
            run_frame(app, display, governor, now - then)
            then = now
    finally:
        app.context.quit()
