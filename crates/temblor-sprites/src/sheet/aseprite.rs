//! The JSON that Aseprite writes beside a sheet's picture.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::time::Duration;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use temblor_core::paint::{Bitmap, Point, Rect, Sampling, Size};

use super::timeline::FRAME_TIMES;
use super::{Art, Cell, Frames, SheetError, SpriteClip, SpriteSheet, USUAL_FRAME_TIME};

/// The most cels with user data. Every clip that shows a cel keeps a copy of its event.
const MOST_EVENTS: usize = 1000;
const LONGEST_EVENT_NAME: usize = 200;
const MOST_TAGS: usize = 1000;

#[derive(Deserialize)]
struct File {
    #[serde(deserialize_with = "frames_in_order")]
    frames: Vec<Frame>,
    meta: Meta,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    #[serde(default)]
    x: u32,
    #[serde(default)]
    y: u32,
    w: u32,
    h: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Meta {
    #[serde(default)]
    image: String,
    #[serde(default)]
    frame_tags: Vec<Tag>,
    #[serde(default)]
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Tag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: Direction,
    /// Aseprite writes this number as text.
    repeat: Option<serde_json::Value>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    #[default]
    Forward,
    Reverse,
    Pingpong,
    PingpongReverse,
}

#[derive(Deserialize)]
struct Layer {
    #[serde(default)]
    cels: Vec<Cel>,
}

#[derive(Deserialize)]
struct Cel {
    frame: usize,
    #[serde(default)]
    data: String,
}

pub(super) fn read<E: Display>(
    json: &[u8],
    picture: impl FnOnce(&str) -> Result<Bitmap, E>,
) -> Result<SpriteSheet, SheetError> {
    let File { frames, meta } = serde_json::from_slice(json).map_err(refusal)?;
    let name = relative_path(&meta.image);
    let picture = picture(&name)
        .map_err(|cause| SheetError::NamedPicture { name, cause: cause.to_string() })?;
    let cell = |(number, frame): (usize, &Frame)| {
        frame.cell(&picture).map_err(|problem| refusal(format!("frame {number} {problem}")))
    };
    let cells = frames.iter().enumerate().map(cell).collect::<Result<_, _>>()?;
    let size = frames.iter().map(Frame::size).fold(Size::new(1.0, 1.0), Size::max);
    let (art, times) = (Art::Pixels(picture, cells), frames.iter().map(Frame::time).collect());
    let mut sheet = SpriteSheet::of(Frames { art, size, times, sampling: Sampling::Nearest })?;

    let cels = meta.layers.iter().flat_map(|layer| &layer.cels);
    let events: Vec<_> = cels.filter(|cel| !cel.data.is_empty()).collect();
    if events.len() > MOST_EVENTS || meta.frame_tags.len() > MOST_TAGS {
        let limits = format!("{MOST_TAGS} tags, or of {MOST_EVENTS} cels with user data");
        return Err(refusal(format!("it is over the limit of {limits}")));
    }
    if let Some(cel) = events.iter().find(|cel| cel.data.len() > LONGEST_EVENT_NAME) {
        let limit = format!("the limit of {LONGEST_EVENT_NAME} bytes");
        return Err(refusal(format!("the user data of frame {} is over {limit}", cel.frame)));
    }
    let all = Tag {
        name: String::new(),
        from: 0,
        to: frames.len() - 1,
        direction: Direction::Forward,
        repeat: None,
    };
    let mut seen = BTreeMap::new();
    for tag in [&all].into_iter().chain(&meta.frame_tags) {
        // Aseprite lets tags share a name. The later ones get a number, so that none is lost.
        let name = match *seen.entry(&tag.name).and_modify(|count| *count += 1).or_insert(1) {
            1 => tag.name.clone(),
            count => format!("{} {count}", tag.name),
        };
        sheet = sheet.with_clip(name, tag.clip(&events)?)?;
    }
    Ok(sheet)
}

fn refusal(cause: impl Display) -> SheetError {
    SheetError::Aseprite(cause.to_string())
}

/// Older versions write the whole path that the picture had on the artist's machine.
fn relative_path(image: &str) -> String {
    let path = image.replace('\\', "/");
    match path.rsplit_once('/') {
        Some((_, file)) if path.starts_with('/') || path.contains(":/") => file.to_owned(),
        _ => path,
    }
}

impl Area {
    fn rect(self) -> Rect {
        let corner = Point::new(self.x.into(), self.y.into());
        Rect::from_origin_size(corner, Size::new(self.w.into(), self.h.into()))
    }
}

impl Frame {
    fn cell(&self, picture: &Bitmap) -> Result<Cell, String> {
        let (source, Area { x, y, w, h }) = (self.frame.rect(), self.frame);
        if self.rotated {
            return Err("is stored turned; export the sheet without rotation".to_owned());
        }
        if !picture.size().to_rect().contains_rect(source) {
            let (width, height) = (picture.width(), picture.height());
            return Err(format!("is {w}x{h} at ({x}, {y}), outside the {width}x{height} picture"));
        }
        let kept = self.sprite_source_size.map_or(source.with_origin(Point::ZERO), Area::rect);
        // Inner padding is counted in the frame, and not in what was kept of the sprite.
        let padding = ((source.size() - kept.size()) / 2.0).floor().max(Size::ZERO);
        Ok(Cell { source: source.inflate(-padding.width, -padding.height), offset: kept.origin() })
    }

    fn size(&self) -> Size {
        self.source_size.unwrap_or(self.frame).rect().size()
    }

    fn time(&self) -> Duration {
        let time = self.duration.map_or(USUAL_FRAME_TIME, |it| Duration::from_millis(it.into()));
        time.clamp(*FRAME_TIMES.start(), *FRAME_TIMES.end())
    }
}

impl Tag {
    fn clip(&self, events: &[&Cel]) -> Result<SpriteClip, SheetError> {
        let (name, frames) = (&self.name, self.from..=self.to);
        if frames.is_empty() {
            return Err(refusal(format!("the tag `{name}` ends before it starts")));
        }
        let mut clip = match self.direction {
            Direction::Forward => SpriteClip::new(frames.clone()),
            Direction::Reverse => SpriteClip::new(frames.clone()).reversed(),
            Direction::Pingpong => SpriteClip::new(frames.clone()).ping_pong(),
            Direction::PingpongReverse => SpriteClip::new(frames.clone()).reversed().ping_pong(),
        };
        if let Some(repeat) = &self.repeat {
            match repeat.to_string().trim_matches('"').parse::<u32>() {
                Ok(0) => {}
                Ok(rounds) => clip = clip.repeat(rounds),
                Err(_) => return Err(refusal(format!("the tag `{name}` has the repeat {repeat}"))),
            }
        }
        let own = events.iter().filter(|cel| frames.contains(&cel.frame));
        Ok(own.fold(clip, |clip, cel| clip.event(cel.frame - self.from, &cel.data)))
    }
}

/// Tags count frames in the order of the file, which a map would lose.
fn frames_in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Frame>, D::Error> {
    struct InOrder;

    impl<'de> Visitor<'de> for InOrder {
        type Value = Vec<Frame>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a hash or an array of frames")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<Frame>, A::Error> {
            std::iter::from_fn(|| array.next_element().transpose()).collect()
        }

        fn visit_map<A: MapAccess<'de>>(self, mut hash: A) -> Result<Vec<Frame>, A::Error> {
            let entries = std::iter::from_fn(|| hash.next_entry::<IgnoredAny, _>().transpose());
            entries.map(|entry| entry.map(|(_, frame)| frame)).collect()
        }
    }

    deserializer.deserialize_any(InOrder)
}
