//! The scene itself: still and shielded from input while it is edited, and live while it is played.

mod board;
mod framing;
mod input;
mod marks;
mod scene_map;

use board::{Board, Request};
use scene_map::SceneMap;
use temblor::Position;
use temblor::prelude::*;
use temblor_scene::{Builder, Mode, Scene, SceneError, Signal, Value};

use crate::studio::editing::{Payload, watch_drags};
use crate::studio::model::{Edit, Editor, NodePath};
use crate::studio::on;

pub(in crate::studio) struct CanvasPane {
    pane: NodeId,
    board: Handle<Board>,
    /// The text and the mode that the widgets were built from.
    built: Option<(String, Mode)>,
    /// The selection that they were last brought out for.
    selection: Option<NodePath>,
    /// Whether something that the scene hides was brought out, for the selection's sake.
    uncovered: bool,
}

impl CanvasPane {
    pub(super) fn add(ui: &mut Ui, parent: NodeId) -> Self {
        let pane = ui.add(parent, Panel::column().grow(1.0).min_width(200.0)).id();
        let board = ui.add(pane, Board::default().grow(1.0).clipped());
        on(ui, board, move |studio, ui, request: &Request| match request.clone() {
            Request::Select(path) => studio.select(ui, path),
            Request::Adjust(edit) => _ = studio.adjust(ui, board.id(), Ok(edit)),
            Request::Release => studio.release(ui, board.id()),
            Request::Abandon => studio.abandon(ui, board.id()),
            Request::Run(command) => studio.run(ui, command),
        });
        let source = ui.add(board, DragSource::picking(move |ui, _| ui[board].payload()));
        watch_drags(ui, source);
        let aim = move |ui: &Ui, payload: &Payload, point| {
            ui[board].map.as_ref()?.aim(ui, payload, point)
        };
        let target = DropTarget::new()
            .with_spots(move |ui, payload, point| Some(aim(ui, payload, point)?.spot));
        let target = ui.add(board, target);
        ui.on(target, move |ui, Aimed(spot): &Aimed| ui[board].aimed_at.clone_from(spot));
        on(ui, target, move |studio, ui, drop: &Dropped<Payload>| {
            if let Some(landing) = aim(ui, &drop.payload, drop.position) {
                studio.drop_payload(ui, &drop.payload, landing.place, landing.at);
                ui.focus(board);
            }
        });
        Self { pane, board, built: None, selection: None, uncovered: false }
    }

    /// What is around the board. A menu must be here, as the board shields all that is inside it.
    pub(super) fn node(&self) -> NodeId {
        self.pane
    }

    pub(in crate::studio) fn scene<'a>(&self, ui: &'a Ui) -> Option<&'a Scene> {
        ui[self.board].map.as_ref().map(|map| &map.scene)
    }

    pub(in crate::studio) fn zoom_by(&self, ui: &mut Ui, factor: f64) {
        let middle = ui.bounds(self.board).size().to_rect().center();
        ui[self.board].zoom_about(factor, middle);
    }

    pub(in crate::studio) fn zoom_to(&self, ui: &mut Ui, zoom: Option<f64>) {
        ui[self.board].camera = board::Camera::Centered(zoom);
    }

    /// The edit that takes the selection out of the flow where it stands, or puts it back.
    pub(in crate::studio) fn toggle_free(&self, ui: &Ui) -> Option<Edit> {
        Some(ui[self.board].frame_of_selection(ui)?.toggled())
    }

    /// Has the next [`show`](Self::show) build the scene anew.
    pub(super) fn forget_widgets(&mut self) {
        self.built = None;
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        mode: Mode,
    ) -> Result<(), SceneError> {
        let selection = editor.selection().filter(|_| mode == Mode::Inert);
        let is_reselected = self.selection.as_ref() != selection;
        self.selection = selection.cloned();
        let selected = self.scene(ui).and_then(|scene| scene.node_at(selection?));
        let is_covered = is_reselected
            && (self.uncovered || selected.is_some_and(|it| ui.contains(it) && !ui.is_shown(it)));
        let is_stale =
            self.built.as_ref().is_none_or(|built| (&*built.0, built.1) != (editor.text(), mode));
        // The board selects what is pressed by itself. Any other change would hand the press to another node.
        if ui[self.board].selection.as_ref() != selection {
            ui.cancel_press(self.board);
        }
        ui[self.board].selection = selection.cloned();
        if is_stale || is_covered {
            self.build(ui, editor, mode)?;
        }
        if let Some(scene) = self.scene(ui).filter(|_| is_stale || is_reselected) {
            let wanted = selection.and_then(|path| scene.node_at(path));
            let wanted = wanted.filter(|&it| ui.is_shown(it) && !ui.is_decorator(it));
            if let Some(node) = wanted {
                ui.reveal(node);
            }
        }
        Ok(())
    }

    fn build(&mut self, ui: &mut Ui, editor: &Editor, mode: Mode) -> Result<(), SceneError> {
        let board = self.board;
        if let Some(map) = ui[board].map.take() {
            map.scene.remove(ui);
        }
        ui[board].mode = mode;
        self.built = None;
        let builder = Builder::new(editor.catalog()).assets(editor.assets()).mode(mode);
        let scene = builder.build_in(ui, board, editor.document())?;
        let map = SceneMap::new(board.id(), scene.clone(), editor);
        ui.restyle(map.frame, |style| {
            style.position = Position::Pinned(Pins::at(0.0, 0.0));
            if scene.size().is_none() {
                // An empty scene still needs somewhere to drop things.
                (style.min_width, style.min_height) = (64.0.into(), 48.0.into());
            }
        });
        let intensity =
            editor.document().settings.get("shake_intensity").and_then(Value::as_number);
        ui.set_shake_intensity(intensity.unwrap_or(1.0));
        on(ui, scene.dispatcher(), |studio, ui, signal: &Signal| {
            studio.notify(ui, ToastKind::Info, format!("Rust code would get “{}”", signal.name));
        });
        let selection = ui[board].selection.clone();
        self.uncovered = selection.is_some_and(|path| uncover(ui, &scene, &path));
        ui[board].map = Some(map);
        self.built = Some((editor.text().to_owned(), mode));
        Ok(())
    }
}

/// Brings out the node at `path`, if it is hidden, on another page, folded away or in a closed
/// overlay. It says whether the canvas may now differ from the scene.
fn uncover(ui: &mut Ui, scene: &Scene, path: &[usize]) -> bool {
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
