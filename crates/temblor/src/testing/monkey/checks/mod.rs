//! What has to hold after every step.

mod events;
mod focus;
mod reach;
mod records;
mod rows;
mod typing;

use std::any::Any;
use std::collections::HashSet;

pub(super) use events::Events;
pub(super) use focus::FocusPlace;
pub(super) use reach::reach;
pub(super) use records::{Record, RecordCheck};
pub(super) use rows::Rows;
use temblor_core::{MAX_DEPTH, NodeId, Position, Ui};
use temblor_widgets::{ScreenStack, Tabs};
pub(super) use typing::TypingCheck;

use crate::testing::Harness;
use crate::testing::screen_reader::{ScreenReader, spoken_name};

pub(super) fn tree(ui: &Ui) {
    for window in ui.windows() {
        let mut waiting = vec![(window.id(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            let (name, children) =
                (ui.type_name(node), [ui.parts(node), ui.children(node)].concat());
            // A widget's own parts may go some levels past the limit.
            let is_in_part = || ui.lineage(node).take(depth).any(|it| ui.is_part(it));
            let is_shallow = depth <= MAX_DEPTH || (depth <= 2 * MAX_DEPTH && is_in_part());
            assert!(is_shallow, "a {name} is too deep, or in a cycle");
            assert!(ui.bounds(node).is_finite(), "a {name} has no finite place");
            let wrappers = ui.paint_wrapper_count(node);
            assert!(wrappers == 0 || !children.is_empty(), "a {name} has a wrapper with no owner");
            for child in children {
                assert_eq!(ui.parent(child), Some(node), "a child of a {name} has another parent");
                assert_eq!(ui.window_of(child), window, "a child of a {name} is in another window");
                assert!(!ui.is_shown(child) || (ui.is_shown(node) && ui.is_visible(child)));
                assert!(ui.is_disabled(child) || !ui.is_disabled(node));
                waiting.push((child, depth + 1));
            }
        }
        if let Some(focused) = ui.focused(window) {
            let usable = ui.is_shown(focused) && !ui.is_disabled(focused);
            assert!(usable, "a hidden or disabled {} has the focus", ui.type_name(focused));
        }
    }
}

/// No getter may name a node that was removed.
pub(super) fn getters(ui: &Ui) {
    for node in ui.windows().into_iter().flat_map(|window| ui.subtree(window)) {
        let page = ui.downcast::<Tabs>(node).and_then(|tabs| ui[tabs].selected_page());
        let screens = ui.downcast::<ScreenStack>(node).map(|stack| ui[stack].screens());
        for named in page.iter().chain(screens.into_iter().flatten()) {
            assert!(ui.contains(*named), "a getter of a {} names a dead node", ui.type_name(node));
        }
    }
}

pub(super) fn pixels<S: Any>(screen: &Harness<S>, reference: &Harness<S>) {
    if screen.pixels == reference.pixels {
        return;
    }
    let pairs = screen.pixels.iter().zip(&reference.pixels);
    let mut wrong = pairs.enumerate().filter(|(_, (a, b))| a != b);
    if let Some((index, (shown, right))) = wrong.next() {
        let width = screen.display().width as usize;
        let (x, y, more) = (index % width, index / width, wrong.count());
        panic!(
            "pixel ({x}, {y}) is {shown:08x}, but {right:08x} in a full repaint; {more} more differ"
        );
    }
}

/// The tree that updates have built must be the one that a new screen reader would be given.
pub(super) fn accessibility<S: Any>(screen: &Harness<S>, reference: &mut Harness<S>) {
    reference.screen_reader =
        ScreenReader::new(reference.app.start_accessibility(reference.window));
    let [kept, fresh] = [screen, &*reference].map(|harness| harness.screen_reader.lasting_nodes());
    let ids: HashSet<_> = kept.iter().map(|node| node.locate().0).collect();
    for node in &kept {
        let active = node.data().active_descendant();
        let is_live = active.is_none_or(|active| ids.contains(&active));
        assert!(is_live, "the active descendant of a {:?} is a dead node", node.role());
    }
    for (kept, fresh) in kept.iter().zip(&fresh).skip(1) {
        assert_eq!(kept.data(), fresh.data(), "a screen reader was not told of a change");
        assert_eq!(kept.is_focused(), fresh.is_focused(), "a screen reader has the wrong focus");
    }
    assert_eq!(kept.len(), fresh.len(), "a screen reader has the wrong number of nodes");
}

/// The ancestors that lay the node out and clip it, up to its overlay or window.
fn containers(ui: &Ui, node: NodeId) -> impl Iterator<Item = NodeId> {
    let container = move |&node: &NodeId| {
        ui.parent(node).filter(|_| !matches!(ui.style(node).position, Position::Overlay(_)))
    };
    std::iter::successors(container(&node), container)
}

/// What to call a node in a message.
fn name_of<S: Any>(screen: &Harness<S>, node: NodeId) -> String {
    let label = screen.screen_reader.node(node).and_then(|described| spoken_name(&described));
    let kind = screen.ui().contains(node).then(|| screen.ui().type_name(node));
    format!("the {} {:?}", kind.unwrap_or("removed node"), label.unwrap_or_default())
}
