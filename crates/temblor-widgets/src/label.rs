use std::sync::Arc;

use temblor_core::accesskit::Role;
use temblor_core::paint::text::{FontWeight, Span, TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Size};
use temblor_core::{
    Behavior, Changes, ColorRole, Context, Description, IntoNode, Invalidates, NewNode, Theme,
    ThemeColor, Ui, View, Widget, properties,
};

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
    /// The look as it was when `look_mut` lent it out, which tells what the borrower has changed.
    look_before: Option<Box<LabelLook>>,
    changes: Changes,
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

#[properties]
impl Label {
    /// A label in the theme's text style.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            layout: TextLayout::new(text),
            spans: Vec::new(),
            look: LabelLook::default(),
            look_before: None,
            changes: Changes::default(),
        }
    }

    /// A label whose text [follows](IntoNode::follow) the signals that `text` reads.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let count = ui.signal(3);
    /// ui.add(ui.root(), Label::following(move |ui| format!("{} left", ui[count])));
    /// ```
    #[track_caller]
    pub fn following<T: Into<String>>(mut text: impl FnMut(&Ui) -> T + 'static) -> NewNode<Self> {
        Self::new("").follow(move |ui| -> String { text(ui).into() }, Self::set_text)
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
        self.changes.note(Invalidates::Layout);
        self
    }

    /// The text.
    #[property(no_builder, value)]
    pub fn text(&self) -> &str {
        self.layout.text()
    }

    /// Replaces the text. If it differs, the spans go too.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        if text != self.text() {
            self.spans.clear();
            self.layout.set_text(text);
            self.changes.note(Invalidates::Layout);
        }
    }

    /// The parts of the text that have a look of their own. Where they overlap, the later one wins.
    #[property(layout, no_key)]
    pub fn spans(&self) -> &[Span<ThemeColor>];

    /// The colour of the text.
    #[property(paint, field = look.color)]
    pub fn own_color(&self) -> ThemeColor;

    /// The font, if not the theme's.
    ///
    /// It is a loaded family, an installed one, or a generic one such as `monospace`.
    #[property(layout, field = look.font_family, into)]
    pub fn own_font_family(&self) -> Option<&Arc<str>>;

    /// The size, if not the theme's.
    #[property(layout, field = look.font_size, range = 1..=2000)]
    pub fn own_font_size(&self) -> Option<f64>;

    /// The weight, if not the theme's.
    #[property(layout, field = look.weight)]
    pub fn own_weight(&self) -> Option<FontWeight>;

    /// Whether the text slants.
    #[property(layout, field = look.italic)]
    pub fn is_italic(&self) -> bool;

    /// The distance between lines, in font sizes.
    #[property(layout, field = look.line_height, range = 0.1..=10)]
    pub fn own_line_height(&self) -> Option<f64>;

    /// Where lines sit in its width.
    #[property(paint, field = look.text_align)]
    pub fn own_text_align(&self) -> TextAlign;

    /// The most lines to show before an ellipsis.
    #[property(layout, field = look.max_lines, range = 1..=100_000)]
    pub fn own_max_lines(&self) -> Option<usize>;

    /// The level of heading that it is.
    ///
    /// A heading is bold, it is larger at levels 1 to 3, and screen readers can jump to it.
    #[property(layout, field = look.heading, range = 1..=6)]
    pub fn own_heading(&self) -> Option<u8>;

    /// Makes it bold.
    pub fn bold(self) -> Self {
        self.weight(FontWeight::BOLD)
    }

    /// Keeps it to one line, with an ellipsis for what does not fit.
    pub fn ellipsis(self) -> Self {
        self.max_lines(1)
    }

    /// How it looks.
    pub fn look(&self) -> &LabelLook {
        &self.look
    }

    /// How it looks, to change.
    pub fn look_mut(&mut self) -> &mut LabelLook {
        self.look_before.get_or_insert_with(|| Box::new(self.look.clone()));
        &mut self.look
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
            tabular: base.tabular,
            line_height: look.line_height.unwrap_or(base.line_height),
        }
    }
}

impl Widget for Label {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, _: &mut Context) {
        if let Some(before) = self.look_before.take().filter(|before| **before != self.look) {
            let only_color = LabelLook { color: self.look.color, ..*before } == self.look;
            self.changes.note(if only_color { Invalidates::Paint } else { Invalidates::Layout });
        }
    }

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
