//! The label's key `markup`, and the typewriter.

use temblor::Wake;
use temblor_scene::{Catalog, Document};

use crate::{ms, read, refusal, scene_of, show};

#[test]
fn markup_plays_while_it_shows_and_text_is_never_read_for_tags() {
    let line = "Stand quite still, and <shake>run</shake>";
    let (screen, _) = show(&scene_of(&format!(r#"{{ "type": "label", "text": "{line}" }}"#)));
    assert!(screen.shows(line) && screen.wake() == Wake::Idle);

    let scene = scene_of(&format!(r#"{{ "type": "label", "markup": "{line}" }}"#));
    let (mut screen, _) = show(&scene);
    let first = screen.screenshot();
    screen.advance(ms(100));
    assert!(screen.shows("Stand quite still, and run") && screen.screenshot() != first);
    let captured = Document::capture(screen.ui(), &Catalog::standard()).unwrap();
    assert_eq!(captured.root.children[0].properties, read(&scene).root.children[0].properties);
}

#[test]
fn bad_markup_is_refused_with_its_cause_in_a_key_and_in_an_action() {
    let action = r#"{ "do": "set", "target": "line", "property": "markup", "value": "a <wave>b" }"#;
    for node in [
        r#"{ "type": "label", "markup": "a <wave>b" }"#.to_owned(),
        format!(r#"{{ "type": "label", "id": "line", "on": {{ "start": [{action}] }} }}"#),
    ] {
        let message = refusal(&scene_of(&node));
        assert!(
            message.contains("`<wave>` has no `</wave>` to close it, at character 3"),
            "{message}"
        );
    }
}

#[test]
fn a_typewriter_is_skipped_by_an_action_and_types_the_next_markup() {
    let (mut screen, _) = show(&scene_of(
        r#"{ "type": "label", "id": "line", "text": "First", "children": [
             { "type": "typewriter", "id": "typing", "speed": 1, "on": { "completed": [
               { "do": "set", "target": "line", "property": "markup", "value": "<b>Second</b>" }] } }] },
           { "type": "button", "text": "Skip", "on": { "click": [{ "do": "skip", "target": "typing" }] } }"#,
    ));
    screen.click("Skip");
    assert!(screen.shows("Second"));
    screen.advance(ms(500));
    let early = screen.screenshot();
    screen.advance(ms(1000));
    assert!(screen.screenshot() != early);
}
