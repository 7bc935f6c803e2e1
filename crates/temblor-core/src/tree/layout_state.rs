//! The notes that the layout solver keeps on each node. The tree only tells them what to forget.

use std::rc::Rc;

use temblor_paint::{Rect, Size, Vec2};

use super::size_cache::{Question, SizeCache};

/// What layout keeps about a node.
#[derive(Default)]
pub(crate) struct LayoutState {
    /// Its place in the parent, before snapping.
    pub exact: Rect,
    /// How far snapping moved it, in device pixels. Its children make up for that.
    pub snap_error: Vec2,
    /// Whether its children were placed since they were last snapped.
    pub arranged: bool,
    pub overflow_policy: OverflowPolicy,
    pub reach: Reach,
    /// How far it has to scroll to show the last of its children.
    pub overflow: Vec2,
    /// Whether it was too short for its children in the last layout, so that some gave way.
    pub children_gave_way: bool,
    /// Whether its children are being laid out again, at the height that they turned out to need.
    pub is_in_second_pass: bool,
    /// For a long flow or grid, the length of its children and padding before taffy rounds it.
    pub content_length: f64,
    /// For a long column or grid in which no child spans or wraps, the number of columns.
    pub regular_columns: Option<u16>,
    /// `None` until layout first needs it, and again after a change of style.
    pub solving: Option<Solving>,
}

pub(crate) struct Solving {
    /// Nodes that look alike share one.
    pub css: Rc<taffy::Style>,
    pub cache: SizeCache,
    pub has_percentages: bool,
    pub has_been_placed: bool,
    /// While its parent is probed, it is measured where taffy would lay it out.
    pub is_probed: bool,
    /// What the last probe would have laid it out with.
    pub probed_with: Option<Question>,
}

impl LayoutState {
    /// Forgets its sizes, after a change to what is in it.
    pub(crate) fn forget_sizes(&mut self) {
        if let Some(solving) = &mut self.solving {
            solving.cache = SizeCache::default();
        }
    }

    /// Forgets everything that followed from its style or its parent's.
    pub(crate) fn forget_style(&mut self) {
        (self.solving, self.regular_columns) = (None, None);
    }

    /// Whether it has been laid out since it last forgot its sizes.
    pub(crate) fn has_answers(&self) -> bool {
        self.solving.as_ref().is_some_and(|solving| solving.cache.has_placing())
    }

    /// Whether it has been laid out with its present style.
    pub(crate) fn has_been_placed(&self) -> bool {
        self.solving.as_ref().is_some_and(|solving| solving.has_been_placed)
    }
}

/// What a node's widget has said that it does with children that do not fit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum OverflowPolicy {
    #[default]
    None,
    Scrolls,
    ScrollsIfSqueezed,
    HasPanes,
}

/// How far a node's content goes from the node's top left corner.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Reach {
    /// To the far edges of what can be seen. Only this decides whether the content fits.
    pub visible: Size,
    /// With the margins and padding beyond those edges, which are scrolled through as well.
    pub padded: Size,
    /// As the height of `visible`, if each widget inside had the height that it measured.
    pub measured_height: f64,
    /// The height that scrolling and clipped nodes inside it lack to be of use.
    pub missing_height: f64,
}
