//! What the monkey does as a programmer.
//!
//! It moves and removes only nodes that it added, since the app's handlers hold handles to the rest.

use std::any::Any;
use std::collections::VecDeque;
use std::time::Duration;

use rand::RngExt;
use temblor_core::paint::Color;
use temblor_core::{IntoNode, NodeId, Ui};
use temblor_shake::{Flash, Preset, Pulse, UIShaker};
use temblor_widgets::{Button, Label, Panel};

use super::{Dice, checks, pick};
use crate::testing::Harness;

/// Old edits are taken back, so that the app stays usable and the same size.
const MOST_ADDED: usize = 12;
const MOST_ALTERED: usize = 3;

type Undo = Box<dyn FnOnce(&mut Ui)>;

#[derive(Default)]
pub(super) struct Edits {
    added: VecDeque<NodeId>,
    altered: VecDeque<(NodeId, Undo)>,
    /// The focused node that was taken in this step. It comes back before the next, or the monkey
    /// might enable a control that the app has disabled in the meantime.
    taken: Option<(NodeId, Undo)>,
}

impl Edits {
    pub(super) fn make_one(&mut self, ui: &mut Ui, dice: &mut Dice) {
        self.added.retain(|&node| ui.contains(node));
        let mut nodes = ui.subtree(ui.root());
        nodes.retain(|&node| !ui.is_decorator(node) && ui.is_shown(node));
        let (node, index) = (pick(dice, &nodes), dice.random_range(0..4));
        let own = (!self.added.is_empty()).then(|| pick(dice, self.added.make_contiguous()));
        match (dice.random_range(0..10), own) {
            (0..4, _) => self.added.extend(add_effect(ui, node, dice)),
            (4, _) => self.added.extend(add_widget(ui, node, index, dice)),
            // A move may be refused, which has to be harmless too.
            (5, Some(own)) => _ = ui.move_to(own, node, index),
            (6, Some(own)) => ui.remove(own),
            _ if node != ui.root().id() && self.altered.iter().all(|(id, _)| *id != node) => {
                self.altered.push_back((node, alter(ui, node, dice)));
            }
            _ => {}
        }
        if self.added.len() > MOST_ADDED
            && let Some(oldest) = self.added.pop_front()
        {
            ui.remove(oldest);
        }
        if self.altered.len() > MOST_ALTERED
            && let Some((node, undo)) = self.altered.pop_front()
            && ui.contains(node)
        {
            undo(ui);
        }
    }

    /// Hides or disables the focused node.
    pub(super) fn take_focused_node(&mut self, ui: &mut Ui, hides: bool) {
        let take = if hides { hide } else { disable };
        self.taken = ui.focused(ui.root()).map(|node| (node, take(ui, node)));
    }

    pub(super) fn give_back_focused_node<S: Any>(&mut self, screen: &mut Harness<S>) {
        if let Some((_, undo)) = self.taken.take().filter(|(node, _)| screen.ui().contains(*node)) {
            screen.edit(|ui, _| undo(ui));
        }
    }

    /// Leaves the tree as the app made it.
    pub(super) fn undo_all<S: Any>(&mut self, screen: &mut Harness<S>) {
        screen.edit(|ui, _| {
            for node in self.added.drain(..) {
                ui.remove(node);
                checks::getters(ui);
            }
            for (node, undo) in self.altered.drain(..).rev() {
                if ui.contains(node) {
                    undo(ui);
                }
            }
        });
    }
}

fn add(ui: &mut Ui, parent: NodeId, index: usize, widget: impl IntoNode) -> Option<NodeId> {
    ui.try_insert(parent, index, widget).ok().map(NodeId::from)
}

fn add_effect(ui: &mut Ui, parent: NodeId, dice: &mut Dice) -> Option<NodeId> {
    match dice.random_range(0..8) {
        0 => add(ui, parent, 0, Flash::new().enabled(true)),
        1 => add(ui, parent, 0, Pulse::new().enabled(true)),
        _ => {
            let shaker = UIShaker::preset(pick(dice, &Preset::ALL)).snap(dice.random_ratio(3, 4));
            add(ui, parent, usize::MAX, shaker.repeat(1).enabled(true))
        }
    }
}

fn add_widget(ui: &mut Ui, parent: NodeId, index: usize, dice: &mut Dice) -> Option<NodeId> {
    let (width, height) = (dice.random_range(0.0..120.0), dice.random_range(0.0..60.0));
    match dice.random_range(0..4) {
        0 => add(ui, parent, index, Label::new("Some words to wrap")),
        1 => add(ui, parent, index, Button::new("Monkey")),
        2 => add(ui, parent, index, Panel::row().card().size(width, height).clipped()),
        _ => add(ui, parent, index, Panel::column().card().padding(9.0).at(width, -height)),
    }
}

/// Changes something about a node, and gives the way to change it back.
fn alter(ui: &mut Ui, node: NodeId, dice: &mut Dice) -> Undo {
    let (transform, opacity, tint) = (ui.transform(node), ui.opacity(node), ui.tint(node));
    match dice.random_range(0..7) {
        0 => return hide(ui, node),
        // An app disables controls itself, and relies on their staying so.
        1 if !ui.is_disabled(node) && !ui.is_focusable(node) => return disable(ui, node),
        2 => ui.set_opacity(node, dice.random()),
        3 => ui.set_tint(node, Color::rgba(255, 0, 90, dice.random())),
        4 => ui.hit_stop_subtree(node, Duration::from_millis(dice.random_range(0..300))),
        _ => {
            let moved =
                transform.moved(pick(dice, &[0.0, 7.0, -0.4]), pick(dice, &[0.0, -13.0, 2.5]));
            let turned = moved.rotated(pick(dice, &[0.0, 0.0, 3.0, 90.0]));
            ui.set_transform(node, turned.scaled(pick(dice, &[1.0, 1.0, 1.0, 0.0, 0.6, 1.7])));
        }
    }
    let altered = (ui.transform(node), ui.opacity(node), ui.tint(node));
    // What the app has set since then is newer than what was saved here, and so it stays.
    Box::new(move |ui| {
        if ui.transform(node) == altered.0 {
            ui.set_transform(node, transform);
        }
        if ui.opacity(node) == altered.1 {
            ui.set_opacity(node, opacity);
        }
        if ui.tint(node) == altered.2 {
            ui.set_tint(node, tint);
        }
    })
}

fn hide(ui: &mut Ui, node: NodeId) -> Undo {
    ui.set_visible(node, false);
    Box::new(move |ui| ui.set_visible(node, true))
}

fn disable(ui: &mut Ui, node: NodeId) -> Undo {
    ui.set_disabled(node, true);
    Box::new(move |ui| ui.set_disabled(node, false))
}
