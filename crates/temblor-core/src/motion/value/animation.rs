//! How a value tween starts, takes over from the other tweens of its subject, and shows.

use std::time::Duration;

use super::glide::{Glide, Origin, Settings};
use super::subject::Subject;
use super::{Tweenable, ValueTween};
use crate::motion::flash_limit::RETRY_PERIOD;
use crate::{Animation, Context, FinishReason, FlashSource, Motion, Run, Runs, Wakeup};

pub(super) struct ValueAnimation<T> {
    pub subject: Subject<T>,
    pub settings: Settings<T>,
    /// The value that it wrote last.
    pub shown: Option<T>,
}

pub(super) enum Stage<T: Tweenable> {
    /// Its delay has yet to run out. It may inherit the place and the speed of its last run.
    Waiting(Settings<T>, Option<Origin<T>>),
    /// It has the elapsed time at which another tween took over, if one has.
    Moving(Glide<T>, Option<Duration>),
}

impl<T: Tweenable> Animation for ValueAnimation<T> {
    type Request = ();
    type RunData = Stage<T>;

    fn default_request(&self) -> Option<()> {
        Some(())
    }

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Stage<T>>, (): ()) {
        let (delay, motion) = (self.settings.delay, cx.ui().motion());
        let origin =
            runs.first().and_then(moving).and_then(|(glide, time)| glide.hand_over(time, motion));
        self.interrupt(cx, runs);
        runs.finish(cx, |_| Some(FinishReason::Restarted));
        runs.start(
            Stage::Waiting(self.settings.clone(), origin.filter(|_| delay.is_zero())),
            delay,
            None,
        );
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<Stage<T>>, motion: Motion) -> Wakeup {
        let Some((glide, elapsed)) = runs.first().and_then(moving) else {
            return Wakeup::default();
        };
        let is_held_back = !self.apply(cx, glide, elapsed);
        let next_frame = glide.moves(motion) && !glide.is_over(elapsed);
        let retry = (is_held_back && !next_frame).then(|| runs.now().saturating_add(RETRY_PERIOD));
        Wakeup { next_frame, alarm: retry }
    }

    fn begin(&mut self, cx: &mut Context, run: &mut Run<Stage<T>>) {
        let Stage::Waiting(settings, inherited) = &run.data else { return };
        let (theme, settings) = (cx.theme(), settings.clone());
        let origin = self.take_over(cx).or_else(|| inherited.clone()).unwrap_or_else(|| {
            let value = (self.subject.get)(cx.ui()).or_else(|| self.shown.clone());
            let value = value.unwrap_or_else(|| settings.target.clone());
            Origin { numbers: value.resolved(&theme).to_numbers(), value, speed: None }
        });
        // Something else may have written the subject since, so the next value is written in any case.
        self.shown = None;
        let glide = Glide { to: settings.target.resolved(&theme), settings, origin };
        if let Some(color) = glide.origin.value.resolved(&theme).as_color() {
            let source = source(cx, &glide);
            self.subject.identity.resume_limit(cx.ui_mut(), source, color);
        }
        run.set_length(glide.length());
        run.data = Stage::Moving(glide, None);
    }

    /// It completes only once the subject has its target, which a handler may rely on.
    fn end(&mut self, cx: &mut Context, run: &mut Run<Stage<T>>) {
        let Some((glide, elapsed)) = moving(run) else { return };
        let shown = self.shown.take();
        if !self.apply(cx, glide, elapsed) {
            self.shown = shown;
            run.set_length(elapsed.checked_add(RETRY_PERIOD));
        }
    }

    fn interrupt(&mut self, cx: &mut Context, runs: &Runs<Stage<T>>) {
        if let Some((glide, elapsed)) = runs.first().and_then(moving) {
            self.apply(cx, glide, elapsed);
        }
    }

    fn rewind(&mut self, cx: &mut Context, run: &mut Run<Stage<T>>) {
        let (elapsed, has_begun) = (run.elapsed(), run.has_begun());
        let Stage::Moving(glide, yielded_at) = &mut run.data else { return };
        let regains = yielded_at.take_if(|time| elapsed <= *time).is_some();
        if regains {
            self.shown = None;
        }
        if !has_begun {
            self.write(cx, glide.origin.value.clone());
            run.data = Stage::Waiting(glide.settings.clone(), None);
            run.set_length(None);
        }
        if regains {
            run.stop_after(None);
        }
    }
}

impl<T: Tweenable> ValueAnimation<T> {
    /// Says whether the subject now has the glide's value for this time.
    fn apply(&mut self, cx: &mut Context, glide: &Glide<T>, elapsed: Duration) -> bool {
        let value = glide.at(elapsed, cx.ui().motion());
        let color =
            glide.to.as_color().map(|to| value.resolved(&cx.theme()).as_color().unwrap_or(to));
        let is_allowed = color.is_none_or(|color| {
            let source = source(cx, glide);
            self.subject.identity.may_show(cx.ui_mut(), source, color)
        });
        if is_allowed && self.shown.as_ref() != Some(&value) {
            self.write(cx, value);
        }
        is_allowed
    }

    fn write(&mut self, cx: &mut Context, value: T) {
        self.shown = Some(value.clone());
        (self.subject.set)(cx.ui_mut(), value);
    }

    /// Stops the subject's other tweens, and gives where they had brought it at this instant.
    fn take_over(&self, cx: &mut Context) -> Option<Origin<T>> {
        let (ui, mut origin) = (cx.ui_mut(), None);
        let (motion, others) = (ui.motion(), self.subject.identity.tweens(ui));
        for other in others {
            // This one is out of the tree while it runs, so it does not find itself.
            let Some(other) = ui.downcast::<ValueTween<T>>(other) else { continue };
            let node_time = ui.time_of(other);
            for run in ui[other].playback.runs_at(node_time).iter_mut() {
                let elapsed = run.elapsed();
                let Stage::Moving(glide, yielded_at @ None) = &mut run.data else { continue };
                *yielded_at = Some(elapsed);
                // One that is at its end has completed, even if it has not heard its alarm yet.
                let (value, is_over) = (glide.at(elapsed, motion), glide.is_over(elapsed));
                let numbers = if value == glide.settings.target {
                    glide.to.to_numbers()
                } else {
                    glide.origin.numbers
                };
                origin = glide.hand_over(elapsed, motion).or(Some(Origin {
                    value,
                    numbers,
                    speed: None,
                }));
                if !is_over {
                    run.stop_after(Some(Duration::ZERO));
                }
            }
        }
        origin
    }
}

/// The glide of a run that has begun and still drives its subject, and the time since it began.
fn moving<T: Tweenable>(run: &Run<Stage<T>>) -> Option<(&Glide<T>, Duration)> {
    let Stage::Moving(glide, None) = &run.data else { return None };
    Some((glide, run.elapsed()))
}

fn source<T: Tweenable>(cx: &Context, glide: &Glide<T>) -> FlashSource {
    FlashSource { node: cx.parent(), coverage: 1.0, returns: glide.returns_soon() }
}
