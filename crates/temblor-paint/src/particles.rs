use std::fmt;
use std::sync::Arc;

use kurbo::{Point, Rect, Size, Vec2};

use crate::Color;

/// One small shape of a [`ParticleBatch`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// Where its middle is.
    pub center: Point,
    /// Its width, which lies along `axis`, and its height.
    pub size: Size,
    /// The way that it is turned, as a vector of length 1. Upright is `(1.0, 0.0)`.
    pub axis: Vec2,
    /// Its colour.
    pub color: Color,
    /// Its outline.
    pub shape: ParticleShape,
}

/// The outline of a [`Particle`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ParticleShape {
    /// A disc, or a line with round ends if its sides differ.
    #[default]
    Round,
    /// A rectangle.
    Square,
}

impl Particle {
    /// A disc.
    pub fn new(center: impl Into<Point>, diameter: f64, color: Color) -> Self {
        let (size, axis) = (Size::new(diameter, diameter), Vec2::new(1.0, 0.0));
        Self { center: center.into(), size, axis, color, shape: ParticleShape::Round }
    }

    /// The rectangle around it, or `None` if it leaves no ink or has a number that is not finite.
    #[inline]
    fn ink(&self) -> Option<Rect> {
        let Self { center: Point { x, y }, size: Size { width, height }, axis, .. } = *self;
        // No corner is further off than this, however it is turned.
        let reach = 0.5 * (width + height);
        let is_finite = (x + y + reach + axis.x + axis.y).is_finite();
        (is_finite && width > 0.0 && height > 0.0 && self.color.a > 0).then_some(Rect {
            x0: x - reach,
            y0: y - reach,
            x1: x + reach,
            y1: y + reach,
        })
    }
}

/// Many small shapes, which [`Canvas::particles`](crate::Canvas::particles) draws as one command.
///
/// Keep a batch from frame to frame. It then allocates nothing once it has grown to size.
///
/// ```
/// # use temblor_paint::{Canvas, Color, Particle, ParticleBatch, Sampling};
/// # let mut canvas = Canvas::new();
/// let mut stars = ParticleBatch::default();
/// stars.refill(|list| list.push(Particle::new((10.0, 20.0), 4.0, Color::WHITE)));
/// canvas.particles(&stars, Sampling::Smooth);
/// ```
#[derive(Clone, Default)]
pub struct ParticleBatch {
    pub(crate) current: Arc<ParticleList>,
    /// The last frame's recording still holds `current` when the next is filled, so two lists take turns.
    spare: Arc<ParticleList>,
}

/// What a display list keeps of a [`ParticleBatch`]. Each of its particles leaves ink.
#[derive(Clone, Default, PartialEq)]
pub struct ParticleList {
    pub(crate) ink: Rect,
    particles: Vec<Particle>,
}

impl ParticleBatch {
    /// Replaces the particles with those that `fill` adds to an empty list. The last is on top.
    ///
    /// A particle with no size, or with a number that is not finite, is left out.
    pub fn refill(&mut self, fill: impl FnOnce(&mut Vec<Particle>)) {
        if Arc::strong_count(&self.current) > 1 {
            std::mem::swap(&mut self.current, &mut self.spare);
        }
        let list = Arc::make_mut(&mut self.current);
        list.particles.clear();
        fill(&mut list.particles);
        list.measure();
    }

    /// The particles, from back to front.
    pub fn particles(&self) -> &[Particle] {
        self.current.particles()
    }
}

impl ParticleList {
    /// The particles, from back to front.
    pub fn particles(&self) -> &[Particle] {
        &self.particles
    }

    /// How many particles it has room for. The renderer makes as much room, and so grows no more often.
    pub fn capacity(&self) -> usize {
        self.particles.capacity()
    }

    fn measure(&mut self) {
        let mut all = Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
        // `f64::min` is slower, as it looks out for a NaN, which cannot come here.
        let least = |one: f64, other: f64| if one < other { one } else { other };
        let most = |one: f64, other: f64| if one > other { one } else { other };
        self.particles.retain(|particle| {
            let Some(ink) = particle.ink() else { return false };
            (all.x0, all.y0) = (least(all.x0, ink.x0), least(all.y0, ink.y0));
            (all.x1, all.y1) = (most(all.x1, ink.x1), most(all.y1, ink.y1));
            true
        });
        self.ink = if self.particles.is_empty() { Rect::ZERO } else { all };
    }
}

impl fmt::Debug for ParticleBatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.current.fmt(f)
    }
}

impl fmt::Debug for ParticleList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} particles in {:?}", self.particles.len(), self.ink)
    }
}
