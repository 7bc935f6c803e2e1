//! Reloads the scene when another program changes a theme file that it names.

use std::path::PathBuf;
use std::time::Duration;

use temblor::prelude::*;

use super::{Studio, state};

/// The studio starts no thread, so it looks at the files this often.
const PERIOD: Duration = Duration::from_millis(500);

/// A theme file, and what it held when it was last looked at. That is `None` if it could not be read.
type Seen = (PathBuf, Option<Vec<u8>>);

/// Its timer runs only while the scene names a theme file, so that the studio is otherwise idle.
pub(super) fn watch(ui: &mut Ui) {
    let timer = ui.add(ui.root(), Timer::every(PERIOD).stopped());
    let seen = ui.signal(Vec::<Seen>::new());
    let version = |ui: &Ui| (state(ui).generation, state(ui).editor().resources_revision());
    ui.follow(timer, version, move |ui, _| {
        let files = state(ui).project.theme_files();
        if !files.iter().eq(ui[seen].iter().map(|(file, _)| file)) {
            if files.is_empty() {
                ui[timer].stop()
            } else {
                ui[timer].start()
            }
            ui[seen] = look_at(state(ui), files);
        }
    });
    ui.on_with_state(timer, move |ui, studio: &mut Studio, _: &Tick| {
        let now = look_at(studio, ui[seen].iter().map(|(file, _)| file.clone()).collect());
        if now != ui[seen] {
            ui[seen] = now;
            studio.project.reload_assets();
            studio.warn_of_missing_files(ui);
        }
    });
}

fn look_at(studio: &Studio, files: Vec<PathBuf>) -> Vec<Seen> {
    let read = |file: PathBuf| {
        let bytes = studio.project.files().read(&file).ok();
        (file, bytes)
    };
    files.into_iter().map(read).collect()
}
