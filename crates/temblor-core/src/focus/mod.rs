//! Which widget of a window takes the keys, and where the focus goes when that widget cannot keep it.

mod order;
mod rules;

pub use order::Direction;
pub(crate) use rules::FocusRules;
use temblor_raster::NodeId;

use crate::event::Event;
use crate::queue::Queue;
use crate::style::Modality;
use crate::tree::{Dirty, Tree};

/// A place in the order of Tab, which outlasts the node that had the focus there.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    At(NodeId),
    /// After this node and all that is in it.
    After(NodeId),
    /// Before the first child of this node.
    Inside(NodeId),
}

impl Place {
    fn node(self) -> NodeId {
        let (Self::At(id) | Self::After(id) | Self::Inside(id)) = self;
        id
    }
}

/// The focus of one window.
pub(crate) struct Focus {
    window: NodeId,
    node: Option<NodeId>,
    /// Where the focus is, or where it was when its node was hidden, disabled or removed.
    place: Option<Place>,
    /// For each open popup or modal overlay, where the focus was before it.
    returns: Vec<(NodeId, Option<Place>)>,
    /// Whether the user is going by keyboard, so that the ring shows.
    visible: bool,
    window_active: bool,
    /// The widget that Space is holding down.
    held: Option<NodeId>,
    /// The focused node and its ancestors, as handlers were last told.
    reported: Vec<NodeId>,
}

/// The focus has come into a node's subtree, or has left it.
pub(crate) struct FocusWithin(pub bool);

impl Focus {
    pub(crate) fn new(window: NodeId) -> Self {
        Self {
            window,
            node: None,
            place: None,
            returns: Vec::new(),
            visible: true,
            window_active: true,
            held: None,
            reported: Vec::new(),
        }
    }

    pub(crate) fn node(&self, tree: &Tree) -> Option<NodeId> {
        self.node.filter(|&id| tree.contains(id))
    }

    /// Whether keys go to the node: it has the focus, and its window is the active one.
    pub(crate) fn takes_keys(&self, id: NodeId) -> bool {
        self.window_active && self.node == Some(id)
    }

    pub(crate) fn is_visible(&self) -> bool {
        self.visible
    }

    pub(crate) fn held(&self) -> Option<NodeId> {
        self.held
    }

    /// Notes which widget Space holds down, and gives the one that it held before.
    pub(crate) fn hold(&mut self, id: Option<NodeId>, tree: &mut Tree) -> Option<NodeId> {
        let former = std::mem::replace(&mut self.held, id);
        for id in former.into_iter().chain(id) {
            tree.mark(id, Dirty::CONTENT);
        }
        former
    }

    pub(crate) fn set(&mut self, target: Option<NodeId>, tree: &mut Tree, queue: &mut Queue) {
        let former = std::mem::replace(&mut self.node, target);
        self.place = target.map(Place::At);
        if former != target {
            self.held = None;
            if let Some(id) = target {
                rules::remember(id, tree);
            }
            tree.schedule_frame(self.window);
            tell(former, Event::FocusLost, tree, queue);
            tell(target, Event::FocusGained, tree, queue);
        }
    }

    /// Focuses the widget that the subtree remembers, or else its first, and scrolls it into view.
    pub(crate) fn enter(&mut self, id: NodeId, tree: &mut Tree, queue: &mut Queue) {
        // An overlay that was shown a moment ago must first note where the focus is to return.
        self.follow_overlays(tree, queue);
        if let Some(target) = rules::entrance(id, tree) {
            self.set(Some(target), tree, queue);
            queue.reveal(target, None);
        }
    }

    pub(crate) fn set_window_active(&mut self, active: bool, tree: &mut Tree, queue: &mut Queue) {
        if std::mem::replace(&mut self.window_active, active) != active {
            self.held = None;
            tell(
                self.node,
                if active { Event::FocusGained } else { Event::FocusLost },
                tree,
                queue,
            );
        }
    }

    pub(crate) fn set_visible(&mut self, visible: bool, tree: &mut Tree) {
        if std::mem::replace(&mut self.visible, visible) != visible
            && let Some(node) = self.node
        {
            tree.mark(node, Dirty::CONTENT);
        }
    }

    /// Tells the focused widget, and then each of its ancestors, to commit an unfinished edit.
    pub(crate) fn commit_edits(&self, tree: &Tree, queue: &mut Queue) {
        for id in self.node(tree).into_iter().flat_map(|id| tree.lineage(id)) {
            queue.tell(id, Event::CommitEdit);
        }
    }

    /// Moves each remembered place inside `id` to the gap that `id` is about to leave in its parent.
    pub(crate) fn keep_place(&mut self, id: NodeId, tree: &Tree) {
        let Some(parent) = tree[id].parent else { return };
        let returns = self.returns.iter_mut().map(|(_, place)| place);
        for place in returns.chain([&mut self.place]).flatten() {
            if tree.is_still_within(Some(place.node()), id) {
                let earlier = tree.position(id).and_then(|index| index.checked_sub(1));
                let earlier = earlier.map(|index| tree[parent].children.all()[index]);
                *place = earlier.map_or(Place::Inside(parent), Place::After);
            }
        }
    }

    /// Takes the focus away, with nowhere for it to go back to when an overlay closes.
    pub(crate) fn start_afresh(&mut self, tree: &mut Tree, queue: &mut Queue) {
        self.follow_overlays(tree, queue);
        self.returns.iter_mut().for_each(|(_, place)| *place = None);
        self.set(None, tree, queue);
    }

    /// Lets go of a node that is being removed, and keeps its place.
    pub(crate) fn forget(&mut self, id: NodeId) {
        self.node.take_if(|node| *node == id);
    }

    /// Lists the overlays that are showing, and moves the focus as they come and go.
    pub(crate) fn follow_overlays(&mut self, tree: &mut Tree, queue: &mut Queue) {
        let Some(before) = tree.list_overlays(self.window) else { return };
        let showing = tree.overlays(self.window).to_vec();
        let is_closed = |id| tree.overlay_level(self.window, id).is_none();
        let closed: Vec<_> = self.returns.extract_if(.., |(id, _)| is_closed(*id)).collect();
        for (_, former) in closed.into_iter().rev() {
            if !self.node.is_some_and(|id| tree.can_focus(id)) {
                let node = former.filter(|place| matches!(place, Place::At(_))).map(Place::node);
                self.set(node.filter(|&id| tree.can_focus(id)), tree, queue);
                self.place = former;
            }
        }
        for id in showing.into_iter().filter(|&id| !before.contains(id)) {
            let former = self.node(tree);
            if tree[id].takes_input() {
                self.returns.push((id, former.map(Place::At).or(self.place)));
            }
            if tree.modality(id) == Some(Modality::Modal)
                && !former.is_some_and(|id| tree.can_focus(id))
            {
                self.set(rules::entrance(id, tree), tree, queue);
            }
        }
    }

    /// Takes the focus from a widget that was removed, hidden, disabled, covered or moved away.
    pub(crate) fn drop_if_invalid(&mut self, tree: &mut Tree, queue: &mut Queue) {
        if self.node.is_some_and(|id| !tree.can_focus(id) || tree[id].window != self.window) {
            let place = self.place;
            self.set(None, tree, queue);
            self.place = place;
        }
    }

    /// Emits [`FocusWithin`] for the nodes that the focus has left or entered, of those that `listen`.
    pub(crate) fn report(
        &mut self,
        tree: &Tree,
        queue: &mut Queue,
        listen: impl Fn(NodeId) -> bool,
    ) {
        let path = || self.node(tree).into_iter().flat_map(|id| tree.lineage(id));
        if path().eq(self.reported.iter().copied()) {
            return;
        }
        tree.docks(self.window).for_each(|dock| queue.touch(dock));
        let path: Vec<NodeId> = path().collect();
        let left = self.reported.iter().filter(|id| !path.contains(id)).map(|&id| (id, false));
        let entered = path.iter().rev().filter(|id| !self.reported.contains(id));
        for (id, within) in left.chain(entered.map(|&id| (id, true))).filter(|&(id, _)| listen(id))
        {
            queue.emit(id, FocusWithin(within));
        }
        self.reported = path;
    }
}

fn tell(node: Option<NodeId>, event: Event<'static>, tree: &mut Tree, queue: &mut Queue) {
    if let Some(id) = node {
        tree.mark(id, Dirty::APPEARANCE);
        queue.tell(id, event);
    }
}
