//! Scene files, through the crate's public API.

mod actions;
mod building;
mod by_name;
mod capture;
mod circles;
mod commands;
mod data;
mod errors;
mod every_key;
mod fonts;
mod fuzz;
mod limits;
mod locales;
mod manual;
mod observers;
mod own_widgets;
mod random;
mod reading;
mod sequences;
mod sprites;
mod themes;
mod words;
mod writing;

use std::time::Duration;

use temblor::testing::Harness;
use temblor::{App, Ui};
use temblor_scene::{Builder, Catalog, Document, Scene};

/// A card that shakes when its button is clicked.
const SIGN_IN: &str = include_str!("../format-1/sign-in.json");

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// A scene whose root is a panel with these children.
fn scene_of(children: &str) -> String {
    format!(r#"{{ "format": 1, "root": {{ "type": "panel", "children": [{children}] }} }}"#)
}

#[track_caller]
fn read(text: &str) -> Document {
    Document::parse(text, &Catalog::standard()).unwrap()
}

#[track_caller]
fn refusal(text: &str) -> String {
    Document::parse(text, &Catalog::standard()).unwrap_err().to_string()
}

/// Shows a scene. The state is the names of the signals that it has emitted.
#[track_caller]
fn show(text: &str) -> (Harness<Vec<String>>, Scene) {
    let mut ui = Ui::new();
    let scene = Builder::new(&Catalog::standard()).build(&mut ui, &read(text)).unwrap();
    let mut app = App::new(ui, Vec::new());
    app.on(scene.dispatcher(), |_, signals, signal: &temblor_scene::Signal| {
        signals.push(signal.name.clone())
    });
    (Harness::new(app, (400, 300)), scene)
}
