//! Clips, fades and tints.
//!
//! What is inside an effect is drawn straight onto the target. The pixels that were there are saved
//! first and mixed back in afterwards, which comes to the same as drawing apart and compositing.
//! The middle of a rounded clip then costs nothing.

use temblor_paint::DeviceRect;

use super::Painter;
use crate::blit::Coverage;
use crate::grid::{Source, Target};
use crate::item::Effect;

impl Effect {
    /// Where it changes nothing.
    pub(super) fn spared(&self) -> DeviceRect {
        if let Self::Clip(figure) = self { figure.solid } else { DeviceRect::EMPTY }
    }

    fn affected(&self, area: DeviceRect) -> impl DoubleEndedIterator<Item = DeviceRect> {
        area.without(self.spared()).into_iter().filter(|part| !part.is_empty())
    }
}

impl Painter {
    pub(super) fn begin_effect(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        effect: &Effect,
    ) {
        for part in effect.affected(area) {
            for y in part.y0..part.y1 {
                self.saved.extend_from_slice(target.row(part, y));
            }
        }
        if let Effect::Tint(_) = effect {
            // A tint has to know where there is paint.
            self.blitter.clear(target, area, 0);
        }
    }

    pub(super) fn end_effect(
        &mut self,
        target: &mut Target<'_>,
        area: DeviceRect,
        effect: &Effect,
    ) {
        for part in effect.affected(area).rev() {
            let start = self.saved.len() - part.area() as usize;
            let saved = Source::new(&self.saved[start..], part);
            let rows =
                (part.y0..part.y1).map(|y| (y, saved.span(part.x0, y, part.width() as usize)));
            let blitter = &self.blitter;
            match *effect {
                Effect::Opacity(alpha) => rows.for_each(|(y, saved)| {
                    blitter.restore(target.row(part, y), saved, Coverage::Even(alpha));
                }),
                Effect::Tint(color) => {
                    rows.for_each(|(y, saved)| blitter.tint(target.row(part, y), saved, color));
                }
                Effect::Clip(ref figure) => {
                    figure.spans(&mut self.stencils, part, |x, y, length, coverage| {
                        blitter.restore(
                            target.span(x, y, length),
                            saved.span(x, y, length),
                            coverage,
                        );
                    })
                }
            }
            self.saved.truncate(start);
        }
    }
}
