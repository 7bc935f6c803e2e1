//! The timeline's times are the real player's, before and after an edit.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor_cli::studio::model::Editor;
use temblor_cli::studio::sequence::{NEVER, Timeline};
use temblor_scene::{Action, Assets, Builder, Catalog, Condition, Document, Node, SequenceStep};

const STAGE: &str = r#"{ "format": 1, "root": { "type": "panel", "children": [
  { "type": "sequence", "id": "main" },
  { "type": "panel", "id": "a", "size": [20, 20], "children": [
    { "type": "tween", "id": "slide", "offset": [9, 0], "duration_ms": 131, "delay_ms": 17 },
    { "type": "tween", "id": "hop", "offset": [0, 9], "scale": 2, "spring": "snappy",
      "then": [{ "scale": 1, "delay_ms": 23, "duration_ms": 59 }], "repeat": 2 },
    { "type": "tween", "id": "grow", "scale": 3, "duration_ms": 307 },
    { "type": "shaker", "id": "jolt", "preset": "hit" },
    { "type": "shaker", "id": "hum", "duration_ms": 97, "repeat": 3, "delay_ms": 41, "retrigger": "add" },
    { "type": "pulse", "id": "beat", "duration_ms": 211, "retrigger": "ignore" },
    { "type": "squash", "id": "squash", "duration_ms": 173, "retrigger": "queue" },
    { "type": "particles", "id": "sparks", "preset": "sparks" } ] },
  { "type": "panel", "id": "b", "size": [20, 20] },
  { "type": "panel", "id": "c", "size": [20, 20] },
  { "type": "label", "text": "Who goes there?", "children": [{ "type": "typewriter", "id": "line", "enabled": false }] },
  { "type": "sequence", "id": "inner", "repeat": 2, "steps": [
    { "do": "tween", "target": "c", "property": "blur", "value": 2, "duration_ms": 67 }, { "wait_ms": 13 } ] }
] } }"#;

/// A step's name, and when it started and let the next one go.
type Times = BTreeMap<String, (Duration, Duration)>;

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

fn action() -> impl Strategy<Value = Action> {
    let track = (select(vec!["b", "c"]), select(vec!["rotation", "opacity"]));
    let glide = (track, 0..400, prop_oneof![Just(0), 1..90], 0..6).prop_map(
        |((target, property), length, delay, sort)| {
            let action = Action::new("tween", target).with("property", property).with("value", 1.0);
            let action = action.with("delay_ms", f64::from(delay));
            match sort {
                0 => action.with("spring", "snappy"),
                _ => action.with("duration_ms", f64::from(length)),
            }
        },
    );
    let players = vec!["slide", "hop", "grow", "jolt", "hum", "beat", "squash"];
    let verbs = vec!["play", "play", "play", "enable", "toggle", "disable"];
    prop_oneof![
        4 => glide,
        4 => (select(verbs), select(players)).prop_map(|(verb, target)| Action::new(verb, target)),
        1 => select(vec!["play", "toggle", "disable"]).prop_map(|verb| Action::new(verb, "inner")),
        1 => Just(Action::new("enable", "b")),
    ]
}

fn steps() -> impl Strategy<Value = Vec<SequenceStep>> {
    let leaf = prop_oneof![
        8 => (action(), prop::bool::weighted(0.8)).prop_map(|(action, waits)| SequenceStep::Do { action, waits }),
        2 => (0..300_u64).prop_map(|time| SequenceStep::Wait(ms(time))),
        1 => (1..90_u64).prop_map(|time| SequenceStep::HitStop(ms(time))),
    ];
    let step = leaf.prop_recursive(3, 12, 4, |step| {
        let members = || prop::collection::vec(step.clone(), 0..4);
        prop_oneof![
            1 => members().prop_map(SequenceStep::Series),
            2 => (members(), prop_oneof![Just(0), 1..120_u64])
                .prop_map(|(steps, gap)| SequenceStep::Together { steps, stagger: ms(gap) }),
        ]
    });
    prop::collection::vec(step, 1..6)
}

/// An editor whose sequence has these steps. Each action is named by a condition that always holds.
fn editor_with(steps: Vec<SequenceStep>) -> Editor {
    thread_local!(static CATALOG: Catalog = Catalog::standard());
    let catalog = CATALOG.with(Catalog::clone);
    let mut document = Document::parse(STAGE, &catalog).unwrap();
    let sequence: &mut Node = &mut document.root.children[0];
    sequence.steps = steps;
    for (number, action) in sequence.actions_mut().enumerate() {
        action.condition = Some(Condition::Template(format!("{{{{ {number} >= 0 }}}}")));
    }
    Editor::new(catalog, Assets::default(), document)
}

fn name(action: &Action) -> String {
    format!("{:?}", action.condition)
}

fn planned(editor: &Editor) -> (Times, Duration) {
    let timeline = Timeline::of(editor, &[0]).unwrap();
    let times = timeline.clips().iter().filter_map(|clip| {
        let SequenceStep::Do { action, waits } = &clip.step else { return None };
        Some((name(action), (clip.start, if *waits { clip.end } else { clip.start })))
    });
    (times.collect(), timeline.length())
}

/// Plays the sequence with an `emit` before and after each action, which takes no time.
fn played(editor: &Editor) -> (Times, Duration) {
    fn bracket(step: &mut SequenceStep) {
        step.members_mut().into_iter().flatten().for_each(bracket);
        if let SequenceStep::Do { action, .. } = step {
            let emit =
                Action { verb: "emit".to_owned(), ..Action::default() }.with("name", name(action));
            *step = SequenceStep::Series(vec![emit.clone().into(), step.clone(), emit.into()]);
        }
    }
    let mut document = editor.document().clone();
    document.root.children[0].steps.iter_mut().for_each(bracket);
    let mut ui = Ui::new();
    let scene = Builder::new(editor.catalog()).build(&mut ui, &document).unwrap();
    let heard = Rc::new(RefCell::new((Times::new(), NEVER)));
    let notes = Rc::clone(&heard);
    scene.observe(&mut ui, move |ui, it| {
        let (now, mut notes) = (ui.time_of(ui.root()), notes.borrow_mut());
        match (it.id.as_deref(), it.event, it.details.get("name")) {
            (_, "emit", Some(name)) => {
                notes.0.entry(name.as_text().unwrap().to_owned()).or_insert((now, now)).1 = now
            }
            (Some("main"), "finished", _) => notes.1 = now,
            _ => {}
        }
    });
    let mut app = App::new(ui, ());
    app.edit(Duration::ZERO, |ui, _| scene.perform(ui, &Action::new("play", "main"))).unwrap();
    app.advance(Duration::from_secs(120));
    heard.take()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_step_is_placed_where_the_player_takes_it(steps in steps()) {
        let editor = editor_with(steps);
        prop_assert_eq!(planned(&editor), played(&editor));
    }

    #[test]
    fn moving_or_removing_a_step_keeps_the_others_times(
        steps in steps(),
        which in any::<Index>(),
        to in prop::option::weighted(0.8, 0..1500_u64),
    ) {
        let mut editor = editor_with(steps);
        let (timeline, (mut wanted, _)) = (Timeline::of(&editor, &[0]).unwrap(), planned(&editor));
        prop_assume!(!timeline.clips().is_empty());
        let clip = which.index(timeline.clips().len());
        let edit = to.map_or_else(|| timeline.removing(clip), |to| timeline.moving(clip, ms(to)));
        editor.apply(&edit).unwrap();
        if let Some(name) = timeline.clips()[clip].action().map(name) {
            wanted.remove(&name);
            wanted.extend(to.map(|to| (name, (ms(to), NEVER))));
        }
        let (found, _) = played(&editor);
        prop_assert!(found.keys().eq(wanted.keys()));
        for ((name, found), wanted) in found.iter().zip(wanted.values()) {
            prop_assert!(found.0.abs_diff(wanted.0) <= ms(1), "{name}: {found:?}, not {wanted:?}\n{}", editor.text());
        }
    }
}

#[test]
fn an_effect_whose_keys_do_not_give_its_length_is_timed_too() {
    let trauma = Action::new("trauma", "jolt").with("amount", 0.6);
    let actions = [Action::new("play", "line"), Action::new("play", "sparks"), trauma];
    let editor = editor_with(actions.map(SequenceStep::from).to_vec());
    let (times, length) = planned(&editor);
    assert!(times.values().all(|(start, end)| start < end) && length < NEVER, "{times:?}");
    assert_eq!((times, length), played(&editor));
}
