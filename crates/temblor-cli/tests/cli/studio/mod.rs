//! The studio, driven as its users drive it.

mod arranging;
mod binding;
mod cafe;
mod canvas;
mod clipboard;
mod components;
mod curve;
mod disk;
mod dropped_files;
mod export;
mod filing;
mod forms;
mod interruptions;
mod patching;
mod playing;
mod random;
mod reach;
mod recovery;
mod references;
mod screens;
mod several;
mod theme;
mod timeline;
mod timing;
mod variables;
mod walk_through;
mod wiring;

use std::ops::{Deref, DerefMut};
use std::path::Path;

use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor_cli::studio::{self, Files, Memory, Studio};
use temblor_scene::{Catalog, Document, Node};

const FILE: &str = "/scenes/form.json";

const FORM: &str = r#"{
  "format": 1, "size": [400, 300],
  "root": { "type": "panel", "id": "page", "children": [
    { "type": "panel", "id": "card", "at": [40, 40], "size": [220, 200], "card": true,
      "padding": 20, "gap": 10, "children": [
        { "type": "label", "id": "title", "text": "Password, please" },
        { "type": "text_input", "id": "secret", "label": "Password" },
        { "type": "button", "id": "go", "text": "Sign in",
          "on": { "click": [{ "do": "shake", "target": "no", "if": { "target": "secret", "empty": true } }] } },
        { "type": "shaker", "id": "no" } ] },
    { "type": "panel", "id": "side", "at": [290, 40], "size": [90, 200] } ] }
}"#;

/// The studio in a harness, with its files.
struct Desk {
    screen: Harness<Studio>,
    files: Memory,
}

impl Desk {
    fn form() -> Self {
        Self::on(FORM)
    }

    fn on(scene: &str) -> Self {
        Self::with(&Catalog::standard(), Some(scene))
    }

    fn blank() -> Self {
        Self::with(&Catalog::standard(), None)
    }

    fn with(catalog: &Catalog, scene: Option<&str>) -> Self {
        let files = Memory::default();
        if let Some(scene) = scene {
            files.put(FILE, scene);
        }
        Self::start(catalog, files, scene.map(|_| FILE))
    }

    fn start(catalog: &Catalog, files: Memory, file: Option<&str>) -> Self {
        let app = studio::app(catalog, files.clone(), file.map(Path::new)).unwrap();
        Self { screen: Harness::new(app, (1280, 800)), files }
    }

    fn document(&self) -> &Document {
        self.state().editor().document()
    }

    fn text(&self) -> String {
        self.state().editor().text().to_owned()
    }

    fn file(&self, path: &str) -> String {
        String::from_utf8(self.files.read(Path::new(path)).unwrap()).unwrap()
    }

    fn node(&self, id: &str) -> &Node {
        self.document().find(id).unwrap()
    }

    /// A property as JSON, or nothing if it is not given.
    fn property(&self, id: &str, key: &str) -> String {
        self.node(id).properties.get(key).map(ToString::to_string).unwrap_or_default()
    }

    /// The `id`s of a node's children, or the types of those that have none.
    fn children(&self, id: &str) -> Vec<&str> {
        self.node(id).children.iter().map(|it| it.id.as_deref().unwrap_or(&it.type_name)).collect()
    }

    fn selected(&self) -> Option<&str> {
        let node = self.document().node(self.state().editor().selection()?)?;
        Some(node.id.as_deref().unwrap_or(&node.type_name))
    }

    /// The widget on the canvas.
    fn widget(&self, id: &str) -> NodeId {
        self.state().scene(self.ui()).unwrap().node(id).unwrap()
    }

    fn rect(&self, id: &str) -> Rect {
        self.bounds(self.widget(id))
    }

    /// A point of a container that none of its children covers.
    fn corner(&self, id: &str) -> Point {
        Point::new(self.rect(id).x0 + 12.0, self.rect(id).y1 - 12.0)
    }

    /// Selects a node in the outline, and gives the canvas the keys.
    fn select(&mut self, id: &str) {
        let name = self.node(id).type_name.replace('_', " ");
        self.click(&*format!("{}{} #{id}", name[..1].to_uppercase(), &name[1..]));
        self.reach("Canvas");
    }

    /// Focuses a control, which scrolls it into view.
    fn reach(&mut self, label: &str) {
        self.act(label, Action::Focus, None);
        self.play_for(400);
    }

    fn play_for(&mut self, milliseconds: u64) {
        self.advance(std::time::Duration::from_millis(milliseconds));
    }

    fn push(&mut self, label: &str) {
        self.reach(label);
        self.click(label);
    }

    fn carry(&mut self, tile: &str, to: Point) {
        self.reach(tile);
        self.drag(tile, to);
    }

    /// Types over a field's text, and leaves the focus in it.
    fn type_in(&mut self, label: &str, text: &str) {
        self.reach(label);
        self.keys("Ctrl+A");
        self.type_text(text);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.type_in(label, text);
        self.keys("Enter");
    }

    fn options(&mut self, menu: &str) -> Vec<String> {
        self.reach(menu);
        let dropdown =
            self.ui().downcast::<Dropdown>(self.ui().focused(self.ui().root()).unwrap()).unwrap();
        // Some menus find their options only as they open.
        self.act(dropdown, Action::Expand, None);
        let options = self.ui()[dropdown].options().to_vec();
        self.keys("Escape");
        options
    }

    fn choose(&mut self, menu: &str, option: &str) {
        let options = self.options(menu);
        let index = options.iter().position(|it| it == option);
        let index = index.unwrap_or_else(|| panic!("{option:?} is not among {options:?}"));
        self.click(menu);
        self.keys(&format!("Home {}Enter", "Down ".repeat(index)));
    }

    fn says(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.contains(words))
    }

    /// Checks that `change` does something, and that it is one step to undo and to redo.
    #[track_caller]
    fn in_one_step(&mut self, change: impl FnOnce(&mut Self)) {
        let before = self.text();
        change(self);
        let after = self.text();
        assert_ne!(after, before);
        self.keys("Ctrl+Z");
        assert_eq!(self.text(), before);
        self.keys("Ctrl+Shift+Z");
        assert_eq!(self.text(), after);
    }

    /// The pixels of part of the window.
    fn pixels(&self, area: Rect) -> Vec<Color> {
        let (picture, area) = (self.screenshot(), area.round());
        let rows = (area.y0 as u32..area.y1 as u32)
            .map(|y| (area.x0 as u32..area.x1 as u32).map(move |x| (x, y)));
        rows.flatten().map(|(x, y)| picture.color_at(x, y)).collect()
    }
}

impl Deref for Desk {
    type Target = Harness<Studio>;

    fn deref(&self) -> &Self::Target {
        &self.screen
    }
}

impl DerefMut for Desk {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.screen
    }
}

fn red_picture() -> Vec<u8> {
    let mut bytes = Vec::new();
    Bitmap::from_fn(4, 4, |_, _| Color::hex(0xff0000)).write_png(&mut bytes).unwrap();
    bytes
}
