//! What a frame of scrolling costs: the turn of the wheel, the rows that it brings in, and the pixels.
//!
//! The view fills an 800x600 window. Rows have text of the same length whatever their number, and
//! the longer views are scrolled near their far end.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Input, PointerKind, Surface};

const ROWS: [usize; 2] = [1_000, 10_000_000];
const WINDOW: (u32, u32) = (800, 600);
/// A notch of the wheel, in logical pixels, and the notches before it turns back.
const NOTCH: f64 = 40.0;
const SWEEP: usize = 500;

fn main() {
    divan::main();
}

#[divan::bench(args = ROWS, sample_count = 2000, sample_size = 1)]
fn list(bencher: Bencher, rows: usize) {
    scroll(bencher, VirtualList::generated("Rows", rows, |row| format!("Seismogram {row:08}")));
}

#[divan::bench(args = ROWS, sample_count = 2000, sample_size = 1)]
fn table(bencher: Bencher, rows: usize) {
    let text = |row, column| format!("{row:08} / {column}");
    scroll(bencher, Table::generated("Rows", ["A", "B", "C", "D", "E"], rows, text));
}

fn scroll(bencher: Bencher, view: impl Widget) {
    let mut ui = Ui::new();
    ui.add(ui.root(), view.grow(1.0));
    let mut app = App::new(ui, ());
    let (window, (width, height), now) = (app.ui().root(), WINDOW, Duration::ZERO);
    app.set_display(window, Display::logical(Size::new(width.into(), height.into()), 1.0));
    app.input(window, now, Input::PointerMoved(Point::new(400.0, 300.0), PointerKind::Mouse));
    app.input(window, now, Input::Wheel(Vec2::new(0.0, f64::MAX)));
    let mut pixels = vec![0; (width * height) as usize];
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });

    let mut turns = [-NOTCH, NOTCH].into_iter().flat_map(|turn| [turn; SWEEP]).cycle();
    bencher.bench_local(|| {
        let turn = turns.next().expect("the turns go round");
        app.input(window, now, Input::Wheel(Vec2::new(0.0, turn)));
        let frame = app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 1 });
        assert!(!frame.damage.is_empty(), "the view must have scrolled");
    });
}
