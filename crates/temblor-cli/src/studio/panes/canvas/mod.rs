//! The scene itself: still and shielded from input while it is edited, and live while it is played.

mod geometry;
mod input;
mod marks;
mod scene_map;
mod view;

use scene_map::SceneMap;
use temblor::Position;
use temblor::prelude::*;
use temblor_scene::{Builder, Mode, Scene, SceneError, Value};
use view::{Camera, CanvasView, Request};

use crate::studio::editing::{Payload, on_drag_started};
use crate::studio::model::{Edit, NodePath};
use crate::studio::{Revision, Studio, state};

#[derive(Clone, Copy)]
pub(in crate::studio) struct CanvasPane {
    view: Handle<CanvasView>,
    /// The selected node and its widget, while the scene is being edited.
    pub(super) selected: Signal<Option<(NodePath, NodeId)>>,
    /// Why the scene's widgets could not be built.
    pub(super) error: Signal<Option<String>>,
    /// Whether something that the scene hides is being shown, because the selection is in it.
    shows_hidden: Signal<bool>,
}

/// All that decides what the canvas shows.
#[derive(Clone, PartialEq)]
struct Content {
    scene: (Revision, Mode),
    selection: Option<NodePath>,
}

impl CanvasPane {
    pub(super) fn new(ui: &mut Ui) -> Self {
        Self {
            view: ui.reserve(),
            selected: ui.signal(None),
            error: ui.signal(None),
            shows_hidden: ui.signal(false),
        }
    }

    /// The view, in a panel that can hold a menu. The view itself keeps input from all that is inside it.
    pub(super) fn build(self) -> NewNode<Panel> {
        let view = self.view;
        let aim =
            move |ui: &Ui, payload: &Payload, point| ui[view].map.as_ref()?.aim(ui, payload, point);
        let source =
            DragSource::picking(move |ui, _| ui[view].payload()).when_with_state(on_drag_started);
        let target = DropTarget::new()
            .with_spots(move |ui, payload, point| Some(aim(ui, payload, point)?.spot))
            .when(move |ui, Aimed(spot): &Aimed| ui[view].aimed_at.clone_from(spot))
            .when_with_state(move |ui, studio: &mut Studio, drop: &Dropped<Payload>| {
                if let Some(position) = aim(ui, &drop.payload, drop.position) {
                    studio.drop_payload(ui, &drop.payload, position.place, position.at);
                    ui.focus(view);
                }
            });
        let content = |ui: &Ui| Content {
            scene: (state(ui).revision(), state(ui).mode),
            selection: state(ui).selection().filter(|_| !state(ui).is_playing()),
        };
        let mut built = None;
        let canvas = CanvasView::default()
            .known_as(view)
            .follow(|ui| state(ui).generation, |view, _| view.camera = Camera::default())
            .follow_node(content, move |ui, _, Content { scene, selection }| {
                self.show(ui, selection, built.replace(scene) != Some(scene));
            })
            .when_with_state(move |ui, studio: &mut Studio, request: &Request| {
                match request.clone() {
                    Request::Select(path) => studio.select(ui, path),
                    Request::Adjust(edit) => studio.adjust(ui, view.id(), Ok(*edit)),
                    Request::Finish => studio.finish_adjustment_in(ui, view.id()),
                    Request::Cancel => studio.cancel_adjustment_in(view.id()),
                    Request::Run(command) => studio.run(ui, command),
                }
            })
            .with_children((source, target));
        Panel::column().grow(1.0).min_width(200.0).with_children(canvas.grow(1.0).clipped())
    }

    pub(in crate::studio) fn scene(self, ui: &Ui) -> Option<&Scene> {
        ui[self.view].map.as_ref().map(|map| &map.scene)
    }

    pub(in crate::studio) fn zoom_by(self, ui: &mut Ui, factor: f64) {
        let middle = ui.bounds(self.view).size().to_rect().center();
        ui[self.view].zoom_about(factor, middle);
    }

    pub(in crate::studio) fn zoom_to(self, ui: &mut Ui, zoom: Option<f64>) {
        ui[self.view].camera = Camera::Centered(zoom);
    }

    /// The edit that takes the selection out of the flow where it stands, or puts it back.
    pub(in crate::studio) fn toggle_free(self, ui: &Ui) -> Option<Edit> {
        Some(ui[self.view].selected_geometry(ui)?.toggled())
    }

    fn show(self, ui: &mut Ui, selection: Option<NodePath>, is_stale: bool) {
        // The view selects what is pressed by itself. Any other change would hand the press to another node.
        if ui[self.view].selection != selection {
            ui.cancel_press(self.view);
            ui[self.view].selection.clone_from(&selection);
        }
        let find = |ui: &Ui| self.scene(ui)?.node_at(selection.as_ref()?);
        let is_hidden = find(ui).is_some_and(|it| ui.contains(it) && !ui.is_shown(it));
        if is_stale || is_hidden || ui[self.shows_hidden] {
            let error = self.build_scene(ui).err().map(|error| error.to_string());
            self.error.set(ui, error);
        }
        let widget = find(ui).filter(|&it| ui.contains(it));
        if let Some(widget) = widget.filter(|&it| ui.is_shown(it) && !ui.is_decorator(it)) {
            ui.reveal(widget);
        }
        self.selected.set(ui, selection.zip(widget));
    }

    fn build_scene(self, ui: &mut Ui) -> Result<(), SceneError> {
        let (view, mode, editor) = (self.view, state(ui).mode, state(ui).editor());
        let builder = Builder::new(editor.catalog()).assets(editor.assets()).mode(mode);
        // The `Ui` holds the editor, so the document cannot stay borrowed while widgets are added.
        let document = editor.document().clone();
        if let Some(map) = ui[view].map.take() {
            map.scene.remove(ui);
        }
        ui[view].mode = mode;
        let scene = builder.build_in(ui, view, &document)?;
        let map = SceneMap::new(view.id(), scene.clone(), state(ui).editor());
        ui.restyle(map.frame, |style| {
            style.position = Position::Pinned(Pins::at(0.0, 0.0));
            if scene.size().is_none() {
                // An empty scene still needs somewhere to drop things.
                (style.min_width, style.min_height) = (64.0.into(), 48.0.into());
            }
        });
        let intensity = document.settings.get("shake_intensity").and_then(Value::as_number);
        ui.set_shake_intensity(intensity.unwrap_or(1.0));
        ui.on_with_state(
            scene.dispatcher(),
            |ui, studio: &mut Studio, event: &temblor_scene::Signal| {
                studio.notify(ui, ToastKind::Info, format!("Rust code would get “{}”", event.name));
            },
        );
        let selection = ui[view].selection.clone();
        ui[self.shows_hidden] = selection.is_some_and(|path| show_hidden(ui, &scene, &path));
        ui[view].map = Some(map);
        Ok(())
    }
}

/// Shows the node at `path` even if it is hidden, on another page, collapsed or in a closed
/// overlay. It says whether the canvas may now differ from the scene.
fn show_hidden(ui: &mut Ui, scene: &Scene, path: &[usize]) -> bool {
    let mut differs = false;
    for node in (0..=path.len()).filter_map(|depth| scene.node_at(&path[..depth])) {
        let Some(parent) = ui.parent(node).filter(|_| !ui.is_decorator(node)) else { continue };
        if let Position::Overlay(_) = ui.style(node).position {
            ui.restyle(node, |style| style.position = Position::Pinned(Pins::at(16.0, 16.0)));
            ui.set_visible(node, true);
            differs = true;
        } else if !ui.is_visible(node) {
            ui.set_visible(node, true);
            ui.set_opacity(node, ui.opacity(node) * 0.6);
            differs = true;
        }
        if let Some(tabs) = ui.downcast::<Tabs>(parent) {
            let pages = ui.children(parent).iter().take_while(|&&page| page != node);
            let index = pages.filter(|&&page| !ui.is_decorator(page)).count();
            ui[tabs].set_selected(index);
            differs = true;
        } else if ui.downcast::<ScreenStack>(parent).is_some() {
            let above =
                ui.children(parent).iter().copied().skip_while(|&screen| screen != node).skip(1);
            for screen in above.filter(|&it| !ui.is_decorator(it)).collect::<Vec<_>>() {
                ui.set_visible(screen, false);
                differs = true;
            }
        } else if let Some(section) =
            ui.downcast::<Collapsible>(parent).filter(|&it| !ui[it].is_open())
        {
            ui[section].set_open(true);
            differs = true;
        }
    }
    differs
}
