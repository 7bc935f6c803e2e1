//! [`App`]: what a program sets up here, and what a driver calls in `driver`.

mod driver;
mod remote;
mod state_type;

use std::any::Any;
use std::time::Duration;

pub use driver::{Frame, Wake};
pub(crate) use remote::Mailbox;
pub use remote::{AppClosed, Remote, TrySendError};
pub(crate) use state_type::StateType;

use crate::{Emits, Handle, NodeId, Shortcut, Ui};

/// A widget tree with the program's own state, and the handlers that join them.
///
/// A driver runs it: `temblor::run` in a window, the test harness, or a game's own loop. Times are
/// measured from when the driver started. One that is earlier than the last counts as the last.
pub struct App<S> {
    ui: Ui,
    state: S,
}

/// What an app holds and how much work it has done, for tests and diagnostics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The nodes in the tree.
    pub nodes: usize,
    /// The handlers that wait for events.
    pub handlers: usize,
    /// The memory that the renderers keep to save time.
    pub cached_bytes: usize,
    /// How many times layout has had something to do.
    pub layouts: u64,
    /// How many times a widget has been painted.
    pub paints: u64,
}

impl<S: Any> App<S> {
    /// Joins a tree and a state. Nothing runs until a driver starts it.
    ///
    /// # Panics
    ///
    /// If a handler or a [`Remote`] was made for a state of another type. The message has its line.
    #[track_caller]
    pub fn new(ui: Ui, state: S) -> Self {
        ui.state_type.set::<S>();
        Self { ui, state }
    }

    /// The tree.
    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    /// The program's state.
    pub fn state(&self) -> &S {
        &self.state
    }

    /// The tree, to build on before the app runs. Afterwards use [`edit`](Self::edit), which knows the time.
    pub fn ui_mut(&mut self) -> &mut Ui {
        &mut self.ui
    }

    /// Changes the tree or the state from outside a handler. What that starts, starts at `now`.
    pub fn edit<T>(&mut self, now: Duration, change: impl FnOnce(&mut Ui, &mut S) -> T) -> T {
        self.advance(now);
        let result = change(&mut self.ui, &mut self.state);
        self.ui.settle(&mut self.state);
        result
    }

    /// Runs `handler` each time the widget emits an `E`. It goes when the widget does.
    #[track_caller]
    pub fn on<W: Emits<E>, E: Any>(
        &mut self,
        source: Handle<W>,
        handler: impl FnMut(&mut Ui, &mut S, &E) + 'static,
    ) {
        self.ui.on_with_state(source, handler);
    }

    /// As [`Ui::on_any`], with the state.
    pub fn on_any<E: Any>(
        &mut self,
        mut handler: impl FnMut(&mut Ui, &mut S, NodeId, &E) + 'static,
    ) {
        self.ui.listen(None, move |ui, state, source, event| {
            handler(ui, Ui::state_as(state), source, event);
        });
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
        self.ui.listen(Some(id), move |ui, state, _, pressed: &Shortcut| {
            if *pressed == shortcut {
                handler(ui, Ui::state_as(state));
            }
        });
    }

    /// A handle through which other threads can change the app.
    pub fn remote(&self) -> Remote<S> {
        self.ui.remote()
    }

    /// What it holds, and how much work it has done.
    pub fn stats(&self) -> Stats {
        let ui = &self.ui;
        Stats {
            nodes: ui.nodes.len(),
            handlers: ui.handlers.count(),
            cached_bytes: ui.viewports.iter().map(|window| window.renderer.cached_bytes()).sum(),
            ..ui.stats
        }
    }
}
