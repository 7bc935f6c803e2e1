//! From parley's lines to glyph runs, and the bounds of their ink.

use std::sync::Arc;

use kurbo::{Affine, Rect, Vec2};
use parley::{Decoration, PositionedLayoutItem};
use rustc_hash::FxHashMap;
use skrifa::instance::{LocationRef, NormalizedCoord, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::drawable::{color_glyph_bounds, has_ink, rect_of};
use super::{FontData, Fonts, Glyph, GlyphRun, ShapedText};
use crate::Color;

pub(super) type Line<'a> = parley::Line<'a, Option<Color>>;

/// Room for a synthetic bold face on every side, in ems.
const EMBOLDEN_MARGIN: f64 = 0.1;
const MAX_CACHED_BOUNDS: usize = 8192;
const MAX_CACHED_FACES: usize = 32;

/// The bounds of outlines in ems, for the faces that were used last, the latest first.
#[derive(Default)]
pub(super) struct InkCache(Vec<FaceInk>);

struct FaceInk {
    /// The font file, and the index in it.
    font: (u64, u32),
    coords: Box<[i16]>,
    glyphs: FxHashMap<u16, Option<Rect>>,
}

/// Whether glyphs can be drawn, by font file, index in the file and glyph.
#[derive(Default)]
pub(super) struct DrawableCache(FxHashMap<(u64, u32, u32), bool>);

impl DrawableCache {
    pub(super) fn has_ink(&mut self, font: &FontData, glyph: u32) -> bool {
        if self.0.len() > MAX_CACHED_BOUNDS {
            self.0.clear();
        }
        *self.0.entry((font.data.id(), font.index, glyph)).or_insert_with(|| {
            FontRef::from_index(font.data.data(), font.index)
                .is_ok_and(|font| has_ink(&font, glyph.into()))
        })
    }
}

/// The shift that puts a line's left edge at `left`, whatever parley aligned it to.
pub(super) fn shift_to(line: Line<'_>, left: f32) -> f64 {
    f64::from(left - line.metrics().offset - line.metrics().inline_min_coord)
}

/// The glyphs of some lines, each moved by its own offset.
pub(super) fn collect<'a>(
    fonts: &mut Fonts,
    lines: impl IntoIterator<Item = (Line<'a>, Vec2)>,
) -> ShapedText {
    let mut runs = Vec::new();
    for (line, offset) in lines {
        runs.extend(line.items().filter_map(|item| match item {
            PositionedLayoutItem::GlyphRun(placed) => {
                Some(convert(&placed, offset, fonts.is_smooth()))
            }
            PositionedLayoutItem::InlineBox(_) => None,
        }));
    }
    fonts.inks.text_of(runs.into())
}

fn convert(placed: &parley::GlyphRun<'_, Option<Color>>, offset: Vec2, smooth: bool) -> GlyphRun {
    let (run, style) = (placed.run(), placed.style());
    let metrics = run.font_metrics();
    let rule = |decoration: &Option<Decoration<_>>, rise: f32, thickness: f32| {
        let origin = (f64::from(placed.offset()), f64::from(placed.baseline() - rise));
        let size = (f64::from(placed.advance()), f64::from(thickness).max(1.0));
        decoration.as_ref().map(|_| Rect::from_origin_size(origin, size) + offset)
    };
    let rules = [
        rule(&style.underline, metrics.underline_offset, metrics.underline_size),
        rule(&style.strikethrough, metrics.strikethrough_offset, metrics.strikethrough_size),
    ];
    let glyphs = placed.positioned_glyphs().map(|glyph| Glyph {
        id: u16::try_from(glyph.id).unwrap_or(0),
        x: glyph.x + offset.x as f32,
        y: glyph.y + offset.y as f32,
    });
    // The font matcher asks for thickening whenever the face is lighter than wanted, medium included.
    let embolden = run.synthesis().embolden() && run.font_attrs().weight.value() >= 600.0;
    let is_text = || !has_color_glyphs(run.font());
    GlyphRun {
        font: run.font().clone(),
        size: run.font_size(),
        coords: run.normalized_coords().iter().map(|coord| coord.to_bits()).collect(),
        embolden: embolden && is_text(),
        smooth,
        skew_degrees: run.synthesis().skew().filter(|_| is_text()).unwrap_or(0.0),
        color: style.brush,
        glyphs: glyphs.collect(),
        rules: rules.into_iter().flatten().collect(),
    }
}

impl InkCache {
    /// The text that these runs make, with the bounds of its ink.
    pub(super) fn text_of(&mut self, runs: Arc<[GlyphRun]>) -> ShapedText {
        let ink = runs.iter().filter_map(|run| self.of_run(run)).reduce(|a, b| a.union(b));
        ShapedText::new(runs, ink.unwrap_or_default())
    }

    fn of_run(&mut self, run: &GlyphRun) -> Option<Rect> {
        let margin = if run.embolden { EMBOLDEN_MARGIN } else { 0.0 };
        let slant = (run.skew_degrees != 0.0)
            .then(|| Affine::skew(-f64::from(run.skew_degrees).to_radians().tan(), 0.0));
        let known = self.face_of(run);
        let glyphs = run.glyphs.iter().filter_map(|glyph| {
            let bounds = *known.entry(glyph.id).or_insert_with(|| bounds_in_ems(run, glyph.id));
            let bounds = bounds?.inflate(margin, margin);
            let bounds = slant.map_or(bounds, |slant| slant.transform_rect_bbox(bounds));
            let (size, x, y) = (f64::from(run.size), f64::from(glyph.x), f64::from(glyph.y));
            let Rect { x0, y0, x1, y1 } = bounds.scale_from_origin(size);
            Some(Rect { x0: x0 + x, y0: y0 + y, x1: x1 + x, y1: y1 + y })
        });
        glyphs.chain(run.rules.iter().copied()).reduce(|a, b| a.union(b))
    }

    fn face_of(&mut self, run: &GlyphRun) -> &mut FxHashMap<u16, Option<Rect>> {
        let font = (run.font.data.id(), run.font.index);
        match self.0.iter().position(|face| face.font == font && face.coords == run.coords) {
            Some(index) => self.0[..=index].rotate_right(1),
            None => {
                self.0.truncate(MAX_CACHED_FACES - 1);
                let face =
                    FaceInk { font, coords: run.coords.clone(), glyphs: FxHashMap::default() };
                self.0.insert(0, face);
            }
        }
        let glyphs = &mut self.0[0].glyphs;
        if glyphs.len() > MAX_CACHED_BOUNDS {
            glyphs.clear();
        }
        glyphs
    }
}

/// With y pointing down from the baseline. A blank glyph has none.
fn bounds_in_ems(run: &GlyphRun, glyph: u16) -> Option<Rect> {
    let font = FontRef::from_index(run.font.data.data(), run.font.index).ok()?;
    let coords: Vec<_> = run.coords.iter().map(|&bits| NormalizedCoord::from_bits(bits)).collect();
    let em = f64::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1));
    let metrics = font.glyph_metrics(Size::unscaled(), LocationRef::new(&coords));
    let glyph = GlyphId::from(glyph);
    let in_ems = |bounds: Rect| Affine::FLIP_Y.then_scale(em.recip()).transform_rect_bbox(bounds);
    let outline = metrics.bounds(glyph).map(rect_of).map(in_ems);
    if let Some(drawing) = color_glyph_bounds(&font, glyph, LocationRef::new(&coords)) {
        return Some(in_ems(drawing));
    }
    if has_color_glyphs(&run.font) {
        // A bitmap glyph's picture is not its outline. It fills about the line's height and its advance.
        let advance = f64::from(metrics.advance_width(glyph)?) / em;
        let picture = Rect::new(-0.2, -1.2, advance.max(1.0) + 0.2, 0.45);
        return Some(outline.map_or(picture, |outline| outline.union(picture)));
    }
    outline.filter(|outline| !outline.is_zero_area())
}

fn has_color_glyphs(font: &FontData) -> bool {
    let tables = [b"CBDT", b"sbix", b"COLR"].map(Tag::new);
    FontRef::from_index(font.data.data(), font.index)
        .is_ok_and(|font| tables.into_iter().any(|tag| font.table_data(tag).is_some()))
}
