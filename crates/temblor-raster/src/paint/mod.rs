//! Painting rectangles of the tree: plan the steps, bring the layers that they show up to date, and
//! carry them out band by band.

mod effect;
mod plan;
mod spared;
mod threads;
mod worker;

use std::mem;

use plan::{Action, COPY_COST, Plan, Planner};
use rustc_hash::FxHashMap;
pub(crate) use spared::{BareCopy, Sparing, deliver};
use temblor_paint::DeviceRect;
use threads::Threads;
use worker::{Shared, paint_blurred};

use crate::figure::Covers;
use crate::grid::Target;
use crate::item::Mark;
use crate::layer::Layers;
use crate::region::Region;
use crate::text::Glyphs;
use crate::tree::{GroupId, Groups};

/// An area is painted in bands of about this many pixels, which stay in the processor's cache from
/// one step to the next. Nested effects share it out, as each saves a copy.
const BAND_PIXELS: usize = 1 << 16;
const FEWEST_ROWS: usize = 16;

/// Threads get at least this many bands each, so that they finish at about the same time.
const BANDS_PER_THREAD: usize = 4;

/// What painting keeps from frame to frame.
pub(crate) struct Painter {
    glyphs: Glyphs,
    covers: Covers,
    threads: Threads,
    /// Plans that are not in use. A layer is painted while the plan that shows it waits.
    plans: Vec<Plan>,
}

impl Painter {
    /// `budget` is shared by glyphs and shapes.
    pub(crate) fn new(budget: usize) -> Self {
        let (glyphs, covers) = (Glyphs::new(budget / 2), Covers::new(budget / 2));
        Self { glyphs, covers, threads: Threads::default(), plans: Vec::new() }
    }

    /// Empties the caches.
    pub(crate) fn set_budget(&mut self, budget: usize) {
        let Self { glyphs, covers, .. } = Self::new(budget);
        (self.glyphs, self.covers) = (glyphs, covers);
    }

    pub(crate) fn set_threads(&mut self, limit: Option<usize>) {
        self.threads.set_limit(limit);
    }

    /// Gives back the memory that the frame took beyond the budget, and tells how many threads it used.
    pub(crate) fn end_frame(&mut self, has_panes: bool) -> usize {
        self.glyphs.trim();
        self.covers.trim();
        if !has_panes {
            self.threads.workers[0].pane_memory = Default::default();
        }
        mem::take(&mut self.threads.used)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.glyphs.bytes() + self.covers.bytes()
    }

    fn absorb_additions(&mut self) {
        for worker in &mut self.threads.workers {
            self.glyphs.absorb(&mut worker.stamper);
            self.covers.absorb(&mut worker.rasterizer);
        }
    }
}

/// One frame's painting.
pub(crate) struct Pass<'a> {
    pub(crate) painter: &'a mut Painter,
    pub(crate) groups: &'a Groups,
    pub(crate) top: GroupId,
    pub(crate) layers: &'a mut Layers,
    pub(crate) frame: u64,
    /// The next call of `paint` takes this.
    pub(crate) sparing: Option<Sparing<'a>>,
}

impl Pass<'_> {
    /// Paints disjoint `areas` of a group over `background`. `view` is all that may be asked for in
    /// this frame.
    pub(crate) fn paint(
        &mut self,
        id: GroupId,
        target: &mut Target<'_>,
        (areas, view): (&[DeviceRect], DeviceRect),
        background: u32,
    ) {
        if areas.iter().all(|area| area.is_empty()) {
            return;
        }
        let mut plan = self.painter.plans.pop().unwrap_or_default();
        let layers = Some((&mut *self.layers, self.frame));
        let mut planner = Planner::new(&mut plan, self.groups, layers);
        planner.watches_backdrops = id == self.top;
        planner.plan(id, areas, view, background);
        match self.sparing.take() {
            None => self.refresh_layers(&plan),
            Some(Sparing::Lending(lent)) => {
                self.refresh_layers(&plan);
                lent.extend(BareCopy::all(&plan, self.groups).filter(|it| it.is_held(self.layers)));
                plan.holes.extend(lent.iter().map(|copy| copy.area));
            }
            Some(Sparing::Moving(shown)) => {
                self.move_pixels(&mut plan, shown, target);
                self.refresh_layers(&plan);
            }
        }
        self.carry_out(&mut plan, target);
        self.painter.plans.push(plan);
    }

    /// Moves what the target still has of the plan's largest bare copy, and leaves that out of the plan.
    fn move_pixels(
        &mut self,
        plan: &mut Plan,
        shown: &mut Option<BareCopy>,
        target: &mut Target<'_>,
    ) {
        let largest = BareCopy::all(plan, self.groups).max_by_key(|copy| copy.area.area());
        if let Some((former, copy)) = mem::replace(shown, largest).zip(largest)
            && let Some(area) = copy.shared_with(&former, self.layers)
            // A move cannot be shared out, so several threads are quicker to copy.
            && self.painter.threads.count_for(area.area() as f32 * COPY_COST) == 1
        {
            copy.move_from(&former, area, target);
            plan.holes.push(area);
        }
    }

    fn refresh_layers(&mut self, plan: &Plan) {
        for step in &plan.steps {
            if let Action::Copy(_) | Action::Resample(_) = step.action
                && let Some(link) = step.item(self.groups).link()
                && step.hidden != step.area
            {
                if let Action::Resample(_) = step.action
                    && let Some(layer) = self.layers.get_mut(link.group)
                {
                    layer.keep_in_order();
                }
                self.refresh(link.group);
            }
        }
    }

    /// Paints what is stale in a group's layer.
    fn refresh(&mut self, id: GroupId) {
        let Some(layer) = self.layers.get_mut(id).filter(|layer| !layer.is_fresh()) else { return };
        let (mut pixels, stale) = (mem::take(&mut layer.pixels), mem::take(&mut layer.stale));
        let (window, background, group) = (layer.window, layer.background, &self.groups[id]);
        for (rect, memory) in layer.parts() {
            let target = &mut Target::new(&mut pixels[memory], rect);
            let mut areas = Region::default();
            stale.rects().iter().for_each(|area| areas.add_apart(area.intersect(rect)));
            if group.blur().is_sharp() {
                self.paint(id, target, (areas.rects(), window), background);
                continue;
            }
            let view = window.inflate(group.blur().reach());
            for &area in areas.rects().iter().filter(|area| !area.is_empty()) {
                paint_blurred(group, target, area, |sharp| {
                    self.paint(id, sharp, (&[sharp.rect], view), 0);
                });
            }
        }
        if let Some(layer) = self.layers.get_mut(id) {
            layer.pixels = pixels;
        }
    }

    fn carry_out(&mut self, plan: &mut Plan, target: &mut Target<'_>) {
        let area = plan.area;
        let (threads, rows) = if plan.has_pane {
            // A pane reads the rows around it, so they all have to be at the same step.
            (1, area.height() as usize)
        } else {
            let threads = self.threads_for(plan);
            let in_cache = BAND_PIXELS / plan.deepest_effect.max(1) / area.width() as usize;
            let shared_out = area.height() as usize / (threads * BANDS_PER_THREAD);
            (threads, if threads > 1 { in_cache.min(shared_out) } else { in_cache })
        };
        let rows = rows.max(FEWEST_ROWS);
        plan.sort_into_bands(rows);

        let Painter { glyphs, covers, threads: pool, .. } = &mut *self.painter;
        let shared = Shared { groups: self.groups, layers: self.layers, glyphs, covers };
        let bands = target.bands(area, rows).zip(&plan.bands);
        pool.share(threads, bands, |worker, (mut band, indices)| {
            spared::around(band.rect.intersect(area), plan.holes.iter().copied(), &mut |piece| {
                worker.carry_out(shared, (&plan.steps, indices), &mut band, piece);
            });
        });
        self.painter.absorb_additions();
    }

    /// Decides how many threads a plan is worth. With several, it first has them rasterise the new
    /// paths, which would otherwise be done once in each band that they cross.
    fn threads_for(&mut self, plan: &Plan) -> usize {
        let Painter { covers, threads, .. } = &mut *self.painter;
        if threads.are_off() {
            return 1;
        }
        let (mut drawing, mut rasterising, mut paths) = (0.0, 0.0, FxHashMap::default());
        for step in plan.steps.iter().filter(|step| step.hidden != step.area) {
            drawing += step.cost(self.groups);
            if step.action == Action::Draw
                && let Mark::Figure(figure, _) = &step.item(self.groups).mark
            {
                covers.missing(figure, step.origin.undo(step.area), |key, tile, cost| {
                    rasterising +=
                        if paths.insert(key, (figure, tile)).is_none() { cost } else { 0.0 };
                });
            }
        }
        drawing -= plan.holes.iter().map(|hole| hole.area() as f32 * COPY_COST).sum::<f32>();
        let count = threads.count_for(drawing + rasterising);
        if count > 1 && !paths.is_empty() {
            threads.share(count, paths.into_values(), |worker, (figure, tile)| {
                worker.rasterizer.cover((covers, worker.blitter.level), figure, tile, |_, _| {});
            });
            self.painter.absorb_additions();
        }
        count
    }
}
