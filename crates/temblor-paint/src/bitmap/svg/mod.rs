//! Vector pictures, drawn by resvg.
//!
//! resvg cannot be stopped once it has started, and a small file can ask it for hours of work. So
//! `expansion` counts what a file grows to before it is parsed, and `cost` estimates what a
//! rendering takes before it is drawn.

mod cost;
mod expansion;
mod fonts;
mod parse;
mod source;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use kurbo::{Rect, Size};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::decode::{check_size, read_file};
use super::{Bitmap, BitmapError};
use crate::Color;
use crate::text::Fonts;
use parse::{Parsed, parse};

/// A picture that is over the limits when its longer side is this many pixels is refused at once.
const TRIAL_SIDE: f64 = 128.0;

/// A vector picture, which can be drawn at any size. Clones share it.
///
/// It reads no file or address that it names. Its text is set in the bundled font, and takes
/// characters that this font lacks from the system's fonts.
///
/// ```
/// # use temblor_paint::Svg;
/// let dot = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>"#;
/// let dot = Svg::decode(dot)?;
/// let bitmap = dot.render(dot.size().to_rect(), 64, 64)?;
/// # Ok::<(), temblor_paint::BitmapError>(())
/// ```
#[derive(Clone)]
pub struct Svg {
    parsed: Arc<Parsed>,
    /// The file's text, kept only if a colour or other fonts could change the picture.
    text: Option<Arc<str>>,
    color: Option<Color>,
}

thread_local! {
    /// Fonts for pictures that are read outside any app, kept so that the system is scanned once.
    static FONTS: std::cell::RefCell<Fonts> = std::cell::RefCell::default();
}

impl Svg {
    /// The most pixels of a rendering, and of a pattern's tile in it.
    pub const MAX_PIXELS: u64 = 16 << 20;
    /// The largest file that is read, also after it is unpacked.
    pub const MAX_FILE_BYTES: u64 = 64 << 20;

    /// Reads an SVG file, which may be compressed (`.svgz`).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BitmapError> {
        Self::decode(&read_file(path.as_ref(), Self::MAX_FILE_BYTES)?)
    }

    /// Reads the bytes of an SVG file. A picture in it that cannot be shown is an error.
    pub fn decode(bytes: &[u8]) -> Result<Self, BitmapError> {
        let text = source::text_of(bytes)?;
        let parsed = FONTS.with_borrow_mut(|fonts| parse(&text, Color::BLACK, fonts))?;
        let text = (parsed.uses_color || parsed.uses_fallback).then(|| text.into());
        let svg = Self { parsed: Arc::new(parsed), text, color: None };
        let scale = TRIAL_SIDE / svg.size().max_side();
        let transform = Transform::from_scale(scale as f32, scale as f32);
        cost::check(&svg.parsed.tree, transform, (svg.size() * scale).ceil())?;
        Ok(svg)
    }

    /// Its natural size, in logical pixels.
    pub fn size(&self) -> Size {
        let size = self.parsed.tree.size();
        Size::new(size.width().into(), size.height().into())
    }

    /// The same picture with `color` for its `currentColor`, and with `fonts` for the characters
    /// that the bundled font lacks. Until this is called, they are black and the system's fonts.
    ///
    /// A `color` that the file itself sets still comes first.
    pub fn styled(&self, color: Color, fonts: &mut Fonts) -> Result<Self, BitmapError> {
        let is_same = self.color.unwrap_or(Color::BLACK) == color && !self.parsed.uses_fallback;
        let parsed = match &self.text {
            Some(text) if !is_same => Arc::new(parse(text, color, fonts)?),
            _ => self.parsed.clone(),
        };
        Ok(Self { parsed, text: self.text.clone(), color: Some(color) })
    }

    /// The colour that [`styled`](Self::styled) gave it.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// Draws `part` of it, given within its natural size, stretched over this many pixels.
    ///
    /// A rendering that would take too much work or memory is refused before it is begun.
    pub fn render(&self, part: Rect, width: u32, height: u32) -> Result<Bitmap, BitmapError> {
        check_size(width, height, Self::MAX_PIXELS)?;
        let (across, down) = (f64::from(width) / part.width(), f64::from(height) / part.height());
        let transform = Transform::from_scale(across as f32, down as f32)
            .pre_translate(-part.x0 as f32, -part.y0 as f32);
        let Some(mut pixmap) = Pixmap::new(width, height).filter(|_| transform.is_finite()) else {
            return Ok(Bitmap::from_fn(width, height, |_, _| Color::TRANSPARENT));
        };
        let tree: &usvg::Tree = &self.parsed.tree;
        cost::check(tree, transform, Size::new(width.into(), height.into()))?;
        resvg::render(tree, transform, &mut pixmap.as_mut());
        let pixels = pixmap.data().as_chunks().0.iter();
        let pixels: Arc<[u32]> =
            pixels.map(|&[r, g, b, a]| u32::from_be_bytes([a, r, g, b])).collect();
        Bitmap::from_pixels(width, height, pixels)
    }
}

fn error(cause: impl fmt::Display) -> BitmapError {
    BitmapError::Svg(cause.to_string())
}

impl fmt::Debug for Svg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {}x{} SVG", self.size().width, self.size().height)
    }
}
