//! Moving the focus by Tab, by the arrows and by a D-pad.

use temblor_paint::{Rect, Vec2};

use temblor_raster::NodeId;

use super::{Focus, Place, rules};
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

/// What a step to the side costs, at the least. Anything straight ahead is preferred to it.
const OFF_LINE: f64 = 1e9;

impl Direction {
    /// Of these places, the one that an arrow leads to from `from`. `Next` and `Previous` count as `Right`.
    pub fn nearest<T>(self, from: Rect, places: impl IntoIterator<Item = (T, Rect)>) -> Option<T> {
        cheapest(from, places, self).map(|(_, it)| it)
    }

    /// A step of one this way, where y grows downwards. It is zero for `Next` and `Previous`.
    pub fn unit(self) -> Vec2 {
        match self {
            Self::Left => Vec2::new(-1.0, 0.0),
            Self::Right => Vec2::new(1.0, 0.0),
            Self::Up => Vec2::new(0.0, -1.0),
            Self::Down => Vec2::new(0.0, 1.0),
            Self::Next | Self::Previous => Vec2::ZERO,
        }
    }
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
        let stops = Stops { tree, scope: scope.unwrap_or(root) };
        let later = || place.map_or_else(|| stops.first(stops.scope), |place| stops.after(place));
        let earlier = || place.and_then(|place| stops.before(place));
        let usual = match (current, direction) {
            (_, Direction::Next) => later().or_else(|| stops.first(stops.scope)).or(current),
            (_, Direction::Previous) => earlier().or_else(|| stops.last(stops.scope)).or(current),
            (None, Direction::Left | Direction::Up) => earlier().or_else(later),
            (None, Direction::Right | Direction::Down) => later().or_else(earlier),
            (Some(current), _) => stops.towards(current, direction, area),
        };
        current.and_then(|id| rules::neighbour(id, direction, usual, tree)).or(usual)
    }
}

/// The widgets within `scope` that Tab stops at, in the order of the tree. A search goes outwards
/// from the focus's place, so it costs only as much as there is between two stops.
struct Stops<'a> {
    tree: &'a Tree,
    scope: NodeId,
}

impl Stops<'_> {
    /// The stop that an arrow leads to. In a group that wraps, the end of a line leads to its start.
    fn towards(
        &self,
        current: NodeId,
        direction: Direction,
        area: impl Fn(NodeId) -> Rect,
    ) -> Option<NodeId> {
        let (tree, from, mut places) = (self.tree, area(current), Vec::new());
        self.find(self.scope, &mut |id| {
            places.extend((id != current).then(|| (id, area(id))));
            false
        });
        let wraps = |&id: &NodeId| rules::of(id, tree).is_some_and(|rules| rules.wraps);
        let wrapped = tree.lineage(current).find(wraps).and_then(|group| {
            let inside = || places.iter().copied().filter(|&(id, _)| tree.is_within(id, group));
            let all = inside().fold(from, |all, (_, place)| all.union(place));
            let lap = direction.unit() * (all.width() + all.height());
            let in_line = |from| cheapest(from, inside(), direction).filter(|it| it.0 < OFF_LINE);
            // What lies beside the current stop is in line from afar, and is no start of its line.
            let is_behind = |it: &(f64, NodeId)| {
                (from.center() - area(it.1).center()).dot(direction.unit()) > 0.0
            };
            in_line(from).or_else(|| in_line(from - lap).filter(is_behind))
        });
        let (_, target) = wrapped.or_else(|| cheapest(from, places, direction))?;
        Some(rules::entering(target, current, tree))
    }

    fn may_hold_any(&self, id: NodeId) -> bool {
        self.tree.is_live(id) && !self.tree[id].is(Flags::SKIPS_TAB)
    }

    /// The first stop in the subtree that is `wanted`.
    fn find(&self, id: NodeId, wanted: &mut impl FnMut(NodeId) -> bool) -> Option<NodeId> {
        if !self.may_hold_any(id) {
            return None;
        }
        if self.tree.can_focus(id) && wanted(id) {
            return Some(id);
        }
        self.tree[id].children.all().iter().find_map(|&child| self.find(child, wanted))
    }

    fn first(&self, id: NodeId) -> Option<NodeId> {
        self.find(id, &mut |_| true)
    }

    fn last(&self, id: NodeId) -> Option<NodeId> {
        self.may_hold_any(id).then(|| self.last_up_to(id, self.tree[id].children.all()))?
    }

    /// The last stop in these children of `parent`, or else `parent` if it is one.
    fn last_up_to(&self, parent: NodeId, children: &[NodeId]) -> Option<NodeId> {
        let inside = children.iter().rev().find_map(|&child| self.last(child));
        inside.or_else(|| self.tree.can_focus(parent).then_some(parent))
    }

    fn after(&self, place: Place) -> Option<NodeId> {
        let first_of = |nodes: &[NodeId]| nodes.iter().find_map(|&id| self.first(id));
        let place = self.outside_skipped(place);
        let inside = match place {
            Place::At(id) | Place::Inside(id) => first_of(self.tree[id].children.all()),
            Place::After(_) => None,
        };
        inside.or_else(|| self.outwards(place.node()).find_map(|(_, _, later)| first_of(later)))
    }

    fn before(&self, place: Place) -> Option<NodeId> {
        let place = self.outside_skipped(place);
        let inside = match place {
            Place::At(_) => None,
            Place::Inside(id) => self.last_up_to(id, &[]),
            Place::After(id) => self.last(id),
        };
        let mut around = self.outwards(place.node());
        inside.or_else(|| around.find_map(|(parent, earlier, _)| self.last_up_to(parent, earlier)))
    }

    /// A place inside a subtree that Tab skips counts as the place after that subtree.
    fn outside_skipped(&self, place: Place) -> Place {
        let ancestors = self.outwards(place.node()).map(|(parent, ..)| parent);
        let lineage = std::iter::once(place.node()).chain(ancestors);
        lineage.filter(|&id| !self.may_hold_any(id)).last().map_or(place, Place::After)
    }

    /// Each ancestor up to the scope, with its children before and after the one that leads to `id`.
    fn outwards(&self, id: NodeId) -> impl Iterator<Item = (NodeId, &[NodeId], &[NodeId])> {
        self.tree.lineage(id).take_while(|&id| id != self.scope).filter_map(|id| {
            let (parent, index) = (self.tree[id].parent?, self.tree.position(id)?);
            let siblings = self.tree[parent].children.all();
            Some((parent, &siblings[..index], &siblings[index + 1..]))
        })
    }
}

fn cheapest<T>(
    from: Rect,
    places: impl IntoIterator<Item = (T, Rect)>,
    direction: Direction,
) -> Option<(f64, T)> {
    let priced = |(it, to)| Some((travel_cost(from, to, direction)?, it));
    places.into_iter().filter_map(priced).min_by(|a, b| a.0.total_cmp(&b.0))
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
    let off_line = if aside < 0.0 { 0.0 } else { OFF_LINE + 4.0 * aside };
    let off_centre = (to.center().y - from.center().y).abs();
    (to.x0 >= from.center().x && to.x1 > from.x1).then_some(ahead + off_line + off_centre / 100.0)
}
