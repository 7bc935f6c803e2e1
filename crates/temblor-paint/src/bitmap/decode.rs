use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::format::Format;
use super::{Bitmap, BitmapError, codecs};

impl Bitmap {
    /// The most pixels that a decoded picture may have. It is checked before any are read.
    ///
    /// Such a picture takes 256 MiB, and decoding it less than 1 GiB.
    pub const MAX_PIXELS: u64 = 64 << 20;

    /// The largest file that [`open`](Self::open) reads.
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    /// Reads a picture from a file, as [`decode`](Self::decode) does.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BitmapError> {
        Self::decode(&Self::read_file(path.as_ref())?)
    }

    /// Reads a picture from the bytes of a PNG, JPEG, GIF, WebP, BMP or ICO file.
    ///
    /// It is turned upright by its EXIF tag, and converted from its colour profile to sRGB. An
    /// animation gives its first frame, and an icon its largest picture.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        Self::decode_within(bytes, Self::MAX_PIXELS)
    }

    /// As [`decode`](Self::decode), with a limit on pixels of your own.
    pub fn decode_within(bytes: &[u8], max_pixels: u64) -> Result<Self, BitmapError> {
        let decode = match Format::of(bytes)? {
            Format::Png => codecs::png,
            Format::Jpeg => codecs::jpeg,
            Format::Gif => codecs::gif,
            Format::WebP => codecs::webp,
            Format::Bmp => codecs::bmp,
            Format::Ico => codecs::ico,
        };
        decode(bytes, max_pixels)?.into_bitmap()
    }

    /// The bytes of a file of at most [`MAX_FILE_BYTES`](Self::MAX_FILE_BYTES).
    #[doc(hidden)]
    pub fn read_file(path: &Path) -> Result<Vec<u8>, BitmapError> {
        read_file(path, Self::MAX_FILE_BYTES)
    }

    /// Reads a glyph's PNG. Every program can draw those, so this links no other decoder.
    #[doc(hidden)]
    pub fn decode_glyph(bytes: &[u8], max_pixels: u64) -> Result<Self, BitmapError> {
        let general = || codecs::png(bytes, max_pixels)?.into_stored_bitmap();
        codecs::indexed_png(bytes, max_pixels).map_or_else(general, Ok)
    }
}

pub(super) fn check_size(width: u32, height: u32, limit: u64) -> Result<(), BitmapError> {
    let fits = u64::from(width) * u64::from(height) <= limit;
    fits.then_some(()).ok_or(BitmapError::TooLarge { width, height, limit })
}

pub(super) fn read_file(path: &Path, max_bytes: u64) -> Result<Vec<u8>, BitmapError> {
    let read = || {
        let mut bytes = Vec::new();
        if File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
            let message = format!("it is over the limit of {} MiB", max_bytes >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
        }
        Ok(bytes)
    };
    read().map_err(|source| BitmapError::File { path: path.to_owned(), source })
}
