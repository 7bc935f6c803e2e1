//! What [`App`](crate::App) asks of the `Ui`: each method starts a pass, or reads what a driver needs.

use std::any::Any;
use std::time::Duration;

use accesskit::{ActionRequest, TreeInfo, TreeUpdate};
use cursor_icon::CursorIcon;
use temblor_paint::{Rect, Size};
use temblor_raster::{NodeId, Renderer};

use super::{CloseRequested, FileDropped, Ui, Window};
use crate::access::AccessState;
use crate::description::Description;
use crate::display::Display;
use crate::event::{AccessRequest, Event};
use crate::handle::Handle;
use crate::input::{Input, Modifiers, PointerId};
use crate::layout::Solver;
use crate::mailbox::Mailbox;
use crate::passes::keyboard::KeyboardPass;
use crate::passes::pointer::PointerPass;
use crate::passes::update::Budget;
use crate::passes::{access, layout, pointer, record, update};
use crate::tree::Flags;

/// What an app holds and how much work it has done, for tests and diagnostics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The nodes in the tree.
    pub nodes: usize,
    /// The handlers that wait for events.
    pub handlers: usize,
    /// The signals and derived values, including those of rows.
    pub signals: usize,
    /// The bindings, watches, keyed lists and branches.
    pub bindings: usize,
    /// The tasks that are running.
    pub tasks: usize,
    /// The memory that the renderers keep to save time.
    pub cached_bytes: usize,
    /// How many times layout has had something to do.
    pub layouts: u64,
    /// How many times a widget has been painted.
    pub paints: u64,
}

impl Ui {
    pub(crate) fn stats(&self) -> Stats {
        Stats {
            nodes: self.tree.len(),
            handlers: self.handlers.count(),
            // Those that stand for the state, the locale and the last device are not the app's own.
            signals: self.signals.value_count() - 3,
            bindings: self.signals.effect_count(),
            tasks: self.tasks.count(),
            cached_bytes: self.viewports.iter().map(|it| it.renderer.cached_bytes()).sum(),
            layouts: self.calls.layouts,
            paints: self.calls.paints,
        }
    }

    #[track_caller]
    pub(crate) fn set_state<S: Any>(&mut self, state: S) {
        self.state.set(state);
    }

    pub(crate) fn mailbox(&self) -> &Mailbox<Self> {
        &self.mailbox
    }

    #[track_caller]
    pub(crate) fn renderer(&mut self, window: NodeId) -> &mut Renderer {
        &mut self.viewport_mut(window).renderer
    }

    #[track_caller]
    pub(crate) fn set_display(&mut self, window: NodeId, display: Display) {
        let former = std::mem::replace(&mut self.viewport_mut(window).screen, display);
        // A resize by less than a pixel of the art leaves the tree as it is.
        if (former.width, former.height) != (display.width, display.height) {
            self.tree.schedule_frame(window);
        }
        self.tree.set_display(window, display, self.settings.pixel_grid);
    }

    #[track_caller]
    pub(crate) fn screen(&self, window: NodeId) -> Display {
        self.viewport(window).screen
    }

    /// Moves time on to `now`. Each alarm on the way rings at its own time, with all that follows from it.
    pub(crate) fn advance(&mut self, now: Duration) {
        let mut budget = Budget::new(self);
        self.settle_within(&mut budget);
        self.gamepad.skip_stall(now);
        while let Some(due) = self.next_due().filter(|&due| due <= now && budget.spend()) {
            self.move_time_to(due, &mut budget);
            match self.next_rest().filter(|&(time, ..)| time == due) {
                Some((_, window, id)) => self.pointer_pass(window, id).rest(),
                None if self.gamepad.next_due() == Some(due) => self.ring_gamepad(),
                None => {
                    if self.clocks.next_due().is_some_and(|next| next <= due)
                        && let Some(id) = self.clocks.ring_next(&mut self.tree)
                    {
                        self.tell_widget(id, &Event::Alarm);
                    }
                }
            }
            self.settle_within(&mut budget);
        }
        self.move_time_to(now, &mut budget);
        self.run_messages();
    }

    /// An animated layout sets off at the time of its change, however late the next frame comes.
    fn move_time_to(&mut self, time: Duration, budget: &mut Budget) {
        if self.tree.drifts.is_watching() && time > self.real_time() {
            let is_due = |&id: &NodeId| self.tree[id].is(Flags::DRAWN) && self.needs_layout(id);
            for window in Vec::from_iter(self.tree.windows().filter(is_due)) {
                self.lay_out(window);
                self.settle_within(budget);
            }
        }
        self.clocks.advance_to(time);
    }

    /// Runs what other threads have sent. Bindings and scrolling follow once, after all of it.
    pub(crate) fn run_messages(&mut self) {
        let messages = self.mailbox.take();
        if messages.is_empty() {
            return;
        }
        for message in messages {
            self.guarded(message);
            let mut budget = Budget::new(self);
            update::run_jobs(self, &mut budget);
        }
        self.settle();
    }

    /// The real time of the next alarm, end of a hit-stop, long press or repeat of a gamepad.
    pub(crate) fn next_due(&self) -> Option<Duration> {
        let rest = self.next_rest().map(|(time, ..)| time);
        [self.clocks.next_due(), rest, self.gamepad.next_due()].into_iter().flatten().min()
    }

    /// Lets all that is waiting happen.
    pub(crate) fn settle(&mut self) {
        self.settle_within(&mut Budget::new(self));
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.queue.is_empty() && self.signals.is_settled()
    }

    /// Brings the widgets up to date, and runs no handler.
    pub(crate) fn run_updates(&mut self) {
        self.signals.begin_round();
        self.run_effects(false);
        update::run_updates(self);
    }

    pub(crate) fn needs_layout(&self, window: NodeId) -> bool {
        self.tree.needs_layout(window)
    }

    /// Whether a frame of this window could differ from its last.
    pub(crate) fn needs_frame(&self, window: NodeId) -> bool {
        if self.is_screen_blank() {
            return self.awaits_blanking(window) || !self.is_settled();
        }
        self.tree.has_changes(window)
            || self.is_rebounding(window)
            || !self.is_settled()
            || self.is_fading(window)
            || self.viewport(window).overlay_fades.is_under_way()
            || self.viewport(window).renderer.has_changes()
            || self.tree.animating(window).iter().any(|&id| self.is_in_motion(id))
    }

    pub(crate) fn schedule_frame(&mut self, window: NodeId) {
        self.tree.schedule_frame(window);
    }

    /// Routes input, and says whether it was meant for the interface.
    pub(crate) fn route(&mut self, handle: Handle<Window>, input: Input) -> bool {
        let window = handle.id();
        self.note_device(input.device());
        if self.note_presence(&input) {
            return true;
        }
        let mut mouse = self.pointer_pass(window, PointerId::Primary);
        match input {
            Input::PointerMoved(to, kind) => return to.is_finite() && mouse.move_to(to, kind),
            Input::PointerDown(button) => return mouse.press(button),
            Input::PointerUp(button) => return mouse.release(button),
            Input::Wheel(delta) => return delta.is_finite() && mouse.wheel(delta),
            Input::PointerLeft => mouse.leave(),
            Input::PointerCancelled => {
                mouse.cancel();
                mouse.leave();
            }
            Input::Touch { finger, phase, position } => {
                return self.pointer_pass(window, PointerId::Finger(finger)).touch(phase, position);
            }
            Input::KeyDown(press) => {
                let is_modal = self.tree.input_root(window) != window;
                let handled = KeyboardPass { host: self, window }.key_down(&press);
                return handled || self.toggle_inspector(window, &press) || is_modal;
            }
            Input::KeyUp(press) => return KeyboardPass { host: self, window }.key_up(&press),
            Input::Pad(pad) => return self.route_pad(window, pad),
            Input::Ime(ime) => return KeyboardPass { host: self, window }.ime(&ime),
            Input::Access(request) => return self.serve_screen_reader(window, &request),
            Input::Modifiers(held) => self.viewport_mut(window).pointers.set_modifiers(held),
            Input::WindowFocused => self.set_window_active(window, true),
            Input::WindowUnfocused => {
                // Whatever is held now will be let go in another window.
                self.viewport_mut(window).pointers.set_modifiers(Modifiers::empty());
                self.for_each_pointer(window, |pointer| pointer.cancel());
                self.gamepad.release_all();
                self.set_window_active(window, false);
            }
            Input::FileDropped(path) => self.emit(window, FileDropped(path)),
            Input::CloseRequested => {
                if self.agrees_to_close(handle) {
                    // A field that saves as the focus leaves it has to hear of that first.
                    self.clear_focus(window);
                    self.settle();
                    self.remove(window);
                }
            }
            Input::QuitRequested => {
                let mut main_last = self.windows().into_iter().rev();
                if main_last.all(|open| self.agrees_to_close(open) || !self.contains(open)) {
                    self.quit();
                }
            }
        }
        false
    }

    /// Tells the widgets that asked for this frame.
    pub(crate) fn animate(&mut self, window: NodeId) {
        self.continue_fades(window);
        let mut spare = std::mem::take(&mut self.viewport_mut(window).spare_animating);
        update::animate(self, window, &mut spare);
        if self.contains(window) {
            self.viewport_mut(window).spare_animating = spare;
        }
        self.continue_rebounds();
    }

    /// Works out again what the pointers are over, if things have moved under them.
    pub(crate) fn refresh_hover(&mut self, window: NodeId) {
        if self.tree.take_hover_stale(window) {
            self.for_each_pointer(window, |pointer| pointer.refresh_hover());
        }
    }

    pub(crate) fn lay_out(&mut self, window: NodeId) {
        self.calls.layouts += u64::from(self.contains(window) && self.tree.needs_layout(window));
        layout::lay_out(self, window);
        if self.contains(window) {
            for (id, work) in std::mem::take(&mut self.viewport_mut(window).after_layout) {
                if self.contains(id) {
                    self.guarded(work);
                }
            }
        }
    }

    /// The size that the window's content would like, up to `room`.
    pub(crate) fn fit_content(&mut self, window: NodeId, room: Size) -> Size {
        // Laying out takes in the changes, which the sizes that are kept have yet to hear of.
        if self.tree[window].layout.has_been_placed() {
            self.lay_out(window);
        }
        Solver::new(self).fit(window, room).ceil()
    }

    pub(crate) fn record(&mut self, window: NodeId) {
        if self.is_screen_blank() {
            return self.record_blank(window);
        }
        let background = self[self.window_of(window)].background().resolve(&self.theme_of(window));
        // These are lifted out, so that widgets can look at the `Ui` while they paint.
        let viewport = self.viewport_mut(window);
        let stand_in = viewport.stand_in_scene.take().unwrap_or_default();
        let mut scene = std::mem::replace(viewport.renderer.scene(), stand_in);
        let (mut access, mut spare) =
            (viewport.access.take(), std::mem::take(&mut viewport.spare_dirty));
        let mut fades = std::mem::take(&mut viewport.overlay_fades);
        scene.set_background(background);
        record::record(self, window, &mut scene, access.as_mut(), &mut fades, &mut spare);
        let viewport = self.viewport_mut(window);
        viewport.overlay_fades = fades;
        viewport.stand_in_scene = Some(std::mem::replace(viewport.renderer.scene(), scene));
        (viewport.access, viewport.spare_dirty) = (access, spare);
    }

    pub(crate) fn cursor(&self, window: NodeId) -> CursorIcon {
        pointer::cursor(self, &self.viewport(window).pointers).unwrap_or_default()
    }

    pub(crate) fn ime_area(&self, window: NodeId) -> Option<Rect> {
        let focused = self.focused(window)?;
        Some(self.to_window(focused).transform_rect_bbox(self.widget(focused)?.ime_area()?))
    }

    /// Describes the whole window, and starts to keep track of changes.
    pub(crate) fn describe_all(&mut self, window: NodeId) -> TreeUpdate {
        let mut access = AccessState::default();
        self.subtree(window).into_iter().for_each(|id| access.mark(id));
        self.viewport_mut(window).access = Some(access);
        let mut update = self.describe_changes(window).expect("the focus has not been told yet");
        update.tree = Some(TreeInfo {
            root: Description::id_of(window),
            toolkit_name: Some("Temblor".into()),
            toolkit_version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        update
    }

    pub(crate) fn describe_changes(&mut self, window: NodeId) -> Option<TreeUpdate> {
        let (mut state, focused) = (self.viewport_mut(window).access.take()?, self.focused(window));
        let update = access::describe_changes(self, window, &mut state, focused);
        self.viewport_mut(window).access = Some(state);
        update
    }

    pub(crate) fn stop_describing(&mut self, window: NodeId) {
        self.viewport_mut(window).access = None;
    }

    fn settle_within(&mut self, budget: &mut Budget) {
        self.signals.begin_round();
        update::settle(self, budget);
    }

    fn pointer_pass(&mut self, window: NodeId, id: PointerId) -> PointerPass<'_, Self> {
        PointerPass { now: self.real_time(), host: self, window, id }
    }

    pub(super) fn for_each_pointer(
        &mut self,
        window: NodeId,
        visit: impl Fn(&mut PointerPass<Self>),
    ) {
        let pointers = self.viewport(window).pointers.all().iter();
        for id in pointers.map(|pointer| pointer.id).collect::<smallvec::SmallVec<[_; 4]>>() {
            visit(&mut self.pointer_pass(window, id));
        }
    }

    fn next_rest(&self) -> Option<(Duration, NodeId, PointerId)> {
        let windows = self.tree.windows().zip(&self.viewports);
        let rests = windows.filter_map(|(window, it)| {
            it.pointers.next_rest().map(|(time, id)| (time, window, id))
        });
        rests.min_by_key(|&(time, ..)| time)
    }

    fn set_window_active(&mut self, window: NodeId, active: bool) {
        let parts = self.parts_for(window);
        parts.focus.set_window_active(active, parts.tree, parts.queue);
    }

    fn serve_screen_reader(&mut self, window: NodeId, request: &ActionRequest) -> bool {
        let (id, part) = match &self.viewport(window).access {
            Some(access) => access.resolve(request.target_node),
            None => (Description::node_of(request.target_node), None),
        };
        access::serve(
            self,
            id,
            AccessRequest { action: request.action, part, data: request.data.as_ref() },
        )
    }

    /// Commits the window's edits, and then asks its handlers whether it may close.
    fn agrees_to_close(&mut self, window: Handle<Window>) -> bool {
        if self.contains(window) {
            self.commit_edits(window);
            self.settle();
        }
        let Some(widget) = self.get_mut(window) else { return false };
        widget.closing = true;
        self.emit(window, CloseRequested);
        self.settle();
        self.get(window).is_some_and(|window| window.closing)
    }
}
