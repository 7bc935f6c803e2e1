//! New, open, save and quit, with the questions that keep work from being lost.

use std::path::PathBuf;
use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::Mode;

use super::dialogs::{Answer, FileRequest};
use super::files::name_of;
use super::model::{Overwrite, Project, SaveError};
use super::{Studio, on};

/// A way to leave the scene that is being edited.
#[derive(Clone, Debug)]
pub(super) enum Departure {
    New,
    Open(PathBuf),
    Quit,
}

pub(super) fn watch_window(ui: &mut Ui) {
    let window = ui.root();
    on(ui, window, move |studio, ui, _: &CloseRequested| {
        ui[window].refuse_close();
        studio.leave(ui, Departure::Quit);
    });
    on(ui, window, |studio, ui, FileDropped(file): &FileDropped| {
        studio.leave(ui, Departure::Open(file.clone()));
    });
}

impl Drop for Studio {
    fn drop(&mut self) {
        if self.rescues && self.project.is_modified() {
            crate::output::complain(&match self.project.rescue() {
                Ok(file) => format!("The unsaved work is in {}\n", file.display()),
                Err(why) => format!("The work cannot be saved: {why}\n{}", self.editor().text()),
            });
        }
    }
}

impl Studio {
    /// Shows a scene that has just been opened.
    pub(super) fn welcome(&mut self, ui: &mut Ui) {
        self.mode = Mode::Inert;
        self.panes.forget(ui);
        self.refresh(ui);
        if let Some(missing) = self.project.missing_files().first() {
            self.notify(ui, ToastKind::Warning, format!("The scene will not run: {missing}"));
        }
    }

    pub(super) fn choose_scene(&mut self, ui: &mut Ui) {
        let request = FileRequest { title: "Open a scene", extensions: &["json"], new_name: None };
        self.choose_file(ui, request, |studio, ui, file| studio.leave(ui, Departure::Open(file)));
    }

    /// Departs, but asks first if there are changes to lose.
    pub(super) fn leave(&mut self, ui: &mut Ui, departure: Departure) {
        self.finish_gesture(ui);
        if !self.project.is_modified() {
            return self.depart(ui, departure);
        }
        let (title, then) =
            (format!("Save the changes to {}?", self.project.name()), departure.clone());
        let answers = [
            Answer::danger("Discard", move |studio, ui| studio.depart(ui, departure.clone())),
            Answer::cancel("Cancel"),
            Answer::primary("Save", move |studio, ui| studio.save(ui, Some(then.clone()))),
        ];
        self.ask(ui, title, "If you discard them, they are gone for good.", answers);
    }

    fn depart(&mut self, ui: &mut Ui, departure: Departure) {
        let (catalog, files) = (self.editor().catalog(), Rc::clone(self.project.files()));
        self.project = match departure {
            Departure::Quit => {
                self.rescues = false;
                return ui.quit();
            }
            Departure::New => Project::blank(catalog, files, self.project.folder()),
            Departure::Open(file) => match Project::open(catalog, files, &file) {
                Ok(project) => project,
                Err(why) => return self.report(ui, format!("Cannot open {}", name_of(&file)), why),
            },
        };
        self.close_dialog(ui);
        self.welcome(ui);
    }

    /// Saves, and departs only if that succeeds.
    pub(super) fn save(&mut self, ui: &mut Ui, then: Option<Departure>) {
        match self.project.file() {
            Some(file) => self.write(ui, file.to_owned(), Overwrite::Ask, then),
            None => self.save_as(ui, then),
        }
    }

    pub(super) fn save_as(&mut self, ui: &mut Ui, then: Option<Departure>) {
        let new_name = Some(self.project.file().map_or("scene.json".to_owned(), name_of));
        let request = FileRequest { title: "Save the scene as", extensions: &["json"], new_name };
        self.choose_file(ui, request, move |studio, ui, file| {
            studio.write(ui, file, Overwrite::Ask, then.clone());
        });
    }

    fn write(&mut self, ui: &mut Ui, file: PathBuf, overwrite: Overwrite, then: Option<Departure>) {
        self.finish_gesture(ui);
        let (name, outcome) = (name_of(&file), self.project.save(&file, overwrite));
        self.refresh(ui);
        let (title, text) = match &outcome {
            Ok(()) => {
                if let Some(departure) = then {
                    self.depart(ui, departure);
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
