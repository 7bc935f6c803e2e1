//! Lines with round ends and corners, without an outline.
//!
//! Such a line is the union of a capsule around each of its segments, so a pixel's coverage follows
//! from its distance to the nearest one. A line that crosses itself is then inked only once.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i32x16, u8x16};
use temblor_paint::kurbo::{self, ParamCurve, PathEl};
use temblor_paint::{Line, Point, Rect};

use crate::figure::strips::{ROWS, StripsBuilder};

/// The pixels are worked on in square cells, column by column.
const SIDE: usize = ROWS as usize;
const COLUMN: [f32; 16] = [0., 0., 0., 0., 1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.];
const ROW: [f32; 16] = [0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3.];

/// How far the segments may stray from a curve, in pixels.
const TOLERANCE: f64 = 0.1;

/// A longer segment is cut, so that `f32` places the rest exactly enough.
const LONGEST: f64 = 4096.0;

#[derive(Default)]
pub(super) struct Capsules {
    segments: Vec<[f32; 4]>,
    /// For each cell of the tile, row by row: where it is in `cells`, or 0 if it is untouched.
    slots: Vec<u32>,
    /// A bit for each slot that is in use.
    touched: Vec<u64>,
    /// For each pixel: the square of the line's reach less that of the distance to it, or 0.
    cells: Vec<[f32; 16]>,
}

/// The cells of a tile, and how far from a segment the centre of an inked pixel can be.
#[derive(Clone, Copy)]
struct Grid {
    columns: i32,
    rows: i32,
    /// The distance from one row to the next in `slots`. It fills whole words of `touched`.
    stride: usize,
    reach: f32,
}

impl Capsules {
    /// Whether this is the better way for a line of this width that spans so many pixels. The work
    /// grows with a line's area, and that of an outline only with its edges.
    pub(super) fn suit(width: f64, span: u32) -> bool {
        width <= 32.0 && span <= 1 << 22
    }

    /// Adds what a line along `path` covers of a tile of this size.
    pub(super) fn stroke(
        &mut self,
        level: Level,
        path: impl Iterator<Item = PathEl>,
        width: f64,
        size: [u16; 2],
        builder: &mut StripsBuilder,
    ) {
        let reach = width / 2.0 + 0.5;
        let window = Rect::new(0.0, 0.0, size[0].into(), size[1].into()).inflate(reach, reach);
        self.segments.clear();
        let (mut start, mut pen) = (Point::ZERO, Point::ZERO);
        // With round corners, closing a figure is the same as going back to its start.
        let path = path.map(|element| match element {
            PathEl::MoveTo(point) => {
                start = point;
                element
            }
            PathEl::ClosePath => PathEl::LineTo(start),
            _ => element,
        });
        kurbo::flatten(path, TOLERANCE, |element| match element {
            PathEl::LineTo(end) => {
                self.add(Line::new(std::mem::replace(&mut pen, end), end), window)
            }
            other => pen = other.end_point().unwrap_or(pen),
        });

        let [columns, rows] = size.map(|side| usize::from(side).div_ceil(SIDE));
        let stride = columns.next_multiple_of(64);
        if self.slots.len() < stride * rows {
            (self.slots, self.touched) = (vec![0; stride * rows], vec![0; stride * rows / 64]);
        }
        let grid = Grid { columns: columns as i32, rows: rows as i32, stride, reach: reach as f32 };
        dispatch!(level, simd => {
            self.measure(simd, grid);
            self.emit(simd, grid, width.min(1.0) as f32, builder);
        });
    }

    fn add(&mut self, line: Line, window: Rect) {
        let Line { p0, p1 } = line;
        let beside =
            |a: f64, b: f64, low: f64, high: f64| a < low && b < low || a > high && b > high;
        if beside(p0.x, p1.x, window.x0, window.x1) || beside(p0.y, p1.y, window.y0, window.y1) {
            return;
        }
        if (p1 - p0).hypot2() <= LONGEST * LONGEST {
            self.segments.push([p0.x, p0.y, p1.x, p1.y].map(|value| value as f32));
        } else {
            let (first, second) = line.subdivide();
            self.add(first, window);
            self.add(second, window);
        }
    }

    /// Notes in each cell near a segment how close its pixels are to the nearest one.
    #[inline(always)]
    fn measure<S: Simd>(&mut self, simd: S, grid: Grid) {
        let Self { segments, slots, touched, cells } = self;
        let (column, row) = (f32x16::load_array(simd, COLUMN), f32x16::load_array(simd, ROW));
        let reach = grid.reach;
        // The cells that hold the pixels whose centres lie between two positions.
        let between = |a: f32, b: f32, count: i32| {
            let (low, high) = if a < b { (a, b) } else { (b, a) };
            let first = ((low - reach + 0.5) as i32 >> 2).max(0);
            first..(((high + reach - 0.5) as i32 >> 2) + 1).min(count)
        };
        let mut used = 1;
        for &[x0, y0, x1, y1] in &*segments {
            let (dx, dy) = (x1 - x0, y1 - y0);
            let per_length = 1.0 / (dx * dx + dy * dy + 1e-12);
            let (whole_width, per_height) = (between(x0, x1, grid.columns), 1.0 / dy);
            let is_slanted = dx.abs() > 8.0 && dy.abs() > 2.0;
            for cell_y in between(y0, y1, grid.rows) {
                let top = (cell_y * ROWS) as f32 + 0.5 - y0;
                let columns = if is_slanted {
                    let x_at = |y: f32| x0 + dx * (y * per_height).clamp(0.0, 1.0);
                    between(x_at(top - reach), x_at(top + 3.0 + reach), grid.columns)
                } else {
                    whole_width.clone()
                };
                if cells.len() < used + columns.len() {
                    cells.resize(2 * (used + columns.len()), [0.0; 16]);
                }
                let y = row + top;
                for cell_x in columns {
                    let x = column + ((cell_x * ROWS) as f32 + 0.5 - x0);
                    let along = (x * (dx * per_length) + y * (dy * per_length)).max(0.0).min(1.0);
                    let (x, y) = (x - along * dx, y - along * dy);
                    let closeness = f32x16::splat(simd, reach * reach) - (x * x + y * y);

                    let index = cell_y as usize * grid.stride + cell_x as usize;
                    let is_new = slots[index] == 0;
                    let slot = std::hint::select_unpredictable(is_new, used, slots[index] as usize);
                    (slots[index], used) = (slot as u32, used + usize::from(is_new));
                    touched[index / 64] |= 1 << (index % 64);
                    let cell = &mut cells[slot];
                    closeness.max(f32x16::load_array_ref(simd, cell)).store_array(cell);
                }
            }
        }
    }

    /// Turns the cells into coverage of at most `most`, and leaves them untouched for the next line.
    #[inline(always)]
    fn emit<S: Simd>(&mut self, simd: S, grid: Grid, most: f32, builder: &mut StripsBuilder) {
        let reach = f32x16::splat(simd, grid.reach);
        let rows = self.touched.chunks_exact_mut(grid.stride / 64).take(grid.rows as usize);
        for (cell_y, words) in rows.enumerate() {
            for (word, bits) in words.iter_mut().enumerate() {
                while *bits != 0 {
                    let cell_x = word * 64 + bits.trailing_zeros() as usize;
                    *bits &= *bits - 1;
                    let slot = std::mem::take(&mut self.slots[cell_y * grid.stride + cell_x]);
                    let closeness =
                        f32x16::load_array(simd, std::mem::take(&mut self.cells[slot as usize]));
                    if closeness.simd_eq(0.0).all_true() {
                        continue;
                    }
                    let distance = (reach * reach - closeness).max(0.0).sqrt();
                    let share = (reach - distance).max(0.0).min(most);
                    let levels = (share * 255.0 + 0.5).to_int::<i32x16<S>>();
                    let bytes = u8x16::from_fn(
                        simd,
                        #[inline(always)]
                        |lane| levels[lane] as u8,
                    );
                    builder.cell((cell_x * SIDE) as u16, (cell_y * SIDE) as u16, *bytes);
                }
            }
        }
    }
}
