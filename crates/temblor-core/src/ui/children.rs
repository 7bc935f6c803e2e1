//! New nodes of any type, and collections of them.

use std::any::Any;

use temblor_raster::NodeId;

use super::{IntoNode, Ui, Widget, Window};
use crate::behavior::Behavior;
use crate::style::Style;
use crate::tree::{Flags, NodeSettings, TreeError};

/// A new node whose widget's type has been erased, so that nodes of different types can share a
/// `Vec` or the arms of a `match`. [`IntoNode::erased`] makes one.
#[must_use]
pub struct AnyNode {
    pub(super) widget: Box<dyn Widget>,
    pub(super) type_name: fn() -> &'static str,
    pub(super) style: Style,
    pub(super) setup: Setup,
}

/// What a new node has besides its widget and its style.
#[derive(Default)]
pub(super) struct Setup {
    pub name: Option<Box<str>>,
    pub flags: Flags,
    pub id: Option<NodeId>,
    pub steps: Vec<Step>,
}

/// Something to do once a node has been added.
pub(super) enum Step {
    Child(Box<AnyNode>),
    Run(Box<RunStep>),
}

type RunStep = dyn FnOnce(&mut Ui, NodeId);

impl AnyNode {
    /// Checks that all of it can be added, and gives the number of levels below it.
    pub(super) fn check(&self, is_vacant: &dyn Fn(NodeId) -> bool) -> Result<usize, TreeError> {
        if (&*self.widget as &dyn Any).is::<Window>() {
            return Err(TreeError::Window);
        }
        if self.setup.id.is_some_and(|id| !is_vacant(id)) {
            return Err(TreeError::HandleTaken);
        }
        self.setup.steps.iter().try_fold(0, |height, step| match step {
            Step::Run(_) => Ok(height),
            Step::Child(_) if self.widget.behavior().contains(Behavior::DECORATOR) => {
                Err(TreeError::DecoratorParent)
            }
            Step::Child(child) => Ok(height.max(1 + child.check(is_vacant)?)),
        })
    }

    pub(super) fn take_apart(self) -> (Box<dyn Widget>, NodeSettings, Option<NodeId>, Vec<Step>) {
        let Self { widget, type_name, style, setup: Setup { name, flags, id, steps } } = self;
        let settings = NodeSettings { type_name, behavior: widget.behavior(), style, name, flags };
        (widget, settings, id, steps)
    }
}

impl<N: IntoNode> From<N> for AnyNode {
    fn from(node: N) -> Self {
        node.erased()
    }
}

/// Any number of new nodes: one, or a tuple, an array, a `Vec` or an `Option` of `Children`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a widget or a collection of widgets",
    note = "children are a widget, or a tuple of up to 16, an array, a `Vec` or an `Option` of children; collect an iterator into a `Vec`"
)]
pub trait Children {
    /// Hands over each node, in order.
    fn for_each_node(self, take: &mut dyn FnMut(AnyNode));
}

impl<N: IntoNode> Children for N {
    fn for_each_node(self, take: &mut dyn FnMut(AnyNode)) {
        take(self.erased());
    }
}

impl Children for AnyNode {
    fn for_each_node(self, take: &mut dyn FnMut(AnyNode)) {
        take(self);
    }
}

macro_rules! impl_children_for_collections {
    ($([$($parameters:tt)*] $collection:ty),+) => {$(
        impl<$($parameters)*> Children for $collection {
            fn for_each_node(self, take: &mut dyn FnMut(AnyNode)) {
                self.into_iter().for_each(|children| children.for_each_node(take));
            }
        }
    )+};
}

impl_children_for_collections!([C: Children] Option<C>, [C: Children] Vec<C>, [C: Children, const N: usize] [C; N]);

macro_rules! impl_children_for_tuples {
    () => {
        impl Children for () {
            fn for_each_node(self, _: &mut dyn FnMut(AnyNode)) {}
        }
    };
    ($first:ident $($rest:ident)*) => {
        impl<$first: Children, $($rest: Children),*> Children for ($first, $($rest,)*) {
            #[allow(non_snake_case, reason = "each value is named after its type")]
            fn for_each_node(self, take: &mut dyn FnMut(AnyNode)) {
                let ($first, $($rest,)*) = self;
                $first.for_each_node(take);
                $($rest.for_each_node(take);)*
            }
        }

        impl_children_for_tuples!($($rest)*);
    };
}

impl_children_for_tuples!(A B C D E F G H I J K L M N O P);
