use std::time::Duration;

use temblor_core::{ColorRole, Repeat, ThemeColor};

/// All that there is to set on a [`Player`](crate::Player), as a plain value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EffectSettings<E> {
    /// What is played.
    pub effect: E,
    /// The length of one round. With zero, a play finishes at once.
    pub duration: Duration,
    /// The wait between a trigger and the first round.
    pub delay: Duration,
    /// How many rounds one play has.
    pub repeat: Repeat,
    /// What a trigger does while it plays.
    pub retrigger: Retrigger,
    /// What screen readers say when it starts.
    pub announcement: Option<String>,
    /// The colour of the outline that replaces it under reduced motion.
    pub cue_color: ThemeColor,
}

impl<E> EffectSettings<E> {
    /// One round of 400 ms, with no delay.
    pub fn new(effect: E) -> Self {
        Self {
            effect,
            duration: Duration::from_millis(400),
            delay: Duration::ZERO,
            repeat: Repeat::ONCE,
            retrigger: Retrigger::Restart,
            announcement: None,
            cue_color: ColorRole::Accent.into(),
        }
    }

    /// The time from a trigger to the end, or `None` if it has no end.
    pub fn length(&self) -> Option<Duration> {
        self.repeat.length(self.duration)?.checked_add(self.delay)
    }
}

/// What a trigger does to an effect that is playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Retrigger {
    /// It starts afresh.
    #[default]
    Restart,
    /// Nothing.
    Ignore,
    /// It plays once more when it has ended.
    Queue,
    /// A second play is added to the first. Each ends on its own.
    Add,
}

impl Retrigger {
    /// Every policy.
    pub const ALL: [Self; 4] = [Self::Restart, Self::Ignore, Self::Queue, Self::Add];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Restart => "restart",
            Self::Ignore => "ignore",
            Self::Queue => "queue",
            Self::Add => "add",
        }
    }

    /// The policy with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|policy| policy.name() == name)
    }
}
