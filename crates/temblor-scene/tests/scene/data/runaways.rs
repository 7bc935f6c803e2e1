//! Small files that would grow without bound.

use super::{button, failures, label, scene_with, texts, with_variables};
use crate::{refusal, show};

/// Components in which each level uses the next in this way, down to `leaf`.
fn levels(count: usize, parameters: &str, uses: impl Fn(usize) -> String, leaf: &str) -> String {
    let define = |level, children: &str| {
        format!(
            r#""c{level}": {{ "parameters": {parameters}, "root": {{ "type": "panel", "children": [{children}] }} }}"#
        )
    };
    let all: Vec<_> = (0..count)
        .map(|level| define(level, &uses(level + 1)))
        .chain([define(count, leaf)])
        .collect();
    scene_with(
        &format!(r#""components": {{ {} }}"#, all.join(",")),
        r#"{ "type": "use", "component": "c0" }"#,
    )
}

fn uses(times: usize, with: &str) -> impl Fn(usize) -> String {
    move |next| {
        vec![format!(r#"{{ "type": "use", "component": "c{next}", "with": {with} }}"#); times]
            .join(",")
    }
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let message = refusal(text);
    assert!(message.contains(expected) && message.contains("limit"), "{message}");
}

#[test]
fn too_many_nodes_and_levels_are_refused() {
    assert_refused(&levels(40, "{}", uses(2, "{}"), ""), "too many nodes");
    assert_refused(&levels(3000, "{}", uses(1, "{}"), ""), "nested too deeply");
    let hundred = format!(r#"{{ "all": {:?} }}"#, [0; 100]);
    let nest = |inner| {
        format!(
            r#"{{ "type": "panel", "each": {{ "in": "all", "as": "it" }}, "children": [{inner}] }}"#
        )
    };
    assert_refused(
        &with_variables(&hundred, &(0..6).fold(String::new(), |inner, _| nest(inner))),
        "too many nodes",
    );
    let shakers = r#"{ "type": "shaker", "each": { "in": "all", "as": "it" } }"#;
    assert_refused(&with_variables(&hundred, &[shakers; 11].join(",")), "too many decorators");
}

#[test]
fn too_much_text_is_refused() {
    let doubled = uses(1, r#"{ "p": "{{ p }}{{ p }}" }"#);
    assert_refused(&levels(50, r#"{ "p": "ha" }"#, doubled, &label("{{ p }}")), "too much");
    let nested = uses(1, r#"{ "p": "{{ [p, p] }}" }"#);
    assert_refused(&levels(50, r#"{ "p": [] }"#, nested, &label("{{ p == p }}")), "");
    let long = format!(r#"{{ "type": "label", "text": "{}" }}"#, "a".repeat(100_000));
    assert_refused(&levels(12, "{}", uses(2, "{}"), &long), "too much text");
}

#[test]
fn too_much_work_is_refused() {
    let grow = "|replace('a', 'aaaaaaaaaaaaaaaa')";
    let heavy = |steps| label(&format!("{{{{ 'a'{}|length }}}}", grow.repeat(steps)));
    assert_refused(&with_variables("{}", &heavy(12)), "too much work");
    assert_refused(&with_variables("{}", &vec![heavy(5); 400].join(",")), "too much work");
    assert_refused(
        &with_variables("{}", &label(&format!("{{{{ {}1 }}}}", "-".repeat(100_000)))),
        "too long",
    );
    let twins = format!(r#"{{ "a": [{0:?}], "b": [{0:?}] }}"#, [0; 20_000]);
    assert_refused(
        &with_variables(&twins, &vec![label("{{ a == b }}"); 400].join(",")),
        "too much work",
    );
    assert_refused(&with_variables("{}", &label(&"{{ 1 }}".repeat(1001))), "too many expressions");
    // The deepest expressions that are allowed fit on the stack.
    for (deep, expected) in [("-".repeat(250) + "1", "1"), ("1+".repeat(30) + "1", "31")] {
        let (screen, scene) = show(&with_variables("{}", &label(&format!("{{{{ {deep} }}}}"))));
        assert_eq!(texts(&screen, &scene), [expected]);
    }
}

#[test]
fn a_long_sum_works() {
    let (screen, scene) =
        show(&with_variables(r#"{ "n": 1 }"#, &label(&format!("{{{{ {}n }}}}", "n+".repeat(120)))));
    assert_eq!(texts(&screen, &scene), ["121"]);
}

#[test]
fn what_grows_as_the_scene_runs_is_stopped_with_nothing_lost() {
    let times = |count, action: &str| vec![action; count].join(",");
    let children = [
        button(
            "Text",
            &times(30, r#"{ "do": "assign", "variable": "text", "to": "{{ text }}{{ text }}" }"#),
        ),
        button(
            "Depth",
            &times(30, r#"{ "do": "assign", "variable": "deep", "to": ["{{ deep }}"] }"#),
        ),
        button(
            "Repeat",
            r#"{ "do": "assign", "variable": "deep", "to": "{{ [(deep if text else 1) * 99999999] }}" }"#,
        ),
    ];
    let (mut screen, scene) =
        show(&with_variables(r#"{ "text": "ha", "deep": [] }"#, &children.join(",")));
    let heard = failures(&mut screen, &scene);
    for (pressed, expected) in
        [("Text", "too much"), ("Depth", "nested too deeply"), ("Repeat", "`*` takes numbers")]
    {
        screen.click(pressed);
        let heard = heard.take();
        assert!(heard[0].contains(expected), "{heard:?}");
    }
    assert_eq!(screen.ui()[scene.variable::<String>("text").unwrap()].len(), 16 << 20);
}

#[test]
fn a_list_that_passes_a_limit_as_it_grows_is_emptied_and_comes_back() {
    let rows = r#"{ "type": "shaker", "each": { "in": "all", "as": "it" } }"#;
    let (mut screen, scene) = show(&with_variables(r#"{ "all": [0] }"#, rows));
    let heard = failures(&mut screen, &scene);
    screen.edit(|ui, _| scene.set_value(ui, "all", [0.0; 1001])).unwrap();
    assert!(heard.take()[0].contains("too many decorators"));
    assert_eq!(screen.ui().children(scene.root()).len(), 0);
    screen.edit(|ui, _| scene.set_value(ui, "all", [0.0; 3])).unwrap();
    assert_eq!(screen.ui().children(scene.root()).len(), 3);
}
