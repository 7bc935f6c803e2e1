//! From a string to parley's layout, with a font found for every character.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use parley::{
    BaseDirection, FontFamily, FontFeatures, FontStyle, InlineBox, InlineBoxKind, LineHeight,
    OverflowWrap, StyleProperty as Property,
};

use unicode_segmentation::GraphemeCursor;

use super::drawable::can_draw_all;
use super::style::usable_size;
use super::{FontWeight, Fonts, HanForms, Span, TextStyle};
use crate::Color;

pub(super) type Layout = parley::Layout<Option<Color>>;
type Properties = Vec<(Property<'static, Option<Color>>, Range<usize>)>;

/// Added to a wrap width, so that the rounding of a measured width never costs a line.
pub(super) const WRAP_SLACK: f32 = 0.02;
/// What a tab adds to a space, as a multiple of the font size.
const TAB_EXTRA: f32 = 1.5;

/// How far the middle of a capital is above the baseline, as a multiple of the font size.
const CAPITAL_MIDDLE: f32 = 0.36;
const LARGEST_PICTURE: f32 = 100_000.0;

/// Parley panics on a paragraph of over 65,535 styles, and a property can add two.
const MAX_PROPERTIES: usize = 16_000;

/// Everything that decides which glyphs a text has.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) style: &'a TextStyle,
    pub(super) spans: &'a [Span],
    /// Where `text` starts in the text that the spans count in.
    pub(super) start: usize,
    pub(super) direction: BaseDirection,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str, style: &'a TextStyle, spans: &'a [Span]) -> Self {
        Self { text, style, spans, start: 0, direction: BaseDirection::Auto }
    }

    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range], ..self }
    }

    /// Shapes a paragraph, with no wrapping.
    pub(super) fn shape(self, fonts: &mut Fonts) -> Layout {
        let mut properties = self.ranged_properties(fonts);
        let mut layout = self.build(fonts, &properties);
        let mut missing = self.missing(fonts, &layout);
        if !missing.is_empty() && fonts.scan_system() {
            layout = self.build(fonts, &properties);
            missing = self.missing(fonts, &layout);
        }
        let known = properties.len();
        for range in missing {
            let character = self.text[range.clone()].chars().next();
            if let Some(family) = character.and_then(|character| fonts.last_resort(character)) {
                properties.push((family_property(fonts, Some(&family)), range));
            }
        }
        if properties.len() > known { self.build(fonts, &properties) } else { layout }
    }

    fn build(self, fonts: &mut Fonts, properties: &Properties) -> Layout {
        let family = family_property(fonts, self.style.family.as_deref());
        let text = without_controls(self.text);
        let mut builder = fonts.scratch.ranged_builder(&mut fonts.context, &text, 1.0, false);
        #[cfg(feature = "dictionaries")]
        builder.set_dictionary_provider(Some(&super::dictionaries::Dictionaries));
        builder.set_base_direction(self.direction);
        builder.push_default(family);
        builder.push_default(Property::FontSize(usable_size(self.style.size)));
        builder.push_default(weight_property(self.style.weight));
        builder.push_default(slant_property(self.style.italic));
        if self.style.tabular {
            builder.push_default(Property::FontFeatures(FontFeatures::Source("'tnum'".into())));
        }
        builder.push_default(LineHeight::FontSizeRelative(self.style.usable_line_height()));
        builder.push_default(Property::OverflowWrap(OverflowWrap::BreakWord));
        for (property, range) in properties.iter().take(MAX_PROPERTIES) {
            builder.push(property.clone(), range.clone());
        }
        for (index, size) in self.pictures() {
            let [width, height] =
                size.map(|it| if it > 0.0 { it.min(LARGEST_PICTURE) } else { 0.0 });
            builder.push_inline_box(InlineBox {
                id: (self.start + index) as u64,
                kind: InlineBoxKind::InFlow,
                index,
                width,
                height,
                baseline: Some(height / 2.0 + CAPITAL_MIDDLE * usable_size(self.style.size)),
                vertical_align: Default::default(),
            });
        }
        let mut layout = builder.build(&text);
        layout.break_all_lines(None);
        layout
    }

    /// The part of `text` that a span covers.
    fn range_of(self, span: &Span) -> Range<usize> {
        let inside =
            |offset: usize| self.text.floor_char_boundary(offset.saturating_sub(self.start));
        inside(span.range.start)..inside(span.range.end)
    }

    /// The sizes of the inline pictures, by their offsets.
    fn pictures(self) -> BTreeMap<usize, [f32; 2]> {
        let mut pictures = BTreeMap::new();
        for (span, size) in self.spans.iter().filter_map(|span| Some((span, span.picture?))) {
            let range = self.range_of(span);
            let found = self.text.get(range.clone()).unwrap_or_default().match_indices('\u{fffc}');
            pictures.extend(found.map(|(at, _)| (range.start + at, size)));
        }
        pictures
    }

    fn ranged_properties(self, fonts: &mut Fonts) -> Properties {
        let mut properties = Properties::new();
        for span in self.spans {
            let range = self.range_of(span);
            if range.is_empty() {
                continue;
            }
            let changes = [
                span.family.as_deref().map(|family| family_property(fonts, Some(family))),
                span.size.map(|size| Property::FontSize(usable_size(size))),
                span.weight.map(weight_property),
                span.italic.map(slant_property),
                span.color.map(|color| Property::Brush(Some(color))),
                span.underline.then_some(Property::Underline(true)),
                span.strike.then_some(Property::Strikethrough(true)),
            ];
            properties.extend(changes.into_iter().flatten().map(|it| (it, range.clone())));
        }
        // A language also changes the choice of fonts for other scripts, so only Han is given one.
        if let Some(language) = self.style.han_forms.and_then(HanForms::language) {
            let runs = east_asian_runs(self.text);
            properties.extend(runs.map(|range| (Property::Locale(Some(language)), range)));
        }
        let tab = Property::LetterSpacing(TAB_EXTRA * usable_size(self.style.size));
        properties.extend(self.text.match_indices('\t').map(|(at, _)| (tab.clone(), at..at + 1)));
        properties
    }

    /// The graphemes for which no font had a glyph, or whose font cannot draw the glyph that it has.
    fn missing(self, fonts: &mut Fonts, layout: &Layout) -> Vec<Range<usize>> {
        let mut missing = Vec::new();
        for run in layout.lines().flat_map(|line| line.runs()) {
            let (font, is_bundled) = (run.font(), fonts.is_bundled(run.font()));
            if is_bundled && self.text.get(run.text_range()).is_none_or(str::is_ascii) {
                continue;
            }
            for cluster in run.clusters().filter(|it| !it.is_hard_line_break()) {
                let range = cluster.text_range();
                if cluster.glyphs().any(|glyph| glyph.id == 0) {
                    missing.push(range);
                } else if !is_bundled
                    && cluster.glyphs().next().is_some()
                    && !cluster.glyphs().any(|glyph| fonts.drawable.has_ink(font, glyph.id))
                    && self.text.get(range.clone()).is_some_and(|text| lacks_ink(font, text))
                {
                    let mut cursor = GraphemeCursor::new(range.start, self.text.len(), true);
                    let end = cursor.next_boundary(self.text, 0).ok().flatten();
                    missing.push(range.start..end.unwrap_or(range.end));
                }
            }
        }
        missing
    }
}

/// The runs of Han characters, with the kana, hangul and punctuation that are written among them.
fn east_asian_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_east_asian = |it: char| {
        matches!(it, '\u{2e80}'..='\u{9fff}' | '\u{ac00}'..='\u{d7ff}' | '\u{f900}'..='\u{faff}'
            | '\u{ff00}'..='\u{ffef}' | '\u{20000}'..='\u{3ffff}')
    };
    let is_selector = |it: char| matches!(it, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_east_asian)?;
        let rest = text[start..].trim_start_matches(|it| is_east_asian(it) || is_selector(it));
        end = text.len() - rest.len();
        Some(start..end)
    })
}

/// Whether the font leaves a visible character blank. A blank glyph is no proof of that, since a
/// font may put one in the place of a letter that has become part of a ligature.
fn lacks_ink(font: &parley::FontData, cluster: &str) -> bool {
    let first = &cluster[..cluster.ceil_char_boundary(1)];
    !can_draw_all(font.data.data(), font.index, first)
}

/// A range of a text, and the font that it is set in unless that is the bundled one.
#[cfg(feature = "svg")]
type FontRun = (Range<usize>, Option<parley::FontData>);

/// The fonts of one line of text, in the order of the text. `None` if the bundled font has it all.
#[cfg(feature = "svg")]
pub(crate) fn font_runs(fonts: &mut Fonts, text: &str, style: &TextStyle) -> Option<Vec<FontRun>> {
    let source = Source::new(text, style, &[]);
    let layout = source.shape(fonts);
    let mut chosen = vec![None; text.len()];
    for run in layout.lines().flat_map(|line| line.runs()) {
        if let Some(bytes) = chosen.get_mut(run.text_range()) {
            bytes.fill(Some(run.font()).filter(|font| !fonts.is_bundled(font)).cloned());
        }
    }
    // A space goes with the word before it, so that a phrase in one font stays one run.
    for at in 1..text.len() {
        if text.as_bytes()[at] == b' ' {
            chosen[at] = chosen[at - 1].clone();
        }
    }
    if chosen.iter().all(Option::is_none) && source.missing(fonts, &layout).is_empty() {
        return None;
    }
    let mut end = 0;
    let runs = chosen.chunk_by(PartialEq::eq).map(|bytes| {
        end += bytes.len();
        (end - bytes.len()..end, bytes[0].clone())
    });
    Some(runs.collect())
}

/// Breaks lines at `width`, or only at newlines if it is infinite.
pub(super) fn wrap(layout: &mut Layout, width: f32) {
    layout.break_all_lines(width.is_finite().then_some(width + WRAP_SLACK));
}

/// Fonts have no glyphs for tabs and their kin. Spaces take their place, so offsets stay the same.
fn without_controls(text: &str) -> Cow<'_, str> {
    let is_glyphless = |it: char| it.is_ascii_control() && !matches!(it, '\n' | '\r');
    if text.contains(is_glyphless) { text.replace(is_glyphless, " ").into() } else { text.into() }
}

fn family_property(fonts: &mut Fonts, family: Option<&str>) -> Property<'static, Option<Color>> {
    Property::FontFamily(FontFamily::List(fonts.stack(family).into()))
}

fn weight_property(weight: FontWeight) -> Property<'static, Option<Color>> {
    Property::FontWeight(parley::FontWeight::new(f32::from(weight.0.clamp(1, 1000))))
}

fn slant_property(italic: bool) -> Property<'static, Option<Color>> {
    Property::FontStyle(if italic { FontStyle::Italic } else { FontStyle::Normal })
}
