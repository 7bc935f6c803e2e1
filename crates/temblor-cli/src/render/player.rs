use std::collections::VecDeque;
use std::time::Duration;

use temblor::paint::{Bitmap, Point, Size};
use temblor::{
    App, Display, Input, MAX_WINDOW_SIDE, Motion, NodeId, Overflow, PointerButton, PointerKind,
    Position, Surface, Ui, Wake,
};
use temblor_scene::{Action, Builder, Document, Scene};

use super::ScriptedEvent;
use crate::trace::{self, Trace};
use crate::{Failure, output};

/// The most room that a scene with no `size` is offered.
const ROOM: Size = Size::new(1920.0, 1080.0);

/// A scene, and all that decides how its frames look.
#[derive(Clone)]
pub(crate) struct RenderJob {
    /// What builds the scene.
    pub builder: Builder,
    /// The scene.
    pub document: Document,
    /// What is done to it. Those of one time are done in this order.
    pub events: Vec<ScriptedEvent>,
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

/// What a scene is played for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pass {
    /// To find when it rests. Nothing is printed.
    DryRun,
    /// For the frames of `temblor render`, with its warnings and its trace.
    Output,
    /// For the studio's GIF. Nothing is printed, and it is an error if an event has no effect to see.
    Export,
}

/// A scene that is playing on a virtual clock.
pub(crate) struct Player {
    app: App<()>,
    scene: Scene,
    display: Display,
    events: VecDeque<ScriptedEvent>,
    repaint: Repaint,
    pass: Pass,
    trace: Trace,
    pixels: Vec<u32>,
}

impl RenderJob {
    /// The scene left to itself, at scale 1.
    pub(crate) fn new(builder: Builder, document: Document) -> Self {
        let (motion, repaint) = (Motion::Full, Repaint::Partial);
        Self { builder, document, events: Vec::new(), scale: 1.0, motion, repaint, trace: false }
    }

    pub(crate) fn player(&self, pass: Pass) -> Result<Player, Failure> {
        let mut ui = Ui::new();
        ui.set_seed(0);
        ui.set_motion(self.motion);
        let scene = self.builder.build(&mut ui, &self.document)?;
        for event in &self.events {
            check(event, &ui, &scene).map_err(|why| event.refused(why))?;
        }
        let trace = Trace::default();
        if pass == Pass::Output {
            trace::warn_of_faults(&mut ui, &scene);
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

        let mut events = self.events.clone();
        events.sort_by_key(|event| event.at);
        let (events, repaint, pixels) = (events.into(), self.repaint, Vec::new());
        Ok(Player { app, scene, display, events, repaint, pass, trace, pixels })
    }
}

fn check(event: &ScriptedEvent, ui: &Ui, scene: &Scene) -> Result<(), String> {
    if !event.is_click() {
        return scene.check(&Action::new(&event.verb, &event.id)).map_err(|error| {
            format!("{error}\n  ACTION is `click`, or an action that takes only a target")
        });
    }
    match ui.is_decorator(scene.node(&event.id).map_err(|error| error.to_string())?) {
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

impl Player {
    /// The picture at a time, which is no earlier than the last.
    pub(crate) fn frame(&mut self, at: Duration) -> Result<Bitmap, Failure> {
        self.play_to(at)?;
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
    pub(super) fn rests_at(&mut self, at: Duration) -> Result<bool, Failure> {
        self.play_to(at)?;
        let pixel = Surface { pixels: &mut [0], width: 1, height: 1, age: 1 };
        self.app.frame(self.app.ui().root(), at, pixel);
        Ok(self.is_at_rest())
    }

    /// Whether nothing more will happen after the last frame.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.events.is_empty() && self.app.wake() == Wake::Idle
    }

    fn play_to(&mut self, end: Duration) -> Result<(), Failure> {
        while let Some(event) = self.events.pop_front_if(|event| event.at <= end) {
            self.ring_alarms(event.at);
            self.app.prepare_frame(self.app.ui().root(), event.at);
            self.perform(&event).map_err(|why| match self.pass {
                Pass::Export => Failure::Other(why.to_owned()),
                Pass::DryRun | Pass::Output => event.refused(why),
            })?;
        }
        self.ring_alarms(end);
        Ok(())
    }

    /// Does an event, or says why it cannot happen at its time.
    fn perform(&mut self, event: &ScriptedEvent) -> Result<(), &'static str> {
        let (ui, node) = (self.app.ui(), self.scene.node(&event.id).expect("it was checked"));
        if !ui.contains(node) {
            return Err("the scene has removed it by then");
        }
        if event.is_click() {
            return self.click(node, event);
        }
        if self.pass == Pass::Export {
            let widget = ui.lineage(node).find(|&it| !ui.is_decorator(it));
            point_in_view(ui, widget.unwrap_or(node))?;
        }
        let action = Action::new(&event.verb, &event.id);
        self.app.edit(event.at, |ui, ()| self.scene.perform(ui, &action)).expect("it was checked");
        Ok(())
    }

    /// Goes from alarm to alarm, as a window does. One long step would stop short if it met thousands.
    fn ring_alarms(&mut self, end: Duration) {
        self.app.advance(self.app.ui().real_time());
        while let Some(due) = self.app.next_alarm().filter(|&due| due <= end) {
            self.app.advance(due);
        }
    }

    fn click(&mut self, node: NodeId, event: &ScriptedEvent) -> Result<(), &'static str> {
        let ui = self.app.ui();
        let (window, point) = (ui.root(), point_in_view(ui, node)?);
        let obstacle = match ui.hit_test(window, point) {
            _ if ui.is_disabled(node) => Some("it is disabled"),
            Some(hit) if ui.is_within(hit, node) => None,
            Some(hit) if !ui.is_within(node, hit) => {
                Some("another widget covers it, and takes the click")
            }
            // An export clicks only what has actions of its own. The command may name a button's label.
            _ => (self.pass == Pass::Export).then_some("the pointer passes through it"),
        };
        // On the command line this may be meant, as it is how a dialog is made to reject a click.
        match (obstacle, self.pass) {
            (Some(why), Pass::Export) => return Err(why),
            (Some(why), Pass::Output) => {
                output::complain(&format!("warning: --event {event}: {why}\n"))
            }
            _ => {}
        }
        // The pointer leaves again, so that no hover stays in the picture.
        for input in [
            Input::PointerMoved(point, PointerKind::Mouse),
            Input::PointerDown(PointerButton::Primary),
            Input::PointerUp(PointerButton::Primary),
            Input::PointerLeft,
        ] {
            self.app.input(window, event.at, input.scaled(self.app.zoom(window)));
        }
        Ok(())
    }
}

/// The node's centre or, if that is cut off, the centre of the part that shows.
fn point_in_view(ui: &Ui, node: NodeId) -> Result<Point, &'static str> {
    if !ui.is_shown(node) {
        return Err("it is hidden, or on a screen or a tab that is not showing");
    }
    // An overlay is not clipped by the widgets that it is in.
    let floats = |id: NodeId| matches!(ui.style(id).position, Position::Overlay(_));
    let containers = ui.lineage(node).take_while(|&id| !floats(id)).filter_map(|id| ui.parent(id));
    let clip = containers
        .filter(|&id| ui.style(id).overflow != Overflow::Visible)
        .fold(ui.window_bounds(ui.root()), |clip, id| clip.intersect(ui.window_bounds(id)));
    let bounds = ui.window_bounds(node);
    [bounds.center(), bounds.intersect(clip).center()]
        .into_iter()
        .find(|&point| clip.contains(point) && bounds.overlaps(clip))
        .ok_or("it is scrolled out of view, or outside the window")
}
