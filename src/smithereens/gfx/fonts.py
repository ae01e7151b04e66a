"""The font file of each face."""

import font_fredoka_one
import font_source_sans_pro

from smithereens.gfx.pictures import Face

FONT_FILES: dict[Face, str] = {
    "heading": font_fredoka_one.font_files["FredokaOne"],
    "body": font_source_sans_pro.font_files_ttf["SourceSansProSemibold"],
    "bold": font_source_sans_pro.font_files_ttf["SourceSansProBold"],
}
