//! Clips, fades, tints, erasers, and blurring what is behind.
//!
//! What is inside an effect is drawn straight onto the target. The pixels that were there are saved
//! first and mixed back in afterwards, which comes to the same as drawing apart and compositing.
//! The middle of a rounded clip then costs nothing.

use temblor_paint::DeviceRect;

use super::worker::{Shared, Worker};
use crate::blit::{Blitter, Coverage, Keep};
use crate::blur::{self, Blur};
use crate::figure::Figure;
use crate::grid::{Source, Target};
use crate::item::Effect;
use crate::space::Offset;

impl Effect {
    /// Where it changes nothing.
    pub(super) fn spared(&self) -> DeviceRect {
        if let Self::Clip(figure) = self { figure.solid } else { DeviceRect::EMPTY }
    }

    /// Whether what is inside it is painted on nothing, so that it can tell where there is paint.
    pub(super) fn starts_empty(&self) -> bool {
        matches!(self, Self::Tint(_) | Self::Multiply(_) | Self::Erase)
    }

    fn affected(&self, area: DeviceRect) -> impl DoubleEndedIterator<Item = DeviceRect> {
        area.without(self.spared()).into_iter().filter(|part| !part.is_empty())
    }
}

impl Worker {
    /// `origin` is where the origin of `target` is in the picture that is being painted.
    pub(super) fn begin_effect(
        &mut self,
        target: &mut Target<'_>,
        (area, origin): (DeviceRect, Offset),
        effect: &Effect,
    ) {
        let start = self.saved.len();
        for part in effect.affected(area) {
            for y in part.y0..part.y1 {
                self.saved.extend_from_slice(target.row(part, y).pixels());
            }
        }
        if effect.starts_empty() {
            self.blitter.clear(target, area, 0);
            self.open_tints.push((start, origin.apply(area)));
        }
    }

    pub(super) fn end_effect(
        &mut self,
        shared: Shared<'_>,
        target: &mut Target<'_>,
        area: DeviceRect,
        effect: &Effect,
    ) {
        let blitter = &self.blitter;
        for part in effect.affected(area).rev() {
            let start = self.saved.len() - part.area() as usize;
            let saved = Source::new(&self.saved[start..], part);
            let mut restore = |span: DeviceRect, y, coverage: Coverage<'_>| {
                blitter.replace(
                    target.row(span, y),
                    saved.onwards(span.x0, y),
                    coverage,
                    Keep::Inside,
                );
            };
            match *effect {
                Effect::Opacity(alpha) => {
                    (part.y0..part.y1).for_each(|y| restore(part, y, Coverage::Even(alpha)));
                }
                Effect::Clip(ref figure) => {
                    self.rasterizer.rows(
                        (shared.covers, blitter.level),
                        figure,
                        part,
                        &mut restore,
                    );
                }
                Effect::Erase => {
                    self.open_tints.pop();
                    for y in part.y0..part.y1 {
                        blitter.erase(target.row(part, y), saved.onwards(part.x0, y));
                    }
                }
                Effect::Tint(color) | Effect::Multiply(color) => {
                    self.open_tints.pop();
                    let recolor = if let Effect::Tint(_) = effect {
                        Blitter::tint
                    } else {
                        Blitter::multiply
                    };
                    for y in part.y0..part.y1 {
                        recolor(blitter, target.row(part, y), saved.onwards(part.x0, y), color);
                    }
                }
            }
            self.saved.truncate(start);
        }
    }

    /// Blurs what `figure` covers of `area`, also in the pixels that tints have set aside.
    pub(super) fn blur_behind(
        &mut self,
        shared: Shared<'_>,
        target: &mut Target<'_>,
        (area, origin): (DeviceRect, Offset),
        figure: &Figure,
        blur: Blur,
    ) {
        let Self { blitter, rasterizer, saved, open_tints, pane_memory: [before, after], .. } =
            self;
        let mut frost = |target: &mut Target<'_>| {
            let behind = blur::mirrored(target.as_source(), area, blur.reach(), before);
            // The blur's grid stays with the window, so a still picture does not shimmer behind a
            // pane that moves.
            let behind = Source { rect: origin.apply(behind.rect), ..behind };
            let blurred = Source { rect: area, ..blur.apply(behind, origin.apply(area), after) };
            rasterizer.rows(
                (shared.covers, blitter.level),
                figure,
                area,
                &mut |span, y, coverage| {
                    blitter.replace(
                        target.row(span, y),
                        blurred.onwards(span.x0, y),
                        coverage,
                        Keep::Outside,
                    );
                },
            );
        };
        frost(target);
        for &(start, rect) in &*open_tints {
            frost(&mut Target::new(&mut saved[start..], origin.undo(rect)));
        }
    }
}
