"""Cuts Noto's fonts down to the letters that the locale tests draw.

It needs fontTools, and Debian's fonts-noto-core and fonts-noto-cjk. The fonts are by the Noto
Project Authors and Adobe, under the SIL Open Font License 1.1, which is in LICENSE-OFL.
"""

from pathlib import Path

from fontTools import subset

HERE = Path(__file__).parent
TEXT = (HERE / "../temblor/locales/pages.rs").read_text()


def cut(source, target, text):
    options = subset.Options(layout_features=["*"], hinting=False, font_number=0, name_IDs=["*"])
    font = subset.load_font(f"/usr/share/fonts/{source}", options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=text)
    subsetter.subset(font)
    subset.save_font(font, HERE / target, options)


arabic = "".join(it for it in TEXT if "\u0600" <= it <= "\u06ff") + " ٠١٢٣٤٥٦٧٨٩٫٬\u061c"
cut("truetype/noto/NotoSansArabic-Regular.ttf", "NotoSansArabic-Subset.ttf", arabic)
letters = "".join(map(chr, [*range(0x621, 0x653), *range(0x660, 0x66D)])) + " ،؛؟پچڤگ"
cut("truetype/noto/NotoSansArabic-Regular.ttf", "NotoSansArabic-Letters.ttf", letters)
japanese = "".join(it for it in TEXT if it >= "\u3000")
cut("opentype/noto/NotoSansCJK-Regular.ttc", "NotoSansCJK-Subset.otf", japanese)
