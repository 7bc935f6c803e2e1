//! Events, actions and conditions.

use std::cell::RefCell;
use std::rc::Rc;

use temblor::{ProgressBar, UIShaker, Ui};
use temblor_scene::{Action, Catalog, Document};

use crate::{SIGN_IN, ms, scene_of, show};

#[test]
fn a_condition_shakes_the_form_only_while_its_field_is_empty() {
    let (mut screen, scene) = show(&scene_of(
        r#"{ "type": "text_input", "id": "name", "label": "Name" },
        { "type": "shaker", "id": "no" },
        { "type": "button", "text": "Go", "on": { "click": [
            { "do": "shake", "target": "no", "if": { "target": "name", "empty": true } },
            { "do": "emit", "name": "go", "if": { "target": "name", "empty": false } } ] } }"#,
    ));
    screen.click("Go");
    assert_eq!((screen.ui().paint_wrapper_count(scene.root()), screen.state().len()), (1, 0));
    screen.advance(ms(400));
    screen.click("Name");
    screen.type_text("Ada");
    screen.click("Go");
    assert_eq!(screen.ui().paint_wrapper_count(scene.root()), 0);
    assert_eq!(*screen.state(), ["go"]);
}

#[test]
fn each_action_sees_what_those_before_it_did() {
    let (mut screen, scene) = show(&scene_of(
        r#"{ "type": "progress_bar", "id": "health", "value": 1 },
        { "type": "button", "text": "Hit", "on": { "click": [
            { "do": "add", "target": "health", "property": "value", "amount": -0.1 },
            { "do": "emit", "name": "dead", "if": { "target": "health", "equals": 0 } } ] } }"#,
    ));
    for hits in 1..=11 {
        screen.click("Hit");
        assert_eq!(screen.state().len(), hits.max(9) - 9);
    }
    assert_eq!(
        screen.ui()[scene.handle::<ProgressBar>(screen.ui(), "health").unwrap()].value(),
        0.0
    );
}

#[test]
fn the_common_actions_work_on_any_widget() {
    let (mut screen, scene) = show(SIGN_IN);
    let go = scene.node("go").unwrap();
    let mut state_after = |verb| {
        screen.edit(|ui, _| scene.perform(ui, &Action::new(verb, "go"))).unwrap();
        let ui = screen.ui();
        ui.contains(go).then(|| (ui.is_visible(go), ui.is_disabled(go), ui.has_focus(go)))
    };
    assert_eq!(state_after("hide"), Some((false, false, false)));
    assert_eq!(state_after("show"), Some((true, false, false)));
    assert_eq!(state_after("toggle"), Some((false, false, false)));
    assert_eq!(state_after("toggle"), Some((true, false, false)));
    assert_eq!(state_after("disable"), Some((true, true, false)));
    assert_eq!(state_after("enable"), Some((true, false, false)));
    assert_eq!(state_after("focus"), Some((true, false, true)));
    assert_eq!(state_after("remove"), None);
    assert_eq!(state_after("show"), None);
}

#[test]
fn a_pause_of_the_shaker_or_of_its_parent_puts_off_the_end() {
    for paused in ["no", "card"] {
        let (mut screen, scene) = show(SIGN_IN);
        let shaker = scene.handle::<UIShaker>(screen.ui(), "no").unwrap();
        for (verb, id, wait) in
            [("enable", "no", 100), ("pause", paused, 1000), ("resume", paused, 299)]
        {
            screen.edit(|ui, _| scene.perform(ui, &Action::new(verb, id))).unwrap();
            screen.advance(ms(wait));
        }
        assert!(screen.ui()[shaker].is_enabled());
        screen.advance(ms(1));
        assert!(!screen.ui()[shaker].is_enabled());
    }
}

#[test]
fn start_timers_and_ends_make_a_sequence() {
    let (mut screen, scene) = show(&scene_of(
        r#"{ "type": "timer", "id": "wait", "period_ms": 100, "enabled": false, "on": {
            "start": [{ "do": "enable", "target": "wait" }], "tick": [{ "do": "play", "target": "slide" }] } },
        { "type": "tween", "id": "slide", "offset": [0, 40], "duration_ms": 200, "then": [{ "opacity": 0.5, "duration_ms": 50 }],
          "on": { "completed": [{ "do": "emit", "name": "done" }] } }"#,
    ));
    screen.advance(ms(349));
    assert!(screen.state().is_empty());
    screen.advance(ms(1));
    assert_eq!(*screen.state(), ["done"]);
    assert_eq!(
        (screen.ui().transform(scene.root()).offset.y, screen.ui().opacity(scene.root())),
        (40.0, 0.5)
    );
}

#[test]
fn rust_code_hears_only_the_signal_that_it_names() {
    let (mut screen, scene) = show(&scene_of(
        r#"{ "type": "button", "text": "Go", "on": { "click": [{ "do": "emit", "name": "a" }, { "do": "emit", "name": "b" }] } }"#,
    ));
    screen.edit(|ui, _| {
        scene.on_emit(ui, "b", |_, heard: &mut Vec<String>| heard.push("handled".to_owned()))
    });
    screen.click("Go");
    assert_eq!(*screen.state(), ["a", "b", "handled"]);
}

#[test]
fn an_observer_hears_even_the_last_event_of_a_removed_shaker() {
    let (mut screen, scene) = show(SIGN_IN);
    let heard = Rc::new(RefCell::new(Vec::new()));
    let log = Rc::clone(&heard);
    screen.edit(|ui, _| {
        scene.observe(ui, move |_, event| {
            log.borrow_mut().push(format!(
                "{} {} {:?}",
                event.id.unwrap(),
                event.event,
                event.details
            ))
        })
    });
    screen.click(scene.node("go").unwrap());
    screen.edit(|ui, _| scene.perform(ui, &Action::new("remove", "card"))).unwrap();
    assert_eq!(
        *heard.borrow(),
        ["go click {}", "no started {}", r#"no finished {"reason": Text("detached")}"#]
    );
}

#[test]
fn a_menu_opens_a_dialog_whose_button_shows_a_toast_each_time() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "menu_bar", "id": "menu", "items": [{ "label": "File", "items": [
            { "label": "Open" }, "separator", { "label": "Delete", "shortcut": "F8" } ] }],
          "on": { "choose": [{ "do": "show", "target": "ask", "if": { "target": "menu", "equals": "Delete" } }] } },
        { "type": "dialog", "id": "ask", "title": "Sure?", "visible": false, "children": [
            { "type": "button", "text": "Yes", "on": { "click": [{ "do": "hide", "target": "ask" }, { "do": "show", "target": "news" }] } } ] },
        { "type": "toast", "id": "news", "text": "Deleted", "action": "Undo", "duration_ms": 500,
          "on": { "dismiss": [{ "do": "emit", "name": "seen" }] } }"#,
    ));
    for round in 1..=2 {
        assert!(!screen.shows("Yes") && !screen.shows("Undo"));
        screen.keys("F8");
        screen.click("Yes");
        assert!(screen.shows("Undo"));
        screen.advance(ms(1000));
        assert_eq!(screen.state().len(), round);
    }
}

#[test]
fn a_toast_that_is_showing_is_captured_once() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "button", "text": "Save", "on": { "click": [{ "do": "show", "target": "news" }] } },
        { "type": "toast", "id": "news", "text": "Saved", "action": "Undo" }"#,
    ));
    let catalog = Catalog::standard();
    let capture = |ui: &Ui| Document::capture(ui, &catalog).unwrap();
    let before = capture(screen.ui());
    screen.click("Save");
    assert!(screen.shows("Undo"));
    assert_eq!(capture(screen.ui()), before);
}

#[test]
fn an_impulse_shakes_only_those_that_listen() {
    let (mut screen, scene) = show(&scene_of(
        r#"{ "type": "label", "id": "a", "children": [{ "type": "shaker", "channels": ["boom"] }] },
        { "type": "label", "id": "b", "children": [{ "type": "shaker" }] }"#,
    ));
    screen
        .edit(|ui, _| scene.perform(ui, &Action::new("impulse", "b").with("channel", "boom")))
        .unwrap();
    assert_eq!(
        ["a", "b"].map(|id| screen.ui().paint_wrapper_count(scene.node(id).unwrap())),
        [1, 0]
    );
}

#[test]
fn an_impulse_at_the_start_goes_by_where_things_turn_out_to_be() {
    let (screen, scene) = show(&scene_of(
        r#"{ "type": "panel", "id": "bomb", "at": [0, 0], "size": [200, 20], "on": { "start": [
            { "do": "impulse", "target": "bomb", "channel": "boom", "radius": 50 } ] } },
        { "type": "panel", "id": "near", "at": [90, 30], "size": [20, 20],
            "children": [{ "type": "shaker", "channels": ["boom"] }] },
        { "type": "panel", "id": "far", "at": [0, 30], "size": [20, 20],
            "children": [{ "type": "shaker", "channels": ["boom"] }] }"#,
    ));
    let wrappers = |id| screen.ui().paint_wrapper_count(scene.node(id).unwrap());
    assert_eq!(["near", "far"].map(wrappers), [1, 0]);
}

#[test]
fn a_condition_knows_a_colour_in_any_spelling() {
    let (screen, _) = show(&scene_of(
        r##"{ "type": "color_picker", "id": "ink", "value": "#ff0000", "on": { "start": [
            { "do": "emit", "name": "red", "if": { "target": "ink", "equals": "#F00" } },
            { "do": "emit", "name": "blue", "if": { "target": "ink", "equals": "#00F" } } ] } }"##,
    ));
    assert_eq!(*screen.state(), ["red"]);
}

#[test]
fn a_drop_target_tells_what_was_dropped() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "label", "text": "Key", "size": [80, 40], "children": [{ "type": "drag_source", "text": "key" }] },
        { "type": "label", "text": "Lock", "size": [80, 80], "children": [{ "type": "drop_target", "id": "lock",
          "on": { "drop": [{ "do": "emit", "name": "open", "if": { "target": "lock", "equals": "key" } }] } }] }"#,
    ));
    screen.drag("Key", "Lock");
    assert_eq!(*screen.state(), ["open"]);
}

#[test]
fn showing_and_hiding_a_screen_goes_on_and_back() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "screen_stack", "children": [
            { "type": "button", "text": "Options", "on": { "click": [{ "do": "show", "target": "more" }] } },
            { "type": "button", "id": "more", "text": "Back", "visible": false, "on": { "click": [{ "do": "hide", "target": "more" }] } } ] }"#,
    ));
    for (pressed, next) in [("Options", "Back"), ("Back", "Options"), ("Options", "Back")] {
        screen.click(pressed);
        screen.play_until_still();
        assert!(screen.shows(next) && !screen.shows(pressed));
    }
}
