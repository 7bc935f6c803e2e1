//! How nodes are laid out, and where they are at rest. Paint wrappers have no say in any of this.

use temblor_paint::{Affine, Point, Rect, RoundedRect, Size, Vec2};
use temblor_raster::NodeId;

use super::Ui;
use crate::event::Event;
use crate::passes::hit_test::hit_test;
use crate::style::Style;

impl Ui {
    /// How the node is laid out.
    #[track_caller]
    pub fn style(&self, node: impl Into<NodeId>) -> &Style {
        &self.tree[node.into()].style
    }

    /// Changes how the node is laid out. If nothing differs afterwards, no layout runs.
    ///
    /// ```
    /// # let mut ui = temblor_core::Ui::new();
    /// ui.restyle(ui.root(), |style| style.gap = 12.0);
    /// ```
    #[track_caller]
    pub fn restyle(&mut self, node: impl Into<NodeId>, change: impl FnOnce(&mut Style)) {
        let id = node.into();
        let mut style = Style::clone(&self.tree[id].style);
        change(&mut style);
        self.tree.set_style(id, style);
    }

    /// Puts an overlay in front of the others. Any other node is left as it is.
    #[track_caller]
    pub fn raise(&mut self, node: impl Into<NodeId>) {
        self.tree.raise(node.into());
    }

    /// How far the node's children are scrolled.
    #[track_caller]
    pub fn scroll(&self, node: impl Into<NodeId>) -> Vec2 {
        let id = node.into();
        self.widget(id)
            .and_then(|widget| widget.scroll_offset())
            .unwrap_or(self.tree[id].extras().scroll)
    }

    /// Moves the node's children up and left by `offset`, to the nearest device pixel, with no layout.
    ///
    /// A widget that scrolls, such as a table, keeps the offset within its content, and emits
    /// `Scrolled`. For any other node, and for a widget that calls this on itself, there is no limit.
    #[track_caller]
    pub fn set_scroll(&mut self, node: impl Into<NodeId>, offset: Vec2) {
        let id = node.into();
        if offset.is_finite() && !self.tell_widget(id, &Event::ScrollTo(offset)) {
            self.tree.set_scroll(id, offset);
        }
    }

    /// Where the last layout put the node in its parent, before its own transform and any scrolling.
    #[track_caller]
    pub fn bounds(&self, node: impl Into<NodeId>) -> Rect {
        self.tree[node.into()].bounds
    }

    /// The smallest rectangle around the node, in its window's logical pixels.
    #[track_caller]
    pub fn window_bounds(&self, node: impl Into<NodeId>) -> Rect {
        self.tree.window_bounds(node.into())
    }

    /// From the node's coordinates to its window's logical pixels. A decorator has its parent's.
    #[track_caller]
    pub fn to_window(&self, node: impl Into<NodeId>) -> Affine {
        self.tree.to_window(node.into())
    }

    /// The node's visible edge, in its own coordinates. See [`Widget::outline`](crate::Widget::outline).
    #[track_caller]
    pub fn outline(&self, node: impl Into<NodeId>) -> RoundedRect {
        let id = node.into();
        let (size, theme) = (self.tree[id].bounds.size(), self.widget_theme(id));
        self.widget(id).map_or(size.to_rounded_rect(0.0), |widget| widget.outline(&theme, size))
    }

    /// The room that the node's children take, with its padding: what there is to scroll through.
    #[track_caller]
    pub fn content_size(&self, node: impl Into<NodeId>) -> Size {
        self.tree.content_size(node.into())
    }

    /// Scrolls the node's ancestors as far as needed to show it, after the next layout.
    #[track_caller]
    pub fn reveal(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        self.tree.check(id);
        self.queue.reveal(id, None);
    }

    /// As [`reveal`](Self::reveal), for a rectangle in the node's coordinates.
    #[track_caller]
    pub fn reveal_rect(&mut self, node: impl Into<NodeId>, rect: Rect) {
        let id = node.into();
        self.tree.check(id);
        self.queue.reveal(id, Some(rect));
    }

    /// The frontmost node at a point of the window that `window` is in, as of the last layout.
    ///
    /// Beside a modal overlay, it is that overlay.
    #[track_caller]
    pub fn hit_test(&self, window: impl Into<NodeId>, point: Point) -> Option<NodeId> {
        hit_test(self, self.tree[window.into()].window, point)
    }

    /// Does `work` once the node has its [`bounds`](Self::bounds): now, or after the next layout if
    /// it is new. A hidden node is not waited for, and the work is dropped with a removed one.
    #[track_caller]
    pub fn when_placed(&mut self, node: impl Into<NodeId>, work: impl FnOnce(&mut Ui) + 'static) {
        let id = node.into();
        let node = &self.tree[id];
        if node.layout.has_been_placed() || !node.is_shown() || node.is_decorator() {
            return work(self);
        }
        let waiting = &mut self.viewports[self.tree.window_index(id)].after_layout;
        // A window that is not drawn is never laid out, so work for removed nodes is dropped here.
        if waiting.len() == waiting.capacity() {
            waiting.retain(|&(id, _)| self.tree.contains(id));
        }
        waiting.push((id, Box::new(work)));
    }
}
