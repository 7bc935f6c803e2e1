//! Variables, lists and components.

mod bindings;
mod cafe;
mod components;
mod input;
mod lists;
mod mistakes;
pub(crate) mod random;
mod renaming;
mod runaways;
mod views;

use std::cell::RefCell;
use std::rc::Rc;

use temblor::testing::Harness;
use temblor::{Label, NodeId};
use temblor_scene::{Failed, Scene};

type Screen = Harness<Vec<String>>;

/// A scene with these keys, whose root is a panel with these children.
fn scene_with(keys: &str, children: &str) -> String {
    format!(
        r#"{{ "format": 1, {keys}, "root": {{ "type": "panel", "gap": 0, "children": [{children}] }} }}"#
    )
}

fn with_variables(variables: &str, children: &str) -> String {
    scene_with(&format!(r#""variables": {variables}"#), children)
}

/// The scene that comes first under a heading of the manual's page on data and input.
fn from_the_manual(heading: &str) -> String {
    let page = include_str!("../../../../../docs/scene-widgets.md");
    let rest = page.split_once(&format!("## {heading}")).unwrap().1;
    let json = rest.split_once("```json").unwrap().1.split_once("```").unwrap().0;
    if json.contains("\"format\"") { json.to_owned() } else { crate::scene_of(json) }
}

/// Gives a variable the value that `json` stands for.
fn put(screen: &mut Screen, scene: &Scene, way: &str, json: &str) {
    let value: temblor_scene::Value = json.parse().unwrap();
    screen.edit(|ui, _| scene.set_value(ui, way, value)).unwrap();
}

fn json_of(screen: &Screen, scene: &Scene, name: &str) -> String {
    scene.value(screen.ui(), name).unwrap().to_string()
}

fn label(template: &str) -> String {
    format!(r#"{{ "type": "label", "bind": {{ "text": "{template}" }} }}"#)
}

fn button(text: &str, actions: &str) -> String {
    format!(r#"{{ "type": "button", "text": "{text}", "on": {{ "click": [{actions}] }} }}"#)
}

/// The labels under the root, in order.
fn labels(screen: &Screen, scene: &Scene) -> Vec<(NodeId, String)> {
    let ui = screen.ui();
    let text = |node| Some((node, ui[ui.downcast::<Label>(node)?].text().to_owned()));
    ui.subtree(scene.root()).into_iter().filter_map(text).collect()
}

fn texts(screen: &Screen, scene: &Scene) -> Vec<String> {
    labels(screen, scene).into_iter().map(|(_, text)| text).collect()
}

/// The messages of the failures from now on.
fn failures(screen: &mut Screen, scene: &Scene) -> Rc<RefCell<Vec<String>>> {
    let heard = Rc::<RefCell<Vec<String>>>::default();
    let same = Rc::clone(&heard);
    screen.edit(|ui, _| {
        ui.on(scene.dispatcher(), move |_, it: &Failed| same.borrow_mut().push(it.message.clone()))
    });
    heard
}
