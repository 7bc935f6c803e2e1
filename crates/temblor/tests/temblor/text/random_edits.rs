use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use temblor::prelude::*;
use temblor::{Ime, Input};
use unicode_segmentation::UnicodeSegmentation;

use super::Form;

const FRAGMENTS: &[&str] = &[
    "a",
    "word ",
    " ",
    "  ",
    "fi",
    "\n",
    "\r\n",
    "\r",
    "\t",
    "\0",
    "e\u{301}",
    "\u{301}",
    "👨‍👩‍👧",
    "👩",
    "\u{200d}",
    "🏽",
    "🇵",
    "🇵🇱",
    "\u{fe0f}",
    "שלום ",
    "مرحبا",
    "\u{600}",
    "123",
    "क्षि",
    "्",
    "ि",
    "中文",
    "\u{1112}",
    "\u{1161}",
    "สวัสดี",
    "\u{202e}",
    "\u{2067}",
    "\u{200f}",
    "\u{2028}",
    "\u{85}",
    "\u{ad}",
];

const KEYS: &[&str] = &[
    "Left",
    "Right",
    "Up",
    "Down",
    "WORD+Left",
    "WORD+Right",
    "HOME",
    "END",
    "TOP",
    "BOTTOM",
    "PageUp",
    "PageDown",
    "Backspace",
    "Delete",
    "WORD+Backspace",
    "WORD+Delete",
    "Enter",
    "Command+Z",
    "Command+A",
    "Command+X",
    "Command+C",
    "Command+V",
];

#[derive(Clone, Debug)]
enum Step {
    Key(&'static str),
    ShiftKey(&'static str),
    Type(String),
    Paste(String, usize),
    Compose(String),
    Commit(String),
    Drag((f64, f64), (f64, f64)),
    Select(usize, usize),
}

fn text(most_fragments: usize) -> impl Strategy<Value = String> {
    let fragment = prop_oneof![
        8 => select(FRAGMENTS).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(fragment, 0..most_fragments).prop_map(|fragments| fragments.concat())
}

fn step() -> impl Strategy<Value = Step> {
    let point = || (12.0..215.0, 12.0..40.0);
    prop_oneof![
        20 => select(KEYS).prop_map(Step::Key),
        10 => select(KEYS).prop_map(Step::ShiftKey),
        8 => text(3).prop_map(|text| Step::Type(text.replace('\t', ""))),
        // Now and then a paste is long enough to be laid out in pieces.
        3 => (text(6), prop_oneof![12 => Just(1), 1 => Just(400)]).prop_map(|(text, times)| Step::Paste(text, times)),
        2 => text(3).prop_map(Step::Compose),
        3 => text(3).prop_map(Step::Commit),
        3 => (point(), point()).prop_map(|(from, to)| Step::Drag(from, to)),
        2 => (0..90_usize, 0..4000_usize).prop_map(|(anchor, caret)| Step::Select(anchor, caret)),
    ]
}

fn take(form: &mut Form, step: Step) {
    let field = form.field;
    match step {
        Step::Key(key) => _ = form.after(key),
        Step::ShiftKey(key) => _ = form.after(&format!("Shift+{key}")),
        Step::Type(text) => form.type_text(&text),
        Step::Paste(text, times) => _ = form.paste(&text.repeat(times)),
        Step::Compose(text) => form.compose(&text),
        Step::Commit(text) => _ = form.input(Input::Ime(Ime::Commit(text))),
        Step::Drag(from, to) => _ = form.drag(from, to),
        Step::Select(anchor, caret) => form.change(|field| field.select(anchor..caret)),
    }
    if !form.ui().has_focus(field) {
        form.edit(|ui, _| ui.focus(field));
    }
}

/// Presses a key until it changes nothing.
fn exhaust(form: &mut Form, key: &str) {
    let mut events = usize::MAX;
    while std::mem::replace(&mut events, form.state().len()) != form.state().len() {
        form.keys(key);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_caret_keeps_to_graphemes_and_undo_returns_the_first_text(
        kind in select(&[TextInputKind::SingleLine, TextInputKind::Password, TextInputKind::MultiLine, TextInputKind::MultiLine]),
        first in text(30),
        steps in prop::collection::vec(step(), 1..30),
    ) {
        let mut form = Form::new(TextInput::of_kind(kind, "Field").with_text(&first));
        for step in steps {
            take(&mut form, step);
            let (text, selection) = (form.field().text(), form.field().selection());
            let boundaries: Vec<usize> = text.grapheme_indices(true).map(|(at, _)| at).chain([text.len()]).collect();
            prop_assert!(boundaries.contains(&selection.start) && boundaries.contains(&selection.end));
            if kind != TextInputKind::Password {
                prop_assert_eq!(form.find("Field").document_range().text(), text);
            }
        }
        prop_assert!(form.screenshot().pixels() == form.full_repaint().pixels());

        form.compose("");
        exhaust(&mut form, "Command+Shift+Z");
        let last = form.field().text().to_owned();
        exhaust(&mut form, "Command+Z");
        prop_assert_eq!(form.field().text(), first);
        exhaust(&mut form, "Command+Shift+Z");
        prop_assert_eq!(form.field().text(), last);
    }
}
