//! Everything can be reached in a small window.

use temblor::prelude::*;
use temblor_scene::limits::MAX_NESTING;
use temblor_scene::{Catalog, Document, Node};

use super::Desk;

#[track_caller]
fn assert_in_reach(desk: &mut Desk, labels: &[&str]) {
    for &label in labels {
        desk.reach(label);
        desk.play_for(400);
        let (ui, middle) = (desk.ui(), desk.bounds(label).center());
        let (hit, focus) = (ui.hit_test(ui.root(), middle), ui.focused(ui.root()).unwrap());
        let window = ui.window_bounds(ui.root());
        assert!(
            window.contains(middle) && hit.is_some_and(|hit| ui.is_within(hit, focus)),
            "{label} is at {middle:?} in {window:?}"
        );
    }
}

#[test]
fn every_pane_and_dialog_is_in_reach_in_a_small_window() {
    for size in [(720, 440), (400, 300)] {
        let mut desk = Desk::form();
        desk.select("no");
        desk.fill("Amplitude x", "9");
        desk.resize(size);
        assert_in_reach(&mut desk, &["Reset amplitude x"]);
        assert_in_reach(&mut desk, &["Play", "Add tween", "Time", "Amplitude x", "Search widgets"]);
        desk.keys("Ctrl+O");
        assert_in_reach(&mut desk, &["Parent folder", "File name", "Open"]);
        desk.keys("Escape Ctrl+E");
        assert_in_reach(&mut desk, &["Scale", "Export…"]);
    }
}

#[test]
fn a_long_report_is_whole_and_its_button_is_in_reach() {
    let mut desk = Desk::form();
    desk.resize((720, 440));
    let nodes: String = (0..20).map(|n| format!(r#"{{ "type": "wrong{n}" }},"#)).collect();
    let scene =
        format!(r#"{{ "format": 1, "root": {{ "type": "panel", "children": [{nodes}] }} }}"#);
    desk.files.put("/bad.json", scene);
    desk.input(temblor::Input::FileDropped("/bad.json".into()));
    let report = desk.labels().into_iter().find(|label| label.contains("wrong19")).unwrap();
    assert!(desk.bounds(&*report).height() > 20.0 * Theme::light().text.size);
    assert_in_reach(&mut desk, &["OK"]);
}

#[test]
fn the_deepest_scene_is_shown_and_played() {
    let (catalog, levels) = (Catalog::standard(), MAX_NESTING - 1);
    let leaves = catalog.types().map(|widget| Node::new(widget.name)).collect();
    let inner = Node { children: leaves, ..Node::new("panel").id("inner") };
    let root = (1..levels).fold(inner, |inner, _| Node::new("panel").child(inner));
    let mut desk = Desk::on(&Document::new(root).to_json(&catalog));
    assert!(desk.ui().is_shown(desk.widget("inner")));
    desk.keys("F5");
    assert!(desk.state().is_playing() && desk.ui().is_shown(desk.widget("inner")));
}

#[test]
fn variables_and_templates_are_in_reach_in_the_smallest_window() {
    let mut desk = Desk::on(super::variables::SHOP);
    desk.select("plain");
    desk.resize((720, 440));
    assert_in_reach(&mut desk, &["Text", "Bind text", "Repeat for"]);
    desk.click("Variables");
    let controls = ["Name of menu", "Type of menu price", "Value of menu 2 price", "Remove who"];
    assert_in_reach(&mut desk, &controls);
    assert!(controls[..3].iter().all(|&control| desk.bounds(control).width() > 60.0));
}
