use std::collections::VecDeque;
use std::time::Duration;

use temblor::paint::{Bitmap, Size};
use temblor::{
    App, Display, Input, MAX_WINDOW_SIDE, Motion, PointerButton, PointerKind, Surface, Ui, Wake,
};
use temblor_scene::{Action, Builder, Document, Scene};

use super::Cue;
use crate::trace::{self, Trace};
use crate::{Failure, output};

/// The most room that a scene with no `size` is offered.
const ROOM: Size = Size::new(1920.0, 1080.0);

/// A scene, and all that decides how its frames look.
#[derive(Clone)]
pub(crate) struct Shoot {
    /// What builds the scene.
    pub builder: Builder,
    /// The scene.
    pub document: Document,
    /// What is done to it. Those of one time are done in this order.
    pub cues: Vec<Cue>,
    /// Device pixels per logical pixel, from 0.01 to 100.
    pub scale: f64,
    /// Whether things may move.
    pub motion: Motion,
    /// How much of each frame is painted.
    pub repaint: Repaint,
    /// Whether its events are printed.
    pub trace: bool,
}

/// How much of a frame is painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repaint {
    /// What has changed, as in a window.
    Partial,
    /// Everything.
    Full,
}

/// Whether anyone is told what happens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Take {
    Rehearsal,
    Real,
}

/// A scene that is playing on a virtual clock.
pub(crate) struct Stage {
    app: App<()>,
    scene: Scene,
    display: Display,
    cues: VecDeque<Cue>,
    repaint: Repaint,
    take: Take,
    trace: Trace,
    pixels: Vec<u32>,
}

impl Shoot {
    /// The scene left to itself, at scale 1.
    pub(crate) fn new(builder: Builder, document: Document) -> Self {
        let (motion, repaint) = (Motion::Full, Repaint::Partial);
        Self { builder, document, cues: Vec::new(), scale: 1.0, motion, repaint, trace: false }
    }

    pub(crate) fn stage(&self, take: Take) -> Result<Stage, Failure> {
        let mut ui = Ui::new();
        ui.set_seed(0);
        ui.set_motion(self.motion);
        let scene = self.builder.build(&mut ui, &self.document)?;
        for cue in &self.cues {
            check(cue, &ui, &scene).map_err(|why| {
                let at = cue.at.as_secs_f64() * 1000.0;
                Failure::Usage(format!("--event {at}:{}:{}: {why}", cue.verb, cue.id))
            })?;
        }
        let trace = Trace::default();
        if take == Take::Real {
            trace::warn_of_circles(&mut ui, &scene);
            if self.trace {
                trace.follow(&mut ui, &scene);
            }
        }

        let (window, mut app) = (ui.root(), App::new(ui, ()));
        let size = scene.size().unwrap_or_else(|| {
            app.set_display(window, Display::logical(Size::ZERO, self.scale));
            app.content_size(window, ROOM).ceil()
        });
        let display = display(size, self.scale)?;
        app.set_display(window, display);

        let mut cues = self.cues.clone();
        cues.sort_by_key(|cue| cue.at);
        let (cues, repaint, pixels) = (cues.into(), self.repaint, Vec::new());
        Ok(Stage { app, scene, display, cues, repaint, take, trace, pixels })
    }
}

fn check(cue: &Cue, ui: &Ui, scene: &Scene) -> Result<(), String> {
    if cue.verb != "click" {
        return scene.check(&Action::new(&cue.verb, &cue.id)).map_err(|error| {
            format!("{error}\n  ACTION is `click`, or an action that takes only a target")
        });
    }
    match ui.is_decorator(scene.node(&cue.id).map_err(|error| error.to_string())?) {
        true => Err("it takes no room, so it cannot be clicked".to_owned()),
        false => Ok(()),
    }
}

fn display(size: Size, scale: f64) -> Result<Display, Failure> {
    let mut display = Display::logical(size, scale);
    (display.width, display.height) = (display.width.max(1), display.height.max(1));
    let Display { width, height, .. } = display;
    let fits = |width: f64, height: f64| {
        width.max(height) <= MAX_WINDOW_SIDE.into() && width * height <= Bitmap::MAX_PIXELS as f64
    };
    if fits(width.into(), height.into()) {
        return Ok(display);
    }
    let message = format!(
        "a {width}x{height} picture is too large; the limit is {MAX_WINDOW_SIDE} pixels a side and {} in all",
        Bitmap::MAX_PIXELS
    );
    Err(match fits(size.width, size.height) {
        true => Failure::Usage(format!("{message}; use a smaller --scale")),
        false => Failure::Other(message),
    })
}

impl Stage {
    /// The picture at a time, which is no earlier than the last.
    pub(crate) fn frame(&mut self, at: Duration) -> Result<Bitmap, Failure> {
        self.play_to(at);
        let (window, Display { width, height, .. }) = (self.app.ui().root(), self.display);
        if self.repaint == Repaint::Full {
            self.app.forget_pixels(window);
            self.pixels.clear();
        }
        let age = u8::from(!self.pixels.is_empty());
        self.pixels.resize(width as usize * height as usize, 0);
        self.app.frame(window, at, Surface { pixels: &mut self.pixels, width, height, age });
        self.trace.outcome()?;
        Ok(Bitmap::from_pixels(width, height, self.pixels.as_slice())
            .expect("its size was checked"))
    }

    /// Whether nothing more will happen after this time. It paints one pixel, as a frame must be
    /// painted for the app to rest.
    pub(super) fn rests_at(&mut self, at: Duration) -> bool {
        self.play_to(at);
        let speck = Surface { pixels: &mut [0], width: 1, height: 1, age: 1 };
        self.app.frame(self.app.ui().root(), at, speck);
        self.is_at_rest()
    }

    /// Whether nothing more will happen after the last frame.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.cues.is_empty() && self.app.wake() == Wake::Idle
    }

    fn play_to(&mut self, end: Duration) {
        while let Some(cue) = self.cues.pop_front_if(|cue| cue.at <= end) {
            self.ring_alarms(cue.at);
            self.app.prepare_frame(self.app.ui().root(), cue.at);
            match cue.verb.as_str() {
                "click" => self.click(&cue),
                verb => {
                    let action = Action::new(verb, cue.id);
                    self.app
                        .edit(cue.at, |ui, ()| self.scene.perform(ui, &action))
                        .expect("it was checked");
                }
            }
        }
        self.ring_alarms(end);
    }

    /// Goes from alarm to alarm, as a window does. One long step would stop short if it met thousands.
    fn ring_alarms(&mut self, end: Duration) {
        self.app.advance(self.app.ui().real_time());
        while let Some(due) = self.app.next_alarm().filter(|&due| due <= end) {
            self.app.advance(due);
        }
    }

    fn click(&mut self, cue: &Cue) {
        let (ui, node) = (self.app.ui(), self.scene.node(&cue.id).expect("it was checked"));
        if !(ui.contains(node) && ui.is_shown(node)) {
            if self.take == Take::Real {
                output::complain(&format!(
                    "warning: `{}` is not on the screen to be clicked\n",
                    cue.id
                ));
            }
            return;
        }
        let (window, centre) = (ui.root(), ui.window_bounds(node).center());
        // The pointer leaves again, so that no hover stays in the picture.
        for input in [
            Input::PointerMoved(centre, PointerKind::Mouse),
            Input::PointerDown(PointerButton::Primary),
            Input::PointerUp(PointerButton::Primary),
            Input::PointerLeft,
        ] {
            self.app.input(window, cue.at, input);
        }
    }
}
