//! How many flashes a window has had in the last second, and over what area.

use std::rc::{Rc, Weak};
use std::time::Duration;

use crate::{NodeId, Overflow, Ui};

pub(super) const SECOND: Duration = Duration::from_secs(1);

/// WCAG's threshold, in square logical pixels: a quarter of the 341 by 256 pixels that it takes to
/// fill ten degrees of the visual field.
const THRESHOLD_AREA: f64 = 341.0 * 256.0 / 4.0;

/// A smaller flash counts as this much, which bounds the list of small ones.
const LEAST_AREA: f64 = 64.0;

/// Flashes that start within this time are seen as one.
const SAME_FLASH: Duration = Duration::from_millis(20);

/// Kept on each window.
#[derive(Default)]
struct Budget {
    /// The flashes of nodes that are each past the threshold.
    large: LastThree,
    all: LastThree,
    /// The small nodes that have asked within a second, the oldest first, each with its time and
    /// area. Once they are past the threshold together, older ones need not be kept.
    small: Vec<(NodeId, Duration, f64)>,
}

/// The real times of the last three flashes, the oldest first.
#[derive(Default)]
struct LastThree([Option<Duration>; 3]);

#[derive(Default)]
struct IsUnlimited(bool);

/// A jump in time, which lasts until this is dropped. The values that it passes are never painted, so
/// they are no flashes.
pub(crate) struct Cut(());

#[derive(Default)]
struct OpenCut(Weak<Cut>);

impl Cut {
    pub(crate) fn begin(ui: &mut Ui) -> Rc<Self> {
        let open = &mut ui.data_mut::<OpenCut>().0;
        let cut = open.upgrade().unwrap_or_else(|| Rc::new(Self(())));
        *open = Rc::downgrade(&cut);
        cut
    }

    pub(super) fn is_under_way(ui: &Ui) -> bool {
        ui.data::<OpenCut>().is_some_and(|open| open.0.strong_count() > 0)
    }
}

impl Ui {
    /// Whether tweens and effects keep each window to three large flashes a second. They do at first.
    pub fn limits_flashes(&self) -> bool {
        !self.data::<IsUnlimited>().is_some_and(|unlimited| unlimited.0)
    }

    /// Turns the limit on flashes off or on. Faster flashes can cause seizures, so turn it off only
    /// where each user has chosen that.
    pub fn set_limits_flashes(&mut self, limits: bool) {
        self.data_mut::<IsUnlimited>().0 = !limits;
    }

    /// Asks whether a flash may start now on this share of the node's area, from 0 to 1, and counts
    /// it if so. A widget that paints flashes of its own calls this before each.
    #[track_caller]
    pub fn request_flash(&mut self, node: impl Into<NodeId>, coverage: f64) -> bool {
        let now = self.real_time();
        request_at(self, node.into(), coverage, now)
    }
}

/// As [`Ui::request_flash`], for a flash at a real time that may be in the past.
#[track_caller]
pub(super) fn request_at(ui: &mut Ui, node: NodeId, coverage: f64, time: Duration) -> bool {
    let area = area_in_window(ui, node) * coverage.min(1.0);
    if area <= 0.0 || !ui.limits_flashes() || Cut::is_under_way(ui) {
        return true;
    }
    ui.node_data_mut::<Budget>(ui.window_of(node)).request(node, area, time)
}

/// The area that the node and its children take up.
fn area_in_window(ui: &Ui, node: NodeId) -> f64 {
    if !ui.is_shown(node) {
        return 0.0;
    }
    let mut rect = ui.bounds(node).size().to_rect();
    if ui.style(node).overflow == Overflow::Visible {
        rect = rect.union(ui.content_size(node).to_rect());
    }
    let window = ui.display(node).logical_size().to_rect();
    ui.to_window(node).transform_rect_bbox(rect).intersect(window).area()
}

impl Budget {
    fn request(&mut self, node: NodeId, area: f64, now: Duration) -> bool {
        let is_large = area > THRESHOLD_AREA;
        self.small.retain(|&(other, time, _)| other != node && now.saturating_sub(time) <= SECOND);
        if !is_large {
            self.small.push((node, now, area.max(LEAST_AREA)));
        }
        let mut total = 0.0;
        let oldest_needed = self.small.iter().rposition(|&(_, _, area)| {
            total += area;
            total > THRESHOLD_AREA
        });
        self.small.drain(..oldest_needed.unwrap_or(0));

        let small_ones_count = oldest_needed.is_some();
        if (is_large && !self.large.has_room(now)) || (small_ones_count && !self.all.has_room(now))
        {
            return false;
        }
        self.all.count(now);
        if is_large {
            self.large.count(now);
        }
        true
    }
}

impl LastThree {
    fn has_room(&self, now: Duration) -> bool {
        self.joins_latest(now) || self.0[0].is_none_or(|oldest| now.saturating_sub(oldest) > SECOND)
    }

    fn count(&mut self, now: Duration) {
        if !self.joins_latest(now) {
            self.0[0] = self.0[0].max(Some(now));
            self.0.sort_unstable();
        }
    }

    fn joins_latest(&self, now: Duration) -> bool {
        self.0[2].is_some_and(|latest| now.abs_diff(latest) <= SAME_FLASH)
    }
}
