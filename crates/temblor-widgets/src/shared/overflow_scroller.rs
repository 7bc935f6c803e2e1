use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Rect, Vec2};
use temblor_core::{Behavior, Context, Description, Event, Hit, Overflow, Scroller, View};

/// The scroller of a container that has no role or focus ring of its own, and usually has room for
/// its children. It is made when it is first needed, which keeps most containers small.
#[derive(Debug, Default)]
pub(crate) struct OverflowScroller(Option<Box<Scroller>>);

impl OverflowScroller {
    pub(crate) fn scroller(&mut self) -> &mut Scroller {
        self.0.get_or_insert_default()
    }

    pub(crate) fn fit(&mut self, cx: &mut Context, port: Rect) {
        let is_needed =
            || cx.overflow() != Vec2::ZERO || cx.ui().style(cx.id()).overflow == Overflow::Auto;
        if self.0.is_some() || is_needed() {
            self.scroller().fit_overflow(cx, port);
        }
    }

    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        self.0.as_mut().is_some_and(|scroller| scroller.scroll_children(cx, event))
    }

    pub(crate) fn behavior(&self) -> Behavior {
        self.0.as_ref().map_or(Behavior::empty(), |scroller| scroller.behavior())
    }

    pub(crate) fn paint_with_focus_ring(&self, view: &View, canvas: &mut Canvas) {
        if let Some(scroller) = &self.0 {
            scroller.paint_focus_ring(view, canvas);
            scroller.paint(view, canvas);
        }
    }

    pub(crate) fn hit(&self, point: Point, usual: Hit) -> Hit {
        self.0.as_ref().map_or(usual, |scroller| scroller.hit_or(point, usual))
    }

    pub(crate) fn describe_as_scroll_view(&self, description: &mut Description) {
        let Some(scroller) = &self.0 else { return };
        if scroller.can_scroll() {
            description.set_role(Role::ScrollView);
        }
        scroller.describe(description);
    }
}

/// A copy of a container has not been laid out yet, and so does not scroll.
impl Clone for OverflowScroller {
    fn clone(&self) -> Self {
        Self::default()
    }
}
