//! The widget that holds the scene, and pans and zooms it.

use std::time::Duration;

use temblor::prelude::*;
use temblor::{CursorIcon, Hit, accesskit};
use temblor_scene::{Mode, Role};

use super::camera::{Aim, Camera};
use super::pointer::Press;
use super::scene_map::SceneMap;
use super::stage::Stage;
use super::text::TextBox;
use crate::studio::command::Command;
use crate::studio::editing::{Origin, Payload};
use crate::studio::model::{Edit, Editor, NodePath};
use crate::studio::{look, state};

/// A section that opens, or a view that scrolls to the selection, has come to rest after this long.
const SETTLING: Duration = Duration::from_millis(500);

#[derive(Default)]
pub(super) struct CanvasView {
    pub stage: Option<Stage>,
    pub mode: Mode,
    /// The editor's selection. A press changes this first, and then asks the editor to follow.
    pub selection: Vec<NodePath>,
    /// Where the pointer is, while it is over the canvas.
    pub pointer: Option<Point>,
    pub hovered: Option<NodeId>,
    pub press: Option<Press>,
    /// Where what is being dragged over the canvas would be dropped.
    pub aimed_at: Option<DropSpot>,
    pub cursor: Option<CursorIcon>,
    pub camera: Camera,
    /// Where the scene was when the middle button took hold of it.
    pub pan_from: Vec2,
    pub text_box: Option<TextBox>,
    /// Whether the selection may be about to glide, so that its marks have to follow it for a while.
    pub expects_motion: bool,
    follows_until: Duration,
}

/// What the canvas asks of the studio.
#[derive(Clone, Debug)]
pub(super) enum Request {
    Select(Vec<NodePath>),
    /// Adds a node to the selection, or takes it out.
    Toggle(NodePath),
    /// An edit that is a step of its own.
    Edit(Box<Edit>),
    /// An edit that is part of a drag, or of a run of key presses.
    Adjust(Box<Edit>),
    /// The adjustment is over, and its edits are kept.
    Finish,
    /// The adjustment is over, and its edits are taken back.
    Cancel,
    /// Opens the selection: the component of a use, or else its text.
    Open,
    /// Leaves the component that is open.
    Close,
    Run(Command),
}

impl CanvasView {
    pub(super) fn map_with<'a>(&'a self, ui: &'a Ui, editor: &'a Editor) -> Option<SceneMap<'a>> {
        let stage = self.stage.as_ref().filter(|_| self.mode == Mode::Inert)?;
        Some(SceneMap { ui, editor, stage })
    }

    /// The map, for code that does not run inside one of the studio's handlers.
    pub(super) fn map<'a>(&'a self, ui: &'a Ui) -> Option<SceneMap<'a>> {
        self.map_with(ui, state(ui).editor())
    }

    /// The name and the payload for dragging the selection, unless the canvas has a drag of its own.
    pub(super) fn payload(&self, ui: &Ui) -> Option<(String, Payload)> {
        let nodes = self.map(ui).filter(|_| !self.is_dragging())?.movable(&self.selection);
        let first = nodes.iter().min_by_key(|it| it.role() == Role::Decorator)?;
        let name = match nodes.len() {
            1 => look::caption(first.node),
            count => format!("{count} widgets"),
        };
        Some((name, Payload { role: first.role(), origin: Origin::Scene(first.path.clone()) }))
    }

    pub(super) fn apply_camera(&mut self, cx: &mut Context) {
        let holds_still = self.is_dragging();
        let Some(stage) = &self.stage else { return };
        self.camera.place(cx, stage, holds_still);
        if let Some(text_box) = &self.text_box {
            text_box.place(cx, stage);
        }
        cx.request_paint();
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
        // The camera and the field for text are placed once the scene has been laid out.
        cx.request_layout();
        cx.request_paint();
        if std::mem::take(&mut self.expects_motion) {
            self.follows_until = cx.now() + SETTLING;
            cx.request_frame();
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::LaidOut => {
                self.stage.iter_mut().for_each(|stage| stage.take_in_fresh(cx.ui_mut()));
                self.apply_camera(cx);
            }
            Event::Frame => {
                self.apply_camera(cx);
                if cx.now() < self.follows_until {
                    cx.request_frame();
                }
            }
            Event::Reveal(rect) => {
                let is_lost = !rect.overlaps(cx.rect()) && self.press.is_none();
                if is_lost && self.camera.aim != Aim::Centered(None) {
                    self.camera.pan_to(self.camera.corner + (cx.rect().center() - rect.center()));
                    self.apply_camera(cx);
                }
            }
            Event::Wheel(wheel) => {
                match wheel.modifiers.contains(Modifiers::COMMAND) {
                    true => self.camera.zoom_about((-wheel.delta.y / 400.0).exp(), wheel.position),
                    false => self.camera.pan_to(self.camera.corner - wheel.delta),
                }
                self.apply_camera(cx);
                cx.consume();
            }
            _ if self.mode == Mode::Live => {}
            Event::KeyDown(press) => {
                if self.key(cx, press).is_some() {
                    cx.consume();
                }
            }
            Event::KeyUp(_) | Event::FocusLost if !self.is_dragging() => cx.emit(Request::Finish),
            _ => self.pointer_event(cx, event),
        }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        self.paint_backdrop(view, canvas);
    }

    fn paint_over(&mut self, view: &mut View, canvas: &mut Canvas) {
        canvas.clip(view.rect());
        self.paint_marks(view, canvas);
    }

    fn hit(&self, _: Size, _: Point) -> Hit {
        if self.mode == Mode::Inert { Hit::OverChildren } else { Hit::BehindChildren }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        self.cursor.filter(|_| self.mode == Mode::Inert)
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(accesskit::Role::Canvas);
        description.set_label("Canvas");
        let root = state(view.ui()).editor().root();
        description.set_description(match &self.selection[..] {
            [] => "Nothing is selected".to_owned(),
            [path] => root.descendant(path).map(look::caption).unwrap_or_default(),
            several => format!("{} widgets are selected", several.len()),
        });
    }
}
