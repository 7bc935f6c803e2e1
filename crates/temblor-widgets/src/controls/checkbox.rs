use temblor_core::accesskit::{Role, Toggled};
use temblor_core::paint::{Affine, BezPath, Canvas, Color, Rect, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Invalidates, PartState, View,
    Widget, properties,
};

use crate::shared::SideLabel;
use crate::{Caption, part};

/// A box to tick, with its label beside it. It emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let remember = ui.add(ui.root(), Checkbox::new("Remember me").checked());
/// ui.on(remember, move |ui, _: &Changed| println!("{}", ui[remember].is_checked()));
/// ```
#[must_use]
pub struct Checkbox {
    label: SideLabel,
    state: Toggled,
    changes: Changes,
}

#[properties]
impl Checkbox {
    /// An empty box.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: SideLabel::new(label), state: Toggled::False, changes: Changes::default() }
    }

    /// The text beside it.
    #[property(layout, via = label.text, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is ticked.
    #[property(value, two_way)]
    pub fn is_checked(&self) -> bool {
        self.state == Toggled::True
    }

    /// Ticks or clears it.
    pub fn set_checked(&mut self, checked: bool) {
        self.changes.set(&mut self.state, checked.into(), Invalidates::Paint);
    }

    /// Whether it shows a dash instead.
    #[property(paint, scene_set = |it, mixed| match mixed {
        true => it.set_mixed(),
        false => it.set_checked(it.is_checked()),
    })]
    pub fn is_mixed(&self) -> bool {
        self.state == Toggled::Mixed
    }

    /// Shows a dash, for a box that stands for several others which disagree. A press then ticks it.
    pub fn set_mixed(&mut self) {
        self.state = Toggled::Mixed;
    }

    /// Starts it [mixed](Self::set_mixed).
    pub fn mixed(mut self) -> Self {
        self.set_mixed();
        self
    }

    /// Draws the tick or the dash, which are given on a grid of 18 units.
    fn paint_tick(&self, canvas: &mut Canvas, place: Rect, color: Color) {
        let dash = [(5.0, 9.0), (13.0, 9.0)];
        let tick = [(5.0, 9.25), (7.75, 12.0), (13.0, 6.25)];
        let points = if self.is_mixed() { &dash[..] } else { &tick[..] };
        let mut mark = BezPath::new();
        mark.move_to(points[0]);
        points[1..].iter().for_each(|&point| mark.line_to(point));
        let zoom = place.size().min_side() / 18.0;
        let to_place = Affine::scale(zoom).then_translate(place.origin().to_vec2());
        canvas.unmirrored(place, |canvas| canvas.stroke(to_place * mark, 2.0 * zoom, color));
    }
}

impl Emits<Changed> for Checkbox {}

impl Widget for Checkbox {
    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn behavior(&self) -> Behavior {
        Behavior::BUTTON
            | Behavior::OWN_FOCUS_RING
            | Behavior::YIELDS_ENTER
            | Behavior::SELF_CONTAINED
            | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            self.set_checked(!self.is_checked());
            cx.emit(Changed);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let looks = [part::CHECKBOX, part::CHECKBOX_BOX]
            .map(|it| view.instant_appearance(it, PartState::ANY));
        self.label.measure(view, max_width, looks.each_ref().map(|look| &**look))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::CHECKBOX, PartState::ANY);
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let room = view.content_rect();
        if room.is_zero_area() {
            return;
        }
        let state = view.part_state().with(PartState::CHECKED, self.is_checked());
        let state = state.with(PartState::MIXED, self.is_mixed());
        let [whole, square, tick] = [part::CHECKBOX, part::CHECKBOX_BOX, part::CHECKBOX_TICK]
            .map(|part| view.appearance(part, state));
        let place = self.label.paint(view, canvas, room, [&whole, &square]);
        if self.state != Toggled::False {
            let place = tick.centered(place.center());
            tick.paint_mark(canvas, place, |canvas, color| self.paint_tick(canvas, place, color));
        }
        if state.contains(PartState::FOCUSED) {
            view.paint_focus_ring(canvas, square.outline(place));
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::CheckBox);
        description.set_label(self.label());
        description.set_toggled(self.state);
    }
}
