//! How much of each pixel a figure covers, in the form that the blitter reads.

use fearless_simd::Level;
use temblor_paint::{Affine, DeviceRect};

use super::path::Workbench;
use super::stencil::Stencil;
use super::strips::Strips;
use super::{Disc, Figure, Form};
use crate::blit::Coverage;
use crate::cache::{Additions, Cache, Fingerprint, fingerprint};
use crate::space::Offset;

/// A path of up to this many pixels is rasterised in one piece, as all of it may be in view.
const LARGEST_WHOLE_PATH: i32 = 4096;

/// The sides of the tiles that larger paths and turned shadows are cut into, from their corner.
const PATH_TILE: i32 = 1024;
const SHADOW_TILE: i32 = 128;

#[derive(Clone, Copy)]
pub(crate) enum Cover<'a> {
    Whole,
    /// A stencil, stretched over a rectangle.
    Stencil(&'a Stencil, DeviceRect),
    /// Strips, and where their corner is.
    Strips(&'a Strips, Offset),
    /// A disc, and the corner that its centre is counted from.
    Disc(Disc, Offset),
}

impl Cover<'_> {
    /// Calls `apply` with each span of `area`, and its coverage.
    #[inline(always)]
    pub(crate) fn spans(self, area: DeviceRect, mut apply: impl FnMut(DeviceRect, Coverage<'_>)) {
        match self {
            Self::Whole => apply(area, Coverage::FULL),
            Self::Stencil(stencil, rect) => stencil.spans(rect, area, apply),
            Self::Strips(strips, origin) => strips.spans(origin, area, apply),
            Self::Disc(Disc { centre: [x, y], radius }, origin) => {
                let offset =
                    [(area.x0 - origin.x) as f32 + 0.5 - x, (area.y0 - origin.y) as f32 + 0.5 - y];
                apply(area, Coverage::Disc { offset, radius });
            }
        }
    }
}

/// The coverage that all threads share.
pub(crate) struct Covers {
    stencils: Cache<Stencil>,
    strips: Cache<Strips>,
}

impl Covers {
    pub(crate) fn new(budget: usize) -> Self {
        Self { stencils: Cache::new(budget / 2), strips: Cache::new(budget / 2) }
    }

    pub(crate) fn absorb(&mut self, rasterizer: &mut Rasterizer) {
        self.stencils.absorb(&mut rasterizer.stencils);
        self.strips.absorb(&mut rasterizer.strips);
    }

    pub(crate) fn trim(&mut self) {
        self.stencils.trim();
        self.strips.trim();
    }

    pub(crate) fn bytes(&self) -> usize {
        self.stencils.bytes() + self.strips.bytes()
    }

    /// The key of each tile of a path that `area` needs and that is not cached, and what it will cost.
    pub(crate) fn missing(
        &self,
        figure: &Figure,
        area: DeviceRect,
        mut found: impl FnMut(Fingerprint, DeviceRect, f32),
    ) {
        if let Form::Path(outline) = &figure.form {
            for (key, tile) in figure.tiles(area) {
                if !self.strips.contains(key) {
                    found(key, tile, outline.cost());
                }
            }
        }
    }
}

/// One thread's means to make the coverage that is not cached.
#[derive(Default)]
pub(crate) struct Rasterizer {
    stencils: Additions<Stencil>,
    strips: Additions<Strips>,
    workbench: Workbench,
}

impl Rasterizer {
    /// Calls `apply` with each part of `area` that has a cover of its own.
    pub(crate) fn cover(
        &mut self,
        (covers, level): (&Covers, Level),
        figure: &Figure,
        area: DeviceRect,
        mut apply: impl FnMut(DeviceRect, Cover<'_>),
    ) {
        let extent = figure.extent;
        let origin = Offset { x: extent.x0, y: extent.y0 };
        match &figure.form {
            Form::Pixels => apply(area, Cover::Whole),
            Form::Disc(disc) => apply(area, Cover::Disc(*disc, origin)),
            Form::Stretched(small) => {
                let stencil = covers.stencils.get_or_make(&mut self.stencils, figure.key, || {
                    let reach = small.outer_reach();
                    let rect = DeviceRect::covering(small.rect.inflate(reach, reach));
                    small.stencil(level, Affine::IDENTITY, rect)
                });
                apply(area, Cover::Stencil(stencil, extent));
            }
            Form::Path(outline) => {
                for (key, tile) in figure.tiles(area) {
                    let make = || {
                        self.workbench.strips(
                            level,
                            outline,
                            origin.undo(tile),
                            origin.undo(extent),
                        )
                    };
                    let strips = covers.strips.get_or_make(&mut self.strips, key, make);
                    let corner = Offset { x: tile.x0, y: tile.y0 };
                    apply(tile.intersect(area), Cover::Strips(strips, corner));
                }
            }
            Form::Sampled(shadow) => {
                for (key, tile) in figure.tiles(area) {
                    let make = || shadow.0.stencil(level, shadow.1, origin.undo(tile));
                    let stencil = covers.stencils.get_or_make(&mut self.stencils, key, make);
                    apply(tile.intersect(area), Cover::Stencil(stencil, tile));
                }
            }
        }
    }

    /// Calls `apply` with each span of `area`, and its coverage.
    pub(crate) fn spans(
        &mut self,
        shared: (&Covers, Level),
        figure: &Figure,
        area: DeviceRect,
        apply: &mut dyn FnMut(DeviceRect, Coverage<'_>),
    ) {
        self.cover(shared, figure, area, |part, cover| cover.spans(part, &mut *apply));
    }

    /// Calls `apply` with each row of each span of `area`, and its coverage.
    pub(crate) fn rows(
        &mut self,
        shared: (&Covers, Level),
        figure: &Figure,
        area: DeviceRect,
        apply: &mut dyn FnMut(DeviceRect, i32, Coverage<'_>),
    ) {
        self.spans(shared, figure, area, &mut |span, coverage| {
            (span.y0..span.y1).for_each(|y| apply(span, y, coverage.skip(y - span.y0)));
        });
    }
}

impl Figure {
    /// The tiles that meet `area`, each with its key.
    fn tiles(&self, area: DeviceRect) -> impl Iterator<Item = (Fingerprint, DeviceRect)> {
        let extent = self.extent;
        let side = match self.form {
            Form::Sampled(_) => SHADOW_TILE,
            _ if extent.width().max(extent.height()) > LARGEST_WHOLE_PATH as u32 => PATH_TILE,
            _ => LARGEST_WHOLE_PATH,
        };
        let starts = move |from: i32, to: i32, origin: i32| {
            (from - ((from - origin) & (side - 1))..to).step_by(side as usize)
        };
        starts(area.y0, area.y1, extent.y0).flat_map(move |y| {
            starts(area.x0, area.x1, extent.x0).map(move |x| {
                let tile = DeviceRect::new(x, y, x + side, y + side).intersect(extent);
                (fingerprint((self.key, tile.translate(-extent.x0, -extent.y0))), tile)
            })
        })
    }
}
