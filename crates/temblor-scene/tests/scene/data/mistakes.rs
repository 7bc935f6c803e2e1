//! What reading refuses. In each case a `§` stands just before the place that the error must give.

use temblor_scene::{Catalog, Document};

use super::scene_with;

const KEYS: &str = r#""variables": { "count": 0, "name": "", "order": { "price": 1 }, "all": [{ "n": 1 }], "empty": [] },
    "components": { "card": { "parameters": { "size": 1 }, "root": { "type": "panel" } } }"#;

#[track_caller]
fn assert_refused(marked: &str, expected: &str) {
    let error = Document::parse(marked.replace('§', ""), &Catalog::standard()).expect_err(marked);
    let [problem] = error.problems() else { panic!("{error}") };
    assert!(problem.message.contains(expected), "{error}");
    assert_eq!(problem.location.as_ref().map(|at| at.bytes.start), marked.find('§'), "{error}");
}

#[test]
fn a_bad_template_is_named() {
    for (key, template, expected) in [
        ("text", "{{ cuont }}", "unknown variable `cuont`; did you mean `count`?"),
        ("text", "{{ 1 if true else nothing }}", "unknown variable `nothing`"),
        ("text", "{{ order.prize }}", "unknown field `prize`; did you mean `price`?"),
        ("text", "{{ all|total('m') }}", "unknown field `m`"),
        ("text", "{{ count|mony }}", "unknown filter `mony`; did you mean `money`?"),
        ("text", "{{ count|money }}", "a currency's code"),
        ("text", "{{ count + }}", "bad expression `count +`"),
        ("text", "{{ count", "has no `}}`"),
        ("text", "{% include 'a.txt' %}", "no `{% %}` statements"),
        ("text", "{{ 1 / 0 }}", "`1 / 0` cannot be worked out"),
        ("text", "{{ }}", "bad expression"),
        ("text", "{{ range(9) }}", "cannot call"),
        ("text", "{{ count + name }}", "wrong type: cannot add a number and text"),
        ("text", "{{ count < name }}", "wrong type: cannot compare"),
        ("text", "{{ name * 9 }}", "wrong type: expected a number, found text"),
        ("text", "{{ name|number }}", "wrong type"),
        ("text", "{{ all }}", "wrong type: expected text, found a list"),
        ("text", "All: {{ all }}", "wrong type: a list cannot be shown"),
        ("visible", "{{ count }}", "wrong type: expected true or false, found a number"),
        ("opacity", "{{ count }} cups", "wrong type: expected a number from 0 to 1, found text"),
        ("color", "{{ name }}", "unknown theme colour"),
    ] {
        let node = format!(r#"{{ "type": "label", "bind": {{ "{key}": §"{template}" }} }}"#);
        assert_refused(&scene_with(KEYS, &node), expected);
    }
}

#[test]
fn a_bad_action_is_named() {
    for (action, expected) in [
        (r#""do": "assign", "variable": §"cont", "to": 1"#, "unknown variable `cont`"),
        (r#""do": "assign", "variable": §"{{ count }}", "to": 1"#, "no braces"),
        (
            r#""do": "assign", "variable": "count", "to": §"1""#,
            "wrong type: expected a number, found text",
        ),
        (
            r#""do": "assign", "variable": "name", "to": §"{{ count }}""#,
            "wrong type: expected text",
        ),
        (r#""do": "append", "variable": §"count", "with": 1"#, "wrong type: expected a list"),
        (r#""do": "append", "variable": "all", "with": §{ "n": "one" }"#, "wrong type"),
        (
            r#""do": "append", "variable": "empty", "with": { "n": §"{{ x }}" }"#,
            "unknown variable `x`",
        ),
        (r#""do": "delete", "variable": §"count""#, "not an item of a list"),
        (r#""do": "emit", "name": "a", "with": §1"#, "wrong type: expected a record"),
        (r#""do": "emit", "name": "a", "if": §"count < 4""#, "write one expression"),
        (r#""do": "emit", "name": "a", "if": §"{{ event.x }}""#, "unknown variable `event`"),
    ] {
        assert_refused(&scene_with(KEYS, &super::button("", &format!("{{ {action} }}"))), expected);
    }
}

#[test]
fn a_bad_node_is_named() {
    for (node, expected) in [
        (r#""type": "label", "bind": { §"txt": "" }"#, "unknown property `txt`"),
        (r#""type": "panel", "tie": §"name""#, "no value to tie"),
        (r#""type": "checkbox", "tie": §"name""#, "wrong type"),
        (r#""type": "text_input", "tie": §"name", "bind": { "text": "" }"#, "bound too"),
        (
            r#""type": "image", "bind": { "source": §"../{{ name }}.png" }"#,
            "outside the scene's folder",
        ),
        (
            r#""type": "label", "each": { "in": §"count", "as": "it" }"#,
            "wrong type: expected a list",
        ),
        (r#""type": "label", "each": { "in": "all", "as": §"not" }"#, "choose another name"),
        (
            r#""type": "label", "each": { "in": "all", "as": "it", "key": §"m" }"#,
            "unknown field `m`",
        ),
        (
            r#""type": "label", "each": { "in": "empty", "as": "it" }, "bind": { "text": §"{{ ti }}" }"#,
            "unknown variable `ti`",
        ),
        (
            r#""type": "panel", "on": { "start": [{ "do": "hide", "target": §"row" }] },
                "children": [{ "type": "label", "id": "row", "each": { "in": "all", "as": "it" } }]"#,
            "`row` is repeated",
        ),
        (
            r#""type": "use", "component": §"cart""#,
            "unknown component `cart`; did you mean `card`?",
        ),
        (
            r#""type": "use", "component": "card", "with": { §"sise": 1 }"#,
            "unknown parameter `sise`",
        ),
        (r#""type": "use", "component": "card", "with": { "size": §"{{ name }}" }"#, "wrong type"),
        (r#""type": "use", "component": "card", "on": { §"added": [] }"#, "unknown event `added`"),
        (r#""type": §"slot""#, "inside a component"),
    ] {
        assert_refused(&scene_with(KEYS, &format!("{{ {node} }}")), expected);
    }
}

#[test]
fn a_bad_definition_is_named_though_nothing_uses_it() {
    let holding = |children: &str| {
        format!(r#"{{ "root": {{ "type": "panel", "children": [{children}] }} }}"#)
    };
    let use_of = |name: &str| holding(&format!(r#"{{ "type": "use", "component": {name} }}"#));
    for (keys, expected) in [
        (format!(r#""components": {{ "a": {} }}"#, use_of(r#"§"a""#)), "the component `a` uses itself"),
        (r#""components": { "a": { "root": { "type": "use", "component": §"a" } } }"#.into(), "`a` uses itself"),
        (format!(r#""components": {{ "a": {}, "b": {} }}"#, use_of(r#""b""#), use_of(r#"§"a""#)), "`a` uses itself, through `b`"),
        (format!(r#""components": {{ "a": {} }}"#, holding(r#"{ "type": "slot" }, { "type": §"slot" }"#)), "only one slot"),
        (r#""components": { "a": { "parameters": { "p": "" }, "root": { "type": "text_input", "tie": §"p" } } }"#.into(), "cannot be changed"),
        (r#""components": { "a": { §"params": {}, "root": { "type": "panel" } } }"#.into(), "did you mean `parameters`"),
        (r#""variables": { §"my-name": 1 }"#.into(), "cannot be a name"),
        (r#""translations": { §"German!": {} }"#.into(), "not a locale"),
        (r#""translations": { "de": { "a": §{ "one": "b" } } }"#.into(), "the form `other`"),
    ] {
        assert_refused(&scene_with(&keys, ""), expected);
    }
    let error = crate::refusal(&scene_with(
        &format!(r#""components": {{ "a": {} }}"#, use_of(r#""a""#)),
        "",
    ));
    assert!(error.contains("in components.a.root.children[0] (use)"), "{error}");
}
