use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Size};
use temblor_core::{Behavior, Description, PartState, View, Widget};

use crate::{Caption, part};

/// The label that follows the pointer, for a source that builds no preview of its own.
pub(super) struct DefaultPreview(pub Caption);

impl Widget for DefaultPreview {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = view.instant_appearance(part::DRAG_PREVIEW, PartState::ANY);
        let Size { width, height } = look.around(self.0.measure_as(view, &look.text));
        Size::new(width.min(max_width.unwrap_or(width)), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let look = view.appearance(part::DRAG_PREVIEW, PartState::ANY);
        look.paint(canvas, view.rect());
        self.0.paint_as(view, canvas, look.inside(view.rect()), &look);
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Label);
        description.set_value(self.0.text());
    }
}
