use std::time::Duration;

/// A step of the frame that is timed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pass {
    Input,
    Update,
    Layout,
    Record,
    Raster,
}

/// Adds up the time of each pass, by a clock that the driver lends. It reads it only while `running`.
#[derive(Default)]
pub(crate) struct Stopwatch {
    pub clock: Option<Box<dyn Fn() -> Duration>>,
    pub running: bool,
    spent: [Duration; Self::PASSES.len()],
}

impl Stopwatch {
    const PASSES: [Pass; 5] = [Pass::Input, Pass::Update, Pass::Layout, Pass::Record, Pass::Raster];

    pub(crate) fn read(&self) -> Option<Duration> {
        self.clock.as_ref().filter(|_| self.running).map(|clock| clock())
    }

    /// Puts the time since `start` down to `pass`.
    pub(crate) fn charge(&mut self, pass: Pass, start: Option<Duration>) {
        if let (Some(start), Some(end)) = (start, self.read()) {
            self.spent[pass as usize] += end.saturating_sub(start);
        }
    }

    pub(super) fn spent(&self) -> impl Iterator<Item = (Pass, Duration)> {
        Self::PASSES.into_iter().zip(self.spent).filter(|_| self.clock.is_some())
    }

    pub(super) fn reset(&mut self) {
        self.spent = Default::default();
    }
}
