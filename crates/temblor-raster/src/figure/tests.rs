//! The vector loops that make coverage, against plain loops over one pixel at a time.

use fearless_simd::Level;
use temblor_paint::kurbo::ParamCurveNearest;
use temblor_paint::{Line, Point};

use super::*;
use crate::blit::Blitter;
use crate::blit::tests::levels;
use crate::grid::Target;

fn coverage(figure: &Figure, level: Level) -> Vec<u8> {
    let (area, blitter) = (figure.extent, Blitter::at(level));
    let mut pixels = vec![0; area.area() as usize];
    let target = &mut Target::new(&mut pixels, area);
    Rasterizer::default().cover((&Covers::new(0), level), figure, area, |part, cover| {
        blitter.color(target, part, cover, u32::MAX);
    });
    pixels.into_iter().map(|pixel| pixel as u8).collect()
}

/// Every instruction set gives the same bytes, which are within `tolerance` of the share that `plain`
/// works out in `f64` for each pixel's centre.
#[track_caller]
fn check(figure: &Figure, tolerance: f64, plain: impl Fn(Point) -> f64) {
    let (extent, first) = (figure.extent, coverage(figure, Level::baseline()));
    for level in levels() {
        assert!(coverage(figure, level) == first, "{level:?}");
    }
    let pixels = (extent.y0..extent.y1).flat_map(|y| (extent.x0..extent.x1).map(move |x| (x, y)));
    for ((x, y), byte) in pixels.zip(first) {
        let wanted = 255.0 * plain(Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5));
        assert!((f64::from(byte) - wanted).abs() <= tolerance, "{byte} for {wanted} at {x}, {y}");
    }
}

#[test]
fn a_round_line_covers_a_pixel_by_its_distance_from_the_nearest_segment() {
    let points = [
        (3.2, 4.0),
        (90.0, 31.7),
        (88.0, 2.0),
        (20.5, 70.0),
        (20.5, 8.0),
        (60.0, 8.0),
        (60.0, 8.0),
    ];
    let mut path = BezPath::from_vec(vec![temblor_paint::kurbo::PathEl::MoveTo(points[0].into())]);
    points[1..].iter().for_each(|&point| path.line_to(point));
    for width in [0.4, 1.5, 13.0] {
        let (figure, _) =
            Figure::stroked(&path.clone().into(), &Stroke::new(width), Affine::IDENTITY);
        check(&figure, 0.6, |centre| {
            let distance =
                |ends: &[(f64, f64)]| Line::new(ends[0], ends[1]).nearest(centre, 0.0).distance_sq;
            let nearest = points.windows(2).map(distance).fold(f64::MAX, f64::min).sqrt();
            (width / 2.0 + 0.5 - nearest).clamp(0.0, f64::min(width, 1.0))
        });
    }
}

fn outline() -> RoundedRect {
    RoundedRect::new(2.25, 3.5, 93.0, 71.75, (12.0, 0.0, 5.5, 20.0))
}

/// How much of a pixel is inside, by its overlap with the box and its distance from a corner's centre.
fn inside(outline: RoundedRect, centre: Point) -> f64 {
    let (rect, radii) = (outline.rect(), outline.radii());
    let square = rect.intersect(Rect::from_center_size(centre, (1.0, 1.0))).area();
    let (left, right) = (centre.x - rect.x0, rect.x1 - centre.x);
    let (top, bottom) = (centre.y - rect.y0, rect.y1 - centre.y);
    let corners = [
        (radii.top_left, left, top),
        (radii.top_right, right, top),
        (radii.bottom_right, right, bottom),
        (radii.bottom_left, left, bottom),
    ];
    let rounded = corners.into_iter().filter(|&(radius, x, y)| radius > 0.0 && x.max(y) < radius);
    rounded
        .map(|(radius, x, y)| radius + 0.5 - (radius - x).hypot(radius - y))
        .fold(square, f64::min)
        .max(0.0)
}

#[test]
fn a_rounded_rectangle_and_its_border_follow_their_formula() {
    let figure = |style| Figure::rounded(outline(), style, Affine::IDENTITY);
    check(&figure(Style::Filled), 0.6, |centre| inside(outline(), centre));
    let hole = outline().rect().inset(-3.0).to_rounded_rect((9.0, 0.0, 2.5, 17.0));
    check(&figure(Style::Border(3.0)), 0.6, |centre| {
        inside(outline(), centre) - inside(hole, centre)
    });
}

/// The shadow's own formula cuts each corner into six slabs, which costs up to 5 levels of 255.
#[test]
fn a_shadow_is_its_shape_under_a_gaussian() {
    let figure = Figure::rounded(outline(), Style::Blurred(3.0), Affine::IDENTITY);
    let offsets =
        (-9..=9).flat_map(|y| (-9..=9).map(move |x| temblor_paint::Vec2::new(x.into(), y.into())));
    let kernel: Vec<_> = offsets.map(|offset| (offset, (-offset.hypot2() / 18.0).exp())).collect();
    let total: f64 = kernel.iter().map(|tap| tap.1).sum();
    check(&figure, 5.0, |centre| {
        kernel
            .iter()
            .map(|&(offset, weight)| weight * inside(outline(), centre + offset))
            .sum::<f64>()
            / total
    });
}
