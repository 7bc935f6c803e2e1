//! The pixels of groups that move, kept so that a frame only has to copy them.

use rustc_hash::FxHashMap;
use temblor_paint::DeviceRect;

use crate::NodeId;
use crate::grid::Target;
use crate::item::Link;
use crate::region::Region;
use crate::tree::{Group, GroupId};

/// How far beyond what is in view a layer reaches, so that it need not be repainted as it moves.
const MARGIN: i32 = 64;

#[derive(Default)]
pub(crate) struct Layer {
    pub(crate) pixels: Vec<u32>,
    /// The part of the group that it holds.
    pub(crate) window: DeviceRect,
    /// What has to be painted before it is read.
    pub(crate) stale: Region,
    /// Whether it has stood in for direct drawing, from which it can differ by a rounding error.
    pub(crate) stood_in: bool,
    last_used: u64,
}

#[derive(Default)]
pub(crate) struct Layers {
    layers: FxHashMap<GroupId, Layer>,
    bytes: usize,
    budget: usize,
    last_eviction: u64,
    /// Nodes whose layers stand in. The next frame has to see whether they still move.
    pub(crate) to_revisit: Vec<NodeId>,
}

impl Layers {
    pub(crate) fn new(budget: usize) -> Self {
        Self { budget, ..Self::default() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn get_mut(&mut self, id: GroupId) -> Option<&mut Layer> {
        self.layers.get_mut(&id)
    }

    pub(crate) fn remove(&mut self, id: GroupId) {
        self.bytes -= self.layers.remove(&id).map_or(0, |layer| bytes_of(layer.window));
    }

    /// Sees to it that the linked group has a layer that holds `view`, if the budget allows.
    pub(crate) fn admit(
        &mut self,
        link: &Link,
        group: &Group,
        view: DeviceRect,
        frame: u64,
    ) -> bool {
        let limit = group.whole.bounds.inflate(Link::FILTER_REACH);
        let needed = view.intersect(limit);
        let held = self.layers.get(&link.group).map(|layer| layer.window);
        let fits =
            |held: DeviceRect| held.width() >= needed.width() && held.height() >= needed.height();
        if !held.is_some_and(fits) {
            // What has grown once may well go on growing.
            let limit = if held.is_some() { limit.inflate(MARGIN / 2) } else { limit };
            let window = needed.inflate(MARGIN).intersect(limit);
            if !self.make_room(
                bytes_of(window) - held.map_or(0, bytes_of).min(bytes_of(window)),
                link.group,
                frame,
            ) {
                return false;
            }
            let stood_in = self.layers.get(&link.group).is_some_and(|layer| layer.stood_in);
            self.remove(link.group);
            let pixels = vec![0; window.area() as usize];
            let mut layer = Layer { pixels, window, stood_in, ..Layer::default() };
            layer.stale.add(window);
            self.bytes += bytes_of(window);
            self.layers.insert(link.group, layer);
        }
        let Some(layer) = self.layers.get_mut(&link.group) else { return false };
        if !layer.window.contains(needed) {
            layer.slide_over(needed);
        }
        layer.last_used = frame;
        if link.warp.is_none() && !std::mem::replace(&mut layer.stood_in, true) {
            self.to_revisit.push(group.node);
        }
        true
    }

    fn make_room(&mut self, bytes: usize, keep: GroupId, frame: u64) -> bool {
        let has_room = |layers: &Self| bytes <= layers.budget - layers.bytes;
        // Layers in use stay, or each frame would throw out what the next one needs.
        if !has_room(self) && std::mem::replace(&mut self.last_eviction, frame) != frame {
            self.layers
                .retain(|&id, layer| id == keep || layer.stood_in || layer.last_used + 1 >= frame);
            self.bytes = self.layers.values().map(|layer| bytes_of(layer.window)).sum();
        }
        has_room(self)
    }
}

impl Layer {
    /// Centres the window on `needed`, and keeps the pixels that are still in it.
    fn slide_over(&mut self, needed: DeviceRect) {
        let old = self.window;
        let right = (needed.x0 + needed.x1 - old.x0 - old.x1) >> 1;
        let down = (needed.y0 + needed.y1 - old.y0 - old.y1) >> 1;
        self.window = old.translate(right, down);
        let kept = old.intersect(self.window);
        Target::new(&mut self.pixels, old).move_within(kept, -right, -down);

        let stale = std::mem::take(&mut self.stale);
        self.stale.add_all(stale.rects(), kept);
        self.stale.add_all(&self.window.without(kept), self.window);
    }
}

fn bytes_of(window: DeviceRect) -> usize {
    usize::try_from(window.area() * 4).unwrap_or(usize::MAX)
}
