//! What has to hold after every step.

use std::any::Any;

use temblor_core::{MAX_DEPTH, Ui};

use crate::testing::Harness;
use crate::testing::screen_reader::ScreenReader;

pub(super) fn tree(ui: &Ui) {
    for window in ui.windows() {
        let mut waiting = vec![(window.id(), 0)];
        while let Some((node, depth)) = waiting.pop() {
            let (name, children) = (ui.type_name(node), ui.children(node));
            assert!(depth <= MAX_DEPTH, "a {name} is too deep, or in a cycle");
            assert!(ui.bounds(node).is_finite(), "a {name} has no finite place");
            let wrappers = ui.paint_wrapper_count(node);
            assert!(wrappers == 0 || !children.is_empty(), "a {name} has a wrapper with no owner");
            for &child in children {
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
    for (kept, fresh) in kept.iter().zip(&fresh).skip(1) {
        assert_eq!(kept.data(), fresh.data(), "a screen reader was not told of a change");
        assert_eq!(kept.is_focused(), fresh.is_focused(), "a screen reader has the wrong focus");
    }
    assert_eq!(kept.len(), fresh.len(), "a screen reader has the wrong number of nodes");
}
