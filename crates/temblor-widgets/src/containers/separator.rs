use temblor_core::accesskit::{Orientation, Role};
use temblor_core::paint::{Canvas, Point, Size};
use temblor_core::{Align, Behavior, Context, Description, Flow, Hit, Style, View, Widget};

use crate::parts::line_width;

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
        Size::new(line_width(view), line_width(view))
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (room, width) = (view.content_rect(), line_width(view));
        let (origin, size) = if is_upright(view) {
            (Point::new(room.center().x - width / 2.0, room.y0), Size::new(width, room.height()))
        } else {
            (Point::new(room.x0, room.center().y - width / 2.0), Size::new(room.width(), width))
        };
        let line = view.snap(size.to_rect().with_origin(origin)).with_size(size);
        canvas.fill(line.intersect(room), view.theme().colors.border);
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
