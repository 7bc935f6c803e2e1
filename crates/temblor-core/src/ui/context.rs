//! What a widget is handed: a [`View`] to look, and a [`Context`] to act.
//!
//! While one of its methods runs, the widget is out of the tree, so the rest of the tree is free to use.

use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

use temblor_paint::text::Fonts;
use temblor_paint::{Canvas, Insets, Rect, Size, Vec2};

use temblor_raster::NodeId;

use super::Ui;
use crate::display::snap;
use crate::property::Invalidates;
use crate::theme::Theme;
use crate::tree::{Dirty, OverflowPolicy, PaintSelf, WrapperId};

/// A widget's view of itself, while it is measured, painted or described.
pub struct View<'a> {
    pub(super) ui: &'a mut Ui,
    pub(super) id: NodeId,
}

impl View<'_> {
    /// The widget's node.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The tree. The widget itself cannot be indexed through it.
    pub fn ui(&self) -> &Ui {
        self.ui
    }

    /// The node that holds it.
    ///
    /// # Panics
    ///
    /// For a window, which has none.
    pub fn parent(&self) -> NodeId {
        self.ui.parent(self.id).expect("only a window has no parent")
    }

    /// Its size from the last layout.
    pub fn size(&self) -> Size {
        self.ui.bounds(self.id).size()
    }

    /// Its rectangle, from its own top left.
    pub fn rect(&self) -> Rect {
        self.size().to_rect()
    }

    /// Its rectangle without its padding.
    pub fn content_rect(&self) -> Rect {
        let (padding, Size { width, height }) = (self.ui.tree[self.id].padding(), self.size());
        // Layout has put its own edges on whole pixels already.
        if padding == Insets::ZERO {
            return Rect::new(0.0, 0.0, width, height);
        }
        let far = ((width - padding.x1).max(padding.x0), (height - padding.y1).max(padding.y0));
        self.snap(Rect::new(padding.x0, padding.y0, far.0, far.1))
    }

    /// `rect` with its edges on whole device pixels, so that they are sharp.
    pub fn snap(&self, rect: Rect) -> Rect {
        snap(rect, self.scale())
    }

    /// The whole number of device pixels that is nearest to `length`, in logical pixels.
    pub fn snap_length(&self, length: f64) -> f64 {
        (length * self.scale()).round() / self.scale()
    }

    /// Device pixels per logical pixel.
    pub fn scale(&self) -> f64 {
        self.ui.display(self.id).scale
    }

    /// The display's frames per second, if the driver reports them.
    pub fn refresh_rate(&self) -> Option<f64> {
        self.ui.display(self.id).refresh_rate
    }

    /// The theme in force here, with the node's own classes and skin on top.
    pub fn theme(&self) -> Rc<Theme> {
        self.ui.widget_theme(self.id)
    }

    /// The app's fonts, to measure and shape text with.
    pub fn fonts(&mut self) -> &mut Fonts {
        &mut self.ui.fonts
    }

    /// The time on this node's clock, which follows pauses and slow motion.
    pub fn now(&self) -> Duration {
        self.ui.time_of(self.id)
    }

    /// Whether the pointer is on it or a descendant.
    pub fn is_hovered(&self) -> bool {
        self.ui.viewport(self.id).pointers.is_hovering(self.id)
    }

    /// Whether it has the pointer, after consuming a press.
    pub fn has_pointer(&self) -> bool {
        self.ui.viewport(self.id).pointers.captured_by(self.id).next().is_some()
    }

    /// Whether it is held down, by the pointer on it or by Space.
    pub fn is_pressed(&self) -> bool {
        let viewport = self.ui.viewport(self.id);
        viewport.focus.held() == Some(self.id)
            || viewport.pointers.captured_by(self.id).any(|it| it.hovered.contains(&self.id))
    }

    /// Whether keys go to it: it has the focus, in the active window.
    pub fn is_focused(&self) -> bool {
        self.ui.viewport(self.id).focus.takes_keys(self.id)
    }

    /// Whether it is focused and the user is going by keyboard, so that the focus should show.
    pub fn shows_focus(&self) -> bool {
        self.is_focused() && self.ui.viewport(self.id).focus.is_visible()
    }

    /// Whether it or an ancestor is disabled. The tree fades it and withholds its input.
    pub fn is_disabled(&self) -> bool {
        self.ui.is_disabled(self.id)
    }
}

/// What a widget can do in `update` and `event`. It has all of a [`View`] too.
pub struct Context<'a> {
    pub(super) view: View<'a>,
    pub(super) consumed: bool,
}

impl Context<'_> {
    /// The tree, for a widget that builds or arranges children of its own.
    pub fn ui_mut(&mut self) -> &mut Ui {
        self.view.ui
    }

    /// Stops the current event from going further.
    pub fn consume(&mut self) {
        self.consumed = true;
    }

    /// Sends an event to the widget's handlers and ancestors, once this call has returned.
    pub fn emit(&mut self, event: impl std::any::Any) {
        self.view.ui.emit(self.view.id, event);
    }

    /// Has it painted and described again.
    pub fn request_paint(&mut self) {
        self.request_paint_only();
        self.view.ui.tree.invalidate_description(self.view.id);
    }

    /// Has it painted again, for a change that means nothing to a screen reader.
    pub fn request_paint_only(&mut self) {
        self.view.ui.tree.mark(self.view.id, Dirty::CONTENT);
    }

    /// Has it measured again, and then painted.
    pub fn request_layout(&mut self) {
        self.view.ui.tree.invalidate_content(self.view.id);
    }

    /// Has it described, painted or laid out again.
    pub(super) fn invalidate(&mut self, invalidates: Invalidates) {
        match invalidates {
            Invalidates::Nothing => {}
            Invalidates::Description => self.view.ui.tree.invalidate_description(self.view.id),
            Invalidates::Paint => self.request_paint(),
            Invalidates::Layout => {
                self.request_layout();
                self.view.ui.tree.invalidate_description(self.view.id);
            }
        }
    }

    /// Asks for the widget's own [`update`](crate::Widget::update) after this call. Signals that are
    /// tied to it by `two_way` then take its values, with no `Changed` for handlers to hear.
    pub fn request_update(&mut self) {
        self.view.ui.queue.touch(self.view.id);
    }

    /// Asks for one [`Event::Frame`](crate::Event::Frame), in the next frame.
    ///
    /// While the node is hidden or its clock stands still, the request does not wake the app.
    pub fn request_frame(&mut self) {
        self.view.ui.tree.request_frame(self.view.id);
    }

    /// Asks for an [`Event::Alarm`](crate::Event::Alarm) when [`now`](View::now) is exactly `time`,
    /// frames or no frames. It replaces the node's earlier alarm; `None` only cancels that.
    pub fn set_alarm(&mut self, time: impl Into<Option<Duration>>) {
        let ui = &mut *self.view.ui;
        ui.clocks.set_alarm(self.view.id, time.into(), &ui.tree);
    }

    /// Asks for the clipboard's text, which arrives as [`Event::Paste`](crate::Event::Paste).
    ///
    /// The paste is given up if the clipboard takes over two seconds, or the focus moves meanwhile.
    pub fn request_paste(&mut self) {
        self.view.ui.request_paste(self.view.id);
    }

    /// Takes the pointer while a button is down. Whoever had it is told that it was cancelled.
    pub fn capture_pointer(&mut self) {
        let parts = self.view.ui.parts_for(self.view.id);
        parts.pointers.capture(self.view.id, parts.tree, parts.queue);
    }

    /// Wraps the parent's `paint_self` closure, which paints the parent and then its children.
    ///
    /// The canvas is saved and restored around `wrapper`. It changes only the picture: input, focus
    /// and accessibility keep to the resting place. It stays on until
    /// [`unwrap_parent_paint`](Self::unwrap_parent_paint), or until this widget leaves the parent.
    ///
    /// ```
    /// # fn tilt(cx: &mut temblor_core::Context) {
    /// let wrapper = cx.wrap_parent_paint(|canvas, paint_self| {
    ///     canvas.rotate(3.0, (0.0, 0.0));
    ///     paint_self(canvas);
    /// });
    /// # }
    /// ```
    ///
    /// # Panics
    ///
    /// If the parent has [`MAX_WRAPPERS`](crate::MAX_WRAPPERS) already.
    pub fn wrap_parent_paint(
        &mut self,
        wrapper: impl Fn(&mut Canvas, PaintSelf) + 'static,
    ) -> WrapperId {
        let parent = self.parent();
        self.view.ui.tree.wrap_paint(parent, self.view.id, false, Box::new(wrapper))
    }

    /// As [`wrap_parent_paint`](Self::wrap_parent_paint), but the wrapper stays outside all those
    /// that were put on by that. What it draws of its own, such as sparks, is then neither shaken
    /// nor tinted with the parent. Of two such wrappers, that of the later child is outermost.
    pub fn wrap_parent_paint_outside(
        &mut self,
        wrapper: impl Fn(&mut Canvas, PaintSelf) + 'static,
    ) -> WrapperId {
        let parent = self.parent();
        self.view.ui.tree.wrap_paint(parent, self.view.id, true, Box::new(wrapper))
    }

    /// Runs a wrapper again in the next frame, after something that it reads has changed. The
    /// parent's own paint code does not run.
    pub fn repaint_wrapper(&mut self, wrapper: WrapperId) {
        self.view.ui.tree.repaint_wrapper(wrapper);
    }

    /// Takes a wrapper off, and leaves the others as they are. One that is off already is ignored.
    pub fn unwrap_parent_paint(&mut self, wrapper: WrapperId) {
        self.view.ui.tree.unwrap_paint(wrapper);
    }
}

impl Context<'_> {
    /// Tells layout that the widget scrolls its children when they do not fit, by as much as
    /// [`overflow`](View::overflow) says. Call it on [`Event::Attached`](crate::Event::Attached).
    ///
    /// Such a widget, if it grows in a column that is too short, gives way to its siblings.
    pub fn scroll_overflow(&mut self) {
        self.set_overflow_policy(OverflowPolicy::Scrolls);
    }

    /// As [`scroll_overflow`](Self::scroll_overflow), but only where the widget is a pane or has had
    /// to give way. Anywhere else, children that stick out are left to its ancestors.
    pub fn scroll_overflow_if_squeezed(&mut self) {
        self.set_overflow_policy(OverflowPolicy::ScrollsIfSqueezed);
    }

    /// Tells layout that the widget's children are panes, which do their own scrolling, so that the
    /// widget can give way as one that [scrolls](Self::scroll_overflow) does.
    pub fn treat_children_as_panes(&mut self) {
        self.set_overflow_policy(OverflowPolicy::HasPanes);
    }

    fn set_overflow_policy(&mut self, policy: OverflowPolicy) {
        let layout = self.view.ui.tree.layout_mut(self.view.id);
        if std::mem::replace(&mut layout.overflow_policy, policy) != policy
            && layout.has_been_placed()
        {
            self.request_layout();
        }
    }
}

impl View<'_> {
    /// How far a widget that [scrolls its overflow](Context::scroll_overflow) has to scroll to show
    /// the last of its children. It is zero while they fit.
    pub fn overflow(&self) -> Vec2 {
        self.ui.tree[self.id].layout.overflow
    }
}

impl Ui {
    /// Gives a widget its [`update`](crate::Widget::update) before the next frame, as borrowing it
    /// mutably does, and needs no typed handle. A node that has gone is ignored.
    pub fn request_update(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        if self.contains(id) {
            self.queue.touch(id);
        }
    }
}

impl<'a> Deref for Context<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl DerefMut for Context<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.view
    }
}
