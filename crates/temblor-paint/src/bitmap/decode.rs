use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use super::{Bitmap, BitmapError, jpeg};
use crate::Color;

impl Bitmap {
    /// The most pixels that a decoded picture may have. It is checked before any are read.
    ///
    /// Such a picture takes 256 MiB, and decoding it less than 1 GiB.
    pub const MAX_PIXELS: u64 = 64 << 20;

    /// The largest file that [`open`](Self::open) reads.
    pub const MAX_FILE_BYTES: u64 = 256 << 20;

    /// Reads a picture from a PNG or JPEG file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BitmapError> {
        Self::decode(&read_file(path.as_ref(), Self::MAX_FILE_BYTES)?)
    }

    /// Reads a picture from the bytes of a PNG or JPEG file. A photograph is turned upright.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        Self::decode_within(bytes, Self::MAX_PIXELS)
    }

    /// As [`decode`](Self::decode), with a limit on pixels of your own.
    pub fn decode_within(bytes: &[u8], max_pixels: u64) -> Result<Self, BitmapError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] => decode_png(bytes, max_pixels),
            [0xff, 0xd8, ..] => jpeg::decode(bytes, max_pixels),
            _ => Err(BitmapError::UnknownFormat),
        }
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

fn decode_png(bytes: &[u8], max_pixels: u64) -> Result<Bitmap, BitmapError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height, max_pixels)?;
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    let pixels: Arc<[u32]> = pixels.map(|pixel| color_of(pixel).to_pixel()).collect();
    Bitmap::from_pixels(frame.width, frame.height, pixels)
}

pub(super) fn color_of(samples: &[u8]) -> Color {
    match *samples {
        [grey] => Color::rgb(grey, grey, grey),
        [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
        [r, g, b] => Color::rgb(r, g, b),
        [r, g, b, a, ..] => Color::rgba(r, g, b, a),
        [] => Color::TRANSPARENT,
    }
}
