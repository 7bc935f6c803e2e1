//! Where a menu bar's titles go, and how they look.

use temblor_core::accesskit::Role;
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{Description, View};

use super::Titles;
use crate::overlays::menu::Row;
use crate::parts::Caption;

impl Titles {
    pub(super) fn place(&mut self, view: &mut View) {
        let room = view.content_rect();
        let places = self.arrange(view, Some(room.width())).into_iter();
        self.places = places.map(|place| view.snap(place + room.origin().to_vec2())).collect();
    }

    /// Titles that do not fit go on in another line.
    fn arrange(&self, view: &mut View, max_width: Option<f64>) -> Vec<Rect> {
        let theme = view.theme();
        let (margin, height) = (theme.spacing.tiny, Row::height(&theme));
        let mut corner = Point::new(margin, margin);
        let place = |row: &Row| {
            let text = Caption::new(&row.label).measure(view).width.ceil();
            let width = text + 2.0 * theme.spacing.medium;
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
        all.size() + Size::new(1.0, 1.0) * view.theme().spacing.tiny
    }

    pub(super) fn paint(&self, view: &mut View, canvas: &mut Canvas) {
        let (theme, bar) = (view.theme(), view.rect());
        if bar.is_zero_area() {
            return;
        }
        let colors = &theme.colors;
        canvas.fill(bar, colors.surface);
        canvas.fill(view.snap(Rect { y0: bar.y1 - theme.border_width, ..bar }), colors.border);
        for (title, (row, &place)) in self.rows.iter().zip(&self.places).enumerate() {
            let outline = place.to_rounded_rect(theme.radius);
            if self.is_open() && self.current == title {
                canvas.fill(outline, colors.selection);
            } else if self.hovered == Some(title) && row.is_choosable() {
                canvas.fill(outline, colors.control_hover);
            }
            if view.shows_focus() && self.current == title {
                canvas.border(outline, theme.focus_ring_width, colors.focus);
            }
            let fade = if row.disabled { theme.disabled_opacity } else { 1.0 };
            let mut caption = Caption::new(&row.label).aligned(TextAlign::Center);
            caption.paint(view, canvas, place, colors.text.with_alpha(fade));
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
