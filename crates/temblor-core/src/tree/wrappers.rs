//! Paint wrappers: closures that a child puts around its parent's `paint_self`.

use temblor_paint::Canvas;

use temblor_raster::NodeId;

use super::{Dirty, Tree};

/// A node's `paint_self` closure, as a wrapper gets it. It paints the node and then its children,
/// through any wrappers that were put on earlier.
pub type PaintSelf<'a> = &'a dyn Fn(&mut Canvas);

/// The most paint wrappers on one node. Each calls the next, and this many fit a 1 MiB stack.
pub const MAX_WRAPPERS: usize = 1024;

type Wrap = dyn Fn(&mut Canvas, PaintSelf);

/// Names a wrapper from [`Context::wrap_parent_paint`](crate::Context::wrap_parent_paint).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrapperId {
    wrapped: NodeId,
    serial: u64,
}

pub(crate) struct Wrapper {
    serial: u64,
    pub owner: NodeId,
    /// Whether it stays outside the ordinary wrappers, even those that are put on later.
    stays_outside: bool,
    wrap: Box<Wrap>,
}

impl Wrapper {
    /// Runs the `paint_self` that these wrappers make of a node's own. The last is outermost.
    ///
    /// The chain is put together on each run, not stored, so that any link can be taken out.
    /// If it `snaps`, the node lands on whole pixels wherever the wrappers have moved it.
    pub(crate) fn paint_through(wrappers: &[Self], snaps: bool, canvas: &mut Canvas) {
        match wrappers.split_last() {
            None if snaps => {
                canvas.snap_to_pixels();
                canvas.nested();
            }
            // The node's own drawing is kept in a list of its own, so a reference to it is enough.
            None => canvas.nested(),
            // Nothing follows the outermost, so it needs no scope. Those inside it do.
            Some((outermost, [])) if !snaps => (outermost.wrap)(canvas, &Canvas::nested),
            Some((outermost, inner)) => (outermost.wrap)(canvas, &|canvas| {
                canvas.scoped(|canvas| Self::paint_through(inner, snaps, canvas))
            }),
        }
    }
}

impl Tree {
    pub(crate) fn wrap_paint(
        &mut self,
        wrapped: NodeId,
        owner: NodeId,
        stays_outside: bool,
        wrap: Box<Wrap>,
    ) -> WrapperId {
        assert!(
            self[wrapped].extras().wrappers.len() < MAX_WRAPPERS,
            "a node cannot have more than {MAX_WRAPPERS} paint wrappers; trigger one effect again instead of adding more"
        );
        let serial = self.next_serial();
        // Those that stay outside go by the order of their owners, so that the picture does not
        // depend on which was put on first.
        let rank = |id| self[wrapped].children.all().iter().position(|&child| child == id);
        let place = self[wrapped].extras().wrappers.partition_point(|other| {
            !other.stays_outside || (stays_outside && rank(other.owner) <= rank(owner))
        });
        let wrapper = Wrapper { serial, owner, stays_outside, wrap };
        self.nodes[wrapped].extras_mut().wrappers.insert(place, wrapper);
        self.mark(wrapped, Dirty::WRAPPERS);
        self.refresh_roaming(wrapped);
        WrapperId { wrapped, serial }
    }

    pub(crate) fn repaint_wrapper(&mut self, wrapper: WrapperId) {
        self.mark(wrapper.wrapped, Dirty::WRAPPERS);
    }

    pub(crate) fn unwrap_paint(&mut self, id: WrapperId) {
        self.unwrap_where(id.wrapped, |wrapper| wrapper.serial == id.serial);
    }

    /// Takes off whatever `owner` has put on its parent.
    pub(crate) fn unwrap_all_by(&mut self, owner: NodeId) {
        if let Some(parent) = self.nodes.get(owner).and_then(|node| node.parent) {
            self.unwrap_where(parent, |wrapper| wrapper.owner == owner);
        }
    }

    fn unwrap_where(&mut self, wrapped: NodeId, comes_off: impl Fn(&Wrapper) -> bool) {
        if self.get(wrapped).is_some_and(|node| node.extras().wrappers.iter().any(&comes_off)) {
            self.nodes[wrapped].extras_mut().wrappers.retain(|wrapper| !comes_off(wrapper));
            self.mark(wrapped, Dirty::WRAPPERS);
            self.refresh_roaming(wrapped);
        }
    }
}
