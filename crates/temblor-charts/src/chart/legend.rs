use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::{Canvas, Point, Rect, Vec2};
use temblor_core::{Description, PartState, View};
use temblor_widgets::part;

use super::text::{Text, swatch_size};
use crate::content::Content;
use crate::marks::Ink;

/// The name of each series beside its swatch, as laid out. An entry switches its series on and off.
#[derive(Default)]
pub(super) struct Legend {
    /// One for each series, as far as there is room.
    entries: Vec<(Rect, Text)>,
}

impl Legend {
    /// Lays the entries out in rows that end at the far side of `room`.
    pub(super) fn new(view: &mut View, content: &Content, room: Rect) -> Self {
        let look = view.instant_appearance(part::CHART_LEGEND, PartState::CHECKED);
        let (_, indent) = swatch_size(&look);
        let most = room.width() - indent - look.padding.x_value();
        let (mut entries, mut corner) = (Vec::new(), room.origin());
        for series in content.series() {
            let text = Text::new(view, &look, &series.name, most);
            let size = look.around(text.size + (indent, 0.0).into()).ceil();
            if corner.x > room.x0 && corner.x + size.width > room.x1 {
                corner = Point::new(room.x0, corner.y + size.height);
            }
            if corner.y + size.height > room.y1 || most <= 0.0 {
                break;
            }
            entries.push((Rect::from_origin_size(corner, size), text));
            corner.x += size.width;
        }
        for row in entries.chunk_by_mut(|a, b| a.0.y0 == b.0.y0) {
            let spare = Vec2::new(room.x1 - row[row.len() - 1].0.x1, 0.0);
            row.iter_mut().for_each(|(place, _)| *place = view.snap(*place + spare));
        }
        Self { entries }
    }

    pub(super) fn bottom(&self) -> Option<f64> {
        self.entries.last().map(|(place, _)| place.y1)
    }

    /// The series whose entry is at `point`.
    pub(super) fn series_at(&self, point: Point) -> Option<usize> {
        self.entries.iter().position(|(place, _)| place.contains(point))
    }

    pub(super) fn paint(
        &self,
        view: &View,
        canvas: &mut Canvas,
        content: &Content,
        pointer: Option<Point>,
    ) {
        let pointed_at = pointer.and_then(|pointer| self.series_at(pointer));
        let worked = view.part_state() - PartState::FOCUSED;
        for (index, ((place, text), series)) in
            self.entries.iter().zip(content.series()).enumerate()
        {
            let is_shown = content.is_shown(&series.name);
            let state =
                if pointed_at == Some(index) { worked } else { worked & PartState::DISABLED };
            let look = view
                .instant_appearance(part::CHART_LEGEND, state.with(PartState::CHECKED, is_shown));
            look.paint(canvas, *place);
            let (inside, (side, indent)) = (look.inside(*place), swatch_size(&look));
            let (ink, middle) = (Ink::new(view, series, index), inside.center().y);
            let ink = if is_shown { ink } else { ink.faded(0.25) };
            ink.paint_swatch(canvas, Point::new(inside.x0 + 0.6 * side, middle), side);
            let start = inside.x0 + indent;
            text.paint(canvas, &look, Point::new(start, middle - text.size.height / 2.0));
            if !is_shown {
                let through = Rect::new(start, middle, start + text.size.width, middle + 1.0);
                canvas.fill(view.snap(through), look.color);
            }
        }
    }

    /// Each entry is a check box, whose key is its series' index.
    pub(super) fn describe(&self, content: &Content, description: &mut Description) {
        for (((place, _), series), key) in self.entries.iter().zip(content.series()).zip(0..) {
            let mut entry = Node::new(Role::CheckBox);
            entry.set_label(series.name.as_str());
            entry.set_toggled(content.is_shown(&series.name).into());
            entry.add_action(Action::Click);
            description.add_part(key, *place, entry);
        }
    }
}
