//! Plays a label's effects, as the label's [`LetterAnimator`].
//!
//! Each effect is one run of a [`Playback`], which starts when the effect's first letter is revealed.
//! A frame adds up the poses of all runs, and has the label painted only if they have changed.

use std::fmt;
use std::ops::Range;
use std::time::Duration;

use temblor_core::{
    Animation, Context, Event, FinishReason, FlashLimiter, FlashSource, Motion, Playback,
    PlaybackRequest, Runs, Wakeup,
};
use temblor_shake::ShakeControl;
use temblor_widgets::{LetterAnimator, LetterPose, PosedLetter};

use crate::letters::letters_of;
use crate::{Markup, WordEffect};

pub(crate) struct WordAnimator {
    /// The markup that the label's text came from.
    pub(crate) markup: Option<Markup>,
    playback: Playback<Effects>,
    /// Whether the letters have yet to be found for the effects.
    is_stale: bool,
}

#[derive(Default)]
struct Effects {
    list: Vec<Applied>,
    letters: Vec<PosedLetter>,
    /// The poses of the frame that is being worked out.
    next: Vec<LetterPose>,
}

/// An effect on a range of the text.
struct Applied {
    range: Range<usize>,
    effect: WordEffect,
    /// The indices of its letters.
    letters: Range<usize>,
    /// The share of the text that it covers.
    share: f64,
    has_started: bool,
    limiter: FlashLimiter<1>,
    /// The latest time that the limit on flashes has let it show.
    shown: Duration,
}

enum Request {
    Start(usize),
    /// The effect's words are no longer revealed.
    Rewind(usize),
}

impl WordAnimator {
    pub(crate) fn add(&mut self, range: Range<usize>, effect: WordEffect) {
        let (letters, share, has_started, limiter, shown) = Default::default();
        let applied = Applied { range, effect, letters, share, has_started, limiter, shown };
        self.playback.animation_mut().list.push(applied);
        self.is_stale = true;
    }

    pub(crate) fn clear(&mut self) {
        self.playback.request(PlaybackRequest::Stop);
        *self.playback.animation_mut() = Effects::default();
        self.markup = None;
    }
}

impl LetterAnimator for WordAnimator {
    fn letters(&self) -> &[PosedLetter] {
        &self.playback.animation().letters
    }

    fn update(&mut self, cx: &mut Context, text: &str, revealed: usize) {
        if std::mem::take(&mut self.is_stale) {
            self.playback.animation_mut().find_letters(text);
        }
        for index in 0..self.playback.animation().list.len() {
            let applied = &mut self.playback.animation_mut().list[index];
            let is_due = applied.range.start < revealed && !applied.letters.is_empty();
            match (std::mem::replace(&mut applied.has_started, is_due), is_due) {
                (false, true) => {
                    self.playback.request(PlaybackRequest::Start(Request::Start(index)))
                }
                (true, false) => {
                    self.playback.request(PlaybackRequest::Adjust(Request::Rewind(index)))
                }
                _ => {}
            }
        }
        self.playback.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        self.playback.event(cx, event);
        if let Event::Detached = event {
            // Under another parent, the effects start afresh.
            self.playback.animation_mut().list.iter_mut().for_each(|it| it.has_started = false);
        }
    }

    fn forget_text(&mut self) {
        self.clear();
    }

    fn duplicate(&self) -> Box<dyn LetterAnimator> {
        let mut copy = Self { markup: self.markup.clone(), ..Self::default() };
        for Applied { range, effect, .. } in &self.playback.animation().list {
            copy.add(range.clone(), effect.clone());
        }
        Box::new(copy)
    }
}

impl Effects {
    /// Lists the letters that any effect touches, and gives each effect its own of those.
    fn find_letters(&mut self, text: &str) {
        let all = letters_of(text);
        let touched = |range: &Range<usize>| {
            let first = all.partition_point(|it| it.end <= range.start);
            first..if range.is_empty() {
                first
            } else {
                all.partition_point(|it| it.start < range.end).max(first)
            }
        };
        let mut pivots = vec![None; all.len()];
        for Applied { range, effect, .. } in &self.list {
            let own = touched(range);
            for index in own.clone() {
                let pivot = pivots[index].get_or_insert_with(|| all[index].clone());
                if effect.shares_pivot() && *pivot == all[index] {
                    *pivot = all[own.start].start..all[own.end - 1].end;
                }
            }
        }
        let posed = all.iter().cloned().zip(pivots).filter_map(|(range, pivot)| {
            Some(PosedLetter { range, pivot: pivot?, pose: LetterPose::default() })
        });
        self.letters = posed.collect();
        self.next = vec![LetterPose::default(); self.letters.len()];
        for applied in &mut self.list {
            let first = self.letters.partition_point(|it| it.range.end <= applied.range.start);
            applied.letters = first..first + touched(&applied.range).len();
            applied.share = applied.letters.len() as f64 / all.len() as f64;
        }
    }
}

impl Applied {
    /// The time to show it at. That stands still while the limit on flashes holds the effect back.
    fn allowed_time(&mut self, cx: &mut Context, elapsed: Duration) -> Duration {
        let coverage = self.share * self.effect.flashing_share();
        let source = FlashSource { node: cx.id(), coverage, returns: true };
        if coverage == 0.0
            || self.limiter.allows(cx.ui_mut(), source, [self.effect.flashing_level(elapsed)])
        {
            self.shown = elapsed;
        }
        self.shown
    }
}

impl Animation for Effects {
    type Request = Request;
    /// The index of the run's effect.
    type RunData = usize;

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<usize>, request: Request) {
        match request {
            Request::Start(index) => {
                let Applied { effect, limiter, shown, .. } = &mut self.list[index];
                (*limiter, *shown) = Default::default();
                runs.start(index, effect.delay, effect.duration);
            }
            Request::Rewind(index) => {
                runs.finish(cx, |run| (run.data == index).then_some(FinishReason::Restarted));
            }
        }
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<usize>, motion: Motion) -> Wakeup {
        let (is_shown, intensity) = (cx.ui().is_shown(cx.id()), cx.ui().shake_intensity());
        let mut next_frame = false;
        self.next.fill(LetterPose::default());
        for run in runs.iter().filter(|run| is_shown && run.has_begun()) {
            // The effects may have been replaced, with the update that stops their runs yet to come.
            let Some(applied) = self.list.get_mut(run.data) else { continue };
            let poses = &mut self.next[applied.letters.clone()];
            if motion == Motion::Full {
                let time = applied.allowed_time(cx, run.elapsed());
                applied.effect.add_to(poses, applied.range.start, time, intensity);
                next_frame |= applied.effect.moves();
            } else {
                applied.effect.add_still_to(poses);
            }
        }
        if !self.letters.iter().map(|it| &it.pose).eq(&self.next) {
            self.letters.iter_mut().zip(&self.next).for_each(|(letter, next)| letter.pose = *next);
            cx.request_paint_only();
        }
        Wakeup { next_frame, alarm: None }
    }
}

impl Default for WordAnimator {
    fn default() -> Self {
        Self { markup: None, playback: Playback::new(Effects::default()), is_stale: false }
    }
}

impl fmt::Debug for WordAnimator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effects = self.playback.animation().list.iter();
        f.debug_list().entries(effects.map(|it| (&it.range, &it.effect))).finish()
    }
}
