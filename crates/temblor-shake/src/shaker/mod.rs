//! [`UIShaker`]: a shake in the tree.

mod builders;
mod control;
mod impulse;
mod mix;
mod preset;
mod wrapper;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;
use std::time::Duration;

pub use builders::{UIShakerBuilder, UIShakerTiming};
pub use control::ShakeControl;
use control::Shakers;
pub use impulse::Impulse;
use mix::Mix;
pub use preset::Preset;
use temblor_core::paint::Vec2;
use temblor_core::{Behavior, Context, Emits, Event, Finished, Started, Widget};

use crate::{AmplitudeModifier, Envelope, Player, Pose, Sampler, Shake, ShakeSettings, Waveform};

/// Shakes its parent. Add one to any widget, and enable it.
///
/// While it is enabled, it wraps the parent's `paint_self` closure with a canvas translate. When the
/// shake completes, it takes the wrapper off and emits [`Finished`]. Only the picture moves: layout,
/// the pointer and screen readers keep to the resting place.
///
/// It derefs to a [`Player`], which has the life cycle: `set_enabled`, `pause`, `fade_out` and so on.
///
/// ```
/// # use std::time::Duration;
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let card = ui.add(ui.root(), Panel::column().card());
/// let shaker = ui.add(card, UIShaker::new().amplitude(12.0, 0.0).times(4.0));
///
/// let mut screen = temblor::testing::Harness::new(App::new(ui, ()), (200, 100));
/// screen.edit(|ui, _| ui[shaker].set_enabled(true));
/// assert_eq!(screen.ui().paint_wrapper_count(card), 1);
/// screen.advance(Duration::from_millis(400));
/// assert_eq!(screen.ui().paint_wrapper_count(card), 0);
/// ```
#[must_use]
pub struct UIShaker {
    player: Player<Shake>,
    /// What it shares with the other shakers on its parent, while it has one.
    mix: Option<Rc<Mix>>,
}

impl UIShaker {
    /// A visible "no": 10 by 0 pixels, 4 times in 400 ms, decreasing. It is not yet enabled.
    pub fn new() -> Self {
        ShakeSettings::default().into()
    }

    /// Cocos2d-x's `ShakeAction`: every `frames_per_shake` sixtieths of a second it draws an offset
    /// within ±strength and an angle within ±`max_angle` degrees. `None` gives one frame, and no angle.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use temblor::UIShaker;
    /// let hit = UIShaker::shake_action(Duration::from_millis(300), 8.0, 8.0, None, None);
    /// let crash = UIShaker::shake_action(Duration::from_secs(1), 20.0, 12.0, 2, 3.0);
    /// ```
    pub fn shake_action(
        duration: Duration,
        strength_x: f64,
        strength_y: f64,
        frames_per_shake: impl Into<Option<u32>>,
        max_angle: impl Into<Option<f64>>,
    ) -> Self {
        Self::new()
            .waveform(Waveform::Jitter)
            .amplitude_modifier(AmplitudeModifier::Constant)
            .duration(duration)
            .amplitude(strength_x, strength_y)
            .frames_per_shake(frames_per_shake.into().unwrap_or(1))
            .max_angle(max_angle.into().unwrap_or(0.0))
    }

    /// Starts a shake, or follows the [`Retrigger`](crate::Retrigger) policy if one is running.
    pub fn shake(&mut self) {
        self.player.trigger();
    }

    /// Adds to the trauma, which goes up to 1 and drains in a straight line. The shaker plays at the
    /// square of it, so that small hits barely show and several together do.
    ///
    /// The trauma takes the place of the envelope, delay and duration, and `Finished` comes when it
    /// has drained. An amount that is not above zero is ignored.
    pub fn add_trauma(&mut self, amount: f64) {
        if amount > 0.0 {
            let mut settings = self.settings().clone();
            settings.delay = Duration::ZERO;
            settings.effect.envelope = Envelope::Sustained { attack: Duration::ZERO };
            let decay = settings.effect.checked_trauma_decay();
            self.player.amend_background(settings, move |shake, elapsed| {
                shake.add_trauma(amount, decay, elapsed)
            });
        }
    }

    /// The trauma, from 0 to 1, as of the last frame and with what has been added since.
    pub fn trauma(&self) -> f64 {
        self.player.background().map_or(0.0, |(shake, elapsed)| shake.trauma_at(elapsed))
    }

    /// What it does to its parent as of the last frame, for a game to move its camera by.
    ///
    /// The app's intensity and the parent's cap are in it, and snapping is not. Under reduced
    /// motion it is rest.
    pub fn pose(&self) -> Pose {
        self.mix.as_ref().map_or(Pose::REST, |mix| mix.limit(self.player.live().value()))
    }

    /// The offset of its [`pose`](Self::pose), in logical pixels.
    pub fn offset(&self) -> Vec2 {
        self.pose().offset()
    }

    /// The clockwise angle of its [`pose`](Self::pose), in degrees.
    pub fn angle(&self) -> f64 {
        self.pose().degrees
    }

    /// The scale of its [`pose`](Self::pose), which is 1 at rest.
    pub fn scale(&self) -> f64 {
        self.pose().scale()
    }

    /// Its shake as a function of time, which needs no tree.
    pub fn sampler(&self) -> Sampler {
        self.settings().sampler()
    }
}

impl Default for UIShaker {
    fn default() -> Self {
        Self::new()
    }
}

impl From<ShakeSettings> for UIShaker {
    fn from(settings: ShakeSettings) -> Self {
        Self { player: settings.into(), mix: None }
    }
}

impl fmt::Debug for UIShaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UIShaker").field(&self.player).finish()
    }
}

impl Deref for UIShaker {
    type Target = Player<Shake>;

    fn deref(&self) -> &Player<Shake> {
        &self.player
    }
}

impl DerefMut for UIShaker {
    fn deref_mut(&mut self) -> &mut Player<Shake> {
        &mut self.player
    }
}

impl Emits<Started> for UIShaker {}
impl Emits<Finished> for UIShaker {}

impl Widget for UIShaker {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        self.player.update(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => {
                let (id, parent) = (cx.id(), cx.parent());
                self.mix = Some(Mix::of(cx.ui_mut(), parent));
                cx.ui_mut().data_mut::<Shakers>().all.insert(id);
            }
            Event::Detached => {
                let id = cx.id();
                cx.ui_mut().data_mut::<Shakers>().all.remove(&id);
            }
            _ => {}
        }
        self.player.event(cx, event);
    }
}
