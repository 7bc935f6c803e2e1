use std::f64::consts::TAU;
use std::rc::Rc;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Arc, Canvas, Circle, Rect, Size};
use temblor_core::{
    Changes, ColorRole, Context, Description, Event, Motion, PartState, ThemeColor, View, Widget,
    properties,
};

use crate::part;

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

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        view.instant_appearance(part::SPINNER_TRACK, PartState::ANY).size
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (state, room) = (view.passive_state(part::SPINNER_TRACK), view.content_rect());
        let [track, mut arc] =
            [part::SPINNER_TRACK, part::SPINNER_ARC].map(|it| view.appearance(it, state));
        if self.color != ColorRole::Accent.into() {
            Rc::make_mut(&mut arc).color = self.color.resolve(&view.theme());
        }
        let (middle, side) = (room.center(), room.size().min_side());
        let (square, width) = (view.snap(Rect::from_center_size(middle, (side, side))), side / 8.0);
        let radius = 3.5 * width;
        track.paint_mark(canvas, square, |canvas, color| {
            canvas.stroke(Circle::new(middle, radius), width, color)
        });

        let seconds =
            if view.ui().motion() == Motion::Full { view.now().as_secs_f64() } else { 0.0 };
        if arc.is_custom() {
            canvas.rotate(360.0 * seconds.fract(), square.center());
        }
        // It breathes as it turns, about its own middle, so that neither end ever runs backwards.
        let sweep = TAU * (0.4 + 0.2 * (TAU * (seconds / 1.7).fract()).sin());
        let start = TAU * (seconds.fract() - 0.05) - sweep / 2.0;
        let shape = Arc::new(middle, (radius, radius), start, sweep, 0.0);
        arc.paint_mark(canvas, square, |canvas, color| canvas.stroke(shape, width, color));
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ProgressIndicator);
        description.set_label(self.label());
        description.set_busy();
    }
}
