//! Asks for a file: in the system's dialog, or in one of the studio's own where there is none.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use temblor::prelude::*;

use super::{Answer, answer_row};
use crate::studio::files::{Entry, Files, name_of};
use crate::studio::{Studio, look};

#[derive(Clone)]
pub(in crate::studio) struct FileRequest {
    pub title: &'static str,
    /// The extensions of the files to list. A new name that has none gets the first.
    pub extensions: &'static [&'static str],
    /// The name to suggest, if the file is to be written and not read.
    pub new_name: Option<String>,
}

type OnChosen = dyn Fn(&mut Studio, &mut Ui, PathBuf);

impl Studio {
    pub(in crate::studio) fn choose_file(
        &mut self,
        ui: &mut Ui,
        request: FileRequest,
        chosen: impl Fn(&mut Studio, &mut Ui, PathBuf) + 'static,
    ) {
        let (is_new, extension) = (request.new_name.is_some(), request.extensions[0]);
        let chosen: Rc<OnChosen> = Rc::new(move |studio, ui, file| {
            let is_bare = is_new && file.extension().is_none();
            chosen(studio, ui, if is_bare { file.with_extension(extension) } else { file });
        });
        let native = request.new_name.clone().map_or_else(FileDialog::open, FileDialog::save);
        let native = native.title(request.title).directory(self.project.folder());
        let extensions = request.extensions;
        let native =
            ui.add(ui.root(), native.filter(extensions.join(", "), extensions.iter().copied()));
        ui[native].show();
        ui.on_with_state(native, move |ui, studio: &mut Studio, answer: &FileAnswer| {
            ui.remove(native);
            match answer {
                FileAnswer::Chosen(files) => {
                    files.iter().take(1).for_each(|file| chosen(studio, ui, file.clone()))
                }
                FileAnswer::Unavailable => Chooser::open(studio, ui, &request, Rc::clone(&chosen)),
                FileAnswer::Cancelled => {}
            }
        });
    }
}

/// The state of the studio's own file dialog.
#[derive(Clone, Copy)]
struct Chooser {
    extensions: &'static [&'static str],
    on_chosen: Signal<Rc<OnChosen>>,
    folder: Signal<PathBuf>,
    /// What the folder holds, with the row of the list for each entry.
    entries: Signal<Vec<(TreeItem, Entry)>>,
    list: Handle<TreeView>,
    name: Handle<TextInput>,
}

impl Chooser {
    fn open(studio: &mut Studio, ui: &mut Ui, request: &FileRequest, on_chosen: Rc<OnChosen>) {
        let (files, start) =
            (Rc::clone(studio.project.files()), studio.project.folder().to_owned());
        studio.open_dialog(ui, request.title, |ui, dialog| {
            let chooser = Self {
                extensions: request.extensions,
                on_chosen: ui.signal(on_chosen),
                folder: ui.signal(start.clone()),
                entries: ui.signal(Vec::new()),
                list: ui.reserve(),
                name: ui.reserve(),
            };
            chooser.fill(dialog, request.new_name.as_deref()).when_added(move |ui, _| {
                ui[chooser.name].select_all();
                chooser.enter(ui, &*files, &start);
            })
        });
    }

    fn fill(self, dialog: NewNode<Dialog>, new_name: Option<&str>) -> NewNode<Dialog> {
        let up = look::tool_button("Parent folder", Icon::ArrowUp).when_with_state(
            move |ui, studio: &mut Studio, _: &Clicked| {
                self.enter(ui, &**studio.project.files(), &ui[self.folder].join(".."));
            },
        );
        let location = Label::new("")
            .color(ColorRole::TextMuted)
            .follow(move |ui| ui[self.folder].display().to_string(), Label::set_text);
        let list = TreeView::new("Files")
            .known_as(self.list)
            .when(move |ui, _: &Changed| {
                if let Some(Entry::File(file)) = self.selected(ui) {
                    ui[self.name].set_text(name_of(&file));
                }
            })
            .when_with_state(move |ui, studio, _: &Submitted| {
                if let Some(entry) = self.selected(ui) {
                    self.choose(studio, ui, entry.path());
                }
            });
        let name = TextInput::new("File name")
            .with_text(new_name.unwrap_or(""))
            .known_as(self.name)
            .when_with_state(move |ui, studio, _: &Submitted| self.accept(studio, ui));
        let accept = Button::new(if new_name.is_some() { "Save" } else { "Open" })
            .primary()
            .when_with_state(move |ui, studio, _: &Clicked| self.accept(studio, ui));
        dialog.with_children((
            Panel::row()
                .gap(8.0)
                .align(Align::Center)
                .with_children((up, location.grow(1.0).min_width(0.0))),
            list.height(220.0),
            name.focused(),
            answer_row([Answer::cancel("Cancel")]).with_children(accept),
        ))
    }

    fn selected(self, ui: &Ui) -> Option<Entry> {
        let item = ui[self.list].selected()?;
        ui[self.entries].iter().find(|entry| entry.0 == item).map(|entry| entry.1.clone())
    }

    /// Chooses the typed name, which may be a whole path. If nothing is typed, it chooses the selection.
    fn accept(self, studio: &mut Studio, ui: &mut Ui) {
        match (ui[self.name].text(), self.selected(ui)) {
            ("", Some(entry)) => self.choose(studio, ui, entry.path()),
            ("", None) => ui[self.name].set_error("Type a name, or choose a file"),
            (typed, _) => {
                let path = ui[self.folder].join(typed);
                if studio.project.files().locate(&path).is_ok() {
                    ui[self.name].set_text("");
                }
                self.choose(studio, ui, &path);
            }
        }
    }

    /// Enters a folder, or ends the dialog with a file.
    fn choose(self, studio: &mut Studio, ui: &mut Ui, path: &Path) {
        if studio.project.files().locate(path).is_ok() {
            return self.enter(ui, &**studio.project.files(), path);
        }
        let on_chosen = self.on_chosen.get(ui);
        studio.close_dialog(ui);
        on_chosen(studio, ui, path.to_owned());
    }

    fn enter(self, ui: &mut Ui, files: &dyn Files, folder: &Path) {
        let (mut entries, folder) = match files
            .locate(folder)
            .and_then(|it| Ok((files.list(&it)?, it)))
        {
            Ok(listed) => listed,
            Err(why) => return ui[self.name].set_error(format!("Cannot open the folder: {why}")),
        };
        entries.retain(|entry| self.lists(entry));
        sort(&mut entries);
        ui[self.name].clear_error();
        // A press on a row of the former folder must not count towards a double click in this one.
        ui.cancel_press(self.list);
        let list = &mut ui[self.list];
        list.clear();
        let add = |entry: Entry| {
            let item = list.add(None, name_of(entry.path()));
            list.set_icon(item, if let Entry::File(_) = entry { Icon::File } else { Icon::Folder });
            (item, entry)
        };
        let entries = entries.into_iter().map(add).collect();
        ui[self.entries] = entries;
        ui[self.folder] = folder;
    }

    fn lists(self, entry: &Entry) -> bool {
        let extension = entry.path().extension().unwrap_or_default();
        let is_wanted = self.extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted));
        (is_wanted || matches!(entry, Entry::Folder(_))) && !name_of(entry.path()).starts_with('.')
    }
}

/// Puts folders first, and names in the order of a dictionary, with "shot 9" before "shot 10".
fn sort(entries: &mut [Entry]) {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let collator =
        Collator::try_new(preferences, Default::default()).expect("its data is built in");
    let is_file = |entry: &Entry| matches!(entry, Entry::File(_));
    entries.sort_by(|one, other| {
        let by_name = || collator.compare(&name_of(one.path()), &name_of(other.path()));
        is_file(one).cmp(&is_file(other)).then_with(by_name).then_with(|| one.cmp(other))
    });
}
