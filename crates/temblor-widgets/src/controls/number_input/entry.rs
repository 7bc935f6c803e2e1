//! How what the user types or steps becomes the value.

use std::any::Any;

use temblor_core::{Changed, Context, Submitted, View};

use super::NumberInput;
use super::spin_role::Requested;
use crate::controls::Quantity;
use crate::controls::edit::Typing;
use crate::{FocusLeft, Rejected, TextInput, phrase};

/// What ends an edit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Enter,
    /// The focus moved, a command is about to run, or a button was let go.
    MovedOn,
    /// A step takes over from the typing.
    Step,
    Escape,
}

impl NumberInput {
    /// The field turns Enter, the loss of the focus and `CommitEdit` into these events.
    pub(super) fn part_emitted(&mut self, cx: &mut Context, event: &dyn Any) {
        if event.is::<Changed>() {
            self.follow_typing(cx);
        } else if event.is::<Submitted>() {
            self.end_edit(cx, Ending::Enter);
        } else if event.is::<FocusLeft>() {
            self.end_edit(cx, Ending::MovedOn);
        } else if let Some(&Requested(value)) = event.downcast_ref() {
            self.step_to(cx, |_| value);
        }
        // A screen reader can edit a field that has no focus to lose.
        let is_edit = event.is::<Changed>() || event.is::<Requested>();
        if is_edit && !cx.ui().has_focus_within(cx.id()) {
            self.end_edit(cx, Ending::MovedOn);
        }
        cx.consume();
    }

    /// Commits the typed text or gives it up whole, and says whether it was not refused. Every edit
    /// ends here.
    pub(super) fn end_edit(&mut self, cx: &mut Context, ending: Ending) -> bool {
        let mut refusal = None;
        if let Some(Typing { before, .. }) = self.typing.take() {
            let typed = if ending == Ending::Escape { Ok(before) } else { self.typed(cx, before) };
            self.change(cx, *typed.as_ref().unwrap_or(&before));
            self.unsubmitted |= self.value() != self.quantity.nearest(before);
            self.written.clear();
            self.update_parts(cx);
            refusal = typed.err();
        }
        if let Some(reason) = refusal.as_deref() {
            self.show_refusal(cx, Some(reason));
            cx.emit(Rejected);
        } else if ending != Ending::MovedOn {
            self.show_refusal(cx, None);
        }
        // Enter on refused text must not submit, or it would press the default button.
        let submits = match ending {
            Ending::Enter => refusal.is_none(),
            Ending::MovedOn => self.unsubmitted,
            Ending::Step | Ending::Escape => false,
        };
        if submits {
            self.unsubmitted = false;
            cx.emit(Submitted);
        }
        refusal.is_none()
    }

    /// Goes to the value that `target` finds from the present one, and says whether that is a change.
    pub(super) fn step_to(&mut self, cx: &mut Context, target: impl FnOnce(&Self) -> f64) -> bool {
        let changed = self.end_edit(cx, Ending::Step) && self.change(cx, target(self));
        self.unsubmitted |= changed;
        if let Some(parts) = self.parts.filter(|_| changed)
            && let Some(field) = cx.ui_mut().get_mut(parts.field)
        {
            field.note_edit();
        }
        changed
    }

    /// It cannot be empty, so it goes as near to zero as its range allows.
    pub(super) fn forget(&mut self, cx: &mut Context) {
        (self.typing, self.unsubmitted) = (None, false);
        self.written.clear();
        if !self.change(cx, 0.0) {
            self.update_parts(cx);
        }
    }

    fn follow_typing(&mut self, cx: &mut Context) {
        let mut typing = self.typing.take().unwrap_or(Typing::new(self.value()));
        let value = typing.preview(self.typed(cx, typing.before).ok());
        self.typing = Some(typing);
        self.change(cx, value);
    }

    fn change(&mut self, cx: &mut Context, value: f64) -> bool {
        let changed = self.quantity.set(value);
        if changed {
            self.update_parts(cx);
            cx.emit(Changed);
        }
        changed
    }

    /// The value that the field's text stands for, or a message that says why there is none.
    fn typed(&self, view: &View, before: f64) -> Result<f64, String> {
        let field = self.parts.and_then(|parts| view.ui().get(parts.field));
        let text = field.map_or("", TextInput::text);
        // What the field wrote itself may be rounded, and must not round the value.
        if text == self.format(before) {
            return Ok(before);
        }
        let number = self.locale.read_number(text, &self.unit);
        let number = number.map_err(|error| view.translate(error.phrase(), &[]))?;
        let (min, max) = self.range().into_inner();
        let refusal = match (min > -Quantity::LIMIT, max < Quantity::LIMIT) {
            _ if self.range().contains(&number) => return Ok(self.quantity.nearest(number)),
            (true, true) => phrase::NUMBER_BETWEEN,
            _ if number < min => phrase::NUMBER_AT_LEAST,
            _ => phrase::NUMBER_AT_MOST,
        };
        Err(view.translate(refusal, &[("min", &self.format(min)), ("max", &self.format(max))]))
    }

    /// Marks the field as invalid until its text changes, or with `None` takes the mark away.
    fn show_refusal(&self, cx: &mut Context, reason: Option<&str>) {
        let Some(field) = self.parts.and_then(|parts| cx.ui_mut().get_mut(parts.field)) else {
            return;
        };
        match reason {
            Some(reason) => field.set_error(reason),
            None => field.clear_error(),
        }
    }
}
