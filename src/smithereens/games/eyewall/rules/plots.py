"""The land is cut into square plots, so that finding what is near costs the same in any size of place."""

from collections.abc import Iterator

PLOT = 256
PLOTS_A_ROW = 32
"""More plots than the widest place has."""


def plot_of(x: float, y: float) -> int:
    return int(y) // PLOT * PLOTS_A_ROW + int(x) // PLOT


def middle_of(plot: int) -> tuple[float, float]:
    row, column = divmod(plot, PLOTS_A_ROW)
    return (column + 0.5) * PLOT, (row + 0.5) * PLOT


def rows_within(x: float, y: float, across: float, down: float) -> Iterator[range]:
    """The plots that touch a box about a point, a row at a time."""
    left = max(0, int(x - across) // PLOT)
    right = min(PLOTS_A_ROW - 1, int(x + across) // PLOT)
    for row in range(max(0, int(y - down) // PLOT), int(y + down) // PLOT + 1):
        yield range(row * PLOTS_A_ROW + left, row * PLOTS_A_ROW + right + 1)
