//! What a frame costs while 1,000 rows change places, at 1920x1080 on one core.
//!
//! The rows are shuffled again every half second, so the frames that lay them out are counted too.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Surface};

const FRAME: Duration = Duration::from_nanos(16_666_667);

fn main() {
    divan::main();
}

/// One scrolling column of rows as wide as the window, most of which only fly past.
#[divan::bench(args = [100, 1_000, 10_000], sample_count = 300, sample_size = 1)]
fn column(bencher: Bencher, count: usize) {
    frames(bencher, count, Panel::column().gap(2.0), 26.0);
}

/// Twenty columns, in which every row is in view all the time.
#[divan::bench(sample_count = 300, sample_size = 1)]
fn all_in_view(bencher: Bencher) {
    frames(bencher, 1_000, Panel::grid([Track::Share(1.0); 20]).gap(1.0), 20.0);
}

fn frames(bencher: Bencher, count: usize, list: NewNode<Panel>, row_height: f64) {
    let mut ui = Ui::new();
    ui.set_render_threads(1);
    let (root, order) = (ui.root(), ui.signal(Vec::from_iter(0..count)));
    let list = list.animate_layout().each(order, usize::clone, move |ui, row| {
        let name = Label::new(format!("Player {}", ui[row]));
        let row = Panel::row().background(ColorRole::Surface).radius(4.0).height(row_height);
        row.padding((6.0, 0.0)).align(Align::Center).with_children(name)
    });
    ui.add(root, ScrollView::new("Ranking").grow(1.0).with_children(list));
    let (mut app, (width, height)) = (App::new(ui, ()), (1920, 1080));
    app.set_display(root, Display::new(width, height));
    let (mut pixels, mut number) = (vec![0; 1920 * 1080], 0);
    let mut frame = || {
        number += 1;
        if number % 30 == 2 {
            // Multiplying by a number that shares no factor with the count scatters the rows.
            let shuffle = |row: &mut usize| *row = (*row * 377 + 13) % count;
            app.edit(FRAME * number, |ui, _| ui[order].iter_mut().for_each(shuffle));
        }
        app.frame(root, FRAME * number, Surface { pixels: &mut pixels, width, height, age: 1 });
    };
    (0..31).for_each(|_| frame());
    bencher.bench_local(frame);
}
