//! What the menus, the toolbar and the shortcuts can ask for.

use temblor::ColorScheme;
use temblor::prelude::*;
use temblor_scene::{Mode, Role};

use super::editing::Ending;
use super::filing::CloseReason;
use super::model::{Edit, Editor, Place, outermost};
use super::panes::CanvasCommand;
use super::{Studio, components, state};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    New,
    Open,
    Save,
    SaveAs,
    Export,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    /// Selects the selection's siblings too.
    SelectAll,
    Duplicate,
    Delete,
    Group,
    Ungroup,
    Shift(Shift),
    /// Takes the selection out of its parent's flow, or puts it back.
    ToggleFree,
    MakeComponent,
    OpenComponent,
    Detach,
    TogglePlay,
    /// Multiplies the canvas's zoom.
    Zoom(f64),
    /// Sets the canvas's zoom, or with `None` fits the scene.
    ZoomTo(Option<f64>),
    Theme(Option<ColorScheme>),
    Canvas(CanvasCommand),
}

/// A move of the selected nodes by one place in the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shift {
    Earlier,
    Later,
    /// To just after its parent.
    Out,
    /// To the end of the sibling before it.
    In,
}

impl Command {
    /// The items that are about the selection.
    pub(super) fn for_selection() -> Vec<MenuItem<Self>> {
        let shift = |label, way, key| {
            MenuItem::new(label, Self::Shift(way)).with_shortcut(Shortcut::new(Modifiers::ALT, key))
        };
        vec![
            MenuItem::new("Cut", Self::Cut).with_shortcut(Shortcut::command('x')),
            MenuItem::new("Copy", Self::Copy).with_shortcut(Shortcut::command('c')),
            MenuItem::new("Paste", Self::Paste).with_shortcut(Shortcut::command('v')),
            MenuItem::new("Duplicate", Self::Duplicate).with_shortcut(Shortcut::command('d')),
            MenuItem::new("Delete", Self::Delete)
                .with_shortcut(Shortcut::new(Modifiers::empty(), Key::Delete)),
            MenuItem::new("Select all", Self::SelectAll).with_shortcut(Shortcut::command('a')),
            MenuItem::separator(),
            MenuItem::new("Group", Self::Group).with_shortcut(Shortcut::command('g')),
            MenuItem::new("Ungroup", Self::Ungroup).with_shortcut(Shortcut::command('g').shift()),
            shift("Move earlier", Shift::Earlier, Key::Up),
            shift("Move later", Shift::Later, Key::Down),
            shift("Move out of its parent", Shift::Out, Key::Left),
            shift("Move into the one before", Shift::In, Key::Right),
            MenuItem::new("Free from the flow, or return to it", Self::ToggleFree)
                .with_shortcut(Shortcut::command('l')),
            MenuItem::separator(),
            MenuItem::new("Make component", Self::MakeComponent)
                .with_shortcut(Shortcut::command('k')),
            MenuItem::new("Edit component", Self::OpenComponent),
            MenuItem::new("Detach from component", Self::Detach),
        ]
    }

    pub(super) fn menus() -> [MenuItem<Self>; 3] {
        let item = |label, command, key| {
            MenuItem::new(label, command).with_shortcut(Shortcut::command(key))
        };
        let shifted = |label, command, key| {
            MenuItem::new(label, command).with_shortcut(Shortcut::command(key).shift())
        };
        let file = [
            item("New", Self::New, 'n'),
            item("Open…", Self::Open, 'o'),
            MenuItem::separator(),
            item("Save", Self::Save, 's'),
            shifted("Save as…", Self::SaveAs, 's'),
            item("Export GIF…", Self::Export, 'e'),
            MenuItem::separator(),
            item("Quit", Self::Quit, 'q'),
        ];
        let history = [
            item("Undo", Self::Undo, 'z'),
            shifted("Redo", Self::Redo, 'z'),
            MenuItem::separator(),
        ];
        let view = [
            MenuItem::new("Play, or stop", Self::TogglePlay).with_shortcut(Self::play_key()),
            MenuItem::separator(),
            item("Zoom in", Self::Zoom(1.25), '='),
            item("Zoom out", Self::Zoom(0.8), '-'),
            item("Actual size", Self::ZoomTo(Some(1.0)), '1'),
            item("Fit the scene", Self::ZoomTo(None), '0'),
            MenuItem::separator(),
            MenuItem::new("System theme", Self::Theme(None)),
            MenuItem::new("Light theme", Self::Theme(Some(ColorScheme::Light))),
            MenuItem::new("Dark theme", Self::Theme(Some(ColorScheme::Dark))),
        ];
        [
            MenuItem::submenu("File", file),
            MenuItem::submenu("Edit", history.into_iter().chain(Self::for_selection())),
            MenuItem::submenu("View", view),
        ]
    }

    pub(super) fn play_key() -> Shortcut {
        Shortcut::new(Modifiers::empty(), Key::F(5))
    }

    /// The commands that would do nothing as things stand.
    pub(super) fn impossible(ui: &Ui) -> Vec<Self> {
        let shifts = [Shift::Earlier, Shift::Later, Shift::Out, Shift::In].map(Self::Shift);
        let several =
            [Self::Cut, Self::Copy, Self::Paste, Self::SelectAll, Self::Group, Self::Ungroup];
        let others = [Self::Undo, Self::Redo, Self::Duplicate, Self::Delete, Self::ToggleFree];
        let components = [Self::MakeComponent, Self::OpenComponent, Self::Detach];
        shifts
            .into_iter()
            .chain(others)
            .chain(components)
            .chain(several)
            .filter(|it| !it.is_possible(state(ui)))
            .collect()
    }

    /// Disables the items that have one of these commands, and enables the others.
    pub(super) fn disable(items: &mut [MenuItem<Self>], commands: &[Self]) {
        for item in items {
            match item.command().copied() {
                Some(command) => item.set_disabled(commands.contains(&command)),
                None => Self::disable(item.items_mut(), commands),
            }
        }
    }

    /// A handler that runs the command when its button is clicked.
    pub(super) fn on_click(self) -> impl Fn(&mut Ui, &mut Studio, &Clicked) {
        move |ui, studio, _| studio.run(ui, self)
    }

    /// The handler for a menu of commands.
    pub(super) fn on_chosen(ui: &mut Ui, studio: &mut Studio, Chosen(command): &Chosen<Self>) {
        studio.run(ui, *command);
    }

    pub(super) fn is_possible(self, studio: &Studio) -> bool {
        let editor = studio.editor();
        let selected =
            editor.selection().filter(|path| !path.is_empty()).and_then(|path| editor.node(path));
        let possible = match self {
            Self::Undo => editor.can_undo(),
            Self::Redo => editor.can_redo(),
            Self::Paste | Self::SelectAll => true,
            Self::Copy => editor.selection().is_some(),
            Self::Cut | Self::Duplicate | Self::Delete | Self::Group => {
                editor.selected().iter().any(|path| !path.is_empty())
            }
            Self::Ungroup => selected
                .is_some_and(|(node, _)| node.type_name == "panel" && !node.children.is_empty()),
            Self::ToggleFree => selected.is_some_and(|(_, widget)| widget.role != Role::Decorator),
            Self::Shift(way) => way.edit(editor).is_some(),
            Self::MakeComponent => components::extractable(editor).is_some(),
            Self::OpenComponent | Self::Detach => components::selected_use(editor).is_some(),
            Self::Canvas(command) => return command.is_possible(studio),
            _ => return true,
        };
        possible && !studio.is_playing()
    }
}

impl Shift {
    fn edit(self, editor: &Editor) -> Option<Edit> {
        let paths = outermost(editor.selected());
        let (&first, parent) = paths.first()?.split_last()?;
        let (&last, _) = paths.last()?.split_last()?;
        if paths.iter().any(|path| path[..path.len() - 1] != *parent) {
            return None;
        }
        let count = editor.root().descendant(parent)?.children.len();
        let (target, index) = match self {
            Self::Earlier => (parent.to_vec(), first.checked_sub(1)?),
            Self::Later => (parent.to_vec(), (last + 1 < count).then_some(last + 2)?),
            Self::Out => parent.split_last().map(|(index, above)| (above.to_vec(), index + 1))?,
            Self::In => ([parent, &[first.checked_sub(1)?]].concat(), usize::MAX),
        };
        let mut roles = paths.iter().filter_map(|path| editor.role(path));
        let fits = target == parent || roles.all(|role| editor.takes(&target, role));
        fits.then(|| Edit::MoveAll(paths.clone(), Place { parent: target, index }))
    }
}

impl Studio {
    pub(super) fn run(&mut self, ui: &mut Ui, command: Command) {
        // An adjustment that was refused is taken back as it ends, and that is all that Undo should do.
        let is_undone = self.finish_adjustment(ui) == Ending::TakenBack && command == Command::Undo;
        if matches!(command, Command::Undo | Command::Redo) {
            self.interrupt(ui);
        }
        let selected = self.editor().selected().to_vec();
        let mut edit = None;
        match command {
            _ if is_undone || !command.is_possible(self) => {}
            Command::New => self.ask_to_close(ui, CloseReason::New),
            Command::Open => self.choose_scene(ui),
            Command::Save => self.save(ui, None),
            Command::SaveAs => self.save_as(ui, None),
            Command::Export => self.offer_export(ui),
            Command::Quit => self.ask_to_close(ui, CloseReason::Quit),
            Command::Undo => self.project.editor_mut().undo(),
            Command::Redo => self.project.editor_mut().redo(),
            Command::Cut => self.cut(ui),
            Command::Copy => _ = self.copy(ui),
            Command::Paste => self.paste(ui),
            Command::SelectAll => self.select_siblings(ui),
            Command::Group => edit = Some(self.group(ui)),
            Command::Ungroup => edit = self.ungroup(ui),
            Command::Duplicate => edit = Some(Edit::DuplicateAll(selected)),
            Command::Delete => edit = Some(Edit::DeleteAll(selected)),
            Command::Shift(way) => edit = way.edit(self.editor()),
            Command::MakeComponent => self.make_component(ui),
            Command::OpenComponent => self.open_selected_component(ui),
            Command::Detach => self.detach(ui),
            Command::ToggleFree => edit = self.canvas.toggle_free(ui, self),
            Command::Canvas(command) => _ = command.run(self, ui),
            Command::TogglePlay => {
                self.project.reload_assets();
                self.mode = if self.is_playing() { Mode::Inert } else { Mode::Live }
            }
            Command::Zoom(factor) => self.canvas.zoom_by(ui, factor),
            Command::ZoomTo(zoom) => self.canvas.zoom_to(ui, zoom),
            Command::Theme(scheme) => ui.set_theme(scheme.map(Theme::for_scheme)),
        }
        if let Some(edit) = edit {
            self.edit(ui, &edit);
        }
    }
}
