//! Shows the selection even if it is hidden, on another page, collapsed or in a closed overlay.

use temblor::Position;
use temblor::prelude::*;
use temblor_scene::Scene;

/// What has been changed on the canvas to show the selection, so that it can be put back.
#[derive(Default)]
pub(super) struct Revealed(Vec<(NodeId, Former)>);

enum Former {
    Overlay { position: Position, is_visible: bool },
    Hidden { opacity: f64 },
    Page(usize),
    Shut,
}

/// A widget that the scene hides is this faint while it is shown.
const FAINT: f64 = 0.6;

impl Revealed {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: &Scene, path: &[usize]) {
        let Some(selected) = scene.node_at(path).filter(|&it| ui.contains(it)) else { return };
        let mut lineage: Vec<_> = ui.lineage(selected).collect();
        let outermost = lineage.iter().rposition(|&it| scene.path_of(it).is_some());
        lineage.truncate(outermost.map_or(0, |index| index + 1));
        for node in lineage.into_iter().rev() {
            if !ui.is_decorator(node) {
                self.show_itself(ui, node);
                self.open_parent(ui, node);
            }
        }
    }

    fn show_itself(&mut self, ui: &mut Ui, node: NodeId) {
        let (position, is_visible) = (ui.style(node).position, ui.is_visible(node));
        if let Position::Overlay(_) = position {
            self.0.push((node, Former::Overlay { position, is_visible }));
            ui.restyle(node, |style| style.position = Position::Pinned(Pins::at(16.0, 16.0)));
            ui.set_stowed(node, false);
        } else if !is_visible {
            self.0.push((node, Former::Hidden { opacity: ui.opacity(node) }));
            ui.set_opacity(node, ui.opacity(node) * FAINT);
        }
        if !is_visible {
            ui.set_visible(node, true);
        }
    }

    fn open_parent(&mut self, ui: &mut Ui, node: NodeId) {
        let Some(parent) = ui.parent(node) else { return };
        if let Some(tabs) = ui.downcast::<Tabs>(parent) {
            let before = ui.children(parent).iter().take_while(|&&page| page != node);
            let index = before.filter(|&&page| !ui.is_decorator(page)).count();
            if ui[tabs].selected() != index {
                self.0.push((parent, Former::Page(ui[tabs].selected())));
                ui[tabs].set_selected(index);
            }
        } else if let Some(section) = ui.downcast::<Collapsible>(parent)
            && !ui[section].is_open()
        {
            self.0.push((parent, Former::Shut));
            ui[section].set_open(true);
        }
    }

    /// Makes the widgets as the scene has them again.
    pub(super) fn put_back(&mut self, ui: &mut Ui) {
        for (node, former) in self.0.drain(..).rev() {
            match former {
                _ if !ui.contains(node) => {}
                Former::Overlay { position, is_visible } => {
                    ui.set_stowed(node, true);
                    ui.set_visible(node, is_visible);
                    ui.restyle(node, |style| style.position = position);
                }
                Former::Hidden { opacity } => {
                    ui.set_visible(node, false);
                    ui.set_opacity(node, opacity);
                }
                Former::Page(index) => {
                    ui.downcast::<Tabs>(node).into_iter().for_each(|it| ui[it].set_selected(index));
                }
                Former::Shut => {
                    let section = ui.downcast::<Collapsible>(node);
                    section.into_iter().for_each(|it| ui[it].set_open(false));
                }
            }
        }
    }
}
