"""Makes the bundled faces from the variable fonts of Inter 4 and JetBrains Mono 2.

    pip install fonttools
    python build.py InterVariable.ttf InterVariable-Italic.ttf JetBrainsMonoVariable.ttf

Each face is one fixed weight, which shapes faster than a variable font. It keeps Latin, Greek,
Cyrillic and common symbols, and only the OpenType features that Temblor asks for.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer

CHARACTERS = subset.parse_unicodes(
    "20-7e a0-17f 18f 192 1a0-1a1 1af-1b0 218-21b 237 259 2bb-2bc 2c6-2dd 300-30c 323 326-328 370-3ce "
    "400-45f 490-49b 4a2-4a3 4ae-4bb 4d8-4d9 4e8-4e9 1e80-1e85 1e9e 1ea0-1ef9 2000-200b 2010-2027 "
    "202f-203a 2044 20a0-20bf 2116 2122 2190-2195 21b5 21e7 2212 221e 2248 2260 2264-2265 2303 2318 "
    "2325 232b 25a0-25cf 2605-2606 2713 2717 fffd"
)
FEATURES = ["ccmp", "kern", "locl", "mark", "mkmk", "tnum"]
WEIGHTS = {400: "Regular", 500: "Medium", 600: "SemiBold", 700: "Bold"}


def build(source, family, weight, italic=False):
    font = TTFont(source, recalcTimestamp=False)
    # With no hints of its own, a face is hinted by the renderer's automatic hinter.
    cutter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False, notdef_outline=True, name_IDs=[0, 5, 13, 14]))
    cutter.populate(unicodes=CHARACTERS)
    cutter.subset(font)
    axes = {axis.axisTag: axis.defaultValue for axis in font["fvar"].axes}
    font = instancer.instantiateVariableFont(font, axes | {"wght": weight})
    del font["STAT"]

    style = (WEIGHTS[weight] + "Italic" * italic).replace("RegularItalic", "Italic")
    name = f"{family.replace(' ', '')}-{style}"
    for number, text in {1: family, 2: style, 4: f"{family} {style}", 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    font.save(Path(__file__).with_name(f"{name}.ttf"))


upright, slanted, mono = sys.argv[1:]
for weight in WEIGHTS:
    build(upright, "Inter", weight)
for weight in 400, 700:
    build(slanted, "Inter", weight, italic=True)
    build(mono, "JetBrains Mono", weight)
