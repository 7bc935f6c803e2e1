//! The code view. This file is its public API.
//!
//! The text is in a read-only [`TextInput`], which is a field of the view and not a node. That does the
//! layout, the scrolling, the selection, the menu and the screen reader's text. The view adds the
//! line numbers, the colours, the marks and the find bar.
//!
//! The field shares the text, and takes in a slice of it in each frame. A search goes the same way.

mod colors;
mod find_bar;
mod finder;
mod highlight;
mod lines;
mod painter;
mod widget;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use colors::SyntaxColors;
use find_bar::FindBar;
use finder::{Finder, Step};
#[cfg(feature = "markdown")]
pub(crate) use highlight::highlight;
use lines::LineIndex;
use temblor_core::{Changes, Emits, Invalidates, properties};

use crate::shared::merged_ranges;
use crate::text_input::CodeFormat;
use crate::{Scrolled, TextInput};

/// How much text is taken in, or searched, in one frame.
const SLICE_BYTES: usize = 512 << 10;

/// Shows source code or a log, which the user can scroll, select, copy and search.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let source = CodeView::new("Source").with_text("fn main() {}").with_language("rust");
/// ui.add(ui.root(), source.grow(1.0));
/// ```
#[must_use]
pub struct CodeView {
    field: TextInput,
    text: Arc<String>,
    lines: LineIndex,
    format: CodeFormat,
    line_numbers: bool,
    language: String,
    colors: SyntaxColors,
    highlights: Vec<Range<usize>>,
    /// What to select, once that part of the text has been taken in.
    target: Option<Target>,
    finder: Finder,
    finding: bool,
    bar: Option<FindBar>,
    changes: Changes,
}

#[derive(Clone)]
enum Target {
    Bytes(Range<usize>),
    /// The start of a line, counted from 0.
    Line(usize),
}

impl Emits<Scrolled> for CodeView {}

#[properties]
impl CodeView {
    /// An empty view with line numbers. The label is for screen readers.
    pub fn new(label: impl Into<String>) -> Self {
        let format = CodeFormat { wraps: false, tab_width: 4 };
        Self {
            field: TextInput::for_code(label.into(), format),
            text: Arc::default(),
            lines: LineIndex::default(),
            format,
            line_numbers: true,
            language: String::new(),
            colors: SyntaxColors::default(),
            highlights: Vec::new(),
            target: None,
            finder: Finder::default(),
            finding: false,
            bar: None,
            changes: Changes::default(),
        }
    }

    /// Leaves the line numbers out.
    pub fn without_line_numbers(mut self) -> Self {
        self.set_line_numbers(false);
        self
    }

    /// What screen readers call it.
    #[property(description, via = field.label, no_builder)]
    pub fn label(&self) -> &str;

    /// The text.
    #[property(value)]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Shows another text, from its top. A `String` is not copied.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        if text != *self.text {
            (self.text, self.lines, self.target) = (Arc::new(text), LineIndex::default(), None);
            self.finder = Finder::new(self.query().to_owned());
            self.colors.forget();
            self.field.forget_code();
            self.take_in_slice();
        }
    }

    /// The language to colour the text as: a name or a file's extension, such as `rust` or `py`.
    ///
    /// The text stays plain if the language is unknown, or without the feature `highlighting`.
    #[property(paint)]
    pub fn language(&self) -> &str;

    /// Sets the [`language`](Self::language).
    pub fn set_language(&mut self, language: impl Into<String>) {
        let language = language.into();
        if language != self.language {
            self.language = language;
            self.colors.forget();
        }
    }

    /// Whether lines wrap at its edge. Otherwise it scrolls to the side.
    #[property(paint, field = format.wraps)]
    pub fn is_wrapping(&self) -> bool;

    /// Whether each line shows its number.
    #[property(paint, name = line_numbers, no_builder)]
    pub fn has_line_numbers(&self) -> bool;

    /// How many columns apart the tab stops are.
    ///
    /// The default is 4.
    #[property(paint, field = format.tab_width, range = 1..=16)]
    pub fn tab_width(&self) -> u8;

    /// How many lines high it would like to be.
    ///
    /// The default is 10. A height from its layout takes precedence.
    #[property(layout, range = 1..=1000)]
    pub fn own_rows(&self) -> u16 {
        self.field.own_rows()
    }

    /// Sets how many [`rows`](Self::own_rows) high it would like to be.
    pub fn set_rows(&mut self, rows: u16) {
        self.field.set_rows(rows);
    }

    /// The ranges of bytes that are marked, as with a highlighter pen.
    ///
    /// They are in order, and those that overlapped are joined. They stay when the text changes.
    #[property(paint, no_key)]
    pub fn highlights(&self) -> &[Range<usize>];

    /// Marks these ranges of bytes, which may come in any order.
    pub fn set_highlights(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.highlights = merged_ranges(ranges);
    }

    /// Whether all of the text has been taken in. A huge one takes several frames.
    pub fn is_loaded(&self) -> bool {
        self.field.text().len() == self.text.len()
    }

    /// The selected bytes of the text. With nothing selected, it is empty and tells where the caret is.
    pub fn selection(&self) -> Range<usize> {
        self.field.selection()
    }

    /// Selects bytes of the text, and scrolls to them.
    pub fn select(&mut self, range: Range<usize>) {
        self.target = Some(Target::Bytes(range));
        self.reach_target();
    }

    /// Scrolls to a line, counted from 1, and puts the caret at its start. Past the last line, it
    /// goes to the end.
    pub fn go_to_line(&mut self, line: usize) {
        self.target = Some(Target::Line(line.saturating_sub(1)));
        self.reach_target();
    }

    /// Whether the find bar shows.
    ///
    /// Ctrl+F opens it, and closing it ends the search.
    #[property(paint)]
    pub fn is_finding(&self) -> bool;

    /// Opens or closes the find bar.
    pub fn set_finding(&mut self, finding: bool) {
        if std::mem::replace(&mut self.finding, finding) && !finding {
            self.finder = Finder::default();
        }
    }

    /// The text whose matches are marked, whatever their case.
    #[property(paint)]
    pub fn query(&self) -> &str {
        self.finder.query()
    }

    /// Marks the matches of `query`, and selects the first from the selection on.
    pub fn set_query(&mut self, query: impl Into<String>) {
        let query = query.into();
        if query != self.query() {
            self.finder = Finder::new(query);
            self.step(Step::From(self.selection().start));
        }
    }

    /// The matches of the [`query`](Self::query) that have been found so far, as ranges of bytes.
    pub fn matches(&self) -> &[Range<usize>] {
        self.finder.matches()
    }

    /// Selects the next match. After the last one comes the first.
    pub fn find_next(&mut self) {
        self.step(Step::From(self.selection().end));
    }

    /// Selects the match before the selection. Before the first one comes the last.
    pub fn find_previous(&mut self) {
        self.step(Step::Before(self.selection().start));
    }

    fn step(&mut self, step: Step) {
        self.finder.ask_for(step);
        self.search_slice();
    }

    fn search_slice(&mut self) {
        self.finder.search(&self.text, SLICE_BYTES, self.field.text().len());
        if let Some(found) = self.finder.take_step(&self.text) {
            self.select(found);
        }
        self.changes.note(Invalidates::Paint);
    }

    fn take_in_slice(&mut self) {
        if !self.is_loaded() {
            self.field.take_in_code(&self.text, SLICE_BYTES);
            self.lines.extend(self.field.text());
        }
        self.reach_target();
    }

    fn reach_target(&mut self) {
        let (text, is_loaded) = (self.field.text(), self.is_loaded());
        let range = match self.target.clone() {
            Some(Target::Bytes(range)) => {
                Some(range).filter(|it| is_loaded || it.start.max(it.end) < text.len())
            }
            Some(Target::Line(line)) => {
                self.lines.start_of(text, line).or(is_loaded.then_some(text.len())).map(|at| at..at)
            }
            None => None,
        };
        if let Some(range) = range {
            self.target = None;
            self.field.select_centered(range);
        }
        self.changes.note(Invalidates::Paint);
    }
}

impl fmt::Debug for CodeView {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CodeView").field("label", &self.label()).finish_non_exhaustive()
    }
}
