//! The pages of tabs and the screens of a stack share their container's scroller, and each keeps its
//! own offset while another shows.

use temblor_core::paint::Vec2;
use temblor_core::{Context, NodeId, Scroller};

/// Node data: how far the container was scrolled when this page last showed.
#[derive(Default)]
struct SavedOffset(Vec2);

/// Knows which page the scroller's offset belongs to.
#[derive(Default)]
pub(super) struct PageOffset {
    page: Option<NodeId>,
    /// The new page's offset, which waits for the layout that gives the scroller its limits.
    restored: Option<Vec2>,
}

impl PageOffset {
    /// Hands the scroller to `page`, and gives the offset at which the page before it was left.
    pub(super) fn turn_to(
        &mut self,
        cx: &mut Context,
        scroller: &Scroller,
        page: Option<NodeId>,
    ) -> Vec2 {
        let (ui, left_at) = (cx.ui_mut(), self.restored.unwrap_or(scroller.offset()));
        if self.page != page {
            if let Some(former) = self.page.filter(|&former| ui.contains(former)) {
                ui.node_data_mut::<SavedOffset>(former).0 = left_at;
            }
            let saved = page.and_then(|page| ui.node_data::<SavedOffset>(page));
            (self.page, self.restored) = (page, Some(saved.map_or(Vec2::ZERO, |saved| saved.0)));
        }
        left_at
    }

    /// Puts the new page where it was left. The scroller has just been fitted to it.
    pub(super) fn restore(&mut self, cx: &mut Context, scroller: &mut Scroller) {
        if let Some(offset) = self.restored.take().filter(|_| scroller.can_scroll()) {
            scroller.jump(offset);
            scroller.move_children(cx);
        }
    }
}
