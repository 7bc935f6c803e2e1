//! Effects, and the player that shows them.

mod animation;
mod cue;
mod play;
mod player;
mod settings;

use std::cell::Cell;
use std::ops::{Add, Mul};
use std::rc::Rc;
use std::time::Duration;

pub(crate) use play::Push;
pub use player::{Player, PlayerBuilder};
pub use settings::{EffectSettings, Retrigger};
use temblor_core::paint::{RoundedRect, Vec2};
use temblor_core::{Context, Repeat, WrapperId};

/// Something that a [`Player`] does to its parent's picture for a while.
///
/// An effect says what its value is at each moment, and how a value looks. The player does the rest.
///
/// ```
/// use temblor::prelude::*;
/// use temblor::{Effect, Flashing, Live, Moment, Player};
///
/// /// Dims the parent, and brings it back.
/// #[derive(Clone)]
/// struct Dip;
///
/// impl Effect for Dip {
///     type Value = f64;
///
///     fn value(&self, moment: &Moment) -> f64 {
///         1.0 - moment.progress
///     }
///
///     fn wrap(&self, cx: &mut Context, live: Live<f64>) -> WrapperId {
///         cx.wrap_parent_paint(move |canvas, paint_self| {
///             canvas.opacity(1.0 - live.value());
///             paint_self(canvas);
///         })
///     }
///
///     fn flashing(&self, value: f64) -> Option<Flashing> {
///         Some(Flashing { strength: value, coverage: 1.0 })
///     }
/// }
///
/// let mut ui = Ui::new();
/// let dip = ui.add(ui.root(), Player::of(Dip));
/// ui[dip].trigger();
/// ```
pub trait Effect: Clone + 'static {
    /// What changes from frame to frame. The default is rest. Plays that overlap are added, and a
    /// fading one is multiplied down.
    type Value: Copy
        + Default
        + PartialEq
        + Add<Output = Self::Value>
        + Mul<f64, Output = Self::Value>;

    /// The value at a moment of one play.
    fn value(&self, moment: &Moment) -> Self::Value;

    /// Wraps the parent's painting in a closure that reads `live`. The player repaints the wrapper
    /// when the value changes, and takes it off at the end.
    fn wrap(&self, cx: &mut Context, live: Live<Self::Value>) -> WrapperId;

    /// How a value changes the parent's brightness or colour, if the effect does that. The player then
    /// keeps it to the [limit on flashes](temblor_core::Ui::limits_flashes).
    #[allow(unused_variables)]
    fn flashing(&self, value: Self::Value) -> Option<Flashing> {
        None
    }
}

/// How far a value of an [`Effect`] changes the brightness or colour of its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flashing {
    /// The size of the change, from 0 at rest to 1 for a wholly different colour.
    pub strength: f64,
    /// The share of the parent's area that changes, from 0 to 1.
    pub coverage: f64,
}

/// How far one play of an effect has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// The time since its delay ended, over all rounds.
    pub elapsed: Duration,
    /// The length of one round.
    pub duration: Duration,
    /// How much of this round has gone, from 0 to 1.
    pub progress: f64,
    /// A number that is fixed for this play, and differs for the next.
    pub seed: u64,
    /// The display's frames per second when it started, if the driver reports them.
    pub refresh_rate: Option<f64>,
    /// The way that it was pushed, as a unit vector. Without an impulse it is to the right.
    pub direction: Vec2,
}

impl Moment {
    const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

    pub(crate) fn first(duration: Duration, seed: u64) -> Self {
        let (elapsed, direction) = (Duration::ZERO, Self::RIGHT);
        Self { elapsed, duration, progress: 0.0, seed, refresh_rate: None, direction }
    }

    pub(crate) fn after(self, elapsed: Duration) -> Self {
        let (_, into_round) = Repeat::split(elapsed, self.duration);
        // A round of no length divides 0 by 0. `min` turns that NaN into 1, so it counts as finished.
        let progress = into_round.div_duration_f64(self.duration).min(1.0);
        Self { elapsed, progress, ..self }
    }
}

/// What a wrapper reads as it paints. Its [`Player`] keeps it up to date.
#[derive(Clone, Default)]
pub struct Live<V: Copy>(Rc<(Cell<V>, Cell<RoundedRect>)>);

impl<V: Copy> Live<V> {
    /// The effect's value now.
    pub fn value(&self) -> V {
        self.0.0.get()
    }

    /// The parent's visible edge, in its own coordinates.
    pub fn outline(&self) -> RoundedRect {
        self.0.1.get()
    }

    /// Sets the value, and gives the one before.
    fn replace(&self, value: V) -> V {
        self.0.0.replace(value)
    }

    fn measure_parent(&self, cx: &Context) {
        self.0.1.set(cx.ui().outline(cx.parent()));
    }
}
