//! The widget that holds the scene, and pans and zooms it.

use temblor::prelude::*;
use temblor::{CursorIcon, Hit, Position, accesskit};
use temblor_scene::Mode;

use super::geometry::Geometry;
use super::input::Drag;
use super::scene_map::{SceneMap, SceneNode};
use crate::studio::command::Command;
use crate::studio::editing::{Origin, Payload};
use crate::studio::model::{Edit, NodePath};

/// The room that is left around a scene which is fitted.
const MARGIN: f64 = 36.0;
const ZOOM_RANGE: (f64, f64) = (0.02, 8.0);

#[derive(Default)]
pub(super) struct CanvasView {
    pub map: Option<SceneMap>,
    pub mode: Mode,
    pub selection: Option<NodePath>,
    pub hovered: Option<NodePath>,
    pub drag: Option<Drag>,
    /// Where the payload that is being dragged over the canvas would be dropped.
    pub aimed_at: Option<DropSpot>,
    pub cursor: Option<CursorIcon>,
    pub camera: Camera,
    /// Where the scene was when the middle button took hold of it.
    pub pan_from: Vec2,
    /// The zoom and the place of the scene's top left corner, as last worked out from the camera.
    pub view: (f64, Vec2),
}

#[derive(Clone, Copy)]
pub(super) enum Camera {
    /// The scene is centred at this zoom, or with `None` at a zoom that shows all of it.
    Centered(Option<f64>),
    /// The user has chosen this zoom, and this place for the top left corner.
    Placed(f64, Vec2),
}

impl Default for Camera {
    fn default() -> Self {
        Self::Centered(None)
    }
}

/// What the canvas asks of the studio.
#[derive(Clone, Debug)]
pub(super) enum Request {
    Select(Option<NodePath>),
    /// An edit that is part of a drag, or of a run of key presses.
    Adjust(Box<Edit>),
    /// The adjustment is over, and its edits are kept.
    Finish,
    /// The adjustment is over, and its edits are taken back.
    Cancel,
    Run(Command),
}

impl CanvasView {
    pub(super) fn selected(&self) -> Option<&SceneNode> {
        self.map.as_ref()?.node(self.selection.as_ref()?)
    }

    /// The name and the payload for dragging the selection, unless the canvas is moving it itself.
    pub(super) fn payload(&self) -> Option<(String, Payload)> {
        let node = self.selected().filter(|node| self.drag.is_none() && !node.path.is_empty())?;
        Some((
            node.caption.clone(),
            Payload { role: node.role, origin: Origin::Scene(node.path.clone()) },
        ))
    }

    pub(super) fn selected_geometry(&self, ui: &Ui) -> Option<Geometry> {
        self.geometry(ui, self.selected()?)
    }

    pub(super) fn geometry(&self, ui: &Ui, node: &SceneNode) -> Option<Geometry> {
        self.map.as_ref()?.rect(ui, node).filter(|_| node.badge.is_none())?;
        let margin = ui.style(node.id).margin;
        let id = if node.path.is_empty() { self.map.as_ref()?.frame } else { node.id };
        let bounds = ui.bounds(id) - Vec2::new(margin.x0, margin.y0);
        Some(Geometry { path: node.path.clone(), properties: node.properties.clone(), bounds })
    }

    pub(super) fn zoom_about(&mut self, factor: f64, point: Point) {
        let (former, corner) = self.view;
        let zoom = (former * factor).clamp(ZOOM_RANGE.0, ZOOM_RANGE.1);
        if former > 0.0 {
            self.camera = Camera::Placed(
                zoom,
                point.to_vec2() + (corner - point.to_vec2()) * (zoom / former),
            );
        }
    }

    /// Puts the scene where the camera says, with some of it always in sight.
    pub(super) fn apply_camera(&mut self, cx: &mut Context) {
        let Some(frame) = self.map.as_ref().map(|map| map.frame) else { return };
        let (room, size) = (cx.size().to_vec2(), cx.ui().bounds(frame).size().to_vec2());
        let fitted = ((room.x - 2.0 * MARGIN) / size.x).min((room.y - 2.0 * MARGIN) / size.y);
        let (zoom, corner) = match self.camera {
            // The scene must not slide from under the pointer as a drag changes its size.
            _ if self.drag.is_some() => self.view,
            Camera::Placed(zoom, corner) => (zoom, corner),
            Camera::Centered(zoom) => {
                let zoom = zoom.unwrap_or(fitted.min(1.0)).max(ZOOM_RANGE.0);
                (zoom, (room - size * zoom) / 2.0)
            }
        };
        let in_sight =
            |place: f64, side: f64, room: f64| place.min(room - MARGIN).max(MARGIN - side * zoom);
        let corner =
            Vec2::new(in_sight(corner.x, size.x, room.x), in_sight(corner.y, size.y, room.y));
        let corner = (corner * cx.scale()).round() / cx.scale();
        self.view = (zoom, corner);
        let transform = Transform::IDENTITY.about(0.0, 0.0).scaled(zoom).moved(corner.x, corner.y);
        cx.ui_mut().set_transform(frame, transform);
        cx.request_paint();
    }

    /// Hides the scene's overlays while it is edited. They are placed in the window, so they would cover the studio.
    fn stow_overlays(&self, cx: &mut Context) {
        let (Some(map), Mode::Inert, ui) = (&self.map, self.mode, cx.ui_mut()) else {
            return;
        };
        for node in ui.subtree(map.frame) {
            if matches!(ui.style(node).position, Position::Overlay(_)) {
                ui.set_stowed(node, true);
            }
        }
    }
}

impl Emits<Request> for CanvasView {}

impl Widget for CanvasView {
    fn behavior(&self) -> Behavior {
        match self.mode {
            Mode::Inert => {
                Behavior::FOCUSABLE | Behavior::OWN_FOCUS_RING | Behavior::SHIELDS_CHILDREN
            }
            Mode::Live => Behavior::OWN_FOCUS_RING,
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.drag.take_if(|drag| Some(&drag.from.path) != self.selection.as_ref());
        self.apply_camera(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                self.stow_overlays(cx);
                self.apply_camera(cx);
            }
            Event::Wheel(wheel) => {
                match wheel.modifiers.contains(Modifiers::COMMAND) {
                    true => self.zoom_about((-wheel.delta.y / 400.0).exp(), wheel.position),
                    false => self.camera = Camera::Placed(self.view.0, self.view.1 - wheel.delta),
                }
                self.apply_camera(cx);
                cx.consume();
            }
            _ if self.mode == Mode::Inert => self.input(cx, event),
            _ => {}
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_backdrop(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        canvas.clip(view.rect());
        if self.mode == Mode::Inert {
            self.paint_marks(view, canvas);
        }
    }

    fn hit(&self, _: Size, _: Point) -> Hit {
        if self.mode == Mode::Inert { Hit::OverChildren } else { Hit::BehindChildren }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        self.cursor.filter(|_| self.mode == Mode::Inert)
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::Canvas);
        description.set_label("Canvas");
        description
            .set_description(self.selected().map_or("Nothing is selected", |node| &node.caption));
    }
}
