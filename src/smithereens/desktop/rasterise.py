"""An SVG sheet as a PNG. As a program: python -m smithereens.desktop.rasterise SHEET DENSITY [NICENESS]

resvg holds the GIL for as long as it works, so a program with a window runs this in a process of its own.
"""

import os
import sys
from pathlib import Path

import resvg_py

from smithereens.gfx.fonts import FONT_FILES


def rasterise(sheet: Path, density: float) -> bytes:
    fonts = list(FONT_FILES.values())
    return resvg_py.svg_to_bytes(
        sheet.read_text("utf-8"), zoom=density, font_files=fonts, skip_system_fonts=True
    )


if __name__ == "__main__":
    if sys.argv[3:] and sys.platform != "win32":
        os.nice(int(sys.argv[3]))
    sys.stdout.buffer.write(rasterise(Path(sys.argv[1]), float(sys.argv[2])))
