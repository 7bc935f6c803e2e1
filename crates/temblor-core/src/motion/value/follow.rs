//! Bindings that glide to each new value.

use super::subject::{Identity, Subject};
use super::{TweenTiming, Tweenable, ValueTween};
use crate::{IntoNode, NewNode, NodeId, Signal, Ui};

/// Gives every widget [`follow_smoothly`](Self::follow_smoothly).
pub trait FollowSmoothly: IntoNode {
    /// As [`follow`](IntoNode::follow), but the property glides to each value after the first. If the
    /// value changes on the way, it keeps its speed.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use temblor_core::{FollowSmoothly, Ui, Widget};
    /// # struct Label;
    /// # impl Widget for Label {}
    /// # impl Label { fn new(_: &str) -> Self { Self } fn set_text(&mut self, _: String) {} }
    /// # let mut ui = Ui::new();
    /// let gold = ui.signal(120);
    /// let purse = Label::new("").follow_smoothly(
    ///     move |ui| ui[gold],
    ///     Duration::from_millis(600),
    ///     |label, gold| label.set_text(format!("{gold} G")),
    /// );
    /// ```
    fn follow_smoothly<T: Tweenable>(
        self,
        compute: impl FnMut(&Ui) -> T + 'static,
        timing: impl Into<TweenTiming>,
        mut set: impl FnMut(&mut Self::Widget, T) + 'static,
    ) -> NewNode<Self::Widget> {
        let timing = timing.into();
        self.when_added(move |ui, widget| {
            let set = move |ui: &mut Ui, value| {
                if let Some(widget) = ui.get_mut(widget) {
                    set(widget, value);
                }
            };
            follow(ui, widget.id(), compute, timing, set);
        })
    }
}

impl<N: IntoNode> FollowSmoothly for N {}

impl Ui {
    /// A signal that glides after the value that `compute` gives, for as long as `node` lasts.
    ///
    /// It goes by the node's clock, and asks for no frames while the node is hidden.
    #[track_caller]
    pub fn smoothed<T: Tweenable>(
        &mut self,
        node: impl Into<NodeId>,
        mut compute: impl FnMut(&Ui) -> T + 'static,
        timing: impl Into<TweenTiming>,
    ) -> Signal<T> {
        let first = compute(self);
        let signal = self.signal(first);
        follow(self, node.into(), compute, timing.into(), super::signal_setter(signal));
        signal
    }
}

#[track_caller]
fn follow<T: Tweenable>(
    ui: &mut Ui,
    node: NodeId,
    compute: impl FnMut(&Ui) -> T + 'static,
    timing: TweenTiming,
    set: impl FnMut(&mut Ui, T) + 'static,
) {
    let (mut set, mut tween) = (Some(set), None);
    ui.follow(node, compute, move |ui, value: T| {
        if let Some(mut set) = set.take() {
            set(ui, value.clone());
            // The tween is the only writer, so it needs no getter, and no other tween can take over.
            let handle = ui.reserve::<ValueTween<T>>();
            let identity = Identity::Named(handle.id(), "");
            let subject = Subject { identity, get: Box::new(|_| None), set: Box::new(set) };
            let mut resting = ValueTween::of(subject, value.clone()).timing(timing).stopped();
            resting.playback.animation_mut().shown = Some(value);
            tween = Some(ui.add_part(node, resting.known_as(handle)));
        } else if let Some(tween) = tween.and_then(|tween| ui.get_mut(tween)) {
            tween.go_to(value);
        }
    });
}
