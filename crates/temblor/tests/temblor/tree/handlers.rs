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

#[test]
fn a_fast_sender_waits_for_the_app_and_loses_nothing() {
    let mut app = App::new(Ui::new(), 0_u32);
    let remote = app.remote();
    let mut sent = 0;
    while remote.try_send(|_, count| *count += 1).is_ok() {
        sent += 1;
    }
    assert_eq!((sent, remote.try_send(|_, _| {})), (16_384, Err(temblor::TrySendError::Full)));
    remote.send(|_, count| *count += 1).expect("the app's own thread does not wait");
    assert_eq!(app.next_alarm(), Some(Duration::ZERO));

    let sender = std::thread::spawn(move || {
        (0..50_000).try_for_each(|_| remote.send(|_, count| *count += 1))
    });
    while *app.state() < 66_385 {
        let before = *app.state();
        app.advance(Duration::ZERO);
        assert!(*app.state() - before <= 16_385);
    }
    assert_eq!(sender.join().unwrap(), Ok(()));
    assert_eq!(app.next_alarm(), None);
}

#[test]
fn a_waiting_sender_is_let_go_when_the_app_ends() {
    let app = App::new(Ui::new(), ());
    let remote = app.remote();
    while remote.try_send(|_, _| {}).is_ok() {}
    let sender = std::thread::spawn(move || remote.send(|_, _| {}));
    drop(app);
    assert_eq!(sender.join().unwrap(), Err(AppClosed));
}

#[test]
#[should_panic(expected = "tree/handlers.rs")]
fn a_handler_for_the_wrong_state_is_named_by_its_line_when_the_app_is_made() {
    let mut ui = Ui::new();
    let button = ui.add(ui.root(), Button::new("Count"));
    ui.on_with_state(button, |_, total: &mut u32, _: &Clicked| *total += 1);
    App::new(ui, 0_i32);
}

#[test]
#[should_panic(expected = "to be a `u32`, but it is a `i32`")]
fn a_remote_for_the_wrong_state_fails_at_once() {
    App::new(Ui::new(), 0_i32).ui().remote::<u32>();
}
