//! Which glyphs the renderer can draw, and where a colour glyph puts its ink.

use kurbo::{Affine, Rect};
use skrifa::bitmap::BitmapData;
use skrifa::color::{Brush, ColorPainter, CompositeMode, Transform};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{BoundingBox, GlyphMetrics};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Whether the font has an outline, a COLR drawing or a PNG for the glyph.
///
/// A font whose glyphs are in another form, such as SVG, has empty outlines for them.
pub(super) fn has_ink(font: &FontRef<'_>, glyph: GlyphId) -> bool {
    let location = LocationRef::default();
    let outline = || font.glyph_metrics(Size::unscaled(), location).bounds(glyph);
    let picture = || font.bitmap_strikes().glyph_for_size(Size::unscaled(), glyph);
    outline().is_some_and(|bounds| !rect_of(bounds).is_zero_area())
        || color_glyph_bounds(font, glyph, location).is_some()
        || picture().is_some_and(|picture| matches!(picture.data, BitmapData::Png(_)))
}

/// Whether the font in a file can draw each character that is not meant to be blank.
pub(super) fn can_draw_all(file: &[u8], index: u32, text: &str) -> bool {
    FontRef::from_index(file, index).is_ok_and(|font| {
        let charmap = font.charmap();
        text.chars().all(|character| match charmap.map(character).filter(|it| it.to_u32() != 0) {
            Some(glyph) => is_blank(character) || has_ink(&font, glyph),
            // A shaper leaves out a joiner that the font lacks, but shows a box for a space.
            None => is_blank(character) && character != ' ',
        })
    })
}

/// Spaces, joiners, marks of direction, fillers, variation selectors, tags and the empty Braille cell.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || character.is_control()
        || matches!(u32::from(character),
            0xad | 0x34f | 0x61c | 0x115f | 0x1160 | 0x17b4 | 0x17b5 | 0x180b..=0x180f
            | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x2800 | 0x3164
            | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfffc | 0xe0000..=0xe0fff)
}

/// The bounds of a COLR glyph in font units, with y pointing up. A blank or damaged one has none.
pub fn color_glyph_bounds(
    font: &FontRef<'_>,
    glyph: GlyphId,
    location: LocationRef<'_>,
) -> Option<Rect> {
    let glyph = font.color_glyphs().get(glyph)?;
    let metrics = font.glyph_metrics(Size::unscaled(), location);
    let mut bounds = Bounds { metrics, transforms: Vec::new(), clips: Vec::new(), ink: None };
    glyph.paint(location, &mut bounds).ok()?;
    bounds.ink.filter(Rect::is_finite)
}

/// A transform of a COLR glyph.
pub fn color_glyph_transform(Transform { xx, yx, xy, yy, dx, dy }: Transform) -> Affine {
    Affine::new([xx, yx, xy, yy, dx, dy].map(f64::from))
}

pub(super) fn rect_of(bounds: BoundingBox) -> Rect {
    Rect::from_points((bounds.x_min, bounds.y_min), (bounds.x_max, bounds.y_max))
}

struct Bounds<'a> {
    metrics: GlyphMetrics<'a>,
    transforms: Vec<Affine>,
    clips: Vec<Rect>,
    ink: Option<Rect>,
}

impl Bounds<'_> {
    fn transform(&self) -> Affine {
        self.transforms.last().copied().unwrap_or_default()
    }
}

impl ColorPainter for Bounds<'_> {
    fn push_transform(&mut self, transform: Transform) {
        self.transforms.push(self.transform() * color_glyph_transform(transform));
    }

    fn pop_transform(&mut self) {
        self.transforms.pop();
    }

    fn push_clip_glyph(&mut self, glyph: GlyphId) {
        self.push_clip_box(self.metrics.bounds(glyph).unwrap_or_default());
    }

    fn push_clip_box(&mut self, bounds: BoundingBox) {
        let clip = self.transform().transform_rect_bbox(rect_of(bounds));
        self.clips.push(self.clips.last().map_or(clip, |outer| outer.intersect(clip)));
    }

    fn pop_clip(&mut self) {
        self.clips.pop();
    }

    fn fill(&mut self, _: Brush<'_>) {
        // A fill with no clip is allowed only where it is composited into something with bounds.
        if let Some(&clip) = self.clips.last().filter(|clip| !clip.is_zero_area()) {
            self.ink = Some(self.ink.map_or(clip, |ink| ink.union(clip)));
        }
    }

    fn push_layer(&mut self, _: CompositeMode) {}
}
