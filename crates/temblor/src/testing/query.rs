//! Finding things on the screen.

use std::any::Any;

use accesskit_consumer::NodeRef;
use temblor_core::accesskit::{Action, Role};
use temblor_core::paint::{Point, Rect};
use temblor_core::{Description, Handle, NodeId};

use super::Harness;
use super::screen_reader::spoken_name;

/// Something to look at or act on. A label, a handle and a point all convert into it.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    /// What a screen reader calls by this name. Where a control and plain text share it, the control.
    Label(&'a str),
    /// This node.
    Node(NodeId),
    /// This point of the window, in logical pixels.
    Point(Point),
}

impl<'a> From<&'a str> for Target<'a> {
    fn from(label: &'a str) -> Self {
        Self::Label(label)
    }
}

impl From<NodeId> for Target<'_> {
    fn from(node: NodeId) -> Self {
        Self::Node(node)
    }
}

impl<W> From<Handle<W>> for Target<'_> {
    fn from(handle: Handle<W>) -> Self {
        Self::Node(handle.id())
    }
}

impl From<Point> for Target<'_> {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl From<(f64, f64)> for Target<'_> {
    fn from(point: (f64, f64)) -> Self {
        Self::Point(point.into())
    }
}

impl<S: Any> Harness<S> {
    /// What a screen reader knows of the target: its role, value and states.
    ///
    /// # Panics
    ///
    /// Unless exactly one thing on the screen matches.
    #[track_caller]
    pub fn find<'a>(&self, target: impl Into<Target<'a>>) -> NodeRef<'_> {
        let target = target.into();
        let mut found = self.matching(target);
        let acts = |node: &NodeRef| {
            [Action::Click, Action::Focus]
                .into_iter()
                .any(|action| node.data().supports_action(action))
        };
        let is_not_text = |node: &NodeRef| !matches!(node.role(), Role::Label | Role::Window);
        for better in [acts, is_not_text] {
            if found.iter().any(better) {
                found.retain(better);
            }
        }
        match found.as_slice() {
            [only] => *only,
            [] => panic!("nothing on the screen is {target:?}; there are {:?}", self.labels()),
            many => panic!("{} things are {target:?}; use a handle to choose one", many.len()),
        }
    }

    /// Whether anything on the screen matches.
    pub fn shows<'a>(&self, target: impl Into<Target<'a>>) -> bool {
        !self.matching(target.into()).is_empty()
    }

    /// The name of everything on the screen that has one, in reading order.
    pub fn labels(&self) -> Vec<String> {
        let names =
            self.screen_reader.lasting_nodes().into_iter().filter_map(|node| spoken_name(&node));
        names.filter(|name| !name.is_empty()).collect()
    }

    /// The name of what has the focus.
    pub fn focused_label(&self) -> Option<String> {
        let nodes = self.screen_reader.nodes();
        nodes.iter().find(|node| node.is_focused() && !node.is_root()).and_then(spoken_name)
    }

    /// Where the target rests in the window, in logical pixels.
    #[track_caller]
    pub fn bounds<'a>(&self, target: impl Into<Target<'a>>) -> Rect {
        match target.into() {
            Target::Point(point) => Rect::from_points(point, point),
            Target::Node(node) => self.ui().window_bounds(node),
            label => {
                let pixels = self.find(label).bounding_box().unwrap_or_default();
                let pixels = Rect::new(pixels.x0, pixels.y0, pixels.x1, pixels.y1);
                pixels
                    .scale_from_origin((self.display().scale * self.app.zoom(self.window)).recip())
            }
        }
    }

    /// Everything that a screen reader has announced so far.
    pub fn announcements(&self) -> &[String] {
        &self.screen_reader.heard
    }

    fn matching(&self, target: Target) -> Vec<NodeRef<'_>> {
        let id = match target {
            Target::Label(_) => None,
            Target::Node(node) => Some(node),
            Target::Point(point) => self.ui().hit_test(self.window, point),
        };
        let mut nodes = self.screen_reader.lasting_nodes();
        nodes.retain(|node| match target {
            Target::Label(label) => spoken_name(node).as_deref() == Some(label),
            _ => Some(node.locate().0) == id.map(Description::id_of),
        });
        nodes
    }
}
