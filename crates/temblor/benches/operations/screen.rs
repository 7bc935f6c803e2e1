//! An app on a buffer of pixels, with no screen reader listening.

use std::time::{Duration, Instant};

use temblor::prelude::*;
use temblor::{Display, Input, Surface};

use crate::ENOUGH;

const FRAME: Duration = Duration::from_micros(16_667);

pub(crate) struct Screen {
    pub app: App<()>,
    now: Duration,
    pixels: Vec<u32>,
    size: (u32, u32),
    age: u8,
}

impl Screen {
    /// Shows the tree, and draws its first frame.
    pub(crate) fn new(mut ui: Ui) -> Self {
        ui.set_seed(0);
        let pixels = vec![0xff00_0000; 1920 * 1080];
        let mut screen =
            Self { app: App::new(ui, ()), now: Duration::ZERO, pixels, size: (0, 0), age: 0 };
        screen.resize(1920, 1080);
        screen.frame();
        screen
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        (self.size, self.age) = ((width, height), 0);
        self.app.set_display(self.app.ui().root(), Display::new(width, height));
    }

    pub(crate) fn edit<T>(&mut self, change: impl FnOnce(&mut Ui) -> T) -> T {
        self.app.edit(self.now, |ui, _| change(ui))
    }

    pub(crate) fn input(&mut self, input: Input) {
        self.app.input(self.app.ui().root(), self.now, input);
    }

    pub(crate) fn frame(&mut self) {
        self.now += FRAME;
        let ((width, height), age) = (self.size, std::mem::replace(&mut self.age, 1));
        let pixels = &mut self.pixels[..(width * height) as usize];
        self.app.frame(self.app.ui().root(), self.now, Surface { pixels, width, height, age });
    }

    /// The time of a change and its frame.
    pub(crate) fn time(&mut self, change: impl FnOnce(&mut Self)) -> Duration {
        let start = Instant::now();
        change(self);
        self.frame();
        let time = start.elapsed();
        if let Ok(path) = std::env::var("SHOT") {
            let (width, height) = self.size;
            let picture =
                Bitmap::from_pixels(width, height, &self.pixels[..(width * height) as usize]);
            let file = std::fs::File::create(path).expect("SHOT names a file that can be written");
            picture.and_then(|it| it.write_png(file)).expect("the picture is written");
        }
        time
    }

    /// Times up to `most` changes, each with its frame.
    pub(crate) fn repeat(
        mut self,
        most: usize,
        mut change: impl FnMut(&mut Self, usize),
    ) -> Vec<Duration> {
        repeat(most, |step| self.time(|screen| change(screen, step)))
    }
}

/// Takes up to `most` times, and fewer if they are long.
pub(crate) fn repeat(most: usize, mut time: impl FnMut(usize) -> Duration) -> Vec<Duration> {
    let mut times = Vec::new();
    while times.len() < most && times.iter().sum::<Duration>() < ENOUGH {
        times.push(time(times.len()));
    }
    times
}

/// `usual` scaled by the variable `PERCENT`.
pub(crate) fn count(usual: usize) -> usize {
    let percent =
        std::env::var("PERCENT").map_or(100, |it| it.parse().expect("PERCENT is a whole number"));
    (usual * percent / 100).max(1)
}
