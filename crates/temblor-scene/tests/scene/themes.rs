use std::fs;

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{ColorScheme, Preferences};
use temblor_scene::{Scene, open_theme};

use crate::show;

const ORANGE: Color = Color::hex(0xc2410c);

fn themed(theme: &str) -> String {
    let controls = r#"{ "type": "text_input", "label": "Name", "text": "Ada" }, { "type": "button", "text": "Go", "kind": "primary" },
        { "type": "link", "text": "Help" }, { "type": "checkbox", "label": "Keep", "checked": true }, { "type": "slider" }"#;
    format!(
        r#"{{ "format": 1, "theme": {theme}, "root": {{ "type": "panel", "padding": 9, "children": [{controls}] }} }}"#
    )
}

#[test]
fn an_accent_leaves_nothing_blue_on_the_screen() {
    let (mut screen, _) =
        show(&themed(r##"{ "base": "light", "colors": { "accent": "#c2410c" } }"##));
    screen.keys("Tab Command+A");
    for target in ["Go", "Help", "Keep"] {
        screen.hover(target);
        screen.advance(crate::ms(300));
        let picture = screen.screenshot();
        let mut colors = picture.pixels().iter().map(|&pixel| Color::from_pixel(pixel));
        assert_eq!(colors.find(|color| color.b > color.r), None);
    }
}

#[test]
fn a_colour_that_is_given_wins_over_the_derived_one() {
    let (screen, _) = show(&themed(
        r##"{ "colors": { "accent": "#ffe600", "on_accent": "#fff", "focus": "#00f" } }"##,
    ));
    let colors = screen.ui().theme().colors;
    assert_eq!(
        [colors.accent, colors.on_accent, colors.focus],
        [0xffe600, 0xffffff, 0x0000ff].map(Color::hex)
    );
}

#[test]
fn a_size_that_is_given_wins_over_the_density() {
    let (screen, _) = show(&themed(r#"{ "density": "touch", "space_small": 3 }"#));
    assert_eq!((screen.bounds("Go").height(), screen.ui().theme().spacing.small), (44.0, 3.0));
}

#[test]
fn a_theme_that_starts_from_the_systems_follows_it() {
    let (mut screen, _) =
        show(&themed(r##"{ "base": "system", "colors": { "accent": "#c2410c" } }"##));
    let dark = Preferences { scheme: ColorScheme::Dark, ..Preferences::default() };
    screen.edit(|ui, _| ui.set_preferences(dark));
    assert_eq!(*screen.ui().theme(), Theme::dark().with_accent(ORANGE));
}

#[test]
fn a_theme_file_serves_a_program_and_a_scene_whose_own_keys_win() {
    let folder = tempfile::tempdir().unwrap();
    let (file, scene) = (folder.path().join("brand.json"), folder.path().join("scene.json"));
    fs::write(&file, r##"{ "base": "dark", "radius": 1, "colors": { "accent": "#c2410c" } }"##)
        .unwrap();
    fs::write(&scene, themed(r#"{ "file": "brand.json", "radius": 2 }"#)).unwrap();
    let mut expected = Theme::dark().with_accent(ORANGE);
    expected.radius = 1.0;
    assert_eq!(open_theme(&file, Theme::light()).unwrap(), expected);

    let mut ui = Ui::new();
    Scene::load(&mut ui, &scene).unwrap();
    expected.radius = 2.0;
    assert_eq!(*ui.theme(), expected);
}

#[test]
fn a_bad_theme_file_is_refused_with_its_name_its_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let scene = folder.path().join("scene.json");
    fs::write(&scene, themed(r#"{ "file": "brand.json" }"#)).unwrap();
    let refusal = || Scene::load(&mut Ui::new(), &scene).err().unwrap().to_string();
    assert!(refusal().contains("cannot read `brand.json`"), "{}", refusal());
    for (text, cause) in [
        ("{\n  \"radios\": 1 }", "brand.json:2:3: unknown key `radios`"),
        (r#"{ "file": "brand.json" }"#, "brand.json:1:3: unknown key `file`"),
        ("[]", "brand.json:1:1: expected an object"),
    ] {
        fs::write(folder.path().join("brand.json"), text).unwrap();
        assert!(refusal().contains(cause), "{}", refusal());
    }
}

#[test]
fn a_scene_skins_a_type_a_class_a_state_and_a_node() {
    let (mut screen, _) = show(
        r##"{ "format": 1,
          "theme": { "transition_time": 0, "skin": [
            { "part": "button", "fill": "#f00" },
            { "part": "button", "when": ["hovered"], "fill": "success" },
            { "part": "button", "class": "go", "fill": "#0f0", "height": 50 } ] },
          "root": { "type": "panel", "children": [
            { "type": "button", "text": "Type" },
            { "type": "button", "text": "Class", "class": "big go" },
            { "type": "button", "text": "Own", "class": "go", "skin": [{ "part": "button", "fill": "#00f" }] } ] } }"##,
    );
    let face = |screen: &Harness<_>, label| screen.pixel(4, screen.bounds(label).center().y as u32);
    assert_eq!(
        ["Type", "Class", "Own"].map(|it| face(&screen, it)),
        [0xff0000, 0x00ff00, 0x0000ff].map(Color::hex)
    );
    assert_eq!(screen.bounds("Own").height(), 50.0);
    screen.hover("Type");
    assert_eq!(face(&screen, "Type"), Theme::light().colors.success);
}

#[test]
fn a_theme_file_finds_its_pictures_beside_itself() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("skin")).unwrap();
    let picture = fs::File::create(folder.path().join("skin/frame.png")).unwrap();
    Bitmap::from_fn(3, 3, |_, _| ORANGE).write_png(picture).unwrap();
    let file = folder.path().join("skin/look.json");
    fs::write(
        &file,
        r#"{ "skin": [{ "part": "card", "image": { "source": "frame.png", "slices": 1 } }] }"#,
    )
    .unwrap();
    let card = open_theme(&file, Theme::light()).unwrap().appearance(part::CARD, PartState::ANY);
    assert_eq!(card.image.unwrap().bitmap.color_at(0, 0), ORANGE);
}

#[test]
fn a_misspelt_part_or_state_is_refused_with_the_nearest_name() {
    for (rule, hint) in [
        (r#"{ "part": "buton" }"#, "`button`"),
        (r#"{ "part": "tab", "when": ["hoverd"] }"#, "`hovered`"),
    ] {
        let text = themed(&format!(r#"{{ "skin": [{rule}] }}"#));
        let refusal = crate::refusal(&text);
        assert!(refusal.contains(hint), "{refusal}");
    }
}

#[test]
fn a_scene_can_be_pixel_art() {
    let (screen, _) = show(&themed(r#""pixel", "pixel_grid": 2"#));
    assert_eq!(
        (screen.ui().pixel_grid(), screen.bounds("Go").height()),
        (Some(PixelGrid::Zoom(2)), 18.0)
    );
}

#[cfg(feature = "lucide")]
#[test]
fn a_scene_names_an_icon_of_lucide() {
    let text = |name: &str| {
        crate::scene_of(&format!(
            r#"{{ "type": "icon_button", "id": "it", "icon": {{ "lucide": "{name}" }} }}"#
        ))
    };
    let (screen, scene) = show(&text("rocket"));
    let button = screen.ui().downcast::<IconButton>(scene.node("it").unwrap()).unwrap();
    assert_eq!(*screen.ui()[button].icon(), lucide::ROCKET);
    let refusal = crate::refusal(&text("rockett"));
    assert!(refusal.contains("`rocket`") && refusal.len() < 400, "{refusal}");
}
