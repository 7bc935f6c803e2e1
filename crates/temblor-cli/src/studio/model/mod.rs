//! What is being edited, apart from how it is shown: the scene, the selection, the history and the file.
//!
//! Every change is an [`Edit`], and the [`Editor`] takes it only if the reader accepts the result.
//!
//! ```text
//! Edit -> Draft -> operations on the document and its index -> validation -> history and journal
//! ```

mod arrange;
mod clip;
pub(super) mod component;
mod content;
mod draft;
mod edit;
mod editor;
pub(super) mod fields;
mod history;
mod ids;
mod index;
mod names;
mod paths;
mod project;
pub(super) mod template;
mod unsaved;
mod validation;
mod variables;
mod wire;

pub use clip::{Paste, Provenance};
pub use edit::{Change, Edit, Place};
pub use editor::Editor;
pub(super) use ids::ensure_id;
pub use names::{Name, Names};
pub(super) use names::{name_from, unused_name};
pub(super) use paths::rebased;
pub use project::{Overwrite, Project, SaveError};
pub use unsaved::UnsavedWork;
pub(super) use variables::{Site, Table, set_argument};
pub use wire::{Guard, PropertyTest, Target, Wire};

/// The index of each child on the way down from [`Editor::root`] to a node. The root's is empty.
pub type NodePath = Vec<usize>;

/// Why an edit cannot be made, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

impl From<&str> for Refusal {
    fn from(reason: &str) -> Self {
        Self(reason.to_owned())
    }
}

impl From<temblor_scene::SceneError> for Refusal {
    fn from(error: temblor_scene::SceneError) -> Self {
        // The line and column are of a text that the user never sees.
        Self(error.problems()[0].message.clone())
    }
}

/// Every node under `root` with its path, each before its children.
pub fn nodes(root: &temblor_scene::Node) -> Vec<(NodePath, &temblor_scene::Node)> {
    let (mut found, mut waiting) = (Vec::new(), vec![(Vec::new(), root)]);
    while let Some((path, node)) = waiting.pop() {
        let children = node.children.iter().enumerate().rev();
        waiting.extend(children.map(|(index, child)| ([&path[..], &[index]].concat(), child)));
        found.push((path, node));
    }
    found
}

/// These paths in order, without the root's and without those that are inside another.
pub fn outermost(paths: &[NodePath]) -> Vec<NodePath> {
    let mut paths: Vec<_> = paths.iter().filter(|path| !path.is_empty()).cloned().collect();
    paths.sort_unstable();
    paths.dedup_by(|later, earlier| later.starts_with(earlier));
    paths
}

/// Whether a node's own keys take it out of its parent's flow.
pub(super) fn is_free(node: &temblor_scene::Node) -> bool {
    ["at", "pins"].iter().any(|&key| node.properties.contains_key(key))
}
