use temblor_core::accesskit::{ActionData, Role};
use temblor_core::{Behavior, Context, Description, Event, View, Widget};

use crate::controls::Quantity;

/// Makes the text field that it decorates a spin button, to screen readers.
#[derive(Debug)]
pub(super) struct SpinRole {
    pub quantity: Quantity,
    pub stride: f64,
}

/// A screen reader asks for this value.
pub(super) struct Requested(pub f64);

impl Widget for SpinRole {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        // Text goes on to the field, to be read as if it had been typed.
        if let Event::Access(request) = event
            && !matches!(request.data, Some(ActionData::Value(_)))
            && let Some(value) = self.quantity.after_request(request, self.stride, cx.locale())
        {
            cx.emit(Requested(value));
            cx.consume();
        }
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::SpinButton);
        self.quantity.describe(self.stride, description);
    }
}
