//! The commands that make, open and detach components.

use temblor::prelude::*;
use temblor_scene::{Node, Role};

use super::dialogs::Answer;
use super::model::{Edit, Editor, NodePath, Refusal, Site, component};
use super::{Studio, look};

/// How many of the places that use something a dialog lists.
const PLACES_LISTED: usize = 8;

/// The selected node, if it is the only one and a component can be made of it.
pub(super) fn extractable(editor: &Editor) -> Option<&NodePath> {
    let [path] = editor.selected() else { return None };
    let (node, widget) = editor.node(path)?;
    (!path.is_empty() && widget.role != Role::Decorator && node.component().is_none())
        .then_some(path)
}

/// The selected node and its component, if it is the only one and is a use.
pub(super) fn selected_use(editor: &Editor) -> Option<(&NodePath, &str)> {
    let [path] = editor.selected() else { return None };
    Some((path, editor.root().descendant(path).and_then(Node::component)?))
}

impl Studio {
    pub(super) fn make_component(&mut self, ui: &mut Ui) {
        let Some(path) = extractable(self.editor()) else { return };
        self.edit_or_refuse(ui, component::extract(self.editor(), path));
    }

    pub(super) fn detach(&mut self, ui: &mut Ui) {
        let Some((path, _)) = selected_use(self.editor()) else { return };
        self.edit_or_refuse(ui, component::detach(self.editor(), path));
    }

    pub(super) fn open_selected_component(&mut self, ui: &mut Ui) {
        let Some(name) = selected_use(self.editor()).map(|it| it.1.to_owned()) else { return };
        self.open_component(ui, Some(&name));
        self.select(ui, Some(Vec::new()));
    }

    fn edit_or_refuse(&mut self, ui: &mut Ui, edit: Result<Edit, Refusal>) {
        match edit {
            Ok(edit) => self.edit(ui, &edit),
            Err(refusal) => self.notify(ui, ToastKind::Warning, refusal.0),
        }
    }

    /// Says that a variable or a component cannot be deleted, and where it is used.
    pub(super) fn report_uses(&mut self, ui: &mut Ui, name: &str, sites: &[Site]) {
        let describe = |site: &Site| {
            let caption =
                site.node(self.editor().document()).map(look::caption).unwrap_or_default();
            let within = site.component.as_ref().map(|name| format!(", in the component {name}"));
            caption + &within.unwrap_or_default()
        };
        let mut lines: Vec<_> = sites.iter().take(PLACES_LISTED).map(describe).collect();
        lines.extend(
            (sites.len() > PLACES_LISTED)
                .then(|| format!("And {} more", sites.len() - PLACES_LISTED)),
        );
        let Some(first) = sites.first().cloned() else { return };
        let show = Answer::plain("Select the first", move |studio, ui| {
            studio.open_component(ui, first.component.as_deref());
            studio.select(ui, Some(first.path.clone()));
        });
        let title = format!("“{name}” is in use, so it stays");
        self.ask(ui, title, lines.join("\n"), [show, Answer::primary("OK", |_, _| {})]);
    }
}
