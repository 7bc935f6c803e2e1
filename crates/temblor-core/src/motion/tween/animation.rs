//! How a tween starts, takes over from the other tweens of its parent, and shows.

use std::time::Duration;

use super::look::{Look, Parts};
use super::parent::{self, Interrupted};
use super::timeline::{Origin, Timeline};
use super::{Tween, TweenSettings};
use crate::motion::flash_limit::RETRY_PERIOD;
use crate::{Animation, Context, FinishReason, Handle, Motion, Run, Runs, Wakeup};

pub(super) struct TweenAnimation {
    pub settings: TweenSettings,
}

pub(super) enum Stage {
    /// Its first delay has yet to run out, and until then it leaves the other tweens alone. It has
    /// its settings as they were at the start, and the speed that it inherits from its last run.
    Waiting(TweenSettings, Look),
    Moving(Box<Timeline>),
}

impl Animation for TweenAnimation {
    type Request = ();
    type RunData = Stage;

    fn default_request(&self) -> Option<()> {
        Some(())
    }

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Stage>, (): ()) {
        let delay = self.settings.steps.first().map_or(Duration::ZERO, |step| step.delay);
        let velocity = moving(runs)
            .filter(|_| delay.is_zero())
            .map(|(timeline, elapsed)| timeline.velocity_at(elapsed));
        self.interrupt(cx, runs);
        runs.finish(cx, |_| Some(FinishReason::Restarted));
        runs.start(
            Stage::Waiting(self.settings.clone(), velocity.unwrap_or_default()),
            delay,
            None,
        );
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<Stage>, motion: Motion) -> Wakeup {
        let Some((timeline, elapsed)) = moving(runs) else { return Wakeup::default() };
        let is_held_back = !apply(cx, timeline, elapsed);
        if timeline.is_over(elapsed) {
            return Wakeup::default();
        }
        let outlook = timeline.outlook(elapsed, motion);
        if outlook.is_moving && motion == Motion::Full && timeline.parts.intersects(Parts::MOVEMENT)
        {
            let parent = cx.parent();
            cx.ui_mut().note_motion(parent);
        }
        let retry = (is_held_back && !outlook.is_moving).then_some(RETRY_PERIOD);
        let wait = outlook.next_turn.into_iter().chain(retry).min();
        Wakeup {
            next_frame: outlook.is_moving,
            alarm: wait.and_then(|wait| runs.now().checked_add(wait)),
        }
    }

    fn begin(&mut self, cx: &mut Context, run: &mut Run<Stage>) {
        if let Stage::Waiting(settings, velocity) = &run.data {
            let timeline = take_over(cx, settings, *velocity);
            run.set_length(timeline.length());
            run.data = Stage::Moving(Box::new(timeline));
        }
    }

    /// It completes only once the parent is on its targets, which a handler may rely on.
    fn end(&mut self, cx: &mut Context, run: &mut Run<Stage>) {
        if let Stage::Moving(timeline) = &run.data
            && !apply(cx, timeline, run.elapsed())
        {
            run.set_length(run.elapsed().checked_add(RETRY_PERIOD));
        }
    }

    fn interrupt(&mut self, cx: &mut Context, runs: &Runs<Stage>) {
        if let Some((timeline, elapsed)) = moving(runs) {
            apply(cx, timeline, elapsed);
            let parent = cx.parent();
            Interrupted::note(cx.ui_mut(), parent, timeline);
        }
    }

    fn rewind(&mut self, cx: &mut Context, run: &mut Run<Stage>) {
        let (elapsed, has_begun) = (run.elapsed(), run.has_begun());
        let Stage::Moving(timeline) = &mut run.data else { return };
        let regains = timeline.regain_parts(elapsed);
        if !has_begun {
            let parent = cx.parent();
            timeline.first().apply(timeline.parts, cx.ui_mut(), parent);
            run.data = Stage::Waiting(self.settings.clone(), Look::default());
            run.set_length(None);
        }
        if regains {
            run.stop_after(None);
        }
    }
}

/// The timeline of the run that has begun, and the time since then.
fn moving(runs: &Runs<Stage>) -> Option<(&Timeline, Duration)> {
    let run = runs.first()?;
    let Stage::Moving(timeline) = &run.data else { return None };
    Some((timeline, run.elapsed()))
}

/// Says whether the parent now shows all that the timeline has for this time.
fn apply(cx: &mut Context, timeline: &Timeline, elapsed: Duration) -> bool {
    let (node, look) = (cx.parent(), timeline.at(elapsed, cx.ui().motion()));
    parent::show(cx.ui_mut(), node, timeline, look)
}

/// Plans a tween from the parent's state at this instant, which the other tweens may not have drawn yet.
fn take_over(cx: &mut Context, settings: &TweenSettings, velocity: Look) -> Timeline {
    let (node, theme, motion) = (cx.parent(), cx.theme(), cx.ui().motion());
    let (ui, wanted) = (cx.ui_mut(), Timeline::parts_of(settings, &theme));
    let others: Vec<Handle<Tween>> =
        ui.children(node).iter().filter_map(|&child| ui.downcast(child)).collect();
    let rest = Interrupted::take_rest(ui, node, wanted);
    let mut origin = Origin { look: Look::of(ui, node), velocity, rest };
    for other in others {
        let node_time = ui.time_of(other);
        for run in ui[other].playback.runs_at(node_time).iter_mut() {
            give_up(run, wanted, motion, &mut origin);
        }
    }
    let timeline = Timeline::new(settings, &theme, origin);
    parent::prepare(ui, node, &timeline);
    timeline
}

/// Takes the `wanted` parts from a run, and puts into `origin` where that run had brought them.
fn give_up(run: &mut Run<Stage>, wanted: Parts, motion: Motion, origin: &mut Origin) {
    let elapsed = run.elapsed();
    let Stage::Moving(timeline) = &mut run.data else { return };
    let parts = timeline.parts & wanted;
    *origin = Origin {
        look: origin.look.with(parts, timeline.at(elapsed, motion)),
        velocity: origin.velocity.with(parts, timeline.velocity_at(elapsed)),
        rest: origin.rest.with(parts, timeline.rest_after(elapsed)),
    };
    timeline.lose_parts(parts, elapsed);
    // One that is at its end has completed, even if it has not heard its alarm yet.
    if timeline.parts.is_empty() && !parts.is_empty() && !timeline.is_over(elapsed) {
        run.stop_after(Some(Duration::ZERO));
    }
}
