//! Pictures, fonts and scenes that are dropped on the window from the system's file manager.

use std::path::{Path, PathBuf};
use std::time::Duration;

use temblor::paint::text::Fonts;
use temblor::prelude::*;
use temblor_scene::{Document, Node, Properties, Role, Value};

use super::CanvasPane;
use super::scene_map::{SceneMap, SceneNode};
use super::text::MainText;
use crate::studio::files::name_of;
use crate::studio::filing::CloseReason;
use crate::studio::model::{Edit, Refusal};
use crate::studio::{Studio, defer};

/// The system reports the files of a drop one by one, and may say where the pointer is only afterwards.
const GATHERING: Duration = Duration::from_millis(100);
/// A new image is scaled down to this share of the scene's width and height.
const LARGEST_SHARE: f64 = 0.5;
const FONT_EXTENSIONS: [&str; 5] = ["ttf", "otf", "ttc", "woff", "woff2"];

/// A file that the scene can use, by the name that the scene would give it.
enum Asset {
    Picture { name: String, size: Size },
    Font { name: String, family: String },
    Scene,
}

impl CanvasPane {
    pub(super) fn watch_files(self, ui: &mut Ui) {
        let (window, waiting) = (ui.root(), ui.signal(Vec::<PathBuf>::new()));
        ui.on_with_state(
            window,
            move |ui, studio: &mut Studio, FileDropped(file): &FileDropped| {
                if has_extension(file, &["json"]) {
                    return studio.ask_to_close(ui, CloseReason::Open(file.clone()));
                }
                ui[waiting].push(file.clone());
                if ui[waiting].len() == 1 {
                    ui.after(window, GATHERING, move |ui| {
                        let files = std::mem::take(&mut ui[waiting]);
                        defer(ui, move |studio, ui| self.take_files(studio, ui, &files));
                    });
                }
            },
        );
    }

    fn take_files(self, studio: &mut Studio, ui: &mut Ui, files: &[PathBuf]) {
        if studio.is_playing() || studio.dialog.is_some() {
            let obstacle = if studio.is_playing() { "Stop playing" } else { "Close the dialog" };
            return studio.notify(ui, ToastKind::Warning, format!("{obstacle} to add a file"));
        }
        // A file that the scene has read before may have changed since.
        studio.project.reload_assets();
        let (mut pictures, mut fonts, mut problems) = (Vec::new(), Vec::new(), Vec::new());
        for file in files {
            match read(studio, file) {
                Ok(Asset::Picture { name, size }) => pictures.push((name, size)),
                Ok(Asset::Font { name, family }) => fonts.push((name, family)),
                Ok(Asset::Scene) => {
                    return studio.ask_to_close(ui, CloseReason::Open(file.clone()));
                }
                Err(why) => problems.push(format!("Cannot use {}: {why}", name_of(file))),
            }
        }
        let Some(map) = self.map(ui, studio) else { return };
        let point = ui[self.view].pointer.filter(|&point| map.pick(point).is_some());
        let target = match point {
            Some(point) => map.pick(point),
            None => map.editor.selection().and_then(|path| map.node(path)),
        };
        let (mut edits, notice) = add_fonts(map, &fonts, target.as_ref());
        match (&pictures[..], target.filter(|it| it.widget.is_some_and(|it| it.name == "image"))) {
            // A picture that lands nowhere is added, because it was not aimed at the selected image.
            ([(name, _)], Some(image)) if point.is_some() => {
                let mut node = image.node.without_children().with("source", &**name);
                node.bind.remove("source");
                edits.push(Edit::Update(image.path, node.into()));
            }
            _ => edits.extend(add_images(map, &pictures, point)),
        }
        if let Some(notice) = notice {
            studio.notify(ui, ToastKind::Info, notice);
        }
        if !edits.is_empty() {
            studio.edit(ui, &Edit::All(edits));
        }
        if !problems.is_empty() {
            studio.notify(ui, ToastKind::Warning, problems.join("\n"));
        }
    }
}

/// Tells what a file is by what it holds.
fn read(studio: &Studio, file: &Path) -> Result<Asset, Refusal> {
    let explain = |why: &dyn std::error::Error| Refusal(why.to_string());
    let bytes = studio.project.files().read(file).map_err(|why| explain(&why))?;
    let name = studio.project.name_for(file);
    let not_a_picture = match Picture::decode(&bytes) {
        Ok(picture) => return Ok(Asset::Picture { name, size: picture.size() }),
        Err(why) => why,
    };
    if Document::parse(&bytes, studio.editor().catalog()).is_ok() {
        return Ok(Asset::Scene);
    }
    match Fonts::new().load(bytes) {
        Ok(family) => Ok(Asset::Font { name, family }),
        Err(why) if has_extension(file, &FONT_EXTENSIONS) => Err(explain(&why)),
        Err(_) => {
            Err(Refusal(format!("{not_a_picture}. The studio takes pictures, fonts and scenes")))
        }
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// The edits that add an image for each picture, at the point or else at the selection.
fn add_images(map: SceneMap, pictures: &[(String, Size)], point: Option<Point>) -> Vec<Edit> {
    let (place, at) = match point.and_then(|point| map.aim(Role::Leaf, &[], point)) {
        Some(position) => (position.place, position.at),
        None => (map.editor.place_for(Role::Leaf), None),
    };
    let room = map.stage.scene.size().map_or(Size::new(320.0, 320.0), |size| size * LARGEST_SHARE);
    let add = |(index, (name, size)): (usize, &(String, Size))| {
        let scale = (room.width / size.width).min(room.height / size.height).min(1.0);
        let size = (*size * scale).round().max(Size::new(1.0, 1.0));
        let mut image =
            Node::new("image").with("source", &**name).with("size", [size.width, size.height]);
        if let Some(at) = at.map(|at| at.round() + Vec2::new(16.0, 16.0) * index as f64) {
            image = image.with("at", [at.x, at.y]);
        }
        let mut place = place.clone();
        place.index = place.index.saturating_add(index);
        Edit::Insert(place, image)
    };
    pictures.iter().enumerate().map(add).collect()
}

/// The edits that add fonts to the scene, and give the first to `target` if that has text. If it has
/// none there is a notice, since nothing on the canvas changes.
fn add_fonts(
    map: SceneMap,
    fonts: &[(String, String)],
    target: Option<&SceneNode>,
) -> (Vec<Edit>, Option<String>) {
    let Some((_, family)) = fonts.first() else { return (Vec::new(), None) };
    let listed = map.editor.document().settings.get("fonts").and_then(Value::as_list);
    let mut listed = listed.unwrap_or_default().to_vec();
    for name in fonts.iter().map(|font| Value::from(&*font.0)) {
        if !listed.contains(&name) {
            listed.push(name);
        }
    }
    let listing = Edit::set(None, "fonts", Some(Value::List(listed)));
    match target.and_then(|target| give_font(map, target, family)) {
        Some(edit) => (vec![listing, edit], None),
        None => (
            vec![listing],
            Some(format!("Added the font “{family}”. Drop it on a text to use it there")),
        ),
    }
}

fn give_font(map: SceneMap, target: &SceneNode, family: &str) -> Option<Edit> {
    let (widget, path) = (target.widget?, Some(target.path.clone()));
    if widget.property("font_family").is_some() {
        return Some(Edit::set(path, "font_family", Some(family.into())));
    }
    // A button has no font of its own, and takes its theme's.
    MainText::of(map.editor, &target.path).and(widget.property("theme"))?;
    let mut theme = match target.node.properties.get("theme") {
        Some(Value::Record(theme)) => theme.clone(),
        Some(base) => Properties::from([("base".to_owned(), base.clone())]),
        None => Properties::new(),
    };
    theme.insert("font_family".to_owned(), family.into());
    Some(Edit::set(path, "theme", Some(Value::Record(theme))))
}
