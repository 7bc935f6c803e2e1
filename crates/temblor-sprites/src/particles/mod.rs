//! The emitter of particles.

mod animation;
mod flight;
mod preset;
mod settings;

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use animation::{EmitterAnimation, Request};
pub use preset::ParticlePreset;
pub use settings::{ParticleRange, ParticleSettings};
use temblor_core::paint::{Bitmap, ParticleShape, Point, Vec2};
use temblor_core::{PlaybackRequest, ThemeColor, properties};

use crate::decoration::{Decorator, impl_decorator};

/// A decorator that throws particles around its parent.
///
/// Each start emits `Started` when its delay is over, and `Finished` when its last particle has
/// gone. Under reduced motion no particles are drawn, and the events come at the same times. A change
/// of settings holds from the next start.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let button = ui.add(ui.root(), Button::new("Claim"));
/// let confetti = ui.add(button, ParticleEmitter::confetti().with_count(120));
/// ui.on(button, move |ui, _: &Clicked| ui[confetti].trigger());
/// ```
#[must_use]
pub struct ParticleEmitter {
    pub(crate) decorator: Decorator<EmitterAnimation>,
}

#[properties]
impl ParticleEmitter {
    /// The most particles that one emitter shows at a time.
    pub const MAX_PARTICLES: usize = 100_000;

    /// A small puff of dots in the theme's accent, when it is triggered.
    pub fn new() -> Self {
        ParticleSettings::default().into()
    }

    /// A burst of hot streaks, as from a blade.
    pub fn sparks() -> Self {
        ParticlePreset::Sparks.settings().into()
    }

    /// A burst of paper that is thrown up, and tumbles down.
    pub fn confetti() -> Self {
        ParticlePreset::Confetti.settings().into()
    }

    /// A puff from under the parent's feet.
    pub fn dust() -> Self {
        ParticlePreset::Dust.settings().into()
    }

    /// Golden lights that rise over the parent for a moment, as for healing.
    pub fn sparkles() -> Self {
        ParticlePreset::Sparkles.settings().into()
    }

    /// Grey smoke that rises from behind the parent without end.
    pub fn smoke() -> Self {
        ParticlePreset::Smoke.settings().into()
    }

    /// Flames that rise from the parent's bottom without end.
    pub fn fire() -> Self {
        ParticlePreset::Fire.settings().into()
    }

    /// Snow that falls over the whole parent without end.
    pub fn snow() -> Self {
        ParticlePreset::Snow.settings().into()
    }

    /// Rain that falls over the whole parent without end.
    pub fn rain() -> Self {
        ParticlePreset::Rain.settings().into()
    }

    /// How many particles start together at the beginning.
    #[property(nothing, field = settings().count, range = 0..=100_000)]
    pub fn count(&self) -> u32;

    /// How many more start in each second after that.
    #[property(nothing, field = settings().rate, range = 0..=1_000_000)]
    pub fn rate(&self) -> f64;

    /// How long particles go on starting at that rate. Without it there is no end.
    #[property(nothing, field = settings().duration, key = "duration_ms")]
    pub fn duration(&self) -> Option<Duration>;

    /// The wait before it starts.
    #[property(nothing, field = settings().delay, key = "delay_ms")]
    pub fn delay(&self) -> Duration;

    /// Whether it starts as if it had been emitting for a lifetime already.
    #[property(nothing, field = settings().is_prewarmed)]
    pub fn is_prewarmed(&self) -> bool;

    /// How long a particle lives at most.
    #[property(nothing, field = settings().lifetime, key = "lifetime_ms")]
    pub fn lifetime(&self) -> Duration;

    /// The share of that lifetime which a particle may lack.
    #[property(nothing, field = settings().lifetime_variation, range = 0..=1)]
    pub fn lifetime_variation(&self) -> f64;

    /// Where particles start, in fractions of the parent's size.
    #[property(nothing, field = settings().origin, into, range = -100..=100)]
    pub fn origin(&self) -> Vec2;

    /// The size of the rectangle around the origin that they start in, in fractions of the parent's.
    #[property(nothing, field = settings().area, into, range = 0..=100)]
    pub fn area(&self) -> Vec2;

    /// How far along its way each particle starts.
    #[property(nothing, field = settings().radius, range = 0..=100_000)]
    pub fn radius(&self) -> f64;

    /// The way that they fly, in degrees clockwise from the right. Up is -90.
    #[property(nothing, field = settings().direction, range = -36_000..=36_000)]
    pub fn direction(&self) -> f64;

    /// The angle of the fan around that direction, in degrees.
    #[property(nothing, field = settings().spread, range = 0..=360)]
    pub fn spread(&self) -> f64;

    /// Their speed at the start, in pixels a second.
    #[property(nothing, field = settings().speed, into)]
    pub fn speed(&self) -> ParticleRange;

    /// The pull on them, in pixels a second for each second.
    #[property(nothing, field = settings().gravity, into)]
    pub fn gravity(&self) -> Vec2;

    /// How quickly the air slows them. With a drag of 4, a particle flies a quarter of its speed in
    /// pixels.
    #[property(nothing, field = settings().drag, range = 0..=1000)]
    pub fn drag(&self) -> f64;

    /// How far they drift from side to side.
    #[property(nothing, field = settings().sway, range = 0..=100_000)]
    pub fn sway(&self) -> f64;

    /// Their outline.
    #[property(nothing, field = settings().shape)]
    pub fn shape(&self) -> ParticleShape;

    /// Their size at the start.
    #[property(nothing, field = settings().particle_size, into)]
    pub fn particle_size(&self) -> ParticleRange;

    /// Their size at the end of their life, as a multiple of that at the start.
    #[property(nothing, field = settings().end_scale, range = 0..=100)]
    pub fn end_scale(&self) -> f64;

    /// Draws each particle as a line along its way, as long as it flies in this time.
    #[property(nothing, field = settings().streak, key = "streak_ms")]
    pub fn streak(&self) -> Duration;

    /// How fast they turn, either way, in degrees a second.
    #[property(nothing, field = settings().spin, into)]
    pub fn spin(&self) -> ParticleRange;

    /// How many times a second they turn over, as a scrap of paper does.
    #[property(nothing, field = settings().tumble, range = 0..=100)]
    pub fn tumble(&self) -> f64;

    /// The share of its life over which a particle fades in.
    #[property(nothing, field = settings().fade_in, range = 0..=1)]
    pub fn fade_in(&self) -> f64;

    /// The share of its life over which a particle fades out.
    #[property(nothing, field = settings().fade_out, range = 0..=1)]
    pub fn fade_out(&self) -> f64;

    /// A factor for every size, distance and speed. About 0.4 suits the presets to a pixel grid.
    #[property(nothing, field = settings().zoom, range = 0..=1000)]
    pub fn zoom(&self) -> f64;

    /// Whether they are drawn behind the parent.
    #[property(nothing, field = settings().is_behind)]
    pub fn is_behind(&self) -> bool;

    /// Whether they are cut off at the parent's edge.
    #[property(nothing, field = settings().is_confined)]
    pub fn is_confined(&self) -> bool;

    /// With a seed, every start gives the same particles. Without one, each gives new ones.
    #[property(nothing, field = settings().seed)]
    pub fn seed(&self) -> Option<u64>;

    /// Their colours, of which each takes one. With none they have the theme's accent.
    #[property(field = settings().colors)]
    pub fn colors(&self) -> &[ThemeColor];

    /// Sets their colours, which may be fixed or the theme's.
    pub fn set_colors(&mut self, colors: impl IntoIterator<Item = impl Into<ThemeColor>>) {
        self.settings_mut().colors = colors.into_iter().map(Into::into).collect();
    }

    /// Gives them these colours, which may be fixed or the theme's.
    pub fn with_colors(mut self, colors: impl IntoIterator<Item = impl Into<ThemeColor>>) -> Self {
        self.set_colors(colors);
        self
    }

    /// The colour that they turn to over their life.
    #[property(nothing, field = settings().end_color)]
    pub fn end_color(&self) -> Option<ThemeColor>;

    /// A picture that is drawn in place of the shape. The colours multiply it.
    #[property(nothing, field = settings().picture, no_key)]
    pub fn picture(&self) -> Option<&Bitmap>;

    /// Whether it is playing. With `true` it starts with the scene.
    #[property(value)]
    pub fn is_enabled(&self) -> bool {
        self.decorator.playback.is_running()
    }

    /// With `true` it starts, unless it is playing. With `false` its particles go at once.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.decorator.set_enabled(enabled, self.start_at(None));
    }

    /// With `true`, it starts as soon as it has a parent.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.set_enabled(enabled);
        self
    }

    /// All its settings.
    pub fn settings(&self) -> &ParticleSettings {
        &self.decorator.playback.animation().settings
    }

    /// All its settings, to change or replace.
    pub fn settings_mut(&mut self) -> &mut ParticleSettings {
        Rc::make_mut(&mut self.decorator.playback.animation_mut().settings)
    }

    /// Starts it once more. The particles of earlier starts fly on.
    pub fn trigger(&mut self) {
        self.decorator.playback.request(PlaybackRequest::Start(self.start_at(None)));
    }

    /// As [`trigger`](Self::trigger), from a point of the parent in place of its origin.
    pub fn trigger_at(&mut self, point: impl Into<Point>) {
        self.decorator.playback.request(PlaybackRequest::Start(self.start_at(Some(point.into()))));
    }

    /// Starts no more particles, and finishes when those in the air have gone.
    pub fn stop_emitting(&mut self) {
        self.decorator.playback.request(PlaybackRequest::Adjust(Request::StopEmitting));
    }

    /// Holds the particles where they are, until it is resumed or stopped.
    pub fn pause(&mut self) {
        self.decorator.playback.request(PlaybackRequest::Pause);
    }

    /// Goes on from where it was paused.
    pub fn resume(&mut self) {
        self.decorator.playback.request(PlaybackRequest::Resume);
    }

    fn start_at(&self, origin: Option<Point>) -> Request {
        let settings = &self.decorator.playback.animation().settings;
        Request::Start { settings: self.decorator.has_parent.then(|| settings.clone()), origin }
    }
}

impl Default for ParticleEmitter {
    fn default() -> Self {
        Self::new()
    }
}

impl From<ParticleSettings> for ParticleEmitter {
    fn from(settings: ParticleSettings) -> Self {
        Self { decorator: Decorator::new(EmitterAnimation::new(settings)) }
    }
}

impl fmt::Debug for ParticleEmitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ParticleEmitter").field(self.settings()).finish()
    }
}

impl_decorator!(ParticleEmitter);
