use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Rect};
use temblor_core::{Behavior, Context, Description, Event, Hit, Scroller, View};

/// The scroller of a container that has no role or focus ring of its own, and usually has room for
/// its children.
#[derive(Debug, Default)]
pub(crate) struct OverflowScroller(pub Scroller);

impl OverflowScroller {
    pub(crate) fn fit(&mut self, cx: &mut Context, port: Rect) {
        self.0.fit_overflow(cx, port);
    }

    pub(crate) fn event(&mut self, cx: &mut Context, event: &Event) -> bool {
        self.0.scroll_children(cx, event)
    }

    pub(crate) fn behavior(&self) -> Behavior {
        self.0.behavior()
    }

    pub(crate) fn paint_with_focus_ring(&self, view: &View, canvas: &mut Canvas) {
        self.0.paint_focus_ring(view, canvas);
        self.0.paint(view, canvas);
    }

    pub(crate) fn hit(&self, point: Point, usual: Hit) -> Hit {
        self.0.hit_or(point, usual)
    }

    pub(crate) fn describe_as_scroll_view(&self, description: &mut Description) {
        if self.0.can_scroll() {
            description.set_role(Role::ScrollView);
        }
        self.0.describe(description);
    }
}

/// A copy of a container has not been laid out yet, and so does not scroll.
impl Clone for OverflowScroller {
    fn clone(&self) -> Self {
        Self::default()
    }
}
