//! Reads and changes any property of a node by its name.

use temblor::{NodeId, Ui};

use crate::suggest::unknown;
use crate::{Assets, Catalog, Property, SceneError, Value};

impl Catalog {
    /// The present value of a node's property, or `None` while it is unset.
    ///
    /// It is an error if the node's type has no such property, or one that cannot be read back.
    pub fn property_of(
        &self,
        ui: &Ui,
        node: impl Into<NodeId>,
        key: &str,
    ) -> Result<Option<Value>, SceneError> {
        let node = node.into();
        let property = self.find_property(ui, node, key)?;
        if !property.is_readable() {
            return Err(SceneError::plain(format!("`{key}` cannot be read back")));
        }
        Ok(property.read(ui, node))
    }

    /// Changes a node's property, as the `set` action does. `assets` finds any file that it names.
    ///
    /// It is an error if the property does not take that value, and then nothing is changed.
    pub fn set_property(
        &self,
        ui: &mut Ui,
        node: impl Into<NodeId>,
        key: &str,
        value: impl Into<Value>,
        assets: &Assets,
    ) -> Result<(), SceneError> {
        let (node, value) = (node.into(), value.into());
        let property = self.find_property(ui, node, key)?;
        if !property.settable {
            return Err(SceneError::plain(format!("only a new widget can be given `{key}`")));
        }
        let verdict = property.kind.verify(&value, Some(assets));
        verdict.map_err(|wrong| SceneError::plain(format!("`{key}`: {}", wrong.message)))?;
        property.write(ui, node, value, assets);
        Ok(())
    }

    fn find_property(&self, ui: &Ui, node: NodeId, key: &str) -> Result<&Property, SceneError> {
        let widget = self.type_of(ui, node)?;
        let names = widget.properties.iter().map(|property| property.name);
        widget.property(key).ok_or_else(|| SceneError::plain(unknown("property", key, names)))
    }
}

impl Property {
    /// Sets a value that is known to be valid.
    pub(crate) fn write(&self, ui: &mut Ui, node: NodeId, value: Value, assets: &Assets) {
        (self.set)(ui, node, &value, assets);
        crate::scene::remember(ui, node, self, value);
    }
}
