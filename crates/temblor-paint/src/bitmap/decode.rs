use std::io::Cursor;

use super::{Bitmap, BitmapError};
use crate::Color;

impl Bitmap {
    /// The most pixels that a decoded picture may have. It is checked before any are read.
    pub const MAX_PIXELS: u64 = 64 << 20;

    /// Reads a picture from the bytes of a PNG file.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info()?.size();
        if u64::from(width) * u64::from(height) > Self::MAX_PIXELS {
            return Err(BitmapError::TooLarge { width, height });
        }
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let pixels: Vec<u32> = pixels.map(|pixel| color_of(pixel).to_pixel()).collect();
        Self::from_pixels(frame.width, frame.height, pixels)
    }
}

fn color_of(samples: &[u8]) -> Color {
    match *samples {
        [grey] => Color::rgb(grey, grey, grey),
        [grey, alpha] => Color::rgba(grey, grey, grey, alpha),
        [r, g, b] => Color::rgb(r, g, b),
        [r, g, b, a, ..] => Color::rgba(r, g, b, a),
        [] => Color::TRANSPARENT,
    }
}
