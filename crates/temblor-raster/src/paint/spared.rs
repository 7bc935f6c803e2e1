//! Two ways to spare a frame the copying of a layer.
//!
//! A copy is *bare* where no later step draws on it, so that the finished picture there is exactly the
//! layer. Such a part can be left as a hole in the plan, and be filled in a cheaper way:
//!
//! - A frame for a turned screen is read once more, to be converted. The converter can read the layer.
//! - If the last frame showed the same layer, the target has most of those pixels already. Moving them
//!   touches half as much memory as copying them.

use temblor_paint::DeviceRect;

use super::plan::{Action, Plan, Step};
use crate::grid::{Source, Target};
use crate::layer::Layers;
use crate::space::Offset;
use crate::tree::{GroupId, Groups};

/// Fewer pixels than this are quicker to copy than to paint around.
const WORTH_SPARING: u64 = 4096;

/// How the pass that paints the window may spare its copies.
pub(crate) enum Sparing<'a> {
    /// It lists the parts that it leaves out, for [`deliver`].
    Lending(&'a mut Vec<BareCopy>),
    /// This is the largest bare copy that the target holds. The pass puts its own in that one's place.
    Moving(&'a mut Option<BareCopy>),
}

#[derive(Clone, Copy)]
pub(crate) struct BareCopy {
    pub(super) area: DeviceRect,
    group: GroupId,
    /// Where the origin of the group is in the target.
    origin: Offset,
    background: u32,
}

impl BareCopy {
    /// Those of a plan. They do not overlap.
    pub(super) fn all<'a>(plan: &'a Plan, groups: &'a Groups) -> impl Iterator<Item = Self> {
        // A pane reads the pixels behind it, so those have to be painted.
        let steps = if plan.has_pane { &[] } else { &plan.steps[..] };
        steps.iter().enumerate().filter_map(move |(index, step)| {
            let Action::Copy(background) = step.action else { return None };
            let link = step.item(groups).link()?;
            let area = left_bare(step.replaced, &steps[index + 1..], groups)?;
            let origin = step.origin.then(link.offset);
            Some(Self { area, group: link.group, origin, background })
        })
    }

    /// Whether its layer has its pixels. Planning another layer may have moved or replaced that one.
    pub(super) fn is_held(&self, layers: &Layers) -> bool {
        layers.holding(self.group, self.origin.undo(self.area), self.background).is_some()
    }

    /// A part of it that `former` showed too, and that has not changed since. This has to be asked
    /// while the layer is still stale.
    pub(super) fn shared_with(&self, former: &Self, layers: &Layers) -> Option<DeviceRect> {
        let is_same = (self.group, self.background) == (former.group, former.background);
        let layer = layers.get(self.group).filter(|_| is_same)?;
        let both = self.origin.undo(self.area).intersect(former.origin.undo(former.area));
        let unchanged = layer.stale.rects().iter().try_fold(both, |area, &stale| {
            area.without(stale).into_iter().max_by_key(|part| part.area())
        })?;
        if_large(self.origin.apply(unchanged))
    }

    /// Fills `area` of it with the pixels that `former` left in `target`.
    pub(super) fn move_from(&self, former: &Self, area: DeviceRect, target: &mut Target<'_>) {
        let from = former.origin.apply(self.origin.undo(area));
        target.move_within(from, area.x0 - from.x0, area.y0 - from.y0);
    }
}

/// Hands `take` each piece of `areas` with the pixels that hold it: a layer's for what was `lent`,
/// and the target's for the rest.
pub(crate) fn deliver(
    (target, areas): (Source<'_>, &[DeviceRect]),
    (layers, lent): (&Layers, &[BareCopy]),
    mut take: impl FnMut(Source<'_>, DeviceRect),
) {
    for &area in areas {
        around(area, lent.iter().map(|copy| copy.area), &mut |piece| take(target, piece));
    }
    for copy in lent {
        for source in layers.get(copy.group).into_iter().flat_map(|layer| layer.sources()) {
            let rect = copy.origin.apply(source.rect);
            if !rect.intersect(copy.area).is_empty() {
                take(Source { rect, ..source }, rect.intersect(copy.area));
            }
        }
    }
}

/// Visits the pieces of `area` that are outside all the `holes`.
pub(super) fn around(
    area: DeviceRect,
    mut holes: impl Iterator<Item = DeviceRect> + Clone,
    visit: &mut impl FnMut(DeviceRect),
) {
    let Some(hole) = holes.find(|hole| !hole.intersect(area).is_empty()) else {
        return visit(area);
    };
    for piece in area.without(hole).into_iter().filter(|piece| !piece.is_empty()) {
        around(piece, holes.clone(), visit);
    }
}

/// A part of `area` that none of the `later` steps draws on, if a large one is left.
fn left_bare(area: DeviceRect, later: &[Step], groups: &Groups) -> Option<DeviceRect> {
    // An effect that began earlier spares all that a step replaces, and any other is met as it begins.
    let mut drawing = later.iter().filter(|step| step.action != Action::EndEffect);
    drawing.try_fold(if_large(area)?, |area, step| if_large(step.largest_untouched(area, groups)))
}

fn if_large(area: DeviceRect) -> Option<DeviceRect> {
    (area.area() >= WORTH_SPARING).then_some(area)
}
