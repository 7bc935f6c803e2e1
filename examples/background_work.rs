//! Counts primes on another thread, with a progress bar and a button that cancels the work.

use temblor::TaskContext;
use temblor::prelude::*;

fn main() -> Result<(), temblor::Error> {
    let window = WindowOptions::new("Background work").size(400.0, 190.0);
    temblor::run(window, App::new(Ui::build(prime_counter), ()))
}

#[derive(Clone, PartialEq)]
enum Status {
    Counting { limit: u64 },
    Idle { message: String },
}

pub fn prime_counter(ui: &mut Ui) -> NewNode<Panel> {
    let limit = ui.signal(5_000_000.0);
    let status = ui.signal(Status::Idle { message: "The window stays live meanwhile".into() });
    let start = move |ui: &mut Ui, _: &Clicked| {
        ui[status] = Status::Counting { limit: ui[limit] as u64 };
    };
    let form = Panel::row().gap(8.0).align(Align::Center).with_children((
        Label::new("Up to"),
        NumberInput::new("Up to", 2.0..=1e9).with_step(1.0).two_way(limit).grow(1.0),
        Button::new("Count primes").primary().shortcut(Key::Enter).when(start),
    ));
    Panel::column()
        .padding(24.0)
        .gap(16.0)
        .with_children(form.disabled_if(move |ui| matches!(ui[status], Status::Counting { .. })))
        .child_for(
            move |ui| status.get(ui),
            move |ui, now| match now {
                Status::Counting { limit } => counting(ui, *limit, status).erased(),
                Status::Idle { message } => Label::new(message).erased(),
            },
        )
}

/// The task belongs to this row. Another status removes the row, and that cancels the task.
fn counting(ui: &mut Ui, limit: u64, status: Signal<Status>) -> NewNode<Panel> {
    let progress = ui.signal(0.0);
    let end = move |ui: &mut Ui, message: String| {
        ui.announce(ui.root(), &message);
        ui[status] = Status::Idle { message };
    };
    let row = Panel::row().gap(8.0).align(Align::Center).with_children((
        ProgressBar::new("Progress", 0.0)
            .follow(move |ui| ui[progress], ProgressBar::set_value)
            .grow(1.0),
        Button::new("Cancel").when(move |ui, _: &Clicked| end(ui, "Cancelled".into())),
    ));
    row.when_added(move |ui, row| {
        let work = move |task: &TaskContext| count_primes(limit, task, progress);
        ui.spawn(row, work, move |ui, result| match result {
            Ok(count) => end(ui, format!("There are {count} primes up to {limit}")),
            Err(error) => end(ui, error.to_string()),
        });
    })
}

/// Runs on a worker thread. It tries each divisor in turn, which is slow enough to watch.
fn count_primes(limit: u64, task: &TaskContext, progress: Signal<f64>) -> usize {
    (2..=limit)
        .take_while(|_| !task.is_cancelled())
        .filter(|number| (2..=number.isqrt()).all(|divisor| number % divisor != 0))
        .inspect(|&prime| task.set(progress, prime as f64 / limit as f64))
        .count()
}
