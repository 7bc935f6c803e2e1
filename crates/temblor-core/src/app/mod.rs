//! [`App`]: what a program sets up here, and what a driver calls in `driver`.

mod driver;
mod magnifier;

use std::any::Any;
use std::marker::PhantomData;
use std::time::Duration;

pub use driver::{Frame, Wake};
use magnifier::Magnifier;
use rustc_hash::FxHashMap;

use crate::handlers::Audience;
use crate::inspector::Inspectors;
use crate::{Emits, Handle, HandlerId, NodeId, Remote, Shortcut, Stats, Ui};

/// A widget tree with the program's own state, and the handlers that join them.
///
/// A driver runs it: `temblor::run` in a window, the test harness, or a game's own loop. Times are
/// measured from when the driver started. One that is earlier than the last counts as the last.
///
/// If a widget or a handler panics, the driver's call does the rest of its work, and then passes the
/// panic on. A driver that catches it can go on using the app.
pub struct App<S> {
    ui: Ui,
    inspectors: Inspectors,
    /// One for each window that is drawn on a pixel grid.
    magnifiers: FxHashMap<NodeId, Magnifier>,
    /// The `Ui` holds the state, so that bindings can read it.
    state: PhantomData<S>,
}

impl<S: Any> App<S> {
    /// Joins a tree and a state. Nothing runs until a driver starts it.
    ///
    /// # Panics
    ///
    /// If a handler or a [`Remote`] was made for a state of another type. The message has its line.
    #[track_caller]
    pub fn new(mut ui: Ui, state: S) -> Self {
        ui.set_state(state);
        Self {
            ui,
            inspectors: Inspectors::default(),
            magnifiers: FxHashMap::default(),
            state: PhantomData,
        }
    }

    /// The tree.
    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    /// The program's state.
    pub fn state(&self) -> &S {
        self.ui.state()
    }

    /// The tree, to build on before the app runs. Afterwards use [`edit`](Self::edit), which knows the time.
    pub fn ui_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }

    /// Changes the tree or the state from outside a handler. What that starts, starts at `now`.
    pub fn edit<T>(&mut self, now: Duration, change: impl FnOnce(&mut Ui, &mut S) -> T) -> T {
        self.advance(now);
        self.ui.drive(|ui| {
            let result = ui.with_state(change);
            ui.settle();
            result
        })
    }

    /// Runs `handler` each time the widget emits an `E`. It goes when the widget does.
    #[track_caller]
    pub fn on<W: Emits<E>, E: Any>(
        &mut self,
        source: Handle<W>,
        handler: impl FnMut(&mut Ui, &mut S, &E) + 'static,
    ) -> HandlerId {
        self.ui.on_with_state(source, handler)
    }

    /// As [`Ui::on_any`], with the state.
    pub fn on_any<E: Any>(
        &mut self,
        mut handler: impl FnMut(&mut Ui, &mut S, NodeId, &E) + 'static,
    ) -> HandlerId {
        self.ui.on_any(move |ui, source, event| {
            ui.with_state(|ui, state| handler(ui, state, source, event))
        })
    }

    /// Runs `handler` when the shortcut is pressed, by the rules of [`Ui::bind`]. It goes when `node` does.
    #[track_caller]
    pub fn on_shortcut(
        &mut self,
        node: impl Into<NodeId>,
        shortcut: impl Into<Shortcut>,
        mut handler: impl FnMut(&mut Ui, &mut S) + 'static,
    ) {
        let (id, shortcut) = (node.into(), shortcut.into());
        self.ui.bind(id, shortcut);
        self.ui.listen(Audience::Node(id), move |ui, _, pressed: &Shortcut| {
            if *pressed == shortcut {
                ui.with_state(&mut handler);
            }
        });
    }

    /// A handle through which other threads can change the app.
    pub fn remote(&self) -> Remote<S> {
        self.ui.remote()
    }

    /// What it holds, and how much work it has done.
    pub fn stats(&self) -> Stats {
        self.ui.stats()
    }
}
