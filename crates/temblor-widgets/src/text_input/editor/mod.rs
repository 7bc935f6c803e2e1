//! The editing model: text, selection, history and their layout. It knows nothing of the tree.

mod blocks;
mod boundaries;
mod geometry;
mod history;
mod movement;
mod scrolling;
mod selection;
mod shown;
mod wrapping;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use blocks::{Blocks, Replaced};
pub(super) use boundaries::{floor as grapheme_floor, is_word};
pub(super) use geometry::Row;
pub(super) use history::EditKind;
use history::{Edit, History};
pub(super) use movement::{Movement, Selecting, Unit, WordStop};
use scrolling::InSight;
pub(super) use selection::Selection;
pub(super) use shown::Preedit;
use shown::{Format, ShownBlock};
use temblor_core::paint::Size;
use temblor_core::paint::text::{Affinity, TextAlign, TextStyle, Wrap};
use unicode_segmentation::UnicodeSegmentation;

/// Whether a line break in the text starts a new line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    One,
    Many,
}

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextInputKind {
    /// One line of text.
    SingleLine,
    /// One line that shows as bullets, and that only [`text`](crate::TextInput::text) gives away.
    Password,
    /// Paragraphs that wrap and scroll.
    MultiLine,
}

pub(super) struct Editor {
    kind: TextInputKind,
    text: String,
    /// It counts the changes to the text.
    revision: u64,
    selection: Selection,
    /// The x that Up and Down aim for, across shorter lines.
    goal_x: Option<f64>,
    preedit: Option<Preedit>,
    history: History,

    blocks: Blocks,
    /// The blocks in and near the view, by index.
    shown: BTreeMap<usize, Rc<ShownBlock>>,
    /// It counts the blocks that have been shaped.
    shapings: u64,
    format: Format,
    view: Size,
    in_sight: InSight,
}

impl Editor {
    pub(super) fn new(kind: TextInputKind) -> Self {
        let (lines, wrap) = match kind {
            TextInputKind::MultiLine => (Lines::Many, Wrap::AtWords),
            TextInputKind::SingleLine | TextInputKind::Password => (Lines::One, Wrap::Never),
        };
        let (style, align) = (TextStyle::default(), TextAlign::Start);
        Self {
            kind,
            text: String::new(),
            revision: 0,
            selection: Selection::default(),
            goal_x: None,
            preedit: None,
            history: History::default(),
            blocks: Blocks::new(lines),
            shown: BTreeMap::new(),
            shapings: 0,
            format: Format {
                style,
                width: f64::NAN,
                wrap,
                align,
                right_to_left: None,
                fonts_generation: 0,
            },
            view: Size::ZERO,
            in_sight: InSight::Start,
        }
    }

    pub(super) fn kind(&self) -> TextInputKind {
        self.kind
    }

    pub(super) fn is_multi_line(&self) -> bool {
        self.kind == TextInputKind::MultiLine
    }

    pub(super) fn is_secret(&self) -> bool {
        self.kind == TextInputKind::Password
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn selection(&self) -> Selection {
        self.selection
    }

    pub(super) fn preedit(&self) -> Option<&Preedit> {
        self.preedit.as_ref()
    }

    /// Replaces the whole text and forgets the history. The caret stays, counted from the end in a
    /// single line and from the start in many, so that a handler can reformat what is being typed.
    pub(super) fn set_text(&mut self, text: &str) {
        let (mut caret, in_sight) = (self.selection.caret.offset, self.in_sight);
        if !self.is_multi_line() {
            caret = text.len().saturating_sub(self.text.len() - caret);
        }
        self.select(Selection::default());
        self.splice(0..self.text.len(), text);
        self.select(Selection::at(Affinity::Typed.at(caret)));
        (self.history, self.in_sight) = (History::default(), in_sight);
    }

    /// Selects between any two offsets, each moved back to a grapheme boundary. It ends a composition.
    pub(super) fn select(&mut self, selection: Selection) {
        self.history.close_step();
        self.place(selection);
    }

    pub(super) fn select_all(&mut self) {
        self.select(Selection::over(0..self.text.len()));
    }

    fn place(&mut self, Selection { anchor, caret }: Selection) {
        self.store_preedit(None);
        let floor = |offset| boundaries::floor(&self.text, offset);
        self.selection =
            Selection { anchor: floor(anchor), caret: caret.affinity.at(floor(caret.offset)) };
        (self.goal_x, self.in_sight) = (None, InSight::Caret);
    }

    /// Selects the whole text, and leaves the view where it is.
    pub(super) fn select_all_in_place(&mut self) {
        let in_sight = self.in_sight;
        self.select_all();
        self.in_sight = in_sight;
    }

    /// Enters text in place of the selection, as far as the field's kind and length allow. Empty
    /// text deletes the selection, but text of which nothing fits leaves it alone.
    pub(super) fn insert(&mut self, text: &str, kind: EditKind, max_length: Option<usize>) {
        self.store_preedit(None);
        let text = self.with_fitting_breaks(text);
        let fitting = self.within(max_length, &text);
        if text.is_empty() || !fitting.is_empty() {
            self.replace(self.selection.range(), fitting, kind);
        }
    }

    /// Shows an input method's unfinished text in place of the selection, or with `None` ends that.
    /// A password shows no such text, so there the selection stays until the text is finished.
    pub(super) fn compose(&mut self, preedit: Option<Preedit>) {
        if preedit.is_some() && !self.is_secret() {
            self.replace(self.selection.range(), "", EditKind::Typing);
            self.in_sight = InSight::Caret;
        }
        self.store_preedit(preedit);
    }

    fn store_preedit(&mut self, preedit: Option<Preedit>) {
        if preedit != self.preedit {
            self.preedit = preedit;
            self.shown.remove(&self.blocks.at_offset(self.selection.caret.offset));
        }
    }

    /// One edit that can be undone.
    pub(super) fn replace(&mut self, range: Range<usize>, text: &str, kind: EditKind) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        self.store_preedit(None);
        let (at, removed) = (range.start, self.text[range.clone()].to_owned());
        let edit =
            Edit { at, removed, inserted: text.to_owned(), selection_before: self.selection };
        self.history.record(edit, kind);
        self.apply(range, text);
    }

    pub(super) fn undo(&mut self) {
        if let Some(Edit { at, removed, inserted, selection_before }) = self.history.undo() {
            self.apply(at..at + inserted.len(), &removed);
            self.place(selection_before);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(Edit { at, removed, inserted, .. }) = self.history.redo() {
            self.apply(at..at + removed.len(), &inserted);
        }
    }

    fn apply(&mut self, range: Range<usize>, text: &str) {
        let end = range.start + text.len();
        self.splice(range, text);
        // A letter typed before a lone accent takes the accent, and the caret goes past both.
        let caret = if text.is_empty() { end } else { boundaries::ceil(&self.text, end) };
        self.place(Selection::at(Affinity::Typed.at(caret)));
    }

    fn splice(&mut self, range: Range<usize>, text: &str) {
        self.text.replace_range(range.clone(), text);
        self.revision += 1;
        let replaced = self.blocks.splice(&self.text, range, text.len());
        self.forget_shapes(&replaced);
    }

    fn forget_shapes(&mut self, Replaced { old, count }: &Replaced) {
        let kept = std::mem::take(&mut self.shown).into_iter().filter(|(it, _)| !old.contains(it));
        let renumber = |index| if index < old.start { index } else { index - old.len() + count };
        self.shown = kept.map(|(index, block)| (renumber(index), block)).collect();
    }

    /// Line breaks of any platform become `\n`, or in a single line a space, with none at the ends.
    fn with_fitting_breaks<'a>(&self, text: &'a str) -> Cow<'a, str> {
        const BREAKS: [char; 2] = ['\r', '\n'];
        if !text.contains(BREAKS) {
            text.into()
        } else if self.is_multi_line() {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.trim_matches(BREAKS).replace("\r\n", " ").replace(BREAKS, " ").into()
        }
    }

    fn within<'a>(&self, max_length: Option<usize>, text: &'a str) -> &'a str {
        let Some(max) = max_length.filter(|max| self.text.len() + text.len() > *max) else {
            return text;
        };
        // The grapheme before is counted with the new text, since an accent only adds to it.
        let Range { start, end } = self.selection.range();
        let lead = boundaries::previous_grapheme(&self.text, start);
        let others = self.text[..lead].graphemes(true).chain(self.text[end..].graphemes(true));
        let joined = [&self.text[lead..start], text].concat();
        let excess = joined.grapheme_indices(true).nth(max.saturating_sub(others.count()));
        excess.map_or(text, |(at, _)| &text[..at.saturating_sub(start - lead)])
    }
}
