//! Carrying out the steps of a plan in one band, on any thread.

use temblor_paint::DeviceRect;

use super::plan::{Action, Plan, Planner, Step, WORTH_AVOIDING};
use crate::blit::block::WIDEST;
use crate::blit::{Blitter, Coverage};
use crate::figure::{Covers, Figure, Rasterizer};
use crate::grid::{Source, Target};
use crate::item::{Link, Mark};
use crate::layer::Layers;
use crate::pixel_memory::PixelMemory;
use crate::shader::Shader;
use crate::text::{Glyphs, Stamper};
use crate::tree::{Group, Groups};

/// How many pixels are shaded before they are blended. They stay in the nearest caches.
const SHADED_AT_ONCE: usize = 1 << 14;

/// What all threads read while they paint.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a> {
    pub(super) groups: &'a Groups,
    pub(super) layers: &'a Layers,
    pub(super) glyphs: &'a Glyphs,
    pub(super) covers: &'a Covers,
}

/// One thread's tools and memory.
#[derive(Default)]
pub(super) struct Worker {
    pub(super) blitter: Blitter,
    pub(super) rasterizer: Rasterizer,
    pub(super) stamper: Stamper,
    /// A stack of the pixels under the effects that have begun.
    pub(super) saved: Vec<u32>,
    /// For each tint that has begun: where its pixels start in `saved`, and where they are from.
    pub(super) open_tints: Vec<(usize, DeviceRect)>,
    /// What is behind a pane, before and after it is blurred.
    pub(super) pane_memory: [Vec<u32>; 2],
    /// A few rows of a gradient or an image.
    shades: Vec<u32>,
    /// Plans that are not in use.
    plans: Vec<Plan>,
}

impl Worker {
    /// Carries out the `steps` with these `indices`, as far as they are in `limit`.
    pub(super) fn carry_out(
        &mut self,
        shared: Shared<'_>,
        (steps, indices): (&[Step], &[u32]),
        target: &mut Target<'_>,
        limit: DeviceRect,
    ) {
        for (position, &index) in indices.iter().enumerate() {
            let step = &steps[index as usize];
            let area = step.area.intersect(limit);
            if let Action::Clear(pixel) = step.action {
                self.clear_around(target, area, pixel, (steps, &indices[position + 1..]));
            } else if step.hidden.is_empty() {
                self.step(shared, step, target, area);
            } else {
                for part in area.without(step.hidden) {
                    self.step(shared, step, target, part);
                }
            }
        }
    }

    /// Clears `area`, except where one of the `later` steps is large and replaces it. Most of a
    /// window's background is under panels, and would otherwise be written twice.
    fn clear_around(
        &self,
        target: &mut Target<'_>,
        area: DeviceRect,
        pixel: u32,
        (steps, later): (&[Step], &[u32]),
    ) {
        let searched = if area.area() >= WORTH_AVOIDING { later } else { &[] };
        let candidates = searched.iter().map(|&index| &steps[index as usize]).enumerate();
        let cover = candidates
            .take_while(|(_, step)| step.action != Action::BlurBehind)
            .find(|(_, step)| step.replaced.intersect(area).area() >= WORTH_AVOIDING);
        let Some((position, cover)) = cover else { return self.blitter.clear(target, area, pixel) };
        for part in area.without(cover.replaced).into_iter().filter(|part| !part.is_empty()) {
            self.clear_around(target, part, pixel, (steps, &later[position + 1..]));
        }
    }

    fn step(&mut self, shared: Shared<'_>, step: &Step, target: &mut Target<'_>, area: DeviceRect) {
        if area.is_empty() {
            return;
        }
        let (blitter, origin) = (&mut self.blitter, step.origin);
        let (target, area) = (&mut target.relative_to(origin), origin.undo(area));
        match (&step.item(shared.groups).mark, step.action) {
            (Mark::Figure(figure, shader), _) => self.figure(shared, target, area, figure, shader),
            (Mark::Sprite(sprite), _) => sprite.draw(blitter, target, area),
            (Mark::Particles(particles), _) => particles.draw(blitter, target, area),
            (Mark::Text(text), _) => self.stamper.draw(shared.glyphs, blitter, target, area, text),
            (Mark::Pane(figure, blur), _) => {
                self.blur_behind(shared, target, (area, origin), figure, *blur);
            }
            (Mark::Effect(effect), Action::BeginEffect) => {
                self.begin_effect(target, (area, origin), effect);
            }
            (Mark::Effect(effect), _) => self.end_effect(shared, target, area, effect),
            (Mark::Link(link), action) => {
                self.with_pixels(shared, link, area, action, |blitter, source| {
                    let (target, area) =
                        (&mut target.relative_to(link.offset), link.offset.undo(area));
                    match action {
                        Action::Resample(blend) => {
                            blitter.resample(target, area, (source, &link.walk()), blend)
                        }
                        _ => blitter.copy(target, area.intersect(source.rect), source),
                    }
                });
            }
        }
    }

    fn figure(
        &mut self,
        shared: Shared<'_>,
        target: &mut Target<'_>,
        area: DeviceRect,
        figure: &Figure,
        shader: &Shader,
    ) {
        let Self { rasterizer, blitter, shades, .. } = self;
        let covers = (shared.covers, blitter.level);
        if let Shader::Solid(color) = *shader {
            return rasterizer.cover(covers, figure, area, |part, cover| {
                blitter.color(target, part, cover, color);
            });
        }
        shades.resize(shades.len().max(SHADED_AT_ONCE.max(area.width() as usize) + WIDEST), 0);
        let opaque = shader.is_opaque();
        rasterizer.spans(covers, figure, area, &mut |span, coverage| match coverage {
            Coverage::Even(0) => {}
            Coverage::Even(255) if opaque => shader.shade(blitter, target, span),
            _ => {
                let rows = (SHADED_AT_ONCE as u32 / span.width()).max(1) as i32;
                for y0 in (span.y0..span.y1).step_by(rows as usize) {
                    let part = DeviceRect { y0, y1: span.y1.min(y0 + rows), ..span };
                    shader.shade(blitter, &mut Target::new(shades, part), part);
                    for y in part.y0..part.y1 {
                        let colors = Source::new(shades, part).onwards(part.x0, y);
                        blitter.shaded(target.row(part, y), colors, coverage.skip(y - span.y0));
                    }
                }
            }
        });
    }

    /// Hands `draw` the pixels of a linked group that `area` is made from, which for a copy may come
    /// in two parts. With no layer they are painted for the occasion, which gives the same picture.
    fn with_pixels(
        &mut self,
        shared: Shared<'_>,
        link: &Link,
        area: DeviceRect,
        action: Action,
        mut draw: impl FnMut(&mut Blitter, Source<'_>),
    ) {
        let background = if let Action::Copy(color) = action { color } else { 0 };
        let group = &shared.groups[link.group];
        let needed = link.inward(area).intersect(group.whole.bounds.inflate(Link::FILTER_REACH));
        // Planning another layer may have moved or replaced this one since the step was planned.
        if let Some(layer) = shared.layers.holding(link.group, needed, background)
            && (layer.is_in_order() || matches!(action, Action::Copy(_)))
        {
            return layer.sources().for_each(|source| draw(&mut self.blitter, source));
        }
        let mut pixels = PixelMemory::new(needed.area() as usize);
        let target = &mut Target::new(&mut pixels, needed);
        let mut paint = |target: &mut Target<'_>| {
            let (mut plan, area) = (self.plans.pop().unwrap_or_default(), target.rect);
            Planner::new(&mut plan, shared.groups, None).plan(
                link.group,
                &[area],
                area,
                background,
            );
            plan.sort_into_bands(area.height() as usize);
            self.carry_out(shared, (&plan.steps, &plan.bands[0]), target, area);
            self.plans.push(plan);
        };
        if !group.blur().is_sharp() {
            paint_blurred(group, target, needed, paint);
        } else if !needed.is_empty() {
            paint(target);
        }
        draw(&mut self.blitter, target.as_source());
    }
}

/// Paints `area` of a blurred group. `paint` fills a target with the group as it would be if sharp.
pub(super) fn paint_blurred(
    group: &Group,
    target: &mut Target<'_>,
    area: DeviceRect,
    paint: impl FnOnce(&mut Target<'_>),
) {
    let (blitter, reach) = (Blitter::default(), group.blur().reach());
    let inked = area.inflate(reach).intersect(group.whole.bounds.inflate(-reach));
    if inked.is_empty() {
        return blitter.clear(target, area, 0);
    }
    let mut pixels = PixelMemory::new(inked.area() as usize);
    let sharp = &mut Target::new(&mut pixels, inked);
    paint(sharp);
    blitter.copy(target, area, group.blur().apply(sharp.as_source(), area, &mut Vec::new()));
}
