//! Bindings, which keep widgets in step with signals.

use std::any::Any;
use std::cell::RefCell;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

use temblor_raster::NodeId;

use super::{Emits, Signal, Ui, Window};
use crate::emitted::Changed;
use crate::handle::Handle;
use crate::handlers::Audience;
use crate::ownership::Owned;
use crate::signals::{Due, EffectKey, Stage};

/// Where a binding was written, for the message about a circle.
pub(super) type Line = &'static Location<'static>;

/// A widget that has a value of type `T`, so that [`two_way`](crate::IntoNode::two_way) can tie it to a signal.
///
/// The widget emits [`Changed`] when the user changes the value. It may implement this for several
/// types, as a dropdown does for its index and for its text.
#[diagnostic::on_unimplemented(
    message = "a `{Self}` has no value of type `{T}` to tie to a signal",
    note = "use a signal of the widget's own value type, or implement `TwoWay<{T}>` for a widget of your own"
)]
pub trait TwoWay<T>: Emits<Changed> {
    /// The value that the widget holds.
    fn read_value(&self) -> T;

    /// Gives the widget another value. It is never called with the value that the widget holds.
    fn write_value(&mut self, value: T);
}

/// Somewhere that a value is kept, for [`Ui::two_way_between`]. Signals and the handles of
/// [`TwoWay`] widgets are stores.
pub trait Store<T>: 'static {
    /// The value, or `None` while there is none.
    fn read(&self, ui: &Ui) -> Option<T>;

    /// Takes another value.
    fn write(&self, ui: &mut Ui, value: T);
}

impl<T: Any + Clone + PartialEq> Store<T> for Signal<T> {
    fn read(&self, ui: &Ui) -> Option<T> {
        self.try_get(ui).cloned()
    }

    fn write(&self, ui: &mut Ui, value: T) {
        self.set(ui, value);
    }
}

impl<T, W: TwoWay<T>> Store<T> for Handle<W> {
    fn read(&self, ui: &Ui) -> Option<T> {
        ui.get(*self).map(W::read_value)
    }

    fn write(&self, ui: &mut Ui, value: T) {
        ui[*self].write_value(value);
    }
}

/// Bindings and watches kept changing each other's signals, and one of them was stopped.
///
/// The main window emits this. If no handler listens, it is printed to the standard error stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CircleCut {
    /// Where the binding or watch that was stopped is in the program.
    pub location: &'static Location<'static>,
}

impl fmt::Display for CircleCut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the binding at {} is in a circle: what it changes makes it run again, without end",
            self.location
        )
    }
}

impl Emits<CircleCut> for Window {}

/// The widget has been updated, or says that the user has changed it.
pub(super) struct ValueMayHaveChanged {
    pub by_user: bool,
}

impl Ui {
    /// Keeps something in step with signals: whenever `compute` gives another value, `apply` gets it.
    ///
    /// This is [`follow`](crate::IntoNode::follow) for a node that has been added already, and for a
    /// change that needs the `Ui`. It goes when `node` does.
    #[track_caller]
    pub fn follow<V: Clone + PartialEq + 'static>(
        &mut self,
        node: impl Into<NodeId>,
        compute: impl FnMut(&Ui) -> V + 'static,
        apply: impl FnMut(&mut Ui, V) + 'static,
    ) {
        self.follow_from(Location::caller(), node.into(), compute, apply);
    }

    /// Ties a widget that has been added already to a signal, as [`two_way`](crate::IntoNode::two_way) does.
    #[track_caller]
    pub fn two_way<W: TwoWay<T>, T: Any + Clone + PartialEq>(
        &mut self,
        widget: Handle<W>,
        signal: Signal<T>,
    ) {
        self.two_way_from(Location::caller(), widget, signal);
    }

    /// As [`two_way`](Self::two_way), where the types are not known until the program runs.
    /// `shown` reaches the value of the widget at `node`, and `held` reads and writes signals.
    #[track_caller]
    pub fn two_way_between<T: Clone + PartialEq + 'static>(
        &mut self,
        node: impl Into<NodeId>,
        shown: impl Store<T>,
        held: impl Store<T>,
    ) {
        self.tie(Location::caller(), node.into(), shown, held);
    }

    /// Runs `action` each time that `compute` gives another value, but not for the first.
    ///
    /// It runs after the handlers and before the bindings. Watches that keep changing each other's
    /// signals are stopped, with a [`CircleCut`].
    ///
    /// ```
    /// # let mut ui = temblor_core::Ui::new();
    /// let (health, deaths) = (ui.signal(3), ui.signal(0));
    /// ui.watch(move |ui| ui[health] == 0, move |ui, &is_dead| ui[deaths] += i32::from(is_dead));
    /// ```
    #[track_caller]
    pub fn watch<V: PartialEq + 'static>(
        &mut self,
        compute: impl FnMut(&Ui) -> V + 'static,
        action: impl FnMut(&mut Ui, &V) + 'static,
    ) {
        let key = self.watch_from(Location::caller(), compute, action);
        self.ownership.add_to_scope(Owned::Effect(key));
    }

    pub(super) fn watch_from<V: PartialEq + 'static>(
        &mut self,
        line: Line,
        mut compute: impl FnMut(&Ui) -> V + 'static,
        mut action: impl FnMut(&mut Ui, &V) + 'static,
    ) -> EffectKey {
        let mut last = None;
        let run = move |ui: &mut Self, key| {
            let value = ui.observe(key, &mut compute);
            let has_changed = last.as_ref().is_some_and(|last| *last != value);
            let value = last.insert(value);
            if has_changed {
                action(ui, value);
            }
        };
        self.signals.add_effect(Stage::Watch, line, Box::new(run))
    }

    #[track_caller]
    pub(super) fn follow_from<V: Clone + PartialEq + 'static>(
        &mut self,
        line: Line,
        node: NodeId,
        mut compute: impl FnMut(&Ui) -> V + 'static,
        mut apply: impl FnMut(&mut Ui, V) + 'static,
    ) {
        let mut last = None;
        self.add_binding(node, Stage::Property, line, move |ui, key| {
            let value = ui.observe(key, &mut compute);
            if last.as_ref() != Some(&value) {
                last = Some(value.clone());
                apply(ui, value);
            }
        });
    }

    #[track_caller]
    pub(super) fn two_way_from<W: TwoWay<T>, T: Any + Clone + PartialEq>(
        &mut self,
        line: Line,
        widget: Handle<W>,
        signal: Signal<T>,
    ) {
        self.tie(line, widget.id(), widget, signal);
    }

    #[track_caller]
    fn tie<T: Clone + PartialEq + 'static>(
        &mut self,
        line: Line,
        node: NodeId,
        widget: impl Store<T>,
        signal: impl Store<T>,
    ) {
        // The last member is what the widget and the signal held when they were last brought
        // together. The two differ where the widget could not take the signal's value.
        let tie = Rc::new((widget, signal, RefCell::new(None::<(Option<T>, T)>)));
        let same_tie = Rc::clone(&tie);
        self.add_binding(node, Stage::Value, line, move |ui, key| {
            let (widget, signal, agreed) = &*tie;
            let Some(value) = ui.observe(key, |ui| signal.read(ui)) else { return };
            if widget.read(ui).as_ref() != Some(&value) {
                widget.write(ui, value.clone());
            }
            agreed.replace(Some((widget.read(ui), value)));
        });
        self.handlers.add(
            Audience::Node(node),
            move |ui: &mut Self, _, cause: &ValueMayHaveChanged| {
                let (widget, signal, agreed) = &*same_tie;
                let Some((shown, held)) = widget.read(ui).zip(signal.read(ui)) else { return };
                let Some((last_shown, last_held)) = &mut *agreed.borrow_mut() else { return };
                // Where the app has changed both the widget and the signal, the signal wins.
                if Some(&shown) != last_shown.as_ref() && (cause.by_user || held == *last_held) {
                    (*last_shown, *last_held) = (Some(shown.clone()), shown.clone());
                    signal.write(ui, shown);
                }
            },
        );
    }

    /// Adds an effect that goes when the node does.
    #[track_caller]
    pub(super) fn add_binding(
        &mut self,
        node: NodeId,
        stage: Stage,
        line: Line,
        run: impl FnMut(&mut Self, EffectKey) + 'static,
    ) {
        self.tree.check(node);
        let key = self.signals.add_effect(stage, line, Box::new(run));
        self.ownership.give(node, [Owned::Effect(key)]);
    }

    /// Runs `read`, and makes the effect depend on the signals that it has read.
    pub(super) fn observe<V>(&mut self, effect: EffectKey, read: impl FnOnce(&Self) -> V) -> V {
        let (value, reads) = self.signals.track(|| read(self));
        self.signals.depend(effect, reads);
        value
    }

    /// Runs the effects that are due, or only those that never have run, and says whether any was waiting.
    pub(super) fn run_effects(&mut self, only_new: bool) -> bool {
        let mut any_waiting = false;
        while let Some(key) = self.signals.next_waiting(only_new) {
            any_waiting = true;
            if self.guarded(|ui| ui.signals.is_due(ui, key)) != Some(true) {
                continue;
            }
            match self.signals.start_effect(key) {
                Some(Due::Effect(key, mut run)) => {
                    self.guarded(|ui| run(ui, key));
                    self.signals.finish_effect(key, run);
                }
                Some(Due::Circle(location)) => self.report_circle(CircleCut { location }),
                None => {}
            }
        }
        any_waiting
    }

    fn report_circle(&mut self, circle: CircleCut) {
        let root = self.root().id();
        let audiences = [Audience::Node(root), Audience::Subtree(root), Audience::Everyone];
        if !audiences.into_iter().any(|audience| self.has_handler::<CircleCut>(audience)) {
            eprintln!("temblor: {circle}");
        }
        self.emit(root, circle);
    }
}
