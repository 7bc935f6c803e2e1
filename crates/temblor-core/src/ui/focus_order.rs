//! Moving the focus by Tab, by the arrows and by a D-pad.

use temblor_paint::Rect;

use super::focus::Place;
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
    /// goes on from where the focus was lost, or else to the first widget. A game calls this for its D-pad.
    #[track_caller]
    pub fn move_focus(&mut self, window: impl Into<NodeId>, direction: Direction) -> bool {
        let window = window.into();
        let current = self.focused(window);
        let place = current.map(Place::At).or(self.viewport(window).focus.place);
        let root = self.input_root(window);
        let place = place.filter(|it| self.contains(it.node()) && self.is_within(it.node(), root));
        let is_scope = |&id: &NodeId| self.is_focus_scope(id) && self.is_live(id);
        let scope = place.and_then(|place| self.lineage(place.node()).find(is_scope));
        let [earlier, later] = self.tab_stops(scope.unwrap_or(root), place);
        let others = earlier.iter().chain(&later).copied();
        let target = match (current, direction) {
            (
                Some(current),
                Direction::Left | Direction::Right | Direction::Up | Direction::Down,
            ) => {
                let from = self.focus_bounds(current);
                let costs = others.filter_map(|id| {
                    Some((travel_cost(from, self.focus_bounds(id), direction)?, id))
                });
                costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
            }
            (_, Direction::Previous) => earlier.last().or(later.last()).copied().or(current),
            (_, Direction::Left | Direction::Up) => earlier.last().or(later.first()).copied(),
            (_, Direction::Right | Direction::Down) => later.first().or(earlier.last()).copied(),
            (_, Direction::Next) => later.first().or(earlier.first()).copied().or(current),
        };
        if let Some(target) = target {
            self.set_focus_visible(window, true);
            self.focus(target);
        }
        target.is_some()
    }

    /// The widgets in `scope` that Tab stops at, before `place` and after it.
    fn tab_stops(&self, scope: NodeId, place: Option<Place>) -> [Vec<NodeId>; 2] {
        let mut stops = [Vec::new(), Vec::new()];
        self.collect_stops(scope, place, false, &mut place.is_none(), &mut stops);
        stops
    }

    fn collect_stops(
        &self,
        id: NodeId,
        place: Option<Place>,
        skips: bool,
        passed: &mut bool,
        stops: &mut [Vec<NodeId>; 2],
    ) {
        let skips = skips || self.nodes[id].skips_tab;
        if !skips && self.can_focus(id) && !self.has_focus(id) {
            stops[usize::from(*passed)].push(id);
        }
        *passed |= place == Some(Place::At(id)) || place == Some(Place::Inside(id));
        for &child in &self.nodes[id].children {
            self.collect_stops(child, place, skips, passed, stops);
        }
        *passed |= place == Some(Place::After(id));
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
