//! Sequences, tweens of any value, paths, trails, and squash and stretch.

mod any_order;
mod other_effects;
mod paths;
mod playing;
mod squash;
mod started;
mod steady;
mod trail;
mod transport;
mod values;

use temblor::prelude::*;

use crate::laws::{Case, Step, laws};
use crate::stage::{Stage, ms};

pub(crate) const CASES: &[Case] = &[(
    |ui| {
        let health = ui.signal(0.9);
        let bar = ProgressBar::new("Health", 0.0).with_trail();
        let bar = bar.follow(move |ui| ui[health], ProgressBar::set_value);
        let hit = Button::new("Hit").when(move |ui, _: &Clicked| ui[health] *= 0.5);
        Panel::column().with_children((bar, hit)).erased()
    },
    &[Step::Click("Hit"), Step::Wait],
)];

laws!(CASES);

/// Moves a node to `x` at an even speed.
fn slide(x: f64, milliseconds: u64) -> impl Fn() -> Tween + Copy {
    move || Tween::new().move_to(x, 0.0).duration(ms(milliseconds)).easing(Easing::Linear)
}

/// The names of the calls that were made, each with its time in milliseconds.
type Notes = Signal<Vec<(&'static str, u128)>>;

fn note(notes: Notes, name: &'static str) -> impl Fn(&mut Ui) + Copy {
    move |ui| {
        let now = ui.real_time().as_millis();
        ui[notes].push((name, now));
    }
}

impl Stage {
    fn notes(&mut self) -> Notes {
        self.change(|ui| ui.signal(Vec::new()))
    }

    fn card_x(&self) -> f64 {
        self.ui().transform(self.card).offset.x
    }

    fn ends_of(&self, node: impl Into<NodeId>) -> Vec<(u128, FinishReason)> {
        let node = node.into();
        self.state().iter().filter(|end| end.0 == node).map(|end| (end.1, end.2)).collect()
    }
}
