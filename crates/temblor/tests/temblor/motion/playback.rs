//! A user's own animation on the shared life cycle.

use std::time::Duration;

use temblor::prelude::FinishReason::{Completed, Detached, Restarted, Stopped};
use temblor::prelude::*;
use temblor::{Animation, Playback, PlaybackRequest, Run, Runs, Wake, Wakeup};

use crate::stage::{Stage, ms};

/// Counts a label up to a number in one second.
struct CountUp {
    label: Handle<Label>,
}

impl Animation for CountUp {
    type Request = f64;
    type RunData = f64;

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<f64>, total: f64) {
        runs.finish(cx, |_| Some(FinishReason::Restarted));
        runs.start(total, Duration::ZERO, Some(Duration::from_secs(1)));
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<f64>, motion: Motion) -> Wakeup {
        let Some(run) = runs.first() else { return Wakeup::default() };
        let moves = motion == Motion::Full;
        let progress = if moves { run.elapsed().as_secs_f64() } else { 1.0 };
        cx.ui_mut()[self.label].set_text(format!("{:.0}", run.data * progress));
        Wakeup { next_frame: moves, alarm: None }
    }

    fn end(&mut self, cx: &mut Context, run: &mut Run<f64>) {
        cx.ui_mut()[self.label].set_text(run.data.to_string());
    }
}

struct Counter(Playback<CountUp>);

impl Widget for Counter {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.0.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.0.event(cx, event);
    }
}

fn counting() -> (Stage, Handle<Label>, Handle<Counter>) {
    let mut stage = Stage::new();
    let label = stage.add(Label::new("0"));
    let counter = stage.add(Counter(Playback::new(CountUp { label })));
    stage.change(|ui| ui[counter].0.request(PlaybackRequest::Start(200.0)));
    (stage, label, counter)
}

#[test]
fn it_can_be_paused_and_resumed_and_ends_that_much_later() {
    let (mut stage, label, counter) = counting();
    stage.go_to(250);
    stage.change(|ui| ui[counter].0.request(PlaybackRequest::Pause));
    stage.go_to(750);
    assert_eq!((stage.ui()[label].text(), stage.wake()), ("50", Wake::Idle));
    stage.change(|ui| ui[counter].0.request(PlaybackRequest::Resume));
    stage.go_to(5000);
    assert_eq!((stage.ui()[label].text(), stage.ends()), ("200", vec![(1500, Completed)]));
}

#[test]
fn each_run_finishes_once_with_its_reason() {
    let (mut stage, _, counter) = counting();
    stage.change(|ui| {
        for request in
            [PlaybackRequest::Start(1.0), PlaybackRequest::Stop, PlaybackRequest::Start(2.0)]
        {
            ui[counter].0.request(request);
        }
        ui.remove(counter);
    });
    assert_eq!(stage.ends(), [(0, Restarted), (0, Stopped), (0, Detached)]);
}

#[test]
fn it_hears_of_reduced_motion_at_once_and_still_ends_on_time() {
    let (mut stage, label, _) = counting();
    stage.change(|ui| ui.set_motion(Motion::Reduced));
    assert_eq!((stage.ui()[label].text(), stage.wake()), ("200", Wake::At(ms(1000))));
}
