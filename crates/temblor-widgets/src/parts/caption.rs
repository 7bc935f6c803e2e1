//! The text on and beside controls.

use temblor_core::View;
use temblor_core::paint::text::{TextAlign, TextLayout};
use temblor_core::paint::{Canvas, Color, Rect, Size};

/// One line in the theme's text style, which ends in an ellipsis where it does not fit.
///
/// A widget keeps one in a field, so that the text is shaped only when it or its room changes.
///
/// ```
/// # use temblor::prelude::*;
/// struct Badge(Caption);
///
/// impl Widget for Badge {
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
/// ui.add(ui.root(), Badge(Caption::new("New").aligned(TextAlign::Center)));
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
        self.0.measure(view.fonts(), &theme.text, None)
    }

    /// The width of the widest text. Only the longest few are shaped, so a long list costs little.
    pub fn widest<'a>(view: &mut View, texts: impl Iterator<Item = &'a str>) -> f64 {
        let mut texts: Vec<&str> = texts.collect();
        texts.sort_by_cached_key(|text| text.chars().count());
        let widths = texts.iter().rev().take(32).map(|&text| Self::new(text).measure(view).width);
        widths.fold(0.0, f64::max).ceil()
    }

    /// Draws it half way down `room`.
    pub fn paint(&mut self, view: &mut View, canvas: &mut Canvas, room: Rect, color: Color) {
        if room.width() > 0.0 && room.height() > 0.0 {
            let theme = view.theme();
            let text = self.0.shape(view.fonts(), &theme.text, Some(room.width()));
            canvas.text(&text, (room.x0, room.center().y - theme.text.line_pitch() / 2.0), color);
        }
    }
}

/// Text that wraps beside a mark of a fixed size: a check box, a radio button or a switch.
pub(crate) struct SideLabel {
    layout: TextLayout,
    mark: Size,
}

impl SideLabel {
    pub(crate) fn new(text: impl Into<String>, mark: Size) -> Self {
        Self { layout: TextLayout::new(text), mark }
    }

    pub(crate) fn text(&self) -> &str {
        self.layout.text()
    }

    pub(crate) fn set_text(&mut self, text: impl Into<String>) {
        self.layout.set_text(text);
    }

    /// The size of the mark and the text together.
    pub(crate) fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let (theme, indent) = (view.theme(), self.indent(view));
        let room = max_width.map(|width| (width - indent).max(0.0));
        let text = self.layout.measure(view.fonts(), &theme.text, room);
        Size::new(indent + text.width, text.height.max(self.mark.height) + theme.spacing.tiny)
    }

    /// Draws the text, and gives the place for the mark, which is level with its first line.
    pub(crate) fn paint(&mut self, view: &mut View, canvas: &mut Canvas, room: Rect) -> Rect {
        let (theme, indent) = (view.theme(), self.indent(view));
        let (width, pitch) = (Some((room.width() - indent).max(0.0)), theme.text.line_pitch());
        let height = self.layout.measure(view.fonts(), &theme.text, width).height.max(pitch);
        let top = room.y0 + (room.height() - height).max(0.0) / 2.0;
        let text = self.layout.shape(view.fonts(), &theme.text, width);
        canvas.text(&text, (room.x0 + indent, top), theme.colors.text);
        // The corner and the size are snapped apart, so that a round mark stays round.
        let corner = (room.x0, top + (pitch - self.mark.height) / 2.0);
        let corner = view.snap(Rect::from_origin_size(corner, Size::ZERO)).origin();
        view.snap(self.mark.to_rect()).with_origin(corner)
    }

    fn indent(&self, view: &View) -> f64 {
        self.mark.width + if self.text().is_empty() { 0.0 } else { view.theme().spacing.small }
    }
}
