//! A [`Scroller`] whose content is its owner's children.

use temblor_core::paint::Canvas;
use temblor_core::{Behavior, Context, Event, Key, NodeId, Ui, View};

use super::Scroller;

impl Scroller {
    /// As [`event`](Self::event), and it also takes keys, reveals descendants and moves the children.
    pub(crate) fn scroll_children(&mut self, cx: &mut Context, event: &Event) -> bool {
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
            cx.ui_mut().set_scroll(id, self.offset);
            cx.request_paint();
        }
        used
    }

    pub(crate) fn behavior(takes_focus: bool) -> Behavior {
        if takes_focus { Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING } else { Behavior::empty() }
    }

    /// The ring is inside the edge, since the owner often fills a pane that would clip one outside.
    pub(crate) fn paint_focus_ring(&self, view: &View, canvas: &mut Canvas) {
        if view.shows_focus() {
            let theme = view.theme();
            let ring = self.port.to_rounded_rect(theme.radius);
            canvas.border(ring, theme.focus_ring_width, theme.colors.focus);
        }
    }
}

/// Whether anything inside the node can take the focus.
pub(crate) fn holds_focusable(ui: &Ui, node: NodeId) -> bool {
    let inside = ui.parts(node).iter().chain(ui.children(node));
    let mut live = inside.filter(|&&id| ui.is_shown(id) && !ui.is_disabled(id));
    live.any(|&child| ui.is_focusable(child) || holds_focusable(ui, child))
}
