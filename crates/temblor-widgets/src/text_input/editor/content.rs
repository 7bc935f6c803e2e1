//! What a field holds: its text, its selection, and what an input method is still composing.

use std::borrow::Cow;
use std::ops::{Deref, Range};
use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{Selection, boundaries};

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

/// Text that an input method is still composing. It is shown at the caret, and is not yet in the text.
#[derive(Clone, PartialEq)]
pub(in crate::text_input) struct Preedit {
    pub(in crate::text_input) text: String,
    /// The input method's caret, or the clause that it is converting. `None` hides the caret.
    pub(in crate::text_input) cursor: Option<Range<usize>>,
}

enum Text {
    Own(String),
    /// This many bytes of a text that is only shown. A huge one is taken in over several frames.
    Shared(Arc<String>, usize),
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Own(text) => text,
            Self::Shared(text, length) => &text[..*length],
        }
    }
}

/// Both ends of the selection are on grapheme boundaries of the text.
pub(super) struct Content {
    kind: TextInputKind,
    text: Text,
    /// How many times the text has changed.
    revision: u64,
    selection: Selection,
    preedit: Option<Preedit>,
}

impl Content {
    pub(super) fn new(kind: TextInputKind) -> Self {
        Self {
            kind,
            text: Text::Own(String::new()),
            revision: 0,
            selection: Selection::default(),
            preedit: None,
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

    /// Holds the first `length` bytes of a shared text.
    pub(super) fn share(&mut self, text: &Arc<String>, length: usize) {
        self.text = Text::Shared(Arc::clone(text), length);
    }

    /// The selected text. A selection that reaches the end includes what has yet to be taken in.
    pub(super) fn selected_text(&self) -> &str {
        match (&self.text, self.selection.range()) {
            (Text::Shared(all, length), range) if range.end == *length && !range.is_empty() => {
                &all[range.start..]
            }
            (text, range) => &text[range],
        }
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

    /// Moves each end back to a grapheme boundary.
    pub(super) fn set_selection(&mut self, Selection { anchor, caret }: Selection) {
        let floor = |offset| boundaries::floor(&self.text, offset);
        self.selection =
            Selection { anchor: floor(anchor), caret: caret.affinity.at(floor(caret.offset)) };
    }

    pub(super) fn set_preedit(&mut self, preedit: Option<Preedit>) {
        self.preedit = preedit;
    }

    /// Replaces a range of the text, and puts the caret after the new text.
    pub(super) fn splice(&mut self, range: Range<usize>, text: &str) {
        let end = range.start + text.len();
        match &mut self.text {
            Text::Own(own) => own.replace_range(range, text),
            Text::Shared(..) => unreachable!("a shared text is only in a field that is read-only"),
        }
        self.revision += 1;
        // A letter typed before a lone accent takes the accent, and the caret goes past both.
        let caret = if text.is_empty() { end } else { boundaries::ceil(&self.text, end) };
        self.set_selection(Selection::over(caret..caret));
    }

    /// The paragraph around an offset. In a single line, that is the whole text.
    pub(super) fn paragraph_at(&self, offset: usize) -> Range<usize> {
        if self.is_multi_line() {
            boundaries::paragraph_at(&self.text, offset)
        } else {
            0..self.text.len()
        }
    }

    /// Line breaks of any platform become `\n`, or in a single line a space, with none at the ends.
    pub(super) fn normalize_line_breaks<'a>(&self, text: &'a str) -> Cow<'a, str> {
        const BREAKS: [char; 2] = ['\r', '\n'];
        if !text.contains(BREAKS) {
            text.into()
        } else if self.is_multi_line() {
            text.replace("\r\n", "\n").replace('\r', "\n").into()
        } else {
            text.trim_matches(BREAKS).replace("\r\n", " ").replace(BREAKS, " ").into()
        }
    }

    /// As much of `text` as can replace the selection without going over `max_length` graphemes.
    pub(super) fn truncate_to_fit<'a>(&self, max_length: Option<usize>, text: &'a str) -> &'a str {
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
