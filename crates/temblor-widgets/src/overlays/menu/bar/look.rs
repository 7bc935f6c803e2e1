//! Where a menu bar's titles go, and how they look.

use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{Description, PartState, View};

use super::Titles;
use crate::overlays::menu::Row;
use crate::part;
use crate::shared::{Caption, fade_if_disabled, line_height, thickness};

impl Titles {
    pub(super) fn place(&mut self, view: &mut View) {
        let room = view.content_rect();
        let places = self.arrange(view, Some(room.width())).into_iter();
        self.places = places.map(|place| view.snap(place + room.origin().to_vec2())).collect();
    }

    /// Titles that do not fit go on in another line.
    fn arrange(&self, view: &mut View, max_width: Option<f64>) -> Vec<Rect> {
        let theme = view.theme();
        let [bar, title] =
            [part::MENU_BAR, part::MENU_TITLE].map(|it| theme.appearance(it, PartState::ANY));
        let (margin, height) = (bar.padding.x0, line_height(&title));
        let mut corner = Point::new(margin, bar.padding.y0);
        let place = |row: &Row| {
            let text = Caption::new(&row.label).measure_as(view, &title.text).width.ceil();
            let width = text + title.padding.x_value();
            if corner.x > margin && max_width.is_some_and(|most| corner.x + width > most) {
                corner = Point::new(margin, corner.y + height);
            }
            corner.x += width;
            Rect::from_origin_size(corner - (width, 0.0), (width, height))
        };
        self.rows.iter().map(place).collect()
    }

    pub(super) fn measure(&self, view: &mut View, max_width: Option<f64>) -> Size {
        let all = self.arrange(view, max_width).into_iter().fold(Rect::ZERO, |a, b| a.union(b));
        let padding = view.instant_appearance(part::MENU_BAR, PartState::ANY).padding;
        all.size() + Size::new(padding.x1, padding.y1)
    }

    pub(super) fn paint(&self, view: &mut View, canvas: &mut Canvas) {
        let (whole, bar) = (view.part_state() & PartState::DISABLED, view.rect());
        if bar.is_zero_area() {
            return;
        }
        view.appearance(part::MENU_BAR, whole).paint(canvas, bar);
        let line = view.appearance(part::MENU_BAR_LINE, whole);
        line.paint(canvas, Rect { y0: bar.y1 - thickness(view, &line), ..bar });
        for (title, (row, &place)) in self.rows.iter().zip(&self.places).enumerate() {
            let state = PartState::ANY
                .with(PartState::OPEN, self.is_open() && self.current == title)
                .with(PartState::HOVERED, self.hovered == Some(title) && row.is_choosable())
                .with(PartState::FOCUSED, view.shows_focus() && self.current == title)
                .with(PartState::DISABLED, row.disabled || view.is_disabled());
            // An open title has to be seen together with its menu, so only hovering is eased.
            let eased =
                view.nth_appearance(part::MENU_TITLE, title as u64, state - PartState::OPEN);
            let look = match state.contains(PartState::OPEN) {
                true => view.instant_appearance(part::MENU_TITLE, state),
                false => fade_if_disabled(view, eased),
            };
            look.paint(canvas, place);
            if state.contains(PartState::FOCUSED) {
                view.paint_inner_focus_ring(canvas, look.outline(place));
            }
            let room = Rect { x0: place.x0, x1: place.x1, ..look.inside(place) };
            Caption::new(&row.label).aligned(TextAlign::Center).paint_as(view, canvas, room, &look);
        }
    }

    pub(super) fn describe(&self, description: &mut Description) {
        description.set_role(Role::MenuBar);
        for (title, (row, &place)) in self.rows.iter().zip(&self.places).enumerate() {
            let node = row.describe(self.is_open() && self.current == title);
            let part = description.add_part(row.key as u64, place, node);
            if self.current == title {
                description.set_active_descendant(part);
            }
        }
    }
}
