//! Unpacks the web's font formats.

use super::{FontError, Fonts};

/// The TrueType or OpenType font in a WOFF or WOFF2 file. Any other file is given back as it is.
pub(super) fn unpack(file: Vec<u8>) -> Result<Vec<u8>, FontError> {
    let (decompress, size): (fn(&[u8]) -> _, _) = match file.first_chunk() {
        Some(b"wOFF") => (wuff::decompress_woff1, woff1_size(&file)),
        // The decoder holds the true size to the same limit, whatever the header says.
        Some(b"wOF2") => (wuff::decompress_woff2, number(&file, 16)),
        _ => return Ok(file),
    };
    if size.ok_or(FontError::DAMAGED)? > Fonts::MAX_UNPACKED_BYTES {
        return Err(FontError::TOO_LARGE);
    }
    decompress(&file).map_err(|_| FontError::DAMAGED)
}

/// The sum of the tables' sizes. After a header of 44 bytes, each table has an entry of 20.
fn woff1_size(file: &[u8]) -> Option<u64> {
    let tables = (number(file, 12)? >> 16) as usize;
    let size = |entry: usize| Some(number(file, entry + 8)?.max(number(file, entry + 12)?));
    (0..tables).map(|table| size(44 + 20 * table)).sum::<Option<u64>>().filter(|_| tables > 0)
}

fn number(file: &[u8], at: usize) -> Option<u64> {
    Some(u32::from_be_bytes(*file.get(at..)?.first_chunk()?).into())
}
