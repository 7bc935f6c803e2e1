//! How an open menu looks, to the eye and to a screen reader.

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::paint::text::TextAlign;
use temblor_core::paint::{Canvas, Rect};
use temblor_core::{Description, Theme, View};

use super::{MenuPopup, Row};
use crate::{Caption, Icon, Popup};

const NARROWEST_MENU: f64 = 160.0;

impl MenuPopup {
    /// Where labels start in a row. If any row has a mark, all leave room for one.
    fn indent(&self, theme: &Theme) -> f64 {
        let has_mark = |row: &Row| row.checked.is_some() || row.icon.is_some();
        let marks = !self.is_list && self.rows.iter().any(has_mark);
        theme.spacing.small + if marks { Icon::SIZE + theme.spacing.small } else { 0.0 }
    }

    pub(super) fn natural_width(&self, view: &mut View) -> f64 {
        let theme = view.theme();
        let labels = Caption::widest(view, self.rows.iter().map(|row| row.label.as_str()));
        let keys: Vec<_> =
            self.rows.iter().filter_map(|row| Some(row.shortcut?.to_string())).collect();
        let keys = Caption::widest(view, keys.iter().map(String::as_str));
        let gap = if self.is_list { theme.spacing.large } else { theme.spacing.huge };
        let row = self.indent(&theme) + labels + gap + keys.max(Icon::SIZE) + theme.spacing.small;
        (row + 2.0 * theme.spacing.tiny).max(if self.is_list { 0.0 } else { NARROWEST_MENU })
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
            if self.highlighted == Some(index) {
                canvas.fill(rect.to_rounded_rect(theme.radius), theme.colors.selection);
            }
            self.paint_row(view, canvas, &self.rows[index], rect, indent);
        }
    }

    fn paint_row(&self, view: &mut View, canvas: &mut Canvas, row: &Row, rect: Rect, indent: f64) {
        let theme = view.theme();
        let (colors, pad) = (&theme.colors, theme.spacing.small);
        if row.separator {
            let size = (rect.width() - 2.0 * pad, theme.border_width);
            let corner = view.snap(Rect::from_center_size(rect.center(), size)).origin();
            let rule = view.snap(Rect::ZERO.with_size(size)).with_origin(corner);
            return canvas.fill(rule, colors.border);
        }
        let fade = if row.disabled { theme.disabled_opacity } else { 1.0 };
        let (ink, muted) = (colors.text.with_alpha(fade), colors.text_muted.with_alpha(fade));
        let lead = Rect { x0: rect.x0 + pad, x1: rect.x0 + pad + Icon::SIZE, ..rect };
        let mut tail = Rect { x0: rect.x1 - pad - Icon::SIZE, x1: rect.x1 - pad, ..rect };
        if row.checked == Some(true) {
            let place = if self.is_list { tail } else { lead };
            Icon::Check.paint(view, canvas, place, colors.accent.with_alpha(fade));
        } else if let Some(icon) = &row.icon {
            icon.paint(view, canvas, lead, muted);
        }
        if row.submenu.is_some() {
            Icon::ChevronRight.paint(view, canvas, tail, muted);
        } else if let Some(shortcut) = row.shortcut {
            let mut keys = Caption::new(shortcut.to_string()).aligned(TextAlign::End);
            tail.x0 = tail.x1 - keys.measure(view).width.ceil();
            keys.paint(view, canvas, tail, muted);
        }
        let room = Rect { x0: rect.x0 + indent, x1: tail.x0, ..rect };
        Caption::new(&row.label).paint(view, canvas, room, ink);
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
