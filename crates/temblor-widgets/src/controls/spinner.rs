use std::f64::consts::TAU;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Arc, Canvas, Circle, Size};
use temblor_core::{
    Changes, ColorRole, Context, Description, Event, Motion, ThemeColor, View, Widget, properties,
};

/// Shows that something is under way, for nobody knows how long. Hidden, it asks for no frames.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let busy = ui.add(ui.root(), Spinner::new("Connecting"));
/// ui.set_visible(busy, false);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Spinner {
    label: String,
    color: ThemeColor,
    changes: Changes,
}

#[properties]
impl Spinner {
    const NATURAL_SIZE: Size = Size::new(20.0, 20.0);

    /// A spinner in the accent colour. The label is for screen readers.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), color: ColorRole::Accent.into(), changes: Changes::default() }
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The colour of the part that turns.
    #[property(paint, name = color, builder = color)]
    pub fn fill_color(&self) -> ThemeColor;
}

impl Widget for Spinner {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        if cx.ui().motion() == Motion::Full {
            cx.request_frame();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Frame | Event::MotionChanged = event {
            cx.request_paint();
            self.update(cx);
        }
    }

    fn measure(&mut self, _: &mut View, _: Option<f64>) -> Size {
        Self::NATURAL_SIZE
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, room) = (view.theme(), view.content_rect());
        let width = room.size().min_side() / 8.0;
        let (middle, radius) = (room.center(), 3.5 * width);
        canvas.stroke(Circle::new(middle, radius), width, theme.colors.track);

        let seconds =
            if view.ui().motion() == Motion::Full { view.now().as_secs_f64() } else { 0.0 };
        // It breathes as it turns, about its own middle, so that neither end ever runs backwards.
        let sweep = TAU * (0.4 + 0.2 * (TAU * (seconds / 1.7).fract()).sin());
        let start = TAU * (seconds.fract() - 0.05) - sweep / 2.0;
        let arc = Arc::new(middle, (radius, radius), start, sweep, 0.0);
        canvas.stroke(arc, width, self.color.resolve(&theme));
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ProgressIndicator);
        description.set_label(self.label());
        description.set_busy();
    }
}
