use temblor::Wake;
use temblor::accesskit::Action;
use temblor::prelude::*;
use temblor::testing::Harness;

use crate::showcase::{Showcase, heard, ms, showcase};

#[test]
fn it_is_announced_once_and_removes_itself_with_no_frames_in_between() {
    let (mut screen, _) = showcase(Button::new("Work"));
    screen.click("Work");
    let before = screen.screenshot();
    let toast = screen.edit(|ui, _| ui.add(ui.root(), Toast::new("Saved")));
    screen.play_until_still();
    assert_eq!(screen.bounds(toast).y1, 384.0);
    assert_eq!(screen.focused_label().as_deref(), Some("Work"));
    assert_eq!(screen.wake(), Wake::At(ms(5000)));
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
