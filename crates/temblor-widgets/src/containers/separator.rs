use temblor_core::accesskit::{Orientation, Role};
use temblor_core::paint::{Canvas, Point, Size};
use temblor_core::{
    Align, Behavior, Context, Description, Flow, Hit, PartState, Style, View, Widget,
};

use crate::part;
use crate::shared::thickness;

/// A line between its neighbours: upright in a row, and level anywhere else.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Label::new("Above"));
/// ui.add(ui.root(), Separator::new());
/// ui.add(ui.root(), Label::new("Below"));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct Separator;

impl Separator {
    /// A line in the theme's border colour.
    pub fn new() -> Self {
        Self
    }
}

fn is_upright(view: &View) -> bool {
    view.ui().style(view.parent()).flow == Flow::Row
}

impl Widget for Separator {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED
    }

    fn initial_style(&self) -> Style {
        Style { align_self: Some(Align::Stretch), ..Style::default() }
    }

    fn update(&mut self, _: &mut Context) {
        // It has nothing that a borrower could change.
    }

    fn measure(&mut self, view: &mut View, _: Option<f64>) -> Size {
        let width = thickness(view, &view.instant_appearance(part::SEPARATOR, PartState::ANY));
        Size::new(width, width)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let state = PartState::ANY.with(PartState::VERTICAL, is_upright(view));
        let look =
            view.appearance(part::SEPARATOR, state.with(PartState::DISABLED, view.is_disabled()));
        let (room, width) = (view.content_rect(), thickness(view, &look));
        let (origin, size) = if is_upright(view) {
            (Point::new(room.center().x - width / 2.0, room.y0), Size::new(width, room.height()))
        } else {
            (Point::new(room.x0, room.center().y - width / 2.0), Size::new(room.width(), width))
        };
        let line = view.snap(size.to_rect().with_origin(origin)).with_size(size);
        look.paint(canvas, line.intersect(room));
    }

    fn hit(&self, _: Size, _: Point) -> Hit {
        Hit::Through
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(Role::Splitter);
        description.set_orientation(if is_upright(view) {
            Orientation::Vertical
        } else {
            Orientation::Horizontal
        });
    }
}
