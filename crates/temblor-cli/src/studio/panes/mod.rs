//! The parts of the window. Each shows the model, and tells the studio what the user wants.

mod canvas;
mod curve;
mod inspector;
mod outline;
mod palette;
mod toolbar;

use temblor::prelude::*;
use temblor_scene::{Catalog, Mode, Role};

use super::command::Command;
use super::look::Dense;
use super::model::Project;
use super::on;

pub(super) struct Panes {
    pub canvas: canvas::CanvasPane,
    pub toast: Option<Handle<Toast>>,
    toolbar: toolbar::Toolbar,
    outline: outline::Outline,
    inspector: inspector::Inspector,
    curve: curve::Curve,
    status: Handle<Label>,
    /// The columns to each side of the canvas.
    sides: [NodeId; 2],
    menus: [Handle<ContextMenu<Command>>; 2],
}

impl Panes {
    pub(super) fn add(ui: &mut Ui, catalog: &Catalog) -> Self {
        let window = ui.root().id();
        let add_pane = |ui: &mut Ui, parent: NodeId, panel: temblor::NewNode<Panel>| {
            let pane = ui.add(parent, panel.background(ColorRole::Surface)).id();
            ui.add(pane, Dense::default());
            pane
        };
        let top = add_pane(ui, window, Panel::row().padding((10.0, 6.0)).gap(4.0));
        ui.add(window, Separator::new());
        let columns = ui.add(window, Splitter::row("Pane widths").grow(1.0).min_height(0.0)).id();
        let left = add_pane(ui, columns, Panel::column().width(272.0).min_width(200.0));
        let canvas = canvas::CanvasPane::add(ui, columns);
        let right = add_pane(ui, columns, Panel::column().width(356.0).min_width(300.0));
        ui.add(window, Separator::new());
        let foot = add_pane(ui, window, Panel::row().padding((14.0, 5.0)));

        let rows = ui.add(left, Splitter::column("Palette height").grow(1.0).min_height(0.0)).id();
        palette::add(ui, rows, catalog);
        let outline = outline::Outline::add(ui, rows);
        let inspector = inspector::Inspector::add(ui, right);
        let menus = [canvas.node(), outline.node()].map(|pane| {
            let menu = ui.add(pane, ContextMenu::new(Command::for_selection()));
            on(ui, menu, |studio, ui, Chosen(command): &Chosen<Command>| studio.run(ui, *command));
            menu
        });
        Self {
            toolbar: toolbar::Toolbar::add(ui, top),
            curve: curve::Curve::add(ui, inspector.banner()),
            status: ui.add(foot, Label::new("").font_size(12.0).ellipsis().grow(1.0)),
            sides: [left, right],
            toast: None,
            canvas,
            outline,
            inspector,
            menus,
        }
    }

    /// The text of the field `typing` is left as the user has it.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        project: &Project,
        mode: Mode,
        typing: Option<NodeId>,
    ) {
        let editor = project.editor();
        self.toolbar.show(ui, project, mode);
        let built = self.canvas.show(ui, editor, mode);
        self.outline.show(ui, editor);
        self.inspector.show(ui, editor, typing);
        let scene = self.canvas.scene(ui).filter(|_| mode == Mode::Inert).cloned();
        self.curve.show(ui, editor, scene.as_ref());
        for side in self.sides {
            if ui.is_disabled(side) != (mode == Mode::Live) {
                ui.set_disabled(side, mode == Mode::Live);
            }
        }
        for menu in self.menus {
            ui.set_visible(menu, mode == Mode::Inert);
            Command::offer(ui[menu].items_mut(), editor, mode);
        }
        let selected =
            editor.selection().and_then(|path| Some((path.is_empty(), editor.node(path)?)));
        ui[self.status].set_color(ColorRole::TextMuted);
        ui[self.status].set_text(match selected {
            _ if mode == Mode::Live => "Playing. Nothing that happens here changes the scene. F5 stops.",
            None | Some((true, _)) => "Drag a widget or a shaker from the palette to the canvas or the outline. F5 plays.",
            Some((_, (_, widget))) if widget.role == Role::Decorator => {
                "It acts on its parent. To start it, select a button and add an action."
            }
            Some(_) => "Drag to move it, and with Ctrl to free it from the flow. Arrows move, Ctrl+arrows resize, Escape selects its parent.",
        });
        if let Err(error) = built {
            self.complain(ui, &error.to_string());
        }
    }

    /// Shows why what is being typed or dragged has no effect, until the next [`show`](Self::show).
    pub(super) fn complain(&self, ui: &mut Ui, reason: &str) {
        ui[self.status].set_color(ColorRole::Danger);
        ui[self.status].set_text(reason);
    }

    /// Drops all that was kept about the former scene.
    pub(super) fn forget(&mut self, ui: &mut Ui) {
        self.canvas.forget(ui);
        self.outline.forget(ui);
    }
}
