//! Turns plain text in one style into glyphs, with the shaper that parley would use.

use harfrust::font::NormalizedCoord;
use harfrust::{
    Buffer, Direction, Feature, Font, Script, ShapeOptions, ShapePlan, ShaperFont, Tag,
};

use super::super::passage::Passage;
use super::super::shaping::Source;
use super::super::{Fonts, Glyph, GlyphRun, TextStyle};
use super::alphabet::{SAMPLE, is_break};
use super::pairs::Pairs;
use crate::text::style::Alignment;

/// One glyph, and how far the pen moves after it. Lengths are in font units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub glyph: u16,
    pub advance: i16,
    /// How far the glyph is to the right of the pen, and above it.
    pub offset: (i16, i16),
    /// Whether it is a space with which a line may end.
    pub is_break: bool,
}

pub(super) struct Shaper {
    font: Font,
    plan: ShapePlan,
    features: Option<Feature>,
    /// `None` for a font whose rules look further than the next character.
    pairs: Option<Pairs>,
    /// The sample's run, without its glyphs.
    run: GlyphRun,
    /// Logical pixels to a font unit.
    scale: f32,
    baseline: f32,
    line_height: f64,
}

impl Shaper {
    /// It gives `None` unless one font has all the characters of plain text.
    pub(super) fn new(fonts: &mut Fonts, style: &TextStyle) -> Option<Self> {
        let passage = Passage::new(fonts, Source::new(SAMPLE, style, &[]));
        let sample = passage.glyphs(fonts, 0.0, Alignment::default());
        let [run] = sample.runs() else { return None };
        if run.glyphs.iter().any(|glyph| glyph.id == 0) {
            return None;
        }
        let font = Font::new(run.font.data.clone().into_raw_parts().0, run.font.index)?;
        let coords = run.coords.iter().map(|&bits| NormalizedCoord::from_bits(bits));
        let font = font.instance_builder().normalized_coords(coords).build();
        let features = style.tabular.then(|| Feature::new(Tag::new(b"tnum"), 1, ..));
        let script = Some(Script::LATIN);
        let mut shaper = Self {
            plan: ShapePlan::new(&font, Direction::LeftToRight, script, None, features.as_slice()),
            features,
            pairs: None,
            scale: run.size / f32::from(font.units_per_em()),
            font,
            run: GlyphRun { glyphs: Box::default(), ..run.clone() },
            baseline: run.glyphs.first()?.y,
            line_height: passage.size().height,
        };
        let buffer = &mut Buffer::new();
        shaper.pairs = Pairs::new(&run.font, &mut |short| shaper.steps_of(short, buffer));
        Some(shaper)
    }

    pub(super) fn font_size(&self) -> f32 {
        self.run.size
    }

    pub(super) fn line_height(&self) -> f64 {
        self.line_height
    }

    pub(super) fn to_pixels(&self, units: i64) -> f32 {
        units as f32 * self.scale
    }

    /// The most whole font units that fit in this many pixels.
    pub(super) fn to_units(&self, pixels: f32) -> i64 {
        (f64::from(pixels) / f64::from(self.scale)) as i64
    }

    /// Replaces `steps` with those of the text.
    pub(super) fn shape(
        &self,
        text: &str,
        buffer: &mut Buffer,
        steps: &mut Vec<Step>,
    ) -> Option<()> {
        buffer.clear();
        buffer.set_cluster_level(harfrust::ClusterLevel::MonotoneCharacters);
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(Some(Script::LATIN));
        let options = ShapeOptions::new().plan(Some(&self.plan)).point_size(Some(self.run.size));
        let options = options.features(self.features.as_slice());
        harfrust::shape(&ShaperFont::new(&self.font), buffer, options).ok()?;
        steps.clear();
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            steps.push(Step {
                glyph: info.glyph_id.try_into().ok()?,
                advance: position.x_advance.try_into().ok()?,
                offset: (position.x_offset.try_into().ok()?, position.y_offset.try_into().ok()?),
                is_break: is_break(text.as_bytes(), info.cluster as usize),
            });
        }
        Some(())
    }

    /// As [`shape`](Self::shape) and far faster, for text that needs nothing but kerning.
    pub(super) fn shape_by_pairs(
        &self,
        text: &str,
        buffer: &mut Buffer,
        steps: &mut Vec<Step>,
    ) -> Option<()> {
        self.pairs.as_ref()?.shape(text, steps, &mut |short| self.steps_of(short, buffer))
    }

    fn steps_of(&self, text: &str, buffer: &mut Buffer) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        self.shape(text, buffer, &mut steps).map(|()| steps)
    }

    /// The glyphs of the line with this number, counted from 0.
    pub(super) fn line(&self, steps: &[Step], left: f32, number: u32) -> GlyphRun {
        let baseline = self.baseline + (self.line_height * f64::from(number)) as f32;
        let (mut pen, pixels) = (0.0, |units: i16| f32::from(units) * self.scale);
        let glyphs = steps.iter().map(|step| {
            let x = pen + pixels(step.offset.0) + left;
            pen += pixels(step.advance);
            Glyph { id: step.glyph, x, y: baseline - pixels(step.offset.1) }
        });
        GlyphRun { glyphs: glyphs.collect(), ..self.run.clone() }
    }
}
