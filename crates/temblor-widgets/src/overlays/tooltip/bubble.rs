use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextLayout;
use temblor_core::paint::{Canvas, Size};
use temblor_core::{Behavior, Description, PartState, View, Widget};

use crate::part;

/// A tooltip on the screen.
pub(super) struct Bubble {
    pub text: TextLayout,
}

impl Bubble {
    const WIDEST_TEXT: f64 = 280.0;
}

impl Widget for Bubble {
    fn behavior(&self) -> Behavior {
        Behavior::FADES | Behavior::MIRRORS
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = view.instant_appearance(part::TOOLTIP, PartState::ANY);
        let (window, frame) = (view.ui().display(view.id()).logical_size(), look.padding.x_value());
        let room = max_width.map_or(f64::MAX, |width| width - frame + 0.01);
        let mut size_within = |widest: f64| {
            look.around(self.text.measure(
                view.fonts(),
                &look.text,
                Some(room.min(widest).max(0.0)),
            ))
        };
        // A tooltip cannot be scrolled, so one that would be too tall takes the window's width.
        let usual = size_within(Self::WIDEST_TEXT);
        if usual.height > window.height { size_within(window.width - frame) } else { usual }
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let look = view.appearance(part::TOOLTIP, PartState::ANY);
        look.paint(canvas, view.rect());
        let room = look.inside(view.rect());
        let text = self.text.shape(view.fonts(), &look.text, Some(room.width() + 0.01));
        look.paint_text(canvas, &text, room.origin());
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::Tooltip);
        description.set_label(self.text.text());
    }
}
