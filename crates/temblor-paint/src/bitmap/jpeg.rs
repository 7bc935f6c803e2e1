use std::io::Cursor;
use std::sync::Arc;

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::decode::{check_size, color_of};
use super::{Bitmap, BitmapError};

pub(super) fn decode(bytes: &[u8], max_pixels: u64) -> Result<Bitmap, BitmapError> {
    let broken = |error: DecodeErrors| BitmapError::Jpeg(error.to_string().trim().to_owned());
    // Cameras leave padding between the headers, which only a lenient decoder passes over.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    check_size(width as u32, height as u32, max_pixels)?;
    // Only a strict one reports a file that is cut short, and does not fill it with grey.
    decoder.set_options(decoder.options().set_strict_mode(true));
    let samples = decoder.decode().map_err(broken)?;
    let orientation = decoder.exif().cloned().and_then(orientation).unwrap_or(1);
    drop(decoder);

    // EXIF numbers the eight ways that a picture can be stored. From 5 on, rows are columns.
    let (across, down) = if orientation >= 5 { (height, width) } else { (width, height) };
    let (from_right, from_foot) =
        (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
    let channels = samples.len().checked_div(width * height).unwrap_or(0);
    let pixel = |index: usize| {
        let (x, y) = (index % across, index / across);
        let (x, y) = if orientation >= 5 { (y, x) } else { (x, y) };
        let x = if from_right { width - 1 - x } else { x };
        let y = if from_foot { height - 1 - y } else { y };
        color_of(&samples[(y * width + x) * channels..][..channels]).to_pixel()
    };
    let pixels: Arc<[u32]> = (0..width * height).map(pixel).collect();
    Bitmap::from_pixels(across as u32, down as u32, pixels)
}

fn orientation(exif: Vec<u8>) -> Option<u32> {
    // Cameras write faulty tags, which need not cost us the sound ones.
    let tags = exif::Reader::new().continue_on_error(true).read_raw(exif);
    let tags = tags.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    let value = tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0);
    value.filter(|value| (1..=8).contains(value))
}
