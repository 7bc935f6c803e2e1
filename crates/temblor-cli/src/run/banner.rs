use temblor::prelude::*;
use temblor::{Anchor, Modality, Overlay};
use temblor_scene::SceneError;

/// Shows the first of a scene's problems along the foot of the window. The pointer goes through it.
pub(super) fn banner(error: &SceneError) -> NewNode<Panel> {
    let (first, others) = error.problems().split_first().expect("an error has a problem");
    let mut heading = match &first.location {
        Some(at) => format!("Not reloaded: line {}, column {}", at.line, at.column),
        None => "Not reloaded".to_owned(),
    };
    if !others.is_empty() {
        heading += &format!(", and {} more", others.len());
    }
    let message = first.message.clone();
    let card = Panel::column()
        .card()
        .border(2.0, ColorRole::Danger)
        .margin(8.0)
        .padding(12.0)
        .gap(4.0)
        .with_children((
            Label::new(heading).bold().color(ColorRole::Danger),
            Label::new(&message).max_lines(4),
        ))
        .when_added(move |ui, card| ui.announce(card, &message));
    Panel::column()
        .justify(Justify::End)
        .overlay(Overlay { anchor: Anchor::Window, modality: Modality::Passive })
        .when_added(|ui, layer| ui.set_subtree_theme(layer, Theme::dark()))
        .with_children(card)
}
