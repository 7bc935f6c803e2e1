//! What a frame of scrolling costs: the turn of the wheel, the rows that it brings in, and the pixels.
//!
//! The view fills an 800x600 window. Rows have text of the same length whatever their number, and
//! the longer views are scrolled near their far end.

use std::sync::Arc;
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

/// One row in three has two lines, and one has three.
#[divan::bench(args = ROWS, sample_count = 2000, sample_size = 1)]
fn table_of_varied_heights(bencher: Bencher, rows: usize) {
    let text = |row: usize, column| match column {
        4 => format!("{row:08} wraps ").repeat(1 + row % 3),
        _ => format!("{row:08} / {column}"),
    };
    let columns = ["A", "B", "C", "D", "E"].map(|title| Column::new(title).max_lines(3));
    scroll(bencher, Table::generated("Rows", columns, rows, text));
}

#[divan::bench(args = ROWS, sample_count = 2000, sample_size = 1)]
fn widgets_of_varied_heights(bencher: Bencher, rows: usize) {
    let bind = |ui: &mut Ui, &label: &Handle<Label>, row: usize| {
        ui[label].set_text(format!("Seismogram {row:08}"));
        ui.restyle(label, |style| style.height = (28.0 * (1 + row % 3) as f64).into());
    };
    let list = VirtualList::of_widgets("Rows", rows, |ui, row| ui.add(row, Label::new("")), bind);
    scroll(bencher, list.auto_row_height());
}

/// It is sorted and filtered, and one of its columns has widgets.
#[divan::bench(args = ROWS, sample_count = 2000, sample_size = 1)]
fn live_table(bencher: Bencher, rows: usize) {
    let mut ui = Ui::new();
    let store = ui.signal(Arc::new(vec![(); rows]));
    let column = |title: &'static str| {
        Column::new(title).live(move |_, at| format!("{at:08} / {title}").into())
    };
    let bar = |bar: &mut ProgressBar, _: &Vec<()>, at| bar.set_value((at % 10) as f64 / 10.0);
    let last =
        column("E").sorted_by(|_, at| at % 97).widget(|| ProgressBar::new("E", 0.0).grow(1.0), bar);
    let mut table =
        Table::live("Rows", store, ["A", "B", "C", "D"].map(column).into_iter().chain([last]));
    table.set_filter(|_, at| at % 10 > 0);
    table.set_sort(Sort { column: 4, order: SortOrder::Ascending });
    scroll_in(bencher, ui, table);
}

fn scroll(bencher: Bencher, view: impl Widget) {
    scroll_in(bencher, Ui::new(), view);
}

fn scroll_in(bencher: Bencher, mut ui: Ui, view: impl Widget) {
    ui.add(ui.root(), view.grow(1.0));
    let mut app = App::new(ui, ());
    let (window, (width, height), now) = (app.ui().root(), WINDOW, Duration::ZERO);
    app.set_display(window, Display::logical(Size::new(width.into(), height.into()), 1.0));
    let mut pixels = vec![0; (width * height) as usize];
    app.advance(now);
    while app.stats().tasks > 0 && app.wait_for_message(Duration::from_secs(60)) {
        app.advance(now);
    }
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });
    app.input(window, now, Input::PointerMoved(Point::new(400.0, 300.0), PointerKind::Mouse));
    app.input(window, now, Input::Wheel(Vec2::new(0.0, f64::MAX)));
    app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 0 });

    let mut turns = [-NOTCH, NOTCH].into_iter().flat_map(|turn| [turn; SWEEP]).cycle();
    bencher.bench_local(|| {
        let turn = turns.next().expect("the turns go round");
        app.input(window, now, Input::Wheel(Vec2::new(0.0, turn)));
        let frame = app.frame(window, now, Surface { pixels: &mut pixels, width, height, age: 1 });
        assert!(!frame.damage.is_empty(), "the view must have scrolled");
    });
}
