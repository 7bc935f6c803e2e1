//! The dashboard, changed through handles and setters.

use scene::{PANEL_H, PANEL_W, Peer, Redraw, Setup, State};
use temblor::prelude::*;

use crate::mover::{Mover, Pose};
use crate::screen::Screen;

enum Content {
    Dashboard { screen: Handle<Mover>, panel: Handle<Mover>, label: Handle<Label> },
    List(Handle<ScrollView>),
}

pub struct Dashboard {
    screen: Screen,
    content: Content,
    state: State,
}

/// Returns the row's label.
fn add_row(ui: &mut Ui, parent: NodeId, panel: usize, index: usize) -> Handle<Label> {
    let row = ui.add(parent, Panel::row().gap(12.0).align(Align::Center));
    let text = scene::label(panel, index);
    let label = ui.add(row, Label::new(&text).size(128.0, 22.0));
    let filled = f64::from(scene::progress(panel, index)) / 120.0;
    ui.add(row, ProgressBar::new(text, filled).size(120.0, 10.0));
    ui.add(row, Button::new(scene::BUTTON_LABEL).size(72.0, 22.0));
    label
}

/// Returns the panel, and the label of its `LIVE_ROW`.
fn add_panel(ui: &mut Ui, index: usize) -> (Handle<Panel>, Handle<Label>) {
    let (x, y) = scene::origin(index);
    let look = Panel::column().background(ColorRole::Surface).border(1.0, ColorRole::Border);
    let placed = look.radius(8.0).at(x as f64, y as f64).size(PANEL_W as f64, PANEL_H as f64);
    let panel = ui.add(ui.root(), placed.padding((12.0, 8.0)).gap(4.0));
    ui.add(panel, Label::new(scene::title(index)).font_size(16.0).height(24.0));
    let labels: [_; scene::ROWS_PER_PANEL] =
        std::array::from_fn(|row| add_row(ui, panel.id(), index, row));
    (panel, labels[scene::LIVE_ROW])
}

fn dashboard(ui: &mut Ui, panels: usize) -> Content {
    let panels: Vec<_> = (0..panels).map(|index| add_panel(ui, index)).collect();
    let (target, label) = panels[scene::TARGET];
    let screen = ui.add(ui.root(), Mover::default());
    Content::Dashboard { screen, panel: ui.add(target, Mover::default()), label }
}

fn list(ui: &mut Ui) -> Content {
    let placed =
        ScrollView::new("Services").at(8.0, 8.0).size(PANEL_W as f64, scene::LIST_H as f64);
    let list = ui.add(ui.root(), placed.padding((12.0, 0.0)).gap(4.0));
    for (panel, row) in scene::list_rows() {
        add_row(ui, list.id(), panel, row);
    }
    Content::List(list)
}

impl Content {
    fn change(&self, ui: &mut Ui, before: &State, state: &State) {
        match *self {
            Self::List(list) => ui[list].set_offset((0.0, f64::from(state.scroll))),
            Self::Dashboard { screen, panel, label } => {
                if (before.panel, before.degrees) != (state.panel, state.degrees) {
                    ui[panel].set_pose(Pose { offset: state.panel, degrees: state.degrees });
                }
                if before.screen != state.screen {
                    ui[screen].set_pose(Pose { offset: state.screen, degrees: 0.0 });
                }
                if before.tick != state.tick {
                    ui[label].set_text(scene::live_label(state.tick));
                }
            }
        }
    }
}

impl Peer for Dashboard {
    fn new(setup: Setup, _: &str) -> Self {
        let (screen, content) = Screen::new(setup, |ui| {
            if setup.panels == 0 { list(ui) } else { dashboard(ui, setup.panels) }
        });
        Self { screen, content, state: State::default() }
    }

    fn supports(_: &str) -> bool {
        true
    }

    fn frame(&mut self, state: &State, redraw: Redraw) -> usize {
        let before = std::mem::replace(&mut self.state, *state);
        if before != *state {
            self.screen.edit(|ui| self.content.change(ui, &before, state));
        }
        self.screen.draw(redraw)
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
