//! Documents as widgets.

use temblor::paint::{Color, Rect};
use temblor::testing::Harness;
use temblor::{App, IntoNode, Panel, Preset, UIShaker, Ui, Wake};
use temblor_scene::{Assets, Builder, Catalog, Document, Mode, Node};

use crate::{SIGN_IN, ms, read, scene_of, show};

#[test]
fn the_sign_in_card_shakes_on_a_click_and_comes_back() {
    let (mut screen, scene) = show(SIGN_IN);
    assert_eq!(screen.bounds(scene.root()), Rect::new(0.0, 0.0, 400.0, 300.0));
    assert_eq!(screen.bounds(scene.node("card").unwrap()), Rect::new(100.0, 80.0, 300.0, 200.0));
    let left_edge =
        |screen: &Harness<_>| (0..400).find(|&x| screen.pixel(x, 180) == Color::hex(0x313244));
    screen.click(scene.node("go").unwrap());
    assert_eq!(left_edge(&screen), Some(112));
    screen.advance(ms(100));
    assert_eq!(left_edge(&screen), Some(109));
    screen.advance(ms(300));
    assert_eq!(left_edge(&screen), Some(100));
}

#[test]
fn with_no_theme_text_is_legible_on_any_background() {
    let white_card = SIGN_IN.replace("#313244", "#ffffff");
    let dark_card = SIGN_IN.replace("#1e1e2e", "#ffffff");
    for text in [SIGN_IN, &white_card, &dark_card] {
        let (screen, scene) = show(text);
        let ink = screen.ui().theme_of(scene.node_at(&[0, 0]).unwrap()).colors.text;
        assert!(ink.contrast(screen.pixel(200, 180)) > 7.0);
        assert!(screen.ui().theme_of(scene.root()).colors.text.contrast(screen.pixel(5, 5)) > 7.0);
    }
}

#[test]
fn a_theme_that_is_given_is_kept_and_its_tokens_change_the_one_around() {
    let (screen, scene) = show(&SIGN_IN.replace(r#""title""#, r#""theme": "light", "title""#));
    assert_eq!(*screen.ui().theme_of(scene.node("go").unwrap()), temblor::Theme::light());

    let tokens = r##""theme": { "colors": { "accent": "#f9a826" } }, "title""##;
    let (screen, _) = show(&SIGN_IN.replace(r#""title""#, tokens));
    assert_eq!(*screen.ui().theme(), temblor::Theme::dark().with_accent(Color::hex(0xf9a826)));
}

#[test]
fn a_shakers_missing_keys_are_those_of_new_or_of_its_preset() {
    let catalog = Catalog::standard();
    let settings = |node: Node| {
        let shaker =
            catalog.get("shaker").unwrap().widget::<UIShaker>(&node.properties, &Assets::default());
        shaker.unwrap().settings().clone()
    };
    assert_eq!(settings(Node::new("shaker")), *UIShaker::new().settings());
    let adjusted =
        Node::new("shaker").with("amplitude_x", 3.0).with("preset", "explosion").with("times", 2.0);
    assert_eq!(
        settings(adjusted),
        *UIShaker::preset(Preset::Explosion).amplitude_x(3.0).times(2.0).settings()
    );
}

#[test]
fn every_sample_builds_and_an_inert_scene_stays_still() {
    let catalog = Catalog::standard();
    let mut root =
        Node::new("panel").on("start", temblor_scene::Action::new("remove", "root")).id("root");
    for widget in catalog.types() {
        let eager = |node: Node, key| {
            if widget.property(key).is_some() { node.with(key, true) } else { node }
        };
        root.children.push(eager(eager(widget.sample.clone(), "enabled"), "visible"));
    }
    let mut ui = Ui::new();
    let scene =
        Builder::new(&catalog).mode(Mode::Inert).build(&mut ui, &Document::new(root)).unwrap();
    let screen = Harness::new(App::new(ui, ()), (400, 300));
    assert_eq!(screen.wake(), Wake::Idle);
    assert_eq!(screen.ui().paint_wrapper_count(scene.root()), 0);
    assert!(!screen.shows("Escape closes it."));
}

#[test]
fn a_scene_inside_a_panel_keeps_to_its_frame_and_leaves_nothing_behind() {
    let mut ui = Ui::new();
    let canvas = ui.add(ui.root(), Panel::column().padding(20.0));
    let mut screen = Harness::new(App::new(ui, ()), (500, 400));
    let (before, empty) = (screen.app().stats(), screen.screenshot());
    let builder = Builder::new(&Catalog::standard());
    let scene = screen.edit(|ui, ()| builder.build_in(ui, canvas, &read(SIGN_IN))).unwrap();

    let go = scene.node("go").unwrap();
    assert_eq!((scene.path_of(go), scene.node_at(&[0, 1])), (Some(vec![0, 1]), Some(go)));
    assert_eq!(screen.bounds(scene.root()), Rect::new(20.0, 20.0, 420.0, 320.0));
    assert_eq!(
        (screen.pixel(25, 25), screen.pixel(5, 5)),
        (Color::hex(0x1e1e2e), empty.color_at(5, 5))
    );

    screen.edit(|ui, ()| scene.remove(ui));
    let after = screen.app().stats();
    assert_eq!((after.nodes, after.handlers), (before.nodes, before.handlers));
}

#[test]
fn a_document_that_is_wrong_changes_nothing() {
    let mut ui = Ui::new();
    let document = Document::new(Node::new("panel").child(Node::new("buton"))).with("title", "New");
    assert!(Builder::new(&Catalog::standard()).build(&mut ui, &document).is_err());
    assert!(ui.children(ui.root()).is_empty());
    assert_ne!(ui[ui.root()].options.title, "New");
}

#[test]
fn layout_keys_place_widgets() {
    let (screen, scene) = show(&scene_of(
        r#"{ "type": "panel", "flow": [100, "1fr"], "padding": [10, 5], "gap": 4, "children": [
            { "type": "panel", "size": ["auto", 20] }, { "type": "panel", "id": "cell" } ] },
        { "type": "panel", "id": "corner", "pins": { "right": 8, "bottom": 8 }, "size": ["25%", 30] }"#,
    ));
    assert_eq!(screen.bounds(scene.node("cell").unwrap()), Rect::new(114.0, 5.0, 390.0, 25.0));
    assert_eq!(screen.bounds(scene.node("corner").unwrap()), Rect::new(292.0, 262.0, 392.0, 292.0));
}
