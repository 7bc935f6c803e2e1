//! Moving the focus by Tab, by the arrows and by a D-pad.

use temblor_paint::Rect;

use crate::{Modality, NodeId, Ui};

/// Which way to move the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the next widget in the tree, as Tab does. After the last comes the first.
    Next,
    /// To the one before, as Shift+Tab does.
    Previous,
    /// To the nearest widget on the left.
    Left,
    /// To the nearest widget on the right.
    Right,
    /// To the nearest widget above.
    Up,
    /// To the nearest widget below.
    Down,
}

impl Ui {
    /// Moves the focus in the window that `window` is in, and says whether there was anywhere to go.
    ///
    /// It stays inside the nearest focus scope, popup or modal overlay. With nothing focused, it
    /// goes to the first widget. A game calls this for its D-pad.
    #[track_caller]
    pub fn move_focus(&mut self, window: impl Into<NodeId>, direction: Direction) -> bool {
        let window = window.into();
        let current = self.focused(window);
        let scope = current.and_then(|id| self.lineage(id).find(|&node| self.is_focus_scope(node)));
        let mut order = self.subtree(scope.unwrap_or(self.input_root(window)));
        order.retain(|&id| self.can_focus(id));
        if direction == Direction::Previous {
            order.reverse();
        }
        let target = match (current, direction) {
            (None, _) => order.first().copied(),
            (Some(current), Direction::Next | Direction::Previous) => {
                let mut later = order.iter().skip_while(|&&id| id != current);
                later.nth(1).or(order.first()).copied()
            }
            (Some(current), _) => {
                let from = self.focus_bounds(current);
                let costs = order.into_iter().filter_map(|id| {
                    Some((travel_cost(from, self.focus_bounds(id), direction)?, id))
                });
                costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
            }
        };
        if let Some(target) = target {
            self.set_focus_visible(window, true);
            self.focus(target);
        }
        target.is_some()
    }

    fn focus_bounds(&self, id: NodeId) -> Rect {
        let area = self.focus_area(id).unwrap_or(self.bounds(id).size().to_rect());
        self.to_window(id).transform_rect_bbox(area)
    }

    fn is_focus_scope(&self, id: NodeId) -> bool {
        self.nodes[id].traps_focus
            || matches!(self.modality(id), Some(Modality::Popup | Modality::Modal))
    }
}

/// How far `to` feels from `from`, if it lies that way. Straight ahead beats nearer but off to the side.
fn travel_cost(from: Rect, to: Rect, direction: Direction) -> Option<f64> {
    // Turned so that the travel is to the right.
    let turn = |rect: Rect| match direction {
        Direction::Left => Rect::new(-rect.x1, rect.y0, -rect.x0, rect.y1),
        Direction::Down => Rect::new(rect.y0, rect.x0, rect.y1, rect.x1),
        Direction::Up => Rect::new(-rect.y1, rect.x0, -rect.y0, rect.x1),
        _ => rect,
    };
    let (from, to) = (turn(from), turn(to));
    let ahead = (to.x0 - from.x1).max(0.0);
    let aside = (to.y0 - from.y1).max(from.y0 - to.y1);
    let off_line = if aside < 0.0 { 0.0 } else { 1000.0 + 4.0 * aside };
    let off_centre = (to.center().y - from.center().y).abs();
    (to.x0 >= from.center().x && to.x1 > from.x1).then_some(ahead + off_line + off_centre / 100.0)
}
