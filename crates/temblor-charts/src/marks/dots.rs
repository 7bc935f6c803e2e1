//! The dots of a scatter. Where there are too many to tell apart, a picture shows how dense they are.

use temblor_core::paint::{Bitmap, Color, Point, Rect};

use super::{Marks, Plot};
use crate::content::Layer;

const MOST_DOTS: usize = 5000;

/// The side of a cell of the picture, in logical pixels, unless that makes more cells than the most.
const CELL: f64 = 3.0;
const MOST_CELLS: f64 = 1e6;

pub(super) fn dots(layer: &Layer, plot: &Plot, color: Color) -> Marks {
    let room = plot.rect.inflate(0.5, 0.5);
    let places = layer.own.points(layer.within(plot.x.shown)).filter_map(|point| plot.place(point));
    let dots: Vec<Point> =
        places.filter(|&place| room.contains(place)).take(MOST_DOTS + 1).collect();
    if dots.len() <= MOST_DOTS {
        return Marks { dots, ..Marks::default() };
    }

    let cell = plot.snap(CELL.max((room.area() / MOST_CELLS).sqrt())).max(plot.pixel);
    let corner = Point::new(plot.snap(room.x0 - 1.0), plot.snap(room.y0 - 1.0));
    let count = |length: f64| (length / cell) as usize + 1;
    let (columns, rows) = (count(room.x1 - corner.x), count(room.y1 - corner.y));
    // This loop runs for every point, so it works in cells, with scales that lead straight to them.
    let cells = (room - corner.to_vec2()).scale_from_origin(cell.recip());
    let (x, y) = (plot.x.in_steps(corner.x, cell), plot.y.in_steps(corner.y, cell));
    let mut counts = vec![0_u8; columns * rows];
    layer.own.points(layer.within(plot.x.shown)).for_each(|point| {
        let (x, y) = (x(point.0), y(point.1));
        if x >= cells.x0 && x < cells.x1 && y >= cells.y0 && y < cells.y1 {
            let index = y as i32 as usize * columns + x as i32 as usize;
            if let Some(count) = counts.get_mut(index) {
                *count = count.saturating_add(1);
            }
        }
    });
    // A mirrored canvas moves a picture, and does not turn it round.
    if plot.is_mirrored {
        counts.chunks_mut(columns).for_each(<[u8]>::reverse);
    }
    // A single point is strong enough to see, and the rest of the way goes by the logarithm.
    let most = f64::from(counts.iter().copied().fold(4, u8::max));
    let shade = |count: usize| color.with_alpha(0.4 + 0.6 * (count as f64).log(most).min(1.0));
    let shades: [u32; 256] =
        std::array::from_fn(|count| if count == 0 { 0 } else { shade(count).to_pixel() });
    let pixels: std::sync::Arc<[u32]> = counts.iter().map(|&it| shades[usize::from(it)]).collect();
    let place = Rect::from_origin_size(corner, (columns as f64 * cell, rows as f64 * cell));
    let picture = Bitmap::from_pixels(columns as u32, rows as u32, pixels).ok();
    Marks { density: picture.map(|picture| (picture, place)), ..Marks::default() }
}
