#[cfg(target_os = "linux")]
mod linux;
mod system;

use std::path::PathBuf;

pub(crate) use system::Desktop;
use temblor_core::paint::Canvas;
use temblor_core::{Behavior, Context, Emits, View, Widget};

/// The system's dialog for choosing files. Frames and timers go on while it is open.
///
/// Add it anywhere in the window that it belongs to. It takes no room, and each time that it is
/// [shown](Self::show) it emits one [`FileAnswer`].
///
/// ```
/// # use temblor_core::{App, Ui};
/// # use temblor_window::{FileAnswer, FileDialog};
/// let mut ui = Ui::new();
/// let dialog = ui.add(ui.root(), FileDialog::open().filter("Pictures", ["png", "jpg"]));
/// ui[dialog].show();
///
/// let mut app = App::new(ui, Vec::new());
/// app.on(dialog, |_, pictures, answer: &FileAnswer| {
///     if let FileAnswer::Chosen(paths) = answer {
///         pictures.extend_from_slice(paths);
///     }
/// });
/// ```
#[derive(Debug)]
#[must_use]
pub struct FileDialog {
    /// What it asks. Changes take effect the next time that it is shown.
    pub options: FileDialogOptions,
    state: State,
}

/// What a [`FileDialog`] asks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileDialogOptions {
    /// What the user chooses.
    pub choice: FileChoice,
    /// Its title, in place of the system's.
    pub title: Option<String>,
    /// The folder that it starts in.
    pub directory: Option<PathBuf>,
    /// The name that it suggests.
    pub file_name: Option<String>,
    /// The kinds of file that it lists: a name, and extensions such as `jpg`, which match in any case.
    pub filters: Vec<(String, Vec<String>)>,
}

/// What the user chooses in a [`FileDialog`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileChoice {
    /// One file that exists.
    #[default]
    File,
    /// Any number of files that exist.
    Files,
    /// One folder.
    Folder,
    /// Where to save a file.
    Destination,
}

/// How a [`FileDialog`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    /// The user chose these. There is one, or for [`FileChoice::Files`] at least one.
    Chosen(Vec<PathBuf>),
    /// The user closed it without choosing.
    Cancelled,
    /// This desktop has no file dialog, or the app is not on a desktop. Ask in some other way.
    Unavailable,
}

#[derive(Debug)]
enum State {
    Closed,
    Requested,
    Open,
    Answered(FileAnswer),
}

impl FileDialog {
    /// Asks for this kind of choice.
    pub fn new(choice: FileChoice) -> Self {
        Self { options: FileDialogOptions { choice, ..Default::default() }, state: State::Closed }
    }

    /// Asks for a file to open.
    pub fn open() -> Self {
        Self::new(FileChoice::File)
    }

    /// Asks where to save, and suggests `file_name`.
    pub fn save(file_name: impl Into<String>) -> Self {
        let mut dialog = Self::new(FileChoice::Destination);
        dialog.options.file_name = Some(file_name.into());
        dialog
    }

    /// Has this title.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.options.title = Some(title.into());
        self
    }

    /// Starts in this folder.
    pub fn directory(mut self, directory: impl Into<PathBuf>) -> Self {
        self.options.directory = Some(directory.into());
        self
    }

    /// Lists a kind of file by its extensions, such as `jpg`. They match in any case.
    pub fn filter(
        mut self,
        name: impl Into<String>,
        extensions: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        self.options.filters.push((name.into(), extensions.into_iter().map(Into::into).collect()));
        self
    }

    /// Opens it, unless it is open.
    pub fn show(&mut self) {
        if !self.is_open() {
            self.state = State::Requested;
        }
    }

    /// Whether it has been shown, and has not yet answered.
    pub fn is_open(&self) -> bool {
        !matches!(self.state, State::Closed)
    }
}

impl Emits<FileAnswer> for FileDialog {}

impl Widget for FileDialog {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        if matches!(self.state, State::Requested) {
            self.state = State::Open;
            let (id, remote) = (cx.id(), cx.ui().remote::<()>());
            let reply = move |answer| {
                remote.send_to_ui(move |ui| {
                    if let Some(dialog) = ui.downcast::<Self>(id) {
                        ui[dialog].state = State::Answered(answer);
                    }
                })
            };
            if Desktop::is_connected(cx.ui()) {
                system::ask(cx.ui(), id, &self.options, reply);
            } else {
                self.state = State::Answered(FileAnswer::Unavailable);
            }
        }
        if let State::Answered(answer) = &self.state {
            cx.emit(answer.clone());
            self.state = State::Closed;
        }
    }
}
