//! How large a scene can be.

use temblor::testing::Harness;
use temblor::{App, Panel, Ui};
use temblor_scene::limits::{
    MAX_ACTIONS, MAX_DECORATORS, MAX_FILE_BYTES, MAX_NESTING, MAX_NODES, MAX_OVERLAYS, MAX_PROBLEMS,
};
use temblor_scene::{Assets, Builder, Catalog, Document, Node, Role, WidgetType};

use crate::{read, refusal, scene_of};

/// A scene with this many levels, of which the last is `leaf`.
fn nested(levels: usize, leaf: &str) -> String {
    let (open, close) =
        (r#"{ "type": "panel", "children": ["#.repeat(levels - 1), "] }".repeat(levels - 1));
    format!(r#"{{ "format": 1, "root": {open}{leaf}{close} }}"#)
}

#[test]
fn the_deepest_scene_works_with_any_widget_on_a_small_stack_inside_an_editor() {
    on_a_small_stack(|| {
        let catalog = Catalog::standard();
        let leaves = catalog.types().map(|widget| format!(r#"{{ "type": "{}" }}"#, widget.name));
        let document = read(&nested(MAX_NESTING, &leaves.collect::<Vec<_>>().join(",")));
        assert_eq!(read(&document.to_json(&catalog)), document);

        let mut ui = Ui::new();
        let canvas = (0..13).fold(ui.root().id(), |parent, _| ui.add(parent, Panel::column()).id());
        let builder = Builder::new(&catalog);
        let scene = builder.build_in(&mut ui, canvas, &document).unwrap();
        let deeper = ui.add(canvas, Panel::column());
        assert!(builder.build_in(&mut ui, deeper, &document).is_err());
        let screen = Harness::new(App::new(ui, ()), (100, 100));
        temblor_scene::Node::capture(screen.ui(), scene.root(), &catalog).unwrap();
    });
}

#[test]
fn deeper_nesting_is_refused_with_the_limit() {
    for levels in [MAX_NESTING + 1, 250, 100_000] {
        assert!(
            refusal(&nested(levels, r#"{ "type": "label" }"#)).ends_with("the limit is 60 levels")
        );
    }
    let lists = format!(r#"{{ "type": "label", "text": {}{} }}"#, "[".repeat(400), "]".repeat(400));
    assert!(refusal(&scene_of(&lists)).contains("a value is nested too deeply"));
}

#[test]
fn too_many_nodes_or_actions_are_refused_with_the_limit() {
    let nodes = r#"{"type":"label"},"#.repeat(MAX_NODES);
    assert!(refusal(&scene_of(&nodes)).ends_with("too many nodes; the limit is 100000"));
    let actions = r#"{"do":"x"},"#.repeat(MAX_ACTIONS + 1);
    let node = format!(r#"{{ "type": "label", "on": {{ "start": [{actions}] }} }}"#);
    assert!(refusal(&scene_of(&node)).ends_with("too many actions; the limit is 100000"));
}

#[test]
fn a_file_that_is_too_large_is_refused_with_the_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_BYTES + 1).unwrap();
    let error = Document::open(file.path(), &Catalog::standard(), &Assets::default()).unwrap_err();
    assert!(error.to_string().ends_with("its size is over the limit of 32 MiB"), "{error}");
}

#[test]
fn a_flood_of_problems_is_cut_short() {
    assert_eq!(
        refusal(&scene_of(&r#"{ "type": "x" },"#.repeat(5000))).lines().count(),
        MAX_PROBLEMS
    );
}

#[test]
fn the_most_shakers_on_one_node_play_on_a_small_stack_and_one_more_is_refused() {
    let shakers = |count| scene_of(&r#"{ "type": "shaker", "enabled": true },"#.repeat(count));
    assert!(
        refusal(&shakers(MAX_DECORATORS + 1)).ends_with("too many decorators; the limit is 1000")
    );
    on_a_small_stack(move || {
        let (screen, scene) = crate::show(&shakers(MAX_DECORATORS));
        assert_eq!(screen.ui().paint_wrapper_count(scene.root()), MAX_DECORATORS);
    });
}

#[test]
fn too_many_dialogs_are_refused_with_the_limit() {
    let dialogs = r#"{ "type": "dialog" },"#.repeat(MAX_OVERLAYS + 1);
    assert!(refusal(&scene_of(&dialogs)).ends_with("too many dialogs; the limit is 1000"));
}

/// Of the size that the main thread has on Windows.
fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

fn assert_drawn_when_nested_in_itself(catalog: &Catalog, widget: &WidgetType) {
    let level = || Node { children: Vec::new(), ..widget.sample.clone() };
    let root = (1..MAX_NESTING).fold(level(), |inner, _| level().child(inner));
    let (screen, scene) = crate::show(&Document::new(root).to_json(catalog));
    let deepest = scene.node_at(&[0; MAX_NESTING - 1]).unwrap();
    assert!(screen.ui().contains(deepest), "{}", widget.name);
}

#[test]
fn any_widget_but_tabs_that_is_nested_in_itself_to_the_limit_is_drawn() {
    let catalog = Catalog::standard();
    for widget in catalog.types().filter(|it| it.role != Role::Decorator && it.name != "tabs") {
        assert_drawn_when_nested_in_itself(&catalog, widget);
    }
}

#[test]
fn tabs_that_are_nested_to_the_limit_are_drawn() {
    let catalog = Catalog::standard();
    assert_drawn_when_nested_in_itself(&catalog, catalog.get("tabs").unwrap());
}
