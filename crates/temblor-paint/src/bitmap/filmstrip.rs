//! Animated GIF, WebP and PNG.
//!
//! A frame of a GIF or a PNG is only a patch. It is laid over a canvas that still holds the earlier
//! frames, and its *disposal* says what becomes of its area afterwards. WebP's decoder keeps such a
//! canvas itself. Each finished frame is added to one tall picture, so that any can be shown at once.

use std::io::Cursor;
use std::time::Duration;

use super::codecs::{damaged, png_frame, png_reader};
use super::decode::check_size;
use super::format::Format;
use super::samples::{Channels, Samples};
use super::{Bitmap, BitmapError};
use crate::Color;

/// The frames of an animated picture, one below the other.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Filmstrip {
    /// All the frames. Each is as wide as this, and they share its height equally.
    pub bitmap: Bitmap,
    /// How long each frame shows. There is at least one.
    pub delays: Vec<Duration>,
    /// How many times it plays, or `None` for no end.
    pub plays: Option<u32>,
}

impl Filmstrip {
    /// The most frames that an animation may have.
    pub const MAX_FRAMES: usize = 20_000;

    /// Reads every frame of a GIF, WebP or PNG. Any other picture that a [`Bitmap`] reads gives one frame.
    ///
    /// The frames may have `max_pixels` in all, such as [`Bitmap::MAX_PIXELS`].
    pub fn decode(bytes: &[u8], max_pixels: u64) -> Result<Self, BitmapError> {
        let reel = match Format::of(bytes)? {
            Format::Gif => Some(gif(bytes, max_pixels, usize::MAX)?),
            Format::Png => png(bytes, max_pixels)?,
            Format::WebP => webp(bytes, max_pixels)?,
            _ => None,
        };
        Ok(match reel {
            Some(Reel { strip, delays, plays, .. }) => {
                Self { bitmap: strip.into_bitmap()?, delays, plays }
            }
            None => {
                let bitmap = Bitmap::decode_within(bytes, max_pixels)?;
                Self { bitmap, delays: vec![USUAL_DELAY], plays: None }
            }
        })
    }
}

/// Many files give a delay of 10 ms or less, and count on browsers to show such a frame for this long.
const USUAL_DELAY: Duration = Duration::from_millis(100);

/// The frames that have been read so far.
pub(super) struct Reel {
    pub(super) strip: Samples,
    delays: Vec<Duration>,
    plays: Option<u32>,
    frame_height: u32,
    max_pixels: u64,
    /// What the next patch is laid over.
    canvas: Vec<[u8; 4]>,
}

/// Where a frame goes on the canvas, and how.
struct Placing {
    left: u32,
    top: u32,
    /// Whether the canvas shows through it.
    blends: bool,
    disposal: Disposal,
    delay: Duration,
}

#[derive(PartialEq)]
enum Disposal {
    Keep,
    Clear,
    Restore,
}

impl Reel {
    fn new((width, height): (u32, u32), max_pixels: u64) -> Result<Self, BitmapError> {
        check_size(width, height, max_pixels)?;
        Ok(Self {
            strip: Samples::new((width, 0), Channels::Rgba, Vec::new()),
            delays: Vec::new(),
            plays: None,
            frame_height: height,
            max_pixels,
            canvas: vec![[0; 4]; width as usize * height as usize],
        })
    }

    /// Checks that there is room for one more frame, whose patch has this size.
    fn check_room(&self, (columns, rows): (u32, u32)) -> Result<(), BitmapError> {
        // A patch may reach outside the canvas, and all of it has to be decoded.
        let (width, height) = (self.strip.width.max(columns), self.frame_height.max(rows));
        let (frames, limit) = (self.delays.len() + 1, self.max_pixels);
        if frames > Filmstrip::MAX_FRAMES {
            Err(BitmapError::TooManyFrames)
        } else if u64::from(width) * u64::from(height) > limit / frames as u64 {
            Err(BitmapError::TooLong { frames, width, height, limit })
        } else {
            Ok(())
        }
    }

    fn add(&mut self, patch: &Samples, placing: Placing) {
        let before = (placing.disposal == Disposal::Restore).then(|| self.canvas.clone());
        let count = patch.channels.count();
        let rows = patch.bytes.chunks_exact((patch.width as usize * count).max(1));
        for (below, row) in self.rows_under(patch, &placing).zip(rows) {
            for (below, pixel) in below.iter_mut().zip(row.chunks_exact(count)) {
                let color = patch.channels.color(pixel);
                let Color { r, g, b, a } = match color.a {
                    0 if placing.blends => continue,
                    1..=254 if placing.blends => Channels::Rgba
                        .color(below)
                        .mix(Color { a: 255, ..color }, f64::from(color.a) / 255.0),
                    _ => color,
                };
                *below = [r, g, b, a];
            }
        }
        self.strip.bytes.extend_from_slice(self.canvas.as_flattened());
        self.strip.height += self.frame_height;
        let is_too_short = placing.delay <= Duration::from_millis(10);
        self.delays.push(if is_too_short { USUAL_DELAY } else { placing.delay });
        if let Some(before) = before {
            self.canvas = before;
        } else if placing.disposal == Disposal::Clear {
            self.rows_under(patch, &placing).for_each(|row| row.fill([0; 4]));
        }
    }

    /// The pixels of the canvas that a patch covers, row by row.
    fn rows_under(
        &mut self,
        patch: &Samples,
        placing: &Placing,
    ) -> impl Iterator<Item = &mut [[u8; 4]]> {
        let width = self.strip.width;
        let (left, right) = (placing.left.min(width), placing.left.saturating_add(patch.width));
        let rows = self.canvas.chunks_exact_mut(width.max(1) as usize).skip(placing.top as usize);
        rows.take(patch.height as usize)
            .map(move |row| &mut row[left as usize..right.min(width) as usize])
    }
}

/// The first `count` frames of a GIF, or all that it has.
pub(super) fn gif(bytes: &[u8], max_pixels: u64, count: usize) -> Result<Reel, BitmapError> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    options.allow_unknown_blocks(true);
    let mut decoder = options.read_info(bytes).map_err(damaged("GIF"))?;
    let canvas = (u32::from(decoder.width()), u32::from(decoder.height()));
    let mut reel = None;
    for _ in 0..count {
        let Some(frame) = decoder.next_frame_info().map_err(damaged("GIF"))? else { break };
        let [left, top, columns, rows] =
            [frame.left, frame.top, frame.width, frame.height].map(u32::from);
        let disposal = match frame.dispose {
            gif::DisposalMethod::Background => Disposal::Clear,
            gif::DisposalMethod::Previous => Disposal::Restore,
            gif::DisposalMethod::Any | gif::DisposalMethod::Keep => Disposal::Keep,
        };
        let delay = Duration::from_millis(u64::from(frame.delay) * 10);
        // Some encoders give a canvas that is too small for the first frame.
        let size = (canvas.0.max(left + columns), canvas.1.max(top + rows));
        let reel = match &mut reel {
            Some(reel) => reel,
            None => reel.insert(Reel::new(size, max_pixels)?),
        };
        reel.check_room((columns, rows))?;
        let mut patch = vec![0; decoder.buffer_size()];
        decoder.read_into_buffer(&mut patch).map_err(damaged("GIF"))?;
        let patch = Samples::new((columns, rows), Channels::Rgba, patch);
        reel.add(&patch, Placing { left, top, blends: true, disposal, delay });
    }
    let mut reel = reel.ok_or("it has no frame").map_err(damaged("GIF"))?;
    reel.strip.icc_profile = decoder.icc_profile().map(Vec::from);
    // A GIF counts the plays after the first.
    if let gif::Repeat::Finite(repeats) = decoder.repeat() {
        reel.plays = Some(u32::from(repeats) + 1);
    }
    Ok(reel)
}

/// A PNG that is not animated gives `None`.
fn png(bytes: &[u8], max_pixels: u64) -> Result<Option<Reel>, BitmapError> {
    let mut reader = png_reader(bytes, max_pixels)?;
    let info = reader.info();
    let Some(animation) = info.animation_control.filter(|it| it.num_frames > 0) else {
        return Ok(None);
    };
    let mut reel = Reel::new(info.size(), max_pixels)?;
    reel.plays = Some(animation.num_plays).filter(|&plays| plays > 0);
    reel.strip.icc_profile = info.icc_profile.as_deref().map(Vec::from);
    if info.frame_control.is_none() {
        // This picture is only for programs that cannot show the animation.
        png_frame(&mut reader)?;
    }
    for _ in 0..animation.num_frames {
        reel.check_room((0, 0))?;
        let patch = png_frame(&mut reader)?;
        let frame = reader.info().frame_control.unwrap_or_default();
        let disposal = match frame.dispose_op {
            png::DisposeOp::None => Disposal::Keep,
            png::DisposeOp::Background => Disposal::Clear,
            png::DisposeOp::Previous => Disposal::Restore,
        };
        let per_second = if frame.delay_den == 0 { 100 } else { frame.delay_den.into() };
        let delay = Duration::from_secs(frame.delay_num.into()) / per_second;
        let (left, top) = (frame.x_offset, frame.y_offset);
        let blends = frame.blend_op == png::BlendOp::Over;
        reel.add(&patch, Placing { left, top, blends, disposal, delay });
    }
    Ok(Some(reel))
}

/// A WebP that is not animated gives `None`.
fn webp(bytes: &[u8], max_pixels: u64) -> Result<Option<Reel>, BitmapError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged("WebP"))?;
    if !decoder.is_animated() || decoder.num_frames() == 0 {
        return Ok(None);
    }
    let mut reel = Reel::new(decoder.dimensions(), max_pixels)?;
    if let image_webp::LoopCount::Times(plays) = decoder.loop_count() {
        reel.plays = Some(plays.get().into());
    }
    let channels = if decoder.has_alpha() { Channels::Rgba } else { Channels::Rgb };
    let memory = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    let mut frame = Samples::new(decoder.dimensions(), channels, memory);
    for _ in 0..decoder.num_frames() {
        reel.check_room((0, 0))?;
        let milliseconds = decoder.read_frame(&mut frame.bytes).map_err(damaged("WebP"))?;
        let (delay, disposal) = (Duration::from_millis(milliseconds.into()), Disposal::Keep);
        reel.add(&frame, Placing { left: 0, top: 0, blends: false, disposal, delay });
    }
    // A damaged chunk may claim to be larger than the whole file.
    decoder.set_memory_limit(bytes.len());
    reel.strip.icc_profile = decoder.icc_profile().unwrap_or_default();
    Ok(Some(reel))
}
