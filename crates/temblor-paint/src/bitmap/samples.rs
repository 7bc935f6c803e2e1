//! From what a decoder gives to a bitmap that is upright and in sRGB.

use std::sync::Arc;

use super::profile::Profile;
use super::{Bitmap, BitmapError};
use crate::Color;

/// The bytes of one pixel, in order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Channels {
    Grey,
    GreyAlpha,
    Rgb,
    Rgba,
    /// As JPEG stores it: 255 is no ink.
    InvertedCmyk,
}

impl Channels {
    pub(super) fn count(self) -> usize {
        match self {
            Self::Grey => 1,
            Self::GreyAlpha => 2,
            Self::Rgb => 3,
            Self::Rgba | Self::InvertedCmyk => 4,
        }
    }

    /// The colour of a pixel of a picture that has no profile.
    pub(super) fn color(self, pixel: &[u8]) -> Color {
        match self {
            Self::Grey => Color::rgb(pixel[0], pixel[0], pixel[0]),
            Self::GreyAlpha => Color::rgba(pixel[0], pixel[0], pixel[0], pixel[1]),
            Self::Rgb => Color::rgb(pixel[0], pixel[1], pixel[2]),
            Self::Rgba => Color::rgba(pixel[0], pixel[1], pixel[2], pixel[3]),
            Self::InvertedCmyk => {
                let left = |ink: u8| ((u32::from(ink) * u32::from(pixel[3]) + 127) / 255) as u8;
                Color::rgb(left(pixel[0]), left(pixel[1]), left(pixel[2]))
            }
        }
    }
}

/// A picture as its file stores it.
pub(super) struct Samples {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) channels: Channels,
    pub(super) bytes: Vec<u8>,
    pub(super) icc_profile: Option<Vec<u8>>,
    pub(super) exif: Option<Vec<u8>>,
}

impl Samples {
    /// Samples with no profile or EXIF tags.
    pub(super) fn new((width, height): (u32, u32), channels: Channels, bytes: Vec<u8>) -> Self {
        Self { width, height, channels, bytes, icc_profile: None, exif: None }
    }

    /// The pixels as they are stored, whatever the profile and the EXIF tags say.
    pub(super) fn into_stored_bitmap(self) -> Result<Bitmap, BitmapError> {
        // That loop is vectorised, which the general one cannot be.
        if let Channels::Rgba = self.channels {
            return Bitmap::from_rgba(self.width, self.height, &self.bytes);
        }
        let pixels = self.bytes.chunks_exact(self.channels.count());
        let pixels = pixels.map(|pixel| self.channels.color(pixel).to_pixel());
        Bitmap::from_pixels(self.width, self.height, pixels.collect::<Arc<[u32]>>())
    }

    pub(super) fn into_bitmap(mut self) -> Result<Bitmap, BitmapError> {
        let profile = self.icc_profile.take().and_then(|icc| Profile::read(&icc, self.channels));
        let orientation = self.exif.take().and_then(orientation).unwrap_or(1);
        if let Some(profile) = profile {
            self.bytes = profile.to_srgb(&self.bytes);
            self.channels = Channels::Rgba;
        }
        upright(self.into_stored_bitmap()?, orientation)
    }
}

fn orientation(exif: Vec<u8>) -> Option<u32> {
    // Some programs keep JPEG's prefix when they copy the tags to another format.
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif).to_vec();
    // Cameras write faulty tags, which need not cost us the sound ones.
    let tags = exif::Reader::new().continue_on_error(true).read_raw(exif);
    let tags = tags.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

/// EXIF numbers the eight ways that a picture can be stored. From 5 on, rows are columns.
fn upright(stored: Bitmap, orientation: u32) -> Result<Bitmap, BitmapError> {
    if !(2..=8).contains(&orientation) {
        return Ok(stored);
    }
    let (width, height) = (stored.width() as usize, stored.height() as usize);
    let (across, down) = if orientation >= 5 { (height, width) } else { (width, height) };
    let from_right = matches!(orientation, 2 | 3 | 7 | 8);
    let from_bottom = matches!(orientation, 3 | 4 | 6 | 7);
    let pixel = |index: usize| {
        let (x, y) = (index % across, index / across);
        let (x, y) = if orientation >= 5 { (y, x) } else { (x, y) };
        let x = if from_right { width - 1 - x } else { x };
        let y = if from_bottom { height - 1 - y } else { y };
        stored.pixels()[y * width + x]
    };
    let pixels: Arc<[u32]> = (0..width * height).map(pixel).collect();
    Bitmap::from_pixels(across as u32, down as u32, pixels)
}
