//! One chosen option of a multiple choice, and the button that removes it.

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Behavior, Context, Description, Event, Hit, IntoNode, PartState, Pins, View, Widget,
};

use crate::shared::line_height;
use crate::{Caption, Icon, part, phrase};

pub(super) struct Chip(Caption);

/// The user pressed the cross of the chip with this text.
pub(super) struct ChipRemoved(pub(super) String);

impl Chip {
    pub(super) fn new(text: &str) -> Self {
        Self(Caption::new(text))
    }

    pub(super) fn text(&self) -> &str {
        self.0.text()
    }
}

fn button_width(view: &View) -> f64 {
    view.instant_appearance(part::CHIP_BUTTON, PartState::ANY).size.width
}

impl Widget for Chip {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if ui.parts(id).is_empty() {
            let button =
                ChipButton(self.text().to_owned()).pinned(Pins { left: None, ..Pins::FILL });
            _ = ui.try_insert_part(id, 0, button);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let look = view.instant_appearance(part::CHIP, PartState::ANY);
        let frame = look.padding.x_value() + button_width(view);
        let natural = self.0.measure_as(view, &look.text).width.ceil() + frame;
        Size::new(natural.min(max_width.unwrap_or(natural).max(frame)), line_height(&look))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let look = view.appearance(part::CHIP, PartState::ANY);
        look.paint(canvas, view.rect());
        let room = look.inside(view.rect());
        let room = Rect { x1: room.x1 - button_width(view), ..room };
        self.0.paint_as(view, canvas, room, &look);
    }

    fn hit(&self, _: Size, _: Point) -> Hit {
        Hit::Through
    }
}

/// It takes no focus. The keyboard removes a chip with Backspace, or through the list.
struct ChipButton(String);

impl Widget for ChipButton {
    fn behavior(&self) -> Behavior {
        Behavior::CLICKABLE | Behavior::REACTIVE | Behavior::LEAVES_FOCUS | Behavior::MIRRORS
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::Activate = event {
            cx.emit(ChipRemoved(self.0.clone()));
        }
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        Size::new(button_width(view), 0.0)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let look = view.appearance(part::CHIP_BUTTON, view.part_state());
        look.paint(canvas, view.rect());
        let side = (view.theme().icon_size * 0.75).min(view.size().min_side());
        Icon::Close.paint_scaled(
            view,
            canvas,
            Rect::from_center_size(view.rect().center(), (side, side)),
            look.color,
        );
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Button);
        description.set_label(view.translate(phrase::REMOVE_CHIP, &[("item", &self.0)]));
    }
}
