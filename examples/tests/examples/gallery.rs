#[path = "../../gallery/app.rs"]
mod app;
#[path = "../../gallery/containers.rs"]
mod containers;
#[path = "../../gallery/controls.rs"]
mod controls;
#[path = "../../gallery/data.rs"]
mod data;
#[path = "../../gallery/overlays.rs"]
mod overlays;
#[path = "../../gallery/pictures.rs"]
mod pictures;
#[path = "../../gallery/skins.rs"]
mod skins;
#[path = "../../gallery/text.rs"]
mod text;

use temblor::prelude::*;
use temblor::testing::Harness;

#[test]
fn the_dialog_refuses_an_empty_name_with_a_shake() {
    let mut screen = Harness::new(app::app(), (860, 620));
    screen.click("Overlays");
    screen.click("Rename…");
    screen.keys("Enter");
    assert_eq!(screen.announcements(), ["A name is needed"]);
    screen.type_text("Intro\n");
    screen.play_until_still();
    assert!(!screen.shows("New name"));
}

/// These are the manual's pictures too.
#[test]
fn the_first_page_looks_right_in_every_theme() {
    let themes =
        [("light", Theme::light()), ("dark", Theme::dark()), ("contrast", Theme::high_contrast())];
    for (name, theme) in themes {
        let mut screen = Harness::new(app::app(), (800, 290));
        screen.edit(|ui, _| ui.set_theme(theme));
        screen.assert_snapshot(format!("../docs/pictures/theme-{name}.png"));
    }
}

#[test]
fn the_menu_turns_the_gallery_into_pixel_art_and_back() {
    let mut screen = Harness::new(app::app(), (860, 620));
    let before = screen.screenshot();
    for theme in ["Pixel art", "Light"] {
        for item in ["View", "Theme", theme] {
            screen.click(item);
        }
        screen.hover((300.0, 2.0));
        screen.play_until_still();
        if theme == "Pixel art" {
            screen.assert_snapshot("../docs/pictures/theme-pixel.png");
        }
    }
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn the_page_of_skins_looks_as_in_the_manual() {
    let mut screen = Harness::scaled(app::app(), (800, 440), 1.5);
    screen.click("Skins");
    screen.hover((700.0, 2.0));
    screen.play_until_still();
    screen.assert_snapshot("../docs/pictures/skins.png");
}

/// Writes each page in each look to the folder `GALLERY_PICTURES`, for a person to look over.
#[test]
#[ignore = "it makes pictures, and checks only that they are whole"]
fn every_page_is_drawn_in_every_look() {
    use temblor::ColorScheme::{Dark, HighContrast};
    let folder = std::env::var("GALLERY_PICTURES").unwrap_or_else(|_| "../target/gallery".into());
    let usual = app::Choices::default();
    let looks = [
        ("light", usual),
        ("dark", app::Choices { scheme: Some(Dark), ..usual }),
        ("contrast", app::Choices { scheme: Some(HighContrast), ..usual }),
        (
            "lemon-compact",
            app::Choices { accent: Some(Color::hex(0xfde047)), density: Density::Compact, ..usual },
        ),
        (
            "rust-touch",
            app::Choices {
                scheme: Some(Dark),
                accent: Some(Color::hex(0xc2410c)),
                density: Density::Touch,
                ..usual
            },
        ),
        ("pixel", app::Choices { is_pixel_art: true, ..usual }),
    ];
    for ((name, choices), scale) in
        looks.into_iter().flat_map(|it| [1.0, 1.5, 2.0].map(|scale| (it, scale)))
    {
        let mut screen = Harness::scaled(app::app(), (860, 620), scale);
        screen.edit(|ui, _| choices.apply(ui));
        let pages = ["Controls", "Text", "Containers", "Data", "Overlays", "Pictures", "Skins"];
        let steps = pages.map(|page| (page, vec![page])).into_iter();
        let menu = ("Menu", vec!["Overlays", "Success", "With an action", "View", "Theme"]);
        for (page, clicks) in steps.chain([menu, ("Dialog", vec!["Overlays", "Rename…"])]) {
            screen.keys("Escape Escape");
            clicks.into_iter().for_each(|target| _ = screen.click(target));
            screen.advance(std::time::Duration::from_millis(20));
            screen.advance(std::time::Duration::from_millis(400));
            screen.save_screenshot(format!("{folder}/{name}-{scale}-{page}.png"));
            assert_eq!(screen.screenshot(), screen.full_repaint(), "{name} {scale} {page}");
        }
    }
}

#[test]
fn a_monkey_cannot_break_the_gallery() {
    temblor::testing::Monkey::unleash((640, 440), app::app);
}
