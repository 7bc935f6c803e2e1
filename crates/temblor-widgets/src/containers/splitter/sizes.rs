use std::fmt;
use std::str::FromStr;

use temblor_core::paint::Axis;
use temblor_core::{Length, NodeId, Ui};

use super::pane::{SMALLEST, length};

/// The sizes that the user has given a [`Splitter`](crate::Splitter)'s panes, as a value to keep between runs.
///
/// Each size is in its pane's own unit, so the panes come back right in a window of another size. As text
/// it reads `240px 1.5* 30%`, where `*` marks a share. The default leaves the panes as the app made them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaneSizes(Vec<PaneSize>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct PaneSize {
    amount: f64,
    unit: Unit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unit {
    Pixels,
    Percent,
    Share,
}

/// Text that is not a [`PaneSizes`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not the size of a pane; write one such as 240px, 30% or 1.5*")]
pub struct ParsePaneSizesError(String);

impl Unit {
    fn suffix(self) -> &'static str {
        match self {
            Self::Pixels => "px",
            Self::Percent => "%",
            Self::Share => "*",
        }
    }
}

impl PaneSizes {
    pub(super) fn of(ui: &Ui, panes: &[NodeId], axis: Axis) -> Self {
        let size = |&pane: &NodeId| {
            let mut style = ui.style(pane).clone();
            let (amount, unit) = match *length(&mut style, axis) {
                Length::Px(pixels) => (pixels, Unit::Pixels),
                Length::Percent(percent) => (percent, Unit::Percent),
                Length::Auto => (style.grow, Unit::Share),
            };
            PaneSize { amount: if amount.is_finite() { amount.max(0.0) } else { 0.0 }, unit }
        };
        Self(panes.iter().map(size).collect())
    }

    /// Writes the sizes to the panes' styles, unless they were saved for other panes. Sizes that were
    /// saved in a larger window are scaled down, so that every pane shows within `whole`.
    pub(super) fn apply(&self, ui: &mut Ui, panes: &[NodeId], axis: Axis, whole: f64) {
        let present = Self::of(ui, panes, axis);
        if !self.0.iter().map(|size| size.unit).eq(present.0.iter().map(|size| size.unit)) {
            return;
        }
        let (mut fixed, mut room) = (0.0, whole);
        for (size, _) in self.0.iter().zip(panes).filter(|(_, pane)| ui.is_visible(**pane)) {
            match size.unit {
                Unit::Pixels => fixed += size.amount,
                Unit::Percent => fixed += size.amount * whole / 100.0,
                Unit::Share => room -= SMALLEST,
            }
        }
        let scale = (room.max(SMALLEST) / fixed).min(1.0);
        for (&PaneSize { amount, unit }, &pane) in self.0.iter().zip(panes) {
            ui.restyle(pane, |style| match unit {
                Unit::Pixels => *length(style, axis) = Length::Px(amount * scale),
                Unit::Percent => *length(style, axis) = Length::Percent(amount * scale),
                // With no share at all, the pane would be taken for one that has yet to get any.
                Unit::Share => style.grow = amount.max(1e-6),
            });
        }
    }
}

impl fmt::Display for PaneSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sizes = self.0.iter().map(|size| format!("{}{}", size.amount, size.unit.suffix()));
        f.write_str(&sizes.collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for PaneSizes {
    type Err = ParsePaneSizesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let size = |word: &str| {
            let read = |unit: Unit| {
                let amount = word.strip_suffix(unit.suffix())?.parse().ok()?;
                (0.0..=1e9).contains(&amount).then_some(PaneSize { amount, unit })
            };
            let size = [Unit::Pixels, Unit::Percent, Unit::Share].into_iter().find_map(read);
            size.ok_or_else(|| ParsePaneSizesError(word.to_owned()))
        };
        text.split_whitespace().map(size).collect::<Result<_, _>>().map(Self)
    }
}
