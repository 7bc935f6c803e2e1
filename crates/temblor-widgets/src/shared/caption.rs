//! The text on and beside controls.

use temblor_core::paint::text::{ShapedText, TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Color, Point, Rect, Size};
use temblor_core::{Appearance, View};

/// One line in the theme's text style, which ends in an ellipsis where it does not fit.
///
/// A widget keeps one in a field, so that the text is shaped only when it or its room changes.
///
/// ```
/// # use temblor::prelude::*;
/// struct Tag(Caption);
///
/// impl Widget for Tag {
///     fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
///         self.0.measure(view)
///     }
///
///     fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
///         let (room, color) = (view.content_rect(), view.theme().colors.accent);
///         self.0.paint(view, canvas, room, color);
///     }
/// }
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Tag(Caption::new("New").aligned(TextAlign::Center)));
/// ```
pub struct Caption(TextLayout);

impl Caption {
    /// A caption that starts at the left of its room.
    pub fn new(text: impl Into<String>) -> Self {
        let mut layout = TextLayout::new(text);
        layout.set_max_lines(Some(1));
        Self(layout)
    }

    /// Sets where the text sits in its room.
    #[must_use]
    pub fn aligned(mut self, align: TextAlign) -> Self {
        self.0.set_align(align);
        self
    }

    /// The text.
    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// Replaces the text.
    pub fn set_text(&mut self, text: impl Into<String>) {
        self.0.set_text(text);
    }

    /// The size that the whole text needs.
    pub fn measure(&mut self, view: &mut View) -> Size {
        let theme = view.theme();
        self.measure_as(view, &theme.text)
    }

    /// The size that it needs in another style, such as a part's.
    pub fn measure_as(&mut self, view: &mut View, style: &TextStyle) -> Size {
        self.0.measure(view.fonts(), style, None)
    }

    /// The width of the widest text. Only the longest few are shaped, so a long list costs little.
    pub fn widest<'a>(view: &mut View, texts: impl Iterator<Item = &'a str>) -> f64 {
        let theme = view.theme();
        Self::widest_as(view, &theme.text, texts)
    }

    /// As [`widest`](Self::widest), in another style.
    pub fn widest_as<'a>(
        view: &mut View,
        style: &TextStyle,
        texts: impl Iterator<Item = &'a str>,
    ) -> f64 {
        let mut texts: Vec<&str> = texts.collect();
        texts.sort_by_cached_key(|text| text.chars().count());
        let width = |&text: &&str| Self::new(text).measure_as(view, style).width;
        texts.iter().rev().take(32).map(width).fold(0.0, f64::max).ceil()
    }

    /// For [`Widget::baseline`](temblor_core::Widget::baseline): where one line of a part's text stands,
    /// if it is half way down what the part's padding leaves of `height`.
    pub fn baseline(view: &mut View, look: &Appearance, height: f64) -> Option<f64> {
        let top = line_origin(look.inside(Rect::new(0.0, 0.0, 0.0, height)), &look.text).y;
        Some(top + first_baseline(&TextLayout::new("x").shape(view.fonts(), &look.text, None))?)
    }

    /// Draws it half way down `room`.
    pub fn paint(&mut self, view: &mut View, canvas: &mut Canvas, room: Rect, color: Color) {
        if room.width() > 0.0 && room.height() > 0.0 {
            let theme = view.theme();
            let text = self.0.shape(view.fonts(), &theme.text, Some(room.width()));
            canvas.text(&text, line_origin(room, &theme.text), color);
        }
    }

    /// Draws it half way down `room`, as the text of a part.
    pub fn paint_as(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        room: Rect,
        look: &Appearance,
    ) {
        paint_line(view, canvas, &mut self.0, room, look);
    }

    /// As [`paint_as`](Self::paint_as), in the middle of `room` but starting on a whole device pixel.
    pub(crate) fn paint_centered(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        room: Rect,
        look: &Appearance,
    ) {
        // A little to spare keeps rounding from cutting the text short.
        let width = (self.measure_as(view, &look.text).width + 0.05).min(room.width());
        let x0 = view.snap_length(room.center().x - width / 2.0);
        self.paint_as(view, canvas, Rect { x0, x1: x0 + width, ..room }, look);
    }
}

/// How far below its top the first line of some text stands.
pub(crate) fn first_baseline(text: &ShapedText) -> Option<f64> {
    Some(text.runs().first()?.glyphs.first()?.y.into())
}

fn line_origin(room: Rect, style: &TextStyle) -> Point {
    Point::new(room.x0, room.center().y - style.line_pitch() / 2.0)
}

/// Draws one line of a part's text half way down `room`, cut short if it is too long.
pub(crate) fn paint_line(
    view: &mut View,
    canvas: &mut Canvas,
    layout: &mut TextLayout,
    room: Rect,
    look: &Appearance,
) {
    if room.width() > 0.0 && room.height() > 0.0 && !layout.text().is_empty() {
        layout.set_max_lines(Some(1));
        let text = layout.shape(view.fonts(), &look.text, Some(room.width()));
        look.paint_text(canvas, &text, line_origin(room, &look.text));
    }
}

/// Text that wraps beside a mark: a check box, a radio button or a switch.
///
/// Its methods take the appearances of the whole and of the mark.
pub(crate) struct SideLabel(TextLayout);

impl SideLabel {
    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self(TextLayout::new(text))
    }

    pub(crate) fn text(&self) -> &str {
        self.0.text()
    }

    pub(crate) fn set_text(&mut self, text: impl Into<String>) {
        self.0.set_text(text);
    }

    /// The size of the mark and the text together.
    pub(crate) fn measure(
        &mut self,
        view: &mut View,
        max_width: Option<f64>,
        [whole, mark]: [&Appearance; 2],
    ) -> Size {
        let indent = self.indent(view, mark);
        let room = max_width.map(|width| (width - indent - whole.padding.x_value()).max(0.0));
        let text = self.0.measure(view.fonts(), &whole.text, room);
        whole.around(Size::new(indent + text.width, text.height.max(mark.size.height)))
    }

    /// Draws all of it but what is on the mark. It gives the mark's place, which is level with the first line.
    pub(crate) fn paint(
        &mut self,
        view: &mut View,
        canvas: &mut Canvas,
        place: Rect,
        [whole, mark]: [&Appearance; 2],
    ) -> Rect {
        whole.paint(canvas, place);
        let (room, indent) = (whole.inside(place), self.indent(view, mark));
        let (width, pitch) = (Some((room.width() - indent).max(0.0)), whole.text.line_pitch());
        let height = self.0.measure(view.fonts(), &whole.text, width).height.max(pitch);
        let top = room.y0 + (room.height() - height).max(0.0) / 2.0;
        let text = self.0.shape(view.fonts(), &whole.text, width);
        whole.paint_text(canvas, &text, (room.x0 + indent, top));
        let place = mark.centered(Point::new(room.x0 + mark.size.width / 2.0, top + pitch / 2.0));
        mark.paint(canvas, place);
        place
    }

    fn indent(&self, view: &View, mark: &Appearance) -> f64 {
        mark.size.width + if self.text().is_empty() { 0.0 } else { view.theme().spacing.small }
    }
}
