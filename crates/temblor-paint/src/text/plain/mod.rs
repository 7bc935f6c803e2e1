//! A short cut for the text that most labels hold: one paragraph of unaccented Latin words and numbers.
//!
//! Such text is one left-to-right run in one font, and breaks only at its spaces. So none of parley's
//! analysis is needed. The text is shaped to a list of *steps*, one for each glyph, and its lines are
//! sums over that list. The font and the line's metrics are taken from a sample that parley has set
//! in the same style, and the result is what parley would give.

mod alphabet;
mod pairs;
mod shaper;

use std::sync::Arc;

use alphabet::is_plain;
use harfrust::Buffer;
use kurbo::Size;
use shaper::{Shaper, Step};

use super::cache::ShapeCache;
use super::shaping::{Source, WRAP_SLACK};
use super::style::Alignment;
use super::unwrapped::WIDEST_WORD;
use super::{Fonts, ShapedText, TextStyle};

/// Setting the sample pays only for a style that is used often, and not for a size that is animated.
const USES_BEFORE_SAMPLE: u32 = 8;
const MOST_STYLES: usize = 16;

/// What [`Fonts`] keeps for plain text.
#[derive(Default)]
pub(super) struct PlainStyles {
    /// The styles that were used last, the latest first.
    styles: Vec<PlainStyle>,
    /// The texts that needed the whole shaper. For the others, a search would cost more than it saves.
    shaped: ShapeCache<PlainText>,
    buffer: Buffer,
    steps: Vec<Step>,
}

struct PlainStyle {
    style: TextStyle,
    uses: u32,
    /// `None` until the sample is set, and for good if the sample is not one simple run.
    shaper: Option<Arc<Shaper>>,
}

/// A plain text in one style.
#[derive(Clone)]
pub(super) struct PlainText {
    shaper: Arc<Shaper>,
    /// A label that is out of view needs only its sizes. So where the steps are cheap to work out
    /// again, they are not kept until the text is wrapped or drawn.
    steps: Option<Arc<[Step]>>,
    /// The width of the whole text on one line.
    width: f32,
    widest_word: f32,
    /// The widest line and the number of lines, when it is wrapped at its widest word.
    narrowest: (f32, u32),
}

/// A word or a line. Its width is in font units, and leaves out a space at its end.
#[derive(Clone, Copy, Default)]
struct Piece {
    steps: usize,
    width: i64,
    space: i64,
}

impl PlainText {
    /// Shapes the text if it is plain.
    pub(super) fn new(fonts: &mut Fonts, source: Source<'_>) -> Option<Self> {
        if !source.spans.is_empty() || !is_plain(source.text) {
            return None;
        }
        if fonts.plain.count_use(source.style) == USES_BEFORE_SAMPLE {
            let shaper = Shaper::new(fonts, source.style).map(Arc::new);
            fonts.plain.styles.first_mut()?.shaper = shaper;
        }
        let PlainStyles { styles, shaped, buffer, steps } = &mut fonts.plain;
        let shaper = styles.first()?.shaper.as_ref()?;
        if shaper.shape_by_pairs(source.text, buffer, steps).is_some() {
            return Self::measured(shaper, steps);
        }
        shaped.get(source).or_else(|| {
            shaper.shape(source.text, buffer, steps)?;
            let text = Self { steps: Some(steps[..].into()), ..Self::measured(shaper, steps)? };
            shaped.insert(source, &text);
            Some(text)
        })
    }

    /// As [`TextLayout::measure`](super::TextLayout::measure). It gives `None` if a word would have to
    /// be split or the text cut short, which is parley's work.
    pub(super) fn measure(
        &mut self,
        fonts: &mut Fonts,
        text: &str,
        limit: f32,
        max_lines: Option<usize>,
    ) -> Option<Size> {
        let (width, count) = if self.width <= limit + WRAP_SLACK {
            (self.width, 1)
        } else if limit == 0.0 && max_lines.is_none() {
            self.narrowest
        } else if self.widest_word <= limit + WRAP_SLACK {
            let (shaper, steps) = self.steps(fonts, text);
            extent(shaper, steps, limit)
        } else {
            return None;
        };
        let size = Size::new(width.into(), self.shaper.line_height() * f64::from(count));
        max_lines.is_none_or(|most| count as usize <= most).then_some(size)
    }

    /// As [`TextLayout::shape`](super::TextLayout::shape), wherever [`measure`](Self::measure) has an answer.
    pub(super) fn glyphs(
        &mut self,
        fonts: &mut Fonts,
        text: &str,
        room: Option<f32>,
        align: Alignment,
        max_lines: Option<usize>,
    ) -> Option<ShapedText> {
        let size = self.measure(fonts, text, room.unwrap_or(f32::INFINITY), max_lines)?;
        let room = room.unwrap_or(self.width);
        let (shaper, steps) = self.steps(fonts, text);
        let mut rest = steps;
        let lines = lines(shaper, steps, room.max(size.width as f32)).zip(0..);
        let runs = lines.map(|(line, number)| {
            let indent = (room - shaper.to_pixels(line.width)) * align.left_share(false);
            let steps = rest.split_off(..line.steps).unwrap_or_default();
            shaper.line(steps, if indent > WRAP_SLACK { indent } else { 0.0 }, number)
        });
        Some(fonts.inks.text_of(runs.collect()))
    }

    fn measured(shaper: &Arc<Shaper>, steps: &[Step]) -> Option<Self> {
        let (whole, widest) = words(steps).fold((0, 0), |(whole, widest), word| {
            (whole + word.width + word.space, word.width.max(widest))
        });
        let (width, widest_word) = (shaper.to_pixels(whole), shaper.to_pixels(widest));
        (widest_word <= WIDEST_WORD * shaper.font_size()).then(|| Self {
            shaper: Arc::clone(shaper),
            steps: None,
            width,
            widest_word,
            narrowest: extent(shaper, steps, widest_word),
        })
    }

    fn steps(&mut self, fonts: &mut Fonts, text: &str) -> (&Shaper, &[Step]) {
        let steps = self.steps.get_or_insert_with(|| {
            let PlainStyles { buffer, steps, .. } = &mut fonts.plain;
            self.shaper.shape_by_pairs(text, buffer, steps).expect("its pairs are known by now");
            steps[..].into()
        });
        (&self.shaper, steps)
    }
}

fn words(steps: &[Step]) -> impl Iterator<Item = Piece> {
    let mut rest = steps.iter();
    std::iter::from_fn(move || {
        let mut word = Piece::default();
        for step in rest.by_ref() {
            word.steps += 1;
            if step.is_break {
                word.space = step.advance.into();
                break;
            }
            word.width += i64::from(step.advance);
        }
        (word.steps > 0).then_some(word)
    })
}

/// Fills lines of `room` pixels with words.
fn lines(shaper: &Shaper, steps: &[Step], room: f32) -> impl Iterator<Item = Piece> {
    let (mut words, most) = (words(steps).peekable(), shaper.to_units(room + WRAP_SLACK));
    std::iter::from_fn(move || {
        let mut line = words.next()?;
        while let Some(word) = words.next_if(|word| line.width + line.space + word.width <= most) {
            let width = line.width + line.space + word.width;
            line = Piece { steps: line.steps + word.steps, width, space: word.space };
        }
        Some(line)
    })
}

/// The width of the widest line in `room`, and the number of lines.
fn extent(shaper: &Shaper, steps: &[Step], room: f32) -> (f32, u32) {
    let lines = lines(shaper, steps, room);
    let (widest, count) =
        lines.fold((0, 0), |(widest, count), it| (it.width.max(widest), count + 1));
    (shaper.to_pixels(widest), count)
}

impl PlainStyles {
    /// Drops all but the styles, which are dear to set up and hold nobody's text.
    pub(super) fn forget_texts(&mut self) {
        *self = Self { styles: std::mem::take(&mut self.styles), ..Self::default() };
    }

    /// Moves the style to the front, and gives how often it has been used.
    fn count_use(&mut self, style: &TextStyle) -> u32 {
        match self.styles.iter().position(|it| it.style == *style) {
            Some(0) => {}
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

#[cfg(test)]
mod tests {
    use super::super::passage::Passage;
    use super::super::unwrapped::Unwrapped;
    use super::*;
    use crate::text::TextAlign;

    const WORDS: [&str; 17] = [
        "office", "AVATAR", "To", "a", "1", "12.5", "1,250:30", "Yes !!", "waffle,", "x2:",
        "Wait...", "007", "it's", "Why?", "50%.", "so;", "Try",
    ];

    fn assert_near(got: Size, wanted: Size, text: &str) {
        assert!((got - wanted).to_vec2().hypot() < 2e-3, "{text}: {got:?}, not {wanted:?}");
    }

    fn assert_same_glyphs(got: &ShapedText, wanted: &ShapedText, text: &str) {
        assert_eq!(got.runs().len(), wanted.runs().len(), "{text}");
        assert_near(got.ink().size(), wanted.ink().size(), text);
        for (got, wanted) in got.runs().iter().zip(wanted.runs()) {
            assert_eq!(got.glyphs.len(), wanted.glyphs.len(), "{text}");
            for (got, wanted) in got.glyphs.iter().zip(&wanted.glyphs) {
                assert_eq!(got.id, wanted.id, "{text}");
                // A line is not moved by less than the slack.
                let distance = (got.x - wanted.x).hypot(got.y - wanted.y);
                assert!(distance < WRAP_SLACK + 2e-3, "{text}: a glyph is off by {distance}");
            }
        }
    }

    #[test]
    fn plain_text_is_set_and_wrapped_as_parley_does_it() {
        let mut fonts = Fonts::new();
        for style in [
            TextStyle::new(14.0),
            TextStyle::new(13.0).tabular(),
            TextStyle::new(11.3).bold().italic().line_height(1.1),
        ] {
            for number in 0..1500_usize {
                let word = |place: usize| WORDS[(number + place * (number / 17 + place)) % 17];
                let text = (0..=number % 9).map(word).collect::<Vec<_>>().join(" ");
                let source = Source::new(&text, &style, &[]);
                let Some(mut plain) = PlainText::new(&mut fonts, source) else {
                    assert!(number < USES_BEFORE_SAMPLE as usize, "{text} was not taken as plain");
                    continue;
                };
                let mut passage = Passage::new(&mut fonts, source);
                let least = Unwrapped::new(&mut fonts, source, &mut passage).min_content;
                assert_near(plain.measure(&mut fonts, &text, 0.0, None).unwrap(), least, &text);

                let room = least.width as f32 + (number * 37 % 400) as f32;
                let align = [TextAlign::Start, TextAlign::Center, TextAlign::End][number / 9 % 3];
                let align = Alignment::new(align, &TextStyle::default());
                passage.wrap(room);
                let size = plain.measure(&mut fonts, &text, room, None).unwrap();
                assert_near(size, passage.size(), &text);
                let glyphs = plain.glyphs(&mut fonts, &text, Some(room), align, None).unwrap();
                assert_same_glyphs(&glyphs, &passage.glyphs(&mut fonts, room, align), &text);
            }
        }
    }

    #[test]
    fn the_table_of_pairs_gives_what_the_shaper_does() {
        let mut fonts = Fonts::new();
        let noto = TextStyle::default().family(fonts.load(notosans::REGULAR_TTF).unwrap());
        let (mut buffer, mut by_pairs, mut whole) = (Buffer::new(), Vec::new(), Vec::new());
        for style in [TextStyle::default(), TextStyle::default().tabular(), noto] {
            let shaper = Shaper::new(&mut fonts, &style).unwrap();
            for first in alphabet::SAMPLE.chars() {
                for second in alphabet::SAMPLE.chars() {
                    let text = format!("T{first}{second}A {second}{first}.");
                    shaper.shape(&text, &mut buffer, &mut whole).unwrap();
                    shaper.shape_by_pairs(&text, &mut buffer, &mut by_pairs).unwrap();
                    assert_eq!(by_pairs, whole, "{text}");
                }
            }
        }
    }

    #[test]
    fn ligatures_and_rules_that_look_further_are_left_to_the_shaper() {
        let goes_by_pairs = |font: &[u8], text: &str| {
            let mut fonts = Fonts::new();
            let style = TextStyle::default().family(fonts.load(font).unwrap());
            let shaper = Shaper::new(&mut fonts, &style).unwrap();
            shaper.shape_by_pairs(text, &mut Buffer::new(), &mut Vec::new()).is_some()
        };
        let ligature = include_bytes!("../../../tests/fonts/ligature.ttf");
        assert!(goes_by_pairs(ligature, "AVid fox"));
        assert!(!goes_by_pairs(ligature, "office"));
        assert!(!goes_by_pairs(include_bytes!("../../../tests/fonts/context.ttf"), "1:2"));
    }
}
