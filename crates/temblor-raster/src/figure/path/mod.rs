//! Filled and stroked paths, and how they become strips.

mod capsules;
mod clip;
mod fill;
mod pen;

use std::hash::Hasher;
use std::sync::Arc;

use capsules::Capsules;
pub(crate) use clip::clipped;
use fearless_simd::Level;
use fill::Filler;
pub(super) use pen::Pen;
use temblor_paint::kurbo::PathEl;
use temblor_paint::{Affine, BezPath, DeviceRect, Point, Rect};

use super::strips::{Strips, StripsBuilder};
use crate::cache::{Fingerprint, fingerprinter};
use crate::space::{corner, point_within_horizon};

/// A path in device space. All the work on it waits until its pixels are asked for, so that it can
/// be shared among threads, or be skipped when the strips are cached.
#[derive(Debug, PartialEq)]
pub(super) struct Outline {
    path: Arc<BezPath>,
    /// To pixels that are counted from the corner of the extent.
    transform: Affine,
    /// With none, the path is filled.
    pen: Option<Pen>,
}

impl Outline {
    /// The outline, its extent, and a key that is the same wherever it is moved by whole pixels.
    pub(super) fn new(
        path: Arc<BezPath>,
        transform: Affine,
        pen: Option<Pen>,
    ) -> (Self, DeviceRect, Fingerprint) {
        let mut hasher = fingerprinter();
        let mut bounds = Rect::new(f64::MAX, f64::MAX, f64::MIN, f64::MIN);
        for element in path.iter() {
            let (verb, points) = match element {
                PathEl::MoveTo(end) => (0, &[end][..]),
                PathEl::LineTo(end) => (1, &[end][..]),
                PathEl::QuadTo(a, end) => (2, &[a, end][..]),
                PathEl::CurveTo(a, b, end) => (3, &[a, b, end][..]),
                PathEl::ClosePath => (4, &[][..]),
            };
            hasher.write_u8(verb);
            for &point in points {
                hasher.write_u128(
                    u128::from(point.x.to_bits()) << 64 | u128::from(point.y.to_bits()),
                );
                bounds = bounds.union_pt(point_within_horizon(transform * point));
            }
        }
        let reach = pen.as_ref().map_or(0.0, |pen| pen.reach(transform));
        let extent = DeviceRect::covering(bounds.inflate(reach, reach));
        let transform = transform.then_translate(-corner(extent));
        transform.as_coeffs().into_iter().for_each(|number| hasher.write_u64(number.to_bits()));
        if let Some(pen) = &pen {
            pen.hash(&mut hasher);
        }
        (Self { path, transform, pen }, extent, hasher.finish())
    }

    /// Roughly how many nanoseconds it takes to make its strips.
    pub(super) fn cost(&self) -> f32 {
        1000.0 + 200.0 * self.path.elements().len() as f32
    }
}

/// The memory that one thread makes strips in.
#[derive(Default)]
pub(super) struct Workbench {
    filler: Filler,
    capsules: Capsules,
    builder: StripsBuilder,
}

impl Workbench {
    /// The strips of one `tile` of an outline whose extent is `whole`. Both count from its corner.
    pub(super) fn strips(
        &mut self,
        level: Level,
        outline: &Outline,
        tile: DeviceRect,
        whole: DeviceRect,
    ) -> Strips {
        let Outline { path, transform, pen } = outline;
        let to_tile = transform.then_translate(-corner(tile));
        let on_tile = |point| point_within_horizon(to_tile * point);
        let size = [tile.width() as u16, tile.height() as u16];
        let span = whole.width().max(whole.height());
        let round = pen.as_ref().and_then(|pen| pen.round_width(to_tile));
        if let Some(width) = round.filter(|&width| Capsules::suit(width, span)) {
            self.capsules.stroke(
                level,
                map_points(&**path, on_tile),
                width,
                size,
                &mut self.builder,
            );
        } else {
            let stroked = pen.as_ref().map(|pen| pen.outline(path));
            let path = map_points(stroked.as_ref().unwrap_or(path), on_tile);
            self.filler.fill(level, path, span, size, &mut self.builder);
        }
        self.builder.finish()
    }
}

/// A path through other points, that starts with a move whatever `elements` does.
fn map_points(
    elements: impl IntoIterator<Item = PathEl>,
    map: impl Fn(Point) -> Point,
) -> impl Iterator<Item = PathEl> {
    let drawn = elements.into_iter().skip_while(|element| !matches!(element, PathEl::MoveTo(_)));
    drawn.map(move |element| match element {
        PathEl::MoveTo(end) => PathEl::MoveTo(map(end)),
        PathEl::LineTo(end) => PathEl::LineTo(map(end)),
        PathEl::QuadTo(a, end) => PathEl::QuadTo(map(a), map(end)),
        PathEl::CurveTo(a, b, end) => PathEl::CurveTo(map(a), map(b), map(end)),
        PathEl::ClosePath => PathEl::ClosePath,
    })
}
