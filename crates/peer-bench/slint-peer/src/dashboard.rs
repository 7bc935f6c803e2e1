//! The dashboard, changed through properties and models.

use scene::{Peer, Redraw, Setup, State};
use slint::{Model, ModelRc, VecModel};

use crate::screen::Screen;
use crate::ui::{Dashboard, List, PanelData, RowData};

pub struct Slint {
    screen: Screen,
    content: Content,
    state: State,
}

enum Content {
    Dashboard(Dashboard, ModelRc<PanelData>),
    List(List),
}

fn row(panel: usize, row: usize) -> RowData {
    RowData { label: scene::label(panel, row).into(), filled: scene::progress(panel, row) }
}

fn panel(index: usize) -> PanelData {
    let rows = (0..scene::ROWS_PER_PANEL).map(|r| row(index, r));
    let (x, y) = scene::origin(index);
    PanelData {
        x: x as f32,
        y: y as f32,
        shaken: index == scene::TARGET,
        title: scene::title(index).into(),
        rows: ModelRc::new(rows.collect::<VecModel<_>>()),
    }
}

impl Peer for Slint {
    fn new(setup: Setup, variant: &str) -> Self {
        let (screen, content) = Screen::new(setup, || {
            if setup.panels == 0 {
                let ui = List::new().unwrap();
                let rows = scene::list_rows().map(|(panel, r)| row(panel, r));
                ui.set_rows(ModelRc::new(rows.collect::<VecModel<_>>()));
                Content::List(ui)
            } else {
                let ui = Dashboard::new().unwrap();
                let panels = ModelRc::new((0..setup.panels).map(panel).collect::<VecModel<_>>());
                ui.set_panels(panels.clone());
                ui.set_clip_panels(variant.ends_with("-clip"));
                Content::Dashboard(ui, panels)
            }
        });
        Slint { screen, content, state: State::default() }
    }

    fn supports(case: &str) -> bool {
        // Baked glyphs exist only at the scale that they were baked for.
        case != "shake-rotate" && !(cfg!(feature = "baked") && Setup::of(case).scale != 1.0)
    }

    fn frame(&mut self, state: &State, redraw: Redraw) -> usize {
        let before = std::mem::replace(&mut self.state, *state);
        match &self.content {
            Content::List(ui) if before.scroll != state.scroll => ui.invoke_scroll_to(state.scroll),
            Content::List(_) => {}
            Content::Dashboard(ui, panels) => {
                if before.panel != state.panel {
                    ui.set_panel_dx(state.panel.0);
                    ui.set_panel_dy(state.panel.1);
                }
                if before.screen != state.screen {
                    ui.set_screen_dx(state.screen.0);
                    ui.set_screen_dy(state.screen.1);
                }
                if before.tick != state.tick {
                    let row = RowData {
                        label: scene::live_label(state.tick).into(),
                        filled: scene::progress(scene::TARGET, scene::LIVE_ROW),
                    };
                    panels.row_data(scene::TARGET).unwrap().rows.set_row_data(scene::LIVE_ROW, row);
                }
            }
        }
        self.screen.draw(redraw)
    }

    fn pixels(&self) -> Vec<u32> {
        self.screen.pixels()
    }
}
