//! What it costs to open and scroll a Markdown document, and to draw a frame of 2,000 moving letters.
//!
//! Each frame includes rasterising, at 1920x1080 and on one thread.

use std::time::Duration;

use divan::Bencher;
use temblor::prelude::*;
use temblor::{Display, Surface};

const SIZE: (u32, u32) = (1920, 1080);
const FRAME: Duration = Duration::from_nanos(16_666_667);
const MANUAL: [&str; 4] = [
    include_str!("../../../docs/text.md"),
    include_str!("../../../docs/shaker.md"),
    include_str!("../../../docs/architecture.md"),
    include_str!("../../../docs/writing-a-widget.md"),
];

fn main() {
    divan::main();
}

struct Screen {
    app: App<()>,
    pixels: Vec<u32>,
    now: Duration,
}

impl Screen {
    fn new<N: IntoNode>(widget: N) -> (Self, Handle<N::Widget>) {
        let mut ui = Ui::new();
        ui.set_render_threads(1);
        let (window, widget) = (ui.root(), ui.add(ui.root(), widget));
        let mut app = App::new(ui, ());
        app.set_display(window, Display::new(SIZE.0, SIZE.1));
        let mut screen =
            Self { app, pixels: vec![0; (SIZE.0 * SIZE.1) as usize], now: Duration::ZERO };
        screen.frame();
        (screen, widget)
    }

    fn frame(&mut self) {
        let ((width, height), age) = (SIZE, u8::from(!self.now.is_zero()));
        self.now += FRAME;
        let surface = Surface { pixels: &mut self.pixels, width, height, age };
        self.app.frame(self.app.ui().root(), self.now, surface);
    }
}

/// So many kilobytes of pages of the manual. Each copy has other letters, so that no cache helps.
fn pages(kilobytes: usize) -> String {
    let copy = |number: u32| {
        MANUAL.concat().replace('e', &char::from_digit(10 + number % 26, 36).unwrap().to_string())
    };
    let mut text: String = (4..).take(kilobytes.div_ceil(30)).map(copy).collect();
    text.truncate(text.floor_char_boundary(kilobytes * 1000));
    text
}

/// From the source to its first frame.
fn open(bencher: Bencher, source: &str) {
    bencher.with_inputs(|| Screen::new(Markdown::new("").grow(1.0).width(800.0))).bench_local_refs(
        |(screen, view)| {
            screen.app.edit(screen.now, |ui, ()| ui[*view].set_source(source));
            screen.frame();
        },
    );
}

#[divan::bench(args = [10, 100, 1000], sample_count = 5, sample_size = 1)]
fn open_pages(bencher: Bencher, kilobytes: usize) {
    open(bencher, &pages(kilobytes));
}

#[divan::bench(args = [500, 5000], sample_count = 5, sample_size = 1)]
fn open_one_table(bencher: Bencher, rows: usize) {
    let rows =
        (0..rows).map(|row| format!("| `row {row}` | Some **words** about [it](#{row}) |\n"));
    open(bencher, &format!("| Name | Notes |\n|-|-|\n{}", rows.collect::<String>()));
}

#[divan::bench(args = [500, 5000], sample_count = 5, sample_size = 1)]
fn open_one_code_block(bencher: Bencher, lines: usize) {
    let lines = (0..lines).map(|line| format!("let row_{line} = name(\"{line}\"); // Why.\n"));
    open(bencher, &format!("```rust\n{}```", lines.collect::<String>()));
}

#[divan::bench(args = [100, 1000], sample_count = 200, sample_size = 1)]
fn scroll_pages(bencher: Bencher, kilobytes: usize) {
    let (mut screen, view) = Screen::new(Markdown::new(pages(kilobytes)).grow(1.0).width(800.0));
    bencher.bench_local(|| {
        screen
            .app
            .edit(screen.now, |ui, ()| ui.set_scroll(view, ui.scroll(view) + Vec2::new(0.0, 40.0)));
        screen.frame();
    });
}

/// 2,000 letters with spaces between them, large enough to fill the window. All move in every frame.
#[divan::bench(args = ["shake", "wave", "pulse", "rainbow"], sample_count = 200, sample_size = 1)]
fn letters(bencher: Bencher, effect: &str) {
    let (text, rate) =
        ("Stand quite still, then run! ".repeat(84), if effect == "shake" { 60 } else { 1 });
    let markup = Markup::parse(&format!("<{effect} frequency={rate}>{text}</{effect}>")).unwrap();
    let (mut screen, _) = Screen::new(Label::from_markup(markup).font_size(36.0));
    (0..120).for_each(|_| screen.frame());
    bencher.bench_local(|| screen.frame());
}
