use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, ColorRole, Description, Theme, ThemeColor, View, Widget, properties,
};

/// Shows how much of something is done, or is left.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let health = ui.add(ui.root(), ProgressBar::new("Health", 1.0).color(ColorRole::Success));
/// ui[health].set_value(0.4);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ProgressBar {
    label: String,
    value: f64,
    color: ThemeColor,
    changes: Changes,
}

#[properties]
impl ProgressBar {
    const NATURAL_SIZE: Size = Size::new(120.0, 8.0);

    /// A bar that is `value` full, from 0 to 1. The label is for screen readers.
    pub fn new(label: impl Into<String>, value: f64) -> Self {
        let mut bar = Self {
            label: label.into(),
            value: 0.0,
            color: ColorRole::Accent.into(),
            changes: Changes::default(),
        };
        bar.set_value(value);
        bar
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// How full it is.
    #[property(paint, no_builder, range = 0..=1, value)]
    pub fn value(&self) -> f64;

    /// Sets how full it is. It is held between 0 and 1, and NaN counts as 0.
    pub fn set_value(&mut self, value: f64) {
        self.value = if value > 0.0 { value.min(1.0) } else { 0.0 };
    }

    /// The colour of the full part.
    #[property(paint, name = color, builder = color)]
    pub fn fill_color(&self) -> ThemeColor;
}

impl Widget for ProgressBar {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn measure(&mut self, _: &mut View, max_width: Option<f64>) -> Size {
        let Size { width, height } = Self::NATURAL_SIZE;
        Size::new(width.min(max_width.unwrap_or(width)), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let track = self.outline(&theme, view.size());
        let full = view.snap(track.rect().with_size((track.width() * self.value, track.height())));
        if self.value < 1.0 {
            canvas.fill(track, theme.colors.track);
        }
        // A sliver has tighter corners than the track, and would stick out of it.
        if full.width() < full.height() {
            canvas.clip(track);
        }
        canvas.fill(full.to_rounded_rect(track.radii()), self.color.resolve(&theme));
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        size.to_rounded_rect(theme.radius)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ProgressIndicator);
        description.set_label(self.label.as_str());
        description.set_numeric_value(self.value);
        description.set_min_numeric_value(0.0);
        description.set_max_numeric_value(1.0);
    }
}
