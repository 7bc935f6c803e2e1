use std::rc::Rc;
use std::sync::Arc;

use temblor_core::accesskit::Role;
use temblor_core::paint::text::{FontWeight, ShapedText, Span, TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Point, Rect, Size, Vec2};
use temblor_core::{
    Appearance, Behavior, Changes, ColorRole, Context, Description, IntoNode, Invalidates, Look,
    NewNode, PartState, TextOutline, TextShadow, Theme, ThemeColor, Ui, View, Widget, properties,
};

use crate::part;
use crate::parts::first_baseline;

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
    /// Few labels have any, so they are kept apart.
    effects: Option<Box<TextEffects>>,
    changes: Changes,
}

#[derive(Clone, Debug, Default)]
struct TextEffects {
    outline: Option<TextOutline>,
    shadow: Option<TextShadow>,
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
    /// Whether it is small print.
    pub small: bool,
    /// Whether all digits are equally wide.
    pub tabular: bool,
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
            small: false,
            tabular: false,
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
            effects: None,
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
    /// A heading is semi-bold, it is larger at levels 1 to 3, and screen readers can jump to it.
    #[property(layout, field = look.heading, range = 1..=6)]
    pub fn own_heading(&self) -> Option<u8>;

    /// Whether it is small print.
    #[property(layout, field = look.small)]
    pub fn is_small(&self) -> bool;

    /// Whether all digits are equally wide, so that a counter holds still.
    #[property(layout, field = look.tabular)]
    pub fn is_tabular(&self) -> bool;

    /// A line around each letter.
    #[property(paint)]
    pub fn own_text_outline(&self) -> Option<TextOutline> {
        self.effects.as_ref()?.outline
    }

    /// Sets the line around each letter. With `None` it has the theme's, which is usually none.
    pub fn set_text_outline(&mut self, outline: impl Into<Option<TextOutline>>) {
        self.effects.get_or_insert_default().outline = outline.into();
    }

    /// Draws a line of this width around each letter, so that it can be read over any picture.
    pub fn text_outline(mut self, width: f64, color: impl Into<ThemeColor>) -> Self {
        self.set_text_outline(TextOutline { width, color: color.into() });
        self
    }

    /// A hard shadow under the text.
    #[property(paint)]
    pub fn own_text_shadow(&self) -> Option<TextShadow> {
        self.effects.as_ref()?.shadow
    }

    /// Sets the shadow. With `None` it has the theme's, which is usually none.
    pub fn set_text_shadow(&mut self, shadow: impl Into<Option<TextShadow>>) {
        self.effects.get_or_insert_default().shadow = shadow.into();
    }

    /// Puts a hard shadow under the text, this far from it.
    pub fn text_shadow(mut self, offset: impl Into<Vec2>, color: impl Into<ThemeColor>) -> Self {
        self.set_text_shadow(TextShadow { offset: offset.into(), color: color.into() });
        self
    }

    /// Sets it in the bundled monospace font.
    pub fn monospace(self) -> Self {
        self.font_family("monospace")
    }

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

    /// The flags of its step in the type scale.
    fn step(&self) -> PartState {
        let level = match self.look.heading {
            None => PartState::ANY,
            Some(0 | 1) => PartState::HEADING | PartState::LEVEL_1,
            Some(2) => PartState::HEADING | PartState::LEVEL_2,
            Some(3) => PartState::HEADING | PartState::LEVEL_3,
            Some(_) => PartState::HEADING,
        };
        level.with(PartState::SMALL, self.look.small)
    }

    /// Whether it is only text in one colour, as most labels are. It then needs no [`Appearance`].
    fn is_plain(&self, theme: &Theme) -> bool {
        self.step().is_empty() && self.effects.is_none() && !theme.skins(part::LABEL)
    }

    /// Lays its own colour and effects over the part's.
    fn own_appearance(&self, mut appearance: Appearance, theme: &Theme) -> Appearance {
        let mut own = Look::new();
        own.color = Some(self.look.color).filter(|&color| color != ColorRole::Text.into());
        (own.text_outline, own.text_shadow) = (self.own_text_outline(), self.own_text_shadow());
        appearance.apply(&own, theme);
        appearance
    }

    /// Hands the look under `theme` to the layout, which notices if nothing differs.
    fn prepare(&mut self, theme: &Theme, base: &TextStyle) -> TextStyle {
        let look = &self.look;
        let resolve = |span: Span<ThemeColor>| span.map_color(|color| color.resolve(theme));
        self.layout.set_spans(self.spans.iter().cloned().map(resolve));
        self.layout.set_align(look.text_align);
        self.layout.set_max_lines(look.max_lines);
        let own_heading_weight =
            look.heading.and(look.font_family.as_ref()).map(|_| FontWeight::BOLD);
        TextStyle {
            family: look.font_family.as_ref().or(base.family.as_ref()).cloned(),
            size: look.font_size.unwrap_or(base.size),
            weight: look.weight.or(own_heading_weight).unwrap_or(base.weight),
            italic: look.italic || base.italic,
            tabular: look.tabular || base.tabular,
            line_height: look.line_height.unwrap_or(base.line_height),
            han_forms: base.han_forms,
            right_to_left: base.right_to_left,
        }
    }

    /// Shapes the text for `room`, and gives its top left.
    fn place_text(
        &mut self,
        view: &mut View,
        style: &TextStyle,
        room: Rect,
    ) -> (ShapedText, Point) {
        // Snapping the edges, and then the padding, may each have cost a device pixel. That must not cost a line.
        let snapping = if room.x0 > 0.0 || room.x1 < view.size().width - 1e-6 { 2.0 } else { 1.0 };
        let generous = room.width() + snapping / view.scale();
        let size = self.layout.measure(view.fonts(), style, Some(generous));
        let text = self.layout.shape(view.fonts(), style, Some(room.width().max(size.width)));
        (text, Point::new(room.x0, room.y0 + (room.height() - size.height).max(0.0) / 2.0))
    }
}

impl Widget for Label {
    fn mirrors(&self) -> bool {
        true
    }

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
        let theme = view.theme();
        if self.is_plain(&theme) {
            let style = self.prepare(&theme, &theme.text);
            return self.layout.measure(view.fonts(), &style, max_width);
        }
        let look = theme.appearance(part::LABEL, self.step());
        let style = self.prepare(&theme, &look.text);
        let room = max_width.map(|width| (width - look.padding.x_value()).max(0.0));
        look.around(self.layout.measure(view.fonts(), &style, room))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let theme = view.theme();
        let look = theme.appearance(part::LABEL, self.step());
        let (style, room) =
            (self.prepare(&theme, &look.text), look.inside(Rect::new(0.0, 0.0, 0.0, height)));
        let spare = room.height() - self.layout.measure(view.fonts(), &style, None).height;
        Some(
            room.y0
                + spare.max(0.0) / 2.0
                + first_baseline(&self.layout.shape(view.fonts(), &style, None))?,
        )
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        if self.is_plain(&theme) {
            let style = self.prepare(&theme, &theme.text);
            let (text, origin) = self.place_text(view, &style, room);
            return canvas.text(&text, origin, self.look.color.resolve(&theme));
        }
        let state = view.passive_state(part::LABEL) | self.step();
        let look =
            self.own_appearance(Rc::unwrap_or_clone(view.appearance(part::LABEL, state)), &theme);
        let style = self.prepare(&theme, &look.text);
        let (text, origin) = self.place_text(view, &style, look.inside(room));
        look.paint(canvas, view.rect());
        look.paint_text(canvas, &text, origin);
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
