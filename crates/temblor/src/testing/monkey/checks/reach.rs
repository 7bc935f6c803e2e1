//! Checks that each control can be brought into view.

use std::any::Any;
use std::time::Duration;

use rand::RngExt;
use temblor_core::paint::Rect;
use temblor_core::{Flow, NodeId, Overflow, Transform, Ui};
use temblor_widgets::Splitter;

use super::{containers, name_of};
use crate::testing::Harness;
use crate::testing::monkey::{Dice, pick};

/// Long enough for whatever is sliding in or unfolding to arrive.
const SETTLING_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
enum Visibility {
    InView,
    /// It is outside a view that scrolls, and that view shows.
    ScrolledAway,
    /// It is behind a splitter's divider, or on a canvas that has been panned or zoomed. The user
    /// can move those back.
    MovedAway,
    OutOfReach,
}

/// Looks at every control, and now and then scrolls to one of those that are scrolled away.
pub(in crate::testing::monkey) fn reach<S: Any>(screen: &mut Harness<S>, dice: &mut Dice) {
    let ui = screen.ui();
    let (mut suspects, mut scrolled_away) = (Vec::new(), Vec::new());
    for node in ui.subtree(screen.window) {
        match visibility(ui, node) {
            Visibility::OutOfReach => suspects.push(node),
            Visibility::ScrolledAway => scrolled_away.push(node),
            Visibility::InView | Visibility::MovedAway => {}
        }
    }
    if !scrolled_away.is_empty() && dice.random_ratio(1, 16) {
        suspects.push(pick(dice, &scrolled_away));
    }
    for node in suspects {
        if !comes_into_view(screen, node) {
            screen.advance(SETTLING_TIME);
            assert!(
                comes_into_view(screen, node),
                "{} cannot be brought into view: it is at {:?}",
                name_of(screen, node),
                screen.ui().window_bounds(node)
            );
        }
    }
}

fn comes_into_view<S: Any>(screen: &mut Harness<S>, node: NodeId) -> bool {
    if !screen.ui().contains(node) {
        return true;
    }
    screen.edit(|ui, _| ui.reveal(node));
    matches!(visibility(screen.ui(), node), Visibility::InView | Visibility::MovedAway)
}

/// What is not a control that the user could act on counts as in view.
fn visibility(ui: &Ui, node: NodeId) -> Visibility {
    if !(ui.contains(node) && ui.is_shown(node) && ui.is_focusable(node) && ui.is_reachable(node)) {
        return Visibility::InView;
    }
    let (mut area, mut visibility, mut child) = (ui.window_bounds(node), Visibility::InView, node);
    let mut is_on_canvas = false;
    for container in containers(ui, node) {
        if ui.downcast::<Splitter>(container).is_some()
            && is_past_divider(area, ui.window_bounds(child), ui.style(container).flow == Flow::Row)
        {
            return Visibility::MovedAway;
        }
        let overflow = ui.style(container).overflow;
        if overflow != Overflow::Visible {
            let room = ui.window_bounds(container);
            (area, visibility) = match area.intersect(room) {
                shown if !shown.is_zero_area() => (shown, visibility),
                _ if overflow == Overflow::Scroll && visibility != Visibility::OutOfReach => {
                    (room, Visibility::ScrolledAway)
                }
                // A divider further out may yet explain it.
                _ => (area, Visibility::OutOfReach),
            };
        }
        is_on_canvas |= ui.transform(container) != Transform::IDENTITY;
        child = container;
    }
    let window = ui.display(node).logical_size().to_rect();
    if visibility != Visibility::OutOfReach && !area.intersect(window).is_zero_area() {
        visibility
    } else if is_on_canvas {
        Visibility::MovedAway
    } else {
        Visibility::OutOfReach
    }
}

/// Whether `area` is outside `pane` in the direction in which the divider moves.
fn is_past_divider(area: Rect, pane: Rect, moves_sideways: bool) -> bool {
    match moves_sideways {
        true => area.x1.min(pane.x1) <= area.x0.max(pane.x0),
        false => area.y1.min(pane.y1) <= area.y0.max(pane.y0),
    }
}
