//! A short cut for the text that most labels hold: a few words of unaccented Latin letters and digits.
//!
//! Such text is one left-to-right run in one font, and breaks only at its spaces. So none of parley's
//! analysis is needed, and the text goes straight to the shaper that parley would use. The font and
//! the line's metrics are taken from a sample that parley has set in the same style.

use harfrust::{
    Buffer, Direction, Feature, Font, Script, ShapeOptions, ShapePlan, ShaperFont, Tag,
};
use kurbo::Size;

use super::passage::Passage;
use super::shaping::{Source, WRAP_SLACK};
use super::unwrapped::{Unwrapped, WIDEST_WORD};
use super::{Fonts, Glyph, GlyphRun, ShapedText, TextAlign, TextStyle};

/// Every character that plain text may have.
const SAMPLE: &str = "abcdefghijklmnopqrstuvwxyz, ABCDEFGHIJKLMNOPQRSTUVWXYZ: 0123456789.!";
/// Longer text is likely to wrap, which needs parley anyway.
const MOST_BYTES: usize = 64;
/// Setting the sample pays only for a style that is used often, and not for a size that is animated.
const USES_BEFORE_SAMPLE: u32 = 8;
const MOST_STYLES: usize = 16;

/// The styles that were used last, the latest first.
#[derive(Default)]
pub(super) struct PlainStyles {
    styles: Vec<PlainStyle>,
    buffer: Buffer,
}

struct PlainStyle {
    style: TextStyle,
    uses: u32,
    /// `None` until the sample is set, and for good if the sample is not one simple run.
    shaper: Option<Box<Shaper>>,
}

struct Shaper {
    font: Font,
    plan: ShapePlan,
    features: Option<Feature>,
    /// The sample's run, without its glyphs.
    run: GlyphRun,
    baseline: f32,
    line_height: f64,
}

/// Shapes the text if it is plain, to just what parley would give.
pub(super) fn shape(fonts: &mut Fonts, source: Source<'_>) -> Option<Unwrapped> {
    if !source.spans.is_empty() || !is_plain(source.text) {
        return None;
    }
    if fonts.plain.count_use(source.style) == USES_BEFORE_SAMPLE {
        let shaper = Shaper::new(fonts, source.style).map(Box::new);
        fonts.plain.styles.first_mut()?.shaper = shaper;
    }
    let PlainStyles { styles, buffer } = &mut fonts.plain;
    let shaper = styles.first()?.shaper.as_deref()?;
    shaper.fill(buffer, source.text)?;

    let scale = shaper.run.size / f32::from(shaper.font.units_per_em());
    let (mut glyphs, mut pen) = (Vec::with_capacity(buffer.glyph_infos().len()), 0.0);
    let (mut words, mut word_start) = (Vec::new(), 0.0);
    for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let (x, y) = (
            pen + position.x_offset as f32 * scale,
            shaper.baseline - position.y_offset as f32 * scale,
        );
        glyphs.push(Glyph { id: u16::try_from(info.glyph_id).ok()?, x, y });
        let end = pen;
        pen += position.x_advance as f32 * scale;
        if matches!(source.text.as_bytes().get(info.cluster as usize..), Some([b' ', next, ..]) if *next != b'!')
        {
            words.push((std::mem::replace(&mut word_start, pen), end));
        }
    }
    let words = words.into_iter().chain([(word_start, pen)]);
    let narrowest = words.clone().map(|(start, end)| end - start).fold(0.0, f32::max);
    if narrowest > WIDEST_WORD * shaper.run.size {
        return None;
    }
    let (width, lines) = wrap(words, narrowest);
    let run = GlyphRun { glyphs: glyphs.into(), ..shaper.run.clone() };
    let (ink, line_height) = (fonts.inks.of_run(&run).unwrap_or_default(), shaper.line_height);
    Some(Unwrapped {
        max_content: Size::new(pen.into(), line_height),
        min_content: Size::new(width.into(), line_height * f64::from(lines)),
        single_line: Some(ShapedText::new([run], ink)),
        right_to_left: false,
    })
}

/// Whether the text can break only at its spaces: words with single spaces between
/// them, and punctuation only at the end of a word or between digits. An exclamation mark
/// may stand apart, and then stays on the line of the word before it.
fn is_plain(text: &str) -> bool {
    let is_word = |word: &str| {
        let stem = word.trim_end_matches(['.', ',', ':', '!']);
        let is_number = || {
            stem.split(['.', ',', ':'])
                .all(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_digit()))
        };
        !stem.is_empty() && (stem.bytes().all(|it| it.is_ascii_alphanumeric()) || is_number())
    };
    let is_exclamation = |word: &str| !word.is_empty() && word.bytes().all(|it| it == b'!');
    text.len() <= MOST_BYTES
        && !text.starts_with('!')
        && text.split(' ').all(|word| is_word(word) || is_exclamation(word))
}

/// Fills lines of `width` with words, each given by its start and end. It gives the widest line,
/// and the number of lines.
fn wrap(words: impl Iterator<Item = (f32, f32)>, width: f32) -> (f32, u32) {
    let (mut widest, mut lines, mut line_start) = (0.0_f32, 1, 0.0);
    for (start, end) in words {
        if end - line_start > width + WRAP_SLACK {
            (lines, line_start) = (lines + 1, start);
        }
        widest = widest.max(end - line_start);
    }
    (widest, lines)
}

impl PlainStyles {
    /// Moves the style to the front, and gives how often it has been used.
    fn count_use(&mut self, style: &TextStyle) -> u32 {
        match self.styles.iter().position(|it| it.style == *style) {
            Some(index) => self.styles[..=index].rotate_right(1),
            None => {
                self.styles.truncate(MOST_STYLES - 1);
                self.styles.insert(0, PlainStyle { style: style.clone(), uses: 0, shaper: None });
            }
        }
        self.styles[0].uses = self.styles[0].uses.saturating_add(1);
        self.styles[0].uses
    }
}

impl Shaper {
    fn new(fonts: &mut Fonts, style: &TextStyle) -> Option<Self> {
        let passage = Passage::new(fonts, Source::new(SAMPLE, style, &[]));
        let sample = passage.glyphs(fonts, 0.0, TextAlign::Start);
        let [run] = sample.runs() else { return None };
        // A variable font would need its axes set, and a missing glyph another font.
        if !run.coords.is_empty() || run.glyphs.iter().any(|glyph| glyph.id == 0) {
            return None;
        }
        let font = Font::new(run.font.data.clone().into_raw_parts().0, run.font.index)?;
        let features = style.tabular.then(|| Feature::new(Tag::new(b"tnum"), 1, ..));
        let script = Some(Script::LATIN);
        Some(Self {
            plan: ShapePlan::new(&font, Direction::LeftToRight, script, None, features.as_slice()),
            features,
            font,
            run: GlyphRun { glyphs: Box::default(), ..run.clone() },
            baseline: run.glyphs.first()?.y,
            line_height: passage.size().height,
        })
    }

    fn fill(&self, buffer: &mut Buffer, text: &str) -> Option<()> {
        buffer.clear();
        buffer.set_cluster_level(harfrust::ClusterLevel::MonotoneCharacters);
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.set_script(Some(Script::LATIN));
        let options = ShapeOptions::new().plan(Some(&self.plan)).point_size(Some(self.run.size));
        let options = options.features(self.features.as_slice());
        harfrust::shape(&ShaperFont::new(&self.font), buffer, options).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_text_is_set_as_parley_sets_it() {
        let mut fonts = Fonts::new();
        let words = [
            "office", "AVATAR", "To", "a", "1", "12.5", "1,250:30", "Yes !!", "waffle,", "x2:",
            "Wait...", "007",
        ];
        let styles = [
            TextStyle::new(14.0),
            TextStyle::new(13.0).tabular(),
            TextStyle::new(11.3).bold().italic().line_height(1.1),
        ];
        for (style, number) in
            styles.iter().flat_map(|style| (0..1500_usize).map(move |it| (style, it)))
        {
            let word = |place: u32| words[number * 7 / words.len().pow(place) % words.len()];
            let text = (0..=number as u32 % 4).map(word).collect::<Vec<_>>().join(" ");
            let source = Source::new(&text, style, &[]);
            let mut passage = Passage::new(&mut fonts, source);
            let right = Unwrapped::new(&mut fonts, source, &mut passage);
            let Some(plain) = shape(&mut fonts, source) else {
                assert!(number < USES_BEFORE_SAMPLE as usize, "{text} was not taken as plain");
                continue;
            };
            assert!(plain.single_line == right.single_line, "{text}");
            for (got, wanted) in
                [(plain.max_content, right.max_content), (plain.min_content, right.min_content)]
            {
                assert!((got - wanted).to_vec2().hypot() < 1e-4, "{text}: {got:?}, not {wanted:?}");
            }
        }
    }

    #[test]
    fn text_that_may_break_elsewhere_or_needs_another_font_is_not_plain() {
        for text in [
            "", " a", "a ", "a  b", "a-b", "a/b", "a.b", "! a", "a ,", "a!b", "é", "a\tb", "a\nb",
            "1..2",
        ] {
            assert!(!is_plain(text), "{text:?}");
        }
    }
}
