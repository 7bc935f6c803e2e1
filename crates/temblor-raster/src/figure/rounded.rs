//! The coverage of upright rounded rectangles, their borders and their shadows, by formula.

use std::sync::LazyLock;

use temblor_paint::{Point, Rect};

/// A shadow is taken to end this many standard deviations from its edge.
const BLUR_REACH: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Filled,
    /// Only a band of this width, just inside the edge.
    Border(f64),
    /// Blurred by a Gaussian of this standard deviation.
    Blurred(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rounded {
    pub(crate) rect: Rect,
    /// Clockwise from the top left. None is more than half of a side.
    pub(crate) radii: [f64; 4],
    pub(crate) style: Style,
}

impl Rounded {
    /// How far its ink reaches beyond `rect`.
    pub(super) fn outer_reach(&self) -> f64 {
        if let Style::Blurred(deviation) = self.style { BLUR_REACH * deviation } else { 0.0 }
    }

    /// How far in from `rect` the corners and edges have any effect.
    pub(super) fn inner_reach(&self) -> f64 {
        let border = if let Style::Border(width) = self.style { width } else { 0.0 };
        self.largest_radius().max(border) + self.outer_reach()
    }

    pub(super) fn largest_radius(&self) -> f64 {
        self.radii.into_iter().fold(0.0, f64::max)
    }

    /// The same outline, `width` further in.
    pub(super) fn inset(&self, width: f64) -> Option<Self> {
        let rect = self.rect.inflate(-width, -width);
        let radii = self.radii.map(|radius| (radius - width).max(0.0));
        (rect.x0 < rect.x1 && rect.y0 < rect.y1).then_some(Self { rect, radii, ..*self })
    }

    pub(super) fn bits(&self) -> [u64; 10] {
        let (Rect { x0, y0, x1, y1 }, [a, b, c, d]) = (self.rect, self.radii);
        let [border, blur] = match self.style {
            Style::Filled => [0.0, 0.0],
            Style::Border(width) => [width, 0.0],
            Style::Blurred(deviation) => [0.0, deviation],
        };
        [x0, y0, x1, y1, a, b, c, d, border, blur].map(f64::to_bits)
    }

    /// How much of the pixel with this centre is covered.
    pub(super) fn coverage(&self, centre: Point) -> u8 {
        let share = match self.style {
            Style::Filled => self.filled(centre),
            Style::Border(width) => {
                self.filled(centre) - self.inset(width).map_or(0.0, |inner| inner.filled(centre))
            }
            Style::Blurred(deviation) => self.blurred(centre, deviation),
        };
        (share * 255.0 + 0.5) as u8
    }

    fn filled(&self, Point { x, y }: Point) -> f64 {
        let Rect { x0, y0, x1, y1 } = self.rect;
        let overlap =
            |at: f64, from: f64, to: f64| (to.min(at + 0.5) - from.max(at - 0.5)).max(0.0);
        let square = overlap(x, x0, x1) * overlap(y, y0, y1);
        let insets = [(x - x0, y - y0), (x1 - x, y - y0), (x1 - x, y1 - y), (x - x0, y1 - y)];
        let corners = self.radii.into_iter().zip(insets).filter_map(|(radius, inset)| {
            let (x, y) = (radius - inset.0, radius - inset.1);
            (radius > 0.0 && x > 0.0 && y > 0.0).then(|| radius + 0.5 - (x * x + y * y).sqrt())
        });
        corners.fold(square, f64::min).max(0.0)
    }

    /// The blur of a horizontal slab is a product of two error functions. Near a corner, the rows
    /// within reach are cut into slabs of different widths.
    fn blurred(&self, Point { x, y }: Point, deviation: f64) -> f64 {
        const SLABS: u8 = 6;
        let Rect { x0, y0, x1, y1 } = self.rect;
        let (reach, radius) = (self.outer_reach(), self.largest_radius());
        let (table, middle) = (&*GAUSSIAN_BELOW, GAUSSIAN_STEPS as f64 / 2.0);
        let steps_per_pixel = middle / reach;
        let below = |distance: f64| {
            table[((distance * steps_per_pixel + middle + 0.5) as u32 as usize).min(GAUSSIAN_STEPS)]
        };
        let from_corner = (x - x0).min(x1 - x).max((y - y0).min(y1 - y));
        if from_corner >= radius + reach || radius < deviation / 8.0 {
            return (below(x1 - x) - below(x0 - x)) * (below(y1 - y) - below(y0 - y));
        }
        let (top, bottom) = (y0.max(y - reach), y1.min(y + reach));
        let height = (bottom - top).max(0.0) / f64::from(SLABS);
        let mut above = below(top - y);
        let slab = |index: u8| {
            let middle = top + height * (f64::from(index) + 0.5);
            let cut = |radius: f64, inset: f64| match radius - inset {
                rise if rise > 0.0 => radius - (radius * radius - rise * rise).max(0.0).sqrt(),
                _ => 0.0,
            };
            let [top_left, top_right, bottom_right, bottom_left] = self.radii;
            let (left, right, inset) = if middle - y0 < y1 - middle {
                (top_left, top_right, middle - y0)
            } else {
                (bottom_left, bottom_right, y1 - middle)
            };
            let (left, right) = (cut(left, inset), cut(right, inset));
            let next = below(middle + height / 2.0 - y);
            let weight = next - std::mem::replace(&mut above, next);
            weight * (below(x1 - right - x) - below(x0 + left - x))
        };
        (0..SLABS).map(slab).sum()
    }
}

/// The share of a normal distribution below each of evenly spaced points, from 0 at [`BLUR_REACH`]
/// deviations below the mean to 1 at as many above.
static GAUSSIAN_BELOW: LazyLock<[f64; GAUSSIAN_STEPS + 1]> = LazyLock::new(|| {
    let mut total = 0.0;
    let sums: [f64; GAUSSIAN_STEPS + 1] = std::array::from_fn(|step| {
        let deviations = ((step as f64 + 0.5) / GAUSSIAN_STEPS as f64 * 2.0 - 1.0) * BLUR_REACH;
        let next = total + (-deviations * deviations / 2.0).exp();
        std::mem::replace(&mut total, next)
    });
    sums.map(|sum| sum / sums[GAUSSIAN_STEPS])
});
const GAUSSIAN_STEPS: usize = 2048;
