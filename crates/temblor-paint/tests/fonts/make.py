"""Makes the fonts in this folder. It needs `pip install fonttools`.

Each has the same triangle for every printable ASCII character, and a few OpenType rules.
"""

import pathlib

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

KERNING = "feature kern { pos A V -80; pos T o -60; pos space T -20; } kern;"
RULES = {
    "ligature": "feature liga { sub f f i by other; } liga;",
    "context": "feature calt { sub one colon' two by other; } calt;",
}


def triangle():
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((0, 500))
    pen.lineTo((300, 0))
    pen.closePath()
    return pen.glyph()


for name, rule in RULES.items():
    characters = {code: UV2AGL[code] for code in range(32, 127)}
    glyphs = [".notdef", "other", *characters.values()]
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(characters)
    builder.setupGlyf({glyph: triangle() for glyph in glyphs})
    builder.setupHorizontalMetrics({glyph: (400 + index, 0) for index, glyph in enumerate(glyphs)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-200)
    builder.setupPost(keepGlyphNames=False)
    builder.addOpenTypeFeatures(KERNING + rule)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(pathlib.Path(__file__).parent / f"{name}.ttf")
