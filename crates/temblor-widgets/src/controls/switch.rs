use std::time::Duration;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Circle, Size};
use temblor_core::{
    Behavior, Changed, Changes, Context, Description, Emits, Event, Transition, View, Widget,
    properties,
};

use crate::parts::{InteractionState, SideLabel};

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
    const TRACK: Size = Size::new(36.0, 20.0);
    const TRAVEL_TIME: Duration = Duration::from_millis(140);

    /// A switch that is off.
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: SideLabel::new(label, Self::TRACK),
            on: false,
            knob: None,
            changes: Changes::default(),
        }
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
        self.label.measure(view, max_width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, state, room) = (view.theme(), InteractionState::of(view), view.content_rect());
        if room.is_zero_area() {
            return;
        }
        let (colors, on) = (&theme.colors, self.knob.map_or(0.0, |knob| knob.value()));
        let track = self.label.paint(view, canvas, room);
        let radius = track.height() / 2.0;
        let outline = track.to_rounded_rect(radius);
        canvas.fill(outline, state.field(colors).mix(state.accent(colors), on));
        canvas.border(outline, theme.border_width, state.edge(colors).with_alpha(1.0 - on));

        let x = track.x0 + radius + on * (track.width() - track.height());
        let knob = Circle::new((x, track.center().y), radius - 4.0 + on);
        canvas.fill(knob, state.edge(colors).mix(colors.on_accent, on));
        if view.shows_focus() {
            view.paint_focus_ring(canvas, outline);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Switch);
        description.set_label(self.label());
        description.set_toggled(self.on.into());
    }
}
