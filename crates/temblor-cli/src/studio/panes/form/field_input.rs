//! What a field takes besides typing: some keys, and a drag of its label.

use temblor::prelude::*;
use temblor::{CursorIcon, KeyPress};

/// How far a label is dragged for one step.
const PIXELS_PER_STEP: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum FieldInput {
    /// The field's number is to go up by this many steps.
    Steps(f64),
    NewLine,
    /// The steps are over.
    Done,
    Cancel,
    Undo,
    Redo,
}

fn stride(modifiers: Modifiers) -> f64 {
    if modifiers.contains(Modifiers::SHIFT) { 10.0 } else { 1.0 }
}

impl Emits<FieldInput> for TextInput {}

impl FieldInput {
    /// What a key means in a field. Undo is the scene's and not the field's, so that there is one history.
    pub(super) fn of_key(press: &KeyPress, is_one_line: bool) -> Option<Self> {
        let undo = Shortcut::command('z');
        Some(match press.key {
            Key::Up if is_one_line => Self::Steps(stride(press.modifiers)),
            Key::Down if is_one_line => Self::Steps(-stride(press.modifiers)),
            Key::Enter if is_one_line && press.modifiers == Modifiers::SHIFT => Self::NewLine,
            Key::Escape => Self::Cancel,
            _ if undo.shift().matches(press) || Shortcut::command('y').matches(press) => Self::Redo,
            _ if undo.matches(press) => Self::Undo,
            _ => return None,
        })
    }
}

/// Lets a number's label be dragged sideways to change it.
#[derive(Default)]
pub(super) struct Scrub {
    /// The steps that this drag has made so far.
    taken: f64,
}

impl Emits<FieldInput> for Scrub {}

impl Widget for Scrub {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                self.taken = 0.0;
                cx.consume();
            }
            Event::PointerMoved(pointer) if cx.has_pointer() => {
                let steps = ((pointer.position.x - pointer.origin.x) / PIXELS_PER_STEP).trunc();
                let more = steps - std::mem::replace(&mut self.taken, steps);
                if more != 0.0 {
                    cx.emit(FieldInput::Steps(more * stride(pointer.modifiers)));
                }
            }
            Event::PointerUp(_) => cx.emit(FieldInput::Done),
            Event::PointerCancelled => cx.emit(FieldInput::Cancel),
            _ => {}
        }
    }

    fn cursor(&self, _: Point) -> Option<CursorIcon> {
        Some(CursorIcon::EwResize)
    }
}
