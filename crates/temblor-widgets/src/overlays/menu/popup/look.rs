//! How an open menu looks, to the eye and to a screen reader.

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Insets, Rect};
use temblor_core::{Description, Part, PartState, Theme, View};

use super::{MenuPopup, Row};
use crate::overlays::menu::shortcut_name;
use crate::shared::{fade_if_disabled, thickness};
use crate::{Caption, Icon, Popup, part};

/// The least width of a menu, in heights of a control.
const NARROWEST_MENU: f64 = 5.0;

impl MenuPopup {
    /// The room around the rows.
    pub(super) fn padding(theme: &Theme) -> Insets {
        theme.appearance(part::MENU, PartState::ANY).padding
    }

    /// How far in labels start. If any row has a mark, all leave room for one.
    fn indent(&self, theme: &Theme) -> f64 {
        let has_mark = |row: &Row| row.checked.is_some() || row.icon.is_some();
        let marks = !self.is_list && self.rows.iter().any(has_mark);
        if marks { theme.icon_size + theme.spacing.small } else { 0.0 }
    }

    pub(super) fn natural_width(&self, view: &mut View) -> f64 {
        let theme = view.theme();
        let [item, shortcut] =
            [part::MENU_ITEM, part::MENU_SHORTCUT].map(|it| theme.appearance(it, PartState::ANY));
        let labels =
            Caption::widest_as(view, &item.text, self.rows.iter().map(|row| row.label.as_str()));
        let keys: Vec<_> =
            self.rows.iter().filter_map(|row| Some(shortcut_name(row.shortcut?, view))).collect();
        let keys = Caption::widest_as(view, &shortcut.text, keys.iter().map(String::as_str));
        let gap = if self.is_list { theme.spacing.large } else { theme.spacing.huge };
        let row =
            self.indent(&theme) + labels + gap + keys.max(theme.icon_size) + item.padding.x_value();
        let narrowest = if self.is_list { 0.0 } else { NARROWEST_MENU * theme.control_height };
        (row + Self::padding(&theme).x_value()).max(narrowest)
    }

    pub(super) fn paint_rows(&self, view: &mut View, canvas: &mut Canvas) {
        let theme = view.theme();
        let (has_bar, indent) = (self.popup.scroller.can_scroll(), self.indent(&theme));
        if has_bar {
            canvas.clip(view.snap(Popup::port(view)));
        }
        for index in self.rows_in_view(view) {
            let mut rect = self.row_rect(view, index);
            rect.x1 -= if has_bar { theme.spacing.small } else { 0.0 };
            if self.rows[index].separator {
                let line = view.instant_appearance(part::MENU_SEPARATOR, PartState::ANY);
                let height = thickness(view, &line);
                let y0 = view.snap_length(rect.center().y - height / 2.0);
                line.paint(canvas, Rect { y0, y1: y0 + height, ..rect });
            } else {
                self.paint_item(view, canvas, index, rect, indent);
            }
        }
    }

    /// The highlight has to keep up with the keys, so an item's look is not eased.
    fn paint_item(
        &self,
        view: &mut View,
        canvas: &mut Canvas,
        index: usize,
        rect: Rect,
        indent: f64,
    ) {
        let (row, side) = (&self.rows[index], view.theme().icon_size);
        let state = PartState::ANY
            .with(PartState::SELECTED | PartState::HOVERED, self.highlighted == Some(index))
            .with(PartState::CHECKED, row.checked == Some(true))
            .with(PartState::OPEN, self.submenu.is_some_and(|(open, _)| open == index))
            .with(PartState::DISABLED, row.disabled);
        let look_of =
            |view: &View, part: Part| fade_if_disabled(view, view.instant_appearance(part, state));
        let look = look_of(view, part::MENU_ITEM);
        look.paint(canvas, rect);
        let room = look.inside(rect);
        let (lead, mut tail) =
            (Rect { x1: room.x0 + side, ..room }, Rect { x0: room.x1 - side, ..room });
        if row.checked == Some(true) {
            let place = if self.is_list { tail } else { lead };
            Icon::Check.paint_as(view, canvas, place, &look_of(view, part::MENU_TICK));
        } else if let Some(icon) = &row.icon {
            icon.paint_as(view, canvas, lead, &look_of(view, part::MENU_ICON));
        }
        if row.submenu.is_some() {
            Icon::ChevronRight.paint_as(view, canvas, tail, &look_of(view, part::MENU_ARROW));
        } else if let Some(shortcut) = row.shortcut {
            let look = look_of(view, part::MENU_SHORTCUT);
            let mut keys = Caption::new(shortcut_name(shortcut, view)).aligned(TextAlign::End);
            tail.x0 = tail.x1 - keys.measure_as(view, &look.text).width.ceil();
            look.paint(canvas, tail);
            keys.paint_as(view, canvas, tail, &look);
        }
        let room = Rect { x0: room.x0 + indent, x1: tail.x0, ..room };
        Caption::new(&row.label).paint_as(view, canvas, room, &look);
    }

    pub(super) fn describe_rows(&self, view: &View, description: &mut Description) {
        description.set_role(if self.is_list { Role::ListBox } else { Role::Menu });
        description.set_clips_children();
        if self.is_list {
            description.set_size_of_set(self.rows.len());
        }
        let in_view = self.rows_in_view(view);
        let out_of_view = self.highlighted.filter(|index| !in_view.contains(index));
        for index in in_view.chain(out_of_view).filter(|&index| !self.rows[index].separator) {
            let rect = self.row_rect(view, index);
            let part =
                description.add_part(self.rows[index].key as u64, rect, self.describe_row(index));
            if self.highlighted == Some(index) {
                description.set_active_descendant(part);
            }
        }
    }

    fn describe_row(&self, index: usize) -> Node {
        let row = &self.rows[index];
        let mut node = row.describe(self.submenu.is_some_and(|(open, _)| open == index));
        if self.is_list {
            node.set_role(Role::ListBoxOption);
            node.clear_toggled();
            node.set_selected(row.checked == Some(true));
            node.set_position_in_set(index);
        }
        if row.is_choosable() {
            node.add_action(Action::Focus);
        }
        node
    }
}
