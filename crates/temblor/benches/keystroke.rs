//! What a keystroke costs in a long text: the input, the edit, and the frame with its pixels.
//!
//! The caret is near the start, where the most text has to move.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Input, KeyPress, Surface};

const BYTES: [usize; 2] = [100_000, 1_000_000];
const WINDOW: (u32, u32) = (800, 600);
const WORDS: &str = "the quick brown fox jumps over a lazy dog and then runs far away";

fn main() {
    divan::main();
}

#[divan::bench(args = BYTES, sample_count = 1000, sample_size = 2)]
fn short_lines(bencher: Bencher, bytes: usize) {
    type_in(bencher, editing(TextInputKind::MultiLine, bytes, Some(8)));
}

#[divan::bench(args = BYTES, sample_count = 1000, sample_size = 2)]
fn paragraphs(bencher: Bencher, bytes: usize) {
    type_in(bencher, editing(TextInputKind::MultiLine, bytes, Some(100)));
}

#[divan::bench(args = BYTES, sample_count = 200, sample_size = 2)]
fn one_paragraph(bencher: Bencher, bytes: usize) {
    type_in(bencher, editing(TextInputKind::MultiLine, bytes, None));
}

#[divan::bench(args = BYTES, sample_count = 200, sample_size = 2)]
fn single_line(bencher: Bencher, bytes: usize) {
    type_in(bencher, editing(TextInputKind::SingleLine, bytes, None));
}

#[divan::bench(args = BYTES, sample_count = 50, sample_size = 2)]
fn paragraphs_with_a_screen_reader(bencher: Bencher, bytes: usize) {
    let mut app = editing(TextInputKind::MultiLine, bytes, Some(100));
    app.start_accessibility(app.ui().root());
    type_in(bencher, app);
}

fn editing(kind: TextInputKind, bytes: usize, words_per_paragraph: Option<usize>) -> App<()> {
    let (mut text, mut words) = (String::new(), WORDS.split(' ').cycle().zip(1_usize..));
    while let Some((word, count)) = words.next().filter(|_| text.len() < bytes) {
        text.push_str(word);
        text.push(if words_per_paragraph.is_some_and(|it| count % it == 0) { '\n' } else { ' ' });
    }
    let mut ui = Ui::new();
    let field = ui.add(ui.root(), TextInput::of_kind(kind, "Text").with_text(text).grow(1.0));
    ui[field].select(60..60);
    ui.focus(field);
    let mut app = App::new(ui, ());
    let size = Size::new(WINDOW.0.into(), WINDOW.1.into());
    app.set_display(app.ui().root(), Display::logical(size, 1.0));
    app
}

/// A letter and Backspace in turn, so that the text keeps its length.
fn type_in(bencher: Bencher, mut app: App<()>) {
    let (window, (width, height), now) = (app.ui().root(), WINDOW, Duration::ZERO);
    let mut pixels = vec![0; (width * height) as usize];
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });
    let mut keys = [KeyPress::typing('x'), Key::Backspace.into()].into_iter().cycle();
    bencher.bench_local(|| {
        app.input(window, now, Input::KeyDown(keys.next().expect("the keys go round")));
        let frame = app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 1 });
        assert!(!frame.damage.is_empty(), "the keystroke must show");
        app.accessibility_update(window)
    });
}
