//! The commands that need to know where things are on the canvas.

use temblor::prelude::*;
use temblor_scene::Role;

use super::CanvasPane;
use super::arrange::{Arrangement, Edge};
use super::camera::Aim;
use super::preview::Aspect;
use super::screens::main_event;
use super::text::MainText;
use crate::studio::Studio;
use crate::studio::command::Command;
use crate::studio::model::Edit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::studio) enum CanvasCommand {
    Align(Axis, Edge),
    Distribute(Axis),
    EditText,
    AddScreen,
    /// Makes the screen that the selection is on the first to show.
    StartHere,
    /// Has the selection go to the screen with this index.
    GoTo(usize),
    ZoomToSelection,
    /// Chooses the option with this index.
    Preview(Aspect, usize),
    /// Swaps the width and the height of the preview.
    Turn,
}

impl From<CanvasCommand> for Command {
    fn from(command: CanvasCommand) -> Self {
        Self::Canvas(command)
    }
}

impl CanvasCommand {
    /// The commands that align and distribute, each with its name and the lines of its icon.
    pub(in crate::studio) fn arranging() -> [(&'static str, &'static str, Self); 8] {
        use Axis::{Horizontal, Vertical};
        let align = Self::Align;
        [
            ("Align left", "M2 2V14M5 4H14V7H5ZM5 9.5H10V12.5H5Z", align(Horizontal, Edge::Near)),
            (
                "Align centres",
                "M8 1.5V4M8 7V9.5M8 12.5V14.5M3 4H13V7H3ZM5 9.5H11V12.5H5Z",
                align(Horizontal, Edge::Middle),
            ),
            ("Align right", "M14 2V14M2 4H11V7H2ZM6 9.5H11V12.5H6Z", align(Horizontal, Edge::Far)),
            ("Align top", "M2 2H14M4 5V14H7V5ZM9.5 5V10H12.5V5Z", align(Vertical, Edge::Near)),
            (
                "Align middles",
                "M1.5 8H4M7 8H9.5M12.5 8H14.5M4 3V13H7V3ZM9.5 5V11H12.5V5Z",
                align(Vertical, Edge::Middle),
            ),
            ("Align bottom", "M2 14H14M4 2V11H7V2ZM9.5 6V11H12.5V6Z", align(Vertical, Edge::Far)),
            ("Distribute across", "M2 2V14M14 2V14M6 4.5H10V11.5H6Z", Self::Distribute(Horizontal)),
            ("Distribute down", "M2 2H14M2 14H14M4.5 6V10H11.5V6Z", Self::Distribute(Vertical)),
        ]
    }

    pub(in crate::studio) fn is_possible(self, studio: &Studio) -> bool {
        let editor = studio.editor();
        let mut placed = editor.selected().iter().filter(|path| {
            !path.is_empty() && editor.node(path).is_none_or(|it| it.1.role != Role::Decorator)
        });
        match self {
            Self::Preview(..) | Self::Turn => true,
            _ if studio.is_playing() => false,
            Self::Align(..) => placed.next().is_some(),
            Self::Distribute(_) => placed.nth(1).is_some(),
            Self::EditText => editor.selection().and_then(|it| MainText::of(editor, it)).is_some(),
            Self::AddScreen => editor.component().is_none(),
            Self::GoTo(_) => editor.selection().and_then(|it| main_event(editor, it)).is_some(),
            Self::StartHere => editor.selection().is_some_and(|path| {
                let mut above = (0..path.len()).filter_map(|depth| editor.node(&path[..depth]));
                above.any(|it| it.0.type_name == super::artboards::STACK)
            }),
            Self::ZoomToSelection => editor.selection().is_some(),
        }
    }

    /// Does it, or with `None` finds that there is nothing to do it to.
    pub(in crate::studio) fn run(self, studio: &mut Studio, ui: &mut Ui) -> Option<()> {
        let (canvas, selection) = (studio.canvas, studio.selection());
        let map = canvas.map(ui, studio);
        match self {
            Self::Align(axis, edge) => map?.align(axis, edge).apply(studio, ui),
            Self::Distribute(axis) => map?.distribute(axis).apply(studio, ui),
            Self::EditText => canvas.text.set(ui, MainText::of(studio.editor(), &selection?)),
            Self::AddScreen => {
                let (edit, path) = map?.add_screen();
                studio.edit(ui, &edit);
                studio.select(ui, Some(path));
                ui[canvas.view].camera.aim = Aim::Centered(None);
            }
            Self::StartHere => {
                let edit = map?.start_on(&selection?)?;
                studio.edit(ui, &edit);
            }
            Self::GoTo(screen) => {
                let edit = map?.link_to(&selection?, screen)?;
                studio.edit(ui, &edit);
            }
            Self::ZoomToSelection => {
                let map = map?;
                let rects =
                    map.editor.selected().iter().filter_map(|it| map.rect(map.node(it)?.id));
                let (rect, window) = (rects.reduce(|a, b| a.union(b))?, map.stage.window(ui));
                ui[canvas.view].camera.frame(rect, window);
            }
            Self::Preview(aspect, option) => {
                ui[canvas.preview].choose(aspect, option, studio.editor().document());
                if aspect == Aspect::Size {
                    canvas.zoom_to(ui, None);
                }
            }
            Self::Turn => {
                ui[canvas.preview].is_turned ^= true;
                canvas.zoom_to(ui, None);
            }
        }
        Some(())
    }
}

impl Arrangement {
    fn apply(self, studio: &mut Studio, ui: &mut Ui) {
        if !self.edits.is_empty() {
            studio.edit(ui, &Edit::All(self.edits));
        }
        if let Some(notice) = self.notice {
            studio.notify(ui, ToastKind::Info, notice);
        }
    }
}

impl CanvasPane {
    pub(in crate::studio) fn zoom_by(self, ui: &mut Ui, factor: f64) {
        let middle = ui.bounds(self.view).size().to_rect().center();
        ui[self.view].camera.zoom_about(factor, middle);
    }

    pub(in crate::studio) fn zoom_to(self, ui: &mut Ui, zoom: Option<f64>) {
        ui[self.view].camera.aim = Aim::Centered(zoom);
    }

    /// The edit that takes the selection out of the flow where it stands, or if all of it is free, puts it back.
    pub(in crate::studio) fn toggle_free(self, ui: &Ui, studio: &Studio) -> Option<Edit> {
        let map = self.map(ui, studio)?;
        let nodes = map.movable(map.editor.selected());
        let all: Vec<_> = nodes.iter().filter_map(|it| map.geometry(it)).collect();
        let are_free = all.iter().all(|it| it.is_free());
        Some(Edit::All(
            all.iter().filter(|it| it.is_free() == are_free).map(|it| it.toggled()).collect(),
        ))
    }
}
