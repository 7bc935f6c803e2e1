//! The focus, the pointers and shortcuts.

use temblor_raster::NodeId;

use super::Ui;
use crate::behavior::Behavior;
use crate::focus::{Direction, FocusRules};
use crate::input::{KeyPress, Shortcut};
use crate::passes::host::{InputHost, InputParts};
use crate::passes::keyboard::{KeyboardPass, activate};

impl Ui {
    /// The widget with the focus, in the window that `window` is in. At first none has it.
    #[track_caller]
    pub fn focused(&self, window: impl Into<NodeId>) -> Option<NodeId> {
        self.viewport(window.into()).focus.node(&self.tree)
    }

    /// Whether the node has its window's focus.
    #[track_caller]
    pub fn has_focus(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        self.focused(id) == Some(id)
    }

    /// Whether its window's focus is on the node or on anything inside it.
    #[track_caller]
    pub fn has_focus_within(&self, node: impl Into<NodeId>) -> bool {
        let id = node.into();
        self.tree.is_still_within(self.focused(id), id)
    }

    /// Whether the user is going by keyboard, in the window that `window` is in, so that the focus shows.
    #[track_caller]
    pub fn is_focus_visible(&self, window: impl Into<NodeId>) -> bool {
        self.viewport(window.into()).focus.is_visible()
    }

    /// Gives the focus to the node, or to the first widget in it that takes it, and scrolls that
    /// into view. Where none can take it, nothing happens.
    #[track_caller]
    pub fn focus(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        let InputParts { tree, queue, focus, .. } = self.parts_for(id);
        focus.enter(id, tree, queue);
    }

    /// Takes the focus from whichever widget has it, in the window that `window` is in.
    #[track_caller]
    pub fn clear_focus(&mut self, window: impl Into<NodeId>) {
        let InputParts { tree, queue, focus, .. } = self.parts_for(window.into());
        focus.set(None, tree, queue);
    }

    /// Moves the focus in the window that `window` is in, and says whether there was anywhere to go.
    ///
    /// It stays inside the nearest focus scope, popup or modal overlay. With nothing focused, it
    /// goes on from where the focus was lost, or else to the first widget.
    #[track_caller]
    pub fn move_focus(&mut self, window: impl Into<NodeId>, direction: Direction) -> bool {
        let window = window.into();
        let area = |id| {
            let area = self.widget(id).and_then(|widget| widget.focus_area());
            self.to_window(id).transform_rect_bbox(area.unwrap_or(self.bounds(id).size().to_rect()))
        };
        let target = self.viewport(window).focus.neighbour(direction, &self.tree, area);
        let InputParts { tree, queue, focus, .. } = self.parts_for(window);
        if let Some(target) = target {
            focus.set_visible(true, tree);
            focus.follow_overlays(tree, queue);
            focus.set(Some(target), tree, queue);
            queue.reveal(target, None);
        }
        target.is_some()
    }

    /// Makes the node a focus scope: once the focus is inside, Tab and the arrows keep it there.
    #[track_caller]
    pub fn set_focus_scope(&mut self, node: impl Into<NodeId>, is_scope: bool) {
        self.tree.set_focus_scope(node.into(), is_scope);
    }

    /// Has the arrows go round inside a group, from the end of a row or a column to its start.
    #[track_caller]
    pub fn set_focus_wrap(&mut self, group: impl Into<NodeId>, wraps: bool) {
        self.node_data_mut::<FocusRules>(group).wraps = wraps;
    }

    /// Has a group remember where the focus last was in it. The arrows and [`focus`](Self::focus) then
    /// come back there. Tab does not, as it has to reach every widget in turn.
    #[track_caller]
    pub fn set_focus_memory(&mut self, group: impl Into<NodeId>, remembers: bool) {
        self.node_data_mut::<FocusRules>(group).remembers = remembers;
    }

    /// Says where the focus goes when it leaves a widget or a group in one direction. With `None`,
    /// or while that neighbour cannot take the focus, it goes the usual way.
    #[track_caller]
    pub fn set_focus_neighbour(
        &mut self,
        node: impl Into<NodeId>,
        direction: Direction,
        neighbour: Option<NodeId>,
    ) {
        let neighbours = &mut self.node_data_mut::<FocusRules>(node).neighbours;
        neighbours.retain(|&(way, _)| way != direction);
        neighbours.extend(neighbour.map(|id| (direction, id)));
    }

    /// What the node's widget has last declared.
    #[track_caller]
    pub fn behavior(&self, node: impl Into<NodeId>) -> Behavior {
        self.tree[node.into()].behavior
    }

    /// Has Tab and the arrows pass over a subtree, or stop in it again. A press or
    /// [`focus`](Self::focus) can still give it the focus.
    #[track_caller]
    pub fn set_tab_stop(&mut self, node: impl Into<NodeId>, is_stop: bool) {
        self.tree.set_tab_stop(node.into(), is_stop);
    }

    /// Whether the node is of a kind that takes the focus, when it is shown and enabled.
    #[track_caller]
    pub fn is_focusable(&self, node: impl Into<NodeId>) -> bool {
        self.tree.is_focusable(node.into())
    }

    /// Whether the user can act on the node: it is shown, enabled and not behind a modal overlay.
    pub fn is_reachable(&self, node: impl Into<NodeId>) -> bool {
        self.tree.is_reachable(node.into())
    }

    /// Has the focused widget, and then each of its ancestors, commit an unfinished edit or give it up.
    ///
    /// The tree does this itself before a shortcut or a default button acts, a window closes or the
    /// app quits. The widgets hear [`Event::CommitEdit`](crate::Event::CommitEdit) once the current handler has returned.
    #[track_caller]
    pub fn commit_edits(&mut self, window: impl Into<NodeId>) {
        let InputParts { tree, queue, focus, .. } = self.parts_for(window.into());
        focus.commit_edits(tree, queue);
    }

    /// Presses a [clickable](crate::Behavior::CLICKABLE) widget, unless it is hidden or disabled.
    pub fn activate(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        if let Some(InputParts { tree, queue, focus, .. }) = self.input_parts(id) {
            activate(id, focus, tree, queue);
        }
    }

    /// Presses and releases a key in the window that `window` is in, as a keyboard on screen does.
    ///
    /// It happens once the present input has been dealt with. The app does not count as worked by keyboard.
    #[track_caller]
    pub fn send_key(&mut self, window: impl Into<NodeId>, press: KeyPress) {
        let (window, visitor) = (self.window_of(window).id(), self.visitor);
        // If the app has ended, there is nowhere to type.
        _ = self.mailbox.channel().send_now(Box::new(move |ui: &mut Self| {
            if !ui.contains(window) || ui.visitor != visitor {
                return;
            }
            let shows_focus = ui.is_focus_visible(window);
            KeyboardPass { host: &mut *ui, window }.key_down(&press);
            if let Some(InputParts { tree, focus, .. }) = ui.input_parts(window) {
                focus.set_visible(shows_focus, tree);
                KeyboardPass { host: ui, window }.key_up(&press);
            }
        }));
    }

    /// Whether a button or a finger is down, in the window that `window` is in.
    #[track_caller]
    pub fn is_pointer_down(&self, window: impl Into<NodeId>) -> bool {
        self.viewport(window.into()).pointers.is_any_down()
    }

    /// Cancels a press that began inside `node`, by the pointer or by Space, and restarts the count
    /// of clicks there. A view calls this when `node` is about to show another record.
    #[track_caller]
    pub fn cancel_press(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        let InputParts { tree, queue, focus, pointers, .. } = self.parts_for(id);
        pointers.cancel_within(id, tree, queue);
        if tree.is_still_within(focus.held(), id) {
            focus.hold(None, tree);
        }
    }

    /// Makes a shortcut press a button, or reach any other widget as [`Event::Shortcut`](crate::Event::Shortcut).
    ///
    /// It works anywhere in the node's window, while the node is shown, enabled and not behind a
    /// modal overlay. The focused widget sees the keys first. Of several nodes with one shortcut,
    /// the nearest to the focus gets it.
    #[track_caller]
    pub fn bind(&mut self, node: impl Into<NodeId>, shortcut: impl Into<Shortcut>) {
        let id = node.into();
        self.tree.check(id);
        self.shortcuts.bind(id, shortcut.into());
        self.note_shortcuts_changed(id);
    }

    /// Whether these keys are a shortcut that would work now, in the window that `window` is in. A
    /// widget asks this to leave the app a key that it would otherwise take.
    #[track_caller]
    pub fn is_shortcut(&self, window: impl Into<NodeId>, press: &KeyPress) -> bool {
        let bindings = self.shortcuts.matching(self.window_of(window).id(), press, &self.tree);
        bindings.iter().any(|binding| self.tree.is_reachable(binding.node))
    }

    /// The node's shortcuts, in the order in which they were bound.
    pub fn shortcuts_of(&self, node: impl Into<NodeId>) -> Vec<Shortcut> {
        self.shortcuts.of(node.into())
    }

    /// Takes all the node's shortcuts away.
    pub fn unbind(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        self.shortcuts.remove_node(id);
        self.note_shortcuts_changed(id);
    }

    /// Takes one of the node's shortcuts away.
    pub fn unbind_shortcut(&mut self, node: impl Into<NodeId>, shortcut: impl Into<Shortcut>) {
        let id = node.into();
        self.shortcuts.unbind(id, shortcut.into());
        self.note_shortcuts_changed(id);
    }

    /// A decorator has its shortcuts shown by other widgets, as an action does, so it is updated. One
    /// that is making the change itself knows of it, and would otherwise be updated without end.
    fn note_shortcuts_changed(&mut self, id: NodeId) {
        if self.widget(id).is_some() && self.is_decorator(id) {
            self.queue.touch(id);
        }
    }
}
