//! When overlays close, what time they keep, and what they leave behind.

use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{MAX_DEPTH, Wake};

use crate::showcase::ms;

#[test]
fn menus_and_tooltips_close_when_their_anchor_is_scrolled_away_hidden_or_covered() {
    let openers: [fn(&mut Harness<()>); 3] = [
        |screen| _ = screen.click("File"),
        |screen| _ = screen.right_click("Anchor"),
        |screen| {
            screen.keys("Tab Tab");
            screen.advance(ms(500));
        },
    ];
    let changes: [fn(&mut Ui, NodeId); 4] = [
        |ui, view| ui.set_scroll(view, Vec2::new(0.0, 300.0)),
        |ui, view| ui.set_visible(view, false),
        |ui, view| ui.set_disabled(view, true),
        |ui, _| _ = ui.add(ui.root(), Dialog::new("Cover")),
    ];
    for (opener, open) in openers.into_iter().enumerate() {
        for (index, change) in changes.into_iter().enumerate() {
            let mut ui = Ui::new();
            let view = ui.add(ui.root(), ScrollView::new("View").height(100.0));
            let item = || [MenuItem::new("Popup", 0)];
            let bar = ui.add(view, MenuBar::new("Menu", [MenuItem::submenu("File", item())]));
            let anchor = ui.add(view, Button::new("Anchor"));
            let menu = ui.add(anchor, ContextMenu::new(item()));
            let tooltip = ui.add(anchor, Tooltip::new("Popup"));
            ui.add(view, Panel::column().height(500.0));
            let mut screen = Harness::new(App::new(ui, ()), (300, 300));
            open(&mut screen);
            assert!(screen.shows("Popup"));
            screen.edit(|ui, _| change(ui, view.id()));
            let ui = screen.ui();
            let is_open = ui[bar].is_open() || ui[menu].is_open() || ui[tooltip].is_open();
            assert!(!is_open && !screen.shows("Popup"), "opener {opener}, change {index}");
        }
    }
}

#[test]
fn a_dialog_shakes_and_comes_to_rest_in_a_paused_app() {
    let mut ui = Ui::new();
    ui.set_paused(true);
    let dialog = ui.add(ui.root(), Dialog::new("Sure?"));
    let shaker = ui.add(dialog, UIShaker::deny());
    ui.on(dialog, move |ui, _: &Rejected| ui[shaker].shake());
    let mut screen = Harness::new(App::new(ui, ()), (400, 300));
    screen.click((2.0, 2.0));
    assert_eq!(screen.ui().paint_wrapper_count(dialog), 1);
    screen.play(ms(2000));
    assert_eq!((screen.ui().paint_wrapper_count(dialog), screen.wake()), (0, Wake::Idle));
}

#[test]
fn a_flood_of_toasts_keeps_only_the_newest_waiting() {
    let mut app = App::new(Ui::new(), 0);
    app.on_any(|_, dismissed, _, _: &Dismissed| *dismissed += 1);
    let mut screen = Harness::new(app, (300, 300));
    for total in [500, 1000] {
        screen.edit(|ui, _| (0..500).for_each(|_| _ = ui.add(ui.root(), Toast::new("Failed"))));
        let toasts = screen.ui().children(screen.ui().root()).len();
        assert_eq!((toasts, *screen.state()), (104, total - 104));
    }
}

#[test]
fn removing_the_children_of_a_toast_or_a_dialog_leaves_their_insides() {
    let mut ui = Ui::new();
    let dialog = ui.add(ui.root(), Dialog::new("Title"));
    let toast = ui.add(ui.root(), Toast::new("Saved"));
    let mut screen = Harness::new(App::new(ui, ()), (300, 300));
    assert_eq!((screen.ui().children(dialog), screen.ui().children(toast)), (&[][..], &[][..]));
    screen.edit(|ui, _| ui.remove_children(toast));
    assert!(screen.shows("Saved") && screen.shows("Dismiss"));
}

#[test]
fn overlays_work_at_the_depth_limit_and_submenus_stop_where_the_tree_does() {
    let mut ui = Ui::new();
    let root = ui.root().id();
    let deep = (1..MAX_DEPTH).fold(root, |parent, _| ui.add(parent, Panel::column()).id());
    let nest = |inner, level| MenuItem::submenu(format!("Level {level}"), [inner]);
    ui.add(deep, MenuBar::new("Menu", [(0..40).rev().fold(MenuItem::new("End", 0), nest)]));
    ui.add(deep, Toast::new("Saved"));
    let dialog = ui.add(deep, Dialog::new("Deep").hidden());
    let mut screen = Harness::new(App::new(ui, ()), (300, 300));
    screen.keys("F10");
    screen.keys(&["Right"; 39].join(" "));
    assert!(screen.shows("Level 10") && !screen.shows("End") && screen.shows("Saved"));
    screen.edit(|ui, _| ui.set_visible(dialog, true));
    assert!(screen.shows("Deep") && !screen.shows("Level 10"));
}
