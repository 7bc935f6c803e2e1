//! [`ValueTween`]: a decorator that moves a signal or a property to a new value.

mod animation;
mod follow;
mod glide;
mod subject;
mod timing;
mod tweenable;

use std::any::TypeId;
use std::time::Duration;

use animation::ValueAnimation;
pub use follow::FollowSmoothly;
use glide::Settings;
use subject::{Identity, Subject};
pub use timing::TweenTiming;
pub use tweenable::Tweenable;

use crate::{
    Behavior, Context, Easing, Emits, Event, Finished, Handle, NodeId, Playback, PlaybackRequest,
    Repeat, Signal, Spring, Started, Ui, Widget,
};

/// Takes a signal or a property from the value that it has to a new one.
///
/// It is a decorator: it goes by its parent's clock, and asks for no frames while its parent is
/// hidden. One that starts takes over from any other tween of the same signal or property, at the
/// speed that the value has. It ends on exactly its target.
///
/// Under [`Motion::Reduced`](crate::Motion::Reduced) the value jumps, unless it is a colour, and
/// [`Finished`] still comes on time.
///
/// ```
/// # use std::time::Duration;
/// # use temblor_core::{App, Spring, Ui, ValueTween};
/// # let mut ui = Ui::new();
/// let score = ui.signal(0);
/// ui.tween_value(ui.root(), ValueTween::signal(score, 500).spring(Spring::SMOOTH));
///
/// let mut app = App::new(ui, ());
/// app.advance(Duration::from_secs(1));
/// assert_eq!(app.ui()[score], 500);
/// ```
#[must_use]
pub struct ValueTween<T: Tweenable> {
    playback: Playback<ValueAnimation<T>>,
    /// Set by [`Ui::tween_value`].
    removes_itself: bool,
}

impl Ui {
    /// Plays a value tween on a node's clock, and removes the tween when it has finished. To keep one
    /// for playing again, [`add`](Self::add) it instead.
    #[track_caller]
    pub fn tween_value<T: Tweenable>(
        &mut self,
        node: impl Into<NodeId>,
        mut tween: ValueTween<T>,
    ) -> Handle<ValueTween<T>> {
        tween.start();
        self.add(node, ValueTween { removes_itself: true, ..tween })
    }
}

impl<T: Tweenable> ValueTween<T> {
    /// Takes a signal to `target`, in 250 ms. It starts when it is added.
    pub fn signal(signal: Signal<T>, target: T) -> Self {
        let get = Box::new(move |ui: &Ui| signal.try_get(ui).cloned());
        let (identity, set) = (Identity::Signal(signal.address()), Box::new(signal_setter(signal)));
        Self::of(Subject { identity, get, set }, target)
    }

    /// Takes a widget's property to `target`, as with `ProgressBar::value` and `ProgressBar::set_value`.
    ///
    /// Two tweens drive the same property if they have the same widget and the same setter. Two
    /// closures are never the same setter.
    pub fn property<W: Widget, S: Fn(&mut W, T) + 'static>(
        widget: Handle<W>,
        get: impl Fn(&W) -> T + 'static,
        set: S,
        target: T,
    ) -> Self {
        let get = Box::new(move |ui: &Ui| ui.get(widget).map(&get));
        let set = Box::new(move |ui: &mut Ui, value| {
            if let Some(widget) = ui.get_mut(widget) {
                set(widget, value);
            }
        });
        let identity = Identity::Setter(widget.id(), TypeId::of::<S>());
        Self::of(Subject { identity, get, set }, target)
    }

    /// As [`property`](Self::property), for what any node has, as with [`Ui::blur`] and [`Ui::set_blur`].
    pub fn node_property<S: Fn(&mut Ui, NodeId, T) + 'static>(
        node: impl Into<NodeId>,
        get: impl Fn(&Ui, NodeId) -> T + 'static,
        set: S,
        target: T,
    ) -> Self {
        let node = node.into();
        let get = Box::new(move |ui: &Ui| ui.contains(node).then(|| get(ui, node)));
        let set = Box::new(move |ui: &mut Ui, value| {
            if ui.contains(node) {
                set(ui, node, value);
            }
        });
        Self::of(Subject { identity: Identity::Setter(node, TypeId::of::<S>()), get, set }, target)
    }

    /// Names the property that it drives. It then takes over from the tweens of the same node that have
    /// this name, whatever their setters are.
    pub fn property_name(mut self, name: &'static str) -> Self {
        let identity = &mut self.playback.animation_mut().subject.identity;
        if let Identity::Setter(node, _) | Identity::Named(node, _) = *identity {
            *identity = Identity::Named(node, name);
        }
        self
    }

    /// Sets its curve and duration, or its spring.
    pub fn timing(mut self, timing: impl Into<TweenTiming>) -> Self {
        self.settings_mut().timing = timing.into();
        self
    }

    /// Sets how long it takes, along a curve. It is 250 ms at first.
    pub fn duration(self, duration: Duration) -> Self {
        let (_, easing) = self.curve();
        self.timing((duration, easing))
    }

    /// Sets its curve. It is [`Easing::Out`] at first.
    pub fn easing(self, easing: Easing) -> Self {
        let (duration, _) = self.curve();
        self.timing((duration, easing))
    }

    /// Has a spring drive it, in place of the duration and the curve.
    pub fn spring(self, spring: Spring) -> Self {
        self.timing(spring)
    }

    /// Sets the wait before it starts.
    pub fn delay(mut self, delay: Duration) -> Self {
        self.settings_mut().delay = delay;
        self
    }

    /// Sets how many times it plays.
    pub fn repeat(mut self, repeat: impl Into<Repeat>) -> Self {
        self.settings_mut().repeat = repeat.into();
        self
    }

    /// Has every second round run backwards.
    pub fn alternate(mut self) -> Self {
        self.settings_mut().alternate = true;
        self
    }

    /// Has it wait for [`start`](Self::start) or [`go_to`](Self::go_to), once it is [added](Ui::add).
    pub fn stopped(mut self) -> Self {
        self.playback.cancel_requests();
        self
    }

    /// The value that it goes to.
    pub fn target(&self) -> &T {
        &self.playback.animation().settings.target
    }

    /// Sets off for a new target, from where the value is and at the speed that it has.
    pub fn go_to(&mut self, target: T) {
        self.settings_mut().target = target;
        self.start();
    }

    /// Starts it, or starts it again, from where the value is.
    pub fn start(&mut self) {
        if self.playback.requests().last() != Some(&PlaybackRequest::Start(())) {
            self.playback.request(PlaybackRequest::Start(()));
        }
    }

    /// Stops it, and leaves the value where it has got to.
    pub fn stop(&mut self) {
        self.playback.request(PlaybackRequest::Stop);
    }

    /// Whether it is playing, or has just been told to.
    pub fn is_running(&self) -> bool {
        self.playback.is_running()
    }

    fn of(subject: Subject<T>, target: T) -> Self {
        let (timing, delay, repeat, alternate) = Default::default();
        let settings = Settings { target, timing, delay, repeat, alternate };
        let playback = Playback::new(ValueAnimation { subject, settings, shown: None });
        let mut tween = Self { playback, removes_itself: false };
        tween.start();
        tween
    }

    fn settings_mut(&mut self) -> &mut Settings<T> {
        &mut self.playback.animation_mut().settings
    }

    fn curve(&self) -> (Duration, Easing) {
        match self.playback.animation().settings.timing {
            TweenTiming::Curve(duration, easing) => (duration, easing),
            TweenTiming::Spring(_) => (TweenTiming::default().length(), Easing::default()),
        }
    }
}

/// Writes a signal, unless it has gone with its row or branch.
fn signal_setter<T: Tweenable>(signal: Signal<T>) -> impl FnMut(&mut Ui, T) {
    move |ui, value| {
        if signal.try_get(ui).is_some() {
            signal.set(ui, value);
        }
    }
}

impl<T: Tweenable> Emits<Started> for ValueTween<T> {}
impl<T: Tweenable> Emits<Finished> for ValueTween<T> {}

impl<T: Tweenable> Widget for ValueTween<T> {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.playback.update(cx);
        if self.removes_itself {
            self.playback.remove_node_if_done(cx);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let (id, identity) = (cx.id(), self.playback.animation().subject.identity);
        match event {
            Event::Attached => identity.register(cx.ui_mut(), id),
            Event::Detached => identity.unregister(cx.ui_mut(), id),
            _ => {}
        }
        if self.is_running() {
            self.playback.event(cx, event);
            if self.removes_itself {
                self.playback.remove_node_if_done(cx);
            }
        }
    }
}
