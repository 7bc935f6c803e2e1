//! Painting a rectangle of the tree: plan the steps, then carry them out.

mod effect;
mod plan;

use std::mem;

use plan::{Action, Step, WORTH_AVOIDING};
use temblor_paint::DeviceRect;

use crate::blit::{Blitter, Coverage};
use crate::cache::Cache;
use crate::figure::{Figure, Stencil};
use crate::grid::{Source, Target};
use crate::item::{Link, Mark};
use crate::layer::{Layer, Layers};
use crate::pixel_memory::PixelMemory;
use crate::shader::Shader;
use crate::text::Glyphs;
use crate::tree::{GroupId, Groups};

/// An area is painted in bands of about this many pixels, which stay in the processor's cache from
/// one step to the next. Nested effects share it out, as each saves a copy.
const BAND_PIXELS: usize = 1 << 17;

/// What painting keeps from frame to frame.
pub(crate) struct Painter {
    glyphs: Glyphs,
    stencils: Cache<Stencil>,
    blitter: Blitter,
    /// A stack of plans: a layer is painted in the middle of the plan that shows it.
    steps: Vec<Step>,
    /// While planning: the step that began each effect, and what was unaffected before it.
    open_effects: Vec<(usize, DeviceRect)>,
    /// A stack of the pixels under the effects that have begun.
    saved: Vec<u32>,
    /// One row of a gradient or an image.
    shades: Vec<u32>,
}

impl Painter {
    /// `budget` is shared by glyphs and stencils.
    pub(crate) fn new(budget: usize) -> Self {
        let (blitter, steps, open_effects, saved, shades) = Default::default();
        let (glyphs, stencils) = (Glyphs::new(budget / 2), Cache::new(budget / 2));
        Self { glyphs, stencils, blitter, steps, open_effects, saved, shades }
    }

    pub(crate) fn trim(&mut self) {
        self.glyphs.trim();
        self.stencils.trim();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.glyphs.bytes() + self.stencils.bytes()
    }

    fn figure(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        figure: &Figure,
        shader: &Shader,
    ) {
        let Self { stencils, blitter, shades, .. } = self;
        if let Shader::Solid(color) = *shader {
            return figure.stencils(stencils, area, |part, stencil| {
                blitter.stencil(target, part, stencil, color)
            });
        }
        shades.resize(shades.len().max(area.width() as usize), 0);
        figure.spans(stencils, area, |x, y, length, coverage| match coverage {
            Coverage::Even(0) => {}
            Coverage::Even(255) if shader.is_opaque() => {
                shader.shade(blitter, target.span(x, y, length), (x, y));
            }
            _ => {
                shader.shade(blitter, &mut shades[..length], (x, y));
                blitter.shaded(target.span(x, y, length), shades, coverage);
            }
        });
    }
}

/// Clears `area`, except where one of the `later` steps is large and replaces it. Most of a
/// window's background is under panels, and would otherwise be written twice.
fn clear_around(
    blitter: &Blitter,
    target: &mut Target<'_>,
    area: DeviceRect,
    pixel: u32,
    later: &[Step],
) {
    let hides_much = |step: &Step| step.replaced.intersect(area).area() >= WORTH_AVOIDING;
    let cover = (area.area() >= WORTH_AVOIDING).then(|| later.iter().position(hides_much));
    let Some(index) = cover.flatten() else { return blitter.clear(target, area, pixel) };
    for part in area.without(later[index].replaced).into_iter().filter(|part| !part.is_empty()) {
        clear_around(blitter, target, part, pixel, &later[index + 1..]);
    }
}

/// One frame's painting.
pub(crate) struct Pass<'a> {
    pub(crate) painter: &'a mut Painter,
    pub(crate) groups: &'a Groups,
    pub(crate) layers: &'a mut Layers,
    pub(crate) frame: u64,
}

impl Pass<'_> {
    /// Paints `area` of a group over `background`. `view` is all that may be asked for in this frame.
    pub(crate) fn paint(
        &mut self,
        id: GroupId,
        target: &mut Target<'_>,
        (area, view): (DeviceRect, DeviceRect),
        background: u32,
    ) {
        let start = self.painter.steps.len();
        let effects = self.plan(id, area, view, background);
        let rows = (BAND_PIXELS / effects.max(1) / area.width().max(1) as usize).max(16);
        for y0 in (area.y0..area.y1).step_by(rows) {
            let band = DeviceRect { y0, y1: y0 + rows as i32, ..area };
            for index in start..self.painter.steps.len() {
                let area = self.painter.steps[index].area.intersect(band);
                if area.is_empty() {
                    continue;
                }
                let step = self.painter.steps[index];
                if let Action::Clear(pixel) = step.action {
                    clear_around(
                        &self.painter.blitter,
                        target,
                        area,
                        pixel,
                        &self.painter.steps[index + 1..],
                    );
                } else if step.hidden.is_empty() {
                    self.carry_out(&step, target, area);
                } else {
                    for part in area.without(step.hidden) {
                        self.carry_out(&step, target, part);
                    }
                }
            }
        }
        self.painter.steps.truncate(start);
    }

    fn carry_out(&mut self, step: &Step, target: &mut Target<'_>, area: DeviceRect) {
        if area.is_empty() {
            return;
        }
        let painter = &mut *self.painter;
        let (target, area) = (&mut target.relative_to(step.origin), step.origin.undo(area));
        match (&self.groups[step.item.0].items[step.item.1].mark, step.action) {
            (Mark::Figure(figure, shader), _) => painter.figure(target, area, figure, shader),
            (Mark::Text(text), _) => painter.glyphs.draw(&mut painter.blitter, target, area, text),
            (Mark::Effect(effect), Action::BeginEffect) => {
                painter.begin_effect(target, area, effect)
            }
            (Mark::Effect(effect), _) => painter.end_effect(target, area, effect),
            (Mark::Link(link), Action::Resample { view, backdrop }) => {
                self.with_pixels(link, (area, view), 0, |blitter, source| {
                    let (target, area) =
                        (&mut target.relative_to(link.offset), link.offset.undo(area));
                    blitter.resample(target, area, source, link.filter(), backdrop);
                });
            }
            (Mark::Link(link), Action::Copy(background)) => {
                self.with_pixels(link, (area, link.inward(area)), background, |blitter, source| {
                    blitter.copy(
                        &mut target.relative_to(link.offset),
                        link.offset.undo(area),
                        source,
                    );
                })
            }
            (Mark::Link(_), _) => unreachable!("a link is planned as a copy or a resampling"),
        }
    }

    /// Hands `draw` the pixels of a linked group that `area` is made from. With no layer they are
    /// painted for the occasion, which gives the same picture.
    fn with_pixels(
        &mut self,
        link: &Link,
        (area, view): (DeviceRect, DeviceRect),
        background: u32,
        draw: impl FnOnce(&mut Blitter, Source<'_>),
    ) {
        let id = link.group;
        let needed =
            link.inward(area).intersect(self.groups[id].whole.bounds.inflate(Link::FILTER_REACH));
        // Painting an outer layer may have replaced this one since the step was planned.
        let suits =
            |layer: &&mut Layer| layer.background == background && layer.window.contains(needed);
        let Some(layer) = self.layers.get_mut(id).filter(suits) else {
            let mut pixels = PixelMemory::new(needed.area() as usize);
            self.paint(id, &mut Target::new(&mut pixels, needed), (needed, view), background);
            return draw(&mut self.painter.blitter, Source::new(&pixels, needed));
        };
        let (mut pixels, window) = (mem::take(&mut layer.pixels), layer.window);
        for &stale in mem::take(&mut layer.stale).rects() {
            self.paint(id, &mut Target::new(&mut pixels, window), (stale, window), background);
        }
        draw(&mut self.painter.blitter, Source::new(&pixels, window));
        if let Some(layer) = self.layers.get_mut(id) {
            layer.pixels = pixels;
        }
    }
}
