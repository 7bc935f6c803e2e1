use std::time::Duration;

use temblor::accesskit::{Action, ActionData};
use temblor::prelude::*;
use temblor::testing::Harness;
use temblor::{Input, Wake};

use crate::containers::assert_looks;

#[derive(Default)]
struct Log {
    drops: Vec<(&'static str, u32, Point)>,
    ends: Vec<DragEnded>,
    clicks: u32,
}

/// A button that offers 1 and a label that offers 2, beside a canvas that takes any number. In the
/// canvas is a slot that takes even ones.
fn studio() -> (Harness<Log>, Handle<Button>) {
    let mut ui = Ui::new();
    let one = ui.add(ui.root(), Button::new("One").at(0.0, 0.0));
    ui.add(one, DragSource::new("Dragging one", 1_u32));
    let two = ui.add(ui.root(), Label::new("Two").at(0.0, 50.0));
    ui.add(two, DragSource::new("Dragging two", 2_u32));
    let canvas =
        ui.add(ui.root(), Panel::column().size(200.0, 200.0).at(100.0, 0.0).named("Canvas"));
    let anywhere = ui.add(canvas, DropTarget::<u32>::new());
    ui.add(canvas, DropTarget::<String>::new());
    let slot = ui.add(canvas, Panel::column().size(40.0, 40.0).at(150.0, 150.0).named("Slot"));
    let even = ui.add(slot, DropTarget::new().accepting(|number: &u32| number.is_multiple_of(2)));

    let mut app = App::new(ui, Log::default());
    for (name, target) in [("canvas", anywhere), ("slot", even)] {
        app.on(target, move |_, log, it: &Dropped<u32>| {
            log.drops.push((name, it.payload, it.position))
        });
    }
    app.on_any(|_, log, _, ended: &DragEnded| log.ends.push(*ended));
    app.on(one, |_, log, _: &Clicked| log.clicks += 1);
    (Harness::new(app, (300, 200)), one)
}

#[test]
fn a_drop_gives_the_payload_and_position_and_a_click_is_still_a_click() {
    let (mut screen, _) = studio();
    screen.drag("One", (130.0, 40.0));
    assert_eq!(screen.state().drops, [("canvas", 1, Point::new(30.0, 40.0))]);
    assert_eq!((&*screen.state().ends, screen.state().clicks), (&[DragEnded::Dropped][..], 0));
    screen.click("One");
    assert_eq!(screen.state().clicks, 1);
}

#[test]
fn the_innermost_target_that_accepts_gets_the_drop() {
    let (mut screen, _) = studio();
    screen.drag("Two", "Slot");
    screen.drag("One", "Slot");
    screen.drag("One", (50.0, 150.0));
    let drops = [("slot", 2, Point::new(20.0, 20.0)), ("canvas", 1, Point::new(170.0, 170.0))];
    assert_eq!(screen.state().drops, drops);
    assert_eq!(screen.state().ends[2], DragEnded::Missed);
}

#[test]
fn escape_losing_the_window_or_losing_the_source_cancels_and_leaves_nothing_behind() {
    type Interruption = fn(&mut Harness<Log>, Handle<Button>);
    let interruptions: [Interruption; 3] = [
        |screen, _| _ = screen.keys("Escape"),
        |screen, _| _ = screen.input(Input::WindowUnfocused),
        |screen, source| screen.edit(|ui, _| ui.remove(source)),
    ];
    for interrupt in interruptions {
        let (mut screen, source) = studio();
        let bare = screen.pixel(200, 100);
        screen.press("One");
        screen.hover((130.0, 40.0));
        assert!(screen.pixel(200, 100) != bare && screen.bounds("Dragging one").x0 > 130.0);
        interrupt(&mut screen, source);
        screen.hover((140.0, 40.0));
        screen.release();
        assert!(screen.pixel(200, 100) == bare && !screen.shows("Dragging one"));
        assert_eq!(
            (&*screen.state().ends, screen.state().drops.len()),
            (&[DragEnded::Cancelled][..], 0)
        );
        screen.advance(std::time::Duration::from_millis(200));
        assert_eq!(screen.wake(), Wake::Idle);
    }
}

#[test]
fn a_finger_drags_only_after_a_hold_even_while_time_is_paused() {
    let (mut screen, _) = studio();
    screen.edit(|ui, _| ui.set_paused(true));
    for hold in [100, 400] {
        screen.touch("One");
        screen.advance(Duration::from_millis(hold));
        screen.slide((150.0, 100.0));
        screen.advance(Duration::from_secs(1));
        screen.release();
        assert_eq!(screen.state().drops.len(), usize::from(hold == 400));
    }
}

#[test]
fn the_keys_pick_up_choose_a_target_move_and_drop() {
    let (mut screen, _) = studio();
    screen.keys("Tab Tab Ctrl+M Tab Tab Tab Left Up Up Enter");
    assert_eq!(screen.state().drops, [("canvas", 2, Point::new(92.0, 84.0))]);
    let heard = screen.announcements();
    assert!(heard[0].starts_with("Picked up Dragging two"));
    assert_eq!(heard[1..3], ["Canvas", "Slot"]);
    assert_eq!(screen.focused_label().as_deref(), Some("Two"));
}

#[test]
fn a_screen_reader_picks_up_and_drops_by_action() {
    let (mut screen, _) = studio();
    assert!(screen.find("Canvas").data().custom_actions().is_empty());
    for (label, words) in [("Two", "Pick up"), ("Slot", "Drop here")] {
        let action = screen.find(label).data().custom_actions()[0].clone();
        assert_eq!(&*action.description, words);
        screen.act(label, Action::CustomAction, Some(ActionData::CustomAction(action.id)));
    }
    assert_eq!(screen.state().drops, [("slot", 2, Point::new(20.0, 20.0))]);
}

#[test]
fn a_drag_over_one_of_two_targets() {
    let build = |ui: &mut Ui, page| {
        let row = ui.add(page, Panel::row().gap(12.0).grow(1.0));
        let card = ui.add(row, Button::new("Fix the roof").align_self(Align::Start));
        ui.add(card, DragSource::new("Fix the roof", ()));
        for title in ["Doing", "Done"] {
            let lane = ui.add(row, Panel::column().card().padding(12.0).grow(1.0));
            ui.add(lane, Label::new(title).bold());
            ui.add(lane, DropTarget::<()>::new());
        }
    };
    assert_looks("drag_and_drop", (380, 130), build, |screen| {
        screen.press("Fix the roof");
        screen.hover((160.0, 56.0));
    });
}
