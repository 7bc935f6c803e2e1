//! Where each particle is at a given time.
//!
//! Nothing is kept from frame to frame. A particle's number gives the time of its birth, and with the
//! seed, its random draws. Under gravity `g` and drag `k`, its motion has a closed form:
//!
//! ```text
//! position(t) = start + velocity * coasted + g * (t - coasted) / k,  coasted = (1 - exp(-k t)) / k
//! ```
//!
//! So the picture at a time is the same at any frame rate, and after any pause or gap.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use temblor_core::paint::{Color, Particle, Point, Size, Vec2};

use super::{ParticleEmitter, ParticleSettings};

/// The thinnest that a tumbling particle gets, as a share of its size.
const EDGE_ON: f64 = 0.15;

/// How many times a second a particle sways to and fro.
const SWAY_RATE: f64 = 0.7;

/// One start of an emitter, as it stands in this frame.
pub(super) struct Flight<'a> {
    pub(super) settings: &'a ParticleSettings,
    pub(super) seed: u64,
    pub(super) origin: Point,
    pub(super) parent: Size,
    /// The settings' colours in the present theme. There is at least one.
    pub(super) colors: &'a [Color],
    pub(super) end_color: Option<Color>,
}

impl Flight<'_> {
    /// Adds the particles that are alive at `elapsed`, the oldest first. None is born from `cutoff` on.
    pub(super) fn add_to(
        &self,
        list: &mut Vec<Particle>,
        elapsed: Duration,
        cutoff: Option<Duration>,
    ) {
        let (settings, now) = (self.settings, elapsed.as_secs_f64());
        let lifetime = settings.lifetime.as_secs_f64();
        let burst = if now < lifetime { settings.count.into() } else { 0 };
        let room = ParticleEmitter::MAX_PARTICLES.saturating_sub(list.len());
        let rate = settings.rate.min(ParticleEmitter::MAX_PARTICLES as f64 / lifetime);
        // The particles of the stream are numbered by their birth, which is before 0 if it is prewarmed.
        let stream = if settings.rate > 0.0 {
            let oldest =
                if settings.is_prewarmed { now - lifetime } else { (now - lifetime).max(0.0) };
            let end = cutoff.map_or(i64::MAX, |cutoff| (cutoff.as_secs_f64() * rate).ceil() as i64);
            (oldest * rate).ceil() as i64..end.min(((now * rate) as i64).saturating_add(1))
        } else {
            0..0
        };
        // This is as many as there can be, so the list does not grow again in a later frame.
        list.reserve(room.min(burst as usize + (rate * lifetime) as usize + 2));
        let burst = (i64::MIN..i64::MIN + burst).map(|number| (number, now));
        let stream = stream.map(|number| (number, now - number as f64 / rate));
        burst.chain(stream).take(room).for_each(|(number, age)| {
            list.extend(self.particle(number, age, lifetime));
        });
    }

    #[inline(always)]
    fn particle(&self, number: i64, age: f64, lifetime: f64) -> Option<Particle> {
        let settings = self.settings;
        // The factor is odd, and unrelated to the step with which the generator spreads its seed.
        let own_seed = self.seed.wrapping_add((number as u64).wrapping_mul(0xd134_2543_de82_ef95));
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(own_seed);
        let [life, x, y, heading] = fractions(generator.next_u64());
        let [speed, size, color, phase] = fractions(generator.next_u64());
        let [spin, angle, side, pace] = fractions(generator.next_u64());

        let progress = age / (lifetime * (1.0 - settings.lifetime_variation * life));
        if progress >= 1.0 {
            return None;
        }
        let heading =
            unit((settings.direction + settings.spread * (heading - 0.5)) * (1.0 / 360.0));
        let (mut travelled, velocity) = self.motion(heading * settings.speed.at(speed), age);
        if settings.sway != 0.0 {
            travelled.x += settings.sway * (sine(phase + age * SWAY_RATE) - sine(phase));
        }
        let scatter = Vec2::new(
            (x - 0.5) * settings.area.x * self.parent.width,
            (y - 0.5) * settings.area.y * self.parent.height,
        );
        let center =
            self.origin + scatter + (heading * settings.radius + travelled) * settings.zoom;

        let side_length =
            settings.particle_size.at(size) * (1.0 + (settings.end_scale - 1.0) * progress);
        let (mut size, mut axis) = (Size::new(side_length, side_length), Vec2::new(1.0, 0.0));
        if !settings.streak.is_zero() && velocity != Vec2::ZERO {
            let speed = velocity.length();
            size.width += speed * settings.streak.as_secs_f64();
            axis = velocity / speed;
        } else if settings.spin.max != 0.0 {
            let spin = settings.spin.at(spin).copysign(side - 0.5);
            axis = unit(angle + spin * age * (1.0 / 360.0));
        }
        if settings.tumble != 0.0 {
            let turns = phase + 0.5 * settings.tumble * (0.6 + 0.8 * pace) * age;
            size.height *= EDGE_ON + (1.0 - EDGE_ON) * sine(turns).abs();
        }
        let color = self.color(color, progress);
        Some(Particle { center, size: size * settings.zoom, axis, color, shape: settings.shape })
    }

    /// How far a particle has come, and its velocity now.
    #[inline(always)]
    fn motion(&self, velocity: Vec2, age: f64) -> (Vec2, Vec2) {
        let ParticleSettings { gravity, drag, .. } = *self.settings;
        // With less drag than this, the formula would lose its digits, and the drag would not show.
        if drag < 1e-4 {
            return (velocity * age + gravity * (0.5 * age * age), velocity + gravity * age);
        }
        let (left, per_drag) = ((-drag * age).exp(), drag.recip());
        let coasted = (1.0 - left) * per_drag;
        let travelled = velocity * coasted + gravity * ((age - coasted) * per_drag);
        (travelled, velocity * left + gravity * coasted)
    }

    #[inline(always)]
    fn color(&self, choice: f64, progress: f64) -> Color {
        let mut color = self.colors[(choice * self.colors.len() as f64) as usize];
        if let Some(end) = self.end_color {
            // `Color::mix` is many times slower, for the sake of ends that differ in alpha.
            let share = (progress * 256.0) as i32;
            let mix = |from: u8, to: u8| {
                (i32::from(from) + (((i32::from(to) - i32::from(from)) * share) >> 8)) as u8
            };
            color = Color::rgba(
                mix(color.r, end.r),
                mix(color.g, end.g),
                mix(color.b, end.b),
                mix(color.a, end.a),
            );
        }
        let ramp =
            |distance: f64, length: f64| if distance < length { distance / length } else { 1.0 };
        color.with_alpha(
            ramp(progress, self.settings.fade_in) * ramp(1.0 - progress, self.settings.fade_out),
        )
    }
}

/// Four numbers between 0 and 1 from one draw.
#[inline(always)]
fn fractions(bits: u64) -> [f64; 4] {
    [0, 16, 32, 48].map(|shift| f64::from((bits >> shift) as u16) * (1.0 / 65_536.0))
}

/// The sine of a number of whole turns, to within about a thousandth. It is two parabolas, which are
/// several times quicker than the library's function.
#[inline(always)]
fn sine(turns: f64) -> f64 {
    // Keeping only the low bits wraps the angle to half a turn either way.
    let half_turns = f64::from((turns * 65_536.0) as i64 as i16) * (1.0 / 32_768.0);
    let rough = 4.0 * half_turns * (1.0 - half_turns.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

/// The direction that lies this many turns clockwise from the right.
#[inline(always)]
fn unit(turns: f64) -> Vec2 {
    Vec2::new(sine(turns + 0.25), sine(turns))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn the_quick_sine_is_close_to_the_true_one() {
        for turns in (-3000..3000).map(|step| f64::from(step) / 997.0) {
            assert!((sine(turns) - (turns * TAU).sin()).abs() < 0.0013, "{turns}");
        }
    }
}
