//! The edits behind Group and Ungroup. The model knows only what a node's keys say, so these add
//! what the canvas has measured, and every freely placed widget stays where it is.

use temblor::prelude::*;
use temblor_scene::{Node, Role, Value};

use super::Studio;
use super::model::{Edit, NodePath, is_free, outermost};

/// A widget on the canvas.
struct Measured<'a> {
    path: NodePath,
    node: &'a Node,
    /// Its place in its parent with its margin, so that the origin is what `at` would be.
    frame: Rect,
    size: Size,
}

impl Studio {
    /// If any of the selected widgets is free, the group is free too, and just holds them all.
    pub(super) fn group(&self, ui: &Ui) -> Edit {
        let paths = outermost(self.editor().selected());
        let members = self.measure(ui, paths.iter().cloned());
        let frame = members.iter().map(|it| it.frame).reduce(|all, it| all.union(it));
        let Some(frame) = frame.filter(|_| members.iter().any(|it| is_free(it.node))) else {
            return Edit::Group(paths);
        };
        let (frame, group) = (frame.expand(), Some(paths[0].clone()));
        let pins = members.iter().map(|member| member.pinned(frame.origin().to_vec2()));
        let edits = pins.chain([
            Edit::Group(paths),
            Edit::set(group.clone(), "pins", None),
            Edit::set(group.clone(), "at", Some([frame.x0, frame.y0].into())),
            Edit::set(group, "size", Some([frame.width(), frame.height()].into())),
        ]);
        Edit::All(edits.collect())
    }

    /// The children of a group that is in the flow join that flow, unless they are free.
    pub(super) fn ungroup(&self, ui: &Ui) -> Option<Edit> {
        let path = self.editor().selection()?;
        let mut edits = Vec::new();
        if let Some(group) = self.measure(ui, [path.clone()]).pop() {
            let paths = (0..group.node.children.len()).map(|index| [&path[..], &[index]].concat());
            let mut children = self.measure(ui, paths);
            children.retain(|child| is_free(group.node) || is_free(child.node));
            edits.extend(children.iter().map(|child| child.pinned(Vec2::ZERO)));
            let margin = ui.style(self.scene(ui)?.node_at(path)?).margin;
            edits.push(group.pinned(-Vec2::new(margin.x0, margin.y0)));
        }
        edits.push(Edit::Ungroup(path.clone()));
        Some(Edit::All(edits))
    }

    /// Those of these nodes that take room.
    fn measure(&self, ui: &Ui, paths: impl IntoIterator<Item = NodePath>) -> Vec<Measured<'_>> {
        let measure = |path: NodePath| {
            self.editor().role(&path).filter(|&role| role != Role::Decorator)?;
            let widget = self.scene(ui)?.node_at(&path).filter(|&it| ui.contains(it))?;
            let (node, bounds) = (self.editor().root().descendant(&path)?, ui.bounds(widget));
            let mut frame = bounds + ui.style(widget).margin;
            // What is written is exact, where layout has been rounded to pixels.
            if let Some([x, y]) = node.properties.get("at").and_then(Value::as_list) {
                frame = frame.with_origin((x.as_number()?, y.as_number()?));
            }
            Some(Measured { path, node, frame, size: bounds.size() })
        };
        paths.into_iter().filter_map(measure).collect()
    }
}

impl Measured<'_> {
    /// The edit that gives it an `at` from `origin`, and a size if that depended on its parent.
    fn pinned(&self, origin: Vec2) -> Edit {
        let set = |key, value| Edit::set(Some(self.path.clone()), key, value);
        let at = self.frame.origin() - origin;
        let at = [at.x, at.y].map(|place| (place * 1e6).round() / 1e6);
        let mut edits = vec![set("pins", None), set("at", Some(at.into()))];
        let given = &self.node.properties;
        let lengths = given.get("size").and_then(Value::as_list).unwrap_or_default();
        let is_share = |length: &Value| length.as_text().is_some_and(|it| it.ends_with('%'));
        if !given.contains_key("at") || lengths.iter().any(is_share) {
            edits.push(set("size", Some([self.size.width, self.size.height].into())));
        }
        Edit::All(edits)
    }
}
