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
fn a_monkey_cannot_break_the_gallery() {
    temblor::testing::Monkey::unleash((640, 440), app::app);
}
