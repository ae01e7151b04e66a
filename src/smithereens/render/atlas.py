"""One texture that holds every picture in use, so that a whole layer is a single draw call."""

from array import array
from math import ceil
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from smithereens.gfx.camera import Rect
from smithereens.gfx.pictures import Label, Sheet, Sprite
from smithereens.render.gl import NEAREST, Gl, Texture
from smithereens.render.images import Images, Pixels, density_for

Entry = tuple[float, ...]
"""A picture's bounds around its origin, then its place in the texture: left, top, right, bottom of each."""
_FIRST_SIZE = 4096
_SOON = 120  # Layers drawn: about a quarter of a second of them.
_SLOTS_ACROSS = 256
_BLANK: Entry = (0.0,) * 8


class _Full(Exception):
    pass


class _Shelves:
    """Packs rectangles into a band of the texture, in rows of like height."""

    def __init__(self, width: int, top: int, bottom: int) -> None:
        self._width = width
        self._free = top
        self._bottom = bottom
        self._rows: list[list[int]] = []

    def place(self, width: int, height: int) -> tuple[int, int]:
        for row in self._rows:
            x, y, tall = row
            if height <= tall <= 2 * height and x + width <= self._width:
                row[0] += width
                return x, y
        if width > self._width or self._free + height > self._bottom:
            raise _Full
        self._rows.append([width, self._free, height])
        self._free += height
        return 0, self._free - height


class _Index:
    """A texture that tells the vertex shader, by slot, where the pictures of one density are."""

    def __init__(self, gl: Gl) -> None:
        self.texture = gl.texture((2 * _SLOTS_ACROSS, _SLOTS_ACROSS), 4, dtype="f4")
        self.texture.filter = NEAREST, NEAREST
        self.listed: set[Sprite | Label] = set()
        self.bounds = np.zeros((_SLOTS_ACROSS * _SLOTS_ACROSS, 4), np.float32)

    def enter(self, picture: Sprite | Label, entry: Entry) -> None:
        slot = int(picture.slot)
        row, column = divmod(slot, _SLOTS_ACROSS)
        self.texture.write(array("f", entry).tobytes(), (2 * column, row, 2, 1))
        self.listed.add(picture)
        self.bounds[slot] = entry[:4]


class Atlas:
    """Text comes and goes, so it has the top eighth to itself and can be cleared without the art."""

    def __init__(self, gl: Gl, images: Images) -> None:
        self._gl = gl
        self._images = images
        self._indexes: dict[float, _Index] = {}
        self._stand_ins: dict[tuple[Sheet, float], float | None] = {}
        """For each sheet and density that is not ready, the density in its place, or None for a blank."""
        self._largest: int = gl.info["GL_MAX_TEXTURE_SIZE"]
        self._layers_since_cleared = 0
        self._allocate(min(_FIRST_SIZE, self._largest))

    def _allocate(self, size: int) -> None:
        self._size = size
        self.texture = self._gl.texture((size, size), 4)
        self._clear()

    def _clear(self) -> None:
        self._clear_text()
        self._layers_since_cleared = 0
        self._art = _Shelves(self._size, self._size // 8, self._size)
        self._sheets: dict[tuple[Sheet, float], dict[Sprite, Entry]] = {}

    def _clear_text(self) -> None:
        self._text = _Shelves(self._size, 0, self._size // 8)
        self._labels: dict[Label, Entry] = {}
        self._forget_listings()

    def _forget_listings(self) -> None:
        for index in self._indexes.values():
            index.listed.clear()

    @property
    def sheets_awaited(self) -> int:
        """How many sheets have been drawn as blanks, because they are ready at no density yet."""
        return sum(density is None for density in self._stand_ins.values())

    def take_arrivals(self) -> bool:
        """Drops each stand-in for which there is now something better. Returns whether there was any."""
        outdated = [
            (sheet, wanted)
            for (sheet, wanted), used in self._stand_ins.items()
            if self._images.ready_density(sheet.path, wanted) != used
        ]
        for key in outdated:
            del self._stand_ins[key]
        if outdated:
            self._forget_listings()
        return bool(outdated)

    def index(self, pictures: set[Sprite | Label], zoom: float) -> Texture:
        """Makes room for all of `pictures` at once, by dropping old text, then old art, then by growing."""
        self._layers_since_cleared += 1
        density = density_for(zoom)
        if density not in self._indexes:
            self._indexes[density] = _Index(self._gl)
        for make_room in (self._clear_text, self._make_room, self._make_room, self._make_room):
            try:
                return self._list(pictures, density)
            except _Full:
                make_room()
        return self._list(pictures, density)

    def bounds(self, zoom: float) -> NDArray[np.float32]:
        """The bounds of the pictures that have been indexed for `zoom`, by slot."""
        return self._indexes[density_for(zoom)].bounds

    def _list(self, pictures: set[Sprite | Label], density: float) -> Texture:
        index = self._indexes[density]
        if not pictures <= index.listed:
            for picture in sorted(pictures - index.listed, key=attrgetter("slot")):
                index.enter(picture, self._entry(picture, density))
        return index.texture

    def _make_room(self) -> None:
        """Art is left over from other games and window sizes, unless it has filled up again so soon."""
        if self._layers_since_cleared > _SOON:
            self._clear()
        else:
            self._allocate(min(2 * self._size, self._largest))

    def _entry(self, picture: Sprite | Label, density: float) -> Entry:
        if isinstance(picture, Sprite):
            ready = self._ready_density(picture.sheet, density)
            return _BLANK if ready is None else self._sprite_entry(picture, ready)
        if picture not in self._labels:
            pixels, bounds = self._images.label(picture)
            self._labels[picture] = self._describe(bounds, self._upload(pixels, self._text))
        return self._labels[picture]

    def _ready_density(self, sheet: Sheet, wanted: float) -> float | None:
        key = sheet, wanted
        if key in self._sheets:
            return wanted
        if key in self._stand_ins:
            return self._stand_ins[key]
        ready = self._images.ready_density(sheet.path, wanted)
        if ready != wanted:
            self._stand_ins[key] = ready
        return ready

    def _sprite_entry(self, sprite: Sprite, density: float) -> Entry:
        if whole := sprite.whole:
            left, top = self._sprite_entry(whole, density)[4:6]
            x, y, w, h = sprite.place
            x, y = (x - whole.place.x) * density, (y - whole.place.y) * density
            place = Rect(left * self._size + x, top * self._size + y, w * density, h * density)
            return self._describe(sprite.bounds, place)
        sprites = self._sheets.get((sprite.sheet, density)) or self._add_sheet(sprite.sheet, density)
        return sprites[sprite]

    def _add_sheet(self, sheet: Sheet, density: float) -> dict[Sprite, Entry]:
        pixels = self._images.sheet(sheet.path, density)
        sprites = {}
        for sprite in sheet.sprites.values():
            x, y, width, height = (edge * density for edge in sprite.place)
            left, top = round(x), round(y)
            cut = pixels[top : top + ceil(height), left : left + ceil(width)]
            place = self._upload(cut, self._art)._replace(w=width, h=height)
            sprites[sprite] = self._describe(sprite.bounds, place)
        self._sheets[sheet, density] = sprites
        return sprites

    def _upload(self, pixels: Pixels, shelves: _Shelves) -> Rect:
        """Copies a picture in, with a clear border so that no neighbour bleeds into it."""
        height, width, _ = pixels.shape
        x, y = shelves.place(width + 2, height + 2)
        padded = np.zeros((height + 2, width + 2, 4), np.uint8)
        padded[1:-1, 1:-1] = pixels
        self.texture.write(padded.tobytes(), (x, y, width + 2, height + 2))
        return Rect(x + 1, y + 1, width, height)

    def _describe(self, bounds: Rect, place: Rect) -> Entry:
        corners = (edge / self._size for edge in (place.x, place.y, place.right, place.bottom))
        return bounds.x, bounds.y, bounds.right, bounds.bottom, *corners
