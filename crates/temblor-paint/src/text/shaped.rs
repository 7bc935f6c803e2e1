use std::fmt;
use std::sync::Arc;

use kurbo::{Rect, Vec2};
use parley::FontData;

use crate::Color;

/// Glyphs in their places, ready for [`Canvas::text`](crate::Canvas::text). Clones are cheap.
#[derive(Clone, Default, PartialEq)]
pub struct ShapedText {
    runs: Arc<[GlyphRun]>,
    ink: Rect,
    /// The width of the box that the lines were aligned in, where that is known.
    room: Option<f32>,
    /// Few texts have any, so they are behind a thin pointer.
    backgrounds: Option<Arc<Vec<(Rect, Color)>>>,
}

/// Glyphs of one font, size and colour.
#[derive(Clone, PartialEq)]
pub struct GlyphRun {
    /// The font that the glyphs are in.
    pub font: FontData,
    /// The font size in logical pixels.
    pub size: f32,
    /// The position on each axis of a variable font, as 2.14 fixed-point numbers.
    pub coords: Box<[i16]>,
    /// Whether to thicken the outlines, for a family with no bold face.
    pub embolden: bool,
    /// Whether the edges are smoothed. If not, each glyph is also put on a whole pixel.
    pub smooth: bool,
    /// How far to slant the outlines, for a family with no italic face.
    pub skew_degrees: f32,
    /// The run's own colour, in place of the one that the text is drawn in.
    pub color: Option<Color>,
    /// The glyphs.
    pub glyphs: Box<[Glyph]>,
    /// Underlines and strikes, filled in the run's colour.
    pub rules: Box<[Rect]>,
}

/// One glyph, with its origin on the baseline in logical pixels from the text's top left.
#[derive(Clone, Copy, PartialEq)]
pub struct Glyph {
    /// Its index in the font.
    pub id: u16,
    /// The distance from the left.
    pub x: f32,
    /// The distance from the top.
    pub y: f32,
}

impl ShapedText {
    /// Text from its runs. `ink` holds every outline and rule, overhang included.
    pub fn new(runs: impl Into<Arc<[GlyphRun]>>, ink: Rect) -> Self {
        Self { runs: runs.into(), ink, room: None, backgrounds: None }
    }

    /// The runs, in painting order.
    pub fn runs(&self) -> &[GlyphRun] {
        &self.runs
    }

    /// The rectangle that holds every outline, from the text's top left.
    pub fn ink(&self) -> Rect {
        self.ink
    }

    /// The rectangles that are filled behind its spans, in painting order.
    pub fn backgrounds(&self) -> &[(Rect, Color)] {
        self.backgrounds.as_deref().map_or(&[], Vec::as_slice)
    }

    /// The same letters, with nothing behind them.
    #[must_use]
    pub fn without_backgrounds(&self) -> Self {
        Self { runs: Arc::clone(&self.runs), backgrounds: None, ..*self }
    }

    pub(super) fn with_backgrounds(self, backgrounds: Vec<(Rect, Color)>) -> Self {
        Self { backgrounds: Some(backgrounds.into()), ..self }
    }

    pub(super) fn aligned_in(self, room: Option<f32>) -> Self {
        Self { room, ..self }
    }

    /// The width of the text's box. If that is not known, the ink is taken to be in its middle.
    pub(crate) fn box_width(&self) -> f64 {
        self.room.map_or(self.ink.x0 + self.ink.x1, f64::from)
    }

    pub(super) fn moved_right(&self, distance: f32) -> Self {
        let offset = Vec2::new(distance.into(), 0.0);
        let mut runs = self.runs.to_vec();
        for run in &mut runs {
            run.glyphs.iter_mut().for_each(|glyph| glyph.x += distance);
            run.rules.iter_mut().for_each(|rule| *rule = *rule + offset);
        }
        Self::new(runs, self.ink + offset)
    }
}

impl fmt::Debug for ShapedText {
    // Glyph ids would spell the text out.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ShapedText").field("ink", &self.ink).finish_non_exhaustive()
    }
}
