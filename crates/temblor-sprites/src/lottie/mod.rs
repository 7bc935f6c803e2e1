//! Lottie animations, which velato evaluates.
//!
//! Velato trusts its input: it panics on some valid files, and a small file can ask it for endless
//! work. So the JSON is first put into the forms that it takes (`prepare`), and each frame's work is
//! counted before it is begun (`cost`). Its drawing is then collected (`sink`) for our canvas (`frame`).

mod cost;
mod frame;
mod mask;
mod prepare;
mod sink;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

pub(crate) use frame::VectorFrame;
use serde_json::Value;
use temblor_core::paint::{Affine, Size};
use velato::{Composition, Renderer};

const FRAME_RATES: std::ops::RangeInclusive<f64> = 0.01..=1000.0;
const SIDES: std::ops::RangeInclusive<usize> = 1..=16_384;
const MOST_MARKERS: usize = 1000;

pub(crate) struct Lottie {
    composition: Composition,
    pub(crate) omissions: Vec<&'static str>,
    /// The name of each marker, and its frames.
    pub(crate) markers: Vec<(String, Range<usize>)>,
}

impl Lottie {
    pub(crate) fn read(json: &[u8]) -> Result<Self, String> {
        let mut file: Value = serde_json::from_slice(json).map_err(|error| error.to_string())?;
        let omissions = prepare::prepare(&mut file)?;
        let markers = file["markers"].take();
        let composition =
            guarded(|| Composition::from_json(file))?.map_err(|error| match error {
                velato::Error::Json(cause) => cause.to_string(),
                other => other.to_string(),
            })?;
        let Composition { frame_rate, width, height, .. } = composition;
        if !FRAME_RATES.contains(&frame_rate) {
            return Err(format!("its frame rate is {frame_rate}, and must be in {FRAME_RATES:?}"));
        }
        if !SIDES.contains(&width) || !SIDES.contains(&height) {
            return Err(format!("it is {width}x{height}, and each side must be in {SIDES:?}"));
        }
        let mut lottie = Self { composition, omissions, markers: Vec::new() };
        let markers = markers.as_array().map_or(&[][..], Vec::as_slice);
        if markers.len() > MOST_MARKERS {
            return Err(format!("it is over the limit of {MOST_MARKERS} markers"));
        }
        lottie.markers = markers.iter().filter_map(|marker| lottie.marker(marker)).collect();
        // Most faults show in any frame, and are better told now than part way through.
        for eighths in 0..8 {
            lottie.frame_at(lottie.frame_count() as f64 * f64::from(eighths) / 8.0)?;
        }
        Ok(lottie)
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.composition.width as f64, self.composition.height as f64)
    }

    pub(crate) fn frame_count(&self) -> u64 {
        // After Effects writes 60 frames at 29.97 a second as 60.0000024.
        (self.composition.frames.end - self.composition.frames.start - 0.01).ceil() as u64
    }

    pub(crate) fn frame_time(&self) -> Duration {
        Duration::from_secs_f64(self.composition.frame_rate.recip())
    }

    /// The picture this many frames after the first.
    pub(crate) fn frame_at(&self, position: f64) -> Result<VectorFrame, String> {
        let (composition, mut sink) = (&self.composition, sink::Sink::default());
        // At the very time of a last keyframe velato divides 0 by 0, and the shape goes missing.
        let frame = composition.frames.start + position + 1e-6;
        guarded(|| {
            cost::check(composition, frame)?;
            Renderer::new().append(composition, frame, Affine::IDENTITY, 1.0, &mut sink);
            VectorFrame::new(sink.finish()?, self.size())
        })?
    }

    /// A marker with no length is a clip of one frame.
    fn marker(&self, marker: &Value) -> Option<(String, Range<usize>)> {
        let name = marker["cm"].as_str().filter(|name| !name.is_empty())?;
        let last = usize::try_from(self.frame_count()).ok()?.checked_sub(1)?;
        let start = marker["tm"].as_f64()? - self.composition.frames.start;
        let end = start + marker["dr"].as_f64().unwrap_or(0.0);
        let first = (start.round() as usize).min(last);
        Some((name.to_owned(), first..(end.round() as usize).clamp(first + 1, last + 1)))
    }
}

/// Turns a panic in velato that nothing here has foreseen into an error.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no reason given");
        format!("it uses something that cannot be evaluated ({text})")
    })
}
