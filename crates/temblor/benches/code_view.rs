//! What the frames of a code view cost, with their pixels, from the opening of a huge text on.
//!
//! One slow frame is what a user would notice, so this prints the slowest beside the median.

use std::time::{Duration, Instant};

use temblor::prelude::*;
use temblor::{Display, Input, KeyPress, Surface};

const WINDOW: (u32, u32) = (1200, 800);
const STEPS: usize = 60;

fn main() {
    let line = |number: usize| {
        format!("{number:08}\tINFO\tserved /items/{} in {} ms", number * 31 % 977, number % 83)
    };
    let log = |lines: usize| {
        (0..lines)
            .map(|number| line(number) + &" retry".repeat(number % 29) + "\r\n")
            .collect::<String>()
    };
    println!("median / slowest frame, in ms");
    measure("500 kB of lines", log(4000));
    measure("100 MB of lines", log(800_000));
    measure("a line of 1 MB", (0..23_000).map(line).collect());
    measure("1 MB with no space", "0123456789abcdef".repeat(1 << 16));
    suggestions();
}

fn measure(name: &str, text: String) {
    for wraps in [false, true] {
        let (mut screen, view) = Screen::of(CodeView::new("Log").with_text("warm\n").grow(1.0));
        let mut text = Some(text.clone());
        let (mut opening, mut finding) = (Vec::new(), Vec::new());
        screen.app.ui_mut()[view].set_wrapping(wraps);
        while text.is_some() || !screen.app.ui()[view].is_loaded() {
            opening.push(screen.frame(|app| {
                text.take().into_iter().for_each(|it| app.ui_mut()[view].set_text(it))
            }));
        }
        let paging = (0..STEPS).map(|_| screen.press(Key::PageDown.into())).collect();
        let length = screen.app.ui()[view].text().len();
        let place = |step: usize| length / STEPS * (step * 37 % STEPS);
        let jumping = (0..STEPS)
            .map(|step| screen.frame(|app| app.ui_mut()[view].select(place(step)..place(step))))
            .collect();
        finding.push(screen.frame(|app| app.ui_mut()[view].set_query("Items/7 ")));
        finding.extend((1..opening.len()).map(|_| screen.frame(|_| {})));
        let figures = [("open", opening), ("page", paging), ("jump", jumping), ("find", finding)]
            .map(summary);
        println!(
            "{name:18} {:9} {}",
            if wraps { "wrapped" } else { "unwrapped" },
            figures.join("  ")
        );
    }
}

fn suggestions() {
    let options = (0..100_000).map(|number| format!("Station {} of line {}", number, number % 97));
    let (mut screen, _) = Screen::of(ComboBox::new("Station", options));
    let typing =
        "ion 4711 of line".chars().map(|letter| screen.press(KeyPress::typing(letter))).collect();
    println!("a combo box of 100,000 options {}", summary(("key", typing)));
}

fn summary((name, mut frames): (&str, Vec<Duration>)) -> String {
    frames.sort_unstable();
    let [median, slowest] =
        [frames.len() / 2, frames.len() - 1].map(|at| frames[at].as_secs_f64() * 1e3);
    format!("{name} {median:4.1} / {slowest:4.1}")
}

struct Screen {
    app: App<()>,
    pixels: Vec<u32>,
    now: Duration,
}

impl Screen {
    fn of<N: IntoNode>(widget: N) -> (Self, Handle<N::Widget>) {
        let mut ui = Ui::new();
        let widget = ui.add(ui.root(), widget);
        let mut app = App::new(ui, ());
        app.set_display(
            app.ui().root(),
            Display::logical(Size::new(WINDOW.0.into(), WINDOW.1.into()), 1.0),
        );
        let mut screen =
            Self { app, pixels: vec![0; (WINDOW.0 * WINDOW.1) as usize], now: Duration::ZERO };
        screen.frame(|_| {});
        screen.frame(|app| app.ui_mut().focus(widget));
        (screen, widget)
    }

    fn press(&mut self, key: KeyPress) -> Duration {
        let now = self.now;
        self.frame(|app| _ = app.input(app.ui().root(), now, Input::KeyDown(key)))
    }

    /// How long a change takes, with the frame after it.
    fn frame(&mut self, change: impl FnOnce(&mut App<()>)) -> Duration {
        let (start, (width, height), age) = (Instant::now(), WINDOW, u8::from(!self.now.is_zero()));
        change(&mut self.app);
        self.now += Duration::from_millis(16);
        self.app.frame(
            self.app.ui().root(),
            self.now,
            Surface { pixels: &mut self.pixels, width, height, age },
        );
        start.elapsed()
    }
}
