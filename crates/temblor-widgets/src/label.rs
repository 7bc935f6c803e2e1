use temblor_core::accesskit::Role;
use temblor_core::paint::text::{TextAlign, TextLayout, TextStyle};
use temblor_core::paint::{Canvas, Size};
use temblor_core::{ColorRole, Description, Theme, ThemeColor, View, Widget};

/// Text to read. It wraps to its width, and is centred in any height that it has to spare.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let status = ui.add(ui.root(), Label::new("Saving").color(ColorRole::TextMuted));
/// ui[status].set_text("Saved");
/// ```
#[must_use]
pub struct Label {
    layout: TextLayout,
    color: ThemeColor,
    font_size: Option<f64>,
    bold: bool,
}

impl Label {
    /// A label in the theme's text style.
    pub fn new(text: impl Into<String>) -> Self {
        let color = ColorRole::Text.into();
        Self { layout: TextLayout::new(text), color, font_size: None, bold: false }
    }

    /// Sets the colour.
    pub fn color(mut self, color: impl Into<ThemeColor>) -> Self {
        self.set_color(color);
        self
    }

    /// Sets the font size, in logical pixels.
    pub fn font_size(self, size: f64) -> Self {
        Self { font_size: Some(size), ..self }
    }

    /// Makes it bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Sets where its lines sit in its width.
    pub fn text_align(mut self, align: TextAlign) -> Self {
        self.layout.set_align(align);
        self
    }

    /// The text.
    pub fn text(&self) -> &str {
        self.layout.text()
    }

    /// Replaces the text.
    pub fn set_text(&mut self, text: impl Into<String>) {
        self.layout.set_text(text);
    }

    /// Changes the colour.
    pub fn set_color(&mut self, color: impl Into<ThemeColor>) {
        self.color = color.into();
    }

    fn text_style(&self, theme: &Theme) -> TextStyle {
        let style = theme.text.clone().size(self.font_size.unwrap_or(theme.text.size));
        if self.bold { style.bold() } else { style }
    }
}

impl Widget for Label {
    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let style = self.text_style(&view.theme());
        self.layout.measure(view.fonts(), &style, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        let style = self.text_style(&theme);
        let height = self.layout.measure(view.fonts(), &style, Some(room.width())).height;
        let text = self.layout.shape(view.fonts(), &style, Some(room.width()));
        let top = room.y0 + (room.height() - height).max(0.0) / 2.0;
        canvas.text(&text, (room.x0, top), self.color.resolve(&theme));
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Label);
        description.set_value(self.text());
    }
}
