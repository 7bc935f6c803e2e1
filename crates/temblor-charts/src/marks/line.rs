//! A line through any number of points, drawn with a few for each column of pixels.
//!
//! A column is known by its first and last points and by its least and greatest values. If those lie
//! between the first and the last, the line only passes through, and it is stroked as a smooth path.
//! Otherwise the line turns within the column, and all the rows between its extremes are filled. Either
//! way both extremes are inked, so no spike is lost, however many points share its column.

use temblor_core::paint::{BezPath, Point, Rect};

use super::Plot;
use super::band::Band;
use super::columns::{Column, columns};
use crate::ChartData;

/// An extreme that stands out by less than this many device pixels is covered by the line's own width.
const HIDDEN_TURN: f64 = 0.5;

/// A line that turns back by more than this many device pixels at a column's first point is filled too,
/// since a long stroke there and back costs much more and looks the same.
const SHARP_TURN: f64 = 8.0;

/// The edge of a filled stretch is smoothed where it moves by at most this many device pixels a column.
const GENTLE_EDGE: f64 = 2.0;

pub(super) struct Trace {
    pub(super) path: BezPath,
    /// The columns in which the line turns.
    pub(super) filled: Vec<Rect>,
    /// The points that have a gap on both sides, which no line would show.
    pub(super) lone: Vec<Point>,
    /// For each stretch between two gaps, a line that stays under its ink, to bound an area by.
    runs: Vec<Vec<Point>>,
}

impl Trace {
    pub(super) fn new(data: &ChartData, plot: &Plot, max_gap: f64, width: f64) -> Self {
        let shown = data.between(plot.x.shown.start, plot.x.shown.end);
        // The line comes in from the point before the view, and goes out to the one after it.
        let reached = shown.start.saturating_sub(1)..data.len().min(shown.end + 1);
        let mut pen = Pen::new(plot, width);
        let mut last_x = f64::NAN;
        for column in columns(data, reached, plot) {
            let (first, last) = (data.at(column.points.start), data.at(column.points.end - 1));
            if first.0 - last_x > max_gap {
                pen.lift();
            }
            last_x = last.0;
            match column.points.len() {
                1 => pen.go_to(plot.place(first)),
                _ => pen.cross(data, column, [first, last].map(|point| plot.place(point))),
            }
        }
        pen.lift();
        let Pen { mut path, edges, band, lone, runs, .. } = pen;
        path.extend(edges.into_iter().flatten());
        Self { path, filled: band.finish(), lone, runs }
    }

    /// Adds the outline of what lies between the line and the row `level`. One that is added
    /// `reversed` cuts its area out of another.
    pub(super) fn outline(&self, level: f64, reversed: bool, outline: &mut BezPath) {
        for run in &self.runs {
            let mut points = run.clone();
            if reversed {
                points.reverse();
            }
            outline.move_to((points[0].x, level));
            points.iter().for_each(|&point| outline.line_to(point));
            outline.line_to((points[points.len() - 1].x, level));
            outline.close_path();
        }
    }
}

struct Pen<'a> {
    plot: &'a Plot,
    width: f64,
    /// Where the line has got to, unless it is in a gap.
    at: Option<Point>,
    /// Whether `path` ends there.
    is_down: bool,
    path: BezPath,
    /// The smoothed top and bottom edges of the filled columns.
    edges: [BezPath; 2],
    /// The last filled column, with its top and its bottom.
    last_filled: Option<(i32, [f64; 2])>,
    band: Band,
    lone: Vec<Point>,
    run: Vec<Point>,
    runs: Vec<Vec<Point>>,
}

impl<'a> Pen<'a> {
    fn new(plot: &'a Plot, width: f64) -> Self {
        let (path, edges, lone, run, runs) = Default::default();
        let (at, last_filled, band) = (None, None, Band::new(plot));
        Self { plot, width, at, is_down: false, path, edges, last_filled, band, lone, run, runs }
    }

    /// Draws on to a point. `None` is a gap.
    fn go_to(&mut self, point: Option<Point>) {
        let Some(point) = point else { return self.lift() };
        if let Some(from) = self.at {
            if !self.is_down {
                self.path.move_to(from);
                self.run.extend(Some(from).filter(|from| self.run.last() != Some(from)));
            }
            self.path.line_to(point);
            self.is_down = true;
        }
        self.run.push(point);
        self.at = Some(point);
    }

    fn lift(&mut self) {
        match std::mem::take(&mut self.run) {
            run if run.len() > 1 => self.runs.push(run),
            run => self.lone.extend(run),
        }
        (self.at, self.is_down) = (None, false);
    }

    /// Draws a column that has several points.
    fn cross(&mut self, data: &ChartData, column: Column, [first, last]: [Option<Point>; 2]) {
        let (plot, slack) = (self.plot, HIDDEN_TURN * self.plot.pixel);
        let Some(values) = plot.y.spacing.usable(data.y_extent(column.points)) else {
            return self.lift();
        };
        let (mut top, mut bottom) = (plot.y.pixel(values.end), plot.y.pixel(values.start));
        let width = plot.column_width();
        let close = self.at.filter(|at| first.is_some_and(|first| first.x - at.x <= 2.0 * width));
        if let Some((first, last)) = first.zip(last) {
            let turn = |from: Point| (from.y.min(last.y) - top).max(bottom - from.y.max(last.y));
            if turn(first) <= slack && close.is_none_or(|at| turn(at) <= SHARP_TURN * plot.pixel) {
                if self.at.is_none_or(|at| at.distance_squared(first) > slack * slack) {
                    self.go_to(Some(first));
                }
                return self.go_to(Some(last));
            }
        }
        match close {
            Some(at) => (top, bottom) = (top.min(at.y), bottom.max(at.y)),
            None => self.go_to(first),
        }
        self.fill(column.place, top, bottom);
        (self.at, self.is_down) = (last, false);
        if last.is_none() {
            self.lift();
        }
    }

    fn fill(&mut self, column: i32, top: f64, bottom: f64) {
        let width = self.plot.column_width();
        let middle = (f64::from(column) + 0.5) * width;
        self.band.add(column, top - self.width / 4.0, bottom + self.width / 4.0);
        if let Some((last, before)) = self.last_filled.replace((column, [top, bottom]))
            && last + 1 == column
        {
            for ((edge, from), to) in self.edges.iter_mut().zip(before).zip([top, bottom]) {
                if (to - from).abs() <= GENTLE_EDGE * self.plot.pixel {
                    edge.move_to((middle - width, from));
                    edge.line_to((middle, to));
                }
            }
        }
        // Any row of the column is under its ink, and the nearest keeps an area's outline short.
        let y = self.run.last().map_or(bottom, |last| last.y.max(top).min(bottom));
        self.run.extend([-0.5, 0.5].map(|side| Point::new(middle + side * width, y)));
    }
}
