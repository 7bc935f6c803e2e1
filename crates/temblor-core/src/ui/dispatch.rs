//! Calls into widgets and handlers.
//!
//! A widget is lifted out of its node for a call, which frees the rest of the `Ui` for it to use.
//!
//! A panic in the app's code is held back until the driver's call ends, and then goes on its way. So
//! every pass runs to its end, and a game that catches the panic finds the tree whole.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use temblor_raster::NodeId;

use super::bindings::ValueMayHaveChanged;
use super::mirrored_input::tell_mirrored;
use super::{Context, Ui, View, Widget};
use crate::event::Event;
use crate::property::Invalidates;

#[derive(Default)]
pub(super) struct Calls {
    /// How many widgets are running one of their methods, or rows are being built.
    pub depth: usize,
    /// Whether a driver's call is under way, at whose end a panic can be passed on.
    holds_panics: bool,
    panic: Option<Box<dyn Any + Send>>,
    /// How many events have been delivered, and keys used by handlers.
    pub notices: u64,
    pub layouts: u64,
    pub paints: u64,
}

impl Ui {
    /// Runs one of the driver's calls, and then passes on the first panic that was held back in it.
    pub(crate) fn drive<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        if std::mem::replace(&mut self.calls.holds_panics, true) {
            return work(self);
        }
        let result = catch_unwind(AssertUnwindSafe(|| work(self)));
        self.calls.holds_panics = false;
        match (self.calls.panic.take(), result) {
            (Some(panic), _) | (None, Err(panic)) => resume_unwind(panic),
            (None, Ok(value)) => value,
        }
    }

    /// Runs the app's code. It gives `None` if that panics and the panic is held back.
    pub(super) fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let panic = match catch_unwind(AssertUnwindSafe(|| work(self))) {
            Ok(value) => return Some(value),
            Err(panic) if self.calls.holds_panics => panic,
            Err(panic) => resume_unwind(panic),
        };
        self.calls.panic.get_or_insert(panic);
        None
    }

    /// Runs `work` with something that was taken out of the `Ui`, and puts it back even after a panic.
    pub(super) fn lending<L, T>(
        &mut self,
        mut lent: L,
        work: impl FnOnce(&mut Self, &mut L) -> T,
        give_back: impl FnOnce(&mut Self, L),
    ) -> T {
        let result = catch_unwind(AssertUnwindSafe(|| work(self, &mut lent)));
        give_back(self, lent);
        result.unwrap_or_else(|panic| resume_unwind(panic))
    }

    /// Calls a widget with a context. With no widget there, it gives `None`.
    pub(super) fn call<T>(
        &mut self,
        id: NodeId,
        call: impl FnOnce(&mut dyn Widget, &mut Context) -> T,
    ) -> Option<T> {
        let widget = self.widgets.get_mut(id)?.take()?;
        self.calls.depth += 1;
        let work = |ui: &mut Self, widget: &mut Box<dyn Widget>| {
            call(&mut **widget, &mut Context { view: View { ui, id }, consumed: false })
        };
        Some(self.lending(widget, work, |ui, widget| {
            ui.calls.depth -= 1;
            ui.widgets[id] = Some(widget);
        }))
    }

    /// Calls a widget with a view. With no widget there, or after a panic, the answer is the default.
    pub(super) fn look<T: Default>(
        &mut self,
        id: NodeId,
        call: impl FnOnce(&mut dyn Widget, &mut View) -> T,
    ) -> T {
        self.guarded(|ui| ui.call(id, |widget, cx| call(widget, cx))).flatten().unwrap_or_default()
    }

    /// Calls a widget with a context, and then reads its behaviour again. It says whether it consumed.
    fn act(&mut self, id: NodeId, call: impl FnOnce(&mut dyn Widget, &mut Context)) -> bool {
        let call = |widget: &mut dyn Widget, cx: &mut Context| {
            call(widget, cx);
            if let Some(changes) = widget.changes() {
                cx.invalidate(changes.take(id));
            }
            (cx.consumed, widget.behavior())
        };
        let Some((consumed, behavior)) = self.guarded(|ui| ui.call(id, call)).flatten() else {
            return false;
        };
        self.tree.set_behavior(id, behavior);
        consumed
    }

    /// Runs the widget's `update`, if it is waiting for one.
    pub(super) fn update_widget(&mut self, id: NodeId) {
        if self.widget(id).is_none() || !self.queue.take_update(id) {
            return;
        }
        self.act(id, |widget, cx| {
            widget.update(cx);
            let changes = widget.changes();
            cx.invalidate(changes.map_or(Invalidates::Description, |it| it.take_after_update(id)));
        });
        if !self.tree[id].is_decorator() && self.reserved_by(id) != self.tree[id].extras().reserved
        {
            self.tree.forget_style(id);
            self.tree.invalidate_content(id);
        }
        self.run_own_handlers(id, &ValueMayHaveChanged { by_user: false });
    }

    /// Tells one widget, and says whether it consumed the event.
    pub(super) fn tell_widget(&mut self, id: NodeId, event: &Event) -> bool {
        let consumed = self.act(id, |widget, cx| match cx.is_mirrored() {
            true => tell_mirrored(widget, cx, event),
            false => widget.event(cx, event),
        });
        if event.may_change_description() {
            self.tree.invalidate_description(id);
        }
        consumed
    }
}
