//! Turns screenshots into a small animated GIF.
//!
//! A frame holds only the rectangle that changed, with a palette of its own. There is no dithering:
//! an interface is mostly flat colour, which the palette keeps exact, and dither does not compress.

mod palette;

use std::io::Write;
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame};
use palette::Palette;
use temblor_core::paint::Bitmap;

/// In hundredths of a second. Browsers play anything shorter as a tenth of a second.
const SHORTEST_DELAY: u128 = 2;

/// Writes frames to a looping GIF as they come. The same frames always give the same bytes.
///
/// It keeps two pictures in memory, however long the recording. Transparency shows as black.
///
/// ```
/// # use std::time::Duration;
/// # use temblor::prelude::*;
/// use temblor::testing::{GifRecorder, Harness};
///
/// # let app = App::new(Ui::new(), ());
/// let mut screen = Harness::new(app, (200, 100));
/// let mut recorder = GifRecorder::new(Vec::new());
/// let step = Duration::from_millis(20);
/// for _ in 0..25 {
///     recorder.add_frame(&screen.screenshot(), step)?;
///     screen.advance(step);
/// }
/// assert!(recorder.finish()?.starts_with(b"GIF89a"));
/// # Ok::<(), temblor::testing::GifError>(())
/// ```
#[must_use]
pub struct GifRecorder<W: Write> {
    /// The writer until the first frame gives the size, and then the encoder.
    writer: Option<W>,
    encoder: Option<Encoder<W>>,
    max_colors: u8,
    written: Option<Bitmap>,
    /// The newest picture, which waits until its delay is known.
    pending: Option<Bitmap>,
    /// Delays come from these two totals, so that their rounding does not add up.
    elapsed: Duration,
    written_hundredths: u128,
}

/// Why a GIF could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GifError {
    /// A side is zero, or too long for the format.
    #[error("a GIF cannot be {0}x{1}; each side must be from 1 to 65535 pixels")]
    Size(u32, u32),
    /// A frame is not the size of the first.
    #[error("a frame is {0}x{1}, which is not the size of the GIF's first frame")]
    SizeChanged(u32, u32),
    /// Nothing was recorded.
    #[error("a GIF needs at least one frame")]
    Empty,
    /// The writer failed.
    #[error("cannot write the GIF: {0}")]
    Write(#[from] std::io::Error),
}

impl<W: Write> GifRecorder<W> {
    /// Records into `writer`. Give it a buffered one for a file.
    pub fn new(writer: W) -> Self {
        Self {
            writer: Some(writer),
            encoder: None,
            max_colors: u8::MAX,
            written: None,
            pending: None,
            elapsed: Duration::ZERO,
            written_hundredths: 0,
        }
    }

    /// Limits the colours in each frame, which are 255 at first. Fewer make a smaller file.
    pub fn max_colors(mut self, count: u8) -> Self {
        self.max_colors = count.max(1);
        self
    }

    /// Adds a picture that shows for `duration`.
    ///
    /// One that equals the last only lengthens it. A GIF plays at most 50 frames a second, so faster
    /// ones are thinned out, and the total time stays right.
    pub fn add_frame(&mut self, picture: &Bitmap, duration: Duration) -> Result<(), GifError> {
        let (width, height) = (picture.width(), picture.height());
        if self.pending.as_ref().is_some_and(|pending| pending.size() != picture.size()) {
            return Err(GifError::SizeChanged(width, height));
        }
        let (Ok(columns @ 1..), Ok(rows @ 1..)) = (u16::try_from(width), u16::try_from(height))
        else {
            return Err(GifError::Size(width, height));
        };
        if let Some(writer) = self.writer.take() {
            let encoder =
                self.encoder.insert(Encoder::new(writer, columns, rows, &[]).map_err(failed)?);
            encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        }
        let is_new = self.pending.as_ref().is_some_and(|last| last.pixels() != picture.pixels());
        if is_new && self.pending_delay() >= SHORTEST_DELAY {
            self.write_pending()?;
        }
        self.pending = Some(picture.clone());
        self.elapsed = self.elapsed.saturating_add(duration);
        Ok(())
    }

    /// Writes the last frame and the end of the file, and gives back the writer, flushed.
    pub fn finish(mut self) -> Result<W, GifError> {
        self.write_pending()?;
        let mut writer = self.encoder.ok_or(GifError::Empty)?.into_inner().map_err(failed)?;
        writer.flush()?;
        Ok(writer)
    }

    fn pending_delay(&self) -> u128 {
        ((self.elapsed.as_micros() + 5_000) / 10_000).saturating_sub(self.written_hundredths)
    }

    fn write_pending(&mut self) -> Result<(), GifError> {
        let mut left = self.pending_delay().max(SHORTEST_DELAY);
        let (Some(encoder), Some(picture)) = (&mut self.encoder, &self.pending) else {
            return Err(GifError::Empty);
        };
        self.written_hundredths += left;
        // A delay has 16 bits. A longer one goes on in frames that change nothing.
        while left > 0 {
            let delay = u16::try_from(left).unwrap_or(u16::MAX / 2);
            let frame = difference(self.written.as_ref(), picture, self.max_colors);
            encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..frame }).map_err(failed)?;
            self.written = Some(picture.clone());
            left -= u128::from(delay);
        }
        Ok(())
    }
}

fn failed(error: gif::EncodingError) -> GifError {
    GifError::Write(match error {
        gif::EncodingError::Io(error) => error,
        other => std::io::Error::other(other),
    })
}

/// The compressed frame that turns `before` into `after`.
fn difference(before: Option<&Bitmap>, after: &Bitmap, max_colors: u8) -> Frame<'static> {
    let (pixels, stride) = (after.pixels(), after.width() as usize);
    let changed =
        |index: usize| before.is_none_or(|before| before.pixels()[index] != pixels[index]);
    let places = (0..pixels.len()).filter(|&index| changed(index));
    let (left, top, right, bottom) = places
        .map(|index| (index % stride, index / stride, index % stride, index / stride))
        .reduce(|a, b| (a.0.min(b.0), a.1, a.2.max(b.2), b.3))
        .unwrap_or_default();
    let region = (top..=bottom).flat_map(|y| y * stride + left..=y * stride + right);

    let colors: Vec<u32> = region.clone().map(|index| pixels[index]).collect();
    let palette = Palette::choose(&colors, max_colors);
    let whole = palette.indices_of(&colors);
    let clear = palette.spare_index();
    let holed =
        region.zip(&whole).map(|(index, &color)| if changed(index) { color } else { clear });
    let holed: Vec<u8> = holed.collect();

    let compress = |indices: Vec<u8>| {
        let mut frame = Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(clear),
            palette: Some(palette.to_rgb()),
            buffer: indices.into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    };
    // Leaving unchanged pixels clear helps where little changed, and only breaks up runs where much did.
    std::cmp::min_by_key(compress(whole), compress(holed), |frame| frame.buffer.len())
}
