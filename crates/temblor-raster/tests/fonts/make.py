"""Makes the fonts in this folder. It needs `pip install fonttools brotli pillow`.

Each has 1,000 units to the em, and most have one letter, A.
"""

import io
import pathlib

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.otTables import PaintFormat as Paint
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image


def bar(left, right):
    """A rectangle that stands on the baseline, 500 units high."""
    pen = TTGlyphPen(None)
    pen.moveTo((left, 0))
    for corner in [(left, 500), (right, 500), (right, 0)]:
        pen.lineTo(corner)
    pen.closePath()
    return pen.glyph()


def font(family, bars):
    builder = FontBuilder(1000, isTTF=True)
    glyphs = {".notdef": bar(0, 10)} | {name: bar(*ends) for name, ends in bars.items()}
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (1000, glyphs[name].xMin) for name in glyphs})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(sTypoAscender=800, sTypoDescender=-200)
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    return builder


here = pathlib.Path(__file__).parent

# A bar that is 200 wide at weight 400, and 600 at weight 900.
variable = font("Variable", {"A": (0, 200)})
variable.setupFvar([("wght", 400, 400, 900, "Weight")], [])
deltas = [(0, 0), (0, 0), (400, 0), (400, 0)] + [(0, 0)] * 4
variable.setupGvar({"A": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
variable.save(here / "variable.ttf")

# COLRv0: a red bar, and beside it one in the colour of the text.
layers = font("Layers", {"A": (0, 800), "left": (0, 400), "right": (400, 800)})
layers.setupCPAL([[(1.0, 0.0, 0.0, 1.0)]])
layers.setupCOLR({"A": [("left", 0), ("right", 0xFFFF)]})
layers.save(here / "layers.ttf")

# sbix: a green picture half an em square, a tenth of an em to the right of the origin.
picture = font("Picture", {"A": (0, 800)})
png = io.BytesIO()
Image.new("RGB", (20, 20), (0, 255, 0)).save(png, "PNG")
strike = Strike(ppem=40, resolution=72)
strike.glyphs["A"] = Glyph("A", originOffsetX=4, graphicType="png ", imageData=png.getvalue())
picture.font["sbix"] = newTable("sbix")
picture.font["sbix"].strikes[40] = strike
picture.save(here / "picture.ttf")

# The layered font again, packed for the web.
for flavor in ("woff", "woff2"):
    layers.font.flavor = flavor
    layers.save(here / f"layers.{flavor}")

# A font whose letter is drawn only in SVG, which Temblor does not read from fonts.
blank = font("Blank", {"A": (0, 800)})
blank.font["glyf"]["A"] = TTGlyphPen(None).glyph()
blank.setupCharacterMap({ord("A"): "A", ord("😊"): "A"})
blank.font["SVG "] = newTable("SVG ")
blank.font["SVG "].docList = [('<svg><path id="glyph1" d="M0 0H800V-500z"/></svg>', 1, 1)]
blank.save(here / "blank.ttf")


def solid(index):
    return {"Format": Paint.PaintSolid, "PaletteIndex": index, "Alpha": 1.0}


def shape(glyph, paint):
    return {"Format": Paint.PaintGlyph, "Glyph": glyph, "Paint": paint}


def gradient(kind, **geometry):
    """The whole bar, from red to green."""
    return shape("bar", {"Format": kind, "ColorLine": {"ColorStop": [(0, 0), (1, 1)]}, **geometry})


# COLRv1: one letter for each kind of paint. The letters have no outlines of their own.
paints = {
    "A": gradient(Paint.PaintLinearGradient, x0=0, y0=0, x1=800, y1=0, x2=0, y2=500),
    "B": gradient(Paint.PaintRadialGradient, x0=400, y0=250, r0=0, x1=400, y1=250, r1=200),
    "C": gradient(Paint.PaintSweepGradient, centerX=400, centerY=250, startAngle=0, endAngle=360),
    "D": {"Format": Paint.PaintTranslate, "dx": 1200, "dy": 0, "Paint": shape("bar", solid(0))},
    "E": shape("left", shape("bar", solid(1))),
    "F": {
        "Format": Paint.PaintComposite,
        "CompositeMode": "src_out",
        "SourcePaint": shape("bar", solid(1)),
        "BackdropPaint": shape("left", solid(0)),
    },
    "G": (Paint.PaintColrLayers, [shape("bar", solid(0xFFFF)), shape("left", solid(0))]),
    "H": {"Format": Paint.PaintColrGlyph, "Glyph": "H"},
}
painted = font("Painted", {"bar": (0, 800), "left": (0, 400)} | {name: (0, 1) for name in paints})
for name in paints:
    painted.font["glyf"][name] = TTGlyphPen(None).glyph()
painted.setupCharacterMap({ord(name): name for name in paints} | {ord("😊"): "A"})
painted.setupCPAL([[(1.0, 0.0, 0.0, 1.0), (0.0, 1.0, 0.0, 1.0)]])
painted.setupCOLR(paints, version=1)
painted.save(here / "painted.ttf")
