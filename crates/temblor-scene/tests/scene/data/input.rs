//! Gestures, menus, questions, and the actions that concern the whole app.

use temblor::testing::Harness;
use temblor::{App, PadButton, TextInput, Ui, Wake};
use temblor_scene::{Assets, Builder, Catalog, Document, Signal};

use super::{Screen, button, from_the_manual, json_of, put, scene_with, with_variables};
use crate::{ms, read, refusal, scene_of, show};

/// An `on` in which each of these events emits its own name.
fn emitting(events: &[&str]) -> String {
    let one = |name| format!(r#""{name}": [{{ "do": "emit", "name": "{name}" }}]"#);
    format!(r#""on": {{ {} }}"#, Vec::from_iter(events.iter().map(one)).join(", "))
}

fn heard(screen: &mut Screen) -> Vec<String> {
    screen.edit(|_, heard| std::mem::take(heard))
}

fn swipe(screen: &mut Screen, from: (f64, f64), to: (f64, f64)) {
    screen.finger(0).touch(from);
    for share in [0.25, 0.5, 0.75, 1.0] {
        screen.advance(ms(20));
        screen
            .finger(0)
            .slide((from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share));
    }
    screen.finger(0).lift();
}

#[test]
fn a_card_is_pressed_in_every_way_that_a_button_is_but_not_through_its_controls() {
    for around in ["panel", "scroll_view", "carousel"] {
        let (mut screen, scene) = show(&scene_of(&format!(
            r#"{{ "type": "{around}", "size": [300, 250], "children": [{{ "type": "panel", "id": "card", "name": "Card", {}, "children": [
                {{ "type": "label", "text": "Tea" }}, {{ "type": "button", "text": "More" }},
                {{ "type": "text_input", "label": "Note" }}, {{ "type": "slider", "label": "Sugar" }}
            ] }}] }}"#,
            emitting(&["click"])
        )));
        for control in ["More", "Sugar", "Note"] {
            screen.click(control);
            screen.keys("Enter Space");
        }
        assert_eq!(heard(&mut screen), [""; 0], "{around}");
        screen.click("Tea");
        screen.finger(0).touch("Tea");
        screen.finger(0).lift();
        assert_eq!(screen.focused_label().as_deref(), Some("Card"));
        screen.keys("Enter Space");
        screen.pad([PadButton::Accept]);
        screen.act(scene.node("card").unwrap(), temblor::accesskit::Action::Click, None);
        screen.right_click("Tea");
        assert_eq!(heard(&mut screen), ["click"; 6], "{around}");
    }
}

#[test]
fn each_gesture_goes_to_the_innermost_panel_that_has_actions_for_it() {
    let (mut screen, _) = show(&scene_of(&format!(
        r#"{{ "type": "panel", "grow": 1, {}, "children": [{{ "type": "panel", "size": [300, 200], {} }}] }}"#,
        emitting(&["swipe_left", "swipe_right", "swipe_up", "swipe_down", "long_press"]),
        emitting(&["click", "double_click"]),
    )));
    for to in [(50.0, 100.0), (250.0, 100.0), (150.0, 10.0), (150.0, 190.0)] {
        swipe(&mut screen, (150.0, 100.0), to);
    }
    assert_eq!(heard(&mut screen), ["swipe_left", "swipe_right", "swipe_up", "swipe_down"]);
    screen.finger(0).touch((50.0, 50.0));
    screen.advance(ms(600));
    screen.finger(0).lift();
    screen.click((90.0, 90.0));
    screen.click((90.0, 90.0));
    assert_eq!(heard(&mut screen), ["long_press", "click", "double_click"]);
}

#[test]
fn a_panel_tells_of_the_pointer_and_the_focus() {
    let (mut screen, _) = show(&scene_of(&format!(
        r#"{{ "type": "panel", {}, "children": [{}] }}, {}"#,
        emitting(&["pointer_enter", "pointer_leave", "focus_enter", "focus_leave"]),
        button("In", ""),
        button("Out", ""),
    )));
    screen.click("In");
    screen.click("Out");
    assert_eq!(
        heard(&mut screen),
        ["pointer_enter", "focus_enter", "pointer_leave", "focus_leave"]
    );
}

#[test]
fn a_list_inside_a_clickable_panel_keeps_its_order() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "all": ["b"] }"#,
        r#"{ "type": "panel", "on": { "click": [] }, "children": [
            { "type": "label", "text": "first" },
            { "type": "label", "each": { "in": "all", "as": "it" }, "bind": { "text": "{{ it }}" } },
            { "type": "label", "text": "last" } ] }"#,
    ));
    put(&mut screen, &scene, "all", r#"["a", "b", "c"]"#);
    assert_eq!(super::texts(&screen, &scene), ["first", "a", "b", "c", "last"]);
    let (mut screen, _) = show(&from_the_manual("Clicks and gestures"));
    swipe(&mut screen, (200.0, 20.0), (50.0, 20.0));
    assert_eq!(heard(&mut screen), ["next"]);
}

#[test]
fn an_action_is_invoked_by_its_menu_item_and_its_gamepad_button() {
    let text = from_the_manual("Menus, toolbars and gamepads");
    let (mut screen, _) = show(&text);
    screen.click("Game");
    screen.click("Pause");
    assert_eq!(screen.ui().rumble_strength(), 0.5);
    screen.pad([PadButton::Start]);
    assert_eq!(heard(&mut screen), ["paused"; 2]);
    assert_eq!(Document::capture(screen.ui(), &Catalog::standard()), Ok(read(&text)));

    screen.click("Play");
    screen.pad([PadButton::Up]);
    assert_eq!(screen.focused_label().as_deref(), Some("Quit"));
    screen.pad([PadButton::Accept]);
    assert!(screen.ui().is_quitting());
}

#[test]
fn each_use_finds_its_own_action_and_neighbour() {
    let (mut screen, _) = show(&scene_with(
        r#""components": { "row": { "parameters": { "n": "" }, "root": { "type": "panel", "flow": "row", "children": [
            { "type": "button", "neighbours": { "left": "tool" }, "bind": { "text": "Start {{ n }}" } },
            { "type": "action_button", "id": "tool", "action": "go" },
            { "type": "action", "id": "go", "bind": { "label": "Go {{ n }}" } } ] } } }"#,
        r#"{ "type": "use", "component": "row", "with": { "n": "1" } },
           { "type": "use", "component": "row", "with": { "n": "2" } }"#,
    ));
    screen.click("Start 2");
    screen.keys("Left");
    assert_eq!(screen.focused_label().as_deref(), Some("Go 2"));
}

#[test]
fn an_id_that_a_property_names_is_checked_and_can_be_renamed() {
    let text = from_the_manual("Menus, toolbars and gamepads");
    for (from, to, expected) in [
        (r#""up": "quit""#, r#""up": "quiet""#, "unknown id `quiet`"),
        (r#""action": "pause""#, r#""action": "paws""#, "unknown id `paws`"),
        (r#""action": "pause""#, r#""action": "play""#, "`play` is a button, and not an action"),
    ] {
        let error = refusal(&text.replace(from, to));
        assert!(error.contains(expected), "{error}");
    }
    let mut root = read(&text).root;
    root.for_each_mut(&mut |node| {
        node.retain_references(|id| {
            id.push('2');
            id != "quit2"
        })
    });
    assert_eq!(Vec::from_iter(root.descendants().flat_map(|it| it.references())), ["pause2"]);
}

#[test]
fn actions_read_what_their_event_tells() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "device": "", "command": "" }"#,
        r#"{ "type": "input_device", "on": { "change": [{ "do": "assign", "variable": "device", "to": "{{ event.device }}" }] } },
           { "type": "menu_bar", "items": [{ "label": "File", "items": [{ "label": "Save" }] }], "on": { "choose": [
               { "do": "announce", "with": "{{ event.command }}d" }] } }"#,
    ));
    assert_eq!(json_of(&screen, &scene, "device"), r#""mouse""#);
    screen.click("File");
    screen.click("Save");
    assert_eq!(screen.announcements(), ["Saved"]);
    screen.pad([PadButton::Down]);
    assert_eq!(json_of(&screen, &scene, "device"), r#""gamepad""#);
    let click = button("A", r#"{ "do": "announce", "with": "{{ event.command }}" }"#);
    assert!(refusal(&scene_of(&click)).contains("unknown variable `event`"));
}

#[test]
fn a_question_shows_what_was_just_assigned_and_tells_each_answer() {
    let ask = r#"{ "do": "assign", "variable": "n", "to": "{{ n + 1 }}" }, { "do": "show", "target": "q" }, { "do": "show", "target": "q" }"#;
    let text = with_variables(
        r#"{ "n": 0 }"#,
        &format!(
            r#"{}, {{ "type": "message_dialog", "id": "q", "verb": "Save", "alternative": "Discard",
                "bind": {{ "title": "Question {{{{ n }}}}" }}, {} }}"#,
            button("Ask", ask),
            emitting(&["confirm", "alternative", "cancel"]),
        ),
    );
    let (mut screen, _) = show(&text);
    for (answer, n) in ["Save", "Discard", "Cancel"].into_iter().zip(1..) {
        screen.click("Ask");
        assert!(screen.shows(&*format!("Question {n}")), "{:?}", screen.labels());
        assert_eq!(Document::capture(screen.ui(), &Catalog::standard()), Ok(read(&text)));
        screen.click(answer);
        assert!(!screen.shows("Save"));
    }
    assert_eq!(heard(&mut screen), ["confirm", "alternative", "cancel"]);
    read(&from_the_manual("Messages and questions"));
}

#[test]
fn a_toast_and_a_floating_text_show_what_was_just_assigned() {
    let actions = r#"{ "do": "assign", "variable": "n", "to": 5 }, { "do": "show", "target": "toast" },
        { "do": "play", "target": "float" }, { "do": "assign", "variable": "n", "to": 0 }"#;
    let (mut screen, scene) = show(&with_variables(
        r#"{ "n": 0 }"#,
        &format!(
            r#"{}, {{ "type": "toast", "id": "toast", "bind": {{ "text": "{{{{ n }}}} cups" }} }},
               {{ "type": "floating_text", "id": "float", "bind": {{ "announcement": "{{{{ n }}}} more" }} }}"#,
            button("Add", actions)
        ),
    ));
    screen.click("Add");
    screen.advance(ms(50));
    assert!(screen.shows("5 cups"), "{:?}", screen.labels());
    assert!(screen.announcements().contains(&"5 more".to_owned()), "{:?}", screen.announcements());
    let text = Catalog::standard().property_of(screen.ui(), scene.node("toast").unwrap(), "text");
    assert_eq!(text, Ok(Some("0 cups".into())));
}

#[test]
fn a_kiosk_forgets_its_visitor_and_then_blanks() {
    let (mut screen, scene) = show(&from_the_manual("A kiosk that resets itself"));
    screen.click("Name");
    screen.type_text("Ada");
    put(&mut screen, &scene, "cups", "3");
    screen.advance(ms(60_000));
    assert_eq!(
        [json_of(&screen, &scene, "name"), json_of(&screen, &scene, "cups")],
        [r#""""#, "0"]
    );
    screen.click("Name");
    screen.keys("Command+Z");
    assert_eq!(json_of(&screen, &scene, "name"), r#""""#);
    screen.advance(ms(600_000));
    assert!(screen.ui().is_screen_blank() && screen.wake() == Wake::Idle);
}

#[test]
fn forgetting_empties_tied_variables_and_reset_reaches_into_components() {
    let (mut screen, scene) = show(&scene_with(
        r#""variables": { "day": "2027-01-31", "size": 0, "staff": "Ada", "basket": [] },
           "components": { "counter": { "variables": { "n": 5 }, "root": { "type": "button", "bind": { "text": "{{ n }} left" },
               "on": { "click": [{ "do": "assign", "variable": "n", "to": "{{ n - 1 }}" }] } } } }"#,
        &format!(
            r#"{{ "type": "date_picker", "tie": "day" }}, {{ "type": "combo_box", "options": ["S"], "tie": "size" }},
               {{ "type": "text_input", "tie": "staff", "outlasts_visitors": true }},
               {{ "type": "use", "component": "counter" }}, {}, {}"#,
            button("Forget", r#"{ "do": "forget_visitor" }"#),
            button("Reset", r#"{ "do": "reset" }"#),
        ),
    ));
    let all = |screen: &Screen| {
        ["day", "size", "staff", "basket"].map(|it| json_of(screen, &scene, it)).join(" ")
    };
    put(&mut screen, &scene, "basket", "[1]");
    screen.click("5 left");
    screen.click("Forget");
    assert_eq!((&*all(&screen), screen.shows("4 left")), (r#""" -1 "Ada" [1]"#, true));
    screen.click("Reset");
    assert_eq!((&*all(&screen), screen.shows("5 left")), (r#""2027-01-31" 0 "Ada" []"#, true));
}

#[test]
fn a_scene_in_a_frame_leaves_its_host_alone() {
    let actions = r#"{ "do": "forget_visitor" }, { "do": "blank_screen" }, { "do": "quit" }"#;
    let mut ui = Ui::new();
    let (root, document) = (ui.root(), read(&scene_of(&button("Go", actions))));
    let field = ui.add(root, TextInput::new("Host").with_text("Mine"));
    let scene = Builder::new(&Catalog::standard()).build_in(&mut ui, root, &document).unwrap();
    let mut app = App::new(ui, Vec::new());
    app.on(scene.dispatcher(), |_, heard, signal: &Signal| heard.push(signal.name.clone()));
    let mut screen = Harness::new(app, (300, 200));
    screen.click("Go");
    assert_eq!(heard(&mut screen), ["forget_visitor", "blank_screen", "quit"]);
    let ui = screen.ui();
    assert!(ui[field].text() == "Mine" && !ui.is_screen_blank() && !ui.is_quitting());
}

#[test]
fn what_is_dragged_and_what_a_target_accepts_follow_variables() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "item": "Tea", "wanted": ["Cake"], "got": [] }"#,
        r#"{ "type": "label", "text": "From", "size": [99, 99], "children": [{ "type": "drag_source", "bind": { "text": "{{ item }}" } }] },
           { "type": "label", "text": "To", "size": [99, 99], "children": [{ "type": "drop_target", "bind": { "accepts": "{{ wanted }}" },
               "on": { "drop": [{ "do": "append", "variable": "got", "with": "{{ event.text }}" }] } }] }"#,
    ));
    screen.drag("From", "To");
    put(&mut screen, &scene, "item", r#""Cake""#);
    screen.press("From");
    screen.hover("To");
    put(&mut screen, &scene, "item", r#""Bun""#);
    screen.release();
    put(&mut screen, &scene, "wanted", r#"["Bun"]"#);
    screen.drag("From", "To");
    assert_eq!(json_of(&screen, &scene, "got"), r#"["Cake", "Bun"]"#);
}

#[test]
fn a_clip_that_a_sprite_does_not_have_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("dot.png"), include_bytes!("../../format-1/dot.png"))
        .unwrap();
    let path = folder.path().join("scene.json");
    let valid = scene_of(
        r#"{ "type": "sprite", "id": "hero", "source": "dot.png", "clips": [{ "name": "walk", "frames": [0] }],
             "clip": "walk", "on": { "click": [{ "do": "play", "clip": "walk", "target": "hero" }] } }"#,
    );
    let open = |text: &str| {
        std::fs::write(&path, text).unwrap();
        Document::open(&path, &Catalog::standard(), &Assets::beside(&path))
    };
    open(&valid).unwrap();
    for (from, to, expected) in [
        (r#""walk", "on""#, r#""wolk", "on""#, "unknown clip `wolk`"),
        (r#""walk", "target""#, r#""wolk", "target""#, "unknown clip `wolk`"),
        ("[0]", "[9]", "frame"),
    ] {
        let error = open(&valid.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
