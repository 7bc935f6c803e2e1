//! Pulls a dragged box into line with the boxes around it, and finds the guides that show why.
//!
//! Each axis is worked on by itself. The code is written for the horizontal one, and the vertical one
//! is transposed first. A box is pulled by the least distance that puts one of its edges, or its
//! middle, level with one of a neighbour's, or that makes the gap beside it equal to another gap in its
//! *row*: the siblings that it overlaps along the other axis. Guides are found from where the box
//! really is afterwards, so they never show a line that layout has not kept.

use temblor::prelude::*;

/// Places are rounded to whole pixels, so a middle can be half a pixel off.
const LEVEL: f64 = 0.51;

/// What a box can be in line with, in its parent's coordinates.
#[derive(Clone)]
pub(super) struct Neighbours {
    /// The parent's box, and the room inside its padding.
    pub parent: [Rect; 2],
    pub siblings: Vec<Rect>,
}

#[derive(Clone, Copy)]
pub(super) enum Guide {
    /// Edges or middles lie on this line.
    Level(Line),
    /// This line spans one of several equal gaps.
    Gap(Line),
}

impl Neighbours {
    /// How far to shift the box, which is never more than `reach`. With a `handle`, as for
    /// [`Geometry::resized`](super::geometry::Geometry::resized), only those edges shift.
    pub(super) fn pull(&self, rect: Rect, handle: Option<Vec2>, reach: f64) -> Vec2 {
        let x = self.pull_across(rect, handle.map(|it| it.x), reach);
        Vec2::new(x, self.transposed().pull_across(transposed(rect), handle.map(|it| it.y), reach))
    }

    pub(super) fn guides(&self, rect: Rect, handle: Option<Vec2>) -> Vec<Guide> {
        let swap = |line: Line| Line::new((line.p0.y, line.p0.x), (line.p1.y, line.p1.x));
        let down = self.transposed().guides_across(transposed(rect), handle.map(|it| it.y));
        let down = down.into_iter().map(|guide| match guide {
            Guide::Level(line) => Guide::Level(swap(line)),
            Guide::Gap(line) => Guide::Gap(swap(line)),
        });
        self.guides_across(rect, handle.map(|it| it.x)).into_iter().chain(down).collect()
    }

    fn transposed(&self) -> Self {
        let siblings = self.siblings.iter().copied().map(transposed).collect();
        Self { parent: self.parent.map(transposed), siblings }
    }

    fn all(&self) -> impl Iterator<Item = Rect> {
        self.parent.iter().chain(&self.siblings).copied()
    }

    fn pull_across(&self, rect: Rect, handle: Option<f64>, reach: f64) -> f64 {
        let own = held_lines(rect, handle);
        let lines = self.all().flat_map(lines);
        let mut pulls: Vec<_> =
            lines.flat_map(|line| own.iter().map(move |own| line - own)).collect();
        let row = Row::of(rect, &self.siblings);
        for gap in row.gaps.iter().map(Rect::width) {
            let near = row.before.filter(|_| handle.is_none_or(|it| it < 0.0));
            let far = row.after.filter(|_| handle.is_none_or(|it| it > 0.0));
            pulls.extend(near.map(|before| before.x1 + gap - rect.x0));
            pulls.extend(far.map(|after| after.x0 - gap - rect.x1));
        }
        if let (Some(before), Some(after), None) = (row.before, row.after, handle) {
            pulls.push(before.x1.midpoint(after.x0) - rect.center().x);
        }
        let near_enough = pulls.into_iter().filter(|pull| pull.abs() <= reach);
        near_enough.min_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0)
    }

    fn guides_across(&self, rect: Rect, handle: Option<f64>) -> Vec<Guide> {
        let mut guides = Vec::new();
        for x in held_lines(rect, handle) {
            let level = self.all().filter(|&it| lines(it).iter().any(|it| (it - x).abs() < LEVEL));
            if let Some(span) = level.reduce(|a, b| a.union(b)).map(|span| span.union(rect)) {
                guides.push(Guide::Level(Line::new((x, span.y0), (x, span.y1))));
            }
        }
        let row = Row::of(rect, &self.siblings);
        let own = [row.before.map(|it| gap(it, rect)), row.after.map(|it| gap(rect, it))];
        let own: Vec<_> = own.into_iter().flatten().filter(|_| handle != Some(0.0)).collect();
        for width in own.iter().map(Rect::width).filter(|&width| width >= 1.0) {
            // A box that is centred in an odd number of pixels has gaps that differ by one.
            let equal = own.iter().filter(|it| (it.width() - width).abs() < 2.0 * LEVEL);
            let equal =
                equal.chain(row.gaps.iter().filter(|it| (it.width() - width).abs() < LEVEL));
            let spans = equal.map(|it| Line::new((it.x0, it.center().y), (it.x1, it.center().y)));
            let spans: Vec<_> = spans.map(Guide::Gap).collect();
            if spans.len() > 1 {
                guides.extend(spans);
            }
        }
        guides
    }
}

/// The siblings that are beside a box.
struct Row {
    /// The nearest on each side.
    before: Option<Rect>,
    after: Option<Rect>,
    /// The gaps between the siblings, apart from the one that the box is in.
    gaps: Vec<Rect>,
}

impl Row {
    fn of(rect: Rect, siblings: &[Rect]) -> Self {
        let beside = siblings.iter().copied().filter(|it| it.y0 < rect.y1 && rect.y0 < it.y1);
        let mut beside: Vec<_> = beside.collect();
        beside.sort_by(|a, b| a.center().x.total_cmp(&b.center().x));
        let (before, after) =
            beside.split_at(beside.partition_point(|it| it.center().x < rect.center().x));
        let pairs = before.windows(2).chain(after.windows(2));
        let gaps =
            pairs.map(|pair| gap(pair[0], pair[1])).filter(|gap| gap.width() > 0.0).collect();
        Self { before: before.last().copied(), after: after.first().copied(), gaps }
    }
}

/// The room between two boxes. Its width is negative if they overlap.
fn gap(left: Rect, right: Rect) -> Rect {
    Rect::new(left.x1, left.y0.max(right.y0), right.x0, left.y1.min(right.y1))
}

fn lines(rect: Rect) -> [f64; 3] {
    [rect.x0, rect.center().x, rect.x1]
}

/// The lines of a box that a drag moves.
fn held_lines(rect: Rect, handle: Option<f64>) -> Vec<f64> {
    match handle {
        None => lines(rect).to_vec(),
        Some(side) if side < 0.0 => vec![rect.x0],
        Some(side) if side > 0.0 => vec![rect.x1],
        Some(_) => Vec::new(),
    }
}

pub(super) fn transposed(rect: Rect) -> Rect {
    Rect::new(rect.y0, rect.x0, rect.y1, rect.x1)
}
