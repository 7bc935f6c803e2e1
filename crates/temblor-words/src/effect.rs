//! The mathematics of an effect on words. Nothing here knows the tree.

use std::f64::consts::TAU;
use std::time::Duration;

use temblor_core::ThemeColor;
use temblor_core::paint::{Color, Vec2};
use temblor_shake::{Phase, Pose, Waveform};
use temblor_widgets::LetterPose;

/// No number counts for more than this, so that sums stay finite.
const LARGEST: f64 = 1000.0;
/// A walk is the sum of this many of its latest steps, so that a letter stays near its place.
const WALK_STEPS: u32 = 4;
/// A punch is kicked again after this many cycles.
const PUNCH_CYCLES: f64 = 4.0;
/// How much of a rainbow's hue is mixed into the text's colour, which keeps it readable on the theme.
const RAINBOW_SHARE: f64 = 0.65;

/// What some words of a label do while it shows: a [`Waveform`] on their place, angle, size and colour.
///
/// Start from one of the five kinds, and change any of it. A number that is not finite counts as zero.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let tremble = WordEffect::shake().waveform(Waveform::NOISE).frequency(9.0).as_one();
/// ui.add(ui.root(), Label::new("Stand quite still, and ").append_with_effect("run", tremble));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct WordEffect {
    /// The largest pose.
    pub(crate) amplitude: Pose,
    /// Whether the offset is in font sizes, and not in logical pixels.
    is_relative: bool,
    waveform: Waveform,
    frequency: f64,
    stagger: f64,
    pub(crate) is_as_one: bool,
    coloring: Option<Coloring>,
    /// Whether the app's shake intensity scales it.
    is_shake: bool,
    pub(crate) delay: Duration,
    pub(crate) duration: Option<Duration>,
    seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Coloring {
    Toward(ThemeColor),
    Rainbow,
}

impl WordEffect {
    /// Letters that tremble: a jitter of a tenth of the font size, 20 times a second.
    pub fn shake() -> Self {
        let shake = Self::sine(20.0, 0.37).waveform(Waveform::Jitter);
        Self { amplitude: Pose::moved(0.1, 0.1), is_shake: true, ..shake }
    }

    /// A wave that runs along the letters, a fifth of the font size high, 1.25 times a second.
    pub fn wave() -> Self {
        Self { amplitude: Pose::moved(0.0, -0.2), ..Self::sine(1.25, 0.1) }
    }

    /// Letters that swell and shrink by 15%, 1.25 times a second.
    pub fn pulse() -> Self {
        Self::sine(1.25, 0.06).zoom(0.15)
    }

    /// Letters that go to `color` and back, once a second.
    pub fn glow(color: impl Into<ThemeColor>) -> Self {
        Self::sine(1.0, 0.06).color(color)
    }

    /// Hues that run along the letters, once round in two seconds.
    pub fn rainbow() -> Self {
        Self { coloring: Some(Coloring::Rainbow), ..Self::sine(0.5, 0.09) }
    }

    fn sine(frequency: f64, stagger: f64) -> Self {
        Self {
            amplitude: Pose::REST,
            is_relative: true,
            waveform: Waveform::Sine,
            frequency,
            stagger,
            is_as_one: false,
            coloring: None,
            is_shake: false,
            delay: Duration::ZERO,
            duration: None,
            seed: 0,
        }
    }

    /// Sets the largest offset in logical pixels. Without this, the offset follows the font size.
    pub fn amplitude(self, x: f64, y: f64) -> Self {
        let amplitude = Pose { x: usable(x), y: usable(y), ..self.amplitude };
        Self { amplitude, is_relative: false, ..self }
    }

    /// Sets the largest angle, in degrees.
    pub fn angle(self, degrees: f64) -> Self {
        Self { amplitude: Pose { degrees: usable(degrees), ..self.amplitude }, ..self }
    }

    /// Sets the largest change of size: 0.1 is a tenth.
    pub fn zoom(self, zoom: f64) -> Self {
        Self { amplitude: Pose { zoom: usable(zoom), ..self.amplitude }, ..self }
    }

    /// Has the letters go to this colour at the top of the waveform, and to their own at its bottom.
    pub fn color(self, color: impl Into<ThemeColor>) -> Self {
        Self { coloring: Some(Coloring::Toward(color.into())), ..self }
    }

    /// Sets the path, which is any of the shaker's.
    pub fn waveform(self, waveform: Waveform) -> Self {
        Self { waveform, ..self }
    }

    /// Sets the cycles in a second, or for a jitter or a walk the draws.
    pub fn frequency(self, hertz: f64) -> Self {
        Self { frequency: usable(hertz).abs(), ..self }
    }

    /// Sets how many cycles each letter is behind the one before. With a random waveform, each letter
    /// goes its own way instead.
    pub fn stagger(self, cycles: f64) -> Self {
        Self { stagger: usable(cycles), ..self }
    }

    /// Moves the words together, and not letter by letter.
    pub fn as_one(self) -> Self {
        Self { is_as_one: true, ..self }
    }

    /// Sets the wait between the words' showing and the start.
    pub fn delay(self, delay: Duration) -> Self {
        Self { delay, ..self }
    }

    /// Has it weaken to nothing over this time, and then finish. Without this it has no end.
    pub fn duration(self, duration: Duration) -> Self {
        Self { duration: Some(duration), ..self }
    }

    /// Picks another path for a random waveform. One seed gives one path on every run.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Whether it changes with time at all.
    pub(crate) fn moves(&self) -> bool {
        let shows = self.amplitude != Pose::REST || self.coloring.is_some();
        shows && (self.frequency > 0.0 || self.duration.is_some())
    }

    /// Whether the words turn or grow about one middle.
    pub(crate) fn shares_pivot(&self) -> bool {
        self.is_as_one && (self.amplitude.degrees, self.amplitude.zoom) != (0.0, 0.0)
    }

    /// The share of the words' area that changes its brightness or colour.
    pub(crate) fn flashing_share(&self) -> f64 {
        let swept = ((1.0 + self.amplitude.zoom.abs()).powi(2) - 1.0).min(1.0);
        if self.coloring.is_some() { 1.0 } else { swept }
    }

    /// How far the first letter's colour or size is from rest, from 0 to 1.
    pub(crate) fn flashing_level(&self, elapsed: Duration) -> f64 {
        self.level(self.cycles(elapsed, 0))
    }

    /// Adds the effect at `elapsed` to the poses of its letters. `start` is the offset of its words,
    /// which makes a random path differ from that of other words.
    pub(crate) fn add_to(
        &self,
        poses: &mut [LetterPose],
        start: usize,
        elapsed: Duration,
        intensity: f64,
    ) {
        let left =
            self.duration.map_or(1.0, |whole| (1.0 - elapsed.div_duration_f64(whole)).max(0.0));
        let strength = left * if self.is_shake { intensity } else { 1.0 };
        for (index, pose) in poses.iter_mut().enumerate() {
            let place = if self.is_as_one { 0 } else { index };
            let cycles = self.cycles(elapsed, place);
            let own_seed = if self.is_random() { (start + place) as u64 } else { 0 };
            let wave = self.wave_at(cycles, own_seed) * strength;
            let offset = Vec2::new(wave.x * self.amplitude.x, wave.y * self.amplitude.y);
            *(if self.is_relative { &mut pose.relative_offset } else { &mut pose.offset }) +=
                offset;
            pose.degrees += wave.degrees * self.amplitude.degrees;
            pose.zoom += wave.zoom * self.amplitude.zoom;
            pose.tint = match self.coloring {
                Some(Coloring::Toward(color)) => Some((color, self.level(cycles) * left)),
                Some(Coloring::Rainbow) => Some((hue(cycles).into(), RAINBOW_SHARE * left)),
                None => pose.tint,
            };
        }
    }

    /// Gives its letters the colours that stand in for it under reduced motion.
    pub(crate) fn add_still_to(&self, poses: &mut [LetterPose]) {
        for (index, pose) in poses.iter_mut().enumerate() {
            let cycles = self.cycles(Duration::ZERO, if self.is_as_one { 0 } else { index });
            pose.tint = match self.coloring {
                Some(Coloring::Toward(color)) => Some((color, 1.0)),
                Some(Coloring::Rainbow) => Some((hue(cycles).into(), RAINBOW_SHARE)),
                None => pose.tint,
            };
        }
    }

    fn is_random(&self) -> bool {
        self.waveform.is_stepped() || matches!(self.waveform, Waveform::Noise { .. })
    }

    /// How many cycles have gone for the letter at `place`.
    fn cycles(&self, elapsed: Duration, place: usize) -> f64 {
        let cycles = elapsed.as_secs_f64() * self.frequency;
        match self.is_random() {
            // A frame's time is a whole number of nanoseconds, so it may fall just short of a draw.
            true => cycles + 1e-4,
            false => cycles - self.stagger * place as f64,
        }
    }

    fn wave_at(&self, cycles: f64, own_seed: u64) -> Pose {
        // The factor is odd and has no pattern, so the seeds of neighbours are far apart.
        let seed = self.seed.wrapping_add(own_seed.wrapping_mul(0x2545_f491_4f6c_dd1d));
        let at = |cycles: f64| self.waveform.at(Phase { cycles, seed });
        match self.waveform {
            Waveform::Walk => {
                (0..WALK_STEPS).fold(Pose::REST, |sum, step| sum + at(cycles + f64::from(step)))
            }
            Waveform::Punch { .. } => at(cycles.rem_euclid(PUNCH_CYCLES)),
            _ => at(cycles),
        }
    }

    /// The waveform from 0 to 1. All letters share one seed here, so the limit on flashes can go
    /// by the first.
    fn level(&self, cycles: f64) -> f64 {
        let wave = match self.coloring {
            Some(Coloring::Rainbow) => (TAU * cycles).sin(),
            _ => self.wave_at(cycles, 0).y,
        };
        wave.midpoint(1.0).clamp(0.0, 1.0)
    }
}

fn usable(number: f64) -> f64 {
    if number.is_finite() { number.clamp(-LARGEST, LARGEST) } else { 0.0 }
}

/// A full colour, so many turns round the wheel from red.
fn hue(turns: f64) -> Color {
    let [r, g, b] = [0.0, 1.0, 2.0]
        .map(|third| ((0.5 + (TAU * (turns + third / 3.0)).cos()).clamp(0.0, 1.0) * 255.0) as u8);
    Color::rgb(r, g, b)
}
