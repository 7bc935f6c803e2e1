//! Selecting, moving and resizing on the canvas, by pointer and by keys.
//!
//! A node in the flow has no place of its own to change, so dragging it is left to the canvas's
//! `DragSource`, as a drag from the palette is.

use temblor::prelude::*;
use temblor::{CursorIcon, KeyPress, Pointer, PointerButton};
use temblor_scene::Role;

use super::geometry::Geometry;
use super::scene_map::SceneNode;
use super::view::{Camera, CanvasView, Request};
use crate::studio::command::{Command, Shift};
use crate::studio::editing::{Origin, Payload};
use crate::studio::model::{Edit, Place};

/// How near the pointer must be to a resize handle to take hold of it.
const HANDLE_RADIUS: f64 = 6.0;

pub(super) struct Drag {
    pub from: Geometry,
    /// The edges that are held, as for [`Geometry::resized`]. With `None` the whole node moves.
    handle: Option<Vec2>,
    /// From the canvas's coordinates to those of the node's parent.
    to_parent: Affine,
    has_begun: bool,
}

fn pans(pointer: &Pointer) -> bool {
    pointer.button == Some(PointerButton::Middle)
}

impl CanvasView {
    /// The selection's resize handles: for each, the edges that it moves and its place on the canvas.
    pub(super) fn handles(&self, ui: &Ui) -> Vec<(Vec2, Point)> {
        let Some((map, node)) = self.map.as_ref().zip(self.selected()) else {
            return Vec::new();
        };
        let Some(rect) = map.rect(ui, node).filter(|_| node.badge.is_none()) else {
            return Vec::new();
        };
        let direction = [
            (1.0, 1.0),
            (1.0, 0.0),
            (0.0, 1.0),
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (-1.0, 0.0),
            (0.0, -1.0),
        ];
        // On a small node, eight handles would cover it, and it could not be dragged.
        let count = if node.path.is_empty() || rect.size().min_side() < 4.0 * HANDLE_RADIUS {
            3
        } else {
            8
        };
        let place = |(x, y): (f64, f64)| {
            rect.center() + Vec2::new(x * rect.width(), y * rect.height()) / 2.0
        };
        direction[..count].iter().map(|&direction| (direction.into(), place(direction))).collect()
    }

    fn handle_at(&self, ui: &Ui, point: Point) -> Option<Vec2> {
        self.handles(ui)
            .into_iter()
            .find(|handle| handle.1.distance(point) <= HANDLE_RADIUS)
            .map(|handle| handle.0)
    }

    pub(super) fn input(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) => self.press(cx, pointer),
            Event::PointerMoved(pointer) if pointer.button.is_none() => {
                self.hover(cx, Some(pointer.position))
            }
            // Any other drag is left to the `DragSource`.
            Event::Gesture(Gesture::DragStart(_), pointer)
                if self.drag.is_some() || pans(pointer) =>
            {
                cx.consume()
            }
            Event::Gesture(Gesture::Drag, pointer) if pans(pointer) => {
                self.camera = Camera::Placed(
                    self.view.0,
                    self.pan_from + (pointer.position - pointer.origin),
                );
                self.apply_camera(cx);
            }
            Event::Gesture(Gesture::Drag, pointer) => self.drag_to(cx, pointer),
            Event::PointerLeft => self.hover(cx, None),
            Event::PointerUp(pointer) => {
                self.reparent(cx, pointer)
                    .into_iter()
                    .for_each(|edit| cx.emit(Request::Adjust(Box::new(edit))));
                self.end(cx, Request::Finish);
            }
            Event::PointerCancelled => self.end(cx, Request::Cancel),
            Event::KeyDown(press) if self.key(cx, press).is_some() => cx.consume(),
            Event::KeyUp(_) | Event::FocusLost if self.drag.is_none() => cx.emit(Request::Finish),
            _ => {}
        }
    }

    fn hover(&mut self, cx: &mut Context, point: Option<Point>) {
        let handle = point.and_then(|point| self.handle_at(cx.ui(), point));
        self.cursor = handle.map(|handle| match handle.x * handle.y {
            _ if handle.x == 0.0 => CursorIcon::NsResize,
            _ if handle.y == 0.0 => CursorIcon::EwResize,
            0.0.. => CursorIcon::NwseResize,
            _ => CursorIcon::NeswResize,
        });
        let hovered =
            point.and_then(|point| Some(self.map.as_ref()?.pick(cx.ui(), point)?.path.clone()));
        if self.hovered != hovered {
            self.hovered = hovered;
            cx.request_paint_only();
        }
    }

    fn press(&mut self, cx: &mut Context, pointer: &Pointer) {
        let (Some(map), ui) = (&self.map, cx.ui()) else { return };
        if pans(pointer) {
            self.pan_from = self.view.1;
            return cx.consume();
        }
        let handle = self.handle_at(ui, pointer.position);
        let node = if handle.is_some() { self.selected() } else { map.pick(ui, pointer.position) };
        let frees = pointer.modifiers.contains(Modifiers::COMMAND);
        let drag = node.filter(|_| pointer.is_primary()).and_then(|node| {
            let from = self.geometry(ui, node)?;
            let to_parent = map.to_canvas(ui, ui.parent(node.id)?).inverse();
            let is_held = handle.is_some() || (!node.path.is_empty() && (frees || from.is_free()));
            is_held.then_some(Drag { from, handle, to_parent, has_begun: false })
        });
        self.selection = node.map(|node| node.path.clone());
        (self.drag, self.hovered) = (drag, None);
        cx.emit(Request::Select(self.selection.clone()));
        cx.consume();
    }

    fn drag_to(&mut self, cx: &mut Context, pointer: &Pointer) {
        let Some(drag) = &mut self.drag else { return };
        drag.has_begun = true;
        let by = drag.to_parent * pointer.position - drag.to_parent * pointer.origin;
        // In a mirrored parent, the handle at the left is on the far edge.
        let turn = drag.to_parent.determinant().signum();
        if by.is_finite() {
            cx.emit(Request::Adjust(Box::new(match drag.handle {
                Some(handle) => drag.from.resized(Vec2::new(handle.x * turn, handle.y), by),
                None => drag.from.moved(by),
            })));
            self.aimed_at = self.new_parent(cx.ui(), pointer).and_then(|container| {
                let mark = self.map.as_ref()?.rect(cx.ui(), container)?;
                Some(DropSpot { mark, name: format!("Into {}", container.caption) })
            });
        }
    }

    /// The container that a freely placed node has been dragged into, if it is not its own.
    fn new_parent(&self, ui: &Ui, pointer: &Pointer) -> Option<&SceneNode> {
        let drag = self.drag.as_ref().filter(|drag| drag.has_begun && drag.handle.is_none())?;
        let payload = Payload { role: Role::Leaf, origin: Origin::Scene(drag.from.path.clone()) };
        let (map, parent) = (self.map.as_ref()?, drag.from.path.split_last()?.1);
        let container = map.container(ui, &payload, pointer.position)?;
        let is_at_home = parent.starts_with(&container.path)
            && map.rect(ui, map.node(parent)?)?.contains(pointer.position);
        (container.path != parent && !is_at_home && !drag.from.properties.contains_key("pins"))
            .then_some(container)
    }

    fn reparent(&self, cx: &Context, pointer: &Pointer) -> Option<Edit> {
        let (ui, map, node) = (cx.ui(), self.map.as_ref()?, self.selected()?);
        let container = self.new_parent(ui, pointer)?;
        let corner =
            map.to_canvas(ui, ui.parent(node.id)?) * self.geometry(ui, node)?.bounds.origin();
        let at = (map.to_canvas(ui, container.id).inverse() * corner).round();
        Some(Edit::All(vec![
            Edit::set(Some(node.path.clone()), "at", Some([at.x, at.y].into())),
            Edit::Move(
                node.path.clone(),
                Place { parent: container.path.clone(), index: usize::MAX },
            ),
        ]))
    }

    fn end(&mut self, cx: &mut Context, request: Request) {
        if self.drag.take().is_some() {
            self.aimed_at = None;
            cx.emit(request);
            self.apply_camera(cx);
        }
    }

    /// Acts on a key, and gives `None` if the canvas has no use for it.
    fn key(&mut self, cx: &mut Context, press: &KeyPress) -> Option<()> {
        let direction = match press.key {
            Key::Escape if self.drag.is_some() => {
                self.end(cx, Request::Cancel);
                return Some(());
            }
            // No shortcut may change the scene under a drag.
            _ if self.drag.is_some() => return Some(()),
            _ if press.modifiers.contains(Modifiers::ALT) => return None,
            Key::Left => Vec2::new(-1.0, 0.0),
            Key::Right => Vec2::new(1.0, 0.0),
            Key::Up => Vec2::new(0.0, -1.0),
            Key::Down => Vec2::new(0.0, 1.0),
            _ => return self.key_request(press.key).map(|request| cx.emit(request)),
        };
        let parent = self.selected().and_then(|node| cx.ui().parent(node.id));
        let is_mirrored =
            parent.is_some_and(|it| cx.ui().direction_of(it) == LayoutDirection::RightToLeft);
        let direction = if is_mirrored { Vec2::new(-direction.x, direction.y) } else { direction };
        let by = direction * if press.modifiers.contains(Modifiers::SHIFT) { 10.0 } else { 1.0 };
        self.selection.as_ref()?;
        cx.emit(match self.selected_geometry(cx.ui()) {
            Some(from) if press.modifiers.contains(Modifiers::COMMAND) => Request::Adjust(
                Box::new(from.resized(Vec2::new(direction.x.abs(), direction.y.abs()), by)),
            ),
            Some(from) if from.is_free() => Request::Adjust(Box::new(from.moved(by))),
            _ => Request::Run(Command::Shift(if direction.x + direction.y < 0.0 {
                Shift::Earlier
            } else {
                Shift::Later
            })),
        });
        Some(())
    }

    fn key_request(&self, key: Key) -> Option<Request> {
        let mut paths = self.map.as_ref()?.nodes.iter().map(|node| Some(&node.path));
        let selection = self.selection.as_ref();
        Some(match key {
            Key::Backspace => Request::Run(Command::Delete),
            Key::Escape => {
                Request::Select(selection?.split_last().map(|(_, parent)| parent.to_vec()))
            }
            Key::PageDown => Request::Select(paths.find(|&path| path > selection)?.cloned()),
            Key::PageUp => Request::Select(paths.rfind(|&path| path < selection)?.cloned()),
            _ => return None,
        })
    }
}
