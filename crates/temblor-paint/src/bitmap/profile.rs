//! Converts a picture from its ICC profile to sRGB.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::samples::Channels;

/// How many pixels are converted at a time.
const BATCH: usize = 4096;

pub(super) struct Profile {
    transform: Arc<Transform8BitExecutor>,
    space: DataColorSpace,
    channels: Channels,
}

impl Profile {
    /// `None` if the profile is sRGB already. One that is damaged, or is for another kind of
    /// picture, gives `None` too: the picture is still worth showing, as it is in a browser.
    pub(super) fn read(icc: &[u8], channels: Channels) -> Option<Self> {
        let profile = ColorProfile::new_from_slice(icc).ok()?;
        let space = profile.color_space;
        let layout = match (space, channels) {
            // moxcms calls any four channels RGBA.
            (DataColorSpace::Cmyk, Channels::InvertedCmyk) => Layout::Rgba,
            (_, Channels::InvertedCmyk) => return None,
            (DataColorSpace::Gray, Channels::Grey | Channels::GreyAlpha) => Layout::Gray,
            (DataColorSpace::Rgb, _) => Layout::Rgb,
            _ => return None,
        };
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        let transform = profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options).ok()?;
        Some(Self { transform, space, channels }).filter(|profile| !profile.is_srgb())
    }

    /// Many files carry some version of sRGB, and converting them would only add rounding errors.
    fn is_srgb(&self) -> bool {
        let levels = [0_u8, 12, 40, 90, 150, 210, 255];
        let grid = (0..343).flat_map(|at| [at % 7, at / 7 % 7, at / 49].map(|level| levels[level]));
        let before: Vec<u8> = grid.collect();
        let mut after = before.clone();
        self.space == DataColorSpace::Rgb
            && self.transform.transform(&before, &mut after).is_ok()
            && before.iter().zip(after).all(|(before, after)| before.abs_diff(after) <= 1)
    }

    /// Red, green, blue and straight alpha bytes.
    pub(super) fn to_srgb(&self, samples: &[u8]) -> Vec<u8> {
        let count = self.channels.count();
        let mut rgba = Vec::with_capacity(samples.len() / count * 4);
        let (mut input, mut output) = (Vec::new(), Vec::new());
        for batch in samples.chunks(BATCH * count) {
            let colors = batch.chunks_exact(count).map(|pixel| self.channels.color(pixel));
            output.clear();
            output.extend(colors.clone().flat_map(|color| [color.r, color.g, color.b]));
            input.clear();
            match self.space {
                DataColorSpace::Cmyk => input.extend(batch.iter().map(|sample| 255 - sample)),
                DataColorSpace::Gray => input.extend(batch.iter().step_by(count)),
                _ => input.extend_from_slice(&output),
            }
            // Were this to fail, the output would keep the colours as they are stored.
            _ = self.transform.transform(&input, &mut output);
            let converted = output.as_chunks().0.iter().zip(colors);
            rgba.extend(converted.flat_map(|(&[r, g, b], color)| [r, g, b, color.a]));
        }
        rgba
    }
}
