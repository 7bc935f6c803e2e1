//! One decoder for each format. Each checks the size in the header before it takes any memory.

use std::error::Error;
use std::fmt::Display;
use std::io::Cursor;
use std::sync::Arc;

use image::codecs::bmp::BmpDecoder;
use image::codecs::ico::IcoDecoder;
use image::{ImageDecoder, ImageError, ImageResult};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::decode::check_size;
use super::samples::{Channels, Samples};
use super::{BitmapError, filmstrip};
use crate::Color;

type Decoded = Result<Samples, BitmapError>;

pub(super) type PngReader<'a> = png::Reader<Cursor<&'a [u8]>>;

pub(super) fn png(bytes: &[u8], max_pixels: u64) -> Decoded {
    let mut reader = png_reader(bytes, max_pixels)?;
    let samples = png_frame(&mut reader)?;
    // EXIF tags may follow the pixels. Damage there does not spoil the picture.
    _ = reader.finish();
    Ok(Samples {
        icc_profile: reader.info().icc_profile.as_deref().map(Vec::from),
        exif: reader.info().exif_metadata.as_deref().map(Vec::from),
        ..samples
    })
}

pub(super) fn png_reader(bytes: &[u8], max_pixels: u64) -> Result<PngReader<'_>, BitmapError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    check_size(width, height, max_pixels)?;
    Ok(decoder.read_info()?)
}

pub(super) fn png_frame(reader: &mut PngReader<'_>) -> Decoded {
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    samples.truncate(frame.buffer_size());
    let channels = match frame.color_type {
        png::ColorType::Grayscale => Channels::Grey,
        png::ColorType::GrayscaleAlpha => Channels::GreyAlpha,
        png::ColorType::Rgba => Channels::Rgba,
        png::ColorType::Rgb | png::ColorType::Indexed => Channels::Rgb,
    };
    Ok(Samples::new((frame.width, frame.height), channels, samples))
}

/// A PNG with a byte for each pixel and a palette, as most emoji are. Premultiplying the palette is far
/// quicker than premultiplying the pixels. Any other PNG gives `None`, and so does a damaged one.
pub(super) fn indexed_png(bytes: &[u8], max_pixels: u64) -> Option<super::Bitmap> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    let header = decoder.read_header_info().ok()?;
    if (header.color_type, header.bit_depth) != (png::ColorType::Indexed, png::BitDepth::Eight) {
        return None;
    }
    check_size(header.width, header.height, max_pixels).ok()?;
    let mut reader = decoder.read_info().ok()?;
    let alphas =
        reader.info().trns.as_deref().unwrap_or_default().iter().chain(std::iter::repeat(&255));
    let colors = reader.info().palette.as_deref()?.as_chunks().0.iter().zip(alphas);
    let mut palette = [Color::BLACK.to_pixel(); 256];
    for (entry, (&[r, g, b], &a)) in palette.iter_mut().zip(colors) {
        *entry = Color::rgba(r, g, b, a).to_pixel();
    }
    let mut indices = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut indices).ok()?;
    let pixels = indices[..frame.buffer_size()].iter().map(|&index| palette[usize::from(index)]);
    super::Bitmap::from_pixels(frame.width, frame.height, pixels.collect::<Arc<[u32]>>()).ok()
}

pub(super) fn jpeg(bytes: &[u8], max_pixels: u64) -> Decoded {
    use zune_jpeg::errors::DecodeErrors;
    let broken = |error: DecodeErrors| BitmapError::Jpeg(error.to_string().trim().to_owned());
    // Cameras leave padding between the headers, which only a lenient decoder passes over.
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(broken)?;
    let (width, height) = decoder.output_dimensions().unwrap_or_default();
    let size = (width as u32, height as u32);
    check_size(size.0, size.1, max_pixels)?;
    let (space, channels) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (ColorSpace::Luma, Channels::Grey),
        Some(ColorSpace::CMYK | ColorSpace::YCCK) => (ColorSpace::CMYK, Channels::InvertedCmyk),
        _ => (ColorSpace::RGB, Channels::Rgb),
    };
    // Only a strict one reports a file that is cut short, and does not fill it with grey.
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
    let samples = Samples::new(size, channels, decoder.decode().map_err(broken)?);
    Ok(Samples { icc_profile: decoder.icc_profile(), exif: decoder.exif().cloned(), ..samples })
}

pub(super) fn gif(bytes: &[u8], max_pixels: u64) -> Decoded {
    Ok(filmstrip::gif(bytes, max_pixels, 1)?.strip)
}

/// The picture, or the first frame of an animation.
pub(super) fn webp(bytes: &[u8], max_pixels: u64) -> Decoded {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged("WebP"))?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, max_pixels)?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut samples).map_err(damaged("WebP"))?;
    let channels = if decoder.has_alpha() { Channels::Rgba } else { Channels::Rgb };
    // A damaged chunk may claim to be larger than the whole file.
    decoder.set_memory_limit(bytes.len());
    Ok(Samples {
        icc_profile: decoder.icc_profile().unwrap_or_default(),
        exif: decoder.exif_metadata().unwrap_or_default(),
        ..Samples::new((width, height), channels, samples)
    })
}

pub(super) fn bmp(bytes: &[u8], max_pixels: u64) -> Decoded {
    let samples = read("BMP", BmpDecoder::new(Cursor::new(bytes)), max_pixels)?;
    Ok(Samples { icc_profile: bmp_profile(bytes).map(Vec::from), ..samples })
}

/// The profile that a header of version 5 points to, which the decoder does not read.
fn bmp_profile(file: &[u8]) -> Option<&[u8]> {
    let header = file.get(14..)?;
    let is_embedded = number(header, 0)? >= 124 && header.get(56..60)? == b"DEBM";
    header.get(number(header, 112)?..)?.get(..number(header, 116)?).filter(|_| is_embedded)
}

/// The largest picture of an icon or cursor, with the most colours.
pub(super) fn ico(bytes: &[u8], max_pixels: u64) -> Decoded {
    let picture = best_icon(bytes).ok_or("it is cut short").map_err(damaged("ICO"))?;
    if picture.starts_with(b"\x89PNG") {
        return png(picture, max_pixels);
    }
    read("ICO", IcoDecoder::new(Cursor::new(bytes)), max_pixels)
}

/// The decoder refuses a PNG that has no alpha, so the choice is made here to find such a one.
fn best_icon(file: &[u8]) -> Option<&[u8]> {
    let entries = file.get(6..)?.as_chunks::<16>().0.get(..usize::from(file[4]))?;
    // A width of 0 stands for 256. Of two with one width, the longer has more colours.
    let best = entries.iter().max_by_key(|entry| (entry[0].wrapping_sub(1), number(*entry, 8)))?;
    file.get(number(best, 12)?..)?.get(..number(best, 8)?)
}

fn read(format: &'static str, decoder: ImageResult<impl ImageDecoder>, max_pixels: u64) -> Decoded {
    // The error's own text names the format, and its source does not.
    let broken = |error: ImageError| match error.source() {
        Some(cause) => damaged(format)(cause.to_string()),
        None => damaged(format)(error.to_string()),
    };
    let decoder = decoder.map_err(broken)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height, max_pixels)?;
    let channels = match decoder.color_type().channel_count() {
        1 => Channels::Grey,
        2 => Channels::GreyAlpha,
        3 => Channels::Rgb,
        _ => Channels::Rgba,
    };
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(broken)?;
    Ok(Samples::new((width, height), channels, samples))
}

fn number(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

pub(super) fn damaged<E: Display>(format: &'static str) -> impl Fn(E) -> BitmapError {
    move |cause| BitmapError::Damaged { format, cause: cause.to_string().trim().to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_palette_that_is_premultiplied_first_gives_the_same_pixels() {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 3, 2);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(vec![200, 100, 50, 10, 20, 30, 1, 2, 250]);
        encoder.set_trns(vec![128, 0]);
        encoder.write_header().unwrap().write_image_data(&[0, 1, 2, 2, 0, 9]).unwrap();
        let general = png(&file, 6).unwrap().into_stored_bitmap().unwrap();
        assert_eq!(indexed_png(&file, 6), Some(general));
        assert_eq!(indexed_png(&file, 5), None);
    }
}
