//! Takes the panes' edits to the model, a drag or a run of typing as one step.

use temblor::prelude::*;
use temblor_scene::{Document, Role};

use super::model::{Edit, NodePath, Place, Refusal};
use super::{Studio, on};

/// A drag, or a run of typing, that is under way.
pub(super) struct Gesture {
    /// The widget that it is made in.
    source: NodeId,
    /// Why its latest edit could not be made.
    refusal: Option<Refusal>,
}

/// What became of a gesture's edits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Kept,
    TakenBack,
}

/// What is dragged between the palette, the canvas and the outline.
#[derive(Clone, Debug)]
pub(super) struct Payload {
    pub role: Role,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(super) enum Origin {
    /// A new widget of this type.
    Palette(&'static str),
    Scene(NodePath),
}

impl Payload {
    /// Whether the node at `path` is being carried, and so cannot be dropped on.
    pub(super) fn holds(&self, path: &[usize]) -> bool {
        matches!(&self.origin, Origin::Scene(carried) if path.starts_with(carried))
    }
}

impl Studio {
    pub(super) fn select(&mut self, ui: &mut Ui, path: Option<NodePath>) {
        self.finish_gesture(ui);
        self.project.editor_mut().select(path);
        self.refresh(ui);
    }

    /// Cancels every press, drag and popup that is aimed at the scene as it stands. A node is known by
    /// its path, so after a change they could reach another node.
    pub(super) fn interrupt(&mut self, ui: &mut Ui) {
        self.is_drag_stale = true;
        ui.cancel_press(ui.root());
        self.panes.close_popups(ui);
    }

    /// Makes an edit that is a step of its own.
    pub(super) fn edit(&mut self, ui: &mut Ui, edit: &Edit) {
        self.finish_gesture(ui);
        self.interrupt(ui);
        let wired_elsewhere = match edit {
            Edit::Delete(path) => Some(actions_outside(self.editor().document(), Some(path))),
            _ => None,
        };
        match (self.project.editor_mut().apply(edit), wired_elsewhere) {
            (Err(refusal), _) => self.notify(ui, ToastKind::Warning, refusal.0),
            (Ok(()), None) => {}
            (Ok(()), Some(before)) => {
                match before - actions_outside(self.editor().document(), None) {
                    0 => {}
                    1 => self.notify(
                        ui,
                        ToastKind::Info,
                        "An action that referred to it was deleted too",
                    ),
                    n => self.notify(
                        ui,
                        ToastKind::Info,
                        format!("{n} actions that referred to it were deleted too"),
                    ),
                }
            }
        }
        self.refresh(ui);
    }

    /// Puts what was dragged in a place, and `at` this point of it if it is to be out of the flow.
    pub(super) fn drop_payload(
        &mut self,
        ui: &mut Ui,
        payload: &Payload,
        place: Place,
        at: Option<Point>,
    ) {
        let at = at.map(|at| [at.x.round(), at.y.round()]);
        let edit = match &payload.origin {
            Origin::Palette(name) => {
                let Some(widget) = self.editor().catalog().get(name) else { return };
                let mut node = widget.sample.clone();
                if let Some(at) = at {
                    widget.assign(&mut node.properties, "at", at.into());
                }
                Edit::Insert(place, node)
            }
            Origin::Scene(_) if self.is_drag_stale => {
                return self.notify(
                    ui,
                    ToastKind::Warning,
                    "Not moved: the scene changed meanwhile",
                );
            }
            Origin::Scene(path) => {
                let pin = at.map(|at| Edit::set(Some(path.clone()), "at", Some(at.into())));
                Edit::All(pin.into_iter().chain([Edit::Move(path.clone(), place)]).collect())
            }
        };
        self.edit(ui, &edit);
    }

    /// Makes an edit that is part of a gesture in `source`, and says whether it could be made.
    pub(super) fn adjust(
        &mut self,
        ui: &mut Ui,
        source: NodeId,
        edit: Result<Edit, Refusal>,
    ) -> bool {
        if !self.is_gesture_in(source) {
            self.finish_gesture(ui);
            self.project.editor_mut().begin_gesture();
        }
        let refusal = edit.and_then(|edit| self.project.editor_mut().apply(&edit)).err();
        self.panes.show(ui, &self.project, self.mode, Some(source));
        if let Some(refusal) = &refusal {
            self.panes.complain(ui, &refusal.0);
        }
        self.gesture = Some(Gesture { source, refusal });
        self.schedule_backup(ui);
        !self.is_gesture_refused()
    }

    /// Whether the latest edit of the gesture that is under way could not be made.
    pub(super) fn is_gesture_refused(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.refusal.is_some())
    }

    /// Ends the gesture that is under way, wherever it is.
    pub(super) fn commit_edit(&mut self, ui: &mut Ui) {
        if let Some(source) = self.gesture.as_ref().map(|gesture| gesture.source) {
            self.release(ui, source);
        }
    }

    /// Ends the gesture in `source`, if the one under way is there.
    pub(super) fn release(&mut self, ui: &mut Ui, source: NodeId) {
        if self.is_gesture_in(source) {
            self.finish_gesture(ui);
            self.refresh(ui);
        }
    }

    /// Takes back the gesture in `source`, if the one under way is there.
    pub(super) fn abandon(&mut self, ui: &mut Ui, source: NodeId) {
        if self.gesture.take_if(|gesture| gesture.source == source).is_some() {
            self.project.editor_mut().cancel_gesture();
            self.refresh(ui);
        }
    }

    /// A gesture that ends on a refusal is taken back whole: "1000" where 100 is the most leaves
    /// the former value, and not the 100 that was typed on the way.
    pub(super) fn finish_gesture(&mut self, ui: &mut Ui) -> Ending {
        match self.gesture.take().and_then(|gesture| gesture.refusal) {
            Some(refusal) => {
                self.project.editor_mut().cancel_gesture();
                self.notify(ui, ToastKind::Warning, format!("Not changed: {refusal}"));
                Ending::TakenBack
            }
            None => {
                self.project.editor_mut().end_gesture();
                Ending::Kept
            }
        }
    }

    fn is_gesture_in(&self, source: NodeId) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| gesture.source == source)
    }
}

/// Has the studio hear when a drag of one of the scene's nodes begins.
pub(super) fn watch_drags(ui: &mut Ui, source: Handle<DragSource<Payload>>) {
    on(ui, source, |studio, _, _: &DragStarted| studio.is_drag_stale = false);
}

fn actions_outside(document: &Document, path: Option<&NodePath>) -> usize {
    let count = |node: &temblor_scene::Node| {
        node.descendants().flat_map(|it| it.on.values().flatten()).count()
    };
    count(&document.root) - path.and_then(|path| document.node(path)).map_or(0, count)
}
