//! Routes keys: to the focused widget and its ancestors, then to shortcuts, then to moving the focus.
//!
//! The functions that give a `bool` say whether the input was meant for the interface.

use temblor_raster::NodeId;

use super::host::{InputHost, InputParts};
use crate::behavior::Behavior;
use crate::event::Event;
use crate::focus::{Direction, Focus};
use crate::input::{Ime, Key, KeyPress, Modifiers};
use crate::queue::{EnterEffects, Job, Queue};
use crate::shortcuts::{Binding, Shortcuts, nearest};
use crate::style::Modality;
use crate::tree::Tree;

pub(crate) trait KeyboardHost: InputHost {
    fn shortcuts(&self) -> &Shortcuts;

    /// Runs the app's handlers for the node's keys, and says whether one used the key.
    fn run_key_handlers(&mut self, id: NodeId, press: &KeyPress) -> bool;

    /// Moves the focus, and says whether there was anywhere to go.
    fn move_focus(&mut self, window: NodeId, direction: Direction) -> bool;

    /// Lets all that is waiting happen.
    fn settle(&mut self);
}

/// Keys for one window.
pub(crate) struct KeyboardPass<'a, H> {
    pub host: &'a mut H,
    pub window: NodeId,
}

impl<H: KeyboardHost> KeyboardPass<'_, H> {
    pub(crate) fn key_down(&mut self, press: &KeyPress) -> bool {
        let handled = self.dismiss(press, Modality::Popup)
            || self.offer_key(press)
            || self.has_closed()
            || self.press_focused(press)
            || self.run_shortcut(press)
            || self.has_closed()
            || self.dismiss(press, Modality::Modal)
            || self.navigate(press);
        if let Some(parts) = self.parts().filter(|_| handled && press.typed_text().is_none()) {
            parts.focus.set_visible(true, parts.tree);
        }
        handled
    }

    pub(crate) fn key_up(&mut self, press: &KeyPress) -> bool {
        if press.key == Key::Space
            && let Some(InputParts { tree, queue, focus, .. }) = self.parts()
            && let Some(held) = focus.hold(None, tree)
        {
            activate(held, focus, tree, queue);
            return true;
        }
        self.bubble(&Event::KeyUp(press))
    }

    pub(crate) fn ime(&mut self, ime: &Ime) -> bool {
        self.focused().is_some_and(|id| self.host.send(id, &Event::Ime(ime)))
    }

    /// Offers the key to the focused widget. If Enter submits a field, the default button follows.
    fn offer_key(&mut self, press: &KeyPress) -> bool {
        // They are listed first, so that the same key does not answer a dialog that it opens.
        let is_enter = press.key == Key::Enter && !press.repeat;
        let mut defaults = if is_enter { self.bindings(press) } else { Vec::new() };
        let consumed = self.bubble(&Event::KeyDown(press));
        // The main window is never removed, so the notes are always collected.
        let main = self.host.tree().windows().next().unwrap_or(self.window);
        if let Some(parts) =
            self.host.input_parts(main).filter(|_| consumed && !defaults.is_empty())
        {
            parts.queue.watch_enter();
            self.host.settle();
            let effects = self.host.input_parts(main).map(|parts| parts.queue.finish_enter());
            let EnterEffects { submitted, activated } = effects.unwrap_or_default();
            defaults.retain(|binding| submitted && !activated.contains(&binding.node));
            self.run_nearest(&defaults);
        }
        consumed
    }

    fn bubble(&mut self, event: &Event) -> bool {
        self.offer_outwards(|host, id| {
            matches!(event, Event::KeyDown(press) if host.run_key_handlers(id, press))
                || host.offer(id, event).is_some()
        })
    }

    /// Offers something to the focused node and then to its ancestors, until one uses it.
    pub(crate) fn offer_outwards(&mut self, mut offer: impl FnMut(&mut H, NodeId) -> bool) -> bool {
        let root = self.host.tree().input_root(self.window);
        let mut next = self.focused().or(Some(root));
        while let Some(id) = next {
            if self.host.tree().is_live(id) && offer(self.host, id) {
                return true;
            }
            next = self.host.tree().get(id).and_then(|node| node.parent).filter(|_| id != root);
        }
        false
    }

    /// Enter presses a button at once. Space holds it down, and presses it on the way up.
    fn press_focused(&mut self, press: &KeyPress) -> bool {
        let focused = self.focused().filter(|_| press.modifiers.is_empty());
        let tree = self.host.tree();
        let Some(id) = focused.filter(|&id| tree.behaves(id, Behavior::CLICKABLE)) else {
            return false;
        };
        let yields = press.key == Key::Enter
            && tree.behaves(id, Behavior::YIELDS_ENTER)
            && nearest(&self.bindings(press), focused, tree).is_some();
        let Some(InputParts { tree, queue, focus, .. }) = self.parts().filter(|_| !yields) else {
            return false;
        };
        match press.key {
            Key::Enter | Key::Space if press.repeat => {}
            Key::Enter => activate(id, focus, tree, queue),
            Key::Space => _ = focus.hold(Some(id), tree),
            _ => return false,
        }
        true
    }

    pub(crate) fn run_shortcut(&mut self, press: &KeyPress) -> bool {
        let bindings = self.bindings(press);
        let Some(parts) = self.parts().filter(|_| !bindings.is_empty()) else { return false };
        parts.focus.commit_edits(parts.tree, parts.queue);
        self.host.settle();
        self.run_nearest(&bindings)
    }

    fn run_nearest(&mut self, bindings: &[Binding]) -> bool {
        let focused = self.focused();
        let Some(Binding { node, shortcut, .. }) = nearest(bindings, focused, self.host.tree())
        else {
            return false;
        };
        let consumed = self.host.send(node, &Event::Shortcut(shortcut));
        if let Some(InputParts { tree, queue, .. }) = self.parts() {
            if !consumed && tree.behaves(node, Behavior::CLICKABLE) {
                queue.tell(node, Event::Activate);
            }
            queue.emit(node, shortcut);
        }
        true
    }

    /// Escape dismisses the topmost overlay that can be dismissed, if it is of this kind.
    fn dismiss(&mut self, press: &KeyPress, kind: Modality) -> bool {
        let window = self.window;
        let Some(InputParts { tree, queue, .. }) =
            self.parts().filter(|_| press.key == Key::Escape)
        else {
            return false;
        };
        let mut overlays = tree.overlays(window).iter().rev().copied();
        let top = overlays.find(|&id| tree.get(id).is_some_and(|node| node.takes_input()));
        let top = top.filter(|&id| tree.modality(id) == Some(kind));
        top.inspect(|&id| queue.tell(id, Event::Dismiss)).is_some()
    }

    fn navigate(&mut self, press: &KeyPress) -> bool {
        // With nothing focused, the arrows are left for a game to steer by.
        let steers = press.modifiers.is_empty() && self.focused().is_some();
        let direction = match press.key {
            Key::Tab if press.modifiers.is_empty() => Direction::Next,
            Key::Tab if press.modifiers == Modifiers::SHIFT => Direction::Previous,
            Key::Left if steers => Direction::Left,
            Key::Right if steers => Direction::Right,
            Key::Up if steers => Direction::Up,
            Key::Down if steers => Direction::Down,
            _ => return false,
        };
        self.host.move_focus(self.window, direction)
    }

    fn bindings(&self, press: &KeyPress) -> Vec<Binding> {
        self.host.shortcuts().matching(self.window, press, self.host.tree())
    }

    fn focused(&mut self) -> Option<NodeId> {
        self.parts().and_then(|parts| parts.focus.node(parts.tree))
    }

    pub(crate) fn has_closed(&self) -> bool {
        !self.host.tree().contains(self.window)
    }

    fn parts(&mut self) -> Option<InputParts<'_>> {
        self.host.input_parts(self.window)
    }
}

/// Presses a clickable widget, unless it is hidden or disabled. An edit elsewhere is committed first.
pub(crate) fn activate(id: NodeId, focus: &Focus, tree: &Tree, queue: &mut Queue) {
    if !tree.is_live(id) {
        return;
    }
    if let Some(enter) = queue.enter_effects() {
        enter.activated.push(id);
    }
    if focus
        .node(tree)
        .is_some_and(|focused| !tree.is_within(focused, id) && !tree.is_within(id, focused))
    {
        focus.commit_edits(tree, queue);
        queue.push_command(Job::Activate(id));
    } else {
        queue.tell(id, Event::Activate);
    }
}
