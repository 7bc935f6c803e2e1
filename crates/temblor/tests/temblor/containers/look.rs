use std::time::Duration;

use temblor::prelude::*;
use temblor::testing::Harness;

/// Shows what `build` adds to a padded page, lets `act` use it, and checks its snapshot.
///
/// In the other themes and at other scales, what is on the screen must equal a full repaint, and
/// the widgets must come back from having no room.
pub(crate) fn assert_looks(
    name: &str,
    size: (u32, u32),
    build: impl Fn(&mut Ui, Handle<Panel>),
    act: impl Fn(&mut Harness<()>),
) {
    for (mut theme, scale) in
        [(Theme::light(), 1.0), (Theme::dark(), 1.5), (Theme::high_contrast(), 2.0)]
    {
        let mut ui = Ui::new();
        // Some pictures catch a movement half way, so no time can be left for hovers to ease.
        theme.transition_time = std::time::Duration::ZERO;
        ui.set_theme(theme);
        let page = ui.add(ui.root(), Panel::column().padding(12.0).gap(8.0).grow(1.0));
        build(&mut ui, page);
        let mut screen = Harness::scaled(App::new(ui, ()), size, scale);
        let first = screen.screenshot();
        screen.resize((0, 0));
        screen.resize(size);
        assert!(screen.screenshot().pixels() == first.pixels(), "{name} at {scale}, after no room");

        act(&mut screen);
        if scale == 1.0 {
            screen.assert_snapshot(format!("tests/snapshots/{name}.png"));
        }
        let shown = screen.screenshot();
        assert!(screen.full_repaint().pixels() == shown.pixels(), "{name} at {scale}, repainted");
    }
}

#[test]
fn a_scroll_view_with_separators() {
    let build = |ui: &mut Ui, page| {
        let card = ui.add(page, Panel::column().card().clipped().grow(1.0));
        let view = ui.add(card, ScrollView::new("Chapters").padding(16.0).gap(8.0));
        for title in ["The fault", "Foreshocks", "The main shock", "Aftershocks", "Rebuilding"] {
            ui.add(view, Label::new(title));
            ui.add(view, Separator::new());
        }
    };
    assert_looks("scroll_view", (240, 150), build, |screen| {
        _ = screen.scroll("Chapters", (0.0, 10.0))
    });
}

#[test]
fn tabs_with_one_focused_one_hovered_and_one_disabled() {
    let build = |ui: &mut Ui, page| {
        let tabs = ui.add(page, Tabs::new("Settings"));
        for name in ["Video", "Audio", "Controls"] {
            ui.add(tabs, Label::new(format!("{name} settings")).padding(12.0).named(name));
        }
        ui.add(tabs, Panel::column().named("Online").disabled());
    };
    assert_looks("tabs", (320, 104), build, |screen| {
        screen.keys("Tab Right");
        screen.hover("Controls");
        screen.play_until_still();
    });
}

#[test]
fn splitters_inside_each_other() {
    let build = |ui: &mut Ui, page| {
        let card = ui.add(page, Panel::column().card().clipped().grow(1.0));
        let across = ui.add(card, Splitter::row("Sidebar").grow(1.0));
        ui.add(across, Label::new("Files").text_align(TextAlign::Center).width(90.0));
        let down = ui.add(across, Splitter::column("Console height"));
        ui.add(down, Label::new("Editor").text_align(TextAlign::Center).grow(2.0));
        ui.add(down, Label::new("Console").text_align(TextAlign::Center));
    };
    assert_looks("splitter", (320, 150), build, |screen| _ = screen.press("Sidebar"));
}

#[test]
fn sections_open_and_shut() {
    let build = |ui: &mut Ui, page| {
        let display = ui.add(page, Collapsible::new("Display"));
        ui.add(display, Checkbox::new("Full screen").checked().margin((0.0, 4.0)));
        ui.add(display, Checkbox::new("Show frame rate").margin((0.0, 4.0)));
        ui.add(page, Separator::new());
        ui.add(page, Collapsible::new("Advanced"));
    };
    assert_looks("collapsible", (240, 172), build, |screen| {
        screen.click("Display");
        screen.play_until_still();
        screen.hover("Advanced");
    });
}

#[test]
fn screens_half_way_through_a_slide() {
    fn add_screen(ui: &mut Ui, stack: NodeId, title: &str, button: &str) -> Handle<Button> {
        let screen = ui.add(stack, Panel::column().card().margin(4.0).padding(16.0).gap(8.0));
        ui.add(screen, Label::new(title).bold());
        ui.add(screen, Button::new(button))
    }
    let build = |ui: &mut Ui, page| {
        let stack = ui.add(page, ScreenStack::new().grow(1.0)).id();
        let options = add_screen(ui, stack, "Main menu", "Options");
        ui.on(options, move |ui, _: &Clicked| _ = add_screen(ui, stack, "Settings", "Back"));
    };
    assert_looks("screen_stack", (280, 130), build, |screen| {
        screen.click("Options");
        screen.advance(Duration::from_millis(40));
    });
}
