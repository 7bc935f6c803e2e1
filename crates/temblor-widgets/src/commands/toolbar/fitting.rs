//! Chooses the children of a toolbar that go into its menu.
//!
//! The widths come from a layout that has been rounded to pixels, and the choice changes that layout.
//! So that the two cannot chase each other, a button needs a little more room to come back than to stay.

use temblor_core::NodeId;

/// How far a sum of rounded widths may be from the true one.
const ROUNDING: f64 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct Item {
    pub node: NodeId,
    /// The least that it takes, with its margins.
    pub width: f64,
    pub can_overflow: bool,
    pub is_separator: bool,
}

pub(super) struct Row {
    pub width: f64,
    pub gap: f64,
    /// What the menu's button takes, once it shows.
    pub more: f64,
}

impl Row {
    /// The items for the menu, in their order. It has `count` of them now.
    pub(super) fn overflow(&self, items: &[Item], count: usize, has_wrapped: bool) -> Vec<Item> {
        let slack = if has_wrapped { -ROUNDING } else { ROUNDING };
        let to_stay = self.overflow_within(items, self.width + slack);
        if to_stay.len() >= count {
            return to_stay;
        }
        let mut to_return = self.overflow_within(items, self.width - 2.0 * ROUNDING);
        to_return.drain(..to_return.len().saturating_sub(count));
        to_return
    }

    fn overflow_within(&self, items: &[Item], width: f64) -> Vec<Item> {
        let mut excess = items.iter().map(|it| it.width + self.gap).sum::<f64>() - self.gap - width;
        if excess <= 0.0 {
            return Vec::new();
        }
        excess += self.more;
        // A separator goes along with the last of the buttons after it.
        let goes = |item: &&Item| {
            let is_needed = excess > 0.0 || item.is_separator;
            excess -= item.width + self.gap;
            is_needed
        };
        let movable = items.iter().rev().filter(|item| item.can_overflow);
        let mut overflow: Vec<Item> = movable.take_while(goes).copied().collect();
        if overflow.iter().all(|item| item.is_separator) {
            overflow.clear();
        }
        overflow.reverse();
        overflow
    }
}
