//! The flat list of steps that paints one rectangle, without those that would be painted over.

use temblor_paint::DeviceRect;

use super::Pass;
use crate::item::{Effect, Item, Link, Mark};
use crate::shader::Shader;
use crate::space::Offset;
use crate::tree::{CHUNK, GroupId};

/// Fewer hidden pixels than this are quicker to paint than to avoid.
pub(super) const WORTH_AVOIDING: u64 = 2048;

/// The search for the colour behind a layer goes back one step for this many of its pixels, so that
/// it never costs more than it can save.
const PIXELS_PER_STEP_BACK: u64 = 64;

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) action: Action,
    /// The group and position of its item.
    pub(super) item: (GroupId, usize),
    /// Where the origin of that group is in the target.
    pub(super) origin: Offset,
    /// The pixels of the target that it works on.
    pub(super) area: DeviceRect,
    /// Those of them that a later step replaces.
    pub(super) hidden: DeviceRect,
    /// Those of them whose old value has no part in the finished picture.
    pub(super) replaced: DeviceRect,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Clear(u32),
    Draw,
    /// Copies the pixels of a linked group from its layer, which is painted on this colour.
    Copy(u32),
    /// Resamples a linked group, over a known colour if there is one. `view` is in its coordinates.
    Resample {
        view: DeviceRect,
        backdrop: Option<u32>,
    },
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

impl Pass<'_> {
    /// Appends the steps that paint `area` of a group over `background`, and tells how deeply
    /// their effects nest.
    pub(super) fn plan(
        &mut self,
        id: GroupId,
        area: DeviceRect,
        view: DeviceRect,
        background: u32,
    ) -> usize {
        let start = self.painter.steps.len();
        let visit = Visit { origin: Offset::default(), area, view, unaffected: area };
        self.painter
            .steps
            .push(Step { replaced: area, ..visit.step(Action::Clear(background), (id, 0)) });
        self.plan_group(id, visit);
        hide_covered(&mut self.painter.steps[start..])
    }

    fn plan_group(&mut self, id: GroupId, mut visit: Visit) {
        let group = &self.groups[id];
        let area = visit.origin.undo(visit.area);
        let outer_effects = self.painter.open_effects.len();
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
            Mark::Figure(..) | Mark::Text(_) => {
                let replaced = visit.replacing(visit.origin.apply(item.opaque()));
                self.painter.steps.push(Step { replaced, ..visit.step(Action::Draw, place) });
            }
            Mark::Link(link) => {
                let view = visit.view.intersect(visit.origin.apply(link.clip));
                let visit = Visit { view, ..visit };
                if link.warp.is_some() {
                    self.plan_resampling(link, place, visit);
                } else {
                    let copied = self.plan_copy(link, place, visit);
                    let origin = visit.origin.then(link.offset);
                    for area in
                        visit.area.without(copied).into_iter().filter(|area| !area.is_empty())
                    {
                        self.plan_group(link.group, Visit { origin, area, ..visit });
                    }
                }
            }
            Mark::Effect(effect) => {
                self.painter.open_effects.push((self.painter.steps.len(), visit.unaffected));
                self.painter.steps.push(visit.step(Action::BeginEffect, place));
                return visit.unaffected.intersect(visit.origin.apply(effect.spared()));
            }
        }
        visit.unaffected
    }

    /// Plans to copy as much of a moving group from its layer as comes out exactly, and returns that part.
    fn plan_copy(&mut self, link: &Link, place: (GroupId, usize), visit: Visit) -> DeviceRect {
        let group = &self.groups[link.group];
        if !group.gains_from_a_layer(self.frame) {
            return DeviceRect::EMPTY;
        }
        let opaque = visit.origin.apply(link.outward(group.whole.opaque)).intersect(visit.area);
        let even = self.even_part(visit.area).filter(|(even, _)| even.area() > opaque.area());
        if even.map_or(opaque, |(even, _)| even).area() < visit.area.area().div_ceil(2) {
            return DeviceRect::EMPTY;
        }
        let view = link.inward(visit.origin.undo(visit.view));
        let painted_on =
            self.layers.admit((link.group, group), view, even.map(|even| even.1), self.frame);
        let Some(background) = painted_on else { return DeviceRect::EMPTY };
        let area = even.filter(|even| even.1 == background).map_or(opaque, |even| even.0);
        let step = visit.step(Action::Copy(background), place);
        self.painter.steps.push(Step { area, replaced: visit.replacing(area), ..step });
        area
    }

    fn plan_resampling(&mut self, link: &Link, place: (GroupId, usize), visit: Visit) {
        let view = link.inward(visit.origin.undo(visit.view));
        self.layers.admit((link.group, &self.groups[link.group]), view, Some(0), self.frame);
        let even = self.even_part(visit.area).filter(|&(even, _)| even == visit.area);
        let step = visit.step(Action::Resample { view, backdrop: even.map(|even| even.1) }, place);
        let replaced = visit.replacing(even.map_or(DeviceRect::EMPTY, |even| even.0));
        self.painter.steps.push(Step { replaced, ..step });
    }

    /// A large part of `area` that the steps so far leave in one colour, and that colour.
    fn even_part(&self, mut area: DeviceRect) -> Option<(DeviceRect, u32)> {
        let reach = (area.area() / PIXELS_PER_STEP_BACK) as usize + 1;
        for step in self.painter.steps.iter().rev().take(reach) {
            if let Action::Clear(pixel) = step.action {
                return Some((area, pixel));
            }
            if step.area.intersect(area).is_empty() {
                continue;
            }
            let item = &self.groups[step.item.0].items[step.item.1];
            let mut untouched = DeviceRect::EMPTY;
            match (step.action, &item.mark) {
                (Action::BeginEffect, Mark::Effect(Effect::Tint(_))) => return Some((area, 0)),
                (Action::BeginEffect, _) => continue,
                (_, Mark::Figure(figure, shader)) => {
                    let solid =
                        step.origin.apply(item.opaque()).intersect(step.area).intersect(area);
                    if let Shader::Solid(pixel) = *shader
                        && solid.area() > area.area() / 2
                    {
                        return Some((solid, pixel));
                    }
                    untouched = step.origin.apply(figure.hollow()).intersect(area);
                }
                _ => {}
            }
            let parts = area.without(step.area).into_iter().chain([untouched]);
            area = parts.max_by_key(|part| part.area()).filter(|part| !part.is_empty())?;
        }
        None
    }

    fn end_effects(&mut self, depth: usize, visit: &mut Visit) {
        while self.painter.open_effects.len() > depth
            && let Some((begin, unaffected)) = self.painter.open_effects.pop()
        {
            self.painter
                .steps
                .push(Step { action: Action::EndEffect, ..self.painter.steps[begin] });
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
