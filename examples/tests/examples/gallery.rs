#[path = "../../gallery/app.rs"]
mod app;
#[path = "../../gallery/charts.rs"]
mod charts;
#[path = "../../gallery/commands.rs"]
mod commands;
#[path = "../../gallery/containers.rs"]
mod containers;
#[path = "../../gallery/controls.rs"]
mod controls;
#[path = "../../gallery/data.rs"]
mod data;
#[path = "../../gallery/documents.rs"]
mod documents;
#[path = "../../gallery/forms.rs"]
mod forms;
#[path = "../../gallery/motion.rs"]
mod motion;
#[path = "../../gallery/overlays.rs"]
mod overlays;
#[path = "../../gallery/pictures.rs"]
mod pictures;
#[path = "../../gallery/skins.rs"]
mod skins;
#[path = "../../gallery/sprites.rs"]
mod sprites;
#[path = "../../gallery/text.rs"]
mod text;

use std::time::Duration;

use temblor::accesskit::Role;
use temblor::prelude::*;
use temblor::testing::Harness;

const PAGES: [&str; 10] = [
    "Controls",
    "Forms",
    "Text",
    "Containers",
    "Data",
    "Charts",
    "Overlays",
    "Pictures",
    "Motion",
    "Skins",
];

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
        ("arabic", usual),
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
        if name == "arabic" {
            screen.edit(|ui, _| ui.set_locale("ar-EG".parse().ok()));
        }
        let steps = PAGES.map(|page| (page, vec![page])).into_iter();
        let menu = ("Menu", vec!["Overlays", "Success", "With an action", "View", "Theme"]);
        for (page, clicks) in steps.chain([menu, ("Dialog", vec!["Overlays", "Rename…"])]) {
            screen.keys("Escape Escape");
            clicks.into_iter().for_each(|target| _ = screen.click(target));
            screen.advance(Duration::from_millis(20));
            screen.advance(Duration::from_millis(400));
            screen.save_screenshot(format!("{folder}/{name}-{scale}-{page}.png"));
            assert_eq!(screen.screenshot(), screen.full_repaint(), "{name} {scale} {page}");
        }
    }
}

#[test]
fn a_monkey_cannot_break_the_gallery() {
    temblor::testing::Monkey::unleash((640, 440), app::app);
}

/// Hebrew has the same digits as English, so each box keeps its size.
fn in_hebrew() -> App<()> {
    let mut app = app::app();
    app.ui_mut().set_locale("he".parse().ok());
    app
}

/// The box of each node that shows, and then of each part that a screen reader knows.
fn boxes(screen: &Harness<()>) -> Vec<(String, Rect)> {
    let ui = screen.ui();
    let nodes = ui.subtree(ui.root()).into_iter().filter(|&node| ui.is_shown(node));
    let mut boxes = Vec::from_iter(nodes.map(|node| (format!("{node:?}"), ui.window_bounds(node))));
    // A decorator has no box.
    boxes.retain(|(_, rect)| rect.size() != Size::ZERO);
    let mut waiting = vec![screen.find("Main menu")];
    while let Some(parent) = waiting[0].parent() {
        waiting[0] = parent;
    }
    while let Some(node) = waiting.pop() {
        // Letters are not mirrored, so neither is the place of a link or an icon among them.
        let is_inline = node
            .parent()
            .is_some_and(|parent| parent.children().any(|it| it.role() == Role::TextRun));
        let is_text = is_inline || matches!(node.role(), Role::TextRun | Role::Link);
        if let Some(it) = node.bounding_box().filter(|_| !is_text) {
            let rect = Rect::new(it.x0, it.y0, it.x1, it.y1);
            let name = format!("{:?} {:?}", node.role(), node.label());
            boxes.push((name, rect.scale_from_origin(screen.display().scale.recip())));
        }
        waiting.extend(node.children());
    }
    boxes
}

#[test]
fn every_box_of_every_page_is_mirrored_from_right_to_left() {
    let overlays = [vec!["View", "Theme"], vec!["Overlays", "With an action", "Rename…"]];
    for scale in [1.0, 1.5] {
        let mut screens =
            [app::app(), in_hebrew()].map(|app| Harness::scaled(app, (860, 620), scale));
        for clicks in PAGES.map(|page| vec![page]).iter().chain(&overlays) {
            let [usual, mirrored] = screens.each_mut().map(|screen| {
                screen.keys("Escape Escape");
                clicks.iter().for_each(|&target| _ = screen.click(target));
                screen.advance(Duration::from_millis(20));
                screen.advance(Duration::from_millis(400));
                boxes(screen)
            });
            assert!(usual.len() > 30 && usual.len() == mirrored.len(), "{clicks:?}");
            for ((name, usual), (_, found)) in usual.into_iter().zip(mirrored) {
                let wanted = Rect { x0: 860.0 - usual.x1, x1: 860.0 - usual.x0, ..usual };
                let error = wanted.origin().distance(found.origin())
                    + (wanted.size() - found.size()).to_vec2().hypot();
                assert!(error < 1e-6, "{clicks:?} at {scale}: {name} is at {found}, not {wanted}");
            }
            assert_eq!(screens[1].screenshot(), screens[1].full_repaint(), "{clicks:?} at {scale}");
        }
    }
}

#[test]
fn a_monkey_cannot_break_the_mirrored_gallery() {
    temblor::testing::Monkey::unleash((640, 440), in_hebrew);
}
