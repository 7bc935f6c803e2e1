//! Saves the scene's theme as a theme file, which the scene then names.

use std::path::{Path, PathBuf};

use temblor::prelude::*;
use temblor_scene::{Document, Kind, Properties, Value};

use super::keys::{self, BASE, COLORS, FILE, SKIN, THEME, ThemeKeys};
use crate::studio::Studio;
use crate::studio::dialogs::{Answer, FileRequest};
use crate::studio::files::{folder_of, name_of};
use crate::studio::model::{Edit, Editor, Project, Refusal, rebased};

impl Studio {
    pub(super) fn save_theme(&mut self, ui: &mut Ui) {
        let new_name = Some("theme.json".to_owned());
        let request = FileRequest { title: "Save the theme as", extensions: &["json"], new_name };
        let generation = self.generation;
        self.choose_file(ui, request, move |studio, ui, file| {
            let project = &studio.project;
            let is_scene =
                project.file().is_some_and(|it| project.name_for(it) == project.name_for(&file));
            if studio.generation != generation {
                // The system's dialog may leave the window usable.
                studio.notify(ui, ToastKind::Warning, "Not saved: that scene has been closed");
            } else if is_scene {
                studio.notify(ui, ToastKind::Warning, "Not saved: that is the scene's own file");
            } else if project.files().read(&file).is_ok() {
                studio.ask_to_replace_theme(ui, file);
            } else {
                studio.write_theme(ui, &file);
            }
        });
    }

    fn ask_to_replace_theme(&mut self, ui: &mut Ui, file: PathBuf) {
        let title = format!("{} exists already", name_of(&file));
        let replace = Answer::danger("Replace", move |studio, ui| studio.write_theme(ui, &file));
        let answers = [replace, Answer::primary("Cancel", |_, _| {})];
        self.ask(ui, title, "Replacing it loses what it holds.", answers);
    }

    fn write_theme(&mut self, ui: &mut Ui, file: &Path) {
        if let Err(why) = write(&self.project, file) {
            return self.report(ui, format!("Cannot save {}", name_of(file)), why);
        }
        self.project.reload_assets();
        let theme = Properties::from([(FILE.to_owned(), self.project.name_for(file).into())]);
        self.edit(ui, &Edit::set(None, THEME, Some(Value::Record(theme))));
    }
}

fn write(project: &Project, file: &Path) -> Result<(), Refusal> {
    let explain = |error: std::io::Error| Refusal(error.to_string());
    let folder = project.files().locate(folder_of(file)).map_err(explain)?;
    let theme = moved(project.editor(), whole_theme(project)?, project.folder(), &folder);
    let text = format!("{:#}\n", serde_json::Value::from(&Value::Record(theme)));
    project.files().write(file, text.as_bytes()).map_err(explain)
}

/// The same keys, with the paths that find their pictures from another folder.
fn moved(editor: &Editor, keys: Properties, from: &Path, to: &Path) -> Properties {
    let (kind, mut value) =
        (Kind::Record(keys::fields(editor.catalog()).to_vec()), Value::Record(keys));
    kind.visit_files(&mut value, &mut |name, _| *name = rebased(name, from, to));
    value.as_record().cloned().unwrap_or_default()
}

/// The scene's theme as one object. A theme file cannot name another, so this takes in the scene's.
fn whole_theme(project: &Project) -> Result<Properties, Refusal> {
    let (editor, mut own) = (project.editor(), ThemeKeys::of(project.editor()).object());
    let Some(Value::Text(name)) = own.remove(FILE).filter(|_| !own.contains_key(BASE)) else {
        return Ok(own);
    };
    let file = project.folder().join(name.replace('\\', "/"));
    let folder = project.files().locate(folder_of(&file)).map_err(|it| Refusal(it.to_string()))?;
    let mut whole = moved(editor, editor.assets().theme_keys(&name)?, &folder, project.folder());
    for (key, value) in own {
        match (key.as_str(), whole.get_mut(&key), value) {
            (COLORS, Some(Value::Record(all)), Value::Record(more)) => all.extend(more),
            (SKIN, Some(Value::List(all)), Value::List(more)) => all.extend(more),
            (_, _, value) => _ = whole.insert(key, value),
        }
    }
    // In one object the keys act in another order: the scene's `density` no longer comes after the
    // file's `control_height`. Whatever that changes is written out.
    let (catalog, system) = (editor.catalog(), Theme::light());
    let values = |it: &Document| catalog.theme_values(&it.theme(catalog, editor.assets(), &system));
    let values_of =
        |keys: &Properties| values(&Document::default().with(THEME, Value::Record(keys.clone())));
    let wanted = values(editor.document());
    if values_of(&whole) != wanted {
        whole.remove("text_scale");
        let found = values_of(&whole);
        whole.extend(wanted.into_iter().filter(|(key, value)| found.get(key) != Some(value)));
    }
    Ok(whole)
}
