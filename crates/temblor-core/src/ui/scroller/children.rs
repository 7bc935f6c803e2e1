//! A [`Scroller`] whose content is its owner's children.

use temblor_paint::{Canvas, Point, Rect, Size};
use temblor_raster::NodeId;

use super::{Movement, Scroller};
use crate::behavior::{Behavior, Hit};
use crate::event::Event;
use crate::input::Key;
use crate::style::Overflow;
use crate::ui::{Context, Ui, View};

impl Scroller {
    /// As [`fit`](Self::fit), and moves the children to the offset.
    pub fn fit_children(&mut self, cx: &mut Context, port: Rect, content: Size) {
        let (before, could_scroll) = ((self.offset, self.limit, self.port), self.can_scroll());
        self.fit(port, content);
        // A container with nothing to scroll leaves its children where the app has put them.
        if before != (self.offset, self.limit, self.port) && (could_scroll || self.can_scroll()) {
            self.move_children(cx);
        }
        self.takes_focus = self.can_scroll() && !holds_focusable(cx.ui(), cx.id());
    }

    /// As [`fit_children`](Self::fit_children), for a container that usually has room for its children
    /// and has called [`Context::scroll_overflow`]. It clips them only while they do not fit.
    pub fn fit_overflow(&mut self, cx: &mut Context, port: Rect) {
        let (id, could_scroll) = (cx.id(), self.can_scroll());
        let content = port.size() + cx.overflow().to_size();
        self.fit_children(cx, port, content);
        let ui = cx.ui_mut();
        match (ui.style(id).overflow, self.can_scroll()) {
            (Overflow::Visible, true) => ui.restyle(id, |it| it.overflow = Overflow::Auto),
            (Overflow::Auto, false) => ui.restyle(id, |it| it.overflow = Overflow::Visible),
            _ => {}
        }
        if self.can_scroll()
            && !could_scroll
            && ui.has_focus_within(id)
            && let Some(focused) = ui.focused(id)
        {
            ui.reveal(focused);
        }
    }

    /// As [`event`](Self::event), and it also takes keys, reveals descendants and moves the children.
    /// While the children fit, it takes no input.
    pub fn scroll_children(&mut self, cx: &mut Context, event: &Event) -> bool {
        if !self.can_scroll() && matches!(self.movement, Movement::None) {
            return false;
        }
        let (id, before) = (cx.id(), self.offset);
        let used = match event {
            Event::Reveal(target) => {
                // The margin leaves room for a focus ring.
                let margin = cx.theme().spacing.small;
                self.reveal(target.inflate(margin, margin) + before - self.port.origin().to_vec2());
                true
            }
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                // From a child, the arrows move the focus and Space presses.
                let pages = matches!(press.key, Key::PageUp | Key::PageDown | Key::Home | Key::End);
                let is_from_child = cx.ui().focused(id).is_some_and(|focused| focused != id);
                let has_moved = (pages || !is_from_child) && self.press_key(press.key);
                if has_moved {
                    cx.consume();
                }
                has_moved
            }
            _ => self.event(cx, event),
        };
        if self.offset != before {
            self.move_children(cx);
        }
        used
    }

    /// Moves the children to the offset, after a call such as [`jump`](Self::jump) has changed it.
    pub fn move_children(&self, cx: &mut Context) {
        let id = cx.id();
        cx.ui_mut().set_scroll(id, self.offset);
        cx.request_paint();
    }

    /// For [`Widget::behavior`](crate::Widget::behavior). A container that scrolls takes the focus if
    /// nothing inside it does, because the keys would have no other way to arrive.
    pub fn behavior(&self) -> Behavior {
        match self.takes_focus {
            true => Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING,
            false => Behavior::empty(),
        }
    }

    /// As [`hit`](Self::hit), but gives `usual` while the children fit.
    pub fn hit_or(&self, point: Point, usual: Hit) -> Hit {
        if self.can_scroll() { self.hit(point) } else { usual }
    }

    /// Draws the ring that goes with [`behavior`](Self::behavior). It is inside the port, since the
    /// owner often fills a pane that would clip one outside.
    pub fn paint_focus_ring(&self, view: &View, canvas: &mut Canvas) {
        if self.takes_focus && view.shows_focus() {
            view.paint_inner_focus_ring(canvas, self.port.to_rounded_rect(view.theme().radius));
        }
    }
}

/// Whether anything inside the node can take the focus.
fn holds_focusable(ui: &Ui, node: NodeId) -> bool {
    let inside = ui.parts(node).iter().chain(ui.children(node));
    let mut live = inside.filter(|&&id| ui.is_shown(id) && !ui.is_disabled(id));
    live.any(|&child| ui.is_focusable(child) || holds_focusable(ui, child))
}
