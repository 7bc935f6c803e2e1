use std::ops::RangeInclusive;
use std::time::Duration;

use temblor_core::ThemeColor;
use temblor_core::paint::{Bitmap, ParticleShape, Vec2};

/// The two ends between which each particle takes a number at random. A number or a range converts into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ParticleRange {
    /// The least.
    pub min: f64,
    /// The most.
    pub max: f64,
}

impl ParticleRange {
    #[inline]
    pub(super) fn at(self, fraction: f64) -> f64 {
        self.min + (self.max - self.min) * fraction
    }
}

impl From<f64> for ParticleRange {
    fn from(number: f64) -> Self {
        Self { min: number, max: number }
    }
}

impl From<RangeInclusive<f64>> for ParticleRange {
    fn from(range: RangeInclusive<f64>) -> Self {
        Self { min: *range.start(), max: *range.end() }
    }
}

/// All that there is to set on a [`ParticleEmitter`](crate::ParticleEmitter), as a plain value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ParticleSettings {
    /// How many particles start together at the beginning.
    pub count: u32,
    /// How many more start in each second after that.
    pub rate: f64,
    /// How long particles go on starting at that rate. Without it there is no end.
    pub duration: Option<Duration>,
    /// The wait before it starts.
    pub delay: Duration,
    /// Whether it starts as if it had been emitting for a lifetime already.
    pub is_prewarmed: bool,
    /// How long a particle lives at most.
    pub lifetime: Duration,
    /// The share of that lifetime which a particle may lack.
    pub lifetime_variation: f64,
    /// Where particles start, in fractions of the parent's size.
    pub origin: Vec2,
    /// The size of the rectangle around the origin that they start in, in fractions of the parent's.
    pub area: Vec2,
    /// How far along its way each particle starts.
    pub radius: f64,
    /// The way that they fly, in degrees clockwise from the right. Up is -90.
    pub direction: f64,
    /// The angle of the fan around that direction, in degrees.
    pub spread: f64,
    /// Their speed at the start, in pixels a second.
    pub speed: ParticleRange,
    /// The pull on them, in pixels a second for each second.
    pub gravity: Vec2,
    /// How quickly the air slows them. With a drag of 4, a particle flies a quarter of its speed in
    /// pixels.
    pub drag: f64,
    /// How far they drift from side to side.
    pub sway: f64,
    /// Their outline.
    pub shape: ParticleShape,
    /// Their size at the start.
    pub particle_size: ParticleRange,
    /// Their size at the end of their life, as a multiple of that at the start.
    pub end_scale: f64,
    /// Draws each particle as a line along its way, as long as it flies in this time.
    pub streak: Duration,
    /// How fast they turn, either way, in degrees a second.
    pub spin: ParticleRange,
    /// How many times a second they turn over, as a scrap of paper does.
    pub tumble: f64,
    /// Their colours, of which each takes one. With none they have the theme's accent.
    pub colors: Vec<ThemeColor>,
    /// The colour that they turn to over their life.
    pub end_color: Option<ThemeColor>,
    /// The share of its life over which a particle fades in.
    pub fade_in: f64,
    /// The share of its life over which a particle fades out.
    pub fade_out: f64,
    /// A picture that is drawn in place of the shape. The colours multiply it.
    pub picture: Option<Bitmap>,
    /// A factor for every size, distance and speed. About 0.4 suits the presets to a pixel grid.
    pub zoom: f64,
    /// Whether they are drawn behind the parent.
    pub is_behind: bool,
    /// Whether they are cut off at the parent's edge.
    pub is_confined: bool,
    /// With a seed, every start gives the same particles. Without one, each gives new ones.
    pub seed: Option<u64>,
}

/// A small puff of dots in the theme's accent.
impl Default for ParticleSettings {
    fn default() -> Self {
        Self {
            count: 24,
            rate: 0.0,
            duration: None,
            delay: Duration::ZERO,
            is_prewarmed: false,
            lifetime: Duration::from_millis(700),
            lifetime_variation: 0.4,
            origin: Vec2::new(0.5, 0.5),
            area: Vec2::ZERO,
            radius: 0.0,
            direction: -90.0,
            spread: 360.0,
            speed: (60.0..=180.0).into(),
            gravity: Vec2::ZERO,
            drag: 3.0,
            sway: 0.0,
            shape: ParticleShape::Round,
            particle_size: (3.0..=6.0).into(),
            end_scale: 1.0,
            streak: Duration::ZERO,
            spin: 0.0.into(),
            tumble: 0.0,
            colors: Vec::new(),
            end_color: None,
            fade_in: 0.0,
            fade_out: 0.5,
            picture: None,
            zoom: 1.0,
            is_behind: false,
            is_confined: false,
            seed: None,
        }
    }
}

impl ParticleSettings {
    /// The time from the end of the delay until the last particle has gone, or `None` if that never comes.
    pub fn length(&self) -> Option<Duration> {
        let emitting = if self.rate > 0.0 { self.duration? } else { Duration::ZERO };
        emitting.checked_add(self.lifetime)
    }
}
