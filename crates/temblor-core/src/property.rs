//! What the [`properties`](crate::properties) attribute writes its code against.

use std::ops::RangeInclusive;

use slotmap::Key;
use temblor_raster::NodeId;

/// What has to be done again after a property has changed. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Invalidates {
    /// Nothing that shows or is spoken depends on the property.
    #[default]
    Nothing,
    /// The widget is described to screen readers again.
    Description,
    /// The widget is painted again.
    Paint,
    /// The widget is measured and laid out again.
    Layout,
}

/// What a widget's setters have invalidated since the tree last looked.
///
/// A widget keeps one in a field called `changes`, and gives it to the tree from
/// [`Widget::changes`](crate::Widget::changes).
#[derive(Debug, Default)]
pub struct Changes {
    pending: Invalidates,
    /// What the tree has taken already since the last update.
    taken: Invalidates,
    /// The low bits of the slot of the node where the tree last looked at the widget. With them, a
    /// widget that is assigned over another is known to need layout, though no setter has run.
    node: Option<u16>,
}

impl Changes {
    /// Notes that something has changed.
    #[inline]
    pub fn note(&mut self, invalidates: Invalidates) {
        self.pending = self.pending.max(invalidates);
    }

    /// Stores `value` in `field`, and notes a change if the two differ. It says whether they did.
    #[inline]
    pub fn set<T: PartialEq>(&mut self, field: &mut T, value: T, invalidates: Invalidates) -> bool {
        let differs = *field != value;
        if differs {
            *field = value;
            self.note(invalidates);
        }
        differs
    }

    /// The most that has been noted since the last `update`, for one that has work to do only then.
    pub fn since_update(&self) -> Invalidates {
        if self.node.is_some() { self.pending.max(self.taken) } else { Invalidates::Layout }
    }

    /// What the tree has yet to act on.
    pub(crate) fn take(&mut self, node: NodeId) -> Invalidates {
        let slot = node.data().as_ffi() as u16;
        if self.node.replace(slot) != Some(slot) {
            self.pending = Invalidates::Layout;
        }
        self.taken = self.taken.max(self.pending);
        std::mem::take(&mut self.pending)
    }

    /// As [`take`](Self::take), once the widget's `update` has run.
    pub(crate) fn take_after_update(&mut self, node: NodeId) -> Invalidates {
        let pending = self.take(node);
        self.taken = Invalidates::Nothing;
        pending
    }
}

/// A copy of a widget is new to the tree.
impl Clone for Changes {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// Pending changes do not make two widgets differ.
impl PartialEq for Changes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One property of a `W`, whose value is a `T`, as a [`PropertyVisitor`] gets it.
pub struct DeclaredProperty<W, T> {
    /// Its name in scenes.
    pub key: &'static str,
    /// The first paragraph of its documentation.
    pub help: &'static str,
    /// The numbers that a scene may give it, if it says.
    pub range: Option<RangeInclusive<f64>>,
    /// Whether it is the widget's main value.
    pub is_value: bool,
    /// Its getter.
    pub get: fn(&W) -> T,
    /// Its setter.
    pub set: fn(&mut W, T),
}

/// Takes the properties of a `W` whose values are of type `T`, as a scene's description does.
pub trait PropertyVisitor<W, T> {
    /// Takes one property.
    fn visit(&mut self, property: DeclaredProperty<W, T>);
}

/// A widget whose properties a `V` can visit. [`properties`](crate::properties) implements this.
#[diagnostic::on_unimplemented(
    message = "`{Self}` declares no properties",
    note = "put `#[properties]` on its `impl` block, and `#[property(..)]` on its getters"
)]
pub trait HasProperties<V> {
    /// Gives each property to `visitor`, in the order that they are declared.
    fn visit_properties(visitor: &mut V);
}
