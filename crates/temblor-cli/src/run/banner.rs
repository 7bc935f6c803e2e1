use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay};
use temblor_scene::SceneError;

/// Shows the first of a scene's problems along the foot of the window. The pointer goes through it.
pub(super) fn show(ui: &mut Ui, error: &SceneError) -> NodeId {
    let overlay = Overlay { anchor: Anchor::Window, modality: Modality::Passive };
    let layer = ui.add(ui.root(), Panel::column().justify(Justify::End).overlay(overlay));
    ui.set_subtree_theme(layer, Theme::dark());
    let card =
        Panel::column().card().border(2.0, ColorRole::Danger).margin(8.0).padding(12.0).gap(4.0);
    let card = ui.add(layer, card);

    let (first, others) = error.problems().split_first().expect("an error has a problem");
    let mut heading = match &first.location {
        Some(at) => format!("Not reloaded: line {}, column {}", at.line, at.column),
        None => "Not reloaded".to_owned(),
    };
    if !others.is_empty() {
        heading += &format!(", and {} more", others.len());
    }
    ui.add(card, Label::new(heading).bold().color(ColorRole::Danger));
    ui.add(card, Label::new(&first.message).max_lines(4));
    ui.announce(card, &first.message);
    layer.id()
}
