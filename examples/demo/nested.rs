//! Panels inside panels. Each shakes on its own, and takes those inside it along.

use temblor::prelude::*;

pub fn add(ui: &mut Ui, mut parent: NodeId) {
    let levels = [
        ("Shake outer", Panel::row().card(), UIShaker::deny()),
        ("Shake middle", Panel::row().background(ColorRole::Background), UIShaker::bump()),
        ("Shake inner", Panel::row().background(ColorRole::Selection), UIShaker::attention()),
    ];
    for (depth, (name, panel, shaker)) in levels.into_iter().enumerate() {
        let panel = panel.radius(12.0 - 2.0 * depth as f64).padding(12.0).gap(12.0).centered();
        let panel = ui.add(parent, panel.grow(if depth == 0 { 0.0 } else { 1.0 }));
        let button = ui.add(panel, Button::new(name));
        let shaker = ui.add(panel, shaker);
        ui.on(button, move |ui, _: &Clicked| ui[shaker].shake());
        parent = panel.id();
    }
}
