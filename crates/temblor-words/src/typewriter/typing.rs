//! A typewriter's one run, and what it does to the label.

use std::time::Duration;

use temblor_core::{Animation, Context, FinishReason, Handle, Motion, Run, Runs, Wakeup};
use temblor_widgets::Label;

use super::LetterTyped;
use super::schedule::{Pace, Schedule};
use crate::{LabelWords, Markup};

pub(super) enum Request {
    /// Types this, or else the text that the label has.
    Type(Option<Box<Markup>>),
    Skip,
}

pub(super) struct Typing {
    pub(super) pace: Pace,
    /// The text of the latest run.
    text: String,
    schedule: Schedule,
    /// How many of its graphemes have been typed.
    count: usize,
    /// The limit that the label was given last.
    revealed: Option<usize>,
    /// Whether the motion was reduced at the last look, so that the label showed all its text.
    pub(super) is_reduced: bool,
}

fn label_of(cx: &Context) -> Option<Handle<Label>> {
    cx.ui().downcast(cx.parent())
}

impl Typing {
    pub(super) fn new(pace: Pace) -> Self {
        let (text, schedule) = Default::default();
        Self { pace, text, schedule, count: 0, revealed: None, is_reduced: false }
    }

    pub(super) fn progress(&self) -> f64 {
        match self.schedule.strokes.len() {
            0 => 1.0,
            all => self.count as f64 / all as f64,
        }
    }

    /// Whether the label has been given a text that has not been typed.
    pub(super) fn has_new_text(&self, cx: &Context) -> bool {
        label_of(cx).map(|label| &cx.ui()[label]).is_some_and(|label| {
            !label.text().is_empty()
                && (label.text(), label.revealed()) != (&self.text, self.revealed)
        })
    }

    /// Sets how many bytes the label shows. While it has any limit, a new text starts out hidden.
    pub(super) fn reveal(&mut self, cx: &mut Context, bytes: Option<usize>) {
        self.revealed = bytes;
        if let Some(label) = label_of(cx).filter(|&label| cx.ui()[label].revealed() != bytes) {
            cx.ui_mut()[label].set_revealed(bytes);
        }
    }

    /// Hides the label's text, which then counts as new.
    pub(super) fn hide(&mut self, cx: &mut Context) {
        self.reveal(cx, Some(0));
        self.text.clear();
    }

    /// Whether the label's text is no longer the one that is being typed.
    fn is_outdated(&self, cx: &Context) -> bool {
        label_of(cx).is_some_and(|label| cx.ui()[label].text() != self.text)
    }

    /// Shows so many graphemes, and tells of the last if it is new.
    fn type_up_to(&mut self, cx: &mut Context, count: usize) {
        if self.is_outdated(cx) {
            return;
        }
        let last = count.checked_sub(1).map(|index| self.schedule.strokes[index].0.clone());
        self.reveal(cx, Some(last.as_ref().map_or(0, |range| range.end)));
        if std::mem::replace(&mut self.count, count) != count
            && let Some(range) = last
            && let Some(letter) = self.text[range.clone()].chars().next()
        {
            cx.emit(LetterTyped { letter, offset: range.start, progress: self.progress() });
        }
    }
}

impl Animation for Typing {
    type Request = Request;
    type RunData = ();

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<()>, request: Request) {
        let Request::Type(markup) = request else {
            self.count = self.schedule.strokes.len();
            if runs.finish(cx, |_| Some(FinishReason::Completed)) > 0 {
                self.type_up_to(cx, self.count);
            }
            return;
        };
        runs.finish(cx, |_| Some(FinishReason::Restarted));
        if let Some((label, markup)) = label_of(cx).zip(markup) {
            cx.ui_mut()[label].set_markup(*markup);
        }
        let label = label_of(cx).map(|label| &cx.ui()[label]);
        let pauses = label.and_then(Label::markup).map_or(&[][..], |markup| &markup.pauses);
        self.text = label.map_or("", Label::text).to_owned();
        (self.schedule, self.count) = (Schedule::new(&self.text, self.pace, pauses), 0);
        self.reveal(cx, Some(0));
        runs.start((), Duration::ZERO, Some(self.schedule.length));
    }

    fn default_request(&self) -> Option<Request> {
        Some(Request::Type(None))
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<()>, motion: Motion) -> Wakeup {
        self.is_reduced = motion == Motion::Reduced;
        let Some(run) = runs.first().filter(|_| cx.ui().is_shown(cx.id())) else {
            return Wakeup::default();
        };
        let count = self.schedule.count_at(run.elapsed());
        self.type_up_to(cx, count);
        let wait = self.schedule.strokes.get(count).map(|stroke| stroke.1 - run.elapsed());
        Wakeup { next_frame: false, alarm: wait.map(|wait| runs.now().saturating_add(wait)) }
    }

    fn end(&mut self, cx: &mut Context, _: &mut Run<()>) {
        self.type_up_to(cx, self.schedule.strokes.len());
    }

    fn interrupt(&mut self, cx: &mut Context, _: &Runs<()>) {
        self.count = self.schedule.strokes.len();
        self.reveal(cx, None);
    }
}
