//! Selecting, moving and resizing on the board, by pointer and by keys.
//!
//! A node in the flow has no place of its own to change, so dragging it is left to the board's
//! `DragSource`, as a drag from the palette is.

use temblor::prelude::*;
use temblor::{CursorIcon, KeyPress, Pointer, PointerButton};
use temblor_scene::Role;

use super::board::{Board, Camera, Request};
use super::framing::Framing;
use super::scene_map::Part;
use crate::studio::command::{Command, Shift};
use crate::studio::editing::{Origin, Payload};
use crate::studio::model::{Edit, Place};

/// How far the pointer goes before a press is a drag.
const SLOP: f64 = 3.0;
/// How far from a grip the pointer finds it.
const REACH: f64 = 6.0;

pub(super) struct Drag {
    pub from: Framing,
    /// The edges that are held, as for [`Framing::resized`]. With none, it is all of the node.
    grip: Option<Vec2>,
    /// From the board's coordinates to those of the node's parent.
    to_parent: Affine,
    has_begun: bool,
}

impl Board {
    /// The selection's grips, each with its place on the board.
    pub(super) fn grips(&self, ui: &Ui) -> Vec<(Vec2, Point)> {
        let Some((map, part)) = self.map.as_ref().zip(self.selected()) else {
            return Vec::new();
        };
        let Some(rect) = map.rect(ui, part).filter(|_| part.badge.is_none()) else {
            return Vec::new();
        };
        let ways = [
            (1.0, 1.0),
            (1.0, 0.0),
            (0.0, 1.0),
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (-1.0, 0.0),
            (0.0, -1.0),
        ];
        // On a small node, all eight would leave nothing to take hold of it by.
        let count =
            if part.path.is_empty() || rect.size().min_side() < 4.0 * REACH { 3 } else { 8 };
        let place = |(x, y): (f64, f64)| {
            rect.center() + Vec2::new(x * rect.width(), y * rect.height()) / 2.0
        };
        ways[..count].iter().map(|&way| (way.into(), place(way))).collect()
    }

    fn grip_at(&self, ui: &Ui, point: Point) -> Option<Vec2> {
        self.grips(ui).into_iter().find(|grip| grip.1.distance(point) <= REACH).map(|grip| grip.0)
    }

    pub(super) fn input(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) => self.press(cx, pointer),
            Event::PointerMoved(pointer) if pointer.button.is_none() => {
                self.hover(cx, Some(pointer.position))
            }
            Event::PointerMoved(pointer) => self.pull(cx, pointer),
            Event::PointerLeft => self.hover(cx, None),
            Event::PointerUp(pointer) => {
                self.reparent(cx, pointer)
                    .into_iter()
                    .for_each(|edit| cx.emit(Request::Adjust(edit)));
                self.end(cx, Request::Release);
            }
            Event::PointerCancelled => self.end(cx, Request::Abandon),
            Event::KeyDown(press) if self.key(cx, press).is_some() => cx.consume(),
            Event::KeyUp(_) | Event::FocusLost if self.drag.is_none() => cx.emit(Request::Release),
            _ => {}
        }
    }

    fn hover(&mut self, cx: &mut Context, point: Option<Point>) {
        let grip = point.and_then(|point| self.grip_at(cx.ui(), point));
        self.cursor = grip.map(|grip| match grip.x * grip.y {
            _ if grip.x == 0.0 => CursorIcon::NsResize,
            _ if grip.y == 0.0 => CursorIcon::EwResize,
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
        if pointer.button == Some(PointerButton::Middle) {
            self.pan_from = self.view.1;
            return cx.consume();
        }
        let grip = self.grip_at(ui, pointer.position);
        let part = if grip.is_some() { self.selected() } else { map.pick(ui, pointer.position) };
        let frees = pointer.modifiers.contains(Modifiers::COMMAND);
        let drag = part.filter(|_| pointer.is_primary()).and_then(|part| {
            let from = self.framing(ui, part)?;
            let to_parent = map.to_board(ui, ui.parent(part.node)?).inverse();
            let is_held = grip.is_some() || (!part.path.is_empty() && (frees || from.is_free()));
            is_held.then_some(Drag { from, grip, to_parent, has_begun: false })
        });
        self.selection = part.map(|part| part.path.clone());
        (self.drag, self.hovered) = (drag, None);
        cx.emit(Request::Select(self.selection.clone()));
        cx.consume();
    }

    fn pull(&mut self, cx: &mut Context, pointer: &Pointer) {
        if pointer.button == Some(PointerButton::Middle) && cx.has_pointer() {
            self.camera =
                Camera::Placed(self.view.0, self.pan_from + (pointer.position - pointer.origin));
            return self.look(cx);
        }
        let Some(drag) = &mut self.drag else { return };
        drag.has_begun |= pointer.position.distance(pointer.origin) > SLOP;
        let by = drag.to_parent * pointer.position - drag.to_parent * pointer.origin;
        if drag.has_begun && by.is_finite() {
            cx.emit(Request::Adjust(match drag.grip {
                Some(grip) => drag.from.resized(grip, by),
                None => drag.from.moved(by),
            }));
            self.aimed_at = self.new_parent(cx.ui(), pointer).and_then(|host| {
                let mark = self.map.as_ref()?.rect(cx.ui(), host)?;
                Some(DropSpot { mark, name: format!("Into {}", host.caption) })
            });
        }
    }

    /// The container that a freely placed node has been dragged into, if it is not its own.
    fn new_parent(&self, ui: &Ui, pointer: &Pointer) -> Option<&Part> {
        let drag = self.drag.as_ref().filter(|drag| drag.has_begun && drag.grip.is_none())?;
        let payload = Payload { role: Role::Leaf, origin: Origin::Scene(drag.from.path.clone()) };
        let (map, parent) = (self.map.as_ref()?, drag.from.path.split_last()?.1);
        let host = map.host(ui, &payload, pointer.position)?;
        let is_at_home = parent.starts_with(&host.path)
            && map.rect(ui, map.part(parent)?)?.contains(pointer.position);
        (host.path != parent && !is_at_home && !drag.from.properties.contains_key("pins"))
            .then_some(host)
    }

    fn reparent(&self, cx: &Context, pointer: &Pointer) -> Option<Edit> {
        let (ui, map, part) = (cx.ui(), self.map.as_ref()?, self.selected()?);
        let host = self.new_parent(ui, pointer)?;
        let corner =
            map.to_board(ui, ui.parent(part.node)?) * self.framing(ui, part)?.bounds.origin();
        let at = (map.to_board(ui, host.node).inverse() * corner).round();
        Some(Edit::All(vec![
            Edit::set(Some(part.path.clone()), "at", Some([at.x, at.y].into())),
            Edit::Move(part.path.clone(), Place { parent: host.path.clone(), index: usize::MAX }),
        ]))
    }

    fn end(&mut self, cx: &mut Context, request: Request) {
        if self.drag.take().is_some() {
            self.aimed_at = None;
            cx.emit(request);
            self.look(cx);
        }
    }

    /// Gives `None` for a key that is not the board's.
    fn key(&mut self, cx: &mut Context, press: &KeyPress) -> Option<()> {
        let way = match press.key {
            Key::Escape if self.drag.is_some() => {
                self.end(cx, Request::Abandon);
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
        let by = way * if press.modifiers.contains(Modifiers::SHIFT) { 10.0 } else { 1.0 };
        self.selection.as_ref()?;
        cx.emit(match self.frame_of_selection(cx.ui()) {
            Some(from) if press.modifiers.contains(Modifiers::COMMAND) => {
                Request::Adjust(from.resized(Vec2::new(way.x.abs(), way.y.abs()), by))
            }
            Some(from) if from.is_free() => Request::Adjust(from.moved(by)),
            _ => Request::Run(Command::Shift(if way.x + way.y < 0.0 {
                Shift::Earlier
            } else {
                Shift::Later
            })),
        });
        Some(())
    }

    fn key_request(&self, key: Key) -> Option<Request> {
        let mut paths = self.map.as_ref()?.parts.iter().map(|part| Some(&part.path));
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
