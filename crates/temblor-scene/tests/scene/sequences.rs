//! Sequences, and the `tween` action.

use std::cell::RefCell;
use std::rc::Rc;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{ThemeColor, Wake};
use temblor_scene::{
    Action, Builder, Catalog, CircleCut, Document, Mode, Node, Scene, SequenceStep,
};

use crate::{ms, read, refusal, scene_of, show};

const ATTACK: &str = r#"
    { "type": "progress_bar", "id": "health", "label": "Health", "value": 1, "children": [
      { "type": "tween", "id": "lunge", "offset": [40, 0], "duration_ms": 100, "easing": "linear" },
      { "type": "shaker", "id": "jolt", "preset": "hit" },
      { "type": "shaker", "id": "drift", "preset": "handheld" },
      { "type": "squash", "id": "squash" } ] },
    { "type": "sequence", "id": "attack", "steps": [
      { "do": "play", "target": "lunge" },
      { "do": "emit", "name": "hit" },
      { "hit_stop_ms": 80 },
      { "stagger_ms": 20, "together": [
        { "do": "shake", "target": "jolt" },
        [{ "wait_ms": 30 }, { "do": "play", "target": "squash" }],
        { "do": "tween", "target": "health", "property": "value", "value": 0.5, "duration_ms": 100, "easing": "linear" }
      ] },
      { "do": "enable", "target": "drift", "wait": false },
      { "do": "emit", "name": "dead", "if": { "target": "health", "equals": 0 } }
    ] }"#;

fn perform(screen: &mut Harness<Vec<String>>, scene: &Scene, action: Action) {
    screen.edit(|ui, _| scene.perform(ui, &action)).unwrap();
}

fn sequence_of(steps: &str) -> String {
    scene_of(&format!(r#"{{ "type": "sequence", "id": "s", "steps": [{steps}] }}"#))
}

#[test]
fn its_steps_come_on_time_and_show_in_a_trace() {
    let (mut screen, scene) = show(&scene_of(ATTACK));
    let trace = Rc::new(RefCell::new(Vec::new()));
    screen.edit(|ui, _| {
        let trace = Rc::clone(&trace);
        scene.observe(ui, move |ui, it| {
            let time = ui.real_time().as_millis();
            trace.borrow_mut().push(format!("{time} {} {}", it.id.unwrap(), it.event));
        });
    });
    perform(&mut screen, &scene, Action::new("play", "attack"));
    screen.advance(ms(1000));
    let expected = "0 attack started, 0 lunge started, 100 lunge finished, 100 attack emit, 100 jolt started, \
        230 squash started, 430 jolt finished, 630 squash finished, 630 drift started, 630 attack finished";
    assert_eq!(trace.borrow().join(", "), expected);
    assert_eq!(screen.state(), &["hit"]);
}

#[test]
fn it_can_be_sought_and_reversed() {
    let (mut screen, scene) = show(&scene_of(ATTACK));
    let bar: Handle<ProgressBar> = scene.handle(screen.ui(), "health").unwrap();
    let state = |ui: &Ui| (ui.transform(bar).offset.x, ui[bar].value());
    for (position, expected) in [(190.0, (40.0, 0.75)), (50.0, (20.0, 1.0)), (300.0, (40.0, 0.5))] {
        perform(&mut screen, &scene, Action::new("seek", "attack").with("position_ms", position));
        assert_eq!(state(screen.ui()), expected);
    }
    perform(&mut screen, &scene, Action::new("reverse", "attack"));
    screen.advance(ms(300));
    assert_eq!((state(screen.ui()), screen.wake()), ((0.0, 1.0), Wake::Idle));
}

#[test]
fn one_sequence_waits_for_another_and_seeks_in_it() {
    let outer = r#"{ "type": "sequence", "id": "outer", "steps": [
        { "wait_ms": 100 }, { "do": "play", "target": "attack" }, { "do": "emit", "name": "end" }] }"#;
    let (mut screen, scene) = show(&scene_of(&format!("{ATTACK}, {outer}")));
    let bar = scene.node("health").unwrap();
    for (position, x, signals) in
        [(649.0, 40.0, 1), (650.0, 40.0, 2), (150.0, 20.0, 2), (50.0, 0.0, 2)]
    {
        perform(&mut screen, &scene, Action::new("seek", "outer").with("position_ms", position));
        assert_eq!(
            (screen.ui().transform(bar).offset.x, screen.state().len()),
            (x, signals),
            "{position}"
        );
    }
}

#[test]
fn sequences_that_start_each_other_are_cut() {
    let sequence = |id, other| {
        format!(
            r#"{{ "type": "sequence", "id": "{id}", "steps": [{{ "do": "play", "target": "{other}" }}] }}"#
        )
    };
    for nodes in [sequence("a", "a"), [sequence("a", "b"), sequence("b", "a")].join(",")] {
        let (mut screen, scene) = show(&scene_of(&nodes));
        screen
            .app_mut()
            .on(scene.dispatcher(), |_, notes, cut: &CircleCut| notes.push(cut.event.into()));
        perform(&mut screen, &scene, Action::new("play", "a"));
        assert_eq!((&screen.state()[..], screen.wake()), (&["steps".to_owned()][..], Wake::Idle));
    }
}

#[test]
fn it_is_written_captured_and_kept_still_as_plain_data() {
    let (catalog, text) = (
        Catalog::standard(),
        scene_of(&ATTACK.replace(r#""steps""#, r#""enabled": true, "steps""#)),
    );
    let document = read(&text);
    let written = document.to_json(&catalog);
    assert!(written.contains("\n          { \"hit_stop_ms\": 80 },\n"), "{written}");
    assert_eq!(read(&written), document);

    let (mut screen, _) = show(&text);
    screen.advance(ms(250));
    let captured = Document::capture(screen.ui(), &catalog).unwrap();
    assert_eq!(captured.find("attack"), document.find("attack"));

    let mut ui = Ui::new();
    Builder::new(&catalog).mode(Mode::Inert).build(&mut ui, &document).unwrap();
    assert_eq!(Harness::new(App::new(ui, ()), (100, 100)).wake(), Wake::Idle);
}

#[test]
fn an_editor_finds_and_removes_the_actions_in_its_steps() {
    let mut attack = read(&scene_of(ATTACK)).find("attack").unwrap().clone();
    attack.retain_actions(|action| {
        action.verb != "emit" && action.target.as_deref() != Some("squash")
    });
    attack.actions_mut().flat_map(Action::references_mut).for_each(|id| id.make_ascii_uppercase());
    let targets: Vec<_> = attack.actions().flat_map(|action| action.target.as_deref()).collect();
    assert_eq!(targets, ["LUNGE", "JOLT", "HEALTH", "DRIFT"]);
}

#[test]
fn a_bad_step_is_named() {
    let deep = format!("{}{}", "[".repeat(16), "]".repeat(16));
    for (steps, cause) in [
        (r#"{ "wait": 5 }"#, "a step needs one of do, wait_ms, hit_stop_ms, together"),
        ("7", "a step that is not a list must be an object"),
        (r#"{ "wait_ms": -1 }"#, "`wait_ms`: expected a number from 0"),
        (r#"{ "wait_ms": 1, "hit_stop_ms": 1 }"#, "in a `wait_ms` step"),
        (r#"{ "together": [], "stager_ms": 1 }"#, "`stagger_ms`"),
        (r#"{ "together": [[{ "do": "play", "target": "nobody" }]] }"#, "unknown target `nobody`"),
        (r#"{ "do": "play", "target": "s", "wait": 1 }"#, "`wait`: expected true or false"),
        (&deep, "the limit is 16 levels"),
    ] {
        let error = refusal(&sequence_of(steps));
        assert!(error.contains(cause), "{error}");
    }
    read(&sequence_of(&deep[1..31]));
    let check = |node| {
        Document::new(Node::new("panel").child(node))
            .check(&Catalog::standard())
            .unwrap_err()
            .to_string()
    };
    assert!(
        check(Node::new("label").step(SequenceStep::Wait(ms(1))))
            .contains("only a sequence has `steps`")
    );
    assert!(
        check(Node::new("sequence").step(SequenceStep::Wait(ms(1 << 40)))).contains("milliseconds")
    );
}

#[test]
fn the_tween_action_glides_numbers_colours_and_points_and_takes_over() {
    let (mut screen, scene) = show(&scene_of(
        r##"{ "type": "progress_bar", "id": "bar", "at": [0, 0], "color": "#000" }"##,
    ));
    let bar: Handle<ProgressBar> = scene.handle(screen.ui(), "bar").unwrap();
    let tween = |property: &str, value: &str| {
        let value: temblor_scene::Value = value.parse().unwrap();
        Action::new("tween", "bar")
            .with("property", property)
            .with("value", value)
            .with("easing", "linear")
    };
    for (property, value) in [("at", "[100, 40]"), ("color", r##""#fff""##), ("value", "1")] {
        perform(&mut screen, &scene, tween(property, value));
    }
    screen.advance(ms(125));
    assert_eq!(screen.ui().bounds(bar).origin(), Point::new(50.0, 20.0));
    assert_eq!(screen.ui()[bar].fill_color(), ThemeColor::from(Color::rgb(128, 128, 128)));
    perform(&mut screen, &scene, tween("value", "0.25").with("duration_ms", 50.0));
    screen.play(ms(200));
    assert_eq!((screen.ui()[bar].value(), screen.wake()), (0.25, Wake::Idle));
    assert!(
        scene.check(&tween("label", r#""x""#)).is_err()
            && scene.check(&tween("value", "2")).is_err()
    );
}
