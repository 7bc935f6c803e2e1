use temblor::accesskit::{Action, Role};
use temblor::prelude::*;
use temblor::testing::Harness;

use DialogAnswer::{Alternative, Cancelled, Confirmed};

fn page() -> (Harness<()>, Signal<Vec<DialogAnswer>>) {
    let mut ui = Ui::new();
    let answers = ui.signal(Vec::new());
    ui.add(ui.root(), Button::new("Page").focused());
    (Harness::new(App::new(ui, ()), (500, 300)), answers)
}

fn question() -> MessageDialog {
    MessageDialog::confirm("Save the changes?", "They are lost otherwise.", "Save")
}

#[test]
fn each_way_out_gives_its_answer_once_and_leaves_nothing_behind() {
    type Way = fn(&mut Harness<()>) -> bool;
    let ways: [(MessageDialog, Way, _); 8] = [
        (question(), |screen| screen.click("Save"), Confirmed),
        (question(), |screen| screen.keys("Enter"), Confirmed),
        (question(), |screen| screen.keys("Escape"), Cancelled),
        (question(), |screen| screen.keys("Shift+Tab Enter"), Cancelled),
        (question(), |screen| screen.act("Cancel", Action::Click, None), Cancelled),
        (question().danger(), |screen| screen.keys("Enter"), Cancelled),
        (question().with_alternative("Discard"), |screen| screen.click("Discard"), Alternative),
        (MessageDialog::new("Done", "<b>Plain</b>"), |screen| screen.click("OK"), Confirmed),
    ];
    for (index, (dialog, way, expected)) in ways.into_iter().enumerate() {
        let (mut screen, answers) = page();
        screen.edit(|ui, _| dialog.ask(ui, move |ui, answer| ui[answers].push(answer)));
        way(&mut screen);
        assert_eq!(screen.ui()[answers], [expected], "way {index}");
        assert_eq!(screen.ui().children(screen.ui().root()).len(), 1);
        assert_eq!(screen.focused_label().as_deref(), Some("Page"));
    }
}

#[test]
fn it_is_an_alert_whose_text_is_spoken_and_a_long_one_stays_in_the_window() {
    let (mut screen, _) = page();
    let text = "x".repeat(3000);
    screen.edit(|ui, _| MessageDialog::error("Failed", &text).show(ui));
    let dialog = screen.find(screen.ui().children(screen.ui().root())[1]);
    assert_eq!((dialog.role(), dialog.description()), (Role::AlertDialog, Some(text)));
    assert!(screen.bounds("OK").x1 <= 500.0 && screen.bounds("OK").y1 <= 300.0);
}

#[test]
fn two_at_once_are_answered_from_the_top() {
    let (mut screen, answers) = page();
    screen.edit(|ui, _| {
        question().ask(ui, move |ui, answer| ui[answers].push(answer));
        MessageDialog::new("Note", "").show(ui);
    });
    screen.keys("Escape");
    assert!(screen.ui()[answers].is_empty() && !screen.shows("Note"));
    screen.keys("Enter");
    assert_eq!(screen.ui()[answers], [Confirmed]);
}

fn wait_for(screen: &mut Harness<()>, label: &str) {
    while !screen.shows(label) {
        assert!(screen.app().wait_for_message(crate::stage::ms(60_000)), "{label} never came");
        screen.advance(crate::stage::ms(0));
    }
}

#[test]
fn a_future_awaits_the_answer_and_a_worker_waits_for_it() {
    let (mut screen, answers) = page();
    let note = move |ui: &mut Ui, answer: Result<_, _>| ui[answers].extend(answer.ok());
    screen.edit(|ui, _| ui.spawn_future(ui.root(), |task| question().ask_from(&task), note));
    wait_for(&mut screen, "Save");
    screen.click("Save");
    screen.finish_tasks();
    screen.edit(|ui, _| ui.spawn(ui.root(), |task| question().ask_from(task).wait(), note));
    wait_for(&mut screen, "Save");
    screen.keys("Escape");
    screen.finish_tasks();
    assert_eq!(screen.ui()[answers], [Confirmed, Cancelled]);
}

#[test]
fn cancelling_the_task_closes_the_dialog_and_losing_the_dialog_frees_the_task() {
    let (mut screen, answers) = page();
    let note = move |ui: &mut Ui, answer: Result<_, _>| ui[answers].extend(answer.ok());
    let task =
        screen.edit(|ui, _| ui.spawn_future(ui.root(), |task| question().ask_from(&task), note));
    wait_for(&mut screen, "Save");
    screen.edit(|ui, _| ui.cancel_task(task));
    screen.finish_tasks();
    assert!(!screen.shows("Save") && screen.ui()[answers].is_empty());

    screen.edit(|ui, _| ui.spawn(ui.root(), |task| question().ask_from(task).wait(), note));
    wait_for(&mut screen, "Save");
    screen.edit(|ui, _| ui.remove_children(ui.root()));
    screen.finish_tasks();
    assert_eq!(screen.ui()[answers], [Cancelled]);
}
