mod pile;
mod widget;

use std::time::Duration;

use temblor_core::{Changes, Clicked, Emits, Handle, Scroller, Transition, properties};

use super::Dismissed;
use crate::{Button, IconButton, Label};

/// A short message at the foot of the window, which removes itself after a while.
///
/// Toasts pile up, four at a time or as many as fit in the window, and up to a hundred more wait
/// their turn. One stays while the pointer or the focus is on it. It emits [`Clicked`] for its
/// action, or else [`Dismissed`] as it goes.
///
/// One that is added hidden takes its turn when it is made visible. A toast is seen only once, so use
/// [`child_if`](temblor_core::IntoNode::child_if) for a message that returns with a condition.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Toast::new("Saved").with_kind(ToastKind::Success));
/// let deleted = ui.add(ui.root(), Toast::new("Deleted 3 files").with_action("Undo"));
/// ui.on(deleted, |_ui, _: &Clicked| println!("undone"));
/// ```
#[derive(Debug)]
#[must_use]
pub struct Toast {
    text: String,
    kind: ToastKind,
    action: Option<String>,
    duration: Option<Duration>,
    parts: Option<Parts>,
    /// Its opacity and its distance from the foot of the window, once it has had its turn.
    motion: Option<(Transition, Transition)>,
    /// Whether screen readers have yet to hear its text.
    needs_announcing: bool,
    /// Whether its time starts again when it next shows.
    needs_timer: bool,
    leaving: bool,
    /// Whether it has a clock of its own, which it gets only when its turn is near.
    has_clock: bool,
    /// Whether it has lost its turn, because too many toasts were waiting.
    is_dropped: bool,
    /// Its own height and the window's, once it has been laid out.
    heights: Option<(f64, f64)>,
    scroller: Scroller,
    changes: Changes,
}

#[derive(Clone, Copy, Debug)]
struct Parts {
    text: Handle<Label>,
    action: Handle<Button>,
    close: Handle<IconButton>,
}

/// What kind of news a [`Toast`] brings, which picks its icon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ToastKind {
    /// Something to know.
    #[default]
    Info,
    /// Something went well.
    Success,
    /// Something to look at.
    Warning,
    /// Something failed.
    Error,
}

#[properties]
impl Toast {
    /// A toast that stays for five seconds.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            kind: ToastKind::Info,
            action: None,
            duration: Some(Duration::from_secs(5)),
            parts: None,
            motion: None,
            needs_announcing: true,
            needs_timer: true,
            leaving: false,
            has_clock: false,
            changes: Changes::default(),
            is_dropped: false,
            heights: None,
            scroller: Scroller::new(),
        }
    }

    /// Gives it a button with this text.
    pub fn with_action(self, action: impl Into<String>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    /// Sets how long it stays. With `None`, it stays until it is closed.
    pub fn with_duration(self, duration: impl Into<Option<Duration>>) -> Self {
        Self { duration: duration.into(), ..self }
    }

    /// The message.
    #[property(description, value, no_builder)]
    pub fn text(&self) -> &str;

    /// Replaces the message, and starts its time again.
    pub fn set_text(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.needs_announcing |= text != self.text;
        self.needs_timer |= text != self.text;
        self.text = text;
    }

    /// What kind of news it brings.
    #[property(paint)]
    pub fn kind(&self) -> ToastKind;

    /// The text of its button.
    #[property(nothing)]
    pub fn action(&self) -> Option<&str> {
        self.action.as_deref()
    }

    /// Replaces the text of its button, or with `None` takes the button away.
    pub fn set_action(&mut self, action: Option<String>) {
        self.action = action;
    }

    /// How long it stays.
    #[property(nothing, key = "duration_ms")]
    pub fn duration(&self) -> Option<Duration>;

    /// Changes how long it stays, counted from now.
    pub fn set_duration(&mut self, duration: impl Into<Option<Duration>>) {
        (self.duration, self.needs_timer) = (duration.into(), true);
    }
}

impl Emits<Clicked> for Toast {}
impl Emits<Dismissed> for Toast {}
