//! The editing model, which knows nothing of the widget tree.
//!
//! | Part | What it owns |
//! | --- | --- |
//! | `Content` | The text, the selection, and what an input method is composing |
//! | `Constraint` | The filter and the mask that the user's edits have to pass |
//! | `History` | The steps to undo and redo |
//! | `ShapedText` | Where each block of the text is, and the lines of the blocks near the view |
//! | `Viewport` | The view's size, and what it keeps in sight |
//!
//! `Geometry` and `Navigator` borrow those parts to answer questions. Every change goes through
//! [`Editor`], which keeps the parts in step.

mod blocks;
mod boundaries;
mod constraint;
mod content;
mod edges;
mod geometry;
mod history;
mod mask;
mod movement;
mod row;
mod selection;
mod shaped_block;
mod shaped_text;
mod viewport;

use std::ops::Range;
use std::sync::Arc;

pub(super) use boundaries::{floor as grapheme_floor, is_word};
pub(super) use constraint::Constraint;
use content::Content;
pub(super) use content::Preedit;
pub use content::TextInputKind;
use geometry::Geometry;
pub(super) use history::EditKind;
use history::{Edit, History};
pub(super) use mask::Mask;
use movement::Navigator;
pub(super) use movement::{Movement, Selecting, Unit, WordStop};
pub(super) use row::Row;
pub(super) use selection::Selection;
pub(crate) use shaped_text::CodeFormat;
use shaped_text::ShapedText;
use temblor_core::paint::text::{Affinity, Fonts, TextAlign, TextStyle};
use temblor_core::paint::{Point, Rect, Size};
use viewport::{Follow, Viewport};

pub(super) struct Editor {
    content: Content,
    constraint: Option<Box<Constraint>>,
    history: History,
    shaped: ShapedText,
    viewport: Viewport,
    /// The x that Up and Down aim for, so that the caret keeps its column across shorter lines.
    goal_x: Option<f64>,
}

/// Reading.
impl Editor {
    pub(super) fn new(kind: TextInputKind) -> Self {
        Self {
            content: Content::new(kind),
            constraint: None,
            history: History::default(),
            shaped: ShapedText::new(kind),
            viewport: Viewport::default(),
            goal_x: None,
        }
    }

    pub(super) fn kind(&self) -> TextInputKind {
        self.content.kind()
    }

    pub(super) fn is_multi_line(&self) -> bool {
        self.content.is_multi_line()
    }

    pub(super) fn is_secret(&self) -> bool {
        self.content.is_secret()
    }

    pub(super) fn text(&self) -> &str {
        self.content.text()
    }

    pub(super) fn revision(&self) -> u64 {
        self.content.revision()
    }

    pub(super) fn selection(&self) -> Selection {
        self.content.selection()
    }

    pub(super) fn selected_text(&self) -> &str {
        self.content.selected_text()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub(super) fn mask(&self) -> Option<&Mask> {
        self.constraint.as_ref()?.mask.as_ref()
    }

    pub(super) fn preedit(&self) -> Option<&Preedit> {
        self.content.preedit()
    }

    pub(super) fn shaped(&self) -> &ShapedText {
        &self.shaped
    }
}

/// Selecting.
impl Editor {
    /// Selects between any two offsets, each moved back to a grapheme boundary. It ends a composition.
    pub(super) fn select(&mut self, selection: Selection) {
        self.history.close_step();
        self.set_selection(selection);
    }

    pub(super) fn select_all(&mut self) {
        self.select(Selection::over(0..self.text().len()));
    }

    /// Selects the whole text, and leaves the view where it is.
    pub(super) fn select_all_in_place(&mut self) {
        let followed = self.viewport.follows();
        self.select_all();
        self.viewport.follow(followed);
    }

    pub(super) fn move_caret(
        &mut self,
        fonts: &mut Fonts,
        movement: Movement,
        selecting: Selecting,
    ) {
        let goal_x = movement.is_vertical().then(|| {
            self.goal_x.unwrap_or_else(|| self.caret(fonts).x0 + self.shaped.side_scroll())
        });
        self.goal_x = goal_x;
        let (before, mut navigator) = (self.selection(), self.navigator(fonts));
        let selection = match selecting {
            Selecting::Extend => Selection { caret: navigator.target(movement), ..before },
            Selecting::Collapse => Selection::at(
                navigator.end_of_selection(movement).unwrap_or_else(|| navigator.target(movement)),
            ),
        };
        // The text scrolls by a page too, so that the caret keeps its place on screen.
        match movement {
            Movement::PageUp => self.scroll_by(-self.viewport.page(&self.shaped)),
            Movement::PageDown => self.scroll_by(self.viewport.page(&self.shaped)),
            _ => {}
        }
        self.select(selection);
        self.goal_x = goal_x;
    }

    /// What a click at a point of the view selects.
    pub(super) fn unit_at(&mut self, fonts: &mut Fonts, point: Point, unit: Unit) -> Selection {
        self.navigator(fonts).unit_at(point, unit)
    }

    fn set_selection(&mut self, selection: Selection) {
        self.set_preedit(None);
        self.content.set_selection(selection);
        self.goal_x = None;
        self.viewport.follow(Follow::Caret);
    }

    fn navigator<'a>(&'a mut self, fonts: &'a mut Fonts) -> Navigator<'a> {
        let page = self.viewport.page(&self.shaped);
        Navigator::new(Geometry::new(&self.content, &mut self.shaped, fonts), self.goal_x, page)
    }
}

/// Editing.
impl Editor {
    /// Replaces the whole text and forgets the history. The caret stays, counted from the end in a
    /// single line and from the start in many, so that a handler can reformat what is being typed.
    pub(super) fn set_text(&mut self, text: &str) {
        let (mut caret, followed) = (self.selection().caret.offset, self.viewport.follows());
        if !self.is_multi_line() {
            caret = text.len().saturating_sub(self.text().len() - caret);
        }
        self.splice(0..self.text().len(), text);
        self.select(Selection::over(caret..caret));
        self.history = History::default();
        self.viewport.follow(followed);
    }

    /// Enters text in place of the selection, as far as the field's kind and length allow. Empty
    /// text deletes the selection, but text of which nothing fits leaves it alone.
    pub(super) fn insert(&mut self, text: &str, kind: EditKind, max_length: Option<usize>) {
        self.set_preedit(None);
        let text = self.content.normalize_line_breaks(text);
        let fitting = self.content.truncate_to_fit(max_length, &text);
        if text.is_empty() || !fitting.is_empty() {
            self.replace(self.selection().range(), fitting, kind);
        }
    }

    /// Shows an input method's unfinished text in place of the selection, or with `None` ends that.
    /// A password shows no such text, so there the selection stays until the text is finished.
    pub(super) fn compose(&mut self, preedit: Option<Preedit>) {
        if preedit.is_some() && !self.is_secret() {
            self.replace(self.selection().range(), "", EditKind::Typing);
            self.viewport.follow(Follow::Caret);
        }
        self.set_preedit(preedit);
    }

    pub(super) fn constraint_mut(&mut self) -> &mut Constraint {
        self.constraint.get_or_insert_default()
    }

    /// Whether the constraint has refused an edit since the last call.
    pub(super) fn take_refusal(&mut self) -> bool {
        self.constraint.as_mut().is_some_and(|constraint| constraint.take_refusal())
    }

    /// Takes in a shared text up to byte `end`, which is a grapheme boundary. It is the same text
    /// at each call, and the editor had none of its own. A selection that reached the end still does.
    pub(super) fn extend_shared(&mut self, text: &Arc<String>, end: usize) {
        let (start, selected) = (self.text().len(), self.selection().range());
        self.content.share(text, end);
        self.shaped.splice(self.content.text(), start..start, end - start);
        if selected.end == start && !selected.is_empty() {
            self.content.set_selection(Selection::over(selected.start..end));
        }
    }

    /// Replaces a range of the text as far as the constraint allows, in an edit that can be undone.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, kind: EditKind) {
        let Some(constraint) = &mut self.constraint else { return self.record(range, text, kind) };
        let caret = self.content.selection().caret.offset;
        if let Some(edit) = constraint.apply(self.content.text(), range, text, caret) {
            self.record(edit.range, &edit.text, kind);
            if let Some(caret) = edit.caret {
                self.set_selection(Selection::over(caret..caret));
            }
        }
    }

    fn record(&mut self, range: Range<usize>, text: &str, kind: EditKind) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let (at, removed) = (range.start, self.text()[range.clone()].to_owned());
        let edit =
            Edit { at, removed, inserted: text.to_owned(), selection_before: self.selection() };
        self.history.record(edit, kind);
        self.splice(range, text);
    }

    pub(super) fn undo(&mut self) {
        if let Some(Edit { at, removed, inserted, selection_before }) = self.history.undo() {
            self.splice(at..at + inserted.len(), &removed);
            self.set_selection(selection_before);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(Edit { at, removed, inserted, .. }) = self.history.redo() {
            self.splice(at..at + removed.len(), &inserted);
        }
    }

    /// Deletes the selection, or else as far as the caret would move.
    pub(super) fn delete(&mut self, fonts: &mut Fonts, movement: Movement) {
        let selected = self.selection().range();
        if selected.is_empty() {
            let range = self.navigator(fonts).range_to_delete(movement);
            self.replace(range, "", EditKind::Deleting);
        } else {
            self.replace(selected, "", EditKind::Whole);
        }
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        self.set_preedit(None);
        self.content.splice(range.clone(), text);
        self.shaped.splice(self.content.text(), range, text.len());
        self.goal_x = None;
        self.viewport.follow(Follow::Caret);
    }

    fn set_preedit(&mut self, preedit: Option<Preedit>) {
        if preedit.as_ref() != self.preedit() {
            self.content.set_preedit(preedit);
            let caret_block = self.shaped.blocks().at_offset(self.selection().caret.offset);
            self.shaped.retain(|block| block != caret_block);
        }
    }
}

/// The view. Offsets and distances are along the axis that the text scrolls on.
impl Editor {
    /// Says how the text is to look, and how much room it has.
    pub(super) fn fit(
        &mut self,
        fonts: &Fonts,
        style: TextStyle,
        align: TextAlign,
        view: Size,
        code: Option<CodeFormat>,
    ) {
        self.viewport.set_size(view);
        self.shaped.set_format(fonts, style, align, view.width, code);
    }

    /// Scrolls to the caret if it has moved, shapes what is in view, and gives the rows that show.
    pub(super) fn visible_rows(&mut self, fonts: &mut Fonts) -> Vec<Row> {
        self.viewport.visible_rows(&mut Geometry::new(&self.content, &mut self.shaped, fonts))
    }

    /// The caret's rectangle in the view, which is one line high and has no width.
    pub(super) fn caret(&mut self, fonts: &mut Fonts) -> Rect {
        Geometry::new(&self.content, &mut self.shaped, fonts).caret()
    }

    /// The rectangles that the caret would have at the start and at the end of the selection.
    pub(super) fn selection_ends(&mut self, fonts: &mut Fonts) -> [Rect; 2] {
        let Range { start, end } = self.selection().range();
        let mut geometry = Geometry::new(&self.content, &mut self.shaped, fonts);
        [Affinity::Downstream.at(start), Affinity::Upstream.at(end)].map(|it| geometry.caret_at(it))
    }

    /// Shows the start of the text, until the caret next moves.
    pub(super) fn show_start(&mut self) {
        self.viewport.follow(Follow::Start);
    }

    /// Brings the caret to the middle of the view if it is out of sight, until it next moves.
    pub(super) fn center_caret(&mut self) {
        self.viewport.follow(Follow::CaretInMiddle);
    }

    /// Scrolls lines that are not wrapped to the side, and stays there until the caret next moves.
    pub(super) fn set_side_scroll(&mut self, offset: f64) {
        self.shaped.set_side_scroll(offset);
        self.hold_view();
    }

    /// Leaves the view where it is, until the caret next moves.
    pub(super) fn hold_view(&mut self) {
        self.viewport.follow(Follow::Nothing);
    }

    pub(super) fn scroll(&self) -> f64 {
        self.shaped.blocks().scroll()
    }

    pub(super) fn max_scroll(&self) -> f64 {
        self.viewport.max_scroll(&self.shaped)
    }

    /// Scrolls as far as the text allows, and stays there until the caret next moves.
    pub(super) fn scroll_by(&mut self, distance: f64) {
        self.viewport.scroll_by(&mut self.shaped, distance);
    }

    /// Scrolls as near to `offset` as the text allows, and stays there until the caret next moves.
    pub(super) fn scroll_to(&mut self, fonts: &mut Fonts, offset: f64) {
        self.viewport.scroll_to(&mut Geometry::new(&self.content, &mut self.shaped, fonts), offset);
    }
}
