use std::rc::Rc;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, ColorRole, Description, Look, PartState, Theme, ThemeColor, View, Widget,
    properties,
};

use crate::part;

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
    fn mirrors(&self) -> bool {
        true
    }

    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let Size { width, height } =
            view.instant_appearance(part::PROGRESS_TRACK, PartState::ANY).size;
        Size::new(width.min(max_width.unwrap_or(width)), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, state) = (view.theme(), view.passive_state(part::PROGRESS_TRACK));
        let [track, mut fill] =
            [part::PROGRESS_TRACK, part::PROGRESS_FILL].map(|it| view.appearance(it, state));
        if self.color != ColorRole::Accent.into() {
            let fill = Rc::make_mut(&mut fill);
            fill.image = None;
            fill.apply(&Look::new().fill(self.color).border_width(0.0), &theme);
        }
        // The usual track would only show as a fringe around a full bar.
        if self.value < 1.0 || theme.skins(part::PROGRESS_TRACK) {
            track.paint(canvas, view.rect());
        }
        let room = track.inside(view.rect());
        let full = view.snap(room.with_size((room.width() * self.value, room.height())));
        // A sliver has tighter corners than the track, and would stick out of it.
        if full.width() < full.height() {
            canvas.clip(track.outline(view.rect()));
        }
        fill.paint(canvas, full);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::PROGRESS_TRACK, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ProgressIndicator);
        description.set_label(self.label.as_str());
        description.set_numeric_value(self.value);
        description.set_min_numeric_value(0.0);
        description.set_max_numeric_value(1.0);
    }
}
