//! The bundled Noto Sans, with one fault mended at compile time.
//!
//! This version of the font classes 79 spacing characters as combining marks, among them the backtick
//! and the Ukrainian apostrophe. A shaper gives a mark no width, so they would land on the next letter.

pub(super) const FAMILY: &str = "Noto Sans";

/// Regular, bold, italic and bold italic.
pub(super) static FACES: [&[u8]; 4] = [
    &mended::<{ notosans::REGULAR_TTF.len() }>(notosans::REGULAR_TTF),
    &mended::<{ notosans::BOLD_TTF.len() }>(notosans::BOLD_TTF),
    &mended::<{ notosans::ITALIC_TTF.len() }>(notosans::ITALIC_TTF),
    &mended::<{ notosans::BOLD_ITALIC_TTF.len() }>(notosans::BOLD_ITALIC_TTF),
];

/// An OpenType class definition of format 2: ten ranges of glyphs, each of class 3, "mark". They are
/// the font's own marks without the spacing characters, and are the same in all four faces.
#[rustfmt::skip]
const TRUE_MARKS: [u16; 32] = [
    2, 10,
    566, 566, 3,    568, 570, 3,    608, 612, 3,    652, 655, 3,    883, 893, 3,
    1252, 1325, 3,  1327, 1358, 3,  1608, 1620, 3,  2184, 2190, 3,  2367, 2391, 3,
];

/// The font with [`TRUE_MARKS`] written over its longer list of glyph classes.
const fn mended<const LENGTH: usize>(font: &[u8]) -> [u8; LENGTH] {
    let mut font: [u8; LENGTH] = *font.first_chunk().expect("the length is the font's own");
    // The table directory starts at byte 12, and each record has a tag and, 8 bytes on, an offset.
    let mut record = 12;
    while number(&font, record, 4) != number(b"GDEF", 0, 4) {
        record += 16;
    }
    let table = number(&font, record + 8, 4);
    let classes = table + number(&font, table + 4, 2);
    let mut index = 0;
    while index < TRUE_MARKS.len() {
        [font[classes + 2 * index], font[classes + 2 * index + 1]] =
            TRUE_MARKS[index].to_be_bytes();
        index += 1;
    }
    font
}

/// A big-endian number of `length` bytes.
const fn number(bytes: &[u8], at: usize, length: usize) -> usize {
    if length == 0 {
        0
    } else {
        number(bytes, at, length - 1) << 8 | bytes[at + length - 1] as usize
    }
}
