//! Asks for a file: in the system's dialog, or in one of the studio's own where there is none.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use temblor::prelude::*;

use super::{Answer, add_answers};
use crate::studio::files::{Entry, Files, name_of};
use crate::studio::{Studio, look, on};

#[derive(Clone)]
pub(in crate::studio) struct FileRequest {
    pub title: &'static str,
    /// Those of the files to list. A new name that has none gets the first.
    pub extensions: &'static [&'static str],
    /// The name to suggest, if the file is to be written and not read.
    pub new_name: Option<String>,
}

type Chosen = dyn Fn(&mut Studio, &mut Ui, PathBuf);

impl Studio {
    pub(in crate::studio) fn choose_file(
        &mut self,
        ui: &mut Ui,
        request: FileRequest,
        chosen: impl Fn(&mut Studio, &mut Ui, PathBuf) + 'static,
    ) {
        let (is_new, extension) = (request.new_name.is_some(), request.extensions[0]);
        let chosen: Rc<Chosen> = Rc::new(move |studio, ui, file| {
            let is_bare = is_new && file.extension().is_none();
            chosen(studio, ui, if is_bare { file.with_extension(extension) } else { file });
        });
        let native = request.new_name.clone().map_or_else(FileDialog::open, FileDialog::save);
        let native = native.title(request.title).directory(self.project.folder());
        let extensions = request.extensions;
        let native =
            ui.add(ui.root(), native.filter(extensions.join(", "), extensions.iter().copied()));
        ui[native].show();
        on(ui, native, move |studio, ui, answer: &FileAnswer| {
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

struct Chooser {
    files: Rc<dyn Files>,
    extensions: &'static [&'static str],
    chosen: Rc<Chosen>,
    folder: RefCell<PathBuf>,
    entries: RefCell<Vec<(TreeItem, Entry)>>,
    location: Handle<Label>,
    list: Handle<TreeView>,
    name: Handle<TextInput>,
}

impl Chooser {
    fn open(studio: &mut Studio, ui: &mut Ui, request: &FileRequest, chosen: Rc<Chosen>) {
        let dialog = studio.open_dialog(ui, request.title);
        let bar = ui.add(dialog, Panel::row().gap(8.0).align(Align::Center));
        let up = look::add_tool(ui, bar, "Parent folder", Icon::ArrowUp);
        let location =
            ui.add(bar, Label::new("").color(ColorRole::TextMuted).grow(1.0).min_width(0.0));
        let list = ui.add(dialog, TreeView::new("Files").height(220.0));
        let name = TextInput::new("File name").with_text(request.new_name.as_deref().unwrap_or(""));
        let name = ui.add(dialog, name);
        let answers = add_answers(ui, dialog, [Answer::cancel("Cancel")]);
        let accept = ui.add(
            answers,
            Button::new(if request.new_name.is_some() { "Save" } else { "Open" }).primary(),
        );
        ui.focus(name);
        ui[name].select_all();

        let (files, extensions) = (Rc::clone(studio.project.files()), request.extensions);
        let (folder, entries) =
            (RefCell::new(studio.project.folder().to_owned()), RefCell::default());
        let chooser =
            Rc::new(Self { files, extensions, chosen, folder, entries, location, list, name });
        chooser.enter(ui, studio.project.folder());

        let [on_up, on_pick, on_open, on_enter, on_accept] = [(); 5].map(|()| Rc::clone(&chooser));
        ui.on(up, move |ui, _: &Clicked| on_up.enter(ui, &on_up.path_to("..")));
        ui.on(list, move |ui, _: &Changed| {
            if let Some(Entry::File(file)) = on_pick.selected(ui) {
                ui[name].set_text(name_of(&file));
            }
        });
        on(ui, list, move |studio, ui, _: &Submitted| {
            on_open
                .selected(ui)
                .into_iter()
                .for_each(|entry| on_open.take(studio, ui, entry.path()));
        });
        on(ui, name, move |studio, ui, _: &Submitted| on_enter.accept(studio, ui));
        on(ui, accept, move |studio, ui, _: &Clicked| on_accept.accept(studio, ui));
    }

    fn path_to(&self, name: &str) -> PathBuf {
        self.folder.borrow().join(name)
    }

    fn selected(&self, ui: &Ui) -> Option<Entry> {
        let item = ui[self.list].selected()?;
        self.entries.borrow().iter().find(|entry| entry.0 == item).map(|entry| entry.1.clone())
    }

    /// Takes the typed name, which may be a whole path, or with none the selection.
    fn accept(&self, studio: &mut Studio, ui: &mut Ui) {
        let typed = ui[self.name].text().to_owned();
        match self.selected(ui) {
            _ if !typed.is_empty() => {
                if self.files.locate(&self.path_to(&typed)).is_ok() {
                    ui[self.name].set_text("");
                }
                self.take(studio, ui, &self.path_to(&typed));
            }
            Some(entry) => self.take(studio, ui, entry.path()),
            None => ui[self.name].set_error("Type a name, or choose a file"),
        }
    }

    fn take(&self, studio: &mut Studio, ui: &mut Ui, path: &Path) {
        if self.files.locate(path).is_ok() {
            return self.enter(ui, path);
        }
        studio.close_dialog(ui);
        (self.chosen)(studio, ui, path.to_owned());
    }

    fn enter(&self, ui: &mut Ui, folder: &Path) {
        let listed = self.files.locate(folder).and_then(|it| Ok((self.files.list(&it)?, it)));
        let (mut entries, folder) = match listed {
            Ok(listed) => listed,
            Err(why) => return ui[self.name].set_error(format!("Cannot open the folder: {why}")),
        };
        entries.retain(|entry| self.lists(entry));
        sort(&mut entries);
        ui[self.name].clear_error();
        ui[self.location].set_text(folder.display().to_string());
        // A press on a row of the former folder must not count towards a double click in this one.
        ui.cancel_press(self.list);
        let list = &mut ui[self.list];
        list.clear();
        let add = |entry: Entry| {
            let item = list.add(None, name_of(entry.path()));
            list.set_icon(item, if let Entry::File(_) = entry { Icon::File } else { Icon::Folder });
            (item, entry)
        };
        self.entries.replace(entries.into_iter().map(add).collect());
        self.folder.replace(folder);
    }

    fn lists(&self, entry: &Entry) -> bool {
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
