use std::sync::mpsc;

use temblor::{AppClosed, Wake};

use super::*;

#[test]
fn a_handler_goes_when_its_widget_does() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Once"));
    let mut app = App::new(ui, Vec::new());
    app.on(button, move |ui, log, _: &Clicked| {
        log.push("first");
        ui.remove(button);
    });
    app.on(button, |_, log, _: &Clicked| log.push("second"));
    let mut screen = Harness::new(app, (100, 100));
    screen.click("Once");
    assert_eq!(screen.state(), &["first"]);
    assert_eq!(screen.app().stats().handlers, 0);
}

#[test]
fn a_handler_can_add_a_widget_with_a_handler_of_its_own() {
    let mut ui = Ui::new();
    let more = ui.add(ui.root(), Button::new("More"));
    ui.on(more, |ui, _: &Clicked| {
        let count = ui.add(ui.root(), Button::new("Count"));
        ui.on_with_state(count, |_, total: &mut u32, _: &Clicked| *total += 1);
    });
    let mut screen = Harness::new(App::new(ui, 0_u32), (100, 100));
    screen.click("More");
    screen.click("Count");
    assert_eq!(*screen.state(), 1);
}

#[test]
fn handlers_that_trigger_each_other_cannot_hang_a_frame() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Again"));
    let mut app = App::new(ui, true);
    app.on(button, move |ui, again, _: &Clicked| {
        if *again {
            ui.activate(button);
        }
    });
    let mut screen = Harness::new(app, (100, 100));
    screen.click("Again");
    assert_eq!(screen.wake(), Wake::NextFrame);
    screen.edit(|_, again| *again = false);
    screen.play_until_still();
    assert_eq!(screen.wake(), Wake::Idle);
}

#[test]
fn another_thread_wakes_the_driver_and_changes_the_app() {
    let mut ui = Ui::new();
    let label = ui.add(ui.root(), Label::new("Waiting"));
    let mut screen = show(ui);
    let (wake, woken) = mpsc::channel();
    screen.app_mut().set_waker(move || wake.send(()).unwrap());
    let remote = screen.app().remote();
    let sender = remote.clone();
    std::thread::spawn(move || sender.send(move |ui, _| ui[label].set_text("Done")));
    woken.recv().unwrap();
    screen.advance(ms(0));
    assert_eq!(screen.labels(), ["Done"]);

    drop(screen);
    assert_eq!(remote.send(|_, _| {}), Err(AppClosed));
}
