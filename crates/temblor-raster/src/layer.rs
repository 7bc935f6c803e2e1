//! The pixels of groups that move, or that something moves in front of, kept so that a frame only
//! has to copy them.
//!
//! Blending in eight bits is not associative, so a translucent layer laid over a background would
//! differ from direct drawing. A layer is painted on the colour that is behind it instead, and is
//! copied only where that colour is behind it or where it is opaque. It is then exact.
//!
//! Over a photograph or a gradient there is no such colour. A group that costs enough is then
//! blended from a layer that is painted on nothing, which may be a step or two off in each channel,
//! and is drawn again directly in the first frame in which it does not move.
//!
//! A layer holds a *window* of its group, which slides as the group scrolls. Its rows form a ring, so
//! a slide up or down moves no pixels: the rows that come into the window take the memory of those
//! that leave it.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use temblor_paint::DeviceRect;

use crate::grid::{Source, Target};
use crate::item::Link;
use crate::pixel_memory::PixelMemory;
use crate::region::Region;
use crate::tree::{Group, GroupId};

/// How far beyond what is in view a layer reaches, so that it need not be repainted as it moves.
const MARGIN: i32 = 64;

#[derive(Default)]
pub(crate) struct Layer {
    pub(crate) pixels: PixelMemory,
    /// The part of the group that it holds.
    pub(crate) window: DeviceRect,
    /// What has to be painted before it is read.
    pub(crate) stale: Region,
    /// The colour that it is painted on. For resampling that is none at all.
    pub(crate) background: u32,
    last_used: u64,
    /// The row of `pixels` that holds the top of the window.
    first_row: usize,
    /// Whether it has been resampled or has slid sideways, which both need its rows in order.
    stays_in_order: bool,
}

#[derive(Default)]
pub(crate) struct Layers {
    layers: FxHashMap<GroupId, Layer>,
    bytes: usize,
    budget: usize,
    last_eviction: u64,
    /// The groups whose layers stand in for direct drawing in the picture, with other rounding.
    pub(crate) inexact: FxHashSet<GroupId>,
    /// The still groups that are being repainted: the first and last frame of that.
    backdrops: FxHashMap<GroupId, (u64, u64)>,
}

impl Layers {
    pub(crate) fn new(budget: usize) -> Self {
        Self { budget, ..Self::default() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn contains(&self, id: GroupId) -> bool {
        self.layers.contains_key(&id)
    }

    pub(crate) fn get(&self, id: GroupId) -> Option<&Layer> {
        self.layers.get(&id)
    }

    /// The group's layer, if that is up to date, has `area` in it and is painted on `background`.
    pub(crate) fn holding(&self, id: GroupId, area: DeviceRect, background: u32) -> Option<&Layer> {
        self.get(id).filter(|layer| {
            layer.is_fresh() && layer.background == background && layer.window.contains(area)
        })
    }

    /// Notes that a still group is repainted in this frame, and tells whether that has gone on for
    /// long enough to be taken for an animation in front of it.
    pub(crate) fn note_repaint(&mut self, id: GroupId, frame: u64) -> bool {
        let (first, last) = self.backdrops.entry(id).or_insert((frame, frame));
        *last = frame;
        frame - *first >= 3
    }

    pub(crate) fn is_backdrop(&self, id: GroupId) -> bool {
        self.backdrops.contains_key(&id)
    }

    /// Frees the layers of still groups that this frame did not repaint.
    pub(crate) fn drop_idle_backdrops(&mut self, frame: u64) {
        let mut backdrops = std::mem::take(&mut self.backdrops);
        for (id, _) in backdrops.extract_if(|_, &mut (_, last)| last != frame) {
            if self.get(id).is_some_and(|layer| layer.last_used != frame) {
                self.remove(id);
            }
        }
        self.backdrops = backdrops;
    }

    pub(crate) fn get_mut(&mut self, id: GroupId) -> Option<&mut Layer> {
        self.layers.get_mut(&id)
    }

    pub(crate) fn remove(&mut self, id: GroupId) {
        self.bytes -= self.layers.remove(&id).map_or(0, |layer| bytes_of(layer.window));
    }

    /// Gives a group a layer that holds `view` of it, if the budget allows, and tells what colour
    /// that is painted on. The first call of a frame chooses the colour.
    pub(crate) fn admit(
        &mut self,
        (id, group): (GroupId, &Group),
        view: DeviceRect,
        background: Option<u32>,
        frame: u64,
    ) -> Option<u32> {
        let limit = group.whole.bounds.inflate(Link::FILTER_REACH);
        let needed = view.intersect(limit);
        let held = self.layers.get(&id).map(|layer| layer.window);
        if !held
            .is_some_and(|held| held.width() >= needed.width() && held.height() >= needed.height())
        {
            // What has grown once may well go on growing.
            let limit = if held.is_some() { limit.inflate(MARGIN / 2) } else { limit };
            self.remove(id);
            self.insert(id, needed.inflate(MARGIN).intersect(limit), frame);
        }
        let layer = self.layers.get_mut(&id)?;
        if !layer.window.contains(needed) {
            layer.slide_over(needed);
        }
        if std::mem::replace(&mut layer.last_used, frame) != frame
            && let Some(background) = background.filter(|&color| color != layer.background)
        {
            layer.background = background;
            layer.stale.add(layer.window);
        }
        Some(layer.background)
    }

    fn insert(&mut self, id: GroupId, window: DeviceRect, frame: u64) {
        let has_room = |layers: &Self| bytes_of(window) <= layers.budget - layers.bytes;
        // Layers in use stay, or each frame would throw out what the next one needs.
        if !has_room(self) && std::mem::replace(&mut self.last_eviction, frame) != frame {
            self.layers.retain(|_, layer| layer.last_used + 1 >= frame);
            self.bytes = self.layers.values().map(|layer| bytes_of(layer.window)).sum();
        }
        if has_room(self) {
            let mut layer = Layer {
                pixels: PixelMemory::new(window.area() as usize),
                window,
                ..Layer::default()
            };
            layer.stale.add(window);
            self.bytes += bytes_of(window);
            self.layers.insert(id, layer);
        }
    }
}

impl Layer {
    pub(crate) fn is_fresh(&self) -> bool {
        self.stale.rects().is_empty()
    }

    pub(crate) fn is_in_order(&self) -> bool {
        self.first_row == 0
    }

    /// Puts the top of the window first in memory, and keeps it there from now on.
    pub(crate) fn keep_in_order(&mut self) {
        let start = std::mem::take(&mut self.first_row) * self.window.width() as usize;
        self.pixels.rotate_left(start);
        self.stays_in_order = true;
    }

    /// The upper part of the window and, unless the rows are in order, the lower part. Each comes
    /// with its place in `pixels`.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (DeviceRect, Range<usize>)> + use<> {
        let (window, start) = (self.window, self.first_row * self.window.width() as usize);
        let seam = window.y1 - self.first_row as i32;
        let upper = (DeviceRect { y1: seam, ..window }, start..window.area() as usize);
        let lower = (start > 0).then_some((DeviceRect { y0: seam, ..window }, 0..start));
        [upper].into_iter().chain(lower)
    }

    pub(crate) fn sources(&self) -> impl Iterator<Item = Source<'_>> {
        self.parts().map(|(rect, memory)| Source::new(&self.pixels[memory], rect))
    }

    /// Moves the window to have `needed` in its middle, and keeps the pixels that are still in it.
    fn slide_over(&mut self, needed: DeviceRect) {
        let old = self.window;
        let fits_across = old.x0 <= needed.x0 && needed.x1 <= old.x1;
        let right = if fits_across { 0 } else { (needed.x0 + needed.x1 - old.x0 - old.x1) >> 1 };
        let down = (needed.y0 + needed.y1 - old.y0 - old.y1) >> 1;
        if right != 0 {
            self.keep_in_order();
        }
        self.window = old.translate(right, down);
        let kept = old.intersect(self.window);
        if self.stays_in_order {
            Target::new(&mut self.pixels, old).move_within(kept, -right, -down);
        } else {
            self.first_row =
                (self.first_row as i32 + down).rem_euclid(old.height() as i32) as usize;
        }

        let stale = std::mem::take(&mut self.stale);
        self.stale.add_all(stale.rects(), kept);
        self.stale.add_all(&self.window.without(kept), self.window);
    }
}

fn bytes_of(window: DeviceRect) -> usize {
    usize::try_from(window.area() * 4).unwrap_or(usize::MAX)
}
