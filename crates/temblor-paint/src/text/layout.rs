use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::passage::Passage;
use super::plain::PlainText;
use super::shaping::Source;
use super::style::Alignment;
use super::unwrapped::Unwrapped;
use super::{Fonts, ShapedText, Span, TextAlign, TextMap, TextStyle};

/// Text this long is likely to wrap, and too dear to shape a second time when it does.
const KEEP_LAYOUT_BYTES: usize = 96;

/// More text than this does not fit in one line of any window, so with a limit on lines it is not shaped.
const MOST_LINE_BYTES: usize = 8192;

/// A piece of text as a widget keeps it, to measure in layout and to draw in paint.
///
/// It is shaped again only when its text, the style or the fonts change, and wrapped again only
/// when the width does. A new text with no spans keeps the paragraphs that it shares with the old one.
///
/// ```
/// # use temblor_paint::{Canvas, Color, text::{Fonts, TextLayout, TextStyle}};
/// # let (mut fonts, mut canvas) = (Fonts::new(), Canvas::new());
/// let style = TextStyle::default();
/// let mut text = TextLayout::new("Wrong password");
/// let one_line = text.measure(&mut fonts, &style, None);
/// assert!(text.measure(&mut fonts, &style, Some(80.0)).height > one_line.height);
/// canvas.text(&text.shape(&mut fonts, &style, Some(80.0)), (0.0, 0.0), Color::BLACK);
/// ```
#[derive(Clone, Default)]
pub struct TextLayout {
    text: String,
    spans: Box<[Span]>,
    align: TextAlign,
    max_lines: Option<usize>,
    shaped: Option<Shaped>,
    /// A text of several paragraphs that has been replaced, until its successor is shaped.
    former: Option<Box<Former>>,
}

#[derive(Clone)]
struct Former {
    text: String,
    style: TextStyle,
    generation: u64,
    passage: Passage,
}

#[derive(Clone)]
struct Shaped {
    style: TextStyle,
    generation: u64,
    summary: Summary,
    /// Only text for which the summary is not enough pays for this.
    wrapped: Option<Box<Wrapped>>,
    /// The glyphs last asked for, and the width that they were for.
    placed: Option<Box<(Option<f32>, ShapedText)>>,
}

/// What answers most questions about a text, without parley's layout of it.
#[derive(Clone)]
enum Summary {
    Plain(PlainText),
    Unwrapped(Arc<Unwrapped>),
}

#[derive(Clone)]
struct Wrapped {
    passage: Passage,
    width: Option<f32>,
}

impl TextLayout {
    /// Text that starts where reading starts, and has as many lines as it needs.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Replaces the text. If it differs, the spans go too.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        if text == self.text {
            return;
        }
        let (text, spans) =
            (std::mem::replace(&mut self.text, text), std::mem::take(&mut self.spans));
        if let Some(Shaped { style, generation, wrapped: Some(wrapped), .. }) = self.shaped.take()
            && spans.is_empty()
            && wrapped.passage.paragraph_count() > 1
        {
            self.former =
                Some(Box::new(Former { text, style, generation, passage: wrapped.passage }));
        }
    }

    /// The parts that have a look of their own.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// Replaces the spans. Where they overlap, the later one wins.
    pub fn set_spans(&mut self, spans: impl IntoIterator<Item = Span>) {
        let spans: Box<[Span]> = spans.into_iter().collect();
        if spans != self.spans {
            (self.spans, self.shaped) = (spans, None);
        }
    }

    /// Where lines sit in the width given to [`shape`](Self::shape).
    pub fn align(&self) -> TextAlign {
        self.align
    }

    /// Sets where lines sit.
    pub fn set_align(&mut self, align: TextAlign) {
        if std::mem::replace(&mut self.align, align) != align
            && let Some(shaped) = &mut self.shaped
        {
            shaped.placed = None;
        }
    }

    /// The most lines that are shown.
    pub fn max_lines(&self) -> Option<usize> {
        self.max_lines
    }

    /// Ends the text with an ellipsis where it needs more than `max_lines`, which is 1 at least.
    pub fn set_max_lines(&mut self, max_lines: Option<usize>) {
        let max_lines = max_lines.map(|lines| lines.max(1));
        if max_lines != self.max_lines {
            (self.max_lines, self.shaped) = (max_lines, None);
        }
    }

    /// The size of the text when wrapped at `max_width`.
    ///
    /// `None` and NaN give one line for each paragraph. Zero gives the narrowest size that splits no
    /// word of up to 20 font sizes in width; with [`max_lines`](Self::max_lines), that of the
    /// ellipsis alone.
    pub fn measure(
        &mut self,
        fonts: &mut Fonts,
        style: &TextStyle,
        max_width: Option<f64>,
    ) -> Size {
        let (max_lines, limit) = (self.max_lines, usable(max_width).unwrap_or(f32::INFINITY));
        let (source, shaped) = self.refresh(fonts, style);
        let size = match &mut shaped.summary {
            Summary::Plain(plain) => plain.measure(fonts, source.text, limit, max_lines),
            Summary::Unwrapped(unwrapped) => unwrapped.measure(limit, max_lines),
        };
        size.unwrap_or_else(|| shaped.wrap(fonts, source, limit, max_lines).size())
    }

    /// The glyphs, wrapped at `width` and aligned in it. With `None`, they align to the longest line.
    pub fn shape(
        &mut self,
        fonts: &mut Fonts,
        style: &TextStyle,
        width: Option<f64>,
    ) -> ShapedText {
        let (max_lines, width) = (self.max_lines, usable(width));
        let align = Alignment::new(self.align, style);
        // Only a mirrored canvas asks how wide the box is.
        let room = width
            .or_else(|| style.right_to_left.then(|| self.measure(fonts, style, None).width as f32));
        let (source, shaped) = self.refresh(fonts, style);
        if let Some((_, glyphs)) = shaped.placed.as_deref().filter(|placed| placed.0 == width) {
            return glyphs.clone();
        }
        let glyphs = match &mut shaped.summary {
            Summary::Plain(plain) => plain.glyphs(fonts, source.text, width, align, max_lines),
            Summary::Unwrapped(unwrapped) => unwrapped.glyphs(width, align),
        };
        let glyphs = glyphs.unwrap_or_else(|| {
            let passage = shaped.wrap(fonts, source, width.unwrap_or(f32::INFINITY), max_lines);
            passage.glyphs(fonts, width.unwrap_or(passage.size().width as f32), align)
        });
        let mut glyphs = glyphs.aligned_in(room);
        if source.spans.iter().any(|span| span.background.is_some()) {
            let map = shaped.map(fonts, source, width, align, max_lines);
            let fills =
                source.spans.iter().filter_map(|it| Some((it.range.clone(), it.background?)));
            let fills = fills.flat_map(|(range, color)| {
                map.rects(range).map(move |rect| (Rect::round(rect), color))
            });
            glyphs = glyphs.with_backgrounds(fills.collect());
        }
        shaped.placed = Some(Box::new((width, glyphs.clone())));
        glyphs
    }

    /// Where each grapheme is, in the text that [`shape`](Self::shape) gives for the same `width`.
    pub fn map(&mut self, fonts: &mut Fonts, style: &TextStyle, width: Option<f64>) -> TextMap {
        let (max_lines, align) = (self.max_lines, Alignment::new(self.align, style));
        let (source, shaped) = self.refresh(fonts, style);
        shaped.map(fonts, source, usable(width), align, max_lines)
    }

    /// The glyphs of [`shape`](Self::shape), cut into a text for each of `pieces` with no shaping.
    ///
    /// The pieces are ranges of bytes, in order and not overlapping. Each text has its glyphs where
    /// they are in the whole, and has no backgrounds. A ligature goes with its first letter.
    pub fn split(
        &mut self,
        fonts: &mut Fonts,
        style: &TextStyle,
        width: Option<f64>,
        pieces: &[Range<usize>],
    ) -> Vec<ShapedText> {
        let (max_lines, width) = (self.max_lines, usable(width));
        let align = Alignment::new(self.align, style);
        let (source, shaped) = self.refresh(fonts, style);
        let passage = shaped.wrap(fonts, source, width.unwrap_or(f32::INFINITY), max_lines);
        let room = width.unwrap_or(passage.size().width as f32);
        let whole = passage.glyphs(fonts, room, align);
        let parts = passage.map(source.text, room, align).split(fonts, &whole, pieces);
        parts.into_iter().map(|part| part.aligned_in(Some(room))).collect()
    }

    fn refresh<'a>(
        &'a mut self,
        fonts: &mut Fonts,
        style: &'a TextStyle,
    ) -> (Source<'a>, &'a mut Shaped) {
        let shown =
            self.max_lines.map_or(usize::MAX, |lines| lines.saturating_mul(MOST_LINE_BYTES));
        let source =
            Source::new(&self.text[..self.text.floor_char_boundary(shown)], style, &self.spans);
        self.shaped.take_if(|it| it.generation != fonts.generation() || it.style != *style);
        let shaped = self.shaped.get_or_insert_with(|| {
            let is_alike = |it: &Former| it.generation == fonts.generation() && it.style == *style;
            let former = self.former.take().filter(|it| is_alike(it) && source.spans.is_empty());
            Shaped::new(fonts, source, former)
        });
        (source, shaped)
    }
}

impl Shaped {
    fn new(fonts: &mut Fonts, source: Source<'_>, former: Option<Box<Former>>) -> Self {
        let mut wrapped = None;
        let summary = PlainText::new(fonts, source).map(Summary::Plain).unwrap_or_else(|| {
            Summary::Unwrapped(fonts.shapes.get(source).unwrap_or_else(|| {
                let mut passage = match former {
                    Some(former) => former.passage.edited(&former.text, fonts, source),
                    None => Passage::new(fonts, source),
                };
                let unwrapped = Arc::new(Unwrapped::new(fonts, source, &mut passage));
                if source.text.len() > KEEP_LAYOUT_BYTES || unwrapped.single_line.is_none() {
                    wrapped = Some(Wrapped::new(passage));
                }
                fonts.shapes.insert(source, &unwrapped);
                unwrapped
            }))
        });
        let (style, generation) = (source.style.clone(), fonts.generation());
        Self { style, generation, summary, wrapped, placed: None }
    }

    fn map(
        &mut self,
        fonts: &mut Fonts,
        source: Source<'_>,
        width: Option<f32>,
        align: Alignment,
        max_lines: Option<usize>,
    ) -> TextMap {
        let passage = self.wrap(fonts, source, width.unwrap_or(f32::INFINITY), max_lines);
        passage.map(source.text, width.unwrap_or(passage.size().width as f32), align)
    }

    fn wrap(
        &mut self,
        fonts: &mut Fonts,
        source: Source<'_>,
        width: f32,
        max_lines: Option<usize>,
    ) -> &Passage {
        let width = match &self.summary {
            Summary::Unwrapped(it) if width == 0.0 && max_lines.is_none() => {
                it.min_content.width as f32
            }
            _ => width,
        };
        let wrapped = self.wrapped.get_or_insert_with(|| Wrapped::new(Passage::new(fonts, source)));
        if wrapped.width.replace(width) != Some(width) {
            wrapped.passage.wrap(width);
            wrapped.passage.elide(fonts, source, width, max_lines.unwrap_or(usize::MAX));
        }
        &wrapped.passage
    }
}

impl Wrapped {
    fn new(passage: Passage) -> Box<Self> {
        Box::new(Self { passage, width: None })
    }
}

/// A width that the line breaker accepts, or `None` for no limit.
pub(super) fn usable(width: Option<f64>) -> Option<f32> {
    width.map(|width| width as f32).filter(|width| *width < f32::MAX).map(|width| width.max(0.0))
}

impl fmt::Debug for TextLayout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TextLayout").field(&self.text).finish()
    }
}
