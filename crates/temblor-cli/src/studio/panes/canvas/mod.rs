//! The scene itself: still and shielded from input while it is edited, and live while it is played.
//!
//! A [`Stage`] holds the scene's widgets, and patches them after each edit. A [`SceneMap`] says where
//! they are. The [`CanvasView`] around them takes the input, and draws its marks over them.

mod arrange;
mod artboards;
mod camera;
mod commands;
mod drag;
mod dropped_files;
mod dropping;
mod geometry;
mod keys;
mod long_columns;
mod marks;
mod pointer;
mod preview;
mod reveal;
mod scene_map;
mod screens;
mod snap;
mod stage;
mod text;
mod view;

pub(in crate::studio) use commands::CanvasCommand;
pub(super) use preview::{Aspect, Preview};
use scene_map::SceneMap;
use stage::Stage;
use temblor::prelude::*;
use temblor_scene::{Failed, Mode, Scene};
use text::MainText;
use view::{CanvasView, Request};

use crate::studio::command::Command;
use crate::studio::editing::{Origin, Payload, on_drag_started};
use crate::studio::model::NodePath;
use crate::studio::{Revision, Studio, state};

#[derive(Clone, Copy)]
pub(in crate::studio) struct CanvasPane {
    view: Handle<CanvasView>,
    /// The selected node and its widget, while the scene is being edited.
    pub(super) selected: Signal<Option<(NodePath, NodeId)>>,
    /// Why the scene's widgets could not be built.
    pub(super) error: Signal<Option<String>>,
    pub(super) preview: Signal<Preview>,
    /// The titles of the screens, if there are several.
    pub(super) screens: Signal<Vec<String>>,
    /// The text that is being edited in place.
    text: Signal<Option<MainText>>,
}

/// All that decides which widgets the canvas holds.
#[derive(Clone, PartialEq)]
struct Content {
    revision: Revision,
    mode: Mode,
    preview: Preview,
}

impl CanvasPane {
    pub(super) fn new(ui: &mut Ui) -> Self {
        Self {
            view: ui.reserve(),
            selected: ui.signal(None),
            error: ui.signal(None),
            preview: ui.signal(Preview::default()),
            screens: ui.signal(Vec::new()),
            text: ui.signal(None),
        }
    }

    /// The view, in a panel that can hold a menu. The view itself keeps input from all that is inside it.
    pub(super) fn build(self) -> NewNode<Panel> {
        let view = self.view;
        let source =
            DragSource::picking(move |ui, _| ui[view].payload(ui)).when_with_state(on_drag_started);
        let target = DropTarget::new()
            .with_spots(move |ui, payload: &Payload, point| {
                let map = ui[view].map(ui)?;
                Some(map.aim(payload.role, &carried(map, payload), point)?.spot)
            })
            .when(move |ui, Aimed(spot): &Aimed| ui[view].aimed_at.clone_from(spot))
            .when_with_state(move |ui, studio: &mut Studio, drop: &Dropped<Payload>| {
                self.take_drop(studio, ui, &drop.payload, drop.position);
            });
        let content = move |ui: &Ui| {
            let (studio, preview) = (state(ui), ui[self.preview].clone());
            let selection = if studio.is_playing() { &[] } else { studio.editor().selected() };
            (
                Content { revision: studio.revision(), mode: studio.mode, preview },
                selection.to_vec(),
            )
        };
        let mut shown = None;
        let canvas = CanvasView::default()
            .known_as(view)
            .follow_node(
                |ui| state(ui).generation,
                move |ui, _, _| self.preview.set(ui, Preview::default()),
            )
            .follow(
                |ui| (state(ui).generation, state(ui).editor().component().map(str::to_owned)),
                |view, _| view.camera = Default::default(),
            )
            .follow_node(content, move |ui, _, (content, selection)| {
                self.show(ui, shown.replace(content.clone()), &content, selection);
            })
            .when_with_state(move |ui, studio: &mut Studio, request: &Request| {
                self.serve(studio, ui, request.clone());
            })
            .when_added(move |ui, _| {
                self.watch_text(ui);
                self.watch_files(ui);
            })
            .with_children((source, target));
        Panel::column()
            .grow(1.0)
            .min_width(200.0)
            .min_height(0.0)
            .clipped()
            .child_if_some(open_component, move |_, name| self.component_bar(name))
            .with_children(canvas.grow(1.0).min_height(0.0).clipped())
            .child_if_some(
                move |ui| ui[self.text].clone(),
                move |ui, text| self.text_field(ui, text),
            )
    }

    pub(in crate::studio) fn scene(self, ui: &Ui) -> Option<&Scene> {
        ui[self.view].stage.as_ref().map(|stage| &stage.scene)
    }

    fn map<'a>(self, ui: &'a Ui, studio: &'a Studio) -> Option<SceneMap<'a>> {
        ui[self.view].map_with(ui, studio.editor())
    }

    fn serve(self, studio: &mut Studio, ui: &mut Ui, request: Request) {
        let view = self.view.id();
        match request {
            Request::Select(paths) => studio.select_all(ui, paths),
            Request::Toggle(path) => studio.toggle_selected(ui, path),
            Request::Edit(edit) => studio.edit(ui, &edit),
            Request::Adjust(edit) => studio.adjust(ui, view, Ok(*edit)),
            Request::Finish => studio.finish_adjustment_in(ui, view),
            Request::Cancel => studio.cancel_adjustment_in(view),
            Request::Open if Command::OpenComponent.is_possible(studio) => {
                studio.run(ui, Command::OpenComponent)
            }
            Request::Open => studio.run(ui, CanvasCommand::EditText.into()),
            Request::Close => studio.open_component(ui, None),
            Request::Run(command) => studio.run(ui, command),
        }
    }

    fn take_drop(self, studio: &mut Studio, ui: &mut Ui, payload: &Payload, point: Point) {
        let Some(map) = self.map(ui, studio) else { return };
        if let Some(position) = map.aim(payload.role, &carried(map, payload), point) {
            studio.drop_payload(ui, payload, position.place, position.at);
            ui.focus(self.view);
        }
    }

    /// The bar that names the open component, and leads back to the scene.
    fn component_bar(self, name: &str) -> NewNode<Panel> {
        let back = Button::new("Back to the scene")
            .quiet()
            .with_icon(Icon::ArrowLeft)
            .when_with_state(move |ui, studio: &mut Studio, _: &Clicked| {
                ui.focus(self.view);
                studio.open_component(ui, None);
            });
        let title =
            Label::new(format!("Component “{name}”")).weight(FontWeight::SEMI_BOLD).ellipsis();
        let row = Panel::row().padding((8.0, 4.0)).gap(8.0).align(Align::Center);
        super::surface(Panel::column().into_node())
            .with_children((row.with_children((back, title.min_width(0.0))), Separator::new()))
    }

    /// Brings the widgets and the selection up to date.
    fn show(
        self,
        ui: &mut Ui,
        former: Option<Content>,
        content: &Content,
        selection: Vec<NodePath>,
    ) {
        // The view selects what is pressed by itself. Any other change would hand the press to another node.
        if ui[self.view].selection != selection {
            ui.cancel_press(self.view);
            ui[self.view].selection.clone_from(&selection);
        }
        let mut stage = ui[self.view].stage.take();
        let mut expects_motion = stage.as_ref().is_some_and(|it| !it.revealed.is_empty());
        let is_patched = stage.as_mut().zip(former).and_then(|(stage, former)| {
            stage.revealed.put_back(ui);
            let revision = Revision { document: content.revision.document, ..former.revision };
            if former == *content {
                return Some(());
            }
            let is_same_scene = Content { revision, ..former.clone() } == *content;
            let editor =
                (is_same_scene && content.mode == Mode::Inert).then(|| state(ui).editor())?;
            let changes = editor.changes_since(former.revision.document)?;
            stage.patch(ui, &changes)
        });
        if is_patched.is_none() {
            stage.take().into_iter().for_each(|stage| stage.remove(ui));
            let built = Stage::build(ui, self.view.id(), &content.preview);
            self.error.set(ui, built.as_ref().err().map(ToString::to_string));
            stage = built.inspect(|stage| report_events(ui, &stage.scene)).ok();
        }
        let selected = selection.last().zip(stage.as_mut()).and_then(|(path, stage)| {
            stage.revealed.show(ui, &stage.scene, path);
            let widget = stage.scene.node_at(path).filter(|&it| ui.contains(it))?;
            let scrolls = |it| ui.downcast::<ScrollView>(it).is_some();
            expects_motion |= !stage.revealed.is_empty()
                || ui.lineage(widget).take_while(|&it| it != self.view.id()).any(scrolls);
            if ui.is_shown(widget) && !ui.is_decorator(widget) {
                ui.reveal(widget);
            }
            Some((path.clone(), widget))
        });
        self.selected.set(ui, selected);
        let view = &mut ui[self.view];
        (view.stage, view.mode, view.expects_motion) = (stage, content.mode, expects_motion);
        if let Some(map) = ui[self.view].map(ui) {
            let titles = (0..map.screens().len()).map(|index| map.title(index)).collect();
            self.screens.set(ui, titles);
        }
    }
}

/// The component that the canvas shows, unless it shows the scene.
fn open_component(ui: &Ui) -> Option<String> {
    state(ui).editor().component().filter(|_| !state(ui).is_playing()).map(str::to_owned)
}

/// The nodes that a drag moves. A selected node takes the rest of the selection with it.
fn carried(map: SceneMap, payload: &Payload) -> Vec<NodePath> {
    match &payload.origin {
        Origin::Scene(path) if map.editor.selected().contains(path) => {
            let all: Vec<_> =
                map.movable(map.editor.selected()).into_iter().map(|it| it.path).collect();
            if all.contains(path) { all } else { vec![path.clone()] }
        }
        Origin::Scene(path) => vec![path.clone()],
        _ => Vec::new(),
    }
}

/// Tells the user what Rust code would hear from a scene that is played.
fn report_events(ui: &mut Ui, scene: &Scene) {
    let dispatcher = scene.dispatcher();
    ui.on_with_state(dispatcher, |ui, studio: &mut Studio, event: &temblor_scene::Signal| {
        studio.notify(ui, ToastKind::Info, format!("Rust code would get “{}”", event.name));
    });
    ui.on_with_state(dispatcher, |ui, studio: &mut Studio, event: &Failed| {
        if studio.is_playing() {
            studio.notify(ui, ToastKind::Warning, event.message.clone());
        }
    });
}
