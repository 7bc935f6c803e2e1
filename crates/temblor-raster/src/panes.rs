//! The places where what is behind is blurred, and what that means for damage.
//!
//! A pixel of a pane is made from the pixels around it as they were before the pane was drawn. So a
//! change spreads, and repainting needs more of the picture than it delivers.

use temblor_paint::DeviceRect;

use crate::item::Mark;
use crate::region::Region;
use crate::space::Offset;
use crate::tree::{GroupId, Groups};

/// From back to front.
#[derive(Default)]
pub(crate) struct Panes(Vec<Pane>);

struct Pane {
    rect: DeviceRect,
    reach: i32,
}

impl Pane {
    fn around(&self, rect: DeviceRect) -> DeviceRect {
        rect.intersect(self.rect).inflate(self.reach).intersect(self.rect)
    }
}

impl Panes {
    pub(crate) fn find(&mut self, groups: &Groups, top: GroupId, screen: DeviceRect) {
        self.0.clear();
        self.collect(groups, top, Offset::default(), screen);
    }

    fn collect(&mut self, groups: &Groups, id: GroupId, origin: Offset, view: DeviceRect) {
        if !groups[id].whole.has_pane || view.is_empty() {
            return;
        }
        for item in &groups[id].items {
            let rect = origin.apply(item.bounds).intersect(view);
            match &item.mark {
                Mark::Pane(_, blur) => self.0.push(Pane { rect, reach: blur.reach() }),
                Mark::Link(link) => {
                    self.collect(groups, link.group, origin.then(link.offset), rect)
                }
                _ => {}
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the pixels that a blur carries the damage to.
    pub(crate) fn spread(&self, damage: &mut Region) {
        for pane in &self.0 {
            let before = *damage;
            before.rects().iter().for_each(|&rect| damage.add(pane.around(rect)));
        }
    }

    /// What has to be painted for `rect` to come out right, if it meets a pane.
    pub(crate) fn needed_for(&self, rect: DeviceRect) -> Option<DeviceRect> {
        let meets = self.0.iter().any(|pane| !pane.around(rect).is_empty());
        meets.then(|| {
            self.0.iter().rev().fold(rect, |needed, pane| needed.union(pane.around(needed)))
        })
    }
}
