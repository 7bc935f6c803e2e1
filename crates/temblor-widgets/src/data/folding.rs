//! Opening and shutting the items of a tree, with or without columns.

use temblor_core::accesskit::Action;
use temblor_core::{Context, Event, Key, Ui, Widget};

use super::rows::{Branch, RowRequest, Rows};

pub(super) trait Folds: Widget {
    fn rows(&self) -> &Rows;

    fn branch_at(&self, ui: &Ui, row: usize) -> Option<Branch>;

    fn parent_of(&self, row: usize) -> Option<usize>;

    /// Opens or shuts an item for the user, and tells the app.
    fn fold(&mut self, cx: &mut Context, row: usize, expanded: bool);

    /// Goes to a row for the user.
    fn choose(&mut self, cx: &mut Context, row: usize);

    /// Opens or shuts an item for the user, and says whether there was anything to do.
    fn toggle(&mut self, cx: &mut Context, row: usize, expanded: bool) -> bool {
        let branch = self.branch_at(cx.ui(), row);
        let can_change = branch.is_some_and(|branch| branch.expanded == Some(!expanded));
        if can_change {
            self.fold(cx, row, expanded);
            self.update(cx);
        }
        can_change
    }

    /// Right opens an item and then goes into it. Left shuts it and then goes out. It says whether
    /// the key did anything.
    fn press_arrow(&mut self, cx: &mut Context, key: Key) -> bool {
        let (Some(row), inwards) = (self.rows().cursor, key == Key::Right) else { return false };
        if self.toggle(cx, row, inwards) {
            return true;
        }
        let next = if inwards {
            Some(row + 1).filter(|&next| self.parent_of(next) == Some(row))
        } else {
            self.parent_of(row)
        };
        next.inspect(|&row| self.choose(cx, row)).is_some()
    }

    /// Acts on a press on a chevron, or a screen reader's request, and says whether it did. The top
    /// level starts at `left` in the view.
    fn fold_event(&mut self, cx: &mut Context, event: &Event, left: f64) -> bool {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                let Some(row) = self.rows().row_at(pointer.position) else { return false };
                let Some(branch) = self.branch_at(cx.ui(), row) else { return false };
                Branch::chevron(&cx.theme(), branch.depth).contains(&(pointer.position.x - left))
                    && self.toggle(cx, row, branch.expanded == Some(false))
            }
            Event::Emitted { event, .. } => match event.downcast_ref() {
                Some(&RowRequest { row, action: Action::Expand, .. }) => self.toggle(cx, row, true),
                Some(&RowRequest { row, action: Action::Collapse, .. }) => {
                    self.toggle(cx, row, false)
                }
                _ => false,
            },
            _ => false,
        }
    }
}
