//! Shows a dialog through rfd, and waits for its answer on another thread.

use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::thread;

use rfd::{AsyncFileDialog, FileHandle};
use temblor_core::{AppClosed, NodeId, Ui};
use winit::window::Window;

use super::{FileAnswer, FileChoice, FileDialogOptions};

/// Kept in an app that is on the desktop. Without it, as in a test, no dialog opens.
#[derive(Default)]
pub(crate) struct Desktop;

/// Kept in each window's node, so that its dialogs stay above it.
#[derive(Default)]
struct Parent(Weak<Window>);

impl Desktop {
    pub(crate) fn connect(ui: &mut Ui) {
        ui.data_mut::<Self>();
    }

    pub(super) fn is_connected(ui: &Ui) -> bool {
        ui.data::<Self>().is_some()
    }

    pub(crate) fn add_window(ui: &mut Ui, root: impl Into<NodeId>, window: &Arc<Window>) {
        *ui.node_data_mut(root) = Parent(Arc::downgrade(window));
    }
}

pub(super) fn ask(
    ui: &Ui,
    node: NodeId,
    options: &FileDialogOptions,
    reply: impl FnOnce(FileAnswer) -> Result<(), AppClosed> + Send + 'static,
) {
    let parent = ui.node_data(ui.window_of(node)).and_then(|Parent(window)| window.upgrade());
    // A Mac has to start the dialog on the main thread. Only the waiting moves off it.
    let chosen = start(describe(options, parent.as_deref()), options.choice);
    thread::spawn(move || {
        let paths: Vec<_> = pollster::block_on(chosen).iter().map(Into::into).collect();
        // rfd has held the window's raw handle until now. If the app has closed the window
        // meanwhile, it is off the screen already.
        drop(parent);
        reply(if paths.is_empty() { why_nothing() } else { FileAnswer::Chosen(paths) })
    });
}

fn describe(options: &FileDialogOptions, parent: Option<&Window>) -> AsyncFileDialog {
    let mut dialog = AsyncFileDialog::new();
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(title) = &options.title {
        dialog = dialog.set_title(title);
    }
    // rfd cannot start zenity in a folder that is gone, and reports that as a cancelled dialog.
    if let Some(directory) = options.directory.as_ref().filter(|path| path.is_dir()) {
        dialog = dialog.set_directory(directory);
    }
    if let Some(name) = &options.file_name {
        dialog = dialog.set_file_name(name);
    }
    options.filters.iter().fold(dialog, |dialog, (name, extensions)| {
        // rfd panics on a NUL.
        dialog.add_filter(name.replace('\0', " "), &patterns(extensions, cfg!(target_os = "linux")))
    })
}

/// What rfd is to put after `*.`. Where patterns are case-sensitive, `jpg` is followed by
/// `[jJ][pP][gG]`. The plain one comes first, because a dialog may add it to the name of a new file.
fn patterns(extensions: &[String], is_case_sensitive: bool) -> Vec<String> {
    let either_case = |letter: char| {
        let (lower, upper) = (letter.to_lowercase(), letter.to_uppercase());
        let has_two_cases = lower.len() == 1 && upper.len() == 1 && lower.clone().ne(upper.clone());
        if has_two_cases { format!("[{lower}{upper}]") } else { letter.to_string() }
    };
    let mut patterns = Vec::new();
    for written in extensions.iter().filter(|extension| !extension.contains('\0')) {
        let plain = written.strip_prefix("*.").or(written.strip_prefix('.')).unwrap_or(written);
        let any_case: String = plain.chars().map(either_case).collect();
        patterns.push(plain.to_owned());
        if is_case_sensitive && any_case != plain && !plain.contains('[') {
            patterns.push(any_case);
        }
    }
    patterns
}

type Choosing = Pin<Box<dyn Future<Output = Vec<FileHandle>> + Send>>;

fn start(dialog: AsyncFileDialog, choice: FileChoice) -> Choosing {
    fn one(file: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Choosing {
        Box::pin(async { file.await.into_iter().collect() })
    }
    match choice {
        FileChoice::File => one(dialog.pick_file()),
        FileChoice::Folder => one(dialog.pick_folder()),
        FileChoice::Destination => one(dialog.save_file()),
        FileChoice::Files => {
            let files = dialog.pick_files();
            Box::pin(async { files.await.unwrap_or_default() })
        }
    }
}

/// rfd gives the same answer when the user cancels and when there was nothing to show.
fn why_nothing() -> FileAnswer {
    #[cfg(target_os = "linux")]
    if !super::linux::has_dialog() {
        return FileAnswer::Unavailable;
    }
    FileAnswer::Cancelled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_matches_in_any_case_however_it_was_written() {
        let written = ["jpg", ".MP3", "*.tar.gz", "001", "*", "a\0"].map(String::from);
        assert_eq!(patterns(&written, false), ["jpg", "MP3", "tar.gz", "001", "*"]);
        assert_eq!(
            patterns(&written, true),
            [
                "jpg",
                "[jJ][pP][gG]",
                "MP3",
                "[mM][pP]3",
                "tar.gz",
                "[tT][aA][rR].[gG][zZ]",
                "001",
                "*"
            ]
        );
    }
}
