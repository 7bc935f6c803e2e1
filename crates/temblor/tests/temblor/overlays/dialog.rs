use temblor::Wake;
use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{Showcase, heard, ms, page, showcase, watching};

/// A page whose "Ask" button shows `dialog`.
fn asking(dialog: Dialog) -> (Showcase, Handle<Dialog>) {
    let mut ui = page();
    let ask = ui.add(ui.root(), Button::new("Ask"));
    let dialog = ui.add(ui.root(), dialog.hidden());
    let yes = ui.add(dialog, Button::new("Yes"));
    ui.add(dialog, Button::new("No"));
    ui.on(ask, move |ui, _: &Clicked| ui.set_visible(dialog, true));
    ui.on(yes, move |ui, _: &Clicked| ui.set_visible(dialog, false));
    (watching(ui, dialog.id()), dialog)
}

#[test]
fn it_is_answered_by_pointer_keys_and_screen_reader_and_the_focus_returns() {
    let ways: [fn(&mut Showcase) -> bool; 3] = [
        |screen| screen.click("Yes"),
        |screen| screen.keys("Enter"),
        |screen| screen.act("Yes", Action::Click, None),
    ];
    let (mut screen, dialog) = asking(Dialog::new("Sure?"));
    for way in ways {
        screen.click("Ask");
        assert!(screen.bounds(dialog).center().distance(Point::new(200.0, 200.0)) < 1.0);
        assert!(screen.find(dialog).role() == Role::Dialog && screen.find(dialog).is_modal());
        way(&mut screen);
        assert!(!screen.shows("Sure?"));
        assert_eq!(screen.focused_label().as_deref(), Some("Ask"));
    }
    assert_eq!(heard(&mut screen), "");
}

#[test]
fn nothing_behind_it_reacts_to_tab_clicks_the_wheel_shortcuts_or_screen_readers() {
    let (mut screen, _) = asking(Dialog::new("Sure?"));
    let (behind, view) = screen.edit(|ui, _| {
        let view = ui.add(ui.root(), ScrollView::new("Page").size(100.0, 50.0));
        let behind = ui.add(view, Checkbox::new("Behind"));
        ui.add(view, Panel::column().height(300.0));
        ui.add(ui.root(), super::menu_bar::menus().at(0.0, 360.0));
        ui.bind(behind, Key::F(5));
        (behind, view)
    });
    screen.click("Ask");
    for expected in ["No", "Yes", "No"] {
        screen.keys("Tab");
        assert_eq!(screen.focused_label().as_deref(), Some(expected));
    }
    screen.click(behind);
    screen.scroll(behind, (0.0, 40.0));
    screen.keys("F5 F2 F10");
    screen.act(behind, Action::Click, None);
    screen.advance(ms(500));
    assert!(!screen.ui()[behind].is_checked() && !screen.shows("Quit"));
    assert_eq!(screen.ui().scroll(view), Vec2::ZERO);
    assert_eq!(screen.focused_label().as_deref(), Some("No"));
    screen.keys("Escape");
    assert_eq!(heard(&mut screen), "Rejected Changed Dismissed");
    assert_eq!(screen.focused_label().as_deref(), Some("Ask"));
}

#[test]
fn an_insistent_dialog_rejects_escape() {
    let (mut screen, _) = asking(Dialog::new("Sure?").insistent());
    screen.keys("Tab Enter Escape");
    assert_eq!((heard(&mut screen).as_str(), screen.shows("Sure?")), ("Rejected", true));
}

#[test]
fn escape_closes_a_list_then_an_inner_dialog_then_the_outer_one() {
    let (mut screen, outer) = asking(Dialog::new("Outer"));
    screen.click("Ask");
    screen.keys("Tab");
    screen.edit(|ui, _| {
        let inner = ui.add(outer, Dialog::new("Inner"));
        ui.add(inner, Dropdown::new("Size", ["Small", "Large"]));
    });
    screen.keys("Enter");
    for (gone, focused) in [("Large", "Size"), ("Inner", "No"), ("Outer", "Ask")] {
        assert!(screen.shows(gone));
        screen.keys("Escape");
        assert_eq!((screen.shows(gone), screen.focused_label().as_deref()), (false, Some(focused)));
    }
}

#[test]
fn the_dialog_shown_last_veils_the_other_whichever_was_added_first() {
    let (mut screen, first) = asking(Dialog::new("First"));
    let second = screen.edit(|ui, _| ui.add(ui.root(), Dialog::new("Second").size(380.0, 380.0)));
    screen.play_until_still();
    assert_eq!(screen.pixel(30, 200), Color::WHITE);
    screen.edit(|ui, _| ui.set_visible(first, true));
    screen.play_until_still();
    assert_eq!(screen.pixel(70, 200), Color::WHITE);
    assert!(screen.pixel(30, 200).r < 200 && screen.shows(second));
}

#[test]
fn a_shaker_moves_the_card_and_not_the_veil() {
    let (mut screen, dialog) = showcase(Dialog::new("Wrong password"));
    screen.play_until_still();
    let resting = screen.screenshot();
    let shaker = UIShaker::new().amplitude(20.0, 0.0).times(1.0).duration(ms(400));
    screen.edit(|ui, _| ui.add(dialog, shaker.enabled(true)));
    screen.advance(ms(50));
    assert_eq!((screen.pixel(345, 200), resting.color_at(345, 200).r < 200), (Color::WHITE, true));
    assert_eq!([screen.pixel(0, 0), screen.pixel(399, 0)], [resting.color_at(0, 0); 2]);
    screen.play_until_still();
    assert_eq!(screen.screenshot(), resting);
}

#[test]
fn it_is_there_at_once_under_reduced_motion_and_in_a_paused_game() {
    let ways: [fn(&mut Ui); 2] = [|ui| ui.set_motion(Motion::Reduced), |ui| ui.set_paused(true)];
    for way in ways {
        let (mut screen, dialog) = asking(Dialog::new("Sure?"));
        screen.edit(|ui, _| way(ui));
        screen.click("Ask");
        assert_eq!((screen.ui().opacity(dialog), screen.wake()), (1.0, Wake::Idle));
    }
}

#[test]
fn it_keeps_its_title_and_veil_when_its_children_are_replaced() {
    let (mut screen, dialog) = showcase(Dialog::new("Title"));
    screen.play_until_still();
    let before = screen.screenshot();
    screen.edit(|ui, _| ui.remove_children(dialog));
    assert_eq!(screen.screenshot(), before);
}

#[test]
fn opening_and_closing_it_ten_thousand_times_leaves_nothing_behind() {
    let mut screen = Harness::new(App::new(Ui::new(), ()), (48, 48));
    let open_and_close = |screen: &mut Harness<()>| {
        let dialog = screen.edit(|ui, _| {
            let dialog = ui.add(ui.root(), Dialog::new("?").padding(4.0).width(40.0));
            ui.add(dialog, IconButton::new("Close", Icon::Close).size(8.0, 8.0));
            ui.on(dialog, move |ui, _: &Dismissed| ui.remove(dialog));
            dialog
        });
        screen.advance(ms(60));
        screen.input(temblor::Input::KeyDown(Key::Escape.into()));
        assert!(!screen.ui().contains(dialog));
        screen.app().stats()
    };
    let start = screen.app().stats();
    // The first showing leaves its glyphs in the cache, as any text does.
    let first = open_and_close(&mut screen);
    let last = (1..10_000).map(|_| open_and_close(&mut screen)).last().unwrap();
    assert_eq!((last.nodes, last.handlers), (start.nodes, start.handlers));
    assert_eq!(last.cached_bytes, first.cached_bytes);
    screen.advance(ms(200));
    assert_eq!(screen.wake(), Wake::Idle);
}

/// A page whose "Ask" button sets a signal, to which `bind` binds a dialog.
fn bound(
    bind: fn(Dialog, Signal<bool>) -> NewNode<Dialog>,
) -> (Showcase, Handle<Dialog>, Signal<bool>) {
    let mut ui = page();
    let is_open = ui.signal(false);
    ui.add(ui.root(), Button::new("Ask").when(move |ui, _: &Clicked| ui[is_open] = true));
    let dialog = bind(Dialog::new("Sure?"), is_open).with_children(Button::new("Yes"));
    let dialog = ui.add(ui.root(), dialog);
    (watching(ui, dialog.id()), dialog, is_open)
}

#[test]
fn a_bound_dialog_shows_again_after_escape() {
    let tied = bound(Dialog::two_way);
    let following = bound(|dialog, is_open| dialog.visible_if(move |ui| ui[is_open]));
    for (mut screen, ..) in [tied, following] {
        for _ in 0..3 {
            assert!(!screen.shows("Sure?"));
            screen.click("Ask");
            assert_eq!(screen.focused_label().as_deref(), Some("Yes"));
            screen.keys("Escape");
            assert_eq!(heard(&mut screen), "Changed Dismissed");
        }
    }
}

#[test]
fn a_tied_signal_and_the_dialog_follow_each_other() {
    let (mut screen, dialog, is_open) = bound(Dialog::two_way);
    for wanted in [true, false] {
        screen.edit(|ui, _| ui.set_visible(dialog, wanted));
        assert_eq!((screen.ui()[is_open], screen.shows("Sure?")), (wanted, wanted));
    }
    for wanted in [true, false, true] {
        screen.edit(|ui, _| ui[is_open] = wanted);
        assert_eq!((screen.ui()[is_open], screen.shows("Sure?")), (wanted, wanted));
    }
    assert_eq!(heard(&mut screen), "");
    screen.keys("Escape");
    assert!(!screen.ui()[is_open]);
}

#[test]
fn a_handler_of_the_dismissal_can_keep_a_tied_dialog_open() {
    let (mut screen, _, is_open) = bound(|dialog, is_open| {
        dialog.two_way(is_open).when(move |ui, _: &Dismissed| ui[is_open] = true)
    });
    screen.click("Ask");
    screen.keys("Escape");
    assert!(screen.ui()[is_open] && screen.shows("Sure?"));
}
