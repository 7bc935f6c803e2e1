//! What happens when children need more room than there is.
//!
//! A node is first laid out by the rules of CSS, and if its children fit, that is the result. If
//! they do not, two things keep them within the user's reach:
//!
//! 1. In a column that is too short, the growing children that are able to scroll give way, so that
//!    their siblings stay in view.
//! 2. Each node passes its [`Reach`] up to its parent. The first node on the way that is able to
//!    scroll keeps the excess as its [overflow](crate::View::overflow). The last such node is the window.

use taffy::prelude::{auto, length};
use taffy::{LayoutInput, LayoutOutput};
use temblor_paint::{Axis, Insets, Size, Vec2};
use temblor_raster::NodeId;

use super::to_taffy::positive;
use super::{LayoutHost, Solver};
use crate::style::{Flow, Length, Overflow, Style};
use crate::tree::{Node, OverflowPolicy, Reach};

/// Content that sticks out by less than this is off by rounding only.
const TOLERANCE: f64 = 0.5;
/// A scrolling area that is shorter than this is of little use.
const USABLE_HEIGHT: f64 = 48.0;
/// A second pass over a node's children doubles the work inside it. Only this many are nested, so
/// that containers which overflow each other many levels deep do not take exponential time.
const MOST_NESTED_PASSES: usize = 2;

impl Reach {
    /// For a node with no children in its flow, whose widget measured `content_height`.
    pub(super) fn of_leaf(node: &Node, size: taffy::Size<f32>, content_height: f32) -> Self {
        let size = to_size(size);
        let measured_height = size.height.max(edges(node).y0 + f64::from(content_height));
        Self { visible: size, padded: size, measured_height, missing_height: 0.0 }
    }

    /// The part of a child's reach that its parent has to deal with.
    pub(super) fn passed_on_by(child: &Node) -> Self {
        let (style, size) = (&child.style, child.layout.exact.size());
        let mut reach = child.layout.reach;
        let scrolls = child.layout.overflow != Vec2::ZERO || style.overflow == Overflow::Scroll;
        let keeps_content = scrolls || style.overflow == Overflow::Clip;
        if keeps_content {
            let content = reach.padded.height.max(reach.measured_height);
            let usable = match (style.grow > 0.0, scrolls) {
                (true, _) => USABLE_HEIGHT,
                (false, true) => content.min(USABLE_HEIGHT),
                (false, false) => content,
            };
            reach.missing_height = (usable - size.height).max(0.0);
        }
        // Its whole width counts, so that a change to the text inside it makes no difference here.
        reach.visible.width = reach.visible.width.max(size.width);
        for (axis, length) in [(Axis::Horizontal, style.width), (Axis::Vertical, style.height)] {
            // What sticks out of a node with a size in pixels is the app's own design.
            if keeps_content || length.is_fixed() {
                reach.visible.set_coord(axis, size.get_coord(axis));
            }
            if reach.visible.get_coord(axis) <= size.get_coord(axis) + TOLERANCE {
                reach.padded.set_coord(axis, size.get_coord(axis));
            }
        }
        if keeps_content || !has_automatic_height(style) {
            reach.measured_height = reach.visible.height;
        }
        if !has_automatic_height(style) {
            reach.missing_height = 0.0;
        }
        reach
    }
}

impl<H: LayoutHost> Solver<'_, H> {
    /// Places the node's children, and notes what does not fit.
    pub(super) fn arrange(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let output = self.arrange_giving_way(id, input);
        let (size, mut reach) = (to_size(output.size), self.reach_of_children(id));
        let node = self.node(id);
        // A node that gave way would otherwise have had room for all that its widgets measured.
        let may_have_given_way = self.grows_in_column(id) && can_give_way(node);
        let height = if may_have_given_way { reach.measured_height } else { reach.visible.height };
        let too_tall = height > size.height + TOLERANCE;
        let too_wide = reach.visible.width > size.width + TOLERANCE;
        let mut overflow = Vec2::ZERO;
        if (too_tall || too_wide) && self.scrolls(id, too_tall) {
            if too_tall {
                let mut height = reach.padded.height.max(height + edges(node).y1);
                // The children of a row or stack are as tall as it is, and so were cut short.
                let stretches = matches!(node.style.flow, Flow::Row | Flow::Stack);
                if (stretches || reach.missing_height > 0.0) && self.may_arrange_again(id) {
                    height += reach.missing_height;
                    self.arrange_at(id, input, Size::new(size.width, height));
                    reach = self.reach_of_children(id);
                }
                overflow.y = height.max(reach.padded.height) - size.height;
            }
            if too_wide {
                overflow.x = reach.padded.width - size.width;
            }
        }
        let layout = self.notes(id);
        (layout.reach, layout.overflow) = (reach, overflow);
        output
    }

    fn scrolls(&self, id: NodeId, too_tall: bool) -> bool {
        let node = self.node(id);
        let is_pane = node
            .container()
            .is_some_and(|it| self.node(it).layout.overflow_policy == OverflowPolicy::HasPanes);
        match node.layout.overflow_policy {
            _ if node.parent.is_none() => true,
            // With this overflow, the widget or the app is moving the children already.
            _ if node.style.overflow == Overflow::Scroll => false,
            // A little width too many may still show beside it, so that is left to its ancestors.
            OverflowPolicy::Scrolls => {
                too_tall || node.style.overflow == Overflow::Clip || node.overlay().is_some()
            }
            OverflowPolicy::ScrollsIfSqueezed => {
                let is_free =
                    node.style.overflow != Overflow::Clip && !node.style.height.is_fixed();
                is_pane || (too_tall && is_free && self.grows_in_column(id))
            }
            OverflowPolicy::None | OverflowPolicy::HasPanes => false,
        }
    }

    fn grows_in_column(&self, id: NodeId) -> bool {
        let node = self.node(id);
        let parent = node.container().map(|parent| &*self.node(parent).style);
        node.style.grow > 0.0 && node.is_in_flow() && parent.is_some_and(is_plain_column)
    }

    fn may_arrange_again(&self, id: NodeId) -> bool {
        let repeating =
            self.0.tree().lineage(id).filter(|&it| self.node(it).layout.is_in_second_pass);
        repeating.count() < MOST_NESTED_PASSES
    }

    /// Places the children as if the node had this size.
    fn arrange_at(&mut self, id: NodeId, input: LayoutInput, size: Size) {
        let known = taffy::Size { width: size.width as f32, height: size.height as f32 };
        let most = std::mem::replace(&mut self.css_mut(id).max_size.height, auto());
        self.notes(id).is_in_second_pass = true;
        self.arrange_giving_way(id, LayoutInput { known_dimensions: known.map(Some), ..input });
        self.notes(id).is_in_second_pass = false;
        self.css_mut(id).max_size.height = most;
    }

    fn arrange_giving_way(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        // A column that was too short last time probably still is, so its children are only probed.
        let was_short = std::mem::take(&mut self.notes(id).children_gave_way);
        let output = if was_short { self.probe(id, input) } else { self.solve(id, input) };
        let giving_way = self.children_to_give_way(id, output.size.height.into());
        if giving_way.is_empty() && !was_short {
            return output;
        }
        self.notes(id).children_gave_way = !giving_way.is_empty();
        for &(child, least) in &giving_way {
            self.css_mut(child).min_size.height = length(least as f32);
        }
        let output = self.solve(id, input);
        for &(child, _) in &giving_way {
            self.css_mut(child).min_size.height = auto();
        }
        output
    }

    /// The children that give way in a column of this height, each with its least height. Where that
    /// would not be enough there are none, since one area that scrolls is better than two nested.
    fn children_to_give_way(&self, id: NodeId, height: f64) -> Vec<(NodeId, f64)> {
        let node = self.node(id);
        if !is_plain_column(&node.style) {
            return Vec::new();
        }
        let heights = self
            .in_flow(id)
            .map(|(_, child)| child.layout.exact.height() + child.margin().y_value() + node.gap());
        let mut excess = heights.sum::<f64>() - node.gap() + edges(node).y_value() - height;
        if excess <= TOLERANCE {
            return Vec::new();
        }
        let mut giving_way = Vec::new();
        for (child, node) in self.in_flow(id).filter(|(_, child)| can_give_way(child)) {
            let least = self.least_usable_height(child).min(node.layout.exact.height());
            excess -= node.layout.exact.height() - least;
            giving_way.push((child, least));
        }
        if excess > TOLERANCE { Vec::new() } else { giving_way }
    }

    fn least_usable_height(&self, id: NodeId) -> f64 {
        let node = self.node(id);
        let panes = self.in_flow(id).map(|(_, pane)| {
            let least = pane.style.height.pixels().or(pane.style.min_height.pixels());
            least.unwrap_or(USABLE_HEIGHT) + pane.margin().y_value()
        });
        let inside = match (node.layout.overflow_policy, &node.style.flow) {
            (OverflowPolicy::HasPanes, Flow::Column) => panes.map(|pane| pane + node.gap()).sum(),
            (OverflowPolicy::HasPanes, _) => panes.fold(0.0, f64::max),
            _ => USABLE_HEIGHT,
        };
        inside + edges(node).y_value()
    }

    fn reach_of_children(&self, id: NodeId) -> Reach {
        let node = self.node(id);
        let (edges, is_column) = (edges(node), node.style.flow == Flow::Column);
        let mut all = Reach::default();
        for (_, child) in self.in_flow(id) {
            let (reach, margin) = (Reach::passed_on_by(child), child.margin());
            let corner = child.layout.exact.origin().to_vec2().to_size();
            // A negative margin makes a child stick out on purpose.
            let bleed = Size::new(margin.x1.min(0.0), margin.y1.min(0.0));
            let space = Size::new(margin.x1 + edges.x1, margin.y1 + edges.y1);
            all.visible = all.visible.max(corner + reach.visible + bleed);
            all.padded = all.padded.max(corner + reach.padded + space);
            all.measured_height =
                all.measured_height.max(corner.height + reach.measured_height + bleed.height);
            all.missing_height = if is_column {
                all.missing_height + reach.missing_height
            } else {
                all.missing_height.max(reach.missing_height)
            };
        }
        all
    }
}

/// Whether the node's children follow each other downwards, within the node's own height.
fn is_plain_column(style: &Style) -> bool {
    style.flow == Flow::Column && !style.wrap && style.overflow != Overflow::Scroll
}

fn has_automatic_height(style: &Style) -> bool {
    [style.height, style.min_height, style.max_height] == [Length::Auto; 3]
        && style.aspect_ratio.is_none()
}

fn can_give_way(node: &Node) -> bool {
    node.style.grow > 0.0
        && node.layout.overflow_policy != OverflowPolicy::None
        && matches!(node.style.overflow, Overflow::Visible | Overflow::Auto)
        && has_automatic_height(&node.style)
}

/// The padding and the reserved room, which together lie between a node's edge and its children.
pub(super) fn edges(node: &Node) -> Insets {
    let (padding, reserved) = (node.style.padding, node.extras().reserved);
    let side = |padding: f64, reserved: f64| f64::from(positive(padding)) + reserved;
    Insets {
        x0: side(padding.x0, reserved.x0),
        y0: side(padding.y0, reserved.y0),
        x1: side(padding.x1, reserved.x1),
        y1: side(padding.y1, reserved.y1),
    }
}

pub(super) fn to_size(size: taffy::Size<f32>) -> Size {
    Size::new(size.width.into(), size.height.into())
}
