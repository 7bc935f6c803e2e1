//! Text that floats up from a node, such as a damage number.

mod animation;
mod lanes;

use std::time::Duration;

use animation::{FloatingAnimation, Settings};
use temblor_core::{PlaybackRequest, ThemeColor, properties};

use crate::decoration::{Decorator, impl_decorator};

/// A decorator that floats a number or a few words up from its parent, and fades them out.
///
/// Texts that show on one parent at the same time go side by side. Under reduced motion a text fades
/// where it is. Screen readers say it when it starts. [`UiFeedback`](crate::UiFeedback) plays one in
/// a single call.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// # let hero = ui.add(ui.root(), Panel::row());
/// ui.float_text(hero, FloatingText::healing(25).with_text("HP"));
/// ```
#[must_use]
pub struct FloatingText {
    pub(crate) decorator: Decorator<FloatingAnimation>,
}

/// What a [`FloatingText`] tells of, which decides its look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FloatingTextKind {
    /// White.
    #[default]
    Plain,
    /// Red.
    Damage,
    /// Green, with a plus before its number.
    Healing,
    /// Gold, and larger.
    Critical,
}

#[properties]
impl FloatingText {
    /// Shows these words in white when it is triggered.
    pub fn new(text: impl Into<String>) -> Self {
        Self { decorator: Decorator::new(FloatingAnimation::new(text.into())) }
    }

    /// A red number.
    pub fn damage(amount: impl Into<f64>) -> Self {
        Self::new("").with_number(amount.into()).with_kind(FloatingTextKind::Damage)
    }

    /// A green number with a plus.
    pub fn healing(amount: impl Into<f64>) -> Self {
        Self::damage(amount).with_kind(FloatingTextKind::Healing)
    }

    /// A large golden number.
    pub fn critical(amount: impl Into<f64>) -> Self {
        Self::damage(amount).with_kind(FloatingTextKind::Critical)
    }

    /// Its number, which is written as the locale writes them.
    #[property(nothing, field = settings().number)]
    pub fn number(&self) -> Option<f64>;

    /// Its words, which come after any number.
    #[property(nothing, field = settings().text)]
    pub fn text(&self) -> &str;

    /// What it tells of, which decides its look.
    #[property(nothing, field = settings().kind)]
    pub fn kind(&self) -> FloatingTextKind;

    /// Its colour, if not that of its kind.
    #[property(nothing, field = settings().color, into)]
    pub fn color(&self) -> Option<ThemeColor>;

    /// How long it shows.
    #[property(nothing, field = settings().duration, key = "duration_ms")]
    pub fn duration(&self) -> Duration;

    /// The wait before it shows.
    #[property(nothing, field = settings().delay, key = "delay_ms")]
    pub fn delay(&self) -> Duration;

    /// How far it rises, in heights of its own line.
    #[property(nothing, field = settings().rise, range = -100..=100)]
    pub fn rise(&self) -> f64;

    /// What screen readers say in place of its text. With an empty one they say nothing.
    #[property(field = settings().announcement)]
    pub fn announcement(&self) -> Option<&str>;

    /// Sets what screen readers say in place of its text.
    pub fn set_announcement(&mut self, message: impl Into<String>) {
        self.settings_mut().announcement = Some(message.into());
    }

    /// Whether it is showing or waiting to. With `true` it starts with the scene.
    #[property(value)]
    pub fn is_enabled(&self) -> bool {
        self.decorator.playback.is_running()
    }

    /// With `true` it starts, unless it is showing. With `false` it goes at once.
    pub fn set_enabled(&mut self, enabled: bool) {
        self.decorator.set_enabled(enabled, self.snapshot());
    }

    /// With `true`, it starts as soon as it has a parent.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.set_enabled(enabled);
        self
    }

    /// Floats one more text, as it is set now.
    pub fn trigger(&mut self) {
        self.decorator.playback.request(PlaybackRequest::Start(self.snapshot()));
    }

    fn settings(&self) -> &Settings {
        &self.decorator.playback.animation().settings
    }

    fn settings_mut(&mut self) -> &mut Settings {
        &mut self.decorator.playback.animation_mut().settings
    }

    fn snapshot(&self) -> Option<Settings> {
        self.decorator.has_parent.then(|| self.settings().clone())
    }
}

impl std::fmt::Debug for FloatingText {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("FloatingText").field(self.settings()).finish()
    }
}

impl_decorator!(FloatingText);
