//! What the keys do on the canvas.

use temblor::KeyPress;
use temblor::prelude::*;
use temblor_scene::Node;

use super::geometry::Geometry;
use super::scene_map::SceneMap;
use super::view::{CanvasView, Request};
use crate::studio::command::{Command, Shift};
use crate::studio::model::{Edit, NodePath};

impl CanvasView {
    /// Acts on a key, and gives `None` if the canvas has no use for it.
    pub(super) fn key(&mut self, cx: &mut Context, press: &KeyPress) -> Option<()> {
        // No shortcut may change the scene under a drag.
        if self.is_dragging() {
            if press.key == Key::Escape {
                self.cancel(cx);
            }
            return Some(());
        }
        let map = self.map(cx.ui()).filter(|_| !press.modifiers.contains(Modifiers::ALT))?;
        let (root, last) = (map.editor.root(), self.selection.last());
        let select = |path| Request::Select(Vec::from_iter(path));
        let request = match press.key {
            Key::Left => self.push(map, Vec2::new(-1.0, 0.0), press.modifiers)?,
            Key::Right => self.push(map, Vec2::new(1.0, 0.0), press.modifiers)?,
            Key::Up => self.push(map, Vec2::new(0.0, -1.0), press.modifiers)?,
            Key::Down => self.push(map, Vec2::new(0.0, 1.0), press.modifiers)?,
            Key::Backspace => Request::Run(Command::Delete),
            Key::Enter => last.map(|_| Request::Open)?,
            Key::Escape if last.is_none() => map.editor.component().map(|_| Request::Close)?,
            Key::Escape => select(last?.split_last().map(|(_, parent)| parent.to_vec())),
            Key::PageDown => select(Some(last.map_or(Some(Vec::new()), |it| next(root, it))?)),
            Key::PageUp => select(previous(root, last?)),
            _ => return None,
        };
        cx.emit(request);
        Some(())
    }

    /// What an arrow does: it moves free nodes, reorders those in a flow, or resizes either.
    fn push(&self, map: SceneMap, direction: Vec2, held: Modifiers) -> Option<Request> {
        let last = map.node(self.selection.last()?)?;
        let by = direction * if held.contains(Modifiers::SHIFT) { 10.0 } else { 1.0 };
        let adjust = |edits: Vec<Edit>| Some(Request::Adjust(Edit::All(edits).into()));
        let nodes = map.movable(&self.selection);
        let mut all: Vec<_> = nodes.iter().filter_map(|it| map.geometry(it)).collect();
        if held.contains(Modifiers::COMMAND) {
            if last.path.is_empty() && map.stage.has_own_size {
                all = Vec::from_iter(map.geometry(&last));
            }
            let edges = Vec2::new(direction.x.abs(), direction.y.abs());
            return adjust(all.iter().map(|it| it.resized(edges, it.turned(by))).collect());
        }
        all.retain(Geometry::is_free);
        if !all.is_empty() {
            return adjust(all.iter().map(|it| it.moved(it.turned(by))).collect());
        }
        let direction = map.geometry(&last).map_or(direction, |it| it.turned(direction));
        let way = if direction.x + direction.y < 0.0 { Shift::Earlier } else { Shift::Later };
        Some(Request::Run(Command::Shift(way)))
    }
}

/// The node after this one in the outline.
fn next(root: &Node, path: &[usize]) -> Option<NodePath> {
    let later = (0..path.len()).rev().map(|depth| [&path[..depth], &[path[depth] + 1]].concat());
    [[path, &[0]].concat()].into_iter().chain(later).find(|it| root.descendant(it).is_some())
}

/// The node before this one in the outline.
fn previous(root: &Node, path: &[usize]) -> Option<NodePath> {
    let (&index, parent) = path.split_last()?;
    let mut path = parent.to_vec();
    let mut child = index.checked_sub(1);
    while let Some(index) = child {
        path.push(index);
        child = root.descendant(&path)?.children.len().checked_sub(1);
    }
    Some(path)
}
