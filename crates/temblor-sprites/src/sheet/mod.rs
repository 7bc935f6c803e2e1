//! Sheets: frames, and the clips that play them.

mod aseprite;
mod clip;
mod error;
mod frame;
mod read;
mod timeline;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

pub use clip::SpriteClip;
pub use error::SheetError;
use frame::Cell;
pub(crate) use frame::FramePicture;
use temblor_core::paint::{Bitmap, Filmstrip, Point, Rect, Sampling, Size};
pub(crate) use timeline::Timeline;

#[cfg(feature = "lottie")]
use crate::lottie::Lottie;

/// The time of a frame that nothing gives another.
const USUAL_FRAME_TIME: Duration = Duration::from_millis(100);

/// The frames of a [`Sprite`](crate::Sprite), and its named clips. Clones share them.
///
/// ```
/// # use temblor::prelude::*;
/// # let art = Bitmap::from_fn(64, 32, |_, _| Color::WHITE);
/// let sheet = SpriteSheet::grid(art, 16, 16)?
///     .with_clip("idle", SpriteClip::new(0..4).fps(6.0))?
///     .with_clip("attack", SpriteClip::new(4..8).event(2, "hit"))?;
/// assert_eq!(sheet.frame_count(), 8);
/// # Ok::<(), SheetError>(())
/// ```
#[derive(Clone)]
pub struct SpriteSheet {
    frames: Arc<Frames>,
    /// The clip with the empty name has all the frames.
    clips: Arc<BTreeMap<String, Arc<Timeline>>>,
    /// How many frames the named clips list in all.
    listed: usize,
}

struct Frames {
    art: Art,
    size: Size,
    times: Vec<Duration>,
    sampling: Sampling,
}

enum Art {
    Pixels(Bitmap, Vec<Cell>),
    #[cfg(feature = "lottie")]
    Lottie(Box<Lottie>),
    Broken(Arc<SheetError>),
}

impl SpriteSheet {
    /// The most frames that a sheet, or one clip of it, may have.
    pub const MAX_FRAMES: usize = Filmstrip::MAX_FRAMES;

    /// The most frames that a sheet's clips may list in all.
    const MAX_CLIP_FRAMES: usize = 1_000_000;

    /// Cuts a picture into cells of this size. They are numbered from 0, row by row, and each shows
    /// for 100 ms. The sheet is drawn with hard edges, as pixel art.
    pub fn grid(picture: Bitmap, width: u32, height: u32) -> Result<Self, SheetError> {
        let (cells, size) = (cut(&picture, width, height)?, Size::new(width.into(), height.into()));
        let (times, art) = (vec![USUAL_FRAME_TIME; cells.len()], Art::Pixels(picture, cells));
        Self::of(Frames { art, size, times, sampling: Sampling::Nearest })
    }

    /// Adds a clip, in place of any that has this name.
    pub fn with_clip(
        mut self,
        name: impl Into<String>,
        clip: SpriteClip,
    ) -> Result<Self, SheetError> {
        let name = name.into();
        let refuse = |problem| SheetError::Clip { name: name.clone(), problem };
        let timeline = Timeline::new(clip, &self.frames.times).map_err(refuse)?;
        self.listed += timeline.frame_count();
        self.listed -= self.clips.get(&name).map_or(0, |old| old.frame_count());
        if self.listed > Self::MAX_CLIP_FRAMES {
            let limit = Self::MAX_CLIP_FRAMES;
            return Err(refuse(format!("takes the clips over the limit of {limit} frames in all")));
        }
        Arc::make_mut(&mut self.clips).insert(name, timeline.into());
        Ok(self)
    }

    /// Adds an [event](SpriteClip::event) to one of its clips, such as one that a file gave it.
    pub fn with_event(
        self,
        clip: &str,
        place: usize,
        name: impl Into<String>,
    ) -> Result<Self, SheetError> {
        let changed = self.timeline(clip)?.clip.clone().event(place, name);
        self.with_clip(clip, changed)
    }

    /// The clip of this name. The empty name stands for all the frames in order.
    pub fn clip(&self, name: &str) -> Option<&SpriteClip> {
        self.clips.get(name).map(|timeline| &timeline.clip)
    }

    /// The names of its clips, sorted.
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(String::as_str).filter(|name| !name.is_empty())
    }

    /// How long [`Sprite::play`](crate::Sprite::play) takes to play the clip of this name.
    pub fn clip_duration(&self, name: &str) -> Option<Duration> {
        self.clips.get(name).map(|timeline| timeline.start_of(timeline.length_once()))
    }

    /// How many frames it has.
    pub fn frame_count(&self) -> usize {
        self.frames.times.len()
    }

    /// The size of a frame, in its own pixels.
    pub fn frame_size(&self) -> Size {
        self.frames.size
    }

    /// The picture that its frames are cut from. A Lottie animation has none.
    pub fn picture(&self) -> Option<&Bitmap> {
        if let Art::Pixels(bitmap, _) = &self.frames.art { Some(bitmap) } else { None }
    }

    /// What a Lottie file uses that cannot be drawn and is left out, such as `"expressions"`.
    pub fn omissions(&self) -> &[&'static str] {
        #[cfg(feature = "lottie")]
        if let Art::Lottie(lottie) = &self.frames.art {
            return &lottie.omissions;
        }
        &[]
    }

    fn of(frames: Frames) -> Result<Self, SheetError> {
        let count = check_count(frames.times.len() as u64)?;
        let sheet = Self { frames: frames.into(), clips: Arc::default(), listed: 0 };
        sheet.with_clip("", SpriteClip::new(0..count))
    }

    pub(crate) fn timeline(&self, name: &str) -> Result<&Arc<Timeline>, SheetError> {
        self.clips.get(name).ok_or_else(|| SheetError::UnknownClip {
            name: name.to_owned(),
            known: self.clip_names().map(str::to_owned).collect(),
        })
    }

    pub(crate) fn error(&self) -> Option<&Arc<SheetError>> {
        if let Art::Broken(error) = &self.frames.art { Some(error) } else { None }
    }

    pub(crate) fn sampling(&self) -> Sampling {
        self.frames.sampling
    }

    /// Whether it also has pictures between its frames.
    pub(crate) fn is_continuous(&self) -> bool {
        self.picture().is_none() && self.error().is_none()
    }

    /// The picture at a frame's number, which has a fraction only in a continuous sheet.
    pub(crate) fn frame_at(&self, position: f64) -> Result<FramePicture, Arc<SheetError>> {
        let (frame, count) = (position as usize, self.frame_count());
        match &self.frames.art {
            Art::Broken(error) => Err(error.clone()),
            _ if frame >= count => Err(SheetError::UnknownFrame { frame, count }.into()),
            Art::Pixels(bitmap, cells) => Ok(FramePicture::Pixels(bitmap.clone(), cells[frame])),
            #[cfg(feature = "lottie")]
            Art::Lottie(lottie) => match lottie.frame_at(position) {
                Ok(frame) => Ok(FramePicture::Vector(frame)),
                Err(cause) => Err(SheetError::Lottie(cause).into()),
            },
        }
    }
}

fn check_count(count: u64) -> Result<usize, SheetError> {
    let fits = (1..=SpriteSheet::MAX_FRAMES as u64).contains(&count);
    fits.then_some(count as usize).ok_or(SheetError::FrameCount(count))
}

fn cut(picture: &Bitmap, width: u32, height: u32) -> Result<Vec<Cell>, SheetError> {
    let (across, down) = (picture.width(), picture.height());
    if across.checked_rem(width) != Some(0) || down.checked_rem(height) != Some(0) {
        return Err(SheetError::Grid { picture: (across, down), cell: (width, height) });
    }
    let (columns, size) = (across / width, Size::new(width.into(), height.into()));
    let cell = |index: u32| {
        let corner = (f64::from(index % columns * width), f64::from(index / columns * height));
        Cell { source: Rect::from_origin_size(corner, size), offset: Point::ZERO }
    };
    Ok((0..check_count(u64::from(columns) * u64::from(down / height))? as u32).map(cell).collect())
}

/// For an error, a sprite shows a placeholder, and keeps the error.
impl From<Result<Self, SheetError>> for SpriteSheet {
    fn from(result: Result<Self, SheetError>) -> Self {
        result.unwrap_or_else(|error| {
            let (art, size) = (Art::Broken(error.into()), Size::new(64.0, 64.0));
            Self::of(Frames {
                art,
                size,
                times: vec![USUAL_FRAME_TIME],
                sampling: Sampling::Smooth,
            })
            .expect("one frame is within every limit")
        })
    }
}

/// A sheet of one frame, which is drawn as pixel art.
impl From<Bitmap> for SpriteSheet {
    fn from(picture: Bitmap) -> Self {
        let (width, height) = (picture.width(), picture.height());
        Self::grid(picture, width, height).into()
    }
}

impl fmt::Debug for SpriteSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clips: Vec<_> = self.clip_names().collect();
        write!(
            f,
            "{} frames of {}, with the clips {clips:?}",
            self.frame_count(),
            self.frame_size()
        )
    }
}
