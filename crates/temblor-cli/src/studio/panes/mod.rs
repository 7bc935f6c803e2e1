//! The parts of the window. Each shows the model, and tells the studio what the user wants.

mod canvas;
mod curve;
mod inspector;
mod outline;
mod palette;
mod toolbar;

use temblor::prelude::*;
use temblor_scene::{Catalog, FontChecker, Mode, Role};

use super::command::Command;
use super::look::Dense;
use super::model::Project;
use super::on;

/// The least room that the panes work in. A window that is made smaller than this scrolls.
pub(super) const MIN_SIZE: Size = Size::new(720.0, 440.0);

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
    fonts: FontChecker,
}

impl Panes {
    pub(super) fn add(ui: &mut Ui, catalog: &Catalog) -> Self {
        let scroller = ScrollView::new("Studio").both_ways().grow(1.0).min_height(0.0);
        let scroller = ui.add(ui.root(), scroller);
        let whole = Length::Percent(100.0);
        let body = Body.size(whole, whole).min_width(MIN_SIZE.width).min_height(MIN_SIZE.height);
        let body = ui.add(scroller, body);
        on(ui, body, |studio, ui, _: &CommitAsked| studio.commit_edit(ui));
        let body = body.id();
        let add_pane = |ui: &mut Ui, parent: NodeId, panel: temblor::NewNode<Panel>| {
            let pane = ui.add(parent, panel.background(ColorRole::Surface)).id();
            ui.add(pane, Dense::default());
            pane
        };
        let top = add_pane(ui, body, Panel::row().padding((10.0, 6.0)).gap(4.0));
        ui.add(body, Separator::new());
        let columns = ui.add(body, Splitter::row("Pane widths").grow(1.0).min_height(0.0)).id();
        // The shares leave the canvas its least width in the smallest window, however the dividers are dragged.
        let left = Panel::column().width(272.0).min_width(200.0).max_width(Length::Percent(29.0));
        let left = add_pane(ui, columns, left);
        let canvas = canvas::CanvasPane::add(ui, columns);
        let right = Panel::column().width(356.0).min_width(300.0).max_width(Length::Percent(42.0));
        let right = add_pane(ui, columns, right);
        ui.add(body, Separator::new());
        let foot = add_pane(ui, body, Panel::row().padding((14.0, 5.0)));

        let rows = ui.add(left, Splitter::column("Palette height").grow(1.0).min_height(0.0)).id();
        palette::add(ui, rows, catalog);
        let outline = outline::Outline::add(ui, rows);
        let inspector = inspector::Inspector::add(ui, right);
        let menus = [canvas.node(), outline.node()].map(|pane| add_context_menu(ui, pane));
        Self {
            toolbar: toolbar::Toolbar::add(ui, top),
            curve: curve::Curve::add(ui, inspector.banner()),
            status: ui.add(foot, Label::new("").font_size(12.0).grow(1.0).min_width(0.0)),
            sides: [left, right],
            toast: None,
            fonts: FontChecker::default(),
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
        let hint = match selected {
            _ if mode == Mode::Live => {
                "Playing. Nothing that happens here changes the scene. F5 stops."
            }
            None | Some((true, _)) => {
                "Drag a widget or a shaker from the palette to the canvas or the outline. F5 plays."
            }
            Some((_, (_, widget))) if widget.role == Role::Decorator => {
                "It acts on its parent. To start it, select a button and add an action."
            }
            Some(_) => {
                "Drag to move it, and with Ctrl to free it from the flow. Arrows move, Ctrl+arrows resize, Escape selects its parent."
            }
        };
        match (built, self.fonts.check(editor.document(), editor.assets()).first()) {
            (Err(error), _) => self.complain(ui, &error.to_string()),
            (_, Some(problem)) => {
                self.set_status(
                    ui,
                    ColorRole::Warning,
                    None,
                    &format!("Warning: {}", problem.message),
                );
            }
            _ => self.set_status(ui, ColorRole::TextMuted, Some(1), hint),
        }
    }

    fn set_status(&self, ui: &mut Ui, color: ColorRole, max_lines: Option<usize>, text: &str) {
        let status = &mut ui[self.status];
        status.set_color(color);
        status.look_mut().max_lines = max_lines;
        status.set_text(text);
    }

    /// Shows why what is being typed or dragged has no effect, until the next [`show`](Self::show).
    pub(super) fn complain(&self, ui: &mut Ui, reason: &str) {
        self.set_status(ui, ColorRole::Danger, Some(1), reason);
    }

    /// Closes the menus and pickers that were opened on a node or on one of its values.
    pub(super) fn close_popups(&mut self, ui: &mut Ui) {
        self.inspector.close_popups(ui);
        for menu in &mut self.menus {
            if let Some(pane) = ui.parent(*menu).filter(|_| ui[*menu].is_open()) {
                ui.remove(*menu);
                *menu = add_context_menu(ui, pane);
            }
        }
    }

    /// Drops all that was made from the scene's pictures and fonts.
    pub(super) fn forget_assets(&mut self) {
        self.canvas.forget_widgets();
        self.fonts = FontChecker::default();
    }

    /// Drops all that was kept about the former scene.
    pub(super) fn forget(&mut self, ui: &mut Ui) {
        self.forget_assets();
        self.canvas.zoom_to(ui, None);
        self.outline.forget(ui);
    }
}

fn add_context_menu(ui: &mut Ui, pane: NodeId) -> Handle<ContextMenu<Command>> {
    let menu = ui.add(pane, ContextMenu::new(Command::for_selection()));
    on(ui, menu, |studio, ui, Chosen(command): &Chosen<Command>| studio.run(ui, *command));
    menu
}

/// The column that holds every pane. The request to commit an edit goes to the focused widget and
/// its ancestors, so this hears it for all of the studio's fields.
struct Body;

/// A command is about to run, or the window to close.
struct CommitAsked;

impl Emits<CommitAsked> for Body {}

impl Widget for Body {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::CommitEdit = event {
            cx.emit(CommitAsked);
        }
    }
}
