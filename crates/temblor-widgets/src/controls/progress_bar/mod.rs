mod trail;

use std::rc::Rc;
use std::time::Duration;

use temblor_core::accesskit::Role;
use temblor_core::paint::{Canvas, RoundedRect, Size};
use temblor_core::{
    Behavior, Changes, ColorRole, Context, Description, Event, Look, PartState, Theme, ThemeColor,
    View, Widget, properties,
};

use trail::Trail;

use crate::part;

/// Shows how much of something is done, or is left.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let health = ui.add(ui.root(), ProgressBar::new("Health", 1.0).color(ColorRole::Success).with_trail());
/// ui[health].set_value(0.4);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct ProgressBar {
    label: String,
    value: f64,
    color: ThemeColor,
    trail: Option<Box<Trail>>,
    changes: Changes,
}

#[properties]
impl ProgressBar {
    /// A bar that is `value` full, from 0 to 1. The label is for screen readers.
    pub fn new(label: impl Into<String>, value: f64) -> Self {
        let mut bar = Self {
            label: label.into(),
            value: 0.0,
            color: ColorRole::Accent.into(),
            trail: None,
            changes: Changes::default(),
        };
        bar.set_value(value);
        bar
    }

    /// What screen readers call it.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// How full it is.
    #[property(paint, no_builder, range = 0..=1, value)]
    pub fn value(&self) -> f64;

    /// Sets how full it is. It is held between 0 and 1, and NaN counts as 0.
    pub fn set_value(&mut self, value: f64) {
        self.value = if value > 0.0 { value.min(1.0) } else { 0.0 };
    }

    /// The colour of the full part.
    #[property(paint, name = color, builder = color)]
    pub fn fill_color(&self) -> ThemeColor;

    /// Whether what it loses stays in sight for a moment and then drains, as in a health bar.
    #[property(paint, name = trail, builder = with_trail)]
    pub fn is_trailing(&self) -> bool {
        self.trail.as_ref().is_some_and(|trail| trail.is_on)
    }

    /// Sets whether it leaves a trail.
    pub fn set_trail(&mut self, trail: bool) {
        if trail != self.is_trailing() {
            self.trail.get_or_insert_default().switch(trail);
        }
    }

    /// How long the trail stays after the last loss.
    #[property(nothing, key = "trail_delay_ms")]
    pub fn own_trail_delay(&self) -> Duration {
        self.trail.as_ref().map_or(Trail::DELAY, |trail| trail.delay)
    }

    /// Sets how long the trail stays after the last loss. It is 400 ms at first.
    pub fn set_trail_delay(&mut self, delay: Duration) {
        self.trail.get_or_insert_default().delay = delay;
    }

    /// How long the trail then takes to drain.
    #[property(nothing, key = "trail_duration_ms")]
    pub fn own_trail_duration(&self) -> Duration {
        self.trail.as_ref().map_or(Trail::DURATION, |trail| trail.duration)
    }

    /// Sets how long the trail takes to drain. It is 500 ms at first.
    pub fn set_trail_duration(&mut self, duration: Duration) {
        self.trail.get_or_insert_default().duration = duration;
    }

    fn follow_with_trail(&mut self, cx: &mut Context) {
        if let Some(trail) = self.trail.as_mut().filter(|trail| trail.is_on) {
            trail.follow(cx, self.value);
        }
    }
}

impl Widget for ProgressBar {
    fn behavior(&self) -> Behavior {
        Behavior::SELF_CONTAINED | Behavior::MIRRORS
    }

    fn changes(&mut self) -> Option<&mut Changes> {
        Some(&mut self.changes)
    }

    fn update(&mut self, cx: &mut Context) {
        self.follow_with_trail(cx);
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if matches!(event, Event::Frame | Event::Alarm | Event::MotionChanged) {
            self.follow_with_trail(cx);
        }
    }

    fn measure(&mut self, view: &mut View, max_width: Option<f64>) -> Size {
        let Size { width, height } =
            view.instant_appearance(part::PROGRESS_TRACK, PartState::ANY).size;
        Size::new(width.min(max_width.unwrap_or(width)), height)
    }

    fn paint(&mut self, view: &mut View, canvas: &mut Canvas) {
        let (theme, state) = (view.theme(), view.passive_state(part::PROGRESS_TRACK));
        let [track, mut fill] =
            [part::PROGRESS_TRACK, part::PROGRESS_FILL].map(|it| view.appearance(it, state));
        let has_own_color = self.color != ColorRole::Accent.into();
        if has_own_color {
            let fill = Rc::make_mut(&mut fill);
            fill.image = None;
            fill.apply(&Look::new().fill(self.color).border_width(0.0), &theme);
        }
        // The usual track would only show as a fringe around a full bar.
        if self.value < 1.0 || theme.skins(part::PROGRESS_TRACK) {
            track.paint(canvas, view.rect());
        }
        let room = track.inside(view.rect());
        let up_to = |level: f64| view.snap(room.with_size((room.width() * level, room.height())));
        let full = up_to(self.value);
        // A sliver has tighter corners than the track, and would stick out of it.
        if full.width() < full.height() {
            canvas.clip(track.outline(view.rect()));
        }
        if let Some(level) = self.trail.as_ref().and_then(|trail| trail.level_above(self.value)) {
            let mut trail = view.appearance(part::PROGRESS_TRAIL, state);
            if has_own_color && !theme.skins(part::PROGRESS_TRAIL) {
                let paler = self.color.resolve(&theme).with_alpha(0.4);
                Rc::make_mut(&mut trail).apply(&Look::new().fill(paler), &theme);
            }
            trail.paint(canvas, up_to(level));
        }
        fill.paint(canvas, full);
    }

    fn outline(&self, theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::PROGRESS_TRACK, PartState::ANY).outline(size.to_rect())
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        description.set_role(Role::ProgressIndicator);
        description.set_label(self.label.as_str());
        description.set_numeric_value(self.value);
        description.set_min_numeric_value(0.0);
        description.set_max_numeric_value(1.0);
    }
}
