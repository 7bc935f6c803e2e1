use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Catalog, Kind};

use super::{Desk, FORM, red_picture};

impl Desk {
    /// The scene's settings have a row of the same name as the tab.
    pub(super) fn open_theme(&mut self) {
        self.click("Properties");
        self.keys("End");
    }
}

fn desk_on(scene: &str) -> Desk {
    let mut desk = Desk::on(scene);
    desk.open_theme();
    desk
}

fn with_theme(theme: &str) -> String {
    FORM.replacen(r#""size""#, &format!(r#""theme": {theme}, "size""#), 1)
}

fn written(desk: &Desk) -> String {
    desk.document()
        .settings
        .get("theme")
        .map(ToString::to_string)
        .unwrap_or_default()
        .replace('"', "")
}

/// The theme that the canvas shows.
fn shown(desk: &Desk) -> Rc<Theme> {
    desk.ui().theme_of(desk.widget("go"))
}

fn face_of_the_button(desk: &Desk) -> Color {
    desk.pixel(desk.rect("go").x0 as u32 + 10, desk.rect("go").center().y as u32)
}

#[test]
fn every_key_and_colour_of_a_theme_has_a_control() {
    let (desk, catalog) = (desk_on(FORM), Catalog::standard());
    let theme = catalog.settings().find(|field| field.name == "theme").unwrap();
    let Kind::Either(kinds) = &theme.kind else { panic!() };
    let Some(Kind::Record(fields)) = kinds.last() else { panic!() };
    let keys = fields.iter().map(|it| it.name).filter(|&key| key != "colors" && key != "file");
    let roles = ColorRole::ALL.iter().map(|role| format!("{} colour", role.name()));
    let labels: Vec<_> = desk.labels().iter().map(|label| label.to_lowercase()).collect();
    for name in keys.map(str::to_owned).chain(roles) {
        assert!(labels.contains(&name.replace('_', " ")), "{name}");
    }
}

#[test]
fn a_value_changes_the_canvas_and_a_reset_leaves_nothing_behind() {
    let mut desk = desk_on(FORM);
    let before = desk.text();
    desk.in_one_step(|desk| desk.type_in("Radius", "14"));
    assert_eq!((&*written(&desk), shown(&desk).radius), ("{ base: system, radius: 14 }", 14.0));
    desk.fill("Main accent", "#c2410c");
    assert_eq!(shown(&desk).colors, Theme::light().with_accent(Color::hex(0xc2410c)).colors);
    desk.choose("Base", "Dark");
    desk.push("Reset radius");
    desk.push("Reset accent colour");
    assert_eq!((&*written(&desk), shown(&desk).colors), ("dark", Theme::dark().colors));
    desk.push("Reset base");
    assert_eq!(desk.text(), before);
}

#[test]
fn a_dragged_value_starts_from_the_one_in_force_and_the_canvas_follows() {
    let mut desk = desk_on(&with_theme(r#"{ "density": "compact" }"#));
    desk.reach("Control height");
    let field = desk.bounds("Control height");
    let label = Point::new(field.x0 - 60.0, field.center().y);
    desk.in_one_step(|desk| {
        desk.press(label);
        desk.hover(label + (20.0, 0.0));
        assert_eq!(desk.ui().bounds(desk.widget("go")).height(), 36.0);
        desk.release();
    });
}

#[test]
fn a_faint_colour_is_warned_of_and_mended() {
    for base in ["light", "dark", "high_contrast", "high_contrast_light", "pixel"] {
        assert!(!desk_on(&with_theme(&format!("{base:?}"))).says("has a contrast"), "{base}");
    }
    let mut desk = desk_on(FORM);
    desk.fill("Text muted colour", "#aaaaaa");
    assert!(desk.says("Text muted has a contrast of 1.7 on control pressed, and needs 4.5."));
    desk.push("Raise the contrast of text muted");
    let colors = shown(&desk).colors;
    assert!((4.5..5.0).contains(&colors.text_muted.contrast(colors.control_pressed)));
    assert!(!desk.says("has a contrast"));
    desk.fill("Text colour", "#00000020");
    assert!(desk.says("Text has a contrast of 1."));
}

#[test]
fn a_rule_of_the_skin_is_made_for_a_part_a_state_and_a_class() {
    let mut desk = desk_on(FORM);
    desk.files.put("/scenes/frame.png", red_picture());
    desk.push("Add a rule");
    desk.push("Choose rule image…");
    desk.click("frame.png");
    desk.click("Open");
    desk.fill("Rule image slices", "1");
    desk.play_for(400);
    assert_eq!(face_of_the_button(&desk), Color::hex(0xff0000));

    desk.push("Add a rule");
    desk.choose("Rule part", "Switch track");
    desk.push("Add to rule when");
    desk.choose("Rule when 1", "Checked");
    desk.fill("Rule class", "hot");
    desk.fill("Rule border width", "30");
    desk.choose("Rule border color", "A colour…");
    desk.fill("Rule border color value", "#00ff00");
    desk.play_for(400);
    assert!(desk.pixels(desk.bounds("Sample of the rule")).contains(&Color::hex(0x00ff00)));
    desk.push("Move the rule earlier");
    assert_eq!(desk.options("Rule"), ["1. Switch track .hot, checked", "2. Button"]);
    desk.push("Remove the rule");
    assert!(
        written(&desk)
            .ends_with("skin: [{ image: { slices: 1, source: frame.png }, part: button }] }")
    );
    desk.push("Remove the rule");
    assert_eq!(written(&desk), "");
}

#[test]
fn a_theme_starts_from_a_file_and_is_saved_whole_as_another() {
    let mut desk = desk_on(&with_theme(r#"{ "base": "light", "density": "touch" }"#));
    desk.files.put("/scenes/art/frame.png", red_picture());
    desk.files.put(
        "/scenes/art/brand.json",
        r##"{ "base": "dark", "control_height": 20, "colors": { "accent": "#f9a826" },
          "skin": [{ "part": "button", "image": { "source": "frame.png" } }] }"##,
    );
    desk.fill("Theme file", "art/brand.json");
    desk.fill("Danger colour", "#ff8888");
    let before = shown(&desk);
    assert_eq!((before.colors.accent, before.control_height), (Color::hex(0xf9a826), 44.0));

    desk.push("Save as a theme file…");
    desk.fill("File name", "mine");
    assert_eq!(written(&desk), "{ file: mine.json }");
    assert!(desk.file("/scenes/mine.json").contains("art/frame.png"));
    desk.play_for(400);
    assert_eq!((shown(&desk).colors, shown(&desk).control_height), (before.colors, 44.0));
    assert_eq!(face_of_the_button(&desk), Color::hex(0xff0000));
}

#[test]
fn saving_a_theme_replaces_no_file_unasked_and_never_the_scene() {
    let mut desk = desk_on(&with_theme(r#""dark""#));
    desk.files.put("/scenes/notes.json", "mine");
    let scene = desk.file(super::FILE);
    desk.push("Save as a theme file…");
    desk.fill("File name", "form.json");
    assert!(desk.says("the scene's own file") && desk.file(super::FILE) == scene);
    for (answer, holds) in [("Cancel", "mine"), ("Replace", "{\n  \"base\": \"dark\"\n}\n")] {
        desk.push("Save as a theme file…");
        desk.fill("File name", "notes.json");
        desk.click(answer);
        assert_eq!(desk.file("/scenes/notes.json"), holds);
    }
}

#[test]
fn the_studios_own_theme_reaches_its_panes_and_the_values_in_force() {
    let mut desk = desk_on(FORM);
    desk.click("View");
    desk.click("Dark theme");
    let (colors, list) = (Theme::dark().colors, desk.bounds("Theme settings"));
    assert_eq!(desk.pixel(list.x0 as u32 + 2, list.y0 as u32 + 2), colors.surface);
    let swatch = desk.bounds("Choose background colour").center();
    assert_eq!(desk.pixel(swatch.x as u32, swatch.y as u32), colors.background);
}
