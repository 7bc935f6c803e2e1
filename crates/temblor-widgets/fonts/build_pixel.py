"""Makes the regular and bold faces of Temblor Pixel from pixel.txt.

    pip install fonttools
    python build_pixel.py

A pixel is a tenth of the font size, so the letters are sharp at 10, 20 and 30 pixels. Accented letters
are put together from their Unicode decompositions.
"""

import unicodedata
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

HERE = Path(__file__).parent
UNIT, CAPITAL, ASCENT, DESCENT = 100, 7, 9, 3
ABOVE = {
    "\u0300": "#. .#", "\u0301": ".# #.", "\u0302": ".#. #.#", "\u0303": ".#.# #.#.", "\u0304": "###",
    "\u0306": "#..# .##.", "\u0307": "#", "\u0308": "#.#", "\u030a": "## ##", "\u030b": ".#.# #.#.",
    "\u030c": "#.# .#.",
}
BELOW = {"\u0327": ".# ##", "\u0328": "#. ##"}


def read(rows, top):
    """The width of a drawing, and its pixels as (column, row)."""
    rows = rows.split()
    return len(rows[0]), {(x, top + y) for y, row in enumerate(rows) for x, it in enumerate(row) if it == "#"}


def accented(glyphs, character):
    base, *marks = unicodedata.normalize("NFD", character)
    if base not in glyphs or len(marks) != 1 or marks[0] not in ABOVE | BELOW:
        return None
    mark = marks[0]
    width, pixels = glyphs["ı" if base == "i" and mark in ABOVE else base]
    # A mark over a capital touches it, as the line has no room for a gap.
    top = max(min(y for _, y in pixels) - len(ABOVE[mark].split()) - 1, -2) if mark in ABOVE else CAPITAL
    mark_width, mark_pixels = read((ABOVE | BELOW)[mark], top)
    whole = max(width, mark_width)
    centred = lambda pixels, own: {(x + (whole - own + 1) // 2, y) for x, y in pixels}
    return whole, centred(pixels, width) | centred(mark_pixels, mark_width)


def emboldened(width, pixels):
    """Doubles each column that starts or ends the letter or holds a stem, so that no gap closes."""
    is_stem = lambda x: any({(x, y), (x, y + 1), (x, y + 2)} <= pixels for y in range(CAPITAL))
    doubled = [x for x in range(width) if is_stem(x)]
    if not doubled or width - len(doubled) > 3:
        return width + 1, pixels | {(x + 1, y) for x, y in pixels}
    columns = sorted([*range(width), *doubled])
    return len(columns), {(new, y) for new, old in enumerate(columns) for x, y in pixels if x == old}


def outline(pixels):
    pen = TTGlyphPen(None)
    for x, y in sorted(pixels):
        if (x - 1, y) not in pixels:
            end = next(end for end in range(x, 99) if (end, y) not in pixels)
            corners = [(x, y + 1), (x, y), (end, y), (end, y + 1)]
            points = [(UNIT * column, UNIT * (CAPITAL - row)) for column, row in corners]
            pen.moveTo(points[0])
            for point in points[1:]:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def build(glyphs, style, weight):
    named = {".notdef": read("#### #..# #..# #..# #..# #..# ####", 0)}
    named |= {f"uni{ord(character):04X}": glyph for character, glyph in glyphs.items()}
    font = FontBuilder(10 * UNIT)
    font.setupGlyphOrder(list(named))
    font.setupCharacterMap({ord(character): f"uni{ord(character):04X}" for character in glyphs})
    font.setupGlyf({name: outline(pixels) for name, (_, pixels) in named.items()})
    left = lambda pixels: min((x for x, _ in pixels), default=0)
    font.setupHorizontalMetrics({name: (UNIT * (w + 1), UNIT * left(p)) for name, (w, p) in named.items()})
    up, down = ASCENT * UNIT, DESCENT * UNIT
    font.setupHorizontalHeader(ascent=up, descent=-down)
    font.setupNameTable({"familyName": "Temblor Pixel", "styleName": style}, mac=False)
    font.setupOS2(usWeightClass=weight, sTypoAscender=up, sTypoDescender=-down, usWinAscent=up,
                  usWinDescent=down, yStrikeoutPosition=3 * UNIT, yStrikeoutSize=UNIT, fsType=0)
    font.setupPost(keepGlyphNames=False, underlinePosition=-UNIT, underlineThickness=UNIT)
    font.font["head"].created = font.font["head"].modified = 3_850_000_000
    font.font.recalcTimestamp = False
    font.save(HERE / f"TemblorPixel-{style}.ttf")


glyphs = {" ": (2, set()), "\u00a0": (2, set())}
for line in (HERE / "pixel.txt").read_text(encoding="utf-8").splitlines():
    if not line.startswith("//"):
        character, top, rows = line.split(maxsplit=2)
        glyphs[character] = read(rows, int(top))
bold = glyphs | {character: emboldened(*glyph) for character, glyph in glyphs.items() if character.isalnum()}
# Bold digits are all as wide as the widest.
digit = max(bold[character][0] for character in "0123456789")
bold |= {character: (digit, bold[character][1]) for character in "0123456789"}
for face, style, weight in (glyphs, "Regular", 400), (bold, "Bold", 700):
    composed = {character: accented(face, character) for character in map(chr, range(0xC0, 0x180))}
    build({character: glyph for character, glyph in composed.items() if glyph} | face, style, weight)
