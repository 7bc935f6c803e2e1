//! Sheets from files.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use serde::de::IgnoredAny;
use temblor_core::Repeat;
use temblor_core::paint::{Bitmap, Filmstrip, Sampling, Size};

use super::{Art, Frames, SheetError, SpriteClip, SpriteSheet, aseprite, cut};

impl SpriteSheet {
    /// The largest JSON file that is read, from Aseprite or of a Lottie animation.
    const MAX_JSON_BYTES: usize = 16 << 20;

    /// Reads an animated GIF, WebP or PNG, the JSON of an Aseprite sheet with the picture that it
    /// names, or with the feature `lottie`, a Lottie animation. They are told apart by their content.
    ///
    /// A picture that is not animated gives one frame.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, SheetError> {
        let path = path.as_ref();
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::decode_with(&Bitmap::read_file(path)?, |name| Bitmap::open(folder.join(name)))
    }

    /// As [`open`](Self::open), from memory. For Aseprite's JSON, use [`aseprite`](Self::aseprite).
    pub fn decode(bytes: &[u8]) -> Result<Self, SheetError> {
        Self::decode_with(bytes, |_| Err("give it to `SpriteSheet::aseprite` with the JSON"))
    }

    /// As [`decode`](Self::decode), but `picture` is asked for the picture that Aseprite's JSON names.
    pub fn decode_with<E: Display>(
        bytes: &[u8],
        picture: impl FnOnce(&str) -> Result<Bitmap, E>,
    ) -> Result<Self, SheetError> {
        if bytes.starts_with(b"PK\x03\x04") {
            let cause = "it is a ZIP file, as a .lottie is; unpack it, and open the JSON inside";
            return Err(SheetError::Lottie(cause.to_owned()));
        }
        if bytes.get(4..6) == Some(b"\xe0\xa5") {
            let cause = "it is Aseprite's own file; export it as a sheet with JSON data";
            return Err(SheetError::Aseprite(cause.to_owned()));
        }
        if !without_mark(bytes).trim_ascii_start().starts_with(b"{") {
            return Self::animated(Filmstrip::decode(bytes, Bitmap::MAX_PIXELS)?);
        }
        let json = checked(bytes)?;
        let keys: BTreeMap<String, IgnoredAny> =
            serde_json::from_slice(json).map_err(|error| SheetError::Json(error.to_string()))?;
        if keys.contains_key("layers") { Self::lottie(json) } else { aseprite::read(json, picture) }
    }

    /// Reads the JSON that Aseprite exports, as a hash or an array, for this picture.
    ///
    /// Each tag becomes a clip, with its direction and repeats, and the user data of each cel becomes
    /// an [event](SpriteClip::event).
    pub fn aseprite(json: &[u8], picture: Bitmap) -> Result<Self, SheetError> {
        aseprite::read(checked(json)?, |_| Ok::<_, SheetError>(picture))
    }

    fn animated(film: Filmstrip) -> Result<Self, SheetError> {
        let Filmstrip { bitmap, delays: times, plays, .. } = film;
        let (count, width) = (times.len(), bitmap.width());
        let height = bitmap.height() / count as u32;
        let (cells, size) = (cut(&bitmap, width, height)?, Size::new(width.into(), height.into()));
        let frames =
            Frames { art: Art::Pixels(bitmap, cells), size, times, sampling: Sampling::Smooth };
        let repeat = plays.filter(|_| count > 1).map_or(Repeat::Forever, Repeat::Times);
        Self::of(frames)?.with_clip("", SpriteClip::new(0..count).repeat(repeat))
    }

    #[cfg(feature = "lottie")]
    fn lottie(json: &[u8]) -> Result<Self, SheetError> {
        let mut lottie = crate::lottie::Lottie::read(json).map_err(SheetError::Lottie)?;
        let times = vec![lottie.frame_time(); super::check_count(lottie.frame_count())?];
        let (size, clips) = (lottie.size(), std::mem::take(&mut lottie.markers));
        let sheet = Self::of(Frames {
            art: Art::Lottie(lottie.into()),
            size,
            times,
            sampling: Sampling::Smooth,
        })?;
        clips
            .into_iter()
            .try_fold(sheet, |sheet, (name, frames)| sheet.with_clip(name, SpriteClip::new(frames)))
    }

    #[cfg(not(feature = "lottie"))]
    fn lottie(_: &[u8]) -> Result<Self, SheetError> {
        Err(SheetError::Lottie("the program was built without the feature `lottie`".to_owned()))
    }
}

/// Text without the byte order mark that some editors put first.
fn without_mark(text: &[u8]) -> &[u8] {
    text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text)
}

fn checked(json: &[u8]) -> Result<&[u8], SheetError> {
    if json.len() > SpriteSheet::MAX_JSON_BYTES {
        let limit = SpriteSheet::MAX_JSON_BYTES >> 20;
        return Err(SheetError::Json(format!("it is over the limit of {limit} MiB")));
    }
    Ok(without_mark(json))
}
