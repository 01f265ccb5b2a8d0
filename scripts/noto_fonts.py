"""Makes assets/fonts/noto/ out of Noto's own files, as Debian's packages hold them.

sudo apt install fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
uv run python scripts/noto_fonts.py /usr/share/fonts
"""

import argparse
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from fontTools import subset
from fontTools.ttLib import TTFont
from PIL import Image

from jungle_motion.drawing.text.emoji import SHEET, SKIN_TONES, file_name
from jungle_motion.drawing.text.script_fonts import CJK, NOTO, SCRIPTS

# Punctuation, kana and bopomofo; the main block of Han; Hangul; variants of Han that names use.
CJK_BLOCKS = "3000-318f, 31f0-31ff, 4e00-9fff, ac00-d7a3, f900-faff, ff00-ffef, 20bb7"
SHAPES = "2190-2bff"  # Arrows, stars and notes, which people put in names.
EMOJI_HEIGHT, EMOJI_COLOURS = 96, 48


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fonts", type=Path, help="the folder that holds Debian's fonts")
    fonts = parser.parse_args().fonts
    for family in ("", "Symbols", *SCRIPTS):
        name = f"NotoSans{family}-Bold.ttf"
        font = TTFont(fonts / "truetype/noto" / name, recalcTimestamp=False)
        cut(font, font.getBestCmap(), ["*"]).save(NOTO / name)
    font = TTFont(fonts / "opentype/noto/NotoSansCJK-Bold.ttc", fontNumber=0, recalcTimestamp=False)
    cut(font, subset.parse_unicodes(f"{CJK_BLOCKS}, {SHAPES}"), []).save(CJK)
    save_emoji(TTFont(fonts / "truetype/noto/NotoColorEmoji.ttf"))


def cut(font: TTFont, code_points: Iterable[int], features: list[str]) -> TTFont:
    """Hints go too: they serve letters far smaller than any on a TV."""
    options = subset.Options(
        hinting=False, layout_features=features, name_IDs=["*"], notdef_outline=True
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    return font


def save_emoji(font: TTFont) -> None:
    """The font holds a picture for each emoji, and spells the longer ones as ligatures."""
    characters = {glyph: chr(code) for code, glyph in font.getBestCmap().items()}
    spellings = {text: glyph for glyph, text in characters.items() if not text.isascii()}
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for first, ligatures in getattr(table, "ligatures", {}).items():
                for ligature in ligatures:
                    glyphs = [first, *ligature.Component]
                    if all(glyph in characters for glyph in glyphs):
                        spellings["".join(map(characters.__getitem__, glyphs))] = ligature.LigGlyph
    (pictures,) = font["CBDT"].strikeData
    with ZipFile(SHEET, "w") as sheet:
        for text, glyph in sorted(spellings.items()):
            if glyph in pictures and not SKIN_TONES.search(text):
                sheet.writestr(ZipInfo(file_name(text)), shrunk(pictures[glyph].imageData))


def shrunk(png: bytes) -> bytes:
    picture = Image.open(BytesIO(png)).convert("RGBA")
    picture.thumbnail((2 * EMOJI_HEIGHT, EMOJI_HEIGHT), Image.Resampling.LANCZOS)
    picture.quantize(EMOJI_COLOURS).save(small := BytesIO(), "PNG", optimize=True)
    return small.getvalue()


if __name__ == "__main__":
    main()
