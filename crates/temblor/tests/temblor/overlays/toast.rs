use temblor::Wake;
use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{Showcase, heard, ms, showcase};

#[test]
fn it_is_announced_once_and_removes_itself_with_no_frames_in_between() {
    let (mut screen, _) = showcase(Button::new("Work"));
    screen.click("Work");
    screen.play_until_still();
    let (before, start) = (screen.screenshot(), screen.now());
    let toast = screen.edit(|ui, _| ui.add(ui.root(), Toast::new("Saved")));
    screen.play_until_still();
    assert_eq!(screen.bounds(toast).y1, 384.0);
    assert_eq!(screen.focused_label().as_deref(), Some("Work"));
    assert_eq!(screen.wake(), Wake::At(start + ms(5000)));
    screen.advance(ms(6000));
    assert!(!screen.ui().contains(toast));
    assert_eq!((screen.screenshot(), screen.wake()), (before, Wake::Idle));
    assert_eq!(screen.announcements(), ["Saved"]);
}

#[test]
fn its_buttons_work_by_pointer_keys_and_screen_reader() {
    type Way = fn(&mut Showcase) -> bool;
    let ways: [(Way, &str); 5] = [
        (|screen| screen.click("Undo"), "Clicked"),
        (|screen| screen.keys("Tab Enter Enter"), "Clicked"),
        (|screen| screen.act("Undo", Action::Click, None), "Clicked"),
        (|screen| screen.click("Dismiss"), "Dismissed"),
        (|screen| screen.keys("Tab Escape"), "Dismissed"),
    ];
    for (way, expected) in ways {
        let (mut screen, toast) =
            showcase(Toast::new("Deleted").with_action("Undo").with_duration(None));
        screen.advance(ms(60_000));
        way(&mut screen);
        screen.advance(ms(200));
        assert_eq!((heard(&mut screen).as_str(), screen.ui().contains(toast)), (expected, false));
    }
}

#[test]
fn it_waits_while_the_pointer_is_on_it() {
    let (mut screen, _) = showcase(Toast::new("Saved"));
    screen.play_until_still();
    screen.hover("Saved");
    screen.advance(ms(20_000));
    assert!(screen.shows("Saved"));
    screen.hover((5.0, 5.0));
    screen.advance(ms(5200));
    assert_eq!(heard(&mut screen), "Dismissed");
}

#[test]
fn four_pile_up_and_the_fifth_has_its_whole_time_afterwards() {
    let (mut screen, _) = showcase(Panel::column());
    let toasts =
        screen.edit(|ui, _| [1, 2, 3, 4, 5].map(|n| ui.add(ui.root(), Toast::new(n.to_string()))));
    screen.play_until_still();
    for pair in toasts[..4].windows(2) {
        assert_eq!(screen.bounds(pair[0]).y1 + 8.0, screen.bounds(pair[1]).y0);
    }
    assert!(!screen.shows("5"));
    screen.advance(ms(9000));
    assert_eq!((screen.shows("4"), screen.bounds(toasts[4]).y1), (false, 384.0));
    assert_eq!(screen.announcements()[4..], ["5"]);
}

#[test]
fn it_can_be_pressed_over_a_dialog_and_does_not_move_under_reduced_motion() {
    let (mut screen, _) = showcase(Dialog::new("Busy"));
    screen.edit(|ui, _| ui.set_motion(Motion::Reduced));
    let toast = screen.edit(|ui, _| ui.add(ui.root(), Toast::new("Saved")));
    assert_eq!((screen.ui().opacity(toast), screen.bounds(toast).y1), (1.0, 384.0));
    screen.click("Dismiss");
    assert!(!screen.ui().contains(toast));
}

#[test]
fn one_that_has_to_wait_for_room_is_announced_once() {
    let mut screen = Harness::new(App::new(Ui::new(), ()), (400, 90));
    for text in ["First", "Second", "Third"] {
        screen.edit(|ui, _| ui.add(ui.root(), Toast::new(text)));
    }
    for _ in 0..20 {
        screen.advance(ms(1000));
    }
    assert_eq!(screen.announcements(), ["First", "Second", "Third"]);
}

#[test]
fn none_is_announced_before_it_shows() {
    let mut screen = Harness::new(App::new(Ui::new(), ()), (400, 90));
    let texts = ["1", "2", "3", "4", "5", "6"];
    let toasts = screen.edit(|ui, _| texts.map(|text| ui.add(ui.root(), Toast::new(text))));
    for (index, toast) in toasts.into_iter().enumerate() {
        screen.play_until_still();
        assert!(screen.shows(toast));
        assert_eq!(screen.announcements(), &texts[..=index]);
        screen.advance(ms(5300));
    }
}

#[test]
fn in_a_flood_the_waiting_toasts_have_no_parts_and_the_rest_are_dismissed_at_once() {
    let mut app = App::new(Ui::new(), 0);
    app.on_any(|_, dismissed, _, _: &Dismissed| *dismissed += 1);
    let mut screen = Harness::new(app, (400, 400));
    screen.edit(|ui, _| {
        ui.set_paused(true);
        (0..10_000).for_each(|n| _ = ui.add(ui.root(), Toast::new(n.to_string())));
    });
    let (ui, toasts) = (screen.ui(), screen.ui().children(screen.ui().root()));
    assert_eq!((toasts.len(), *screen.state()), (104, 9896));
    assert!(toasts[4..].iter().all(|&toast| ui.parts(toast).is_empty()));
    screen.advance(ms(6000));
    assert_eq!(screen.announcements().len(), 8);
    assert!(screen.announcements().contains(&"9900".to_owned()));
}

#[test]
fn a_hidden_toast_takes_its_turn_when_it_is_made_visible() {
    let mut ui = Ui::new();
    let is_offline = ui.signal(false);
    ui.add(ui.root(), Toast::new("Offline").visible_if(move |ui| ui[is_offline]));
    let mut screen = Harness::new(App::new(ui, ()), (400, 400));
    screen.advance(ms(60_000));
    assert!(screen.announcements().is_empty());
    screen.edit(|ui, _| ui[is_offline] = true);
    screen.advance(ms(4000));
    assert!(screen.shows("Dismiss"));
    assert_eq!(screen.announcements(), ["Offline"]);
}

#[test]
fn a_toast_in_a_branch_returns_with_its_condition() {
    let mut ui = Ui::new();
    let is_offline = ui.signal(false);
    let page = Panel::column().child_if(move |ui| ui[is_offline], |_| Toast::new("Offline"));
    ui.add(ui.root(), page);
    let mut screen = Harness::new(App::new(ui, ()), (400, 400));
    for _ in 0..2 {
        screen.edit(|ui, _| ui[is_offline] = true);
        assert!(screen.shows("Dismiss"));
        screen.advance(ms(6000));
        assert!(!screen.shows("Offline"));
        screen.edit(|ui, _| ui[is_offline] = false);
    }
}
