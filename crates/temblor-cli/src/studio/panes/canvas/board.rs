//! The widget that holds the scene, and pans and zooms it.

use temblor::prelude::*;
use temblor::{CursorIcon, Hit, Position, accesskit};
use temblor_scene::Mode;

use super::framing::Framing;
use super::input::Drag;
use super::scene_map::{Part, SceneMap};
use crate::studio::command::Command;
use crate::studio::editing::{Origin, Payload};
use crate::studio::model::{Edit, NodePath};

/// The room that is left around a scene which is fitted.
const MARGIN: f64 = 36.0;
const ZOOMS: (f64, f64) = (0.02, 8.0);

#[derive(Default)]
pub(super) struct Board {
    pub map: Option<SceneMap>,
    pub mode: Mode,
    pub selection: Option<NodePath>,
    pub hovered: Option<NodePath>,
    pub drag: Option<Drag>,
    /// Where what is being dragged over it would land.
    pub aimed_at: Option<DropSpot>,
    pub cursor: Option<CursorIcon>,
    pub camera: Camera,
    /// Where the scene was when the middle button took hold of it.
    pub pan_from: Vec2,
    /// The zoom, and the place of the scene's top left corner, that the camera comes to.
    pub view: (f64, Vec2),
}

#[derive(Clone, Copy)]
pub(super) enum Camera {
    /// In the middle at this zoom, or with `None` at one that shows it all.
    Centered(Option<f64>),
    /// Where the user has put it.
    Placed(f64, Vec2),
}

impl Default for Camera {
    fn default() -> Self {
        Self::Centered(None)
    }
}

/// What the board asks of the studio.
#[derive(Clone, Debug)]
pub(super) enum Request {
    Select(Option<NodePath>),
    /// An edit that is part of a gesture.
    Adjust(Edit),
    Release,
    Abandon,
    Run(Command),
}

impl Board {
    pub(super) fn selected(&self) -> Option<&Part> {
        self.map.as_ref()?.part(self.selection.as_ref()?)
    }

    /// What a drag that is not the board's own would carry, and its name.
    pub(super) fn payload(&self) -> Option<(String, Payload)> {
        let part = self.selected().filter(|part| self.drag.is_none() && !part.path.is_empty())?;
        Some((
            part.caption.clone(),
            Payload { role: part.role, origin: Origin::Scene(part.path.clone()) },
        ))
    }

    pub(super) fn frame_of_selection(&self, ui: &Ui) -> Option<Framing> {
        self.framing(ui, self.selected()?)
    }

    pub(super) fn framing(&self, ui: &Ui, part: &Part) -> Option<Framing> {
        self.map.as_ref()?.rect(ui, part).filter(|_| part.badge.is_none())?;
        let margin = ui.style(part.node).margin;
        let node = if part.path.is_empty() { self.map.as_ref()?.frame } else { part.node };
        let bounds = ui.bounds(node) - Vec2::new(margin.x0, margin.y0);
        Some(Framing { path: part.path.clone(), properties: part.properties.clone(), bounds })
    }

    pub(super) fn zoom_about(&mut self, factor: f64, point: Point) {
        let (former, corner) = self.view;
        let zoom = (former * factor).clamp(ZOOMS.0, ZOOMS.1);
        if former > 0.0 {
            self.camera = Camera::Placed(
                zoom,
                point.to_vec2() + (corner - point.to_vec2()) * (zoom / former),
            );
        }
    }

    /// Puts the scene where the camera says, with some of it always in sight.
    pub(super) fn look(&mut self, cx: &mut Context) {
        let Some(frame) = self.map.as_ref().map(|map| map.frame) else { return };
        let (room, size) = (cx.size().to_vec2(), cx.ui().bounds(frame).size().to_vec2());
        let fitted = ((room.x - 2.0 * MARGIN) / size.x).min((room.y - 2.0 * MARGIN) / size.y);
        let (zoom, corner) = match self.camera {
            // The scene must not slide from under the pointer as a drag changes its size.
            _ if self.drag.is_some() => self.view,
            Camera::Placed(zoom, corner) => (zoom, corner),
            Camera::Centered(zoom) => {
                let zoom = zoom.unwrap_or(fitted.min(1.0)).max(ZOOMS.0);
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

    /// Overlays are placed in the window, where they would cover the studio.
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

impl Emits<Request> for Board {}

impl Widget for Board {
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
        self.look(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                self.stow_overlays(cx);
                self.look(cx);
            }
            Event::Wheel(wheel) => {
                match wheel.modifiers.contains(Modifiers::COMMAND) {
                    true => self.zoom_about((-wheel.delta.y / 400.0).exp(), wheel.position),
                    false => self.camera = Camera::Placed(self.view.0, self.view.1 - wheel.delta),
                }
                self.look(cx);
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
            .set_description(self.selected().map_or("Nothing is selected", |part| &part.caption));
    }
}
