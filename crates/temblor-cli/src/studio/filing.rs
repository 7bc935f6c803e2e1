//! New, open, save and quit, with the questions that keep work from being lost.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::Mode;

use super::Studio;
use super::dialogs::{Answer, FileRequest};
use super::files::name_of;
use super::model::{Overwrite, Project, SaveError};

/// Why the scene that is being edited is to be closed.
#[derive(Clone, Debug)]
pub(super) enum CloseReason {
    New,
    Open(PathBuf),
    Quit,
}

pub(super) fn watch_window(ui: &mut Ui) {
    let window = ui.root();
    ui.on_with_state(window, move |ui, studio: &mut Studio, _: &CloseRequested| {
        ui[window].refuse_close();
        studio.ask_to_close(ui, CloseReason::Quit);
    });
}

impl Studio {
    pub(super) fn warn_of_missing_files(&mut self, ui: &mut Ui) {
        if let Some(missing) = self.project.missing_files().first() {
            self.notify(ui, ToastKind::Warning, format!("The scene will not run: {missing}"));
        }
    }

    /// Puts another scene in the place of the one that is open, whose backup goes with it.
    pub(super) fn replace_project(&mut self, ui: &mut Ui, project: Project) {
        self.interrupt(ui);
        self.autosave.clear();
        (self.project, self.adjustment, self.mode) = (project, None, Mode::Inert);
        (self.generation, self.is_closed) = (self.generation + 1, false);
        self.close_dialog(ui);
        self.warn_of_missing_files(ui);
    }

    pub(super) fn choose_scene(&mut self, ui: &mut Ui) {
        let request = FileRequest { title: "Open a scene", extensions: &["json"], new_name: None };
        self.choose_file(ui, request, |studio, ui, file| {
            studio.ask_to_close(ui, CloseReason::Open(file))
        });
    }

    /// Closes the scene, but asks first if there are changes to lose.
    pub(super) fn ask_to_close(&mut self, ui: &mut Ui, reason: CloseReason) {
        self.finish_adjustment(ui);
        if !self.project.is_modified() {
            return self.close_scene(ui, reason);
        }
        let (title, then) =
            (format!("Save the changes to {}?", self.project.name()), reason.clone());
        let answers = [
            Answer::danger("Discard", move |studio, ui| studio.close_scene(ui, reason.clone())),
            Answer::cancel("Cancel"),
            Answer::primary("Save", move |studio, ui| studio.save(ui, Some(then.clone()))),
        ];
        self.ask(ui, title, "If you discard them, they are gone for good.", answers);
    }

    fn close_scene(&mut self, ui: &mut Ui, reason: CloseReason) {
        let (catalog, files) = (self.editor().catalog(), Rc::clone(self.project.files()));
        let project = match reason {
            CloseReason::Quit => {
                self.is_closed = true;
                self.autosave.clear();
                return ui.quit();
            }
            CloseReason::New => Project::blank(catalog, files, self.project.folder()),
            CloseReason::Open(file) => match Project::open(catalog, files, &file) {
                Ok(project) => project,
                Err(why) => return self.report(ui, format!("Cannot open {}", name_of(&file)), why),
            },
        };
        self.replace_project(ui, project);
        if let Some(file) = self.project.file().map(Path::to_owned) {
            self.offer_recovery(ui, Some(&file));
        }
    }

    /// Saves, and closes the scene only if that succeeds.
    pub(super) fn save(&mut self, ui: &mut Ui, then: Option<CloseReason>) {
        match self.project.file() {
            Some(file) => self.write(ui, file.to_owned(), Overwrite::Ask, then),
            None => self.save_as(ui, then),
        }
    }

    pub(super) fn save_as(&mut self, ui: &mut Ui, then: Option<CloseReason>) {
        let new_name = Some(self.project.file().map_or("scene.json".to_owned(), name_of));
        let request = FileRequest { title: "Save the scene as", extensions: &["json"], new_name };
        let generation = self.generation;
        self.choose_file(ui, request, move |studio, ui, file| {
            // The system's dialog may leave the window usable.
            if studio.generation == generation {
                studio.write(ui, file, Overwrite::Ask, then.clone());
            } else {
                studio.notify(ui, ToastKind::Warning, "Not saved: that scene has been closed");
            }
        });
    }

    fn write(
        &mut self,
        ui: &mut Ui,
        file: PathBuf,
        overwrite: Overwrite,
        then: Option<CloseReason>,
    ) {
        self.finish_adjustment(ui);
        let (name, outcome) = (name_of(&file), self.project.save(&file, overwrite));
        let (title, text) = match &outcome {
            Ok(()) => {
                self.autosave.clear();

                if let Some(reason) = then {
                    self.close_scene(ui, reason);
                }
                return;
            }
            Err(SaveError::Changed) => (
                format!("{name} has changed on disk"),
                "Another program wrote to it. Replacing it loses what that wrote.".to_owned(),
            ),
            Err(SaveError::Exists) => {
                (format!("{name} exists already"), "Replacing it loses what it holds.".to_owned())
            }
            Err(SaveError::Io(why)) => {
                (format!("Cannot save {name}"), format!("{why}\nYour work is still here."))
            }
        };
        let after = then.clone();
        let replace = Answer::danger("Replace", move |studio, ui| {
            studio.write(ui, file.clone(), Overwrite::Agreed, after.clone());
        });
        let replace = (!matches!(outcome, Err(SaveError::Io(_)))).then_some(replace);
        let elsewhere =
            Answer::primary("Save as…", move |studio, ui| studio.save_as(ui, then.clone()));
        self.ask(ui, title, text, replace.into_iter().chain([Answer::cancel("Cancel"), elsewhere]));
    }
}
