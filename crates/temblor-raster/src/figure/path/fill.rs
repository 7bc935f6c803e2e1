//! The coverage of any filled path, from Vello's sparse-strip rasteriser.

use fearless_simd::Level;
use temblor_paint::kurbo::PathEl;
use temblor_paint::{Affine, Rect};
use vello_common::flatten::{self, FlattenCtx, Line};
use vello_common::geometry::RectU16;
use vello_common::peniko::Fill;
use vello_common::strip::{self, Strip};
use vello_common::tile::{Tile, Tiles};

use super::clip::{MARGIN, clipped};
use crate::figure::strips::StripsBuilder;

/// Vello lets a curve stray by a quarter of a pixel, which shows on an icon. A path of up to this
/// many pixels is flattened [`FINER`] times as closely.
const LARGEST_ICON: u32 = 64;
const FINER: u16 = 4;

pub(super) struct Filler {
    flattening: FlattenCtx,
    lines: Vec<Line>,
    tiles: Tiles,
    strips: Vec<Strip>,
}

impl Default for Filler {
    fn default() -> Self {
        let (flattening, lines, strips) = Default::default();
        Self { flattening, lines, tiles: Tiles::new(Level::new(), 0, 0), strips }
    }
}

impl Filler {
    /// Adds what `path` covers of a tile of this size. The path is at most `span` pixels across.
    pub(super) fn fill(
        &mut self,
        level: Level,
        path: impl Iterator<Item = PathEl>,
        span: u32,
        size: [u16; 2],
        builder: &mut StripsBuilder,
    ) {
        let Self { flattening, lines, tiles, strips } = self;
        let [width, height] = size.map(|side| side.next_multiple_of(Tile::WIDTH));
        let zoom = if span <= LARGEST_ICON { FINER } else { 1 };
        let (enlarged, window) =
            (Affine::scale(zoom.into()), RectU16::new(0, 0, width * zoom, height * zoom));
        if f64::from(span) <= f64::from(width.max(height)) + MARGIN {
            flatten::fill(level, path, enlarged, lines, flattening, window);
        } else {
            let path = clipped(path, Rect::new(0.0, 0.0, width.into(), height.into()));
            flatten::fill(level, path, enlarged, lines, flattening, window);
        }
        if zoom > 1 {
            for point in lines.iter_mut().flat_map(|line| [&mut line.p0, &mut line.p1]) {
                (point.x, point.y) = (point.x / f32::from(FINER), point.y / f32::from(FINER));
            }
        }

        tiles.reset(width, height);
        tiles.make_tiles_analytic_aa(level, lines, width, height);
        tiles.sort_tiles();
        strips.clear();
        strip::render(level, tiles, strips, &mut builder.coverage, Fill::NonZero, None, lines);
        strip::visit_strip_fill_segments(
            strips,
            RectU16::new(0, 0, width / Tile::WIDTH, height / Tile::HEIGHT),
            builder,
            |builder, edge| builder.run(edge.x0()..edge.x1(), edge.y(), Some(edge.alpha_idx)),
            |builder, inside| builder.run(inside.x0()..inside.x1(), inside.y(), None),
        );
    }
}
