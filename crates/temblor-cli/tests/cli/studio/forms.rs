use temblor::prelude::*;
use temblor_scene::Catalog;
use temblor_scene::describe::{Description, codec};

use super::{Desk, red_picture};

#[test]
fn a_run_of_typing_shows_at_once_and_is_one_step() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.in_one_step(|desk| desk.type_in("Text", "Who goes “there”?"));
    let label = desk.ui().downcast::<Label>(desk.widget("title")).unwrap();
    assert_eq!(desk.ui()[label].text(), "Who goes “there”?");
    assert_eq!(desk.focused_label().as_deref(), Some("Text"));
}

#[test]
fn one_edit_changes_one_line_of_the_file() {
    let mut desk = Desk::form();
    let before = desk.text();
    desk.select("card");
    desk.fill("Gap", "4");
    assert_eq!(desk.text(), before.replace("\"gap\": 10", "\"gap\": 4"));
}

#[test]
fn a_value_that_does_not_fit_says_why_and_leaves_the_former_one() {
    let mut desk = Desk::form();
    let before = desk.text();
    desk.select("card");
    desk.type_in("Opacity", "0.5x");
    assert!(desk.says("“0.5x” is not a number from 0 to 1"));
    let title = desk.rect("title").center();
    desk.click(title);
    assert_eq!(desk.text(), before);
    assert!(!desk.state().editor().can_undo());
}

#[test]
fn escape_takes_back_what_was_typed() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.type_in("Gap", "33");
    desk.keys("Escape");
    assert_eq!(desk.property("card", "gap"), "10");
    assert_eq!(desk.find("Gap").value().as_deref(), Some("10"));
}

#[test]
fn each_kind_of_value_has_a_control() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.fill("Size width", "50%");
    desk.fill("Padding", "4, 8");
    desk.fill("Background", "accent");
    desk.choose("Align", "Center");
    desk.push("Clip");
    desk.push("Add to shadow");
    desk.fill("Shadow blur", "9");
    desk.choose("Flow", "A list…");
    desk.push("Add to flow");
    desk.push("Add to flow");
    desk.fill("Flow 2", "1fr");
    desk.push("Remove flow 1");
    desk.push("Reset gap");
    let given = ["size", "padding", "background", "align", "clip", "flow", "gap"]
        .map(|key| desk.property("card", key));
    assert_eq!(
        given,
        [r#"["50%", 200]"#, "[4, 8]", r#""accent""#, r#""center""#, "true", r#"["1fr"]"#, ""]
    );
    assert!(desk.property("card", "shadow").contains("\"blur\": 9"));
}

#[test]
fn a_number_is_stepped_by_the_arrows_and_by_dragging_its_label() {
    let mut desk = Desk::form();
    desk.select("no");
    desk.reach("Amplitude x");
    desk.keys("Up Shift+Up");
    assert_eq!(desk.property("no", "amplitude_x"), "21");
    let field = desk.bounds("Amplitude x");
    let label = Point::new(field.x0 - 60.0, field.center().y);
    desk.in_one_step(|desk| _ = desk.drag(label, label + Vec2::new(20.0, 0.0)));
    assert_eq!(desk.property("no", "amplitude_x"), "31");
}

#[test]
fn text_of_several_lines_keeps_them() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.type_in("Text", "One");
    desk.keys("Shift+Enter");
    desk.type_text("Two");
    assert_eq!(desk.property("title", "text"), r#""One\nTwo""#);
}

#[test]
fn a_colour_is_picked_in_a_popup() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.push("Choose background");
    desk.choose("Theme colour", "Danger");
    desk.keys("Escape");
    assert!(!desk.shows("Theme colour"));
    assert_eq!(desk.property("card", "background"), r#""danger""#);
}

#[test]
fn a_key_gives_way_to_its_rival() {
    let mut desk = Desk::form();
    desk.select("no");
    desk.fill("Times", "3");
    desk.fill("Frequency", "12");
    assert_eq!([desk.property("no", "times"), desk.property("no", "frequency")], ["", "12"]);
}

#[test]
fn with_nothing_selected_the_form_is_the_scenes() {
    let mut desk = Desk::blank();
    desk.fill("Title", "Kiosk");
    assert_eq!(desk.document().settings["title"], "Kiosk".into());
}

#[test]
fn a_picture_is_chosen_from_the_files_and_one_that_cannot_be_read_is_refused() {
    let mut desk = Desk::on(r#"{ "format": 1, "root": { "type": "image", "id": "art" } }"#);
    desk.files.put("/scenes/red dot.png", red_picture());
    desk.select("art");
    desk.fill("Source", "nowhere.png");
    assert!(desk.says("cannot read") && desk.property("art", "source").is_empty());

    desk.push("Choose source…");
    desk.click("red dot.png");
    desk.click("Open");
    assert_eq!(desk.property("art", "source"), r#""red dot.png""#);
    desk.play_for(200);
    let middle = desk.rect("art").center();
    assert_eq!(desk.pixel(middle.x as u32, middle.y as u32), Color::hex(0xff0000));
}

#[derive(Default)]
struct Dot(f64);

impl Widget for Dot {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}
}

#[test]
fn a_newly_registered_widget_is_in_the_palette_the_forms_and_the_menus() {
    let mut catalog = Catalog::standard();
    catalog.register(
        Description::new("dot", "A dot.", Dot::default)
            .property("girth", "Its girth.", codec::distance(), |dot| dot.0, |dot, it| dot.0 = it)
            .action("swell", "Doubles it.", |dot| dot.0 *= 2.0),
    );
    let mut desk = Desk::with(&catalog, None);
    desk.push("Add dot");
    desk.fill("Girth", "7");
    desk.push("Add an action");
    desk.choose("Action 1 verb", "Swell");
    desk.keys("F5");
    let dot = desk.ui().downcast::<Dot>(desk.widget("dot")).unwrap();
    assert_eq!(desk.ui()[dot].0, 14.0);
}

#[test]
fn the_chooser_lists_every_format_in_any_case_and_sorts_as_people_do() {
    let mut desk = Desk::on(r#"{ "format": 1, "root": { "type": "image", "id": "art" } }"#);
    let pictures = [
        "adam.gif",
        "Çelik.webp",
        "Émile.bmp",
        "IMG_0001.JPG",
        "shot 9.png",
        "shot 10.png",
        "Zoe.ico",
    ];
    let fonts = ["a.WOFF", "b.woff2"];
    for name in pictures.iter().chain(&fonts) {
        desk.files.put(format!("/scenes/{name}"), "");
    }
    let listed = |desk: &Desk| {
        let is_file = |label: &String| pictures.contains(&&**label) || fonts.contains(&&**label);
        desk.labels().into_iter().filter(is_file).collect::<Vec<_>>()
    };
    desk.push("Add to fonts");
    assert_eq!(listed(&desk), fonts);
    desk.click("Cancel");
    desk.select("art");
    desk.push("Choose source…");
    assert_eq!(listed(&desk), pictures);
}

#[test]
fn a_missing_font_family_is_named_until_it_is_mended() {
    let mut desk = Desk::on(
        r#"{ "format": 1, "root": { "type": "label", "id": "note", "font_family": "No Such Sans" } }"#,
    );
    assert!(
        desk.says("`No Such Sans` is neither loaded nor installed") && desk.says("`Noto Sans`")
    );
    desk.select("note");
    desk.fill("Font family", "monospace");
    assert!(!desk.says("neither loaded"));
}

#[test]
fn a_number_is_read_as_people_write_it_or_refused_whole() {
    let mut desk = Desk::form();
    desk.select("card");
    for (field, key, typed, expected) in [
        ("Gap", "gap", "1,250", "10"),
        ("Gap", "gap", "12abc", "10"),
        ("Gap", "gap", "2,5", "2.5"),
        ("Gap", "gap", "1 250", "1250"),
        ("Rotation", "rotation", "−3", "-3"),
        ("Padding", "padding", "4,8", "[4, 8]"),
    ] {
        desk.fill(field, typed);
        assert_eq!(desk.property("card", key), expected, "{typed}");
    }
}

#[test]
fn a_field_keeps_its_focus_and_caret_through_edits_and_as_lines_come_and_go() {
    let mut desk = Desk::form();
    desk.select("title");
    desk.type_in("Text", "ad");
    let field = desk.ui().focused(desk.ui().root());
    desk.keys("Left");
    desk.type_text("bc");
    assert_eq!(desk.ui().focused(desk.ui().root()), field);
    desk.keys("Shift+Enter");
    desk.type_text("x");
    assert_eq!(desk.property("title", "text"), r#""abc\nxd""#);
    desk.keys("Backspace Backspace");
    desk.type_text("y");
    assert_eq!(desk.property("title", "text"), r#""abcyd""#);
}

#[test]
fn the_focus_stays_in_a_row_whose_reset_button_goes() {
    let mut desk = Desk::form();
    desk.select("card");
    desk.reach("Reset gap");
    desk.keys("Enter");
    assert_eq!(desk.focused_label().as_deref(), Some("Gap"));
}

#[test]
fn rows_and_dialogs_that_have_gone_leave_nothing_behind() {
    let mut desk = Desk::form();
    let visit = |desk: &mut Desk| {
        for id in ["no", "go", "card"] {
            desk.select(id);
        }
        desk.push("Choose background");
        desk.keys("Escape Ctrl+O Escape Ctrl+E Escape F5 F5");
        let stats = desk.app().stats();
        (stats.nodes, stats.handlers, stats.signals, stats.bindings)
    };
    assert_eq!(visit(&mut desk), visit(&mut desk));
}
