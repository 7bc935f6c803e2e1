use std::sync::mpsc;

use super::*;

#[test]
fn a_task_reports_in_order_and_then_gives_its_result() {
    let mut ui = Ui::new();
    let (log, progress, app_thread) =
        (ui.signal(Vec::new()), ui.signal(0), std::thread::current().id());
    let work = move |task: &temblor::TaskContext| {
        (1..=3).for_each(|piece| task.report(move |ui| ui[log].push(piece)));
        (1..=100_000).for_each(|step| task.set(progress, step));
        std::thread::current().id()
    };
    ui.spawn(ui.root(), work, move |ui, thread| {
        assert_ne!(thread.unwrap(), app_thread);
        let progress = ui[progress];
        ui[log].push(progress);
    });
    let mut screen = show(ui);
    screen.finish_tasks();
    assert_eq!(screen.ui()[log], [1, 2, 3, 100_000]);
}

#[test]
fn a_panic_in_a_task_reaches_its_handler_as_an_error() {
    let mut ui = Ui::new();
    let errors = ui.signal(Vec::new());
    let note = move |ui: &mut Ui, result: Result<(), temblor::TaskError>| {
        ui[errors].push(result.unwrap_err().message)
    };
    ui.spawn(ui.root(), |_| panic!("on a {}", "thread".to_owned()), note);
    ui.spawn_future(ui.root(), |_| async { panic!("in a future") }, note);
    let mut screen = show(ui);
    screen.finish_tasks();
    screen.edit(|ui, _| ui[errors].sort());
    assert_eq!(screen.ui()[errors], ["in a future", "on a thread"]);
}

#[test]
fn a_task_is_cancelled_when_its_node_goes_or_it_is_told_to() {
    for by_removal in [true, false] {
        let mut ui = Ui::new();
        let (node, heard) = (ui.add(ui.root(), Panel::row()), ui.signal(false));
        let ((to_task, from_test), (to_test, from_task)) = (mpsc::channel(), mpsc::channel());
        let work = move |task: &temblor::TaskContext| {
            to_test.send(task.is_cancelled()).unwrap();
            from_test.recv().unwrap();
            task.report(move |ui| ui[heard] = true);
            to_test.send(task.is_cancelled()).unwrap();
        };
        let task = ui.spawn(node, work, move |ui, _| ui[heard] = true);
        let mut screen = show(ui);
        assert_eq!((from_task.recv(), screen.ui().is_task_running(task)), (Ok(false), true));
        screen.edit(|ui, _| if by_removal { ui.remove(node) } else { ui.cancel_task(task) });
        to_task.send(()).unwrap();
        assert_eq!(from_task.recv(), Ok(true));
        screen.finish_tasks();
        assert!(!screen.ui()[heard] && !screen.ui().is_task_running(task));
    }
}

#[test]
fn a_cancelled_future_is_dropped() {
    let (mut ui, held) = (Ui::new(), Rc::new(()));
    let (node, copy) = (ui.add(ui.root(), Panel::row()), Rc::clone(&held));
    let wait = async move |_| {
        std::future::pending::<()>().await;
        drop(copy);
    };
    ui.spawn_future(node, wait, |_, _| {});
    let mut screen = show(ui);
    assert_eq!(Rc::strong_count(&held), 2);
    screen.edit(|ui, _| ui.remove(node));
    assert_eq!(Rc::strong_count(&held), 1);
}

#[test]
fn a_tokio_future_runs_on_its_runtime_and_answers_on_the_apps_thread() {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(1)
        .enable_time()
        .build()
        .unwrap();
    let mut ui = Ui::new();
    let status = ui.add(ui.root(), Label::new("Loading"));
    let fetch = |task: temblor::TaskContext| {
        runtime.spawn(async move {
            task.report(move |ui| ui[status].set_text("Nearly"));
            tokio::time::sleep(std::time::Duration::from_millis(1)).await;
            42
        })
    };
    ui.spawn_future(status, fetch, move |ui, answer| {
        let text = format!("{} {}", ui[status].text(), answer.unwrap().unwrap());
        ui[status].set_text(text);
    });
    let mut screen = show(ui);
    screen.finish_tasks();
    assert_eq!(screen.labels(), ["Nearly 42"]);
}
