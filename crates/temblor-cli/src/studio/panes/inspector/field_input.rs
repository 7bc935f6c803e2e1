//! Decorators that give a field more than typing.

use temblor::prelude::*;
use temblor::{CursorIcon, TextInputKind};

/// How far a label is dragged for one step.
const PIXELS_PER_STEP: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub(super) enum FieldInput {
    /// So many steps up from its number.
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

/// Takes a field's keys for stepping and cancelling. Undo is the scene's and not the field's, so
/// that there is one history.
pub(super) struct FieldKeys;

impl Emits<FieldInput> for FieldKeys {}

impl Widget for FieldKeys {
    fn paint(&mut self, _: &mut View, _: &mut Canvas) {}

    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        let press = match event {
            Event::KeyDown(press) => press,
            Event::FocusLost => return cx.emit(FieldInput::Done),
            _ => return,
        };
        let field = cx.ui().downcast::<TextInput>(cx.parent());
        let is_one_line =
            field.is_some_and(|field| cx.ui()[field].kind() != TextInputKind::MultiLine);
        let undo = Shortcut::command('z');
        cx.emit(match press.key {
            Key::Up if is_one_line => FieldInput::Steps(stride(press.modifiers)),
            Key::Down if is_one_line => FieldInput::Steps(-stride(press.modifiers)),
            Key::Enter if is_one_line && press.modifiers == Modifiers::SHIFT => FieldInput::NewLine,
            Key::Escape => FieldInput::Cancel,
            _ if undo.shift().matches(press) || Shortcut::command('y').matches(press) => {
                FieldInput::Redo
            }
            _ if undo.matches(press) => FieldInput::Undo,
            _ => return,
        });
        cx.consume();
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
