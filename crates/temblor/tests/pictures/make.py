"""Makes the pictures in `formats`. It needs `pip install pillow`.

Beside each, `expected` gets a plain PNG of what Pillow reads from it: turned upright, and converted
to sRGB by Little CMS. The colour profiles are built here, byte by byte.
"""

import io
import itertools
import pathlib
import struct

from PIL import Image, ImageCms, ImageOps

here = pathlib.Path(__file__).parent
D50 = (0.9642, 1.0, 0.8249)


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def xyz(*numbers):
    return b"XYZ \0\0\0\0" + fixed(*numbers)


def gamma(exponent):
    return b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(exponent * 256), 0)


def profile(kind, space, connection, tags):
    tags = {b"wtpt": xyz(*D50)} | tags
    start, table, data = 132 + 12 * len(tags), b"", b""
    for name, tag in tags.items():
        table += name + struct.pack(">II", start + len(data), len(tag))
        data += tag + b"\0" * (-len(tag) % 4)
    header = struct.pack(">I4xI", start + len(data), 0x02400000) + kind + space + connection
    header += struct.pack(">6H", 2024, 1, 1, 0, 0, 0) + b"acsp" + b"\0" * 28 + fixed(*D50)
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def press():
    """A table from the 16 mixtures of four inks to Lab."""
    table = b""
    for c, m, y, k in itertools.product((0, 1), repeat=4):
        # Each ink adds its own share, so that every way to interpolate the table agrees.
        light = 100 - 24 * c - 30 * m - 6 * y - 40 * k
        a, b = -14 * c + 30 * m - 4 * y, -20 * c - 4 * m + 36 * y
        table += struct.pack(">3H", round(light * 652.8), (a + 128) * 256, (b + 128) * 256)
    straight = struct.pack(">2H", 0, 65535)
    head = b"mft2\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + struct.pack(">2H", 2, 2)
    return head + straight * 4 + table + straight * 3


# The primaries of ProPhoto RGB.
primaries = {b"rXYZ": xyz(0.7977, 0.288, 0), b"gXYZ": xyz(0.1352, 0.7119, 0)}
primaries[b"bXYZ"] = xyz(0.0313, 0.0001, 0.8249)
curves = {name: gamma(1.8) for name in (b"rTRC", b"gTRC", b"bTRC")}
WIDE = profile(b"mntr", b"RGB ", b"XYZ ", primaries | curves)
GREY = profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": gamma(1.4)})
PRESS = profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": press()})
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))

rgba = Image.new("RGBA", (21, 14))
for x, y in itertools.product(range(21), range(14)):
    rgba.putpixel((x, y), (70 + 6 * x, 70 + 8 * y, 170 - 3 * x - 2 * y, 255 if x < 12 else 20 * y))
rgb, grey = rgba.convert("RGB"), rgba.convert("L")
cmyk = Image.merge("CMYK", (*ImageOps.invert(rgb).split(), grey.point(lambda level: level // 3)))
palette, square = rgb.quantize(16), rgba.resize((32, 32))
sideways = Image.Exif()
sideways[0x0112] = 6
later = {"save_all": True, "append_images": [ImageOps.invert(rgb)]}
fine = {"quality": 95, "subsampling": 0}


def save(name, picture, **options):
    path = here / "formats" / name
    picture.save(path, **options)
    read = ImageOps.exif_transpose(Image.open(path))
    expected = read.convert("RGBA")
    if icc := options.get("icc_profile"):
        colors = read.convert({WIDE: "RGB", GREY: "L", PRESS: "CMYK"}[icc])
        # With this intent, Little CMS leaves the black point alone, as browsers do.
        intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
        converted = ImageCms.profileToProfile(colors, io.BytesIO(icc), SRGB, intent, "RGB")
        expected = Image.merge("RGBA", (*converted.split(), expected.getchannel("A")))
    expected.info = {}
    expected.save(here / "expected" / f"{name}.png", optimize=True)


for folder in ("formats", "expected"):
    (here / folder).mkdir(exist_ok=True)
save("transparent.gif", palette, transparency=3)
save("animated.gif", rgb, **later)
save("lossy.webp", rgba, quality=90)
save("animated.webp", rgb, lossless=True, **later)
save("palette.bmp", palette)
save("plain.bmp", rgb)
save("one-bit.bmp", rgb.convert("1"))
save("png.ico", square, sizes=[(16, 16), (32, 32)])
save("bmp.ico", square, sizes=[(16, 16), (24, 24)], bitmap_format="bmp")
save("sideways-wide.png", rgba, exif=sideways, icc_profile=WIDE)
save("sideways-wide.webp", rgba, exif=sideways, icc_profile=WIDE, lossless=True)
save("sideways-wide.jpg", rgb, exif=sideways, icc_profile=WIDE, **fine)
save("grey-profile.png", rgba.convert("LA"), icc_profile=GREY)
save("grey-profile.jpg", grey, icc_profile=GREY, **fine)
save("cmyk-profile.jpg", cmyk, icc_profile=PRESS, **fine)
save("cmyk.jpg", cmyk, **fine)


def bmp(name, bits, compression, table, pixels):
    """A picture of 21x14 pixels in a kind of BMP that Pillow reads but does not write."""
    start, colors = 54 + len(table), len(table) // 4 if bits <= 8 else 0
    head = struct.pack("<2sI4xI", b"BM", start + len(pixels), start)
    head += struct.pack("<3I2H2I8xI4x", 40, 21, 14, 1, bits, compression, len(pixels), colors)
    (here / "formats" / name).write_bytes(head + table + pixels)
    read = Image.open(here / "formats" / name).convert("RGBA")
    read.save(here / "expected" / f"{name}.png", optimize=True)


table = bytes(byte for index in range(16) for byte in (17 * index, 255 - 9 * index, 40, 0))
bmp("four-bits.bmp", 4, 0, table, bytes(range(12 * 14)))
bmp("runs.bmp", 8, 1, table, b"".join(bytes([9, y, 12, 15, 0, 0]) for y in range(14)) + b"\0\1")
masks = struct.pack("<3I", 0xF800, 0x07E0, 0x001F)
bmp("sixteen-bits.bmp", 16, 3, masks, struct.pack("<2H", 0xF800, 0x07FF) * 11 * 14)
