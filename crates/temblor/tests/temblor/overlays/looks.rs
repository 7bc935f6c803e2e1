//! The pictures in the manual.

use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{assert_looks, ms, page};

/// Checks a snapshot in each theme of what `play` leaves on the screen.
fn check(name: &str, size: (u32, u32), build: fn() -> Ui, play: fn(&mut Harness<()>)) {
    let themes =
        [("", Theme::light()), ("_dark", Theme::dark()), ("_contrast", Theme::high_contrast())];
    for (suffix, theme) in themes {
        let mut ui = build();
        ui.set_theme(theme);
        let mut screen = Harness::new(App::new(ui, ()), size);
        play(&mut screen);
        screen.play_until_still();
        assert_looks(&screen, &format!("overlays/{name}{suffix}"));
    }
}

#[test]
fn a_menu_bar_looks_as_in_the_manual() {
    let build = || {
        let mut ui = Ui::new();
        ui.add(ui.root(), super::menu_bar::menus());
        ui
    };
    check("menu_bar", (340, 216), build, |screen| _ = screen.keys("F10 Down Right"));
}

#[test]
fn a_context_menu_looks_as_in_the_manual() {
    let build = || {
        let mut ui = page();
        let file = ui.add(ui.root(), Label::new("notes.txt"));
        let rename = MenuItem::new("Rename", 0).with_icon(Icon::Edit).with_shortcut(Key::F(2));
        ui.add(file, ContextMenu::new([rename, MenuItem::new("Delete", 1).with_icon(Icon::Trash)]));
        ui
    };
    check("context_menu", (260, 128), build, |screen| {
        screen.right_click((72.0, 38.0));
        screen.hover("Rename");
    });
}

#[test]
fn a_dialog_looks_as_in_the_manual() {
    let build = || {
        let mut ui = Ui::new();
        let dialog = ui.add(ui.root(), Dialog::new("Delete 3 files?"));
        ui.add(dialog, Label::new("This cannot be undone.").color(ColorRole::TextMuted));
        let buttons = ui.add(dialog, Panel::row().gap(8.0).justify(Justify::End));
        ui.add(buttons, Button::new("Keep"));
        ui.add(buttons, Button::new("Delete").danger());
        ui
    };
    check("dialog", (340, 216), build, |_| {});
}

#[test]
fn toasts_look_as_in_the_manual() {
    let build = || {
        let mut ui = Ui::new();
        ui.add(ui.root(), Toast::new("Saved").with_kind(ToastKind::Success));
        ui.add(
            ui.root(),
            Toast::new("The upload failed").with_kind(ToastKind::Error).with_action("Retry"),
        );
        ui
    };
    check("toast", (340, 136), build, |_| {});
}

#[test]
fn a_tooltip_looks_as_in_the_manual() {
    let build = || {
        let mut ui = page();
        let undo = ui.add(ui.root(), IconButton::new("Undo", Icon::Undo).align_self(Align::Center));
        ui.add(undo, Tooltip::new("Take back the last change"));
        ui
    };
    check("tooltip", (220, 104), build, |screen| {
        screen.hover("Undo");
        screen.advance(ms(500));
    });
}
