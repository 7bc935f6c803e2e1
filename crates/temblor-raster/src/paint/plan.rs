//! The flat list of steps that paints some rectangles, without those that would be painted over.

use temblor_paint::DeviceRect;

use crate::blit::Blend;
use crate::item::{Effect, Item, Link, Mark};
use crate::layer::Layers;
use crate::shader::Shader;
use crate::space::Offset;
use crate::tree::{CHUNK, GroupId, Groups};

/// Fewer hidden pixels than this are quicker to paint than to avoid.
pub(super) const WORTH_AVOIDING: u64 = 2048;

/// The search for the colour behind a layer goes back one step for this many of its pixels, so that
/// it never costs more than it can save.
const PIXELS_PER_STEP_BACK: u64 = 64;

/// Roughly how many nanoseconds it takes to copy a pixel.
pub(super) const COPY_COST: f32 = 1.0 / 8.0;

#[derive(Default)]
pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    /// The indices of the steps that work on each band, from the top.
    pub(super) bands: Vec<Vec<u32>>,
    /// The rectangle around all that it paints.
    pub(super) area: DeviceRect,
    /// The parts of that which are filled in some other way, and which no step may touch.
    pub(super) holes: Vec<DeviceRect>,
    pub(super) deepest_effect: usize,
    pub(super) has_pane: bool,
    /// While planning: the step that began each effect, and what was unaffected before it.
    open_effects: Vec<(usize, DeviceRect)>,
}

impl Plan {
    pub(super) fn sort_into_bands(&mut self, rows: usize) {
        let count = (self.area.height() as usize).div_ceil(rows);
        self.bands.resize_with(self.bands.len().max(count), Vec::new);
        self.bands[..count].iter_mut().for_each(Vec::clear);
        let band = |y: i32| ((y - self.area.y0) as u32 / rows as u32) as usize;
        for (step, index) in self.steps.iter().zip(0..) {
            if step.hidden != step.area && !step.area.is_empty() {
                let bands = &mut self.bands[band(step.area.y0)..=band(step.area.y1 - 1)];
                bands.iter_mut().for_each(|band| band.push(index));
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) action: Action,
    /// The group and position of its item.
    item: (GroupId, usize),
    /// Where the origin of that group is in the target.
    pub(super) origin: Offset,
    /// The pixels of the target that it works on.
    pub(super) area: DeviceRect,
    /// Those of them that a later step replaces.
    pub(super) hidden: DeviceRect,
    /// Those of them whose old value has no part in the finished picture.
    pub(super) replaced: DeviceRect,
}

impl Step {
    /// What it draws. A step that clears has none.
    pub(super) fn item<'a>(&self, groups: &'a Groups) -> &'a Item {
        &groups[self.item.0].items[self.item.1]
    }

    /// The largest rectangle in `area` that it is known to leave as it is.
    pub(super) fn largest_untouched(&self, area: DeviceRect, groups: &Groups) -> DeviceRect {
        let mut hollow = DeviceRect::EMPTY;
        if self.action == Action::Draw
            && let Mark::Figure(figure, _) = &self.item(groups).mark
        {
            hollow = self.origin.apply(figure.hollow()).intersect(area);
        }
        let parts = area.without(self.area).into_iter().chain([hollow]);
        parts.max_by_key(|part| part.area()).unwrap_or_default()
    }

    /// Roughly how many nanoseconds it takes.
    pub(super) fn cost(&self, groups: &Groups) -> f32 {
        let area = (self.area.area() - self.hidden.area()) as f32;
        match self.action {
            Action::Clear(_) => area / 16.0,
            Action::Copy(_) | Action::BeginEffect | Action::EndEffect => area * COPY_COST,
            Action::Resample(_) => area / 3.0,
            Action::Draw | Action::BlurBehind => self.item(groups).mark.cost(area),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Clear(u32),
    Draw,
    /// Copies the pixels of a linked group from its layer, which is painted on this colour.
    Copy(u32),
    /// Lays a linked group over the picture from its layer, which is painted on nothing.
    Resample(Blend),
    BlurBehind,
    BeginEffect,
    EndEffect,
}

/// Where a group is being drawn, in the target's coordinates.
#[derive(Clone, Copy)]
struct Visit {
    origin: Offset,
    /// What is being painted.
    area: DeviceRect,
    /// What could be seen, damaged or not. Layers are made to hold this.
    view: DeviceRect,
    /// Where no open effect will let the pixels behind show through again.
    unaffected: DeviceRect,
}

pub(super) struct Planner<'a> {
    plan: &'a mut Plan,
    groups: &'a Groups,
    /// With the number of the frame. Without them, only what has to be resampled is drawn apart.
    layers: Option<(&'a mut Layers, u64)>,
    /// Whether it plans the window itself. What is inside a layer is not repainted often.
    pub(super) watches_backdrops: bool,
}

impl<'a> Planner<'a> {
    pub(super) fn new(
        plan: &'a mut Plan,
        groups: &'a Groups,
        layers: Option<(&'a mut Layers, u64)>,
    ) -> Self {
        plan.steps.clear();
        plan.holes.clear();
        (plan.area, plan.deepest_effect, plan.has_pane) = Default::default();
        Self { plan, groups, layers, watches_backdrops: false }
    }

    /// Lists the steps that paint `areas` of a group over `background`.
    pub(super) fn plan(
        mut self,
        id: GroupId,
        areas: &[DeviceRect],
        view: DeviceRect,
        background: u32,
    ) {
        for &area in areas.iter().filter(|area| !area.is_empty()) {
            let start = self.plan.steps.len();
            let visit = Visit { origin: Offset::default(), area, view, unaffected: area };
            let clear = visit.step(Action::Clear(background), (id, 0));
            self.plan.steps.push(Step { replaced: area, ..clear });
            self.plan_group(id, visit);
            let depth = hide_covered(&mut self.plan.steps[start..]);
            self.plan.deepest_effect = self.plan.deepest_effect.max(depth);
            self.plan.area = self.plan.area.union(area);
        }
    }

    fn plan_group(&mut self, id: GroupId, mut visit: Visit) {
        let group = &self.groups[id];
        let area = visit.origin.undo(visit.area);
        let outer_effects = self.plan.open_effects.len();
        for (chunk, items) in group.items.chunks(CHUNK).enumerate() {
            if group.chunks.get(chunk).is_some_and(|chunk| chunk.bounds.intersect(area).is_empty())
            {
                continue;
            }
            for (item, position) in items.iter().zip(chunk * CHUNK..) {
                let area = item.bounds.intersect(area);
                if !area.is_empty() {
                    self.end_effects(outer_effects + usize::from(item.depth), &mut visit);
                    let here = Visit { area: visit.origin.apply(area), ..visit };
                    visit.unaffected = self.plan_item(item, (id, position), here);
                }
            }
        }
        self.end_effects(outer_effects, &mut visit);
    }

    /// Returns what is left of `visit.unaffected` for the next item.
    fn plan_item(&mut self, item: &Item, place: (GroupId, usize), visit: Visit) -> DeviceRect {
        match &item.mark {
            Mark::Figure(..) | Mark::Sprite(_) | Mark::Particles(_) | Mark::Text(_) => {
                let replaced = visit.replacing(visit.origin.apply(item.opaque()));
                self.plan.steps.push(Step { replaced, ..visit.step(Action::Draw, place) });
            }
            Mark::Pane(..) => {
                self.plan.has_pane = true;
                self.plan.steps.push(visit.step(Action::BlurBehind, place));
            }
            Mark::Link(link) => {
                let view = visit.view.intersect(visit.origin.apply(link.clip));
                let visit = Visit { view, ..visit };
                if link.is_drawn_apart() {
                    self.admit(link, visit, Some(0));
                    return self.plan_resampling(place, visit);
                }
                let copied = self.plan_copy(link, place, visit);
                if copied.is_empty() && self.admit_translucent(link, place, visit) {
                    return self.plan_resampling(place, visit);
                }
                let origin = visit.origin.then(link.offset);
                for area in visit.area.without(copied).into_iter().filter(|area| !area.is_empty()) {
                    self.plan_group(link.group, Visit { origin, area, ..visit });
                }
            }
            Mark::Effect(effect) => {
                self.plan.open_effects.push((self.plan.steps.len(), visit.unaffected));
                self.plan.steps.push(visit.step(Action::BeginEffect, place));
                return visit.unaffected.intersect(visit.origin.apply(effect.spared()));
            }
        }
        visit.unaffected
    }

    /// Plans to copy as much of a group from its layer as comes out exactly, and returns that part. It
    /// has to be moving, or to lie still under something that has it repainted in every frame.
    fn plan_copy(&mut self, link: &Link, place: (GroupId, usize), visit: Visit) -> DeviceRect {
        let group = &self.groups[link.group];
        let Some((layers, frame)) = &mut self.layers else { return DeviceRect::EMPTY };
        let is_backdrop = self.watches_backdrops
            && group.could_be_a_backdrop(visit.area, *frame)
            && layers.note_repaint(link.group, *frame);
        if !is_backdrop && !group.gains_from_a_layer(*frame) {
            return DeviceRect::EMPTY;
        }
        let opaque = visit.origin.apply(link.outward(group.whole.opaque)).intersect(visit.area);
        let even = self.even_part(visit.area).filter(|(even, _)| even.area() > opaque.area());
        if even.map_or(opaque, |(even, _)| even).area() < visit.area.area().div_ceil(2) {
            return DeviceRect::EMPTY;
        }
        let painted_on = self.admit(link, visit, even.map(|even| even.1));
        let Some(background) = painted_on else { return DeviceRect::EMPTY };
        let area = even.filter(|even| even.1 == background).map_or(opaque, |even| even.0);
        let step = visit.step(Action::Copy(background), place);
        self.plan.steps.push(Step { area, replaced: visit.replacing(area), ..step });
        area
    }

    /// Gives the linked group a layer if it can, and tells what colour that is painted on.
    fn admit(&mut self, link: &Link, visit: Visit, background: Option<u32>) -> Option<u32> {
        let (layers, frame) = self.layers.as_mut()?;
        let view = link.inward(visit.origin.undo(visit.view));
        layers.admit((link.group, &self.groups[link.group]), view, background, *frame)
    }

    /// Whether a moving group that cannot be copied exactly is to be blended from a layer.
    fn admit_translucent(&mut self, link: &Link, place: (GroupId, usize), visit: Visit) -> bool {
        let (group, is_faded) = (&self.groups[link.group], self.lone_fade(place.0).is_some());
        let gains = self
            .layers
            .as_ref()
            .is_some_and(|&(_, frame)| group.gains_from_blending(is_faded, frame));
        let admitted = gains && self.admit(link, visit, Some(0)) == Some(0);
        if admitted && let Some((layers, _)) = &mut self.layers {
            layers.inexact.insert(link.group);
        }
        admitted
    }

    /// Returns what is left of `visit.unaffected` for the next item.
    fn plan_resampling(&mut self, place: (GroupId, usize), mut visit: Visit) -> DeviceRect {
        let mut opacity = u8::MAX;
        if let Some(alpha) = self.lone_fade(place.0)
            && let Some((begin, unaffected)) = self.plan.open_effects.pop()
        {
            self.plan.steps.truncate(begin);
            (opacity, visit.unaffected) = (alpha, unaffected);
        }
        let even = self.even_part(visit.area).filter(|&(even, _)| even == visit.area);
        let blend = Blend { opacity, backdrop: even.map(|even| even.1) };
        let replaced = visit.replacing(even.map_or(DeviceRect::EMPTY, |even| even.0));
        self.plan.steps.push(Step { replaced, ..visit.step(Action::Resample(blend), place) });
        visit.unaffected
    }

    /// The opacity, if all that a group does is fade one item. Resampling does that in the same loop.
    fn lone_fade(&self, id: GroupId) -> Option<u8> {
        match self.groups[id].items[..] {
            [Item { mark: Mark::Effect(Effect::Opacity(alpha)), .. }, Item { depth: 1, .. }] => {
                Some(alpha)
            }
            _ => None,
        }
    }

    /// A large part of `area` that the steps so far leave in one colour, and that colour.
    fn even_part(&self, mut area: DeviceRect) -> Option<(DeviceRect, u32)> {
        let reach = (area.area() / PIXELS_PER_STEP_BACK) as usize + 1;
        for step in self.plan.steps.iter().rev().take(reach) {
            if let Action::Clear(pixel) = step.action {
                return Some((area, pixel));
            }
            if step.area.intersect(area).is_empty() {
                continue;
            }
            let item = step.item(self.groups);
            match (step.action, &item.mark) {
                (Action::BeginEffect, Mark::Effect(effect)) if effect.starts_empty() => {
                    return Some((area, 0));
                }
                (Action::BeginEffect, _) => continue,
                (_, &Mark::Figure(_, Shader::Solid(pixel))) => {
                    let solid =
                        step.origin.apply(item.opaque()).intersect(step.area).intersect(area);
                    if solid.area() > area.area() / 2 {
                        return Some((solid, pixel));
                    }
                }
                _ => {}
            }
            area = Some(step.largest_untouched(area, self.groups)).filter(|it| !it.is_empty())?;
        }
        None
    }

    fn end_effects(&mut self, depth: usize, visit: &mut Visit) {
        while self.plan.open_effects.len() > depth
            && let Some((begin, unaffected)) = self.plan.open_effects.pop()
        {
            self.plan.steps.push(Step { action: Action::EndEffect, ..self.plan.steps[begin] });
            visit.unaffected = unaffected;
        }
    }
}

impl Visit {
    fn step(self, action: Action, item: (GroupId, usize)) -> Step {
        let (hidden, replaced) = Default::default();
        Step { action, item, origin: self.origin, area: self.area, hidden, replaced }
    }

    fn replacing(self, opaque: DeviceRect) -> DeviceRect {
        opaque.intersect(self.area).intersect(self.unaffected)
    }
}

/// Goes from front to back with the largest opaque rectangles met so far, and tells each step which
/// of them hides the most of it. Returns how deeply the effects nest.
fn hide_covered(steps: &mut [Step]) -> usize {
    let mut covers = [DeviceRect::EMPTY; 3];
    let (mut depth, mut deepest) = (0, 0);
    for step in steps.iter_mut().rev() {
        match step.action {
            Action::EndEffect => depth += 1,
            Action::BeginEffect => depth -= 1,
            // A blur reads what is behind it, even where that ends up covered.
            Action::BlurBehind => covers = Default::default(),
            _ if covers[2].is_empty() && step.replaced.is_empty() => {}
            _ => {
                let hidden = covers.map(|cover| cover.intersect(step.area));
                let hidden =
                    hidden.into_iter().max_by_key(|hidden| hidden.area()).unwrap_or_default();
                if hidden == step.area || hidden.area() >= WORTH_AVOIDING.max(step.area.area() / 8)
                {
                    step.hidden = hidden;
                }
                if hidden != step.area
                    && step.replaced.area() > covers[0].area().max(WORTH_AVOIDING)
                {
                    covers[0] = step.replaced;
                    covers.sort_unstable_by_key(|cover| cover.area());
                }
            }
        }
        deepest = deepest.max(depth);
    }
    deepest
}
