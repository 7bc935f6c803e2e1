//! [`Travel`].
//!
//! A node that appears looks for its *twin*: another with the same tag, which shows or has gone at
//! this very moment. It is then lifted out of its parent's picture, so that no clip or fade of its
//! screen touches it, and flies from the twin's place in the window to its own.

use std::time::Duration;

use rustc_hash::FxHashMap;
use temblor_macros::properties;
use temblor_paint::{Affine, Rect};

use super::glide::{Glide, Step};
use super::may_set_off;
use crate::tree::{Drift, Flags, TreeAccess};
use crate::{
    Behavior, Context, Emits, Event, FinishReason, Finished, Handle, Motion, NodeId, Spring,
    Started, Ui, Widget,
};

/// Has its parent fly in from the last widget with the same tag, whenever the parent appears. Emits
/// [`Started`] and [`Finished`].
///
/// So a picture in a list can grow into the one on the next screen, and shrink back. Only the picture
/// flies: input finds the widget in its own place at once.
///
/// ```
/// # use temblor_core::{Spring, Travel, Ui};
/// # let mut ui = Ui::new();
/// # let title = ui.root();
/// ui.add(title, Travel::new("title").spring(Spring::BOUNCY));
/// ```
#[must_use]
pub struct Travel {
    tag: String,
    spring: Spring,
    /// The tag that it is listed under, while its parent shows.
    listed: Option<String>,
    flight: Option<Flight>,
    /// Whether a twin has taken its flight over, so that its own has to end.
    is_relieved: bool,
}

struct Flight {
    /// The edges that it set off from, in the window, and their speeds.
    start: Glide<4>,
    /// The twin and its ancestors.
    origin: Vec<NodeId>,
}

/// What the app knows of each tag.
#[derive(Default)]
struct Tags {
    showing: FxHashMap<String, Vec<Handle<Travel>>>,
    /// Those that have gone at one moment of real time, each with a flight from where it was.
    departed: (Duration, FxHashMap<String, Flight>),
}

#[properties]
impl Travel {
    /// It travels between the widgets that have this tag, in one window.
    pub fn new(tag: impl Into<String>) -> Self {
        let spring = Spring::new(Duration::from_millis(340), 0.9);
        Self { tag: tag.into(), spring, listed: None, flight: None, is_relieved: false }
    }

    /// The name that it shares with the widget that it flies from.
    #[property(nothing)]
    pub fn tag(&self) -> &str;

    /// The spring that it flies on.
    #[property(nothing, no_key)]
    pub fn own_spring(&self) -> Spring;

    /// Whether it is in the air.
    pub fn is_moving(&self) -> bool {
        self.flight.is_some()
    }

    /// A flight that goes on from where the parent `node` is drawn now.
    fn onward(&self, ui: &Ui, node: NodeId) -> Flight {
        let now = ui.time_of(node);
        let start = match &self.flight {
            Some(flight) => flight.advanced(ui, node, self.spring, now),
            None => Glide { offset: edges(ui.window_bounds(node)), ..Glide::at_rest(now) },
        };
        Flight { start, origin: ui.lineage(node).collect() }
    }

    fn appear(&mut self, cx: &mut Context) {
        let (node, own) = (cx.parent(), Handle::new(cx.id()));
        let (now, may_fly, ui) = (cx.now(), may_set_off(cx), cx.ui_mut());
        let (real_time, window) = (ui.real_time(), ui.window_of(node).id());
        let tags = ui.data_mut::<Tags>();
        let departed = tags.departed.1.remove(&self.tag).filter(|_| tags.departed.0 == real_time);
        let showing = tags.showing.entry(self.tag.clone()).or_default();
        let others = showing.clone();
        showing.push(own);
        self.listed = Some(self.tag.clone());

        let twins = others.into_iter().rev().filter_map(|it| Some((it, ui.parent(it)?)));
        let seen = |&(_, node): &(_, NodeId)| {
            ui.tree()[node].is(Flags::DRAWN) && ui.tree()[node].window == window
        };
        let twin =
            twins.filter(seen).find_map(|(it, node)| Some((it, ui.get(it)?.onward(ui, node))));
        let flight = departed.filter(|it| it.origin.last() == Some(&window)).or_else(|| {
            let (twin, flight) = twin?;
            ui[twin].is_relieved = true;
            Some(flight)
        });
        if let Some(mut flight) = flight.filter(|_| may_fly && !ui.tree()[node].is(Flags::DRAWN)) {
            flight.start.since = now;
            cx.set_alarm(flight.start.end(self.spring));
            cx.request_frame();
            cx.emit(Started);
            self.flight = Some(flight);
        }
    }

    fn disappear(&mut self, cx: &mut Context) {
        let Some(tag) = self.listed.take() else { return };
        let (id, node) = (cx.id(), cx.parent());
        let has_place = cx.ui().bounds(node).area() > 0.0;
        let flight = has_place.then(|| self.onward(cx.ui(), node));
        self.land(cx, FinishReason::Stopped);
        let now = cx.ui().real_time();
        let Tags { showing, departed } = cx.ui_mut().data_mut();
        if departed.0 != now {
            *departed = (now, FxHashMap::default());
        }
        departed.1.extend(flight.map(|flight| (tag.clone(), flight)));
        let others = showing.entry(tag.clone()).or_default();
        others.retain(|it| it.id() != id);
        if others.is_empty() {
            showing.remove(&tag);
        }
    }

    fn draw(&mut self, cx: &mut Context) {
        let Some(flight) = &self.flight else { return };
        let (node, now) = (cx.parent(), cx.now());
        let [x0, y0, x1, y1] = flight.advanced(cx.ui(), node, self.spring, now).offset;
        let drawn = cx.snap(Rect::new(x0, y0, x1.max(x0), y1.max(y0)));
        let tree = cx.ui_mut().tree_mut();
        tree.set_drift(node, Some(Drift { lifted: Some(drawn), ..Drift::at(tree[node].bounds) }));
        // The twin makes way, and comes back at the end if its screen still shows.
        let (twin, opacity) = (flight.origin[0], flight.lateness(self.spring, now));
        if let Some(bounds) =
            tree.get(twin).map(|it| it.bounds).filter(|_| !tree.drifts.is_lifted(twin))
        {
            tree.set_drift(twin, Some(Drift { opacity, ..Drift::at(bounds) }));
        }
        cx.request_frame();
    }

    fn land(&mut self, cx: &mut Context, reason: FinishReason) {
        let Some(flight) = self.flight.take() else { return };
        let (node, tree) = (cx.parent(), cx.ui_mut().tree_mut());
        tree.set_drift(node, None);
        if !tree.drifts.is_lifted(flight.origin[0]) {
            tree.set_drift(flight.origin[0], None);
        }
        cx.set_alarm(None);
        cx.emit(Finished { reason });
    }
}

impl Flight {
    /// Where in the window it is at `now`, and how fast it goes.
    fn advanced(&self, ui: &Ui, node: NodeId, spring: Spring, now: Duration) -> Glide<4> {
        let (target, mut glide) =
            (edges(self.target(ui, node, self.lateness(spring, now))), self.start);
        glide.offset.iter_mut().zip(target).for_each(|(edge, target)| *edge -= target);
        glide = glide.advanced(&Step::new(spring, glide.since, now));
        glide.offset.iter_mut().zip(target).for_each(|(edge, target)| *edge += target);
        glide
    }

    /// 0 through the first half of its time, and then rising to 1.
    fn lateness(&self, spring: Spring, now: Duration) -> f64 {
        let share = now.saturating_sub(self.start.since).div_duration_f64(spring.settling_time());
        (2.0 * share.min(1.0) - 1.0).max(0.0)
    }

    /// Its screen may itself be sliding in, so at first it aims at where it will be once that has ended.
    fn target(&self, ui: &Ui, node: NodeId, lateness: f64) -> Rect {
        let (tree, now) = (ui.tree(), ui.window_bounds(node));
        let screen = tree.containers(node).take_while(|id| !self.origin.contains(id)).last();
        let undo = screen.map_or(Affine::IDENTITY, |screen| {
            let (screen, to_window) = (&tree[screen], tree.to_window(screen));
            let at_rest = screen.placement_with(crate::Transform::IDENTITY);
            to_window * screen.placement().inverse() * at_rest * to_window.inverse()
        });
        let later = Some(undo.transform_rect_bbox(now)).filter(Rect::is_finite).unwrap_or(now);
        Rect::from_points(
            later.origin().lerp(now.origin(), lateness),
            (later.x1 + (now.x1 - later.x1) * lateness, later.y1 + (now.y1 - later.y1) * lateness),
        )
    }
}

fn edges(Rect { x0, y0, x1, y1 }: Rect) -> [f64; 4] {
    [x0, y0, x1, y1]
}

impl Emits<Started> for Travel {}
impl Emits<Finished> for Travel {}

impl Widget for Travel {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR
    }

    fn update(&mut self, cx: &mut Context) {
        let is_shown = cx.ui().is_shown(cx.id());
        if self.listed.as_ref().is_some_and(|listed| !is_shown || *listed != self.tag) {
            self.disappear(cx);
        }
        if is_shown && self.listed.is_none() {
            self.appear(cx);
        }
        if std::mem::take(&mut self.is_relieved) {
            self.land(cx, FinishReason::Stopped);
        }
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::StateChanged => self.update(cx),
            Event::Detached => self.disappear(cx),
            Event::Frame | Event::LaidOut => self.draw(cx),
            Event::Alarm => self.land(cx, FinishReason::Completed),
            Event::MotionChanged if cx.ui().motion() == Motion::Reduced => {
                self.land(cx, FinishReason::Stopped);
            }
            _ => {}
        }
    }
}
