//! Moving the focus by Tab, by the arrows and by a D-pad.

use temblor_paint::Rect;

use temblor_raster::NodeId;

use super::{Focus, Place};
use crate::tree::{Flags, Tree};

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

impl Focus {
    /// Where the focus would go. `area` gives the part of a widget that takes the focus, in the window.
    pub(crate) fn neighbour(
        &self,
        direction: Direction,
        tree: &Tree,
        area: impl Fn(NodeId) -> Rect,
    ) -> Option<NodeId> {
        let (current, root) = (self.node(tree), tree.input_root(self.window));
        let place = current.map(Place::At).or(self.place);
        let place = place.filter(|place| tree.is_still_within(Some(place.node()), root));
        let is_scope = |&id: &NodeId| {
            (tree[id].is(Flags::FOCUS_SCOPE) || tree[id].takes_input()) && tree.is_live(id)
        };
        let scope = place.and_then(|place| tree.lineage(place.node()).find(is_scope));
        let mut stops =
            Stops { tree, current, place, passed: place.is_none(), earlier: vec![], later: vec![] };
        stops.collect(scope.unwrap_or(root), false);
        let Stops { earlier, later, .. } = stops;
        match (current, direction) {
            (_, Direction::Next) => later.first().or(earlier.first()).copied().or(current),
            (_, Direction::Previous) => earlier.last().or(later.last()).copied().or(current),
            (None, Direction::Left | Direction::Up) => earlier.last().or(later.first()).copied(),
            (None, Direction::Right | Direction::Down) => later.first().or(earlier.last()).copied(),
            (Some(current), _) => {
                let (from, others) = (area(current), earlier.into_iter().chain(later));
                let costs =
                    others.filter_map(|id| Some((travel_cost(from, area(id), direction)?, id)));
                costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id)
            }
        }
    }
}

/// The other widgets that Tab stops at, before the focus's place and after it.
struct Stops<'a> {
    tree: &'a Tree,
    current: Option<NodeId>,
    place: Option<Place>,
    passed: bool,
    earlier: Vec<NodeId>,
    later: Vec<NodeId>,
}

impl Stops<'_> {
    fn collect(&mut self, id: NodeId, skips: bool) {
        let tree = self.tree;
        let skips = skips || tree[id].is(Flags::SKIPS_TAB);
        if !skips && tree.can_focus(id) && self.current != Some(id) {
            if self.passed { &mut self.later } else { &mut self.earlier }.push(id);
        }
        self.passed |= self.place == Some(Place::At(id)) || self.place == Some(Place::Inside(id));
        for &child in tree[id].children.all() {
            self.collect(child, skips);
        }
        self.passed |= self.place == Some(Place::After(id));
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
