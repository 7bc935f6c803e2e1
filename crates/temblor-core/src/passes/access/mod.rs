//! Describes the tree to screen readers through AccessKit, and takes their requests.
//!
//! Nothing here runs until one listens. After that, only the nodes that changed are described.

mod description;

use std::collections::BTreeSet;

use accesskit::{Action, ActionRequest, Live, Role, TreeId, TreeInfo, TreeUpdate};
pub use description::Description;
use description::{access_rect, part_id};
use rustc_hash::{FxHashMap, FxHashSet};
use temblor_paint::Affine;

use crate::node::Dirty;
use crate::{AccessRequest, Behavior, Event, Modality, NodeId, Overflow, Ui};

/// The most announcements that wait for one update. A screen reader could not speak more.
const MOST_ANNOUNCEMENTS: usize = 8;

/// What a listening screen reader has yet to be told.
#[derive(Default)]
pub(crate) struct AccessState {
    changed: BTreeSet<NodeId>,
    /// The keys of each widget's parts, to route requests by.
    parts: FxHashMap<NodeId, FxHashSet<u64>>,
    unspoken: Vec<(u64, String)>,
    /// The live regions that are in the tree now.
    spoken: Vec<u64>,
    focus: Option<accesskit::NodeId>,
}

impl AccessState {
    pub(crate) fn mark(&mut self, id: NodeId) {
        self.changed.insert(id);
    }

    pub(crate) fn forget(&mut self, id: NodeId) {
        self.changed.remove(&id);
        self.parts.remove(&id);
    }
}

impl Ui {
    /// Has screen readers say `message` now, in the window that `node` is in.
    #[track_caller]
    pub fn announce(&mut self, node: impl Into<NodeId>, message: impl Into<String>) {
        // A new live region each time, so that the same words are spoken again.
        let key = self.next_serial();
        let viewport = self.viewport_mut(node.into());
        if let Some(access) = &mut viewport.access {
            if access.unspoken.len() == MOST_ANNOUNCEMENTS {
                access.unspoken.remove(0);
            }
            access.unspoken.push((key, message.into()));
            let window = viewport.window;
            self.mark(window, Dirty::DESCRIPTION);
        }
    }

    /// Describes the whole window, and starts to keep track of changes.
    pub(crate) fn describe_all(&mut self, window: NodeId) -> TreeUpdate {
        let changed = self.subtree(window).into_iter().collect();
        self.viewport_mut(window).access = Some(AccessState { changed, ..AccessState::default() });
        let mut update = self.describe_changes(window).expect("the focus has not been told yet");
        update.tree = Some(TreeInfo {
            root: Description::id_of(window),
            toolkit_name: Some("Temblor".into()),
            toolkit_version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        update
    }

    pub(crate) fn describe_changes(&mut self, window: NodeId) -> Option<TreeUpdate> {
        let mut access = self.viewport_mut(window).access.take()?;
        let mut nodes = Vec::new();
        for id in std::mem::take(&mut access.changed) {
            if id != window && (!self.nodes[id].shown || self.nodes[id].is_decorator()) {
                continue;
            }
            let mut description = self.describe(id, access.parts.remove(&id).unwrap_or_default());
            if id == window {
                self.add_window_children(window, &mut description, &mut access, &mut nodes);
            }
            for (key, part) in description.parts {
                access.parts.entry(id).or_default().insert(key);
                nodes.extend(part.map(|part| (part_id(id, key), part)));
            }
            nodes.push((Description::id_of(id), description.node));
        }
        let focused = self.focused(window).filter(|&id| self.nodes[id].shown);
        let focus = Description::id_of(focused.unwrap_or(window));
        let refocused = access.focus.replace(focus) != Some(focus);
        self.viewport_mut(window).access = Some(access);
        let any_news = refocused || !nodes.is_empty();
        any_news.then_some(TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus })
    }

    /// Carries out a screen reader's request, and says whether it was for something live.
    pub(crate) fn access_request(&mut self, window: NodeId, request: &ActionRequest) -> bool {
        let mut parts = self.viewport(window).access.iter().flat_map(|access| &access.parts);
        let of_part = parts.find_map(|(&owner, keys)| {
            let key = keys.iter().find(|&&key| part_id(owner, key) == request.target_node)?;
            Some((owner, Some(*key)))
        });
        let (id, part) = of_part.unwrap_or((Description::node_of(request.target_node), None));
        if !self.is_reachable(id) {
            return false;
        }
        let (action, data) = (request.action, request.data.as_ref());
        if self.offer(id, &Event::Access(AccessRequest { action, part, data })).is_none() {
            match action {
                Action::Click if self.behaves(id, Behavior::CLICKABLE) => self.activate(id),
                Action::Focus if self.contains(id) => self.focus(id),
                Action::Blur if self.contains(id) && self.has_focus(id) => self.clear_focus(id),
                Action::ScrollIntoView if self.contains(id) => self.reveal(id),
                _ => {}
            }
        }
        true
    }

    fn describe(&mut self, id: NodeId, known_parts: FxHashSet<u64>) -> Description {
        let node = accesskit::Node::new(Role::GenericContainer);
        let mut description = Description { owner: id, node, parts: Vec::new(), known_parts };
        self.look(id, |widget, view| widget.describe(view, &mut description));
        for listener in self.listeners(id).collect::<Vec<_>>() {
            self.look(listener, |widget, view| widget.describe(view, &mut description));
        }
        self.refresh_layout_children(id);
        let node = &self.nodes[id];
        description.settle_children(if node.shown { &node.layout.children } else { &[] });

        let described = &mut description.node;
        described.set_bounds(access_rect(node.bounds.size().to_rect()));
        described.set_transform(accesskit::Affine::new(self.to_access_parent(id).as_coeffs()));

        if let Some(name) = &node.name {
            described.set_label(&**name);
            if described.role() == Role::GenericContainer {
                described.set_role(Role::Group);
            }
        }
        if node.style.overflow != Overflow::Visible {
            described.set_clips_children();
        }
        if self.modality(id) == Some(Modality::Modal) {
            described.set_modal();
        }
        if node.inert {
            let parts = description.parts.iter_mut().filter_map(|(_, part)| part.as_mut());
            for described in parts.chain([described]) {
                described.set_disabled();
                described.clear_actions();
            }
            return description;
        }
        if self.is_focusable(id) {
            described.add_action(Action::Focus);
            described.add_action(Action::ScrollIntoView);
        }
        if node.behavior.contains(Behavior::CLICKABLE) {
            described.add_action(Action::Click);
        }
        description
    }

    /// To a screen reader, overlays are children of the window, and the window is in device pixels.
    fn to_access_parent(&self, id: NodeId) -> Affine {
        let node = &self.nodes[id];
        match (node.parent, node.container()) {
            (None, _) => node.placement().then_scale(self.viewport(id).display.scale),
            (_, None) => self.nodes[node.window].placement().inverse() * node.placement(),
            (_, Some(container)) => node.placement().then_translate(-self.nodes[container].scroll),
        }
    }

    fn add_window_children(
        &self,
        window: NodeId,
        description: &mut Description,
        access: &mut AccessState,
        nodes: &mut Vec<(accesskit::NodeId, accesskit::Node)>,
    ) {
        for &overlay in &self.viewport(window).overlays {
            description.push_child(Description::id_of(overlay));
        }
        if !access.unspoken.is_empty() {
            access.spoken.clear();
        }
        for (key, message) in access.unspoken.drain(..) {
            let mut region = accesskit::Node::new(Role::Label);
            region.set_value(message);
            region.set_live(Live::Assertive);
            access.spoken.push(key);
            nodes.push((part_id(window, key), region));
        }
        for &key in &access.spoken {
            description.push_child(part_id(window, key));
        }
    }
}
