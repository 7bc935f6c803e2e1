//! Lists, tables, trees and charts over variables, and the forms that `tie` takes.

use temblor::{Chart, Sparkline, Table, VirtualList};
use temblor_scene::{Action, Catalog, Value};

use super::{Screen, failures, from_the_manual, json_of, put, with_variables};
use crate::{refusal, show};

/// Those of `texts` that show, from the top.
fn from_the_top<'a>(screen: &Screen, texts: &[&'a str]) -> Vec<&'a str> {
    let mut shown = Vec::from_iter(texts.iter().copied().filter(|&text| screen.shows(text)));
    shown.sort_by_key(|&text| screen.bounds(text).y0 as i64);
    shown
}

#[test]
fn every_input_has_a_value_to_tie() {
    let catalog = Catalog::standard();
    let inputs = catalog.types().filter(|widget| widget.event("change").is_some());
    let untied = Vec::from_iter(inputs.filter(|it| it.ties().is_empty()).map(|it| it.name));
    assert_eq!(untied, ["splitter", "screen_stack", "input_device", "chart"]);
}

#[test]
fn each_form_of_a_value_goes_to_the_widget_and_nothing_comes_back_as_blank() {
    let options = r#""options": ["a", "b"]"#;
    // The widget, its blank variable, a value, and what its own property then is.
    let cases = [
        (format!(r#""dropdown", {options}"#), "-1", "1", "1"),
        (format!(r#""dropdown", {options}"#), r#""""#, r#""b""#, "1"),
        (format!(r#""combo_box", {options}"#), r#""""#, r#""b""#, "1"),
        (format!(r#""radio_group", {options}"#), r#""""#, r#""b""#, "1"),
        (format!(r#""segmented_control", {options}"#), "-1", "0", "0"),
        (r#""date_picker""#.into(), r#""""#, r#""2027-01-31""#, r#""2027-01-31""#),
        (r#""time_picker""#.into(), r#""""#, r#""14:30""#, r#""14:30""#),
        (r#""list", "items": ["a", "b"]"#.into(), r#""""#, r#""b""#, "1"),
        (r#""list", "items": ["a", "b"]"#.into(), "[]", "[1]", "1"),
        (r#""table", "columns": ["A"], "rows": [["a"], ["b"]]"#.into(), "-1", "1", "1"),
        (r#""tree", "items": ["a", "b"]"#.into(), r#""""#, r#""b""#, r#""b""#),
        (
            r#""tree_table", "columns": ["A"], "items": ["a", "b"]"#.into(),
            r#""""#,
            r#""b""#,
            r#""b""#,
        ),
        (
            r#""record_table", "key": "k", "records": [{"k": 7}, {"k": 9}]"#.into(),
            r#""""#,
            r#""9""#,
            "1",
        ),
    ];
    let catalog = Catalog::standard();
    for (widget, blank, given, own) in cases {
        let node = format!(r#"{{ "id": "it", "tie": "v", "type": {widget} }}"#);
        let (mut screen, scene) = show(&with_variables(&format!(r#"{{ "v": {given} }}"#), &node));
        let (failed, node) = (failures(&mut screen, &scene), scene.node("it").unwrap());
        let key = catalog.type_of(screen.ui(), node).unwrap().value.unwrap();
        for (value, expected) in [(given, Some(own)), (blank, None), (given, Some(own))] {
            put(&mut screen, &scene, "v", value);
            let found = catalog.property_of(screen.ui(), node, key).unwrap();
            assert_eq!(found.map(|it| it.to_string()).as_deref(), expected, "{widget}");
            assert_eq!(json_of(&screen, &scene, "v"), value, "{widget}");
        }
        assert_eq!(*failed.borrow(), [""; 0], "{widget}");
    }
}

#[test]
fn a_type_that_no_form_takes_is_refused() {
    let error =
        refusal(&with_variables(r#"{ "v": true }"#, r#"{ "type": "dropdown", "tie": "v" }"#));
    assert!(error.contains("from -1 to 1000000 or text"), "{error}");
}

#[test]
fn a_dialog_and_a_range_slider_can_be_tied() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "open": false, "span": [2, 4] }"#,
        r#"{ "type": "range_slider", "range": [0, 10], "step": 1, "tie": "span" },
           { "type": "dialog", "title": "Help", "tie": "open" }"#,
    ));
    assert!(!screen.shows("Help"));
    screen.keys("Tab Right");
    assert_eq!(json_of(&screen, &scene, "span"), "[3, 4]");
    put(&mut screen, &scene, "open", "true");
    assert!(screen.shows("Help"));
    screen.keys("Escape");
    assert_eq!(json_of(&screen, &scene, "open"), "false");
}

#[test]
fn a_bound_list_keeps_its_selection_and_its_place_and_set_does_not() {
    let items = |range: std::ops::Range<i32>| {
        format!("{:?}", Vec::from_iter(range.map(|n| format!("Row {n}"))))
    };
    let (mut screen, scene) = show(&with_variables(
        &format!(r#"{{ "at": 50, "rows": {} }}"#, items(0..100)),
        r#"{ "type": "list", "id": "it", "tie": "at", "bind": { "items": "{{ rows }}" } }"#,
    ));
    let place = screen.bounds("Row 50");
    put(&mut screen, &scene, "rows", &items(-20..100));
    assert_eq!((screen.bounds("Row 50"), &*json_of(&screen, &scene, "at")), (place, "70"));
    put(&mut screen, &scene, "rows.70", r#""Edited""#);
    assert_eq!((screen.bounds("Edited"), &*json_of(&screen, &scene, "at")), (place, "70"));
    put(&mut screen, &scene, "rows", &items(0..10));
    assert_eq!(json_of(&screen, &scene, "at"), "-1");

    put(&mut screen, &scene, "at", "0");
    let set = Action::new("set", "it").with("property", "items").with("value", ["Row 0"]);
    screen.edit(|ui, _| scene.perform(ui, &set)).unwrap();
    let list = scene.handle::<VirtualList>(screen.ui(), "it").unwrap();
    assert_eq!(screen.ui()[list].selected(), None);
}

#[test]
fn a_bound_table_stays_sorted_and_follows_a_row_that_is_edited() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "rows": [["Tea", 3], ["Cake", 1]] }"#,
        r#"{ "type": "table", "id": "it", "columns": ["Name", "Count"], "sort": { "column": 1 },
             "bind": { "rows": "{{ rows }}" } }"#,
    ));
    screen.click("Cake");
    put(&mut screen, &scene, "rows", r#"[["Bun", 2], ["Tea", 3], ["Cake", 10]]"#);
    let table = &screen.ui()[scene.handle::<Table>(screen.ui(), "it").unwrap()];
    assert_eq!(*table.model(), [["Bun", "2"], ["Tea", "3"], ["Cake", "10"]]);
    assert_eq!(table.selected(), Some(2));
}

#[test]
fn a_bound_tree_keeps_what_is_open_and_selected() {
    for widget in [r#""tree""#, r#""tree_table", "columns": ["Name"]"#] {
        let (mut screen, scene) = show(&with_variables(
            r#"{ "at": "", "items": [{ "text": "old" }, { "text": "src", "items": ["lib"] }, { "text": "docs" }] }"#,
            &format!(
                r#"{{ "type": {widget}, "tie": "at", "bind": {{ "items": "{{{{ items }}}}" }} }}"#
            ),
        ));
        screen.click("src");
        screen.keys("Right Down");
        let items = r#"[{ "text": "docs" }, { "text": "new" }, { "text": "src", "items": ["bin", "lib"] }]"#;
        put(&mut screen, &scene, "items", items);
        let shown = from_the_top(&screen, &["old", "lib", "bin", "src", "new", "docs"]);
        assert_eq!(shown, ["docs", "new", "src", "bin", "lib"], "{widget}");
        assert_eq!(json_of(&screen, &scene, "at"), r#""lib""#, "{widget}");
    }
}

#[test]
fn charts_and_a_dropdown_follow_a_list_of_records() {
    let (mut screen, scene) = show(&from_the_manual("Lists and charts"));
    put(&mut screen, &scene, "day", r#""Tue""#);
    put(
        &mut screen,
        &scene,
        "sales",
        r#"[{ "day": "Tue", "cups": 5 }, { "day": "Wed", "cups": 7 }]"#,
    );
    let ui = screen.ui();
    let node = |index| scene.node_at(&[index]).unwrap();
    let (line, chart) = (ui.downcast::<Sparkline>(node(1)), ui.downcast::<Chart>(node(2)));
    let (line, chart) = (&ui[line.unwrap()], &ui[chart.unwrap()]);
    assert_eq!(Vec::from_iter(line.data().iter()), [(0.0, 5.0), (1.0, 7.0)]);
    assert!(chart.series()[0].data.iter().eq(line.data().iter()));
    assert_eq!(chart.x_axis().categories, ["Tue", "Wed"]);
    assert_eq!(json_of(&screen, &scene, "day"), r#""Tue""#);
}

#[test]
fn a_record_table_sorts_and_filters_and_removes_the_record_that_is_selected() {
    let (mut screen, scene) = show(&from_the_manual("A table of records"));
    let names = |screen: &Screen| from_the_top(screen, &["Tea", "Cake", "Iced tea"]);
    let stock = json_of(&screen, &scene, "stock");
    screen.click("Cake");
    screen.click("Price");
    assert_eq!(names(&screen), ["Tea", "Iced tea", "Cake"]);
    assert_eq!(json_of(&screen, &scene, "chosen"), r#""Cake""#);
    put(&mut screen, &scene, "stock.1.price", "1");
    assert_eq!(names(&screen), ["Cake", "Tea", "Iced tea"]);
    assert_eq!(json_of(&screen, &scene, "chosen"), r#""Cake""#);
    put(&mut screen, &scene, "stock.1.price", "12");

    screen.click("Search");
    screen.type_text("TEA");
    assert_eq!(names(&screen), ["Tea", "Iced tea"]);
    screen.click("Remove");
    assert_eq!(json_of(&screen, &scene, "stock"), stock, "a hidden record is not selected");
    screen.click("Iced tea");
    screen.click("Remove");
    put(&mut screen, &scene, "search", r#""""#);
    assert_eq!(names(&screen), ["Tea", "Cake"]);
    assert_eq!(scene.value(screen.ui(), "chosen"), Some(Value::from("")));
}

#[test]
fn a_record_table_writes_numbers_for_its_locale_and_colours_its_cells() {
    let (mut screen, scene) = show(&with_variables(
        r#"{ "language": "en", "rows": [{ "n": 1250.5, "tone": "nonsense", "deep": [] }] }"#,
        r#"{ "type": "record_table", "bind": { "records": "{{ rows }}", "locale": "{{ language }}" },
             "columns": [{ "field": "n", "decimals": 2, "color_field": "tone" }, { "field": "deep" }] }"#,
    ));
    assert!(screen.shows("1,250.50"));
    put(&mut screen, &scene, "language", r#""de""#);
    assert!(screen.shows("1.250,50"));
    let has_red = |screen: &Screen| {
        let is_red = |color: temblor::paint::Color| color.r > 200 && color.g < 80;
        (0..100).any(|y| (0..200).any(|x| is_red(screen.pixel(x, y))))
    };
    assert!(!has_red(&screen));
    put(&mut screen, &scene, "rows.0.tone", r##""#f00""##);
    assert!(has_red(&screen));

    let table = r#"{ "type": "record_table", "columns": [{ "field": "n", "currency": "euro" }] }"#;
    assert!(refusal(&crate::scene_of(table)).contains("not a currency's code"));
}
