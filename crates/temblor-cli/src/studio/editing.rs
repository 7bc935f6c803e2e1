//! Passes the panes' edits to the model.

use temblor::prelude::*;
use temblor_scene::{Node, Role};

use super::Studio;
use super::model::{Edit, NodePath, Place, Refusal, outermost};

/// A drag, or a run of typing. All of its edits make one step in the history.
pub(super) struct Adjustment {
    /// The widget that it is made in.
    source: NodeId,
    /// Why its latest edit could not be made.
    refusal: Option<Refusal>,
}

/// What became of an adjustment's edits.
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
    /// A copy of this node.
    Palette(std::rc::Rc<Node>),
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
        self.finish_adjustment(ui);
        self.project.editor_mut().select(path);
    }

    /// Selects these nodes and no others.
    pub fn select_all(&mut self, ui: &mut Ui, paths: Vec<NodePath>) {
        self.finish_adjustment(ui);
        self.project.editor_mut().select_all(paths);
    }

    /// Adds a node to the selection, or takes it out.
    pub fn toggle_selected(&mut self, ui: &mut Ui, path: NodePath) {
        self.finish_adjustment(ui);
        self.project.editor_mut().toggle_selected(path);
    }

    /// Shows a component in the panes, or with `None` the scene itself.
    pub fn open_component(&mut self, ui: &mut Ui, name: Option<&str>) {
        self.finish_adjustment(ui);
        self.interrupt(ui);
        self.project.editor_mut().open_component(name);
    }

    /// Cancels every press, drag and popup that is aimed at the scene as it stands. A node is known by
    /// its path, so after a change they could reach another node. The panes close their own popups.
    pub(super) fn interrupt(&mut self, ui: &mut Ui) {
        self.is_drag_stale = true;
        self.interruptions += 1;
        ui.cancel_press(ui.root());
    }

    /// Makes an edit that is a step of its own in the history.
    pub(super) fn edit(&mut self, ui: &mut Ui, edit: &Edit) {
        self.finish_adjustment(ui);
        self.interrupt(ui);
        let lost = self.editor().actions_lost_by(edit);
        if let Err(refusal) = self.project.editor_mut().apply(edit) {
            return self.notify(ui, ToastKind::Warning, refusal.0);
        }
        let notice = match lost {
            0 => return,
            1 => "An action that referred to it was deleted too".to_owned(),
            count => format!("{count} actions that referred to it were deleted too"),
        };
        self.notify(ui, ToastKind::Info, notice);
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
            Origin::Palette(sample) => {
                let mut node = Node::clone(sample);
                node.properties.extend(at.map(|at| ("at".to_owned(), at.into())));
                Edit::Insert(place, node)
            }
            Origin::Scene(_) if self.is_drag_stale => {
                return self.notify(
                    ui,
                    ToastKind::Warning,
                    "Not moved: the scene changed meanwhile",
                );
            }
            Origin::Scene(path) => match self.carry(path, place, at) {
                Ok(edit) => edit,
                Err(Refusal(why)) => return self.notify(ui, ToastKind::Warning, why),
            },
        };
        self.edit(ui, &edit);
    }

    /// The edit that moves a dragged node. If it is selected, the rest of the selection comes along,
    /// and those that are placed freely keep their distances from it.
    fn carry(&self, path: &NodePath, place: Place, at: Option<[f64; 2]>) -> Result<Edit, Refusal> {
        let editor = self.editor();
        let mut paths = outermost(editor.selected());
        if !paths.contains(path) {
            paths = vec![path.clone()];
        }
        if !paths.iter().filter_map(|it| editor.role(it)).all(|it| editor.takes(&place.parent, it))
        {
            return Err("Not moved: some of the selected widgets cannot go there".into());
        }
        let given = |path: &NodePath| match editor.node(path)?.0.properties.get("at")?.as_list()? {
            [x, y] => Some([x.as_number()?, y.as_number()?]),
            _ => None,
        };
        let pins = paths.iter().filter_map(|other| {
            let mut at = at?;
            if other != path {
                let (own, held) = given(other).zip(given(path))?;
                at = [0, 1].map(|axis| at[axis] + own[axis] - held[axis]);
            }
            Some(Edit::set(Some(other.clone()), "at", Some(at.into())))
        });
        Ok(Edit::All(pins.chain([Edit::MoveAll(paths.clone(), place)]).collect()))
    }

    /// Selects the selected node's siblings too, or else the root's children.
    pub(super) fn select_siblings(&mut self, ui: &mut Ui) {
        let editor = self.editor();
        let parent = editor.selection().map(|path| Place::before(path).parent).unwrap_or_default();
        let count = editor.root().descendant(&parent).map_or(0, |node| node.children.len());
        self.select_all(ui, (0..count).map(|index| [&parent[..], &[index]].concat()).collect());
    }

    /// Makes an edit that is part of an adjustment in the widget `source`.
    pub(super) fn adjust(&mut self, ui: &mut Ui, source: NodeId, edit: Result<Edit, Refusal>) {
        self.adjust_with(ui, source, |studio, _| studio.project.editor_mut().apply(&edit?));
    }

    /// Runs `work`, whose edits are part of an adjustment in the widget `source`.
    pub(super) fn adjust_with(
        &mut self,
        ui: &mut Ui,
        source: NodeId,
        work: impl FnOnce(&mut Self, &mut Ui) -> Result<(), Refusal>,
    ) {
        if self.adjusting() != Some(source) {
            self.finish_adjustment(ui);
            self.project.editor_mut().begin_gesture();
        }
        let refusal = work(self, ui).err();
        self.adjustment = Some(Adjustment { source, refusal });
        self.adjustment_count += 1;
    }

    /// The widget in which an adjustment is under way.
    pub(super) fn adjusting(&self) -> Option<NodeId> {
        Some(self.adjustment.as_ref()?.source)
    }

    /// Why the latest edit of the adjustment that is under way could not be made.
    pub(super) fn refusal(&self) -> Option<&Refusal> {
        self.adjustment.as_ref()?.refusal.as_ref()
    }

    /// Ends the adjustment that is under way, if it is in `source`.
    pub(super) fn finish_adjustment_in(&mut self, ui: &mut Ui, source: NodeId) {
        if self.adjusting() == Some(source) {
            self.finish_adjustment(ui);
        }
    }

    /// Takes back the adjustment that is under way, if it is in `source`.
    pub(super) fn cancel_adjustment_in(&mut self, source: NodeId) {
        if self.adjustment.take_if(|it| it.source == source).is_some() {
            self.project.editor_mut().cancel_gesture();
        }
    }

    /// Ends the adjustment that is under way. One that ends on a refusal is taken back whole: typing
    /// "1000" where 100 is the most leaves the former value, and not the 100 that was typed on the way.
    pub(super) fn finish_adjustment(&mut self, ui: &mut Ui) -> Ending {
        let Some(refusal) = self.adjustment.take().and_then(|it| it.refusal) else {
            self.project.editor_mut().end_gesture();
            return Ending::Kept;
        };
        self.project.editor_mut().cancel_gesture();
        self.notify(ui, ToastKind::Warning, format!("Not changed: {refusal}"));
        Ending::TakenBack
    }
}

/// The handler for the start of a drag of one of the scene's nodes.
pub(super) fn on_drag_started(_: &mut Ui, studio: &mut Studio, _: &DragStarted) {
    studio.is_drag_stale = false;
}
