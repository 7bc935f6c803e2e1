use temblor::{Checkbox, Handle, ProgressBar, Slider, TextInput};
use temblor_scene::{Action, Builder, Catalog, Document, Properties, Value};

use super::{button, failures, label, scene_with, texts, with_variables};
use crate::{read, show};

#[test]
fn a_label_follows_a_variable_and_each_action_sees_the_one_before() {
    let actions = r#"{ "do": "assign", "variable": "n", "to": "{{ n + 2 }}", "if": "{{ n < 4 }}" },
        { "do": "emit", "name": "full", "if": "{{ n == 4 }}" }"#;
    let children = [label("{{ n }} cups"), button("More", actions)].join(",");
    let (mut screen, scene) = show(&with_variables(r#"{ "n": 0 }"#, &children));
    let mut seen = texts(&screen, &scene);
    for _ in 0..3 {
        screen.click("More");
        seen.extend(texts(&screen, &scene));
    }
    assert_eq!(seen, ["0 cups", "2 cups", "4 cups", "4 cups"]);
    assert_eq!(screen.state(), &["full", "full"]);
}

#[test]
fn expressions_give_what_a_person_would_work_out() {
    let variables = r#"{ "n": 4, "größe": 2, "name": "Ada", "on": true, "order": { "name": "Tea" },
        "lines": [{ "price": 1.1, "count": 3 }, { "price": 0.2, "count": 1 }] }"#;
    for (template, expected) in [
        ("{{ n }}", "4"),
        ("{{ n / größe }} and {{ n / 8 }}", "2 and 0.5"),
        ("{{ 0.1 + 0.2 }}, {{ 0.1 + 0.2 == 0.3 }}", "0.3, true"),
        ("{{ 'x' ~ n / 2 ~ (1 + 2) * -n }}", "x2-12"),
        ("{{ 1 + 2 * 3 - (4 - 1) * 2 ** 2 }} {{ n // 3 }} {{ n % 3 }}", "-5 1 1"),
        ("{{ 2.5|round }} {{ 1.005|round(2) }}", "3 1.01"),
        ("{{ lines|total('price', 'count') }} {{ lines|map(attribute='count')|sum }}", "3.5 4"),
        ("{{ lines[-1].price }} {{ lines[n / 4].count }} {{ lines[:1]|length }}", "0.2 1 1"),
        ("{{ order.note|default('none') }}", "none"),
        ("{{ 'Full' if n > 3 and on else 'Open' }}", "Full"),
        ("{{ {'a': {'b': name}}.a.b }}", "Ada"),
        ("{{ '{{' }} {{ '}}' }} {{ '{% %}' }} {# no #} {", "{{ }} {% %} {# no #} {"),
        (" {{name|upper}}\\n", " ADA\n"),
        ("no braces", "no braces"),
    ] {
        let (screen, scene) = show(&with_variables(variables, &label(template)));
        assert_eq!(texts(&screen, &scene), [expected], "{template}");
    }
}

#[test]
fn plain_keys_values_and_typed_text_stay_text() {
    let children = r#"{ "type": "label", "text": "{{ n }}" },
        { "type": "label", "bind": { "text": "{{ note }}" } },
        { "type": "label", "bind": { "markup": "<b>{{ typed }}</b>" } },
        { "type": "text_input", "label": "Field", "tie": "typed",
          "on": { "change": [{ "do": "assign", "variable": "copy", "to": "{{ typed }}" }] } },
        { "type": "label", "bind": { "text": "{{ copy }}" } }"#;
    let variables = r#"{ "n": 1, "note": "{{ n }}", "typed": "", "copy": "" }"#;
    let (mut screen, scene) = show(&with_variables(variables, children));
    screen.click("Field");
    let typed = "</b><i>&lt;{{ n }}";
    screen.type_text(typed);
    assert_eq!(texts(&screen, &scene), ["{{ n }}", "{{ n }}", typed, typed]);
}

#[test]
fn one_expression_keeps_its_type_and_a_number_is_brought_into_range() {
    let children = r#"{ "type": "progress_bar", "id": "bar", "bind": { "value": "{{ n / 20 }}", "visible": "{{ n > 0 }}" } },
        { "type": "slider", "id": "slider", "bind": { "range": "{{ [0, n] }}", "value": "{{ 5 }}" } }"#;
    let (mut screen, scene) = show(&with_variables(r#"{ "n": 5 }"#, children));
    let bar: Handle<ProgressBar> = scene.handle(screen.ui(), "bar").unwrap();
    let slider: Handle<Slider> = scene.handle(screen.ui(), "slider").unwrap();
    let n = scene.variable::<f64>("n").unwrap();
    assert_eq!((screen.ui()[bar].value(), screen.ui()[slider].value()), (0.25, 5.0));
    screen.edit(|ui, _| ui[n] = 1.0);
    assert_eq!(screen.ui()[slider].value(), 1.0);
    screen.edit(|ui, _| ui[n] = 90.0);
    assert_eq!((screen.ui()[bar].value(), screen.ui()[slider].value()), (1.0, 5.0));
    screen.edit(|ui, _| ui[n] = 0.0);
    assert!(!screen.ui().is_visible(bar));
}

#[test]
fn a_tie_goes_both_ways_and_an_action_can_overrule_the_user() {
    let children = r#"{ "type": "text_input", "id": "name", "label": "Name", "tie": "order.name" },
        { "type": "checkbox", "id": "box", "label": "Never", "tie": "ticked",
          "on": { "change": [{ "do": "assign", "variable": "ticked", "to": false }] } },
        { "type": "button", "text": "Set", "on": { "click": [{ "do": "set", "target": "name", "property": "text", "value": "Bo" }] } }"#;
    let (mut screen, scene) =
        show(&with_variables(r#"{ "order": { "name": "Ad" }, "ticked": false }"#, children));
    let field: Handle<TextInput> = scene.handle(screen.ui(), "name").unwrap();
    let order = scene.variable::<Properties>("order").unwrap();
    screen.click("Name");
    screen.type_text("a");
    assert_eq!(screen.ui()[order]["name"], "Ada".into());
    screen.edit(|ui, _| scene.set_value(ui, "order.name", "Grace")).unwrap();
    assert_eq!(screen.ui()[field].text(), "Grace");
    screen.click("Set");
    assert_eq!(screen.ui()[order]["name"], "Bo".into());
    screen.edit(|ui, _| ui.forget_visitor());
    assert_eq!(screen.ui()[order]["name"], "".into());

    screen.click("Never");
    let checkbox: Handle<Checkbox> = scene.handle(screen.ui(), "box").unwrap();
    assert!(!screen.ui()[checkbox].is_checked());
}

#[test]
fn rust_code_gets_typed_signals_and_errors_that_name_the_variable() {
    let (mut screen, scene) =
        show(&with_variables(r#"{ "names": ["Ada"] }"#, &label("{{ names|join(', ') }}")));
    let names = scene.variable::<Vec<Value>>("names").unwrap();
    screen.edit(|ui, _| ui[names].push("Bo".into()));
    assert_eq!(texts(&screen, &scene), ["Ada, Bo"]);
    let wrong = scene.variable::<f64>("names").unwrap_err().to_string();
    assert_eq!(wrong, "`names`: wrong type: expected a number, found a list");
    assert!(
        scene.variable::<f64>("nmes").unwrap_err().to_string().contains("did you mean `names`")
    );
    assert!(screen.edit(|ui, _| scene.set_value(ui, "names", [1.0])).is_err());
    assert!(screen.edit(|ui, _| scene.perform(ui, &Action::assign("names", "{{ 1 }}"))).is_err());
    screen.edit(|ui, _| scene.perform(ui, &Action::assign("names.0", "{{ names[1] }}!"))).unwrap();
    assert_eq!(texts(&screen, &scene), ["Bo!, Bo"]);
    screen.edit(|ui, _| scene.remove(ui));
    assert!(names.try_get(screen.ui()).is_none());
}

#[test]
fn a_reload_keeps_what_has_changed_and_still_fits() {
    let shown = label("{{ changed }} {{ untouched }} {{ retyped }}");
    let (mut screen, former) =
        show(&with_variables(r#"{ "changed": 1, "untouched": 1, "retyped": 1 }"#, &shown));
    let edited =
        read(&with_variables(r#"{ "changed": 2, "untouched": 2, "retyped": "two" }"#, &shown));
    let scene = screen.edit(|ui, _| {
        former.set_value(ui, "changed", 7.0).and(former.set_value(ui, "retyped", 7.0)).unwrap();
        let scene = Builder::new(&Catalog::standard()).keeping(ui, &former).build(ui, &edited);
        former.remove(ui);
        scene.unwrap()
    });
    assert_eq!(texts(&screen, &scene), ["7 2 two"]);
}

#[test]
fn a_failure_is_told_and_leaves_no_stale_value() {
    let children = [
        r#"{ "type": "label", "text": "Nobody", "bind": { "text": "{{ names[0] }}" } }"#.to_owned(),
        button("Clear", r#"{ "do": "assign", "variable": "names", "to": [] }"#),
        button("Divide", r#"{ "do": "assign", "variable": "n", "to": "{{ 1 / (n - 1) }}" }"#),
    ];
    let (mut screen, scene) =
        show(&with_variables(r#"{ "names": ["Ada"], "n": 1 }"#, &children.join(",")));
    let heard = failures(&mut screen, &scene);
    screen.click("Clear");
    screen.click("Divide");
    assert_eq!(texts(&screen, &scene), ["Nobody"]);
    assert_eq!(scene.value(screen.ui(), "n"), Some(1.0.into()));
    let heard = heard.take();
    assert_eq!(
        heard[0],
        "`text`: `names[0]` cannot be worked out: it reads an item or a field that is not there"
    );
    assert!(heard[1].starts_with("`assign`: `1 / (n - 1)` cannot be worked out"), "{heard:?}");
    screen.edit(|ui, _| scene.set_value(ui, "names", ["Bo"])).unwrap();
    assert_eq!(texts(&screen, &scene), ["Bo"]);
}

#[test]
fn numbers_money_and_texts_follow_the_locale() {
    let keys = r#""variables": { "language": "en", "n": 1 }, "translations": {
        "de": { "Total": "Summe" }, "de-AT": { "Total": "Gesamt" },
        "pl": { "{count} cups": { "one": "filiżanka", "few": "{count} filiżanki", "other": "{count} filiżanek" } } }"#;
    let child = r#"{ "type": "label", "bind": { "locale": "{{ language }}",
        "text": "{{ 'Total'|t }}|{{ 1250.5|number(2) }}|{{ 3|money('EUR') }}|{{ '{count} cups'|t(count=n) }}" } }"#;
    let (mut screen, scene) = show(&scene_with(keys, child));
    for (language, n, expected) in [
        ("en", 1.0, "Total|1,250.50|€3.00|1 cups"),
        ("de-DE", 1500.0, "Summe|1.250,50|3,00 €|1.500 cups"),
        ("de-AT", 1.0, "Gesamt|1 250,50|€ 3,00|1 cups"),
        ("pl", 22.0, "Total|1250,50|3,00 €|22 filiżanki"),
        ("pl", 25.0, "Total|1250,50|3,00 €|25 filiżanek"),
    ] {
        screen
            .edit(|ui, _| {
                scene.set_value(ui, "language", language).and(scene.set_value(ui, "n", n))
            })
            .unwrap();
        assert_eq!(texts(&screen, &scene)[0].replace('\u{a0}', " "), expected);
    }
}

#[test]
fn capturing_gives_back_what_the_scene_wrote() {
    let (mut screen, scene) = show(super::cafe::CAFE);
    screen.edit(|ui, _| scene.set_value(ui, "guest", "Ada")).unwrap();
    assert_eq!(
        Document::capture(screen.ui(), &Catalog::standard()).unwrap(),
        read(super::cafe::CAFE)
    );

    let repeated = r#"{ "type": "label", "each": { "in": "all", "as": "it" }, "bind": { "text": "{{ it }}" } }"#;
    let text = with_variables(
        r#"{ "all": [1, 2] }"#,
        &[&label("{{ all[0] }}"), repeated, &label("b")].join(","),
    );
    assert_eq!(Document::capture(show(&text).0.ui(), &Catalog::standard()).unwrap(), read(&text));
}
