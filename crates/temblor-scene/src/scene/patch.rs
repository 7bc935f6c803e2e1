//! Changes a built scene as its document is edited, so that an editor need not build it anew.
//!
//! The scene keeps a copy of its root, and each change is made to that first. The widgets then follow
//! in the cheapest way that is sure to give what building would: a key is set on the widget that is
//! there, or one widget is added, removed or made anew. Where a widget's parent may depend on which
//! children it has, as tabs do, or where the node is in a list, a node further out is made anew.

use std::cell::RefMut;
use std::rc::Rc;

use temblor::{NodeId, Panel, ScrollView, Ui};

use super::Scene;
use super::index::Entry;
use super::nodes::applies;
use crate::data::{Site, SourceNode, Target};
use crate::{Group, Node, Property, Role, SceneError, USE, Value};

/// These work on a scene that was built in [`Mode::Inert`](crate::Mode::Inert), and whose variables
/// keep their first values. Each takes time for the nodes that it changes, and not for the rest.
///
/// They do not check the document. After an error, such as for a change that needs a new root widget,
/// the scene may be half changed, so remove it and build it anew.
impl Scene {
    /// Adds a node among the children of the node at `parent`.
    pub fn insert(
        &self,
        ui: &mut Ui,
        parent: &[usize],
        index: usize,
        node: &Node,
    ) -> Result<(), SceneError> {
        let (mut root, source) = (self.written()?, self.source(parent)?);
        let siblings = &mut root.descendant_mut(parent).ok_or_else(missing)?.children;
        if index > siblings.len() {
            return Err(missing());
        }
        siblings.insert(index, node.clone());
        source
            .children
            .borrow_mut()
            .insert(index, SourceNode::mirror(node, Rc::downgrade(&source)));

        let path = [parent, &[index]].concat();
        let is_decorator =
            self.0.catalog.get(&node.type_name).is_some_and(|it| it.role == Role::Decorator);
        let is_direct = first_repeated(&root, &path).is_none()
            && root.descendant(parent).is_some_and(|parent| parent.type_name != USE);
        let host = source.built.get().filter(|&host| is_direct && ui.contains(host));
        let Some(host) = host.filter(|&host| is_decorator || is_plain(ui, host)) else {
            return self.remake(ui, &root, parent);
        };
        let next = source.children.borrow()[index + 1..]
            .iter()
            .find_map(|later| position(ui, host, later.built.get()?));
        self.add_at(ui, &root, &path, host, next.unwrap_or(usize::MAX))
    }

    /// Removes the node at a path, with all that is inside it.
    pub fn remove_at(&self, ui: &mut Ui, path: &[usize]) -> Result<(), SceneError> {
        let (mut root, source) = (self.written()?, self.source(path)?);
        let (&index, parent) = path.split_last().ok_or_else(needs_root)?;
        let is_listed = first_repeated(&root, path).is_some();
        let node = root.descendant_mut(parent).ok_or_else(missing)?.children.remove(index);
        self.source(parent)?.children.borrow_mut().remove(index);
        self.forget_ids(&node);
        match source.built.get().filter(|&widget| !is_listed && stands_alone(ui, widget)) {
            Some(widget) => ui.remove(widget),
            None => self.remake(ui, &root, parent)?,
        }
        self.0.index.sweep(ui);
        Ok(())
    }

    /// Gives the node at a path all of `keys` but its children. It may get a new widget.
    pub fn update(&self, ui: &mut Ui, path: &[usize], keys: &Node) -> Result<(), SceneError> {
        let (mut root, source) = (self.written()?, self.source(path)?);
        let is_listed = first_repeated(&root, path).is_some();
        let node = root.descendant_mut(path).ok_or_else(missing)?;
        let children = std::mem::take(&mut node.children);
        let former = std::mem::replace(node, Node { children, ..keys.without_children() });
        if former.each.is_some() || keys.each.is_some() {
            self.forget_ids(&former);
            self.forget_ids(node);
            return self.remake(ui, &root, path.split_last().ok_or_else(needs_root)?.1);
        }
        let widget = source.built.get().filter(|&widget| !is_listed && ui.contains(widget));
        if widget.is_some_and(|widget| self.change(ui, widget, &former, keys, path.is_empty())) {
            return Ok(());
        }
        self.forget_ids(&former);
        self.remake(ui, &root, path)
    }

    fn written(&self) -> Result<RefMut<'_, Node>, SceneError> {
        let written = self.0.written.as_ref().map(|root| root.borrow_mut());
        written.ok_or_else(|| SceneError::plain("only an inert scene can be patched"))
    }

    fn source(&self, path: &[usize]) -> Result<Rc<SourceNode>, SceneError> {
        self.0.index.by_path(path).ok_or_else(missing)
    }

    fn forget_ids(&self, node: &Node) {
        let mut targets = self.0.scope.targets.borrow_mut();
        node.descendants().flat_map(|node| &node.id).for_each(|id| _ = targets.remove(id));
    }

    /// Makes the widget of the node at `path` anew, or else that of the nearest ancestor that can be.
    fn remake(&self, ui: &mut Ui, root: &Node, path: &[usize]) -> Result<(), SceneError> {
        for depth in (1..first_repeated(root, path).unwrap_or(path.len() + 1)).rev() {
            let built = self.source(&path[..depth])?.built.get();
            let Some(widget) = built.filter(|&widget| stands_alone(ui, widget)) else { continue };
            let host = ui.parent(widget).ok_or_else(missing)?;
            let index = position(ui, host, widget).ok_or_else(missing)?;
            ui.remove(widget);
            self.0.index.sweep(ui);
            return self.add_at(ui, root, &path[..depth], host, index);
        }
        Err(needs_root())
    }

    /// Adds the widget for a node that is in no list.
    fn add_at(
        &self,
        ui: &mut Ui,
        root: &Node,
        path: &[usize],
        host: NodeId,
        index: usize,
    ) -> Result<(), SceneError> {
        let node = root.descendant(path).ok_or_else(missing)?;
        let site = Site::new(node, Rc::clone(&self.0.scope), Some(self.source(path)?));
        let added = self.add(ui, host, site).map_err(|it| SceneError::plain(it.message))?;
        ui.move_to(added, host, index).map_err(|error| SceneError::plain(error.to_string()))
    }

    /// Changes a widget from one node's keys to another's, if that is sure to give what a new widget
    /// would be. It says whether it did.
    fn change(&self, ui: &mut Ui, node: NodeId, former: &Node, new: &Node, is_root: bool) -> bool {
        let Some(entry) = self.0.index.by_node(node) else { return false };
        let widget = &entry.widget;
        let [before, after] = [former, new].map(|it| (&it.type_name, &it.bind, &it.tie));
        if before != after || (new.type_name == USE && former.id != new.id) {
            return false;
        }
        let keys = former.properties.keys().chain(new.properties.keys());
        let changed = keys.filter(|&key| former.properties.get(key) != new.properties.get(key));
        let settable = |key: &String| {
            let place = widget.properties.iter().position(|it| it.name == key)?;
            later_value(&widget.properties[place], former, new).map(|value| (place, value))
        };
        let Some(values) = changed.map(settable).collect::<Option<Vec<_>>>() else { return false };
        // Keys such as `at` and `pins` set the same thing, and the later one must still win.
        let first = values.iter().map(|(place, _)| *place).min().unwrap_or(usize::MAX);
        for (place, property) in widget.properties.iter().enumerate().skip(first) {
            let changed = values.iter().find(|it| it.0 == place).map(|it| it.1);
            let kept = new.properties.get(property.name).filter(|_| {
                property.group == Group::Place && !new.bind.contains_key(property.name)
            });
            if let Some(value) = changed.or(kept).filter(|_| applies(property, is_root)) {
                (property.set)(ui, node, value, &self.0.assets);
            }
        }
        if former.id != new.id {
            self.forget_ids(former);
            let target = Target { node, widget: Rc::clone(widget), inside: Default::default() };
            self.0.scope.targets.borrow_mut().extend(new.id.clone().map(|id| (id, target)));
            let (id, widget, source) = (new.id.clone(), Rc::clone(widget), entry.source.clone());
            self.0.index.add(ui, node, Entry { id, widget, source, parent: entry.parent });
        }
        true
    }
}

/// The value to set on a widget that is there, for a property that has changed. There is none where
/// making a widget with that value could give something else.
fn later_value<'a>(property: &'a Property, former: &Node, new: &'a Node) -> Option<&'a Value> {
    let is_layout = matches!(property.group, Group::Place | Group::Arrangement);
    let was_given = former.properties.contains_key(property.name);
    let (is_panel, value) = (new.type_name == "panel", new.properties.get(property.name));
    let is_safe = match value {
        _ if new.bind.contains_key(property.name) => false,
        None => is_panel && is_layout,
        // The component's root may bind a key that the use now takes over.
        Some(_) if new.type_name == USE => is_layout && was_given,
        Some(_) if is_layout || is_panel => true,
        Some(_) => was_given && new.type_name == "label" && property.name == "text",
    };
    value.or(property.default.as_ref()).filter(|_| is_safe && property.settable)
}

/// The depth of the outermost repeated node on the way to `path`, that node included.
fn first_repeated(root: &Node, path: &[usize]) -> Option<usize> {
    (1..=path.len())
        .find(|&depth| root.descendant(&path[..depth]).is_some_and(|it| it.each.is_some()))
}

/// Whether a widget is the same whichever children it has, and in whichever order they came.
fn is_plain(ui: &Ui, widget: NodeId) -> bool {
    ui.downcast::<Panel>(widget).is_some() || ui.downcast::<ScrollView>(widget).is_some()
}

/// Whether a widget can come and go with no change to its parent.
fn stands_alone(ui: &Ui, widget: NodeId) -> bool {
    ui.contains(widget)
        && (ui.is_decorator(widget) || ui.parent(widget).is_some_and(|it| is_plain(ui, it)))
}

fn position(ui: &Ui, parent: NodeId, child: NodeId) -> Option<usize> {
    ui.children(parent).iter().position(|&it| it == child)
}

fn missing() -> SceneError {
    SceneError::plain("the scene has no node at that path")
}

fn needs_root() -> SceneError {
    SceneError::plain("this change needs a new root, so build the scene anew")
}
