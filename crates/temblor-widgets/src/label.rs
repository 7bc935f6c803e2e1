use std::sync::Arc;

use temblor_core::accesskit::Role;
use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Size};
use temblor_core::{ColorRole, Description, Theme, ThemeColor, View, Widget};

/// How much larger than the theme's text a heading of level 1, 2 and 3 is.
const HEADING_SCALES: [f64; 3] = [1.7, 1.35, 1.15];

/// Text to read. It wraps to its width, and is centred in any height that it has to spare.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let status = ui.add(ui.root(), Label::new("Saving").color(ColorRole::TextMuted));
/// ui[status].set_text("Saved");
///
/// let warning = Label::new("This ").append("cannot", |part| part.bold().color(ColorRole::Danger));
/// ui.add(ui.root(), warning.append(" be undone", |part| part));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Label {
    layout: TextLayout,
    spans: Vec<Span<ThemeColor>>,
    look: LabelLook,
}

/// How a [`Label`] looks. Each field has a builder of the same name, and `None` follows the theme.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LabelLook {
    /// The colour of the text.
    pub color: ThemeColor,
    /// The font family.
    pub font_family: Option<Arc<str>>,
    /// The font size in logical pixels.
    pub font_size: Option<f64>,
    /// The font weight.
    pub weight: Option<FontWeight>,
    /// Whether the text slants.
    pub italic: bool,
    /// The distance between baselines, as a multiple of the font size.
    pub line_height: Option<f64>,
    /// Where lines sit in the label's width.
    pub text_align: TextAlign,
    /// The most lines to show before an ellipsis. `None` shows them all.
    pub max_lines: Option<usize>,
    /// The level of heading that it is, from 1.
    pub heading: Option<u8>,
}

impl Default for LabelLook {
    fn default() -> Self {
        Self {
            color: ColorRole::Text.into(),
            font_family: None,
            font_size: None,
            weight: None,
            italic: false,
            line_height: None,
            text_align: TextAlign::Start,
            max_lines: None,
            heading: None,
        }
    }
}

impl Label {
    /// A label in the theme's text style.
    pub fn new(text: impl Into<String>) -> Self {
        Self { layout: TextLayout::new(text), spans: Vec::new(), look: LabelLook::default() }
    }

    /// Adds text at the end, in the look that `style` gives to its span.
    pub fn append(
        mut self,
        text: &str,
        style: impl FnOnce(Span<ThemeColor>) -> Span<ThemeColor>,
    ) -> Self {
        let start = self.text().len();
        self.layout.set_text([self.text(), text].concat());
        self.spans.push(style(Span::new(start..start + text.len())));
        self
    }

    /// Gives parts of the text a look of their own.
    pub fn with_spans(mut self, spans: impl IntoIterator<Item = Span<ThemeColor>>) -> Self {
        self.set_spans(spans);
        self
    }

    /// Sets the colour.
    pub fn color(self, color: impl Into<ThemeColor>) -> Self {
        self.with(|look| look.color = color.into())
    }

    /// Sets the font family: a loaded one, an installed one, or a generic one such as `monospace`.
    pub fn font_family(self, family: impl Into<Arc<str>>) -> Self {
        self.with(|look| look.font_family = Some(family.into()))
    }

    /// Sets the font size, in logical pixels.
    pub fn font_size(self, size: f64) -> Self {
        self.with(|look| look.font_size = Some(size))
    }

    /// Sets the font weight.
    pub fn weight(self, weight: FontWeight) -> Self {
        self.with(|look| look.weight = Some(weight))
    }

    /// Makes it bold.
    pub fn bold(self) -> Self {
        self.weight(FontWeight::BOLD)
    }

    /// Makes it slant.
    pub fn italic(self) -> Self {
        self.with(|look| look.italic = true)
    }

    /// Sets the distance between baselines, as a multiple of the font size.
    pub fn line_height(self, multiple: f64) -> Self {
        self.with(|look| look.line_height = Some(multiple))
    }

    /// Sets where its lines sit in its width.
    pub fn text_align(self, align: TextAlign) -> Self {
        self.with(|look| look.text_align = align)
    }

    /// Shows at most this many lines, and an ellipsis for the rest.
    pub fn max_lines(self, lines: usize) -> Self {
        self.with(|look| look.max_lines = Some(lines))
    }

    /// Keeps it to one line, with an ellipsis for what does not fit.
    pub fn ellipsis(self) -> Self {
        self.max_lines(1)
    }

    /// Makes it a heading that screen readers can jump to: bold, and larger at levels 1 to 3.
    pub fn heading(self, level: u8) -> Self {
        self.with(|look| look.heading = Some(level))
    }

    /// The text.
    pub fn text(&self) -> &str {
        self.layout.text()
    }

    /// Replaces the text. If it differs, the spans go too.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        if text != self.text() {
            self.spans.clear();
            self.layout.set_text(text);
        }
    }

    /// The parts that have a look of their own.
    pub fn spans(&self) -> &[Span<ThemeColor>] {
        &self.spans
    }

    /// Replaces the spans. Where they overlap, the later one wins.
    pub fn set_spans(&mut self, spans: impl IntoIterator<Item = Span<ThemeColor>>) {
        self.spans = spans.into_iter().collect();
    }

    /// Changes the colour.
    pub fn set_color(&mut self, color: impl Into<ThemeColor>) {
        self.look.color = color.into();
    }

    /// How it looks.
    pub fn look(&self) -> &LabelLook {
        &self.look
    }

    /// How it looks, to change.
    pub fn look_mut(&mut self) -> &mut LabelLook {
        &mut self.look
    }

    fn with(mut self, change: impl FnOnce(&mut LabelLook)) -> Self {
        change(&mut self.look);
        self
    }

    /// Hands the look under `theme` to the layout, which notices if nothing differs.
    fn prepare(&mut self, theme: &Theme) -> TextStyle {
        let (look, base) = (&self.look, &theme.text);
        let resolve = |span: Span<ThemeColor>| span.map_color(|color| color.resolve(theme));
        self.layout.set_spans(self.spans.iter().cloned().map(resolve));
        self.layout.set_align(look.text_align);
        self.layout.set_max_lines(look.max_lines);
        let scale =
            look.heading.and_then(|level| HEADING_SCALES.get(usize::from(level.max(1)) - 1));
        TextStyle {
            family: look.font_family.as_ref().or(base.family.as_ref()).cloned(),
            size: look
                .font_size
                .unwrap_or_else(|| scale.map_or(base.size, |it| (base.size * it).round())),
            weight: look.weight.or(look.heading.and(Some(FontWeight::BOLD))).unwrap_or(base.weight),
            italic: look.italic || base.italic,
            line_height: look.line_height.unwrap_or(base.line_height),
        }
    }
}

impl Widget for Label {
    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let style = self.prepare(&view.theme());
        self.layout.measure(view.fonts(), &style, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        let style = self.prepare(&theme);
        // Snapping the edges, and then the padding, may each have cost a device pixel. That must not cost a line.
        let snapping = if room.x0 > 0.0 || room.x1 < view.size().width - 1e-6 { 2.0 } else { 1.0 };
        let generous = room.width() + snapping / view.scale();
        let size = self.layout.measure(view.fonts(), &style, Some(generous));
        let text = self.layout.shape(view.fonts(), &style, Some(room.width().max(size.width)));
        let top = room.y0 + (room.height() - size.height).max(0.0) / 2.0;
        canvas.text(&text, (room.x0, top), self.look.color.resolve(&theme));
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        if let Some(level) = self.look.heading {
            description.set_role(Role::Heading);
            description.set_label(self.text());
            description.set_level(usize::from(level.max(1)) - 1);
        } else {
            description.set_role(Role::Label);
            description.set_value(self.text());
        }
    }
}
