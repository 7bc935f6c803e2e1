//! Panels inside panels. Each shakes on its own, and takes those inside it along.

use temblor::prelude::*;

pub fn panels(ui: &mut Ui) -> NewNode<Panel> {
    let mut level = |name: &str, panel: Panel, shaker: UIShaker| {
        let handle = ui.reserve::<UIShaker>();
        let button = Button::new(name).when(move |ui, _: &Clicked| ui[handle].shake());
        panel.padding(12.0).gap(12.0).centered().with_children((button, shaker.known_as(handle)))
    };
    let tinted = |color: ColorRole, radius| Panel::row().background(color).radius(radius);
    let outer = level("Shake outer", Panel::row().card().radius(12.0), UIShaker::deny());
    let middle = level("Shake middle", tinted(ColorRole::Background, 10.0), UIShaker::bump());
    let inner = level("Shake inner", tinted(ColorRole::Selection, 8.0), UIShaker::attention());
    outer.with_children(middle.grow(1.0).with_children(inner.grow(1.0)))
}
