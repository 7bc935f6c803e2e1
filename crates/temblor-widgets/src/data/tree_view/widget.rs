//! What the user can do in a tree, wherever its items are kept.

use temblor_core::accesskit::Role;
use temblor_core::paint::Rect;
use temblor_core::{Context, Description, Event, Key, Ui, View, Widget};

use crate::RowView;
use crate::data::clipboard;
use crate::data::folding::Folds;
use crate::data::rows::{Branch, Face, Pick, Rows};
use crate::data::view::Kind;

const LEAST_TEXT_WIDTH: f64 = 80.0;

/// The content of a tree, by row.
pub(super) trait Branches: Sized + 'static {
    /// Brings the rows up to date with the items.
    fn update_rows(view: &mut RowView<Self>, cx: &mut Context);

    /// Notes by item what the rows know by index, after the user may have changed that.
    fn note_rows(view: &mut RowView<Self>, ui: &Ui, selection_changed: bool);

    /// Opens or shuts an item for the user, and tells the app.
    fn set_open(view: &mut RowView<Self>, cx: &mut Context, row: usize, expanded: bool);

    fn branch(&self, ui: &Ui, row: usize) -> Option<Branch>;

    fn text_of(&self, ui: &Ui, row: usize) -> Option<String> {
        self.branch(ui, row).map(|branch| branch.text)
    }

    fn parent_row(&self, row: usize) -> Option<usize>;

    fn deepest(&self) -> usize;
}

impl<C: Branches> Folds for RowView<C> {
    fn rows(&self) -> &Rows {
        &self.rows
    }

    fn branch_at(&self, ui: &Ui, row: usize) -> Option<Branch> {
        self.content.branch(ui, row)
    }

    fn parent_of(&self, row: usize) -> Option<usize> {
        self.content.parent_row(row)
    }

    fn fold(&mut self, cx: &mut Context, row: usize, expanded: bool) {
        C::set_open(self, cx, row, expanded);
    }

    fn choose(&mut self, cx: &mut Context, row: usize) {
        let changed = self.rows.choose(cx, row, Pick::Only);
        C::note_rows(self, cx.ui(), changed);
    }
}

#[allow(private_bounds, reason = "only this crate has kinds of content")]
impl<C: Branches> RowView<C> {
    /// Says whether it used the event, which otherwise goes on to the rows.
    fn branch_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        let text_of = |ui: &Ui, row| self.content.text_of(ui, row).unwrap_or_default();
        match event {
            _ if clipboard::is_copy(cx, event, &self.rows.selection) => {
                clipboard::copy(cx, &[], (&self.rows.selection, 1), |ui, row, _| text_of(ui, row));
                true
            }
            Event::KeyDown(press) if cx.is_focused() => {
                if matches!(press.key, Key::Left | Key::Right) && press.modifiers.is_empty() {
                    self.press_arrow(cx, press.key);
                    return true;
                }
                let found = self.rows.seek(cx, press, text_of);
                found.inspect(|&changed| C::note_rows(self, cx.ui(), changed)).is_some()
            }
            _ => self.fold_event(cx, event, self.rows.origin().x),
        }
    }
}

impl<C: Branches> Kind for RowView<C> {
    fn sync(&mut self, cx: &mut Context, _: bool) {
        C::update_rows(self, cx);
    }

    fn handle(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            let theme = cx.theme();
            self.rows.indent = Branch::chevron(&theme, 1).start;
            // It scrolls sideways once the deepest items have too little room to be read.
            let width = Branch::chevron(&theme, self.content.deepest()).end + LEAST_TEXT_WIDTH;
            let reserved = self.reserved(&theme);
            self.rows.fit(cx, reserved, width);
        } else if self.branch_event(cx, event) {
            cx.consume();
        } else {
            let cursor = self.rows.cursor;
            let changed = self.rows.event(cx, event);
            if changed || cursor != self.rows.cursor {
                C::note_rows(self, cx.ui(), changed);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.rows
            .show(cx, |ui, _, row| self.content.branch(ui, row).map_or(Face::Blank, Face::Branch));
        C::note_rows(self, cx.ui(), false);
    }

    fn key_mark(&self, view: &View) -> Option<Rect> {
        self.rows.cursor_mark(view)
    }

    fn describe_content(&mut self, view: &mut View, description: &mut Description) {
        self.rows.describe(view, description, Role::Tree);
        // Each item gives the number of its own siblings.
        description.clear_size_of_set();
    }
}
