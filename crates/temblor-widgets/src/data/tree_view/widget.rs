use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::Rect;
use temblor_core::{Context, Description, Emits, Event, Key, Ui, View, Widget};

use super::{ItemToggled, Line, TreeView};
use crate::data::rows::{Branch, Face, Pick, RowRequest};
use crate::data::view::Kind;

const LEAST_TEXT_WIDTH: f64 = 80.0;

impl TreeView {
    /// Goes to a row for the user.
    fn choose(&mut self, cx: &mut Context, row: usize) {
        let changed = self.rows.choose(cx, row, Pick::Only);
        self.follow_rows(changed);
    }

    /// Notes by item what the rows know by index.
    pub(super) fn follow_rows(&mut self, selection_changed: bool) {
        self.content.current =
            self.rows.cursor.and_then(|row| self.line(row)).map(|line| line.item);
        if selection_changed {
            self.content.selected =
                self.rows.selection.iter().map(|row| self.content.lines[row].item).collect();
        }
    }

    /// Opens or shuts an item for the user, and says whether there was anything to do.
    fn toggle(&mut self, cx: &mut Context, row: usize, expanded: bool) -> bool {
        let Some(Line { item, .. }) = self.line(row) else { return false };
        if self.entry(item).openness() != Some(!expanded) {
            return false;
        }
        // The user must not be left acting on something that cannot be seen.
        let mut in_use = self.content.selected.iter().chain(&self.content.current);
        if !expanded && in_use.any(|&other| other != item && self.is_within(other, item)) {
            self.choose(cx, row);
        }
        self.set_expanded(item, expanded);
        self.update(cx);
        cx.emit(ItemToggled(item));
        true
    }

    /// Right opens an item and then goes into it. Left shuts it and then goes out.
    fn press_arrow(&mut self, cx: &mut Context, inwards: bool) {
        let Some((row, line)) = self.rows.cursor.and_then(|row| Some((row, self.line(row)?)))
        else {
            return;
        };
        if self.toggle(cx, row, inwards) {
            return;
        }
        let next = if inwards {
            self.line(row + 1).filter(|next| next.depth > line.depth).map(|_| row + 1)
        } else {
            self.parent(line.item).and_then(|parent| self.row_of(parent))
        };
        if let Some(row) = next {
            self.choose(cx, row);
        }
    }

    /// Says whether it used the event, which otherwise goes on to the rows.
    fn branch_event(&mut self, cx: &mut Context, event: &Event) -> bool {
        match event {
            Event::PointerDown(pointer) if pointer.is_primary() => {
                let row = self.rows.row_at(pointer.position);
                let Some((row, line)) = row.and_then(|row| Some((row, self.line(row)?))) else {
                    return false;
                };
                let across = pointer.position.x - self.rows.origin().x;
                Branch::chevron(&cx.theme(), line.depth).contains(&across)
                    && self.toggle(cx, row, !self.is_expanded(line.item))
            }
            Event::KeyDown(press) if cx.is_focused() => {
                if matches!(press.key, Key::Left | Key::Right) && press.modifiers.is_empty() {
                    self.press_arrow(cx, press.key == Key::Right);
                    return true;
                }
                let text_of = |_: &Ui, row: usize| {
                    self.content.entries[&self.content.lines[row].item].text.clone()
                };
                let found = self.rows.seek(cx, press, text_of);
                found.inspect(|&changed| self.follow_rows(changed)).is_some()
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

impl Emits<ItemToggled> for TreeView {}

impl Kind for TreeView {
    fn sync(&mut self, _: &mut Context, _: bool) {
        self.flatten();
    }

    fn handle(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            let theme = cx.theme();
            self.content.indent = Branch::chevron(&theme, 1).start;
            // It scrolls sideways once the deepest items have too little room to be read.
            let width = Branch::chevron(&theme, self.content.deepest).end + LEAST_TEXT_WIDTH;
            let reserved = self.reserved(&theme);
            self.rows.fit(cx, reserved, width);
        } else if self.branch_event(cx, event) {
            cx.consume();
        } else {
            let cursor = self.rows.cursor;
            let changed = self.rows.event(cx, event);
            if changed || cursor != self.rows.cursor {
                self.follow_rows(changed);
            }
        }
    }

    fn show(&mut self, cx: &mut Context) {
        self.rows.show(cx, |_, _, row| {
            let Line { item, depth, rank } = self.content.lines[row];
            let entry = &self.content.entries[&item];
            let siblings = entry
                .parent
                .map_or(&self.content.top_level, |it| &self.content.entries[&it].children);
            let (text, icon, rank) =
                (entry.text.clone(), entry.icon.clone(), (rank, siblings.len()));
            Face::Branch(Branch { text, icon, depth, expanded: entry.openness(), rank })
        });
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
