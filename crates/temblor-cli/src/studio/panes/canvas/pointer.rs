//! What the pointer does on the canvas.
//!
//! A node in the flow has no place of its own to change, so dragging it is left to the canvas's
//! `DragSource`, as a drag from the palette is.

use temblor::prelude::*;
use temblor::{CursorIcon, Pointer, PointerButton};

use super::drag::NodeDrag;
use super::scene_map::{SceneMap, SceneNode};
use super::screens::main_event;
use super::view::{CanvasView, Request};
use crate::studio::model::NodePath;

/// How near the pointer must be to a handle to take hold of it.
const HANDLE_RADIUS: f64 = 6.0;
/// How far from the selection the handle for a link is.
const LINK_HANDLE_OFFSET: f64 = 18.0;
/// The edges that each resize handle moves. A small node has only the first three.
const HANDLES: [(f64, f64); 8] = [
    (1.0, 1.0),
    (1.0, 0.0),
    (0.0, 1.0),
    (-1.0, -1.0),
    (1.0, -1.0),
    (-1.0, 1.0),
    (-1.0, 0.0),
    (0.0, -1.0),
];

/// The primary button is down.
pub(super) struct Press {
    pub drag: Option<Drag>,
    /// Where it went down, and where the pointer is once it has begun to drag.
    pub origin: Point,
    pub reached: Option<Point>,
    /// How the selection changes if it is let go with no drag.
    on_click: Option<Request>,
}

pub(super) enum Drag {
    Nodes(NodeDrag),
    /// A box that selects what is in it, beside the nodes that are kept.
    Marquee {
        kept: Vec<NodePath>,
    },
    /// An arrow from this node to the screen that it is to go to.
    Link(NodePath),
}

fn pans(pointer: &Pointer) -> bool {
    pointer.button == Some(PointerButton::Middle)
}

impl CanvasView {
    pub(super) fn drag(&self) -> Option<&Drag> {
        self.press.as_ref()?.drag.as_ref()
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.drag().is_some()
    }

    /// The selected node and its box, if it is the only one and its text is not being edited.
    fn sole<'a>(&self, map: SceneMap<'a>) -> Option<(SceneNode<'a>, Rect)> {
        let ([path], None) = (&self.selection[..], &self.text_box) else { return None };
        let node = map.node(path).filter(|node| !map.ui.is_decorator(node.id))?;
        map.rect(node.id).map(|rect| (node, rect))
    }

    /// The selection's resize handles: for each, the edges that it moves and its place on the canvas.
    pub(super) fn handles(&self, map: SceneMap) -> Vec<(Vec2, Point)> {
        let Some((node, rect)) = self.sole(map) else { return Vec::new() };
        let count = match node.path.is_empty() {
            true if map.stage.has_own_size => 3,
            _ if map.is_ground(&node) || node.widget.is_none() => 0,
            // Eight handles would cover it, and it could not be dragged.
            _ if rect.size().min_side() < 4.0 * HANDLE_RADIUS => 3,
            _ => HANDLES.len(),
        };
        let place = |(x, y): (f64, f64)| {
            rect.center() + Vec2::new(x * rect.width(), y * rect.height()) / 2.0
        };
        HANDLES[..count].iter().map(|&edges| (edges.into(), place(edges))).collect()
    }

    /// The handle that is dragged to a screen, to make the selection go there.
    pub(super) fn link_handle(&self, map: SceneMap) -> Option<Point> {
        let (node, rect) = self.sole(map).filter(|_| !map.screens().is_empty())?;
        main_event(map.editor, &node.path)?;
        Some(Point::new(rect.x1 + LINK_HANDLE_OFFSET, rect.center().y).round())
    }

    fn handle_at(&self, map: SceneMap, point: Point) -> Option<Vec2> {
        let mut handles = self.handles(map).into_iter();
        handles.find(|handle| handle.1.distance(point) <= HANDLE_RADIUS).map(|handle| handle.0)
    }

    fn is_on_link_handle(&self, map: SceneMap, point: Point) -> bool {
        self.link_handle(map).is_some_and(|it| it.distance(point) <= 1.5 * HANDLE_RADIUS)
    }

    pub(super) fn pointer_event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) => {
                self.pan_from = self.camera.corner;
                if !pans(pointer) {
                    self.take_hold(cx, pointer);
                }
                cx.consume();
            }
            Event::PointerMoved(pointer) if pointer.button.is_none() => {
                self.press = None;
                self.hover(cx, pointer.position);
            }
            // Any other drag is left to the `DragSource`.
            Event::Gesture(Gesture::DragStart(_), pointer)
                if self.is_dragging() || pans(pointer) =>
            {
                cx.consume()
            }
            Event::Gesture(Gesture::Drag, pointer) if pans(pointer) => {
                self.camera.pan_to(self.pan_from + (pointer.position - pointer.origin));
                self.apply_camera(cx);
            }
            Event::Gesture(Gesture::Drag, pointer) => {
                if let Some(mut press) = self.press.take() {
                    self.drag_to(cx, &mut press, pointer);
                    self.press = Some(press);
                    cx.request_paint_only();
                }
            }
            Event::PointerLeft => {
                (self.pointer, self.hovered) = (None, None);
                cx.request_paint_only();
            }
            Event::PointerUp(pointer) => self.let_go(cx, pointer),
            Event::PointerCancelled => self.cancel(cx),
            _ => {}
        }
    }

    fn hover(&mut self, cx: &mut Context, point: Point) {
        let Some(map) = self.map(cx.ui()) else { return };
        let cursor = match self.handle_at(map, point) {
            None => self.is_on_link_handle(map, point).then_some(CursorIcon::Crosshair),
            Some(handle) if handle.x == 0.0 => Some(CursorIcon::NsResize),
            Some(handle) if handle.y == 0.0 => Some(CursorIcon::EwResize),
            Some(handle) if handle.x == handle.y => Some(CursorIcon::NwseResize),
            Some(_) => Some(CursorIcon::NeswResize),
        };
        let hovered = map.pick(point).map(|node| node.id);
        (self.cursor, self.pointer) = (cursor, Some(point));
        if std::mem::replace(&mut self.hovered, hovered) != hovered {
            cx.request_paint_only();
        }
    }

    fn take_hold(&mut self, cx: &mut Context, pointer: &Pointer) {
        let Some(map) = self.map(cx.ui()) else { return };
        let (point, mut selection) = (pointer.position, self.selection.clone());
        let mut press = Press { drag: None, origin: point, reached: None, on_click: None };
        let node = map.pick(point).or_else(|| map.titled_at(point));
        if let Some((handle, (node, _))) = self.handle_at(map, point).zip(self.sole(map)) {
            press.drag = NodeDrag::resizing(map, &node, handle).map(Drag::Nodes);
        } else if self.is_on_link_handle(map, point) {
            press.drag = selection.last().cloned().map(Drag::Link);
        } else if pointer.is_primary() && pointer.modifiers.contains(Modifiers::SHIFT) {
            selection.retain(|path| map.node(path).is_some_and(|it| !map.is_ground(&it)));
            press.on_click =
                node.filter(|it| !map.is_ground(it)).map(|it| Request::Toggle(it.path));
            press.drag = Some(Drag::Marquee { kept: selection.clone() });
        } else {
            let only = Vec::from_iter(node.as_ref().map(|it| it.path.clone()));
            // A press on one of several leaves them all selected, so that they can be dragged together.
            match node.as_ref().is_some_and(|it| selection.contains(&it.path)) {
                true => press.on_click = Some(Request::Select(only)),
                false => selection = only,
            }
            let frees = pointer.modifiers.contains(Modifiers::COMMAND);
            press.drag = match node.filter(|it| !map.is_ground(it)) {
                Some(node) => NodeDrag::moving(map, &node, &selection, frees).map(Drag::Nodes),
                None => Some(Drag::Marquee { kept: Vec::new() }),
            };
        }
        (self.press, self.hovered) = (pointer.is_primary().then_some(press), None);
        self.selection.clone_from(&selection);
        cx.emit(Request::Select(selection));
        cx.request_paint();
    }

    fn select(&mut self, cx: &mut Context, selection: Vec<NodePath>) {
        if self.selection != selection {
            self.selection.clone_from(&selection);
            cx.emit(Request::Select(selection));
        }
    }

    fn drag_to(&mut self, cx: &mut Context, press: &mut Press, pointer: &Pointer) {
        let (Some(map), point) = (self.map(cx.ui()), pointer.position) else { return };
        (press.reached, press.on_click) = (Some(point), None);
        match &mut press.drag {
            Some(Drag::Nodes(drag)) => {
                let snaps = !pointer.modifiers.contains(Modifiers::ALT);
                let edit = drag.follow(map, point - pointer.origin, snaps);
                self.aimed_at = drag.new_parent(map, point).map(|it| map.spot_in(&it));
                cx.emit(Request::Adjust(edit.into()));
            }
            Some(Drag::Marquee { kept }) => {
                let mut caught = map.within(Rect::from_points(press.origin, point), press.origin);
                caught.retain(|path| !kept.contains(path));
                self.select(cx, [kept.clone(), caught].concat());
            }
            Some(Drag::Link(_)) => {
                self.aimed_at = map.screen_at(point).map(|index| DropSpot {
                    mark: map.screen_rect(&map.screens()[index]),
                    name: format!("Go to {}", map.title(index)),
                });
            }
            None => {}
        }
    }

    fn let_go(&mut self, cx: &mut Context, pointer: &Pointer) {
        let (press, point) = (self.press.take(), pointer.position);
        let Some((press, map)) = press.zip(self.map(cx.ui())) else { return };
        let mut requests = Vec::new();
        match (&press.drag, press.reached) {
            (Some(Drag::Nodes(drag)), Some(_)) => {
                requests.extend(drag.reparent(map, point).map(|edit| Request::Adjust(edit.into())));
                requests.push(Request::Finish);
            }
            (Some(Drag::Link(source)), Some(_)) => {
                let edit = map.screen_at(point).and_then(|screen| map.link_to(source, screen));
                requests.extend(edit.map(|edit| Request::Edit(edit.into())));
            }
            // A drag that the `DragSource` took is no click.
            (_, None) if point.distance(press.origin) <= HANDLE_RADIUS => {
                requests.extend(press.on_click);
                let is_double = pointer.clicks == 2 && pointer.modifiers.is_empty();
                if let Some(screen) = map.titled_at(point).filter(|_| is_double) {
                    let rect = map.rect_of(screen.id);
                    self.camera.frame(rect, cx.rect());
                } else if is_double
                    && map.pick(point).is_some_and(|it| self.selection.contains(&it.path))
                {
                    requests.push(Request::Open);
                }
            }
            _ => {}
        }
        requests.into_iter().for_each(|request| cx.emit(request));
        self.aimed_at.take_if(|_| press.drag.is_some());
        self.apply_camera(cx);
    }

    /// Ends the press, and takes back what its drag has done.
    pub(super) fn cancel(&mut self, cx: &mut Context) {
        if self.press.take().is_some_and(|press| press.drag.is_some()) {
            self.aimed_at = None;
            cx.emit(Request::Cancel);
            cx.request_update();
        }
    }
}
