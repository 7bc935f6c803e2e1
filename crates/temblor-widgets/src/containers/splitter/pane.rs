//! A pane's size lives in its own style, so that layout keeps it up as the window changes.

use temblor_core::paint::Axis;
use temblor_core::{Length, NodeId, Overflow, Style, Ui};

use crate::containers::scroll_if_label;

/// The least that the user can make a pane that has no minimum of its own.
pub(super) const SMALLEST: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pane {
    pub node: NodeId,
    /// Its edges along the splitter.
    pub start: f64,
    pub end: f64,
    pub least: f64,
    pub most: f64,
}

impl Pane {
    pub(super) fn of(ui: &Ui, node: NodeId, axis: Axis, whole: f64) -> Self {
        let ((start, end), style) = (ui.bounds(node).get_coords(axis), ui.style(node));
        let limits = match axis {
            Axis::Horizontal => [style.min_width, style.max_width],
            Axis::Vertical => [style.min_height, style.max_height],
        };
        let [least, most] = limits.map(|limit| match limit {
            Length::Px(pixels) if pixels.is_finite() => Some(pixels),
            Length::Percent(share) if share.is_finite() => Some(whole * share / 100.0),
            _ => None,
        });
        Self { node, start, end, least: least.unwrap_or(SMALLEST), most: most.unwrap_or(f64::MAX) }
    }

    pub(super) fn size(&self) -> f64 {
        self.end - self.start
    }
}

pub(super) fn length(style: &mut Style, axis: Axis) -> &mut Length {
    match axis {
        Axis::Horizontal => &mut style.width,
        Axis::Vertical => &mut style.height,
    }
}

/// Makes a child fit to be a pane: it has a size or a share, and may be smaller than its content.
pub(super) fn adopt(ui: &mut Ui, node: NodeId, axis: Axis) {
    scroll_if_label(ui, node);
    ui.restyle(node, |style| {
        if *length(style, axis) == Length::Auto && style.grow == 0.0 {
            style.grow = 1.0;
        }
        if matches!(style.overflow, Overflow::Visible | Overflow::Auto) {
            style.overflow = Overflow::Clip;
        }
    });
}

/// Writes the panes' sizes to their styles, each in the unit that it has there.
pub(super) fn store(ui: &mut Ui, panes: &[Pane], axis: Axis, whole: f64) {
    // Shares divide what is left after padding.
    let inner = |ui: &Ui, pane: &Pane| {
        (pane.size() - ui.style(pane.node).padding.size().get_coord(axis)).max(1e-3)
    };
    let is_shared = |pane: &&Pane| *length(&mut ui.style(pane.node).clone(), axis) == Length::Auto;
    let shared: Vec<f64> = panes.iter().filter(is_shared).map(|pane| inner(ui, pane)).collect();
    let mean = shared.iter().sum::<f64>() / shared.len() as f64;
    for pane in panes {
        let share = inner(ui, pane) / mean;
        ui.restyle(pane.node, |style| {
            style.grow = match length(style, axis) {
                Length::Auto => share,
                Length::Px(pixels) => {
                    *pixels = pane.size();
                    0.0
                }
                Length::Percent(percent) => {
                    *percent = 100.0 * pane.size() / whole;
                    0.0
                }
            };
        });
    }
}
