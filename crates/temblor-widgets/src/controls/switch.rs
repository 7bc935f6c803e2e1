use std::rc::Rc;
use std::time::Duration;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Size};
use temblor_core::{
    Appearance, Behavior, Changed, Changes, Context, Description, Emits, Event, Part, PartState,
    Transition, View, Widget, properties,
};

use crate::shared::SideLabel;
use crate::{Caption, part};

/// Turns something on or off at once. It emits [`Changed`].
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let dark = ui.add(ui.root(), Switch::new("Dark theme"));
/// ui.on(dark, move |ui, _: &Changed| ui.set_theme(ui[dark].is_on().then(Theme::dark)));
/// ```
#[must_use]
pub struct Switch {
    label: SideLabel,
    on: bool,
    /// From 0 for off to 1 for on. It is made in the first update, so that it starts at rest.
    knob: Option<Transition>,
    changes: Changes,
}

#[properties]
impl Switch {
    const TRAVEL_TIME: Duration = Duration::from_millis(140);

    /// A switch that is off.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: SideLabel::new(label), on: false, knob: None, changes: Changes::default() }
    }

    /// The text beside it.
    #[property(layout, via = label.text, no_builder)]
    pub fn label(&self) -> &str;

    /// Whether it is on.
    #[property(paint, key = "checked", value, two_way)]
    pub fn is_on(&self) -> bool;

    fn move_knob(&mut self, cx: &mut Context) {
        let target = f64::from(u8::from(self.on));
        self.knob.get_or_insert(Transition::new(target, Self::TRAVEL_TIME)).go_to(cx, target);
    }

    /// How far the knob is towards on, from 0 to 1.
    fn travel(&self) -> f64 {
        self.knob.map_or(f64::from(self.on), |knob| knob.value())
    }

    /// While the knob is on its way, a part's look goes along with it.
    fn appearance(&self, view: &View, part: Part, state: PartState) -> Rc<Appearance> {
        let eased = view.appearance(part, state);
        let arrived = if self.on { self.travel() } else { 1.0 - self.travel() };
        if arrived == 1.0 {
            return eased;
        }
        let former = view.instant_appearance(part, state ^ PartState::CHECKED);
        Rc::new(former.mix(&view.instant_appearance(part, state), arrived))
    }
}

impl Emits<Changed> for Switch {}

impl Widget for Switch {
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

    fn update(&mut self, cx: &mut Context) {
        self.move_knob(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match (event, &mut self.knob) {
            (Event::Activate, _) => {
                self.set_on(!self.on);
                self.move_knob(cx);
                cx.emit(Changed);
            }
            (Event::Frame, Some(knob)) => knob.step(cx),
            _ => {}
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let looks = [part::SWITCH, part::SWITCH_TRACK]
            .map(|it| view.instant_appearance(it, PartState::ANY));
        self.label.measure(view, max_width, looks.each_ref().map(|look| &**look))
    }

    fn baseline(&mut self, view: &mut View, height: f64) -> Option<f64> {
        let look = view.instant_appearance(part::SWITCH, PartState::ANY);
        Caption::baseline(view, &look, height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, state) =
            (view.content_rect(), view.part_state().with(PartState::CHECKED, self.on));
        if room.is_zero_area() {
            return;
        }
        let [whole, track, knob] = [part::SWITCH, part::SWITCH_TRACK, part::SWITCH_KNOB]
            .map(|part| self.appearance(view, part, state));
        let place = self.label.paint(view, canvas, room, [&whole, &track]);
        // At either end the knob is as far from the end of the track as from its sides.
        let end = (place.height() - knob.size.height + knob.size.width) / 2.0;
        let x = place.x0 + end + self.travel() * (place.width() - 2.0 * end);
        knob.paint(canvas, knob.centered(Point::new(x, place.center().y)));
        if state.contains(PartState::FOCUSED) {
            view.paint_focus_ring(canvas, track.outline(place));
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Switch);
        description.set_label(self.label());
        description.set_toggled(self.on.into());
    }
}
