//! Scrolls what a widget paints, for a widget that has no children and no scroller of its own.

use temblor_paint::{Size, Vec2};
use temblor_raster::NodeId;

use super::Scroller;
use crate::behavior::Behavior;
use crate::description::Description;
use crate::event::Event;
use crate::theme::{Part, PartState};
use crate::tree::WrapperId;
use crate::ui::{Context, Ui, View, Widget};

impl Scroller {
    /// Has a widget such as a label scroll up and down while it measures taller than its node is.
    ///
    /// The widget must paint all of its content, and take no pointer input, because only its picture
    /// moves. Calling this again for the same node does nothing.
    #[track_caller]
    pub fn add_to(ui: &mut Ui, node: NodeId) {
        if !ui.parts(node).iter().any(|&part| ui.downcast::<PaintScroller>(part).is_some()) {
            // Where the tree is too deep for a part, the widget stays as it is.
            _ = ui.try_insert_part(node, 0, PaintScroller::default());
        }
    }
}

/// A decorator that clips and moves its parent's picture, and draws a bar over it.
#[derive(Default)]
struct PaintScroller {
    scroller: Scroller,
    wrapper: Option<WrapperId>,
}

impl PaintScroller {
    fn fit(&mut self, cx: &mut Context) {
        let parent = &cx.ui.tree[cx.parent()];
        let (port, measured) =
            (parent.bounds.size().to_rect(), parent.layout.reach.measured_height);
        let is_too_tall = measured > parent.layout.exact.height() + 0.5;
        let height = if is_too_tall { measured + parent.style.padding.y1 } else { 0.0 };
        self.scroller.set_bar_at_left(parent.swaps_sides());
        self.scroller.fit(port, Size::new(0.0, height));
    }

    fn wrap(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper.take() {
            cx.unwrap_parent_paint(wrapper);
        }
        if !self.scroller.can_scroll() {
            return;
        }
        let (port, theme, parent) = (self.scroller.port, cx.theme(), cx.parent());
        let offset = Vec2::new(0.0, cx.snap_length(self.scroller.offset.y));
        let ring = cx.instant_appearance(Part::FOCUS_RING, PartState::FOCUSED);
        let bars: Vec<_> = self.scroller.parts(cx).collect();
        let has_ring = cx.ui.has_focus(parent) && cx.ui.is_focus_visible(parent);
        self.wrapper = Some(cx.wrap_parent_paint(move |canvas, paint_self| {
            canvas.scoped(|canvas| {
                canvas.clip(port);
                canvas.translate(-offset);
                paint_self(canvas);
            });
            bars.iter().for_each(|(look, place)| look.paint(canvas, *place));
            if has_ring {
                ring.paint_shape(canvas, port.to_rounded_rect(theme.radius));
            }
        }));
        cx.ui.tree.invalidate_description(parent);
    }
}

impl Widget for PaintScroller {
    fn behavior(&self) -> Behavior {
        let input = Behavior::LISTENS_TO_PARENT | Behavior::FOCUSABLE;
        Behavior::DECORATOR | if self.scroller.can_scroll() { input } else { Behavior::empty() }
    }

    fn update(&mut self, cx: &mut Context) {
        let parent = cx.parent();
        cx.ui.tree.invalidate_content(parent);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let before = self.scroller.appearance();
        match event {
            Event::LaidOut => self.fit(cx),
            Event::KeyDown(press) if press.modifiers.is_empty() => {
                if self.scroller.press_key(press.key) {
                    cx.consume();
                }
            }
            _ => _ = self.scroller.event(cx, event),
        }
        let is_restyled = matches!(event, Event::LaidOut | Event::FocusGained | Event::FocusLost);
        if is_restyled || before != self.scroller.appearance() {
            self.wrap(cx);
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        self.scroller.describe(description);
    }
}
