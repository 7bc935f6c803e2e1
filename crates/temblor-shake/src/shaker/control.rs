use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use temblor_core::{Handle, NodeId, Signal, Ui};

use super::{Impulse, Mix, UIShaker};
use crate::shake::LARGEST;

/// What all of an app's shakers share.
pub(super) struct Shakers {
    /// Ordered, so that an impulse gives out seeds the same way on every run.
    pub all: BTreeSet<NodeId>,
    pub intensity: Rc<Cell<f64>>,
}

impl Default for Shakers {
    fn default() -> Self {
        Self { all: BTreeSet::new(), intensity: Rc::new(Cell::new(1.0)) }
    }
}

/// What a [`Ui`] can do to many shakers at once.
pub trait ShakeControl {
    /// The factor on every shake in the app. It is 1 at first.
    fn shake_intensity(&self) -> f64;

    /// Scales every shake in the app, the running ones too, as a "screen shake" slider does. With
    /// zero nothing moves, and events still come. One that is negative or not finite is ignored.
    fn set_shake_intensity(&mut self, intensity: f64);

    /// A new signal that starts at the intensity, and sets it whenever the signal changes.
    ///
    /// ```
    /// # use temblor::prelude::*;
    /// # let mut ui = Ui::new();
    /// let slider = Slider::new("Screen shake", 0.0..=1.0).two_way(ui.shake_intensity_signal());
    /// ```
    fn shake_intensity_signal(&mut self) -> Signal<f64>;

    /// The cap from [`set_shake_cap`](Self::set_shake_cap).
    fn shake_cap(&self, parent: impl Into<NodeId>) -> Option<f64>;

    /// Limits the summed offset of all the shakers on `parent` to this length, in logical pixels.
    fn set_shake_cap(&mut self, parent: impl Into<NodeId>, cap: impl Into<Option<f64>>);

    /// Shakes each shaker that listens on the impulse's channel, in the window that `space` is in.
    /// The impulse's origin and direction are in the coordinates of `space`.
    fn send_impulse(&mut self, space: impl Into<NodeId>, impulse: Impulse);
}

impl ShakeControl for Ui {
    fn shake_intensity(&self) -> f64 {
        self.data::<Shakers>().map_or(1.0, |shakers| shakers.intensity.get())
    }

    fn set_shake_intensity(&mut self, intensity: f64) {
        if intensity.is_finite() && intensity >= 0.0 {
            self.data_mut::<Shakers>().intensity.set(intensity.min(LARGEST));
            repaint(self, all_shakers(self));
        }
    }

    fn shake_intensity_signal(&mut self) -> Signal<f64> {
        let signal = self.signal(self.shake_intensity());
        self.watch(move |ui| ui[signal], |ui, &intensity| ui.set_shake_intensity(intensity));
        signal
    }

    #[track_caller]
    fn shake_cap(&self, parent: impl Into<NodeId>) -> Option<f64> {
        self.node_data::<Option<Rc<Mix>>>(parent)?.as_ref()?.cap.get()
    }

    #[track_caller]
    fn set_shake_cap(&mut self, parent: impl Into<NodeId>, cap: impl Into<Option<f64>>) {
        let parent = parent.into();
        Mix::of(self, parent).cap.set(cap.into());
        let shakers = self.children(parent).iter().filter_map(|&child| self.downcast(child));
        repaint(self, shakers.collect());
    }

    #[track_caller]
    fn send_impulse(&mut self, space: impl Into<NodeId>, impulse: Impulse) {
        let space = space.into();
        self.when_placed(space, move |ui| spread(ui, space, &impulse));
    }
}

fn spread(ui: &mut Ui, space: NodeId, impulse: &Impulse) {
    let window = ui.window_of(space);
    for shaker in all_shakers(ui) {
        if ui[shaker].settings().effect.impulse_channels.contains(&impulse.channel)
            && ui.window_of(shaker) == window
            && let Some(parent) = ui.parent(shaker)
            && let Some(push) = impulse.push_on(ui, space, parent)
        {
            ui[shaker].push(push);
        }
    }
}

fn all_shakers(ui: &Ui) -> Vec<Handle<UIShaker>> {
    let ids = ui.data::<Shakers>().into_iter().flat_map(|shakers| &shakers.all);
    ids.filter_map(|&id| ui.downcast(id)).collect()
}

/// An update repaints a shaker, even one that is paused.
fn repaint(ui: &mut Ui, shakers: Vec<Handle<UIShaker>>) {
    for shaker in shakers {
        ui.request_update(shaker);
    }
}
