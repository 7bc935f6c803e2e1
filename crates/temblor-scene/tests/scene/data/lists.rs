use temblor::testing::Harness;
use temblor::{App, Ui};
use temblor_scene::{Builder, Catalog, Mode, Value};

use super::{button, label, labels, texts, with_variables};
use crate::random::Dice;
use crate::{read, show};

fn repeated(each: &str, template: &str) -> String {
    format!(r#"{{ "type": "label", "each": {each}, "bind": {{ "text": "{template}" }} }}"#)
}

#[test]
fn copies_stand_in_order_among_their_siblings_and_keep_to_their_keys() {
    let children = [
        repeated(
            r#"{ "in": "all", "as": "it", "key": "n", "if": "{{ it.n is odd }}" }"#,
            "odd {{ it.n }}",
        ),
        label("middle"),
        repeated(r#"{ "in": "all", "as": "it", "index": "i" }"#, "{{ i }}: {{ it.n }}"),
        repeated(r#"{ "in": "all", "as": "it", "key": "n" }"#, "{{ it.n }}"),
        label("end"),
    ];
    let (mut screen, scene) = show(&with_variables(r#"{ "all": [] }"#, &children.join(",")));
    let (all, mut dice) = (scene.variable::<Vec<Value>>("all").unwrap(), Dice::new(1));
    for _ in 0..60 {
        let before = labels(&screen, &scene);
        let mut numbers: Vec<usize> = Vec::new();
        for n in (0..7).filter(|_| dice.below(4) > 0).collect::<Vec<_>>() {
            numbers.insert(dice.below(numbers.len() + 1), n);
        }
        screen.edit(|ui, _| {
            ui[all] =
                numbers.iter().map(|n| format!(r#"{{ "n": {n} }}"#).parse().unwrap()).collect()
        });

        let mut expected: Vec<_> =
            numbers.iter().filter(|n| *n % 2 == 1).map(|n| format!("odd {n}")).collect();
        expected.push("middle".into());
        expected.extend(numbers.iter().enumerate().map(|(i, n)| format!("{i}: {n}")));
        expected.extend(numbers.iter().map(usize::to_string).chain(["end".into()]));
        assert_eq!(texts(&screen, &scene), expected);
        for (node, text) in labels(&screen, &scene).into_iter().filter(|it| !it.1.contains(':')) {
            assert!(before.iter().all(|former| former.1 != text || former.0 == node), "{text}");
        }
    }
}

#[test]
fn a_copy_changes_and_deletes_its_own_item_and_can_still_read_it_afterwards() {
    let row = r#"{ "type": "panel", "flow": "row", "each": { "in": "lines", "as": "line" }, "children": [
        { "type": "label", "bind": { "text": "{{ line.name }} {{ line.count }}" } },
        { "type": "button", "bind": { "text": "Less {{ line.name }}" }, "on": { "click": [
          { "do": "assign", "variable": "line.count", "to": "{{ line.count - 1 }}" },
          { "do": "delete", "variable": "line", "if": "{{ line.count == 0 }}" },
          { "do": "assign", "variable": "last", "to": "{{ line.name }}" } ] } } ] }"#;
    let variables = r#"{ "last": "", "lines": [{ "name": "a", "count": 1 }, { "name": "b", "count": 2 }, { "name": "c", "count": 1 }] }"#;
    let (mut screen, scene) =
        show(&with_variables(variables, &[row, &label("{{ last }}")].join(",")));
    let c = labels(&screen, &scene)[2].0;
    screen.click("Less b");
    assert_eq!(texts(&screen, &scene), ["a 1", "b 1", "c 1", "b"]);
    screen.click("Less a");
    assert_eq!(texts(&screen, &scene), ["b 1", "c 1", "a"]);
    assert_eq!(labels(&screen, &scene)[1].0, c);
}

#[test]
fn typing_in_a_nested_copy_goes_into_its_item_and_keeps_the_focus() {
    let rows = r#"{ "type": "panel", "each": { "in": "tables", "as": "table", "index": "t" }, "children": [
        { "type": "text_input", "each": { "in": "table.guests", "as": "guest", "index": "g" },
          "bind": { "label": "Guest {{ t }} {{ g }}" }, "tie": "guest" } ] }"#;
    let (mut screen, scene) = show(&with_variables(
        r#"{ "tables": [{ "guests": [""] }, { "guests": ["", ""] }] }"#,
        rows,
    ));
    screen.click("Guest 1 0");
    screen.type_text("Ada");
    let tables = scene.value(screen.ui(), "tables").unwrap();
    assert_eq!(tables.to_string(), r#"[{ "guests": [""] }, { "guests": ["Ada", ""] }]"#);
}

#[test]
fn an_action_can_be_done_for_each_item() {
    let each = r#""each": { "in": "all", "as": "it", "if": "{{ it > 1 }}" }"#;
    let children = [
        label("{{ all|join(' ') }} = {{ sum }}"),
        button(
            "Add up",
            &format!(
                r#"{{ "do": "assign", "variable": "sum", "to": "{{{{ sum + it }}}}", {each} }}"#
            ),
        ),
        button(
            "Echo",
            &format!(
                r#"{{ "do": "append", "variable": "all", "with": "{{{{ it * 10 }}}}", {each} }}"#
            ),
        ),
        button("Prune", &format!(r#"{{ "do": "delete", "variable": "it", {each} }}"#)),
    ];
    let (mut screen, scene) =
        show(&with_variables(r#"{ "all": [2, 1, 3], "sum": 0 }"#, &children.join(",")));
    for (pressed, expected) in
        [("Add up", "2 1 3 = 5"), ("Echo", "2 1 3 20 30 = 5"), ("Prune", "1 = 5")]
    {
        screen.click(pressed);
        assert_eq!(texts(&screen, &scene), [expected]);
    }
}

#[test]
fn a_new_copy_hears_start_and_an_editor_sees_one_copy_of_an_empty_list() {
    let children = r#"{ "type": "label", "text": "Item", "each": { "in": "all", "as": "it" }, "bind": { "text": "{{ it }}" },
        "on": { "start": [{ "do": "emit", "name": "new" }] } }"#;
    let text = with_variables(r#"{ "all": [] }"#, children);
    let (mut screen, scene) = show(&text);
    assert_eq!(texts(&screen, &scene), [""; 0]);
    screen.edit(|ui, _| scene.set_value(ui, "all", ["a", "b"])).unwrap();
    assert_eq!(screen.state(), &["new", "new"]);
    assert!(labels(&screen, &scene).iter().all(|it| scene.path_of(it.0) == Some(vec![0])));

    let mut ui = Ui::new();
    let scene =
        Builder::new(&Catalog::standard()).mode(Mode::Inert).build(&mut ui, &read(&text)).unwrap();
    let screen = Harness::new(App::new(ui, Vec::new()), (100, 100));
    assert_eq!(labels(&screen, &scene), [(scene.node_at(&[0]).unwrap(), "Item".to_owned())]);
}
