//! What the menus, the toolbar and the shortcuts can ask for.

use temblor::ColorScheme;
use temblor::prelude::*;
use temblor_scene::{Mode, Role};

use super::Studio;
use super::editing::Ending;
use super::filing::CloseReason;
use super::model::{Edit, Editor, Place};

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
    Duplicate,
    Delete,
    Shift(Shift),
    /// Takes the selection out of its parent's flow, or puts it back.
    ToggleFree,
    TogglePlay,
    /// Multiplies the canvas's zoom.
    Zoom(f64),
    /// Sets the canvas's zoom, or with `None` fits the scene.
    ZoomTo(Option<f64>),
    Theme(Option<ColorScheme>),
}

/// A step through the tree.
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
            MenuItem::new("Duplicate", Self::Duplicate).with_shortcut(Shortcut::command('d')),
            MenuItem::new("Delete", Self::Delete)
                .with_shortcut(Shortcut::new(Modifiers::empty(), Key::Delete)),
            MenuItem::separator(),
            shift("Move earlier", Shift::Earlier, Key::Up),
            shift("Move later", Shift::Later, Key::Down),
            shift("Move out of its parent", Shift::Out, Key::Left),
            shift("Move into the one before", Shift::In, Key::Right),
            MenuItem::new("Free from the flow, or return to it", Self::ToggleFree)
                .with_shortcut(Shortcut::command('l')),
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

    /// Greys out the items that would do nothing.
    pub(super) fn offer(items: &mut [MenuItem<Self>], editor: &Editor, mode: Mode) {
        for item in items {
            match item.command().copied() {
                Some(command) => item.set_disabled(!command.is_possible(editor, mode)),
                None => Self::offer(item.items_mut(), editor, mode),
            }
        }
    }

    pub(super) fn is_possible(self, editor: &Editor, mode: Mode) -> bool {
        let selected =
            editor.selection().filter(|path| !path.is_empty()).and_then(|path| editor.node(path));
        let possible = match self {
            Self::Undo => editor.can_undo(),
            Self::Redo => editor.can_redo(),
            Self::Duplicate | Self::Delete => selected.is_some(),
            Self::ToggleFree => selected.is_some_and(|(_, widget)| widget.role != Role::Decorator),
            Self::Shift(way) => way.edit(editor).is_some(),
            _ => return true,
        };
        possible && mode == Mode::Inert
    }
}

impl Shift {
    fn edit(self, editor: &Editor) -> Option<Edit> {
        let path = editor.selection()?;
        let (&index, parent) = path.split_last()?;
        let count = editor.node(parent)?.0.children.len();
        let (parent, index) = match self {
            Self::Earlier => (parent.to_vec(), index.checked_sub(1)?),
            Self::Later => (parent.to_vec(), (index + 1 < count).then_some(index + 2)?),
            Self::Out => parent.split_last().map(|(index, above)| (above.to_vec(), index + 1))?,
            Self::In => ([parent, &[index.checked_sub(1)?]].concat(), usize::MAX),
        };
        let fits =
            parent.len() + 1 == path.len() || editor.takes(&parent, editor.node(path)?.1.role);
        fits.then(|| Edit::Move(path.clone(), Place { parent, index }))
    }
}

impl Studio {
    /// Has pictures and fonts read again, as another program may have changed them.
    pub(super) fn reload_assets(&mut self) {
        self.project.reload_assets();
        self.panes.forget_assets();
    }

    pub(super) fn run(&mut self, ui: &mut Ui, command: Command) {
        // A gesture that was refused is taken back as it ends, and that is all that Undo should do.
        let is_undone = self.finish_gesture(ui) == Ending::TakenBack && command == Command::Undo;
        if matches!(command, Command::Undo | Command::Redo) {
            self.interrupt(ui);
        }
        let selection = self.editor().selection().cloned();
        let mut edit = None;
        match command {
            _ if is_undone || !command.is_possible(self.editor(), self.mode) => {}
            Command::New => self.ask_to_close(ui, CloseReason::New),
            Command::Open => self.choose_scene(ui),
            Command::Save => self.save(ui, None),
            Command::SaveAs => self.save_as(ui, None),
            Command::Export => self.offer_export(ui),
            Command::Quit => self.ask_to_close(ui, CloseReason::Quit),
            Command::Undo => self.project.editor_mut().undo(),
            Command::Redo => self.project.editor_mut().redo(),
            Command::Duplicate => edit = selection.map(Edit::Duplicate),
            Command::Delete => edit = selection.map(Edit::Delete),
            Command::Shift(way) => edit = way.edit(self.editor()),
            Command::ToggleFree => edit = self.panes.canvas.toggle_free(ui),
            Command::TogglePlay => {
                self.reload_assets();
                self.mode = if self.is_playing() { Mode::Inert } else { Mode::Live }
            }
            Command::Zoom(factor) => self.panes.canvas.zoom_by(ui, factor),
            Command::ZoomTo(zoom) => self.panes.canvas.zoom_to(ui, zoom),
            Command::Theme(scheme) => ui.set_theme(scheme.map(Theme::for_scheme)),
        }
        match edit {
            Some(edit) => self.edit(ui, &edit),
            None => self.refresh(ui),
        }
    }
}
