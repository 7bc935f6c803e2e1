//! Scrolling for containers that usually have room for their children.
//!
//! Layout works out whether the children fit (see [`View::overflow`]). While they do, the container
//! has no scroller, clips nothing and takes no input.

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Rect, Vec2};
use temblor_core::{Behavior, Context, Description, Event, Hit, Overflow, View};

use super::Scroller;
use super::scroller::holds_focusable;

#[derive(Default)]
pub(crate) struct OverflowScroller {
    scroller: Option<Box<Scroller>>,
    /// Whether nothing inside takes the focus, so that the keys have no other way to arrive.
    takes_focus: bool,
}

impl OverflowScroller {
    /// Starts, adjusts or stops the scrolling after a layout. The children show through `port`.
    pub(crate) fn fit(&mut self, cx: &mut Context, port: Rect) {
        let (id, overflow) = (cx.id(), cx.overflow());
        let scrolls = overflow != Vec2::ZERO;
        match (cx.ui().style(id).overflow, scrolls) {
            (Overflow::Visible, true) => cx.ui_mut().restyle(id, |it| it.overflow = Overflow::Auto),
            (Overflow::Auto, false) => {
                cx.ui_mut().restyle(id, |it| it.overflow = Overflow::Visible);
            }
            _ => {}
        }
        if !scrolls {
            return self.stop(cx);
        }
        let focused = cx.ui().focused(id).filter(|_| cx.ui().has_focus_within(id));
        if let Some(focused) = focused.filter(|_| self.scroller.is_none()) {
            cx.ui_mut().reveal(focused);
        }
        let scroller = self.scroller.get_or_insert_default();
        let before = (scroller.port(), scroller.limit());
        scroller.fit(port, port.size() + overflow.to_size());
        if before != (scroller.port(), scroller.limit()) {
            cx.ui_mut().set_scroll(id, scroller.offset());
            cx.request_paint();
        }
        self.takes_focus = !holds_focusable(cx.ui(), id);
    }

    /// Goes back to the start, until a layout finds that the children do not fit.
    pub(crate) fn stop(&mut self, cx: &mut Context) {
        if std::mem::take(self).scroller.is_some() {
            let id = cx.id();
            cx.ui_mut().set_scroll(id, Vec2::ZERO);
            cx.request_paint();
        }
    }

    /// Acts on an event, and says whether the event was for it.
    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        self.scroller.as_mut().is_some_and(|scroller| scroller.scroll_children(cx, event))
    }

    pub(crate) fn scroller_mut(&mut self) -> Option<&mut Scroller> {
        self.scroller.as_deref_mut()
    }

    /// What the container needs of the tree, if it does not take the focus anyway.
    pub(crate) fn behavior(&self) -> Behavior {
        Scroller::behavior(self.takes_focus)
    }

    pub(crate) fn paint(&self, view: &View, canvas: &mut Canvas) {
        if let Some(scroller) = &self.scroller {
            scroller.paint(view, canvas);
        }
    }

    /// As [`paint`](Self::paint), for a container that has no other way to show its focus.
    pub(crate) fn paint_with_focus_ring(&self, view: &View, canvas: &mut Canvas) {
        if let Some(scroller) = self.scroller.as_ref().filter(|_| self.takes_focus) {
            scroller.paint_focus_ring(view, canvas);
        }
        self.paint(view, canvas);
    }

    /// How `point` meets the container, which is as `usual` while the children fit.
    pub(crate) fn hit(&self, point: Point, usual: Hit) -> Hit {
        self.scroller.as_ref().map_or(usual, |scroller| scroller.hit(point))
    }

    pub(crate) fn describe(&self, description: &mut Description) {
        if let Some(scroller) = &self.scroller {
            scroller.describe(description);
        }
    }

    /// As [`describe`](Self::describe), for a container that has no role of its own.
    pub(crate) fn describe_as_scroll_view(&self, description: &mut Description) {
        if self.scroller.is_some() {
            description.set_role(Role::ScrollView);
        }
        self.describe(description);
    }
}

/// A copy of a container has not been laid out yet, and so does not scroll.
impl Clone for OverflowScroller {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for OverflowScroller {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.scroller.as_ref().map(|scroller| scroller.offset()).fmt(formatter)
    }
}
