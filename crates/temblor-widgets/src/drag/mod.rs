//! Drag and drop within a window.
//!
//! Both ends are decorators, so any widget can be either. The source runs the drag: it finds the
//! targets for its payload's type, tells them how to look, and hands one the payload.

mod active;
mod rows;
mod source;
mod target;

use crate::phrase;
pub use source::{DragEnded, DragSource, DragSourceBuilder, DragStarted};
pub use target::{Aimed, DropSpot, DropTarget, DropTargetBuilder, Dropped};
use temblor_core::accesskit::{Action, ActionData, CustomAction};
use temblor_core::{Description, Event, View};

/// What screen readers can ask for, in place of dragging.
#[derive(Clone, Copy)]
enum DragAction {
    // Out of the way of the ids that other widgets and apps use.
    PickUp = 0x6472_0001,
    Drop,
    Cancel,
}

impl DragAction {
    fn offer(self, view: &View, description: &mut Description) {
        let words = match self {
            Self::PickUp => phrase::PICK_UP,
            Self::Drop => phrase::DROP_HERE,
            Self::Cancel => phrase::CANCEL_DRAG,
        };
        let words = view.translate(words, &[]);
        description.add_action(Action::CustomAction);
        description.push_custom_action(CustomAction { id: self as i32, description: words });
    }

    fn is_asked(self, event: &Event) -> bool {
        matches!(event, Event::Access(request) if request.data == Some(&ActionData::CustomAction(self as i32)))
    }
}
