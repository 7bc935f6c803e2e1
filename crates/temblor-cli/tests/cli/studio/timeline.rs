use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use temblor::Input;
use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor_cli::studio::sequence::Timeline;

use super::Desk;

const FADE: &str = r#"{ "do": "tween", "target": "card", "property": "opacity", "value": 0.5, "duration_ms": 200, "easing": "linear" }"#;
const SHAKE: &str = r#"{ "do": "shake", "target": "no" }"#;
const EMIT: &str = r#"{ "do": "emit", "name": "done" }"#;
const FADE_BAR: &str = "card opacity: To 0.5";

/// The studio with a sequence of these steps selected.
fn desk_with(steps: &[&str]) -> Desk {
    let mut desk = Desk::on(&format!(
        r#"{{ "format": 1, "size": [400, 240], "variables": {{ "n": 1 }},
          "root": {{ "type": "panel", "padding": 40, "children": [
          {{ "type": "sequence", "id": "intro", "steps": [{}] }},
          {{ "type": "panel", "id": "card", "card": true, "padding": 20, "gap": 10, "children": [
            {{ "type": "label", "id": "title", "bind": {{ "text": "{{{{ n }}}} cups" }} }},
            {{ "type": "button", "text": "Go" }},
            {{ "type": "shaker", "id": "no", "duration_ms": 300 }},
            {{ "type": "shaker", "id": "drift", "preset": "handheld" }},
            {{ "type": "tween", "id": "lunge", "offset": [40, 0], "duration_ms": 100, "easing": "linear",
              "then": [{{ "offset": [0, 20], "duration_ms": 150 }}] }} ] }},
          {{ "type": "sequence", "id": "outro", "steps": [{FADE}, {{ "do": "play", "target": "intro" }}] }} ] }} }}"#,
        steps.join(", ")
    ));
    desk.select("intro");
    desk
}

/// The steps as the file has them, on one line and with no quotes.
fn written(desk: &Desk) -> String {
    let text = desk.text().replace('"', "").split_whitespace().collect::<Vec<_>>().join(" ");
    let steps = text.split_once("steps: [").map_or("", |it| it.1);
    steps.split_once("] }, { type: panel, id: card").map_or("", |it| it.0).trim().to_owned()
}

/// When each step starts and ends, in milliseconds.
fn times(desk: &Desk) -> Vec<(u128, u128)> {
    let timeline = Timeline::of(desk.state().editor(), &[0]).unwrap();
    timeline.clips().iter().map(|it| (it.start.as_millis(), it.end.as_millis())).collect()
}

/// The distance on the ruler for this time, going by a bar that is 200 ms long.
fn across(desk: &Desk, milliseconds: f64) -> Vec2 {
    Vec2::new(desk.bounds(FADE_BAR).width() * milliseconds / 200.0, 0.0)
}

fn end_of(desk: &Desk, bar: &str) -> Point {
    Point::new(desk.bounds(bar).x1, desk.bounds(bar).center().y)
}

fn summary(desk: &Desk) -> String {
    desk.find("Steps").description().unwrap_or_default()
}

fn opacity(desk: &Desk) -> f64 {
    desk.ui().opacity(desk.widget("card"))
}

#[test]
fn it_shows_for_a_sequence_with_each_bar_at_its_time() {
    let mut desk = desk_with(&[FADE, r#"{ "wait_ms": 100 }"#, SHAKE]);
    let (fade, shake) = (desk.bounds(FADE_BAR), desk.bounds("no: Shake"));
    assert!((shake.x0 - fade.x0 - across(&desk, 300.0).x).abs() < 1.0);
    assert!((shake.width() - across(&desk, 300.0).x).abs() < 1.0 && shake.y0 > fade.y1);
    assert!(
        summary(&desk) == "600 ms in all" && desk.bounds("Steps").y0 > desk.bounds("Canvas").y1
    );
    desk.select("card");
    assert!(!desk.shows("Steps"));
}

#[test]
fn a_dragged_step_leaves_the_others_where_they_were_and_is_written_tidily() {
    let mut desk = desk_with(&[FADE, SHAKE, EMIT]);
    let from = desk.bounds("no: Shake").center();
    desk.in_one_step(|desk| {
        let to = from - across(desk, 141.0);
        desk.drag(from, to);
    });
    assert_eq!(times(&desk), [(0, 200), (60, 360), (500, 500)]);
    let steps = written(&desk);
    assert!(steps.starts_with("{ stagger_ms: 60, together: [ { do: tween"), "{steps}");
    assert!(
        steps.ends_with("target: no } ] }, { wait_ms: 140 }, { do: emit, name: done }"),
        "{steps}"
    );

    // It snaps to the end of the tween, and the steps are in turn again.
    let from = desk.bounds("no: Shake").center();
    let to = from + across(&desk, 140.0) + (5.0, 0.0);
    desk.drag(from, to);
    assert_eq!(written(&desk), written(&desk_with(&[FADE, SHAKE, EMIT])));
}

#[test]
fn alt_drags_by_the_millisecond_and_escape_takes_a_drag_back() {
    let mut desk = desk_with(&[FADE, SHAKE]);
    let (before, from, by) = (desk.text(), desk.bounds("no: Shake").center(), across(&desk, 33.0));
    desk.press(from);
    desk.input(Input::Modifiers(Modifiers::ALT));
    desk.hover(from + by);
    assert_eq!(times(&desk)[1].0, 233);
    desk.input(Input::Modifiers(Modifiers::empty()));
    desk.keys("Escape");
    desk.hover(from + 2.0 * by);
    desk.release();
    assert!(desk.text() == before && !desk.state().editor().can_undo());
}

#[test]
fn a_keyframe_is_dragged_between_its_neighbours() {
    let back = FADE.replace("0.5", "1");
    let mut desk = desk_with(&[FADE, &back, SHAKE]);
    let (from, by) = (end_of(&desk, FADE_BAR), across(&desk, 100.0));
    desk.in_one_step(|desk| _ = desk.drag(from, from + by));
    assert_eq!(times(&desk), [(0, 300), (300, 400), (400, 700)]);
    assert!(!written(&desk).contains("wait_ms"));
}

#[test]
fn the_ends_of_a_tween_node_and_of_a_shake_change_those_nodes() {
    let mut desk = desk_with(&[FADE, r#"{ "do": "play", "target": "lunge" }"#, SHAKE, EMIT]);
    let (from, by) = (end_of(&desk, "lunge: Play, part 1"), across(&desk, 60.0));
    desk.in_one_step(|desk| _ = desk.drag(from, from + by));
    assert_eq!(desk.property("lunge", "duration_ms"), "160");
    assert!(desk.property("lunge", "then").contains(r#""duration_ms": 90"#));
    desk.click("no: Shake");
    desk.keys("Ctrl+Shift+Left");
    assert_eq!(desk.property("no", "duration_ms"), "200");
    assert_eq!(times(&desk)[2..], [(450, 650), (750, 750)]);
}

#[test]
fn keyframes_are_added_at_the_playhead_given_values_and_deleted() {
    let mut desk = desk_with(&[]);
    desk.fill("Playhead", "400");
    desk.click("Add a keyframe");
    desk.choose("Widget", "Button “Go”");
    desk.choose("Property", "Rotation");
    desk.in_one_step(|desk| _ = desk.click("Add at the playhead"));
    assert_eq!(desk.focused_label().as_deref(), Some("button rotation: To 0"));
    desk.fill("Step value", "90");
    desk.choose("Step curve", "Linear");
    let button = desk.widget("button");
    assert_eq!(desk.ui().transform(button).degrees, 90.0);

    // One in the middle of a tween splits it, at the value that it had there.
    desk.fill("Playhead", "100");
    desk.reach("Steps");
    desk.keys("K");
    assert_eq!(times(&desk), [(0, 100), (100, 400)]);
    assert!(desk.shows("button rotation: To 22.5"));
    desk.in_one_step(|desk| _ = desk.keys("Delete"));
    assert!(written(&desk).starts_with("{ wait_ms: 100 }, { do: tween, target: button"));
    desk.keys("Delete");
    assert_eq!(desk.selected(), Some("intro"));
}

#[test]
fn any_action_is_added_as_a_step() {
    let mut desk = desk_with(&[FADE]);
    for (time, widget, action) in [
        ("200", "No widget", "Hit stop"),
        ("200", "Shaker #no", "Shake"),
        ("500", "No widget", "Assign"),
        ("500", "No widget", "Emit"),
        ("800", "No widget", "Wait"),
    ] {
        desk.fill("Playhead", time);
        desk.click("Add a step");
        desk.choose("Widget", widget);
        desk.choose("Action", action);
        desk.click("Add at the playhead");
    }
    desk.click("Sequence: Emit signal");
    desk.fill("Step name", "done");
    desk.fill("Step condition", "n > 1");
    let tail = "{ hit_stop_ms: 80 }, { do: shake, target: no }, { do: assign, variable: n, to: {{ n + 1 }} }, \
        { do: emit, name: done, if: {{ n > 1 }} }, { wait_ms: 300 }";
    assert!(written(&desk).ends_with(tail), "{}", written(&desk));
    desk.push("Remove the step");
    assert_eq!(times(&desk).last(), Some(&(500, 800)));
}

#[test]
fn a_change_of_value_leaves_the_authors_groups_alone() {
    let mut desk =
        desk_with(&[&format!(r#"[{{ "wait_ms": 10 }}, {{ "wait_ms": 20 }}, [{FADE}]]"#)]);
    let before = desk.text();
    desk.click(FADE_BAR);
    desk.fill("Step value", "0.25");
    assert_eq!(desk.text(), before.replacen("0.5", "0.25", 1));
}

#[test]
fn it_is_worked_by_keys_alone() {
    let mut desk = desk_with(&[FADE, SHAKE, EMIT]);
    desk.reach("Steps");
    desk.keys("Down Down Shift+Right Right");
    assert_eq!(times(&desk), [(0, 200), (310, 610), (500, 500)]);
    assert_eq!(desk.find("no: Shake").is_selected(), Some(true));
    desk.keys("Up Ctrl+Right Ctrl+D");
    assert_eq!(times(&desk)[..2], [(0, 210), (210, 420)]);
    desk.keys("Delete Home . . .");
    assert_eq!(desk.find("Playhead").numeric_value(), Some(30.0));
    let width = desk.bounds(FADE_BAR).width();
    desk.keys("=");
    assert!((desk.bounds(FADE_BAR).width() / width - 1.25).abs() < 0.01);
    desk.act("Sequence: Emit done", Action::Click, None);
    desk.fill("Step start ms", "1000");
    assert_eq!(times(&desk), [(0, 210), (310, 610), (1000, 1000)]);
}

#[test]
fn the_curves_handles_are_dragged_and_a_spring_takes_its_place() {
    let mut desk = desk_with(&[FADE, EMIT]);
    desk.click(FADE_BAR);
    let (first, second) = (desk.bounds("Handle 1").center(), desk.bounds("Handle 2").center());
    desk.in_one_step(|desk| _ = desk.drag(first, Point::new(first.x, second.y)));
    assert!(written(&desk).contains("easing: [0.33, 0.67, 0.67, 0.67]"), "{}", written(&desk));
    desk.keys("Space Shift+Up Left");
    assert!(written(&desk).contains("easing: [0.33, 0.67, 0.66, 0.77]"));

    desk.choose("Step curve", "Bouncy spring");
    assert_eq!(times(&desk), [(0, Spring::BOUNCY.settling_time().as_millis()), (200, 200)]);
    assert!(!desk.shows("Handle 2") && !desk.shows("Step duration ms"));
    desk.reach("Curve");
    desk.keys("Shift+Up");
    assert!(written(&desk).contains("damping: 0.31"), "{}", written(&desk));
    desk.fill("Step spring period ms", "100");
    assert_eq!(times(&desk)[0].1, 487);
    desk.choose("Step curve", "Overshoot");
    assert!(times(&desk)[0] == (0, 200) && !written(&desk).contains("spring"));
}

#[test]
fn scrubbing_shows_each_moment_and_then_puts_everything_back() {
    let mut desk = desk_with(&[
        FADE,
        r#"{ "do": "play", "target": "lunge" }"#,
        r#"{ "do": "assign", "variable": "n", "to": 7 }"#,
        r#"{ "do": "shake", "target": "no", "wait": false }"#,
        r#"{ "wait_ms": 100 }"#,
        r#"{ "do": "remove", "target": "title" }"#,
        r##"{ "do": "set", "target": "card", "property": "background", "value": "#ff0000" }"##,
    ]);
    let (area, text) = (desk.bounds("Canvas").inset(-4.0), desk.text());
    let (rest, card) = (desk.pixels(area), desk.widget("card"));
    let ruler = Point::new(desk.bounds(FADE_BAR).x0, desk.bounds("Steps").y0 + 10.0);
    let to = ruler + across(&desk, 100.0);
    desk.drag(ruler, to);
    assert_eq!(opacity(&desk), 0.75);
    desk.fill("Playhead", "500");
    let label = desk.ui().downcast::<Label>(desk.widget("title")).unwrap();
    assert_eq!((desk.ui()[label].text(), desk.ui().paint_wrapper_count(card)), ("7 cups", 1));
    desk.fill("Playhead", "250");
    assert_eq!((desk.ui()[label].text(), desk.ui().transform(card).offset.x), ("1 cups", 20.0));
    desk.click("Put the scene back");
    assert!(desk.widget("card") == card && desk.pixels(area) == rest);

    // A background that was unset cannot be unset again, so the canvas is built anew.
    desk.fill("Playhead", "600");
    assert!(!desk.ui().is_shown(desk.widget("title")));
    desk.fill("Playhead", "100");
    assert!(opacity(&desk) == 0.75 && desk.ui().is_shown(desk.widget("title")));
    desk.fill("Playhead", "600");
    desk.select("card");
    desk.select("intro");
    assert!(desk.pixels(area) == rest && desk.text() == text);
}

#[test]
fn a_held_moment_follows_edits_and_an_undo_is_not_overwritten() {
    let mut desk = desk_with(&[FADE]);
    desk.select("card");
    desk.fill("Opacity", "0.9");
    desk.select("intro");
    desk.fill("Playhead", "100");
    desk.click(FADE_BAR);
    desk.fill("Step value", "0.1");
    assert_eq!(opacity(&desk), 0.5);
    desk.keys("Ctrl+Z");
    assert_eq!(opacity(&desk), 0.7);
    desk.keys("Ctrl+Z");
    assert_eq!((desk.selected(), opacity(&desk)), (Some("card"), 1.0));
}

#[test]
fn it_plays_with_its_hit_stops_and_comes_to_rest() {
    let mut desk = desk_with(&[r#"{ "wait_ms": 100 }"#, r#"{ "hit_stop_ms": 100 }"#, FADE]);
    desk.click("Play the sequence");
    desk.play(std::time::Duration::from_millis(300));
    assert!((opacity(&desk) - 0.75).abs() < 0.01, "{}", opacity(&desk));
    desk.click("Pause the sequence");
    desk.play_for(500);
    assert!((opacity(&desk) - 0.75).abs() < 0.01);
    desk.click("Play the sequence");
    desk.play_until_still();
    assert!(opacity(&desk) == 1.0 && !desk.state().project().is_modified());
}

#[test]
fn steps_with_no_end_and_sequences_that_play_each_other_are_shown_and_kept() {
    let mut desk = desk_with(&[
        r#"{ "do": "play", "target": "outro" }"#,
        r#"{ "do": "enable", "target": "drift" }"#,
        EMIT,
    ]);
    desk.fill("Playhead", "100");
    assert!(opacity(&desk) == 0.75 && summary(&desk) == "It has no end");
    desk.click("Sequence: Emit done");
    assert!(desk.says("Never taken"));
    desk.keys("Right");
    assert!(!desk.says("Never taken") && times(&desk).len() == 3);
}

#[test]
fn it_is_in_reach_in_the_smallest_window() {
    let mut desk = desk_with(&[FADE]);
    desk.resize((720, 440));
    for label in ["Play the sequence", "Add a step", "Fit the sequence", "Steps"] {
        desk.reach(label);
        assert!(Rect::new(0.0, 0.0, 720.0, 440.0).contains_rect(desk.bounds(label)), "{label}");
    }
    assert!(desk.bounds("Steps").height() > 60.0 && desk.bounds("Canvas").height() > 60.0);
}

#[test]
fn a_sequence_in_a_component_is_edited_and_shown_there() {
    let mut desk = Desk::on(&format!(
        r#"{{ "format": 1, "size": [400, 240], "root": {{ "type": "use", "id": "tea", "component": "cup" }},
          "components": {{ "cup": {{ "root": {{ "type": "panel", "id": "card", "size": [90, 60], "children": [
            {{ "type": "label", "id": "name", "markup": "<b>Tea</b>" }},
            {{ "type": "sequence", "id": "intro", "steps": [
              {FADE}, {{ "do": "set", "target": "name", "property": "text", "value": "Gone" }}] }} ] }} }} }} }}"#
    ));
    desk.push("Edit component cup");
    desk.click("Sequence #intro");
    desk.fill("Playhead", "100");
    desk.click(FADE_BAR);
    desk.in_one_step(|desk| desk.fill("Step value", "0"));
    assert_eq!(opacity(&desk), 0.5);

    // The text takes the markup's place, and the markup has to come back too.
    let has_markup = |desk: &Desk| {
        desk.ui()[desk.ui().downcast::<Label>(desk.widget("name")).unwrap()].markup().is_some()
    };
    desk.fill("Playhead", "300");
    assert!(!has_markup(&desk));
    desk.click("Put the scene back");
    assert!(has_markup(&desk));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn any_work_on_the_timeline_can_be_undone_and_leaves_the_canvas_as_it_was(
        rolls in prop::collection::vec(any::<(u8, [Index; 3])>(), 60),
    ) {
        let hide = r#"{ "do": "hide", "target": "title" }"#;
        let mut desk = desk_with(&[FADE, r#"{ "do": "play", "target": "lunge" }"#, hide, SHAKE, EMIT]);
        let (area, text, steps) = (desk.bounds("Canvas").inset(-4.0), desk.text(), desk.bounds("Steps"));
        let rest = desk.pixels(area);
        let keys = ["Down", "Up", "Shift+Left", "Ctrl+Shift+Right", "K", "Delete", "Ctrl+D", "Space", "Enter", "-"];
        for (sort, [a, b, c]) in &rolls {
            let across = |x: &Index| steps.x0 + x.index(steps.width() as usize) as f64;
            let y = steps.y0 + b.index(130) as f64;
            match sort % 3 {
                0 => _ = desk.drag((across(a), y), (across(c), y)),
                _ => {
                    desk.act("Steps", Action::Focus, None);
                    desk.keys(keys[a.index(keys.len())]);
                }
            }
            desk.play_for(30);
        }
        prop_assert_ne!(&desk.text(), &text);
        while desk.state().editor().can_undo() {
            desk.click("Undo");
        }
        desk.select("card");
        desk.select("intro");
        desk.play_for(10_000);
        prop_assert!(desk.text() == text && desk.pixels(area) == rest);
    }
}
