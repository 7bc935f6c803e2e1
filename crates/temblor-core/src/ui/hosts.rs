//! What `Ui` lends to each pass.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use cursor_icon::CursorIcon;
use temblor_paint::{Canvas, Insets, Point, Rect, RoundedRect, Size};
use temblor_raster::NodeId;

use super::{Ui, View, Widget};
use crate::behavior::{Behavior, Hit};
use crate::description::Description;
use crate::event::Event;
use crate::focus::{Direction, FocusWithin};
use crate::handlers::Audience;
use crate::input::KeyPress;
use crate::layout::{LayoutHost, LayoutMemory};
use crate::passes::access::AccessHost;
use crate::passes::host::{Host, InputHost, InputParts, Shapes};
use crate::passes::keyboard::KeyboardHost;
use crate::passes::record::RecordHost;
use crate::passes::update::UpdateHost;
use crate::queue::Queue;
use crate::shortcuts::Shortcuts;
use crate::style::Overflow;
use crate::theme::Motion;
use crate::tree::{Tree, TreeAccess};

impl TreeAccess for Ui {
    fn tree(&self) -> &Tree {
        &self.tree
    }

    fn tree_mut(&mut self) -> &mut Tree {
        &mut self.tree
    }
}

impl Host for Ui {
    fn send(&mut self, id: NodeId, event: &Event) -> bool {
        matches!(*event, Event::Gesture(gesture, pointer) if self.offer_to_handlers(id, (gesture, pointer)))
            || self.tell_widget(id, event)
    }
}

impl Shapes for Ui {
    fn hit(&self, id: NodeId, point: Point) -> Hit {
        self.widget(id)
            .map_or(Hit::Through, |widget| widget.hit(self.tree[id].bounds.size(), point))
    }

    fn outline(&self, id: NodeId) -> RoundedRect {
        self.outline(id)
    }

    fn focus_area(&self, id: NodeId) -> Option<Rect> {
        self.widget(id)?.focus_area()
    }

    fn cursor(&self, id: NodeId, point: Point) -> Option<CursorIcon> {
        self.widget(id)?.cursor(point)
    }
}

impl InputHost for Ui {
    fn input_parts(&mut self, id: NodeId) -> Option<InputParts<'_>> {
        self.tree.contains(id).then(|| self.parts_for(id))
    }
}

impl KeyboardHost for Ui {
    fn shortcuts(&self) -> &Shortcuts {
        &self.shortcuts
    }

    fn run_key_handlers(&mut self, id: NodeId, press: &KeyPress) -> bool {
        self.offer_to_handlers(id, press.clone())
    }

    fn move_focus(&mut self, window: NodeId, direction: Direction) -> bool {
        self.move_focus(window, direction)
    }

    fn settle(&mut self) {
        self.settle();
    }
}

impl UpdateHost for Ui {
    fn queue(&mut self) -> &mut Queue {
        &mut self.queue
    }

    fn update(&mut self, id: NodeId) {
        self.update_widget(id);
    }

    fn run_handlers(&mut self, source: NodeId, event: &dyn Any, is_consumed: bool) {
        self.deliver_to_handlers(source, event, is_consumed);
    }

    fn run_bindings(&mut self, only_new: bool) -> bool {
        self.run_effects(only_new)
    }

    fn report_focus(&mut self, window: NodeId) {
        let event = std::any::TypeId::of::<FocusWithin>();
        let listens = |id| self.handlers.find(Audience::Node(id), event).next().is_some();
        self.viewports[self.tree.window_index(window)].focus.report(
            &self.tree,
            &mut self.queue,
            listens,
        );
    }

    fn remove(&mut self, id: NodeId) {
        self.remove(id);
    }

    fn lay_out(&mut self, window: NodeId) {
        self.lay_out(window);
    }
}

impl LayoutHost for Ui {
    fn memory(&mut self) -> &mut LayoutMemory {
        &mut self.layout
    }

    fn measure(&mut self, id: NodeId, max_width: Option<f64>) -> Size {
        self.look(id, |widget, view| widget.measure(view, max_width))
    }

    fn baseline(&mut self, id: NodeId, height: f64) -> Option<f64> {
        self.look(id, |widget, view| widget.baseline(view, height))
    }

    fn reserved(&mut self, id: NodeId) -> Insets {
        self.reserved_by(id)
    }
}

impl RecordHost for Ui {
    fn paint(&mut self, id: NodeId, canvas: &mut Canvas) {
        self.calls.paints += 1;
        self.call(id, |widget, cx| paint_self(widget, cx, canvas));
    }

    fn disabled_opacity(&self, id: NodeId) -> f64 {
        self.theme_of(id).disabled_opacity
    }

    fn transition_time(&self, id: NodeId) -> Duration {
        self.theme_of(id).transition_time
    }

    /// Over a paused game they open and close at once, so that the app can stay idle.
    fn fade_clock(&self) -> Option<Duration> {
        (self.motion() == Motion::Full && !self.is_paused()).then(|| self.real_time())
    }

    fn try_run(&mut self, is_known: bool, work: impl FnOnce(&mut Self)) -> bool {
        match is_known {
            true => catch_unwind(AssertUnwindSafe(|| work(self))).is_ok(),
            false => self.guarded(work).is_some(),
        }
    }
}

impl AccessHost for Ui {
    fn describe(&mut self, id: NodeId, description: &mut Description) {
        self.look(id, |widget, view| widget.describe(view, description));
    }
}

impl Ui {
    /// The parts that input to the node's window changes.
    #[track_caller]
    pub(super) fn parts_for(&mut self, id: NodeId) -> InputParts<'_> {
        let viewport = &mut self.viewports[self.tree.window_index(id)];
        let (focus, pointers, popups) =
            (&mut viewport.focus, &mut viewport.pointers, &mut viewport.popups);
        InputParts { tree: &mut self.tree, queue: &mut self.queue, focus, pointers, popups }
    }

    /// The room that the node's widget keeps for itself, in whole device pixels.
    pub(super) fn reserved_by(&mut self, id: NodeId) -> Insets {
        let asked =
            self.guarded(|ui| Some(ui.widget(id)?.reserved(&ui.widget_theme(id)))).flatten();
        if asked == Some(Insets::ZERO) {
            return Insets::ZERO;
        }
        let asked = asked.map(|insets| self.tree[id].swapped(insets));
        let Some(Insets { x0, y0, x1, y1 }) = asked else { return self.tree[id].extras().reserved };
        let scale = self.tree.display(id).scale;
        let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|side| (side.max(0.0) * scale).round() / scale);
        Insets { x0, y0, x1, y1 }
    }
}

/// A node's own `paint_self`: the widget, then its children, then what it draws over them.
fn paint_self(widget: &mut dyn Widget, view: &mut View, canvas: &mut Canvas) {
    let node = &view.ui.tree[view.id];
    let (overflow, behavior, unreserved) = (node.style.overflow, node.behavior, node.unreserved());
    let outline = |widget: &dyn Widget, view: &View| widget.outline(&view.theme(), view.size());
    canvas.tint(node.extras().tint);
    canvas.scoped(|canvas| widget.paint(view, canvas));
    if overflow == Overflow::Visible && !view.ui.tree.drifts.clips(view.id) {
        canvas.nested();
    } else {
        canvas.scoped(|canvas| {
            canvas.clip(outline(widget, view));
            if let Some(room) = unreserved {
                canvas.clip(room);
            }
            canvas.nested();
        });
    }
    canvas.scoped(|canvas| widget.paint_over(view, canvas));
    if view.shows_focus() && !behavior.contains(Behavior::OWN_FOCUS_RING) {
        view.paint_focus_ring(canvas, outline(widget, view));
    }
}
