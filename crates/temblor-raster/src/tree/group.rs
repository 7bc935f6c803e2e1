//! One stage of one node, in device space.

use temblor_paint::DeviceRect;

use crate::NodeId;
use crate::blur::Blur;
use crate::item::{Context, Item, Mark};

slotmap::new_key_type! {
    pub(crate) struct GroupId;
}

/// How many items are culled and measured together.
pub(crate) const CHUNK: usize = 32;

/// Each stage links to the next, and the children link to their first. A node that is not wrapped,
/// faded, blurred or in motion starts at its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Wrappers,
    Content,
    Children,
}

/// Items in coordinates of their own, which stay the same when the group moves by whole pixels.
pub(crate) struct Group {
    pub(crate) node: NodeId,
    pub(super) stage: Stage,
    /// What the items were made for. A new group has none.
    pub(super) context: Option<Context>,
    pub(crate) items: Vec<Item>,
    /// A summary of each [`CHUNK`] of items, if there is more than one.
    pub(crate) chunks: Vec<Summary>,
    pub(crate) whole: Summary,
    pub(super) motion: Motion,
    /// The last frame in which any of its pixels changed.
    pub(super) last_change: u64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Summary {
    pub(crate) bounds: DeviceRect,
    /// The largest rectangle known to hide what is behind it.
    pub(crate) opaque: DeviceRect,
    /// Roughly how many nanoseconds it takes to draw.
    cost: f32,
    /// Whether anything in it blurs what is behind.
    pub(crate) has_pane: bool,
}

/// The last unbroken run of frames in which a group moved.
#[derive(Clone, Copy, Default)]
pub(super) struct Motion {
    last_frame: u64,
    frames: u8,
}

impl Motion {
    /// Layout moves things once or twice. What moves in this many frames on end is an animation.
    const SUSTAINED: u8 = 3;

    /// Notes a move made by a link of this stage. A wrapper's is taken for an animation at once.
    pub(super) fn advance(&mut self, frame: u64, mover: Stage) {
        let so_far = if self.last_frame + 1 >= frame { self.frames } else { 0 };
        let step = if mover == Stage::Wrappers { Self::SUSTAINED } else { 1 };
        *self = Self { last_frame: frame, frames: so_far.saturating_add(step) };
    }
}

impl Group {
    pub(super) fn new(node: NodeId, stage: Stage) -> Self {
        let (items, chunks, whole, motion) = Default::default();
        Self { node, stage, context: None, items, chunks, whole, motion, last_change: 0 }
    }

    pub(crate) fn blur(&self) -> Blur {
        self.context.map(|context| context.blur).unwrap_or_default()
    }

    /// Whether it is moving in this frame, and quicker to copy from a layer than to draw. A copy
    /// takes about twice as long as the clearing of the background that it replaces.
    pub(crate) fn gains_from_a_layer(&self, frame: u64) -> bool {
        self.moves_and_costs_more_than(1.0 / 16.0, frame)
    }

    /// Whether it is moving in this frame, and quicker to blend from a layer than to draw. Drawing
    /// it faded also takes saving and restoring what is behind.
    pub(crate) fn gains_from_blending(&self, is_faded: bool, frame: u64) -> bool {
        self.moves_and_costs_more_than(if is_faded { 1.0 / 10.0 } else { 1.0 / 4.0 }, frame)
    }

    /// Whether it is still, and repainting `area` of it is large work that a copy would halve.
    pub(crate) fn could_be_a_backdrop(&self, area: DeviceRect, frame: u64) -> bool {
        let whole = &self.whole;
        area.area() >= 1 << 16
            && self.last_change.max(self.motion.last_frame) < frame
            && whole.cost > whole.bounds.area() as f32 / 4.0
            && !whole.has_pane
    }

    fn moves_and_costs_more_than(&self, per_pixel: f32, frame: u64) -> bool {
        let (Motion { last_frame, frames }, whole) = (self.motion, &self.whole);
        last_frame == frame
            && frames >= Motion::SUSTAINED
            && whole.cost > 1000.0 + whole.bounds.area() as f32 * per_pixel
            && !whole.has_pane
    }
}

impl Summary {
    /// Sums up `items`. `linked` tells what a link leads to.
    pub(super) fn of(items: &[Item], linked: impl Fn(GroupId) -> Self) -> Self {
        let one = |item: &Item| {
            let area = item.bounds.area() as f32;
            let mut own = Self {
                bounds: item.bounds,
                opaque: item.opaque(),
                cost: item.mark.cost(area),
                has_pane: matches!(item.mark, Mark::Pane(..)),
            };
            if let Mark::Link(link) = &item.mark {
                let inner = linked(link.group);
                own.cost += inner.cost * (area / inner.bounds.area().max(1) as f32).min(1.0);
                own.has_pane = inner.has_pane;
                if !link.is_drawn_apart() {
                    own.opaque = link.outward(inner.opaque);
                }
            }
            Self { opaque: if item.depth == 0 { own.opaque } else { DeviceRect::EMPTY }, ..own }
        };
        items.iter().map(one).fold(Self::default(), Self::and)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            bounds: self.bounds.union(other.bounds),
            opaque: if other.opaque.area() > self.opaque.area() {
                other.opaque
            } else {
                self.opaque
            },
            cost: self.cost + other.cost,
            has_pane: self.has_pane || other.has_pane,
        }
    }
}
