//! Routes keys: to the focused widget and its ancestors, then to shortcuts, then to moving the focus.

use std::any::Any;

use super::update::Task;
use crate::node::Dirty;
use crate::{
    Behavior, Direction, Event, Ime, Key, KeyPress, Modality, Modifiers, NodeId, Shortcut, Ui,
};

/// What has followed from a press of Enter, which decides whether the default button gets it too.
#[derive(Default)]
pub(crate) struct EnterEffects {
    pub submitted: bool,
    pub activated: Vec<NodeId>,
}

/// A node's shortcut, with the serial number of when it was bound.
type Binding = (NodeId, Shortcut, u64);

/// Each method says whether the input was meant for the interface.
impl Ui {
    pub(crate) fn key_down(
        &mut self,
        state: &mut dyn Any,
        window: NodeId,
        press: &KeyPress,
    ) -> bool {
        let modal = self.input_root(window) != window;
        let handled = self.dismiss_by_key(window, press, Modality::Popup)
            || self.offer_key(state, window, press)
            || !self.contains(window)
            || self.press_focused(window, press)
            || self.run_shortcut(state, window, press)
            || !self.contains(window)
            || self.dismiss_by_key(window, press, Modality::Modal)
            || self.navigate(window, press)
            || self.toggle_inspector(window, press);
        if handled && self.contains(window) && press.typed_text().is_none() {
            self.set_focus_visible(window, true);
        }
        handled || modal
    }

    pub(crate) fn key_up(&mut self, window: NodeId, press: &KeyPress) -> bool {
        if press.key == Key::Space
            && let Some(held) = self.viewport_mut(window).focus.held_by_key.take()
        {
            self.mark(held, Dirty::CONTENT);
            self.activate(held);
            return true;
        }
        self.bubble_key(window, &Event::KeyUp(press))
    }

    pub(crate) fn ime(&mut self, window: NodeId, ime: &Ime) -> bool {
        self.focused(window).is_some_and(|id| self.send(id, &Event::Ime(ime)))
    }

    /// Offers the key to the focused widget. If Enter submits a field, the default button follows.
    fn offer_key(&mut self, state: &mut dyn Any, window: NodeId, press: &KeyPress) -> bool {
        // They are listed first, so that the same key does not answer a dialog that it opens.
        let is_enter = press.key == Key::Enter && !press.repeat;
        let mut defaults = if is_enter { self.bindings_for(window, press) } else { Vec::new() };
        let consumed = self.bubble_key(window, &Event::KeyDown(press));
        if consumed && !defaults.is_empty() {
            self.enter = Some(EnterEffects::default());
            self.settle(state);
            let EnterEffects { submitted, activated } = self.enter.take().unwrap_or_default();
            defaults.retain(|(id, ..)| submitted && !activated.contains(id));
            self.run_nearest(window, &defaults);
        }
        consumed
    }

    fn bubble_key(&mut self, window: NodeId, event: &Event) -> bool {
        let root = self.input_root(window);
        let mut next = self.focused(window).or(Some(root));
        while let Some(id) = next {
            if self.is_live(id) && self.offer(id, event).is_some() {
                return true;
            }
            next = self.nodes.get(id).and_then(|node| node.parent).filter(|_| id != root);
        }
        false
    }

    /// Enter presses a button at once. Space holds it down, and presses it on the way up.
    fn press_focused(&mut self, window: NodeId, press: &KeyPress) -> bool {
        let button = self.focused(window).filter(|&id| self.behaves(id, Behavior::CLICKABLE));
        let Some(id) = button.filter(|_| press.modifiers.is_empty()) else { return false };
        let has_default = || self.nearest(window, &self.bindings_for(window, press)).is_some();
        match press.key {
            Key::Enter if self.behaves(id, Behavior::YIELDS_ENTER) && has_default() => {
                return false;
            }
            Key::Enter | Key::Space if press.repeat => {}
            Key::Enter => self.activate(id),
            Key::Space => {
                self.viewport_mut(window).focus.held_by_key = Some(id);
                self.mark(id, Dirty::CONTENT);
            }
            _ => return false,
        }
        true
    }

    fn run_shortcut(&mut self, state: &mut dyn Any, window: NodeId, press: &KeyPress) -> bool {
        let bindings = self.bindings_for(window, press);
        if bindings.is_empty() {
            return false;
        }
        self.commit_edits(window);
        self.settle(state);
        self.run_nearest(window, &bindings)
    }

    /// The bindings of this key that the user can see. A disabled node counts, since committing an
    /// edit may enable it, as with a Save button.
    fn bindings_for(&self, window: NodeId, press: &KeyPress) -> Vec<Binding> {
        let bindings = self.shortcuts.iter().flat_map(|(&id, bound)| {
            bound.iter().map(move |(&shortcut, &serial)| (id, shortcut, serial))
        });
        let matching = bindings.filter(|&(id, shortcut, _)| {
            shortcut.matches(press) && self.is_exposed(id) && self.nodes[id].window == window
        });
        matching.collect()
    }

    fn nearest(&self, window: NodeId, bindings: &[Binding]) -> Option<Binding> {
        let focused = self.contains(window).then(|| self.focused(window))?;
        let focus_lineage: Vec<NodeId> =
            focused.into_iter().flat_map(|id| self.lineage(id)).collect();
        let distance_from_focus = |id: NodeId| {
            let shared = focus_lineage.iter().position(|&ancestor| self.is_within(id, ancestor));
            // At the same distance, a node around the focus beats one beside it.
            (shared, !focus_lineage.contains(&id))
        };
        let reachable = bindings.iter().copied().filter(|&(id, ..)| self.is_reachable(id));
        reachable.min_by_key(|&(id, _, serial)| (distance_from_focus(id), serial))
    }

    fn run_nearest(&mut self, window: NodeId, bindings: &[Binding]) -> bool {
        let Some((id, shortcut, _)) = self.nearest(window, bindings) else { return false };
        if !self.send(id, &Event::Shortcut(shortcut)) && self.behaves(id, Behavior::CLICKABLE) {
            self.tasks.push_back(Task::Tell(id, Event::Activate));
        }
        self.emit(id, shortcut);
        true
    }

    /// Escape dismisses the topmost overlay that can be dismissed, if it is of this kind.
    fn dismiss_by_key(&mut self, window: NodeId, press: &KeyPress, kind: Modality) -> bool {
        let mut overlays = self.viewport(window).overlays.iter().rev().copied();
        let top = overlays
            .find(|&id| matches!(self.modality(id), Some(Modality::Popup | Modality::Modal)))
            .filter(|&id| press.key == Key::Escape && self.modality(id) == Some(kind));
        self.tasks.extend(top.map(|id| Task::Tell(id, Event::Dismiss)));
        top.is_some()
    }

    fn toggle_inspector(&mut self, window: NodeId, press: &KeyPress) -> bool {
        let toggles = cfg!(debug_assertions) && *press == Key::F(12).into();
        if toggles {
            self.set_inspecting(window, !self.is_inspecting(window));
        }
        toggles
    }

    fn navigate(&mut self, window: NodeId, press: &KeyPress) -> bool {
        // With nothing focused, the arrows are left for a game to steer by.
        let steers = press.modifiers.is_empty() && self.focused(window).is_some();
        let direction = match press.key {
            Key::Tab if press.modifiers.is_empty() => Direction::Next,
            Key::Tab if press.modifiers == Modifiers::SHIFT => Direction::Previous,
            Key::Left if steers => Direction::Left,
            Key::Right if steers => Direction::Right,
            Key::Up if steers => Direction::Up,
            Key::Down if steers => Direction::Down,
            _ => return false,
        };
        self.move_focus(window, direction)
    }
}
