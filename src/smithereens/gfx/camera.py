"""Rectangles, and the one transform that drawing and picking share."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float) -> "Rect":
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, margin: float) -> "Rect":
        return Rect(self.x - margin, self.y - margin, self.w + 2 * margin, self.h + 2 * margin)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def columns(self, count: int, gap: float) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def stacked(self, count: int, gap: float) -> list["Rect"]:
        """This rectangle and more of its size below it."""
        return [self.moved(0, n * (self.h + gap)) for n in range(count)]

    def grid(self, columns: int, rows: int, gap: float) -> list["Rect"]:
        """This rectangle cut into cells, in reading order."""
        first = self._replace(h=(self.h - gap * (rows - 1)) / rows)
        return [cell for row in first.stacked(rows, gap) for cell in row.columns(columns, gap)]


class Camera(NamedTuple):
    """A world point lands on the pixel `point * zoom + (x, y)`."""

    zoom: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @classmethod
    def fitting(cls, world: Rect, screen: Rect) -> "Camera":
        """Shows all of `world`, as large as it goes, in the middle of `screen`."""
        zoom = min(screen.w / world.w, screen.h / world.h)
        return cls(zoom, round(screen.cx - world.cx * zoom), round(screen.cy - world.cy * zoom))

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return x * self.zoom + self.x, y * self.zoom + self.y

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.zoom, (y - self.y) / self.zoom

    def sees(self, screen: Rect) -> Rect:
        return Rect(*self.to_world(screen.x, screen.y), screen.w / self.zoom, screen.h / self.zoom)

    def nudged(self, dx: float, dy: float) -> "Camera":
        """This camera moved by whole pixels, so that baked scenery stays sharp."""
        return Camera(self.zoom, self.x + round(dx * self.zoom), self.y + round(dy * self.zoom))
