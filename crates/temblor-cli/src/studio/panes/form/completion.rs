//! Completes the name or the filter that is being typed in a template.

use std::ops::Range;

use temblor::prelude::*;
use temblor_scene::FILTERS;

use crate::studio::model::{Names, template};

#[derive(Clone, Copy)]
pub(super) struct Completer {
    input: Handle<TextInput>,
    list: Handle<Completion>,
    /// The word at the caret after each of the last two changes, the later one first. A `Completion`
    /// replaces the field's whole text with the pick, so the earlier word is the one to complete.
    words: Signal<[Option<Word>; 2]>,
}

/// A half-typed name, and the template around it.
struct Word {
    template: String,
    /// The bytes that a suggestion replaces.
    range: Range<usize>,
    /// The braces that have to go before and after the suggestion.
    braces: [&'static str; 2],
    is_filter: bool,
}

impl Completer {
    pub(super) fn new(ui: &mut Ui, input: Handle<TextInput>) -> Self {
        Self { input, list: ui.reserve(), words: ui.signal([None, None]) }
    }

    pub(super) fn build(self) -> NewNode<Completion> {
        let mut list = Completion::new([""; 0]);
        list.set_unfiltered(true);
        list.known_as(self.list)
    }

    pub(super) fn is_open(self, ui: &Ui) -> bool {
        ui[self.list].is_open()
    }

    /// Brings the suggestions into line with the field's text.
    pub(super) fn suggest(self, ui: &mut Ui, names: &Names) {
        let word = Word::at(ui[self.input].text(), ui[self.input].selection().end);
        ui[self.list]
            .set_options(word.as_ref().map(|it| it.suggestions(names)).unwrap_or_default());
        let words = &mut ui[self.words];
        words[1] = std::mem::replace(&mut words[0], word);
    }

    /// Puts a picked suggestion in the place of the word that it completes.
    pub(super) fn accept(self, ui: &mut Ui, picked: &str) {
        let Some(Word { mut template, range, braces: [open, close], .. }) =
            ui[self.words][1].take()
        else {
            return;
        };
        let caret = range.start + open.len() + picked.len();
        template.replace_range(range, &format!("{open}{picked}{close}"));
        ui[self.input].set_text(template);
        ui[self.input].select(caret..caret);
    }
}

impl Word {
    /// The word at the caret, if that is in an expression or the word is all that has been typed.
    fn at(template: &str, caret: usize) -> Option<Self> {
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        let before = template[..caret].trim_end_matches(|c| is_in_name(c) || c == '.');
        let after = template[caret..].trim_start_matches(is_in_name);
        let braces = match template::open_expression(before) {
            Some(_) if after.contains("}}") => ["", ""],
            Some("") => [" ", " }}"],
            Some(_) => ["", " }}"],
            None if before.is_empty() && after.is_empty() => ["{{ ", " }}"],
            None => return None,
        };
        let (range, is_filter) =
            (before.len()..template.len() - after.len(), before.trim_end().ends_with('|'));
        // After a whole value comes an operator, and not a name.
        let follows_value = before.trim_end().ends_with(|c| is_in_name(c) || ")]'\"}".contains(c));
        let word = Self { template: template.to_owned(), range, braces, is_filter };
        (!(follows_value && word.range.is_empty())).then_some(word)
    }

    fn suggestions(&self, names: &Names) -> Vec<String> {
        let typed = &self.template[self.range.clone()];
        let all: Vec<&str> = match self.is_filter {
            true => FILTERS.to_vec(),
            false => names.iter().map(|name| &*name.path).collect(),
        };
        let matches = |name: &&str| name.starts_with(typed) || name.contains(&format!(".{typed}"));
        let found: Vec<_> = all.into_iter().filter(matches).map(String::from).collect();
        if found == [typed] { Vec::new() } else { found }
    }
}
