//! What the tree keeps for each window: its display, its overlays, and the nodes that wait for a pass.
//!
//! Each method takes any node of the window.

use temblor_raster::NodeId;

use super::overlays::ShowingOverlays;
use super::{Dirty, Flags, Node, NodeSettings, Tree};
use crate::display::{Display, PixelGrid};

pub(super) struct WindowState {
    pub id: NodeId,
    display: Display,
    /// How many device pixels each of the display's covers, if it is a pixel grid.
    magnification: Option<u32>,
    /// The nodes that the record pass has to visit.
    pub dirty: Vec<NodeId>,
    /// The nodes that layout has to start from.
    pub layout_starts: Vec<NodeId>,
    /// The nodes that wait for a frame.
    animating: Vec<NodeId>,
    pub overlays: ShowingOverlays,
    /// Whether a frame is due though no node is dirty.
    frame_due: bool,
    /// Whether things may have moved under the pointers.
    hover_stale: bool,
    /// Whether things may have moved under the overlays, which follow their anchors.
    anchors_stale: bool,
}

impl Tree {
    pub(crate) fn open_window(&mut self, id: NodeId, settings: NodeSettings) {
        let style = self.share_style(&settings.style);
        self.nodes.insert(id, Node::new(settings, style, id, 0));
        self.windows.push(WindowState {
            id,
            display: Display::new(0, 0),
            magnification: None,
            dirty: Vec::new(),
            layout_starts: Vec::new(),
            animating: Vec::new(),
            overlays: ShowingOverlays::default(),
            frame_due: true,
            hover_stale: false,
            anchors_stale: false,
        });
        self.inherit_direction(id);
        self.invalidate_subtree(id);
    }

    /// The open windows, the main one first.
    pub(crate) fn windows(&self) -> impl Iterator<Item = NodeId> {
        self.windows.iter().map(|window| window.id)
    }

    #[track_caller]
    pub(crate) fn display(&self, id: NodeId) -> Display {
        self.window(id).display
    }

    #[track_caller]
    pub(crate) fn magnification(&self, id: NodeId) -> Option<u32> {
        self.window(id).magnification
    }

    #[track_caller]
    pub(crate) fn set_display(&mut self, window: NodeId, screen: Display, grid: Option<PixelGrid>) {
        let (state, magnification) =
            (self.window_mut(window), grid.map(|grid| grid.factor(screen)));
        let display = magnification.map_or(screen, |factor| screen.reduced(factor));
        let former = std::mem::replace(&mut state.display, display);
        let former_magnification = std::mem::replace(&mut state.magnification, magnification);
        if former.scale != display.scale || former_magnification != magnification {
            self.invalidate_subtree(window);
        } else if (former.width, former.height) != (display.width, display.height) {
            self.invalidate_content(window);
        }
    }

    #[track_caller]
    pub(crate) fn schedule_frame(&mut self, id: NodeId) {
        self.window_mut(id).frame_due = true;
    }

    /// Has every window drawn in which something is animating.
    pub(crate) fn schedule_animating_windows(&mut self) {
        for window in &mut self.windows {
            window.frame_due |= !window.animating.is_empty();
        }
    }

    /// Whether anything in the window waits for layout or for the record pass.
    pub(crate) fn has_changes(&self, id: NodeId) -> bool {
        self.has_changes_to_record(id) || self.needs_layout(id)
    }

    pub(crate) fn has_changes_to_record(&self, id: NodeId) -> bool {
        let window = self.window(id);
        window.frame_due || !window.dirty.is_empty()
    }

    pub(crate) fn needs_layout(&self, id: NodeId) -> bool {
        !self.window(id).layout_starts.is_empty()
    }

    /// The nodes whose content has changed since the last layout.
    pub(crate) fn take_layout_starts(&mut self, window: NodeId) -> Vec<NodeId> {
        let mut starts = std::mem::take(&mut self.window_mut(window).layout_starts);
        starts.retain(|&id| self.contains(id));
        for &id in &starts {
            self.nodes[id].flags -= Flags::AWAITS_LAYOUT;
        }
        starts
    }

    /// Swaps the list of nodes to record for an empty one, so that neither has to be allocated again.
    pub(crate) fn swap_dirty(&mut self, window: NodeId, empty: &mut Vec<NodeId>) {
        let window = self.window_mut(window);
        std::mem::swap(&mut window.dirty, empty);
        window.frame_due = false;
    }

    pub(crate) fn invalidate_hover(&mut self, id: NodeId) {
        let window = self.window_mut(id);
        (window.hover_stale, window.anchors_stale) = (true, true);
    }

    /// Whether anything has moved, appeared or gone in the window since the last call.
    pub(crate) fn take_anchors_stale(&mut self, id: NodeId) -> bool {
        std::mem::take(&mut self.window_mut(id).anchors_stale)
    }

    pub(crate) fn take_hover_stale(&mut self, id: NodeId) -> bool {
        std::mem::take(&mut self.window_mut(id).hover_stale)
    }

    pub(crate) fn request_frame(&mut self, id: NodeId) {
        if !self[id].is(Flags::WANTS_FRAME) {
            self.nodes[id].flags |= Flags::WANTS_FRAME;
            self.window_mut(id).animating.push(id);
        }
    }

    /// The nodes that have asked for a frame. Some may have been removed since.
    pub(crate) fn animating(&self, id: NodeId) -> &[NodeId] {
        &self.window(id).animating
    }

    /// As [`swap_dirty`](Self::swap_dirty), for the nodes that have asked for a frame.
    pub(crate) fn swap_animating(&mut self, window: NodeId, empty: &mut Vec<NodeId>) {
        std::mem::swap(&mut self.window_mut(window).animating, empty);
    }

    /// Whether the node had asked for a frame. After this call it may ask again.
    pub(crate) fn take_frame_request(&mut self, id: NodeId) -> bool {
        let Some(node) = self.nodes.get_mut(id) else { return false };
        let asked = node.is(Flags::WANTS_FRAME);
        node.flags -= Flags::WANTS_FRAME;
        asked
    }

    /// Only a frame empties the queues, so in a window that is not drawn they would grow without end.
    pub(super) fn prune_queues(&mut self, id: NodeId) {
        let (index, most) = (self.window_index(id), 2 * self.nodes.len() + 64);
        let window = &mut self.windows[index];
        for queue in [&mut window.dirty, &mut window.layout_starts, &mut window.animating] {
            if queue.len() > most {
                let mut seen = rustc_hash::FxHashSet::default();
                queue.retain(|&id| self.nodes.contains_key(id) && seen.insert(id));
            }
        }
    }

    pub(super) fn change_window(&mut self, id: NodeId, window: NodeId) {
        self.note_overlay_change(id);
        let old = self.window_mut(id);
        for queue in [&mut old.dirty, &mut old.layout_starts, &mut old.animating] {
            queue.retain(|&queued| queued != id);
        }
        let node = &mut self.nodes[id];
        (node.window, node.dirty) = (window, Dirty::empty());
        node.flags -= Flags::AWAITS_LAYOUT | Flags::AWAITS_RECORD;
        if self.take_frame_request(id) {
            self.request_frame(id);
        }
    }

    /// The place of the node's window among [`windows`](Self::windows).
    #[track_caller]
    pub(crate) fn window_index(&self, id: NodeId) -> usize {
        let window = self[id].window;
        self.windows.iter().position(|open| open.id == window).expect("a node's window is open")
    }

    #[track_caller]
    pub(super) fn window(&self, id: NodeId) -> &WindowState {
        &self.windows[self.window_index(id)]
    }

    #[track_caller]
    pub(super) fn window_mut(&mut self, id: NodeId) -> &mut WindowState {
        let index = self.window_index(id);
        &mut self.windows[index]
    }
}
