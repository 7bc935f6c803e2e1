use std::any::Any;

use temblor_core::paint::{Canvas, Color, Point, Rect, RoundedRect, Stroke};
use temblor_core::{
    Behavior, Context, Description, Emits, Event, NodeId, PartState, Ui, View, Widget, WrapperId,
    builders,
};

use super::{DragAction, DragSource};
use crate::part;
use crate::phrase;

/// Makes its parent a place to drop a `T`. Emits [`Aimed`] and [`Dropped<T>`].
///
/// While a `T` that it accepts is being dragged, the parent has a dashed outline, and it lights up
/// under the pointer. Of targets inside each other, the innermost that accepts gets the drop.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let bin = ui.add(ui.root(), Panel::column().card().size(120.0, 120.0).named("Bin"));
/// let target = ui.add(bin, DropTarget::<u32>::new().accepting(|&weight| weight < 10));
/// ui.on(target, |_, drop: &Dropped<u32>| println!("{} at {:?}", drop.payload, drop.position));
/// ```
#[must_use]
pub struct DropTarget<T> {
    accepts: Box<dyn Fn(&T) -> bool>,
    allows: Box<Allows<T>>,
    spots: Option<Box<Spots<T>>>,
    pub(super) step: Box<dyn Fn(&Ui) -> f64>,
    /// Whether it is one place, which the arrows pass straight through.
    pub(super) is_slot: bool,
    /// For a view of rows, keeps track of the record at a point.
    pub(super) track: Option<Box<Track>>,
    /// The drag that it could take.
    pub(super) source: Option<NodeId>,
    /// Where the drag would land, while it is over it.
    pub(super) aim: Option<DropSpot>,
    /// The aim that its handlers last heard of.
    told: Option<DropSpot>,
    pub(super) landed: Option<Dropped<T>>,
    wrapper: Option<WrapperId>,
}

type Allows<T> = dyn Fn(&Ui, &T, Point) -> bool;
type Track = dyn Fn(&Ui, Point) -> Option<Box<Tracker>>;
/// Tells what has become of the record that a drag is aimed at.
pub(super) type Tracker = dyn Fn(&Ui) -> Drift;

pub(super) enum Drift {
    None,
    /// A change to the data has brought the place that was aimed at to this point of the view.
    To(Point),
    Gone,
}

type Spots<T> = dyn Fn(&Ui, &T, Point) -> Option<DropSpot>;

/// Something was dropped on a [`DropTarget`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Dropped<T> {
    /// What was dragged.
    pub payload: T,
    /// Where it was dropped, in the coordinates of the target's parent.
    pub position: Point,
    /// The widget that it was dragged from.
    pub source: NodeId,
}

/// A drag would now land in this spot of a [`DropTarget`], or with `None` no longer in any.
#[derive(Clone, Debug, PartialEq)]
pub struct Aimed(pub Option<DropSpot>);

/// Where in a [`DropTarget`] something would land.
#[derive(Clone, Debug, PartialEq)]
pub struct DropSpot {
    /// What lights up. One with no height or no width is drawn as a line, for a gap between things.
    pub mark: Rect,
    /// What screen readers call the place.
    pub name: String,
}

#[builders]
impl<T: Any> DropTarget<T> {
    /// A target that takes any `T`, anywhere on its parent.
    pub fn new() -> Self {
        let (spots, track, source, aim, told, landed, wrapper) = Default::default();
        let (accepts, step) = (Box::new(|_: &T| true), Box::new(|_: &Ui| 8.0));
        let allows = Box::new(|_: &Ui, _: &T, _| true);
        Self {
            accepts,
            allows,
            spots,
            step,
            is_slot: false,
            track,
            source,
            aim,
            told,
            landed,
            wrapper,
        }
    }

    /// A target that is one place, such as a cell of an inventory. An arrow goes from it straight to
    /// the next target, and a drop by keyboard or gamepad takes the focus along.
    pub fn slot() -> Self {
        Self { is_slot: true, ..Self::new() }
    }

    /// Takes only the payloads that pass `test`.
    pub fn accepting(self, test: impl Fn(&T) -> bool + 'static) -> Self {
        Self { accepts: Box::new(test), ..self }
    }

    /// Says where a payload would land from each point of the parent, or `None` where it cannot.
    pub fn with_spots(self, spots: impl Fn(&Ui, &T, Point) -> Option<DropSpot> + 'static) -> Self {
        Self { spots: Some(Box::new(spots)), ..self }
    }

    /// Takes a payload only at the points of the parent that pass `test`.
    pub fn only_where(self, test: impl Fn(&Ui, &T, Point) -> bool + 'static) -> Self {
        Self { allows: Box::new(test), ..self }
    }

    /// Sets how far an arrow key moves a payload over the parent. The default is 8.
    pub fn with_step(self, step: f64) -> Self {
        Self { step: Box::new(move |_| step), ..self }
    }

    pub(super) fn accepts(&self, payload: &T) -> bool {
        (self.accepts)(payload)
    }

    pub(super) fn spot(&self, ui: &Ui, area: NodeId, payload: &T, at: Point) -> Option<DropSpot> {
        if !(self.allows)(ui, payload, at) {
            return None;
        }
        let Some(spots) = &self.spots else {
            let name = ui
                .name(area)
                .map_or_else(|| ui.translate(area, phrase::OVER_TARGET, &[]), String::from);
            return Some(DropSpot { mark: ui.bounds(area).size().to_rect(), name });
        };
        spots(ui, payload, at)
    }
}

impl<T: Any> Default for DropTarget<T> {
    fn default() -> Self {
        Self::new()
    }
}

fn paint_dashes(canvas: &mut Canvas, outline: RoundedRect, width: f64, color: Color) {
    let edge = outline.rect().inset(-width / 2.0).to_rounded_rect(outline.radii());
    canvas.stroke_with(edge, Stroke::new(width).with_dashes(0.0, [4.0, 4.0]), color);
}

impl<T: Any> Emits<Aimed> for DropTarget<T> {}
impl<T: Any> Emits<Dropped<T>> for DropTarget<T> {}

impl<T: Any> Widget for DropTarget<T> {
    fn behavior(&self) -> Behavior {
        Behavior::DECORATOR | Behavior::LISTENS_TO_PARENT
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(wrapper) = self.wrapper.take() {
            cx.unwrap_parent_paint(wrapper);
        }
        if self.told != self.aim {
            self.told.clone_from(&self.aim);
            cx.emit(Aimed(self.aim.clone()));
        }
        if let Some(dropped) = self.landed.take() {
            cx.emit(dropped);
        }
        if self.source.is_none() {
            return;
        }
        let (theme, outline) = (cx.theme(), cx.ui().outline(cx.parent()));
        let part = if self.aim.is_some() { part::DROP_MARK } else { part::DROP_ZONE };
        let look = cx.instant_appearance(part, PartState::ANY);
        let mark = self.aim.as_ref().map(|&DropSpot { mark, .. }| {
            let reach = |side: f64| if side == 0.0 { theme.focus_ring_width / 2.0 } else { 0.0 };
            let grown = cx.snap(mark.inflate(reach(mark.width()), reach(mark.height())));
            if mark == outline.rect() { outline } else { look.outline(grown) }
        });
        self.wrapper = Some(cx.wrap_parent_paint(move |canvas, paint_self| {
            paint_self(canvas);
            canvas.clip(outline.rect());
            match mark {
                Some(mark) => look.paint_shape(canvas, mark),
                None => look.paint_mark(canvas, outline.rect(), |canvas, color| {
                    paint_dashes(canvas, outline, theme.border_width, color)
                }),
            }
        }));
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let Event::LaidOut = event {
            self.update(cx);
            // Its rows may have changed, and an update has the source aim again.
            if let Some(source) = self.source.filter(|_| self.track.is_some()) {
                cx.ui_mut().request_update(source);
            }
        }
        let id = cx.id();
        if let Some(source) = self.source.filter(|_| DragAction::Drop.is_asked(event))
            && let Some(source) = cx.ui().downcast::<DragSource<T>>(source)
        {
            cx.ui_mut()[source].asked_to_drop_on = Some(id);
            cx.consume();
        }
    }

    fn describe(&mut self, view: &mut View, description: &mut Description) {
        if self.source.is_some() {
            DragAction::Drop.offer(view, description);
        }
    }
}
