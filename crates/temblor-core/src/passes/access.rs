//! Describes the tree to screen readers through AccessKit, and takes their requests.
//!
//! Nothing here runs until one listens. After that, only the nodes that changed are described.

use accesskit::{Action, Live, Role, TreeId, TreeUpdate};
use temblor_paint::Affine;
use temblor_raster::NodeId;

use super::host::{Host, InputHost, InputParts};
use super::keyboard::activate;
use crate::access::AccessState;
use crate::behavior::Behavior;
use crate::description::{Description, access_rect, part_id};
use crate::event::{AccessRequest, Event};
use crate::locale::Locale;
use crate::style::{Modality, Overflow};
use crate::tree::{Flags, Tree};

pub(crate) trait AccessHost: Host {
    /// Has one widget add to a description.
    fn describe(&mut self, id: NodeId, description: &mut Description);
}

/// What the screen reader has to be told, if anything.
pub(crate) fn describe_changes(
    host: &mut impl AccessHost,
    window: NodeId,
    access: &mut AccessState,
    focused: Option<NodeId>,
) -> Option<TreeUpdate> {
    let mut nodes = Vec::new();
    for id in access.take_changed() {
        let node = &host.tree()[id];
        if id != window && (!node.is_shown() || node.is_decorator()) {
            continue;
        }
        let mut description = Description::new(id, access.take_parts(id));
        let listeners: Vec<NodeId> = host.tree().listeners(id).collect();
        for speaker in std::iter::once(id).chain(listeners) {
            host.describe(speaker, &mut description);
        }
        host.tree_mut().refresh_laid_out(id);
        complete(&mut description, id, host.tree());
        if id == window {
            for &overlay in host.tree().overlays(window) {
                description.push_child(Description::id_of(overlay));
            }
            for (key, message) in access.take_unspoken() {
                let mut region = accesskit::Node::new(Role::Label);
                region.set_value(message);
                region.set_live(Live::Assertive);
                nodes.push((part_id(window, key), region));
            }
            for &key in access.live_regions() {
                description.push_child(part_id(window, key));
            }
        }
        access.set_parts(id, description.finish(&mut nodes));
    }
    let focus =
        Description::id_of(focused.filter(|&id| host.tree()[id].is_shown()).unwrap_or(window));
    let any_news = access.refocus(focus) || !nodes.is_empty();
    any_news.then_some(TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus })
}

/// Carries out a screen reader's request, and says whether it was for something that the user can reach.
pub(crate) fn serve(host: &mut impl InputHost, id: NodeId, request: AccessRequest) -> bool {
    if !host.tree().is_reachable(id) {
        return false;
    }
    if host.offer(id, &Event::Access(request)).is_none()
        && let Some(InputParts { tree, queue, focus, .. }) = host.input_parts(id)
    {
        match request.action {
            Action::Click if tree.behaves(id, Behavior::CLICKABLE) => {
                activate(id, focus, tree, queue)
            }
            Action::Focus => focus.enter(id, tree, queue),
            Action::Blur if focus.node(tree) == Some(id) => focus.set(None, tree, queue),
            Action::ScrollIntoView => queue.reveal(id, None),
            _ => {}
        }
    }
    true
}

/// Adds what the tree knows to what the widget has said.
fn complete(description: &mut Description, id: NodeId, tree: &Tree) {
    let node = &tree[id];
    description.settle_children(if node.is_shown() { &node.laid_out } else { &[] });
    // AccessKit has no scroll offset. A long list moves one container, and not each of its children.
    if node.is(Flags::LONG) {
        description.contain_children(node.bounds.size().to_rect(), node.extras().scroll);
    }
    description.set_bounds(access_rect(node.bounds.size().to_rect()));
    description.set_transform(accesskit::Affine::new(to_access_parent(id, tree).as_coeffs()));
    if let Some(name) = &node.extras().name {
        description.set_label(&**name);
        if description.role() == Role::GenericContainer {
            description.set_role(Role::Group);
        }
    }
    // A screen reader passes a language down its tree, in which overlays are children of the window.
    let has_own_locale = tree.own_locale(id).is_some_and(|own| own.locale.is_some());
    if has_own_locale || node.container().is_none() {
        let locale = tree.locale(id);
        if *locale != Locale::NEUTRAL || has_own_locale {
            description.set_language(locale.tag().split("-u-").next().unwrap_or_default());
        }
    }
    if node.style.overflow != Overflow::Visible {
        description.set_clips_children();
    }
    if tree.modality(id) == Some(Modality::Modal) {
        description.set_modal();
    }
    if node.is(Flags::INERT) {
        return description.disable();
    }
    if tree.is_focusable(id) {
        description.add_action(Action::Focus);
        description.add_action(Action::ScrollIntoView);
    }
    if node.behavior.contains(Behavior::CLICKABLE) {
        description.add_action(Action::Click);
    }
}

/// To a screen reader, overlays are children of the window, and the window is in device pixels.
fn to_access_parent(id: NodeId, tree: &Tree) -> Affine {
    let node = &tree[id];
    match (node.parent, node.container()) {
        (None, _) => node
            .placement()
            .then_scale(tree.magnification(id).map_or(tree.display(id).scale, f64::from)),
        (_, None) => tree[node.window].placement().inverse() * node.placement(),
        (_, Some(container)) if tree[container].is(Flags::LONG) => node.placement(),
        (_, Some(container)) => node.placement().then_translate(-tree[container].extras().scroll),
    }
}
