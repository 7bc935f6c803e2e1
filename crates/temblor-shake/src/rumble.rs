use std::time::Duration;

use temblor_core::{
    Behavior, Context, Event, Handle, HandlerId, Motion, Started, Widget, properties,
};

use crate::{ShakeControl, UIShaker};

/// How often the shakers are read. Motors follow nothing quicker.
const PERIOD: Duration = Duration::from_millis(20);
/// How long each reading holds, which carries the rumble through the moments when a shake passes its rest.
const HOLD: Duration = Duration::from_millis(90);

/// Has the gamepad rumble as strongly as its parent's shakers shake. Under reduced motion it rumbles all the same.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// ui.add(ui.root(), Panel::column().with_children((UIShaker::hit(), Rumble::new().full_at(12.0))));
/// ```
#[must_use]
pub struct Rumble {
    full_at: f64,
    /// The shakers that are playing, each with the time at which it started.
    playing: Vec<(Handle<UIShaker>, Duration)>,
    listener: Option<HandlerId>,
}

#[properties]
impl Rumble {
    /// An offset of 10 pixels is the motors' full strength.
    pub fn new() -> Self {
        Self { full_at: 10.0, playing: Vec::new(), listener: None }
    }

    /// The offset, in logical pixels, at which the motors have their full strength.
    #[property(nothing, range = 0.1..=1000)]
    pub fn own_full_at(&self) -> f64;

    fn listen(&mut self, cx: &mut Context) {
        let own = cx.id();
        self.listener = Some(cx.ui_mut().on_any(move |ui, source, _: &Started| {
            if let Some((own, shaker)) = ui.downcast::<Self>(own).zip(ui.downcast(source))
                && ui.parent(shaker) == ui.parent(own)
            {
                let now = ui.time_of(own);
                ui[own].playing.retain(|&(other, _)| other != shaker);
                ui[own].playing.push((shaker, now));
            }
        }));
    }
}

/// How far the shaker moves its parent, or would if motion were not reduced.
fn reach(cx: &Context, shaker: &UIShaker, elapsed: Duration) -> f64 {
    // A shaker has no pose before its first frame, and the rumble must not wait for that.
    if cx.ui().motion() == Motion::Full && !elapsed.is_zero() {
        return shaker.offset().hypot();
    }
    let (sampler, time) = (shaker.sampler(), shaker.own_delay().saturating_add(elapsed));
    let soon = (0..3).map(|step| sampler.offset_at(time.saturating_add(PERIOD / 2 * step)).hypot());
    soon.fold(0.0, f64::max) * cx.ui().shake_intensity()
}

impl Default for Rumble {
    fn default() -> Self {
        Self::new()
    }
}

impl Widget for Rumble {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let (now, is_shown, mut total) = (cx.now(), cx.ui().is_shown(cx.id()), 0.0);
        self.playing.retain(|&(shaker, since)| {
            let shaker = cx.ui().get(shaker).filter(|it| is_shown && it.is_enabled());
            let moving = shaker.filter(|it| !it.is_paused());
            total += moving.map_or(0.0, |it| reach(cx, it, now.saturating_sub(since)));
            shaker.is_some()
        });
        cx.ui_mut().rumble(total / self.full_at, HOLD);
        cx.set_alarm(self.playing.first().map(|_| now.saturating_add(PERIOD)));
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::Attached => self.listen(cx),
            Event::Detached => {
                self.playing.clear();
                if let Some(it) = self.listener.take() {
                    cx.ui_mut().remove_handler(it);
                }
            }
            Event::Alarm => self.update(cx),
            _ => {}
        }
    }
}
