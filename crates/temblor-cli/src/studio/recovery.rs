//! Keeps unsaved work in a backup, and offers the work that an earlier studio left in one.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use temblor::prelude::*;

use super::dialogs::Answer;
use super::files::Backup;
use super::model::{Project, UnsavedWork};
use super::{Studio, state};
use crate::output;

/// How long after an edit the backup is written. Further edits do not put that off.
const DELAY: Duration = Duration::from_secs(1);

/// The backup of the scene that is being edited.
pub(super) struct Autosave {
    backup: Option<Box<dyn Backup>>,
    /// The version of the scene that the backup holds.
    written: Option<u64>,
    /// Whether the last write failed. The user is told once, and not after every edit.
    is_failing: bool,
}

impl Autosave {
    pub(super) fn add(ui: &mut Ui) -> Self {
        let window = ui.root();
        let timer = ui.add(window, Timer::after(DELAY).stopped());
        ui.on_with_state(timer, |ui, studio: &mut Studio, _: &Tick| studio.back_up(ui));
        ui.on_with_state(window, |ui, studio: &mut Studio, _: &Quitting| studio.back_up(ui));
        let work = |ui: &Ui| (state(ui).revision(), state(ui).refusal().is_some());
        ui.follow(timer, work, move |ui, _| {
            if !ui[timer].is_running() && state(ui).unsaved_version() != state(ui).autosave.written
            {
                ui[timer].start();
            }
        });
        Self { backup: None, written: None, is_failing: false }
    }

    /// Deletes the backup.
    pub(super) fn clear(&mut self) {
        self.written = None;
        if let Some(backup) = self.backup.take() {
            backup.delete();
        }
    }
}

impl Studio {
    /// The version of the scene that a save would write now, if the file does not have it.
    fn unsaved_version(&self) -> Option<u64> {
        // Typing that is refused is given up whole, so the "100" on the way to "1000" is not kept.
        let version = match self.refusal() {
            Some(_) => self.editor().version_before_gesture(),
            None => self.editor().version(),
        };
        Some(version).filter(|&it| !self.is_closed && !self.project.is_saved(it))
    }

    /// Brings the backup up to date now, and tells the user if that fails.
    pub(super) fn back_up(&mut self, ui: &mut Ui) {
        let outcome = self.write_backup();
        let was_failing = std::mem::replace(&mut self.autosave.is_failing, outcome.is_err());
        if let (Err(why), false) = (outcome, was_failing) {
            let text = format!("Your changes have no backup until you save them: {why}");
            self.notify(ui, ToastKind::Warning, text);
        }
    }

    fn write_backup(&mut self) -> io::Result<()> {
        let (version, editor) = (self.unsaved_version(), self.project.editor());
        let autosave = &mut self.autosave;
        match version {
            None => autosave.clear(),
            Some(_) if version == autosave.written => {}
            Some(version) => {
                let is_latest = version == editor.version();
                let text =
                    if is_latest { editor.text().to_owned() } else { editor.text_before_gesture() };
                let backup =
                    autosave.backup.take().map_or_else(|| self.project.files().new_backup(), Ok)?;
                autosave.backup.insert(backup).write(&self.project.unsaved(text).to_bytes())?;
            }
        }
        autosave.written = version;
        Ok(())
    }

    /// Offers the work that studios have left behind, that for the open file first. With `only`, it
    /// offers just the work for that file.
    pub(super) fn offer_recovery(&mut self, ui: &mut Ui, only: Option<&Path>) {
        let backups = self.project.files().abandoned_backups().into_iter();
        let mut offers: Vec<_> = backups
            .filter_map(|backup| Some((UnsavedWork::from_bytes(&backup.read().ok()?)?, backup)))
            .filter(|(work, _)| only.is_none() || work.file.as_deref() == only)
            .collect();
        offers.sort_by_key(|(work, _)| work.file.as_deref() != self.project.file());
        self.offer_next(ui, offers.into_iter());
    }

    /// The dialog holds the backups, so that no other studio offers them until it has closed.
    fn offer_next(
        &mut self,
        ui: &mut Ui,
        mut offers: std::vec::IntoIter<(UnsavedWork, Box<dyn Backup>)>,
    ) {
        let (project, backup) = loop {
            let Some((work, backup)) = offers.next() else { return };
            match Project::recover(self.editor().catalog(), Rc::clone(self.project.files()), &work)
            {
                Ok(project) if project.is_modified() => break (project, backup),
                // That studio ended between saving the work and deleting its backup.
                Ok(_) => backup.delete(),
                // It is left for a studio whose catalog has its widgets.
                Err(_) => {}
            }
        };
        let title = format!("Recover the unsaved changes to {}?", project.name());
        let text = match project.file() {
            Some(file) => {
                format!("The studio ended before they were saved to:\n{}", file.display())
            }
            None => "The studio ended before this scene was saved to a file.".to_owned(),
        };
        let offer = Rc::new(Cell::new(Some((project, backup, offers))));
        let [discarded, postponed] = [Rc::clone(&offer), Rc::clone(&offer)];
        let answers = [
            Answer::danger("Discard", move |studio, ui| {
                let Some((_, backup, others)) = discarded.take() else { return };
                backup.delete();
                studio.offer_next(ui, others);
            }),
            Answer::plain("Later", move |studio, ui| {
                let Some((_, _, others)) = postponed.take() else { return };
                studio.offer_next(ui, others);
            }),
            Answer::primary("Recover", move |studio, ui| {
                let Some((project, backup, _)) = offer.take() else { return };
                studio.replace_project(ui, project);
                studio.autosave.backup = Some(backup);
            }),
        ];
        self.ask(ui, title, text, answers);
    }
}

/// A panic or a lost display ends the app with no question asked, so the last edits are written here.
impl Drop for Studio {
    fn drop(&mut self) {
        if let Err(why) = self.write_backup() {
            output::complain(&format!("The work cannot be saved: {why}\n{}", self.editor().text()));
        }
    }
}
