//! How a floating text is shaped when it starts, and where it is at each moment.

use std::rc::Rc;
use std::time::Duration;

use temblor_core::paint::text::{ShapedText, TextLayout};
use temblor_core::paint::{Canvas, Point, Rect, Size};
use temblor_core::{
    Animation, Appearance, Context, Easing, Motion, PaintSelf, PartState, Run, Runs, ThemeColor,
    Wakeup,
};
use temblor_widgets::part;

use super::FloatingTextKind;
use super::lanes::{Lane, Lanes};
use crate::decoration::{Decoration, Drawing, make_room_for_a_run};

/// A text lands from this many times its size, in this share of its time.
const POP_SCALE: f64 = 1.5;
const POP_SHARE: f64 = 0.15;

/// The share of its time over which a text fades out.
const FADE_SHARE: f64 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub(super) number: Option<f64>,
    pub(super) text: String,
    pub(super) kind: FloatingTextKind,
    pub(super) color: Option<ThemeColor>,
    pub(super) duration: Duration,
    pub(super) delay: Duration,
    pub(super) rise: f64,
    pub(super) announcement: Option<String>,
}

impl Settings {
    fn words(&self, cx: &Context) -> String {
        let Some(number) = self.number else { return self.text.clone() };
        let sign = if self.kind == FloatingTextKind::Healing && number >= 0.0 { "+" } else { "" };
        let gap = if self.text.is_empty() { "" } else { " " };
        format!("{sign}{}{gap}{}", cx.locale().format_number(number, None), self.text)
    }

    fn look(&self, cx: &Context) -> Rc<Appearance> {
        let state = match self.kind {
            FloatingTextKind::Plain => PartState::ANY,
            FloatingTextKind::Damage => PartState::DANGER,
            FloatingTextKind::Healing => PartState::SUCCESS,
            FloatingTextKind::Critical => PartState::WARNING,
        };
        let mut look = cx.instant_appearance(part::FLOATING_TEXT, state);
        if let Some(color) = self.color {
            Rc::make_mut(&mut look).color = color.resolve(&cx.theme());
        }
        look
    }
}

pub(crate) struct Float {
    settings: Settings,
    /// It is there once the delay is over.
    shaped: Option<Rc<Shaped>>,
    lane: Option<Rc<Lane>>,
}

struct Shaped {
    text: ShapedText,
    look: Rc<Appearance>,
    /// With the look's padding.
    size: Size,
    /// How far it is from the parent's middle.
    offset: f64,
}

pub(crate) struct FloatingAnimation {
    pub(super) settings: Settings,
    decoration: Decoration<Texts>,
}

impl FloatingAnimation {
    pub(super) fn new(text: String) -> Self {
        let (number, kind, color, delay, announcement) = Default::default();
        let (duration, rise) = (Duration::from_millis(900), 1.5);
        let settings = Settings { number, text, kind, color, duration, delay, rise, announcement };
        Self { settings, decoration: Decoration::default() }
    }
}

impl Animation for FloatingAnimation {
    /// A decorator with no parent is still being built, and so has no settings to give yet.
    type Request = Option<Settings>;
    type RunData = Float;

    fn default_request(&self) -> Option<Self::Request> {
        Some(None)
    }

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Float>, settings: Option<Settings>) {
        let settings = settings.unwrap_or_else(|| self.settings.clone());
        let (delay, duration) = (settings.delay, settings.duration);
        make_room_for_a_run(cx, runs);
        runs.start(Float { settings, shaped: None, lane: None }, delay, Some(duration));
    }

    fn begin(&mut self, cx: &mut Context, run: &mut Run<Float>) {
        let (settings, id, parent) = (&run.data.settings, cx.id(), cx.parent());
        let (words, look) = (settings.words(cx), settings.look(cx));
        let spoken = settings.announcement.as_ref().unwrap_or(&words);
        if !spoken.is_empty() {
            cx.ui_mut().announce(id, spoken);
        }
        let mut layout = TextLayout::new(words);
        let size = layout.measure(cx.fonts(), &look.text, None) + look.padding.size();
        let text = layout.shape(cx.fonts(), &look.text, None);
        let lane =
            cx.ui_mut().node_data_mut::<Lanes>(parent).take(size.width + look.text.size / 2.0);
        run.data.shaped = Some(Rc::new(Shaped { text, look, size, offset: lane.offset }));
        run.data.lane = Some(lane);
    }

    /// A sequence keeps a run that has ended, in case it goes back.
    fn end(&mut self, _: &mut Context, run: &mut Run<Float>) {
        run.data.lane = None;
    }

    fn rewind(&mut self, _: &mut Context, run: &mut Run<Float>) {
        run.data.lane = None;
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<Float>, motion: Motion) -> Wakeup {
        if !runs.iter().any(Run::has_begun) || !cx.ui().is_shown(cx.id()) {
            self.decoration.hide(cx);
            return Wakeup::default();
        }
        self.decoration.show(cx, |cx, texts| {
            let begun = runs.iter().filter(|run| run.has_begun());
            texts.0.clear();
            texts.0.extend(begun.filter_map(|run| Placed::of(cx, run, motion)));
        });
        // A text that does not move needs no frames until it starts to fade.
        let until_fade = |run: &Run<Float>| {
            let fade = run.data.settings.duration.mul_f64(FADE_SHARE);
            run.remaining().unwrap_or(Duration::MAX).saturating_sub(fade)
        };
        let wait = runs.iter().filter(|run| run.has_begun()).map(until_fade).min();
        let wait = wait.filter(|wait| motion == Motion::Reduced && !wait.is_zero());
        Wakeup {
            next_frame: wait.is_none(),
            alarm: wait.map(|wait| runs.now().saturating_add(wait)),
        }
    }
}

struct Placed {
    shaped: Rc<Shaped>,
    center: Point,
    scale: f64,
    opacity: f64,
}

impl Placed {
    fn of(cx: &Context, run: &Run<Float>, motion: Motion) -> Option<Self> {
        let (shaped, settings) = (run.data.shaped.clone()?, &run.data.settings);
        let progress = run.elapsed().div_duration_f64(settings.duration);
        let (ui, parent, size) = (cx.ui(), cx.parent(), shaped.size);
        let (room, rise) = (ui.bounds(parent).size(), settings.rise * size.height);
        let start = Point::new(
            room.width / 2.0 + shaped.offset,
            (size.height / 2.0).min(room.height / 2.0),
        );

        // Its whole way is kept inside the window.
        let window = ui.bounds(ui.window_of(parent)).size().to_rect();
        let seen = ui.to_window(parent).inverse().transform_rect_bbox(window);
        let limits = seen.inflate(-size.width / 2.0 - 2.0, -size.height / 2.0);
        let start = match limits.overlaps(room.to_rect().inflate(size.width, size.height)) {
            true => {
                Point::new(start.x.min(limits.x1).max(limits.x0), start.y.max(limits.y0 + rise))
            }
            // The parent has been scrolled away, and takes its text along.
            false => start,
        };

        let (risen, landed) = match motion {
            Motion::Reduced => (0.5, 1.0),
            _ => (Easing::Out.at(progress), Easing::Out.at((progress / POP_SHARE).min(1.0))),
        };
        // Scaling would blur a pixel font.
        let scale =
            if shaped.look.is_pixel_art { 1.0 } else { POP_SCALE + (1.0 - POP_SCALE) * landed };
        let opacity = ((1.0 - progress) / FADE_SHARE).min(1.0);
        Some(Self { shaped, center: start - (0.0, rise * risen), scale, opacity })
    }
}

#[derive(Default)]
struct Texts(Vec<Placed>);

impl Drawing for Texts {
    fn paint(&self, canvas: &mut Canvas, paint_parent: PaintSelf) {
        paint_parent(canvas);
        for Placed { shaped, center, scale, opacity } in &self.0 {
            let (look, place) = (&shaped.look, Rect::from_center_size(*center, shaped.size));
            canvas.scoped(|canvas| {
                canvas.opacity(*opacity);
                canvas.scale(*scale, *center);
                // On whole pixels, every frame can use the same glyphs from the cache.
                canvas.translate(place.origin().to_vec2());
                canvas.snap_to_pixels();
                look.paint(canvas, shaped.size.to_rect());
                look.paint_text(canvas, &shaped.text, (look.padding.x0, look.padding.y0));
            });
        }
    }
}
