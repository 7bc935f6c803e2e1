//! Temblor, from ordinary widgets and through the same `App` frames that a window runs.

mod mover;

use std::time::Duration;

use mover::{Mover, Pose};
use scene::{PANEL_H, PANEL_W, Peer, Redraw, Setup, State};
use temblor::prelude::*;
use temblor::{Display, Surface};

const DEJAVU_SANS: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const FRAME: Duration = Duration::from_nanos(16_666_667);

enum Content {
    Dashboard { screen: Handle<Mover>, panel: Handle<Mover>, label: Handle<Label> },
    List(Handle<ScrollView>),
}

struct Temblor {
    app: App<()>,
    content: Content,
    setup: Setup,
    state: State,
    now: Duration,
    pixels: Vec<u32>,
}

fn theme(family: String) -> Theme {
    let mut theme = Theme::dark();
    theme.text = theme.text.family(family).size(13.0);
    theme.radius = 4.0;
    for (role, rgb) in [
        (ColorRole::Background, scene::BACKGROUND),
        (ColorRole::Surface, scene::PANEL),
        (ColorRole::Border, scene::BORDER),
        (ColorRole::Text, scene::TEXT),
        (ColorRole::Track, scene::TRACK),
        (ColorRole::Accent, scene::FILL),
        (ColorRole::Control, scene::BUTTON),
    ] {
        theme.colors.set(role, Color::hex(rgb));
    }
    theme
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

impl Peer for Temblor {
    fn new(setup: Setup, _: &str) -> Self {
        let mut ui = Ui::new();
        let path = std::env::var("FONT").unwrap_or_else(|_| DEJAVU_SANS.into());
        let font = std::fs::read(&path).unwrap_or_else(|error| panic!("FONT={path}: {error}"));
        let family = ui.load_font(font).expect("FONT names a font");
        ui.set_theme(theme(family));
        let content =
            if setup.panels == 0 { list(&mut ui) } else { dashboard(&mut ui, setup.panels) };
        let mut app = App::new(ui, ());
        let mut display = Display::new(setup.width as u32, setup.height as u32);
        display.scale = setup.scale.into();
        app.set_display(app.ui().root(), display);
        let pixels = vec![0; setup.pixels()];
        Self { app, content, setup, state: State::default(), now: Duration::ZERO, pixels }
    }

    fn supports(_: &str) -> bool {
        true
    }

    fn frame(&mut self, state: &State, redraw: Redraw) -> usize {
        let (window, before) = (self.app.ui().root(), std::mem::replace(&mut self.state, *state));
        self.now += FRAME;
        if before != *state {
            self.app.edit(self.now, |ui, ()| self.content.change(ui, &before, state));
        }
        match redraw {
            Redraw::IfNeeded if !self.app.needs_frame(window) => return 0,
            Redraw::Everything => self.app.forget_pixels(window),
            _ => {}
        }
        let (width, height) = (self.setup.width as u32, self.setup.height as u32);
        let surface = Surface { pixels: &mut self.pixels, width, height, age: 1 };
        let damage = self.app.frame(window, self.now, surface).damage;
        damage.iter().map(|rect| rect.area() as usize).sum()
    }

    fn pixels(&self) -> Vec<u32> {
        self.pixels.iter().map(|pixel| pixel & 0x00ff_ffff).collect()
    }
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some(variant @ "temblor") => scene::run::<Temblor>(variant),
        _ => panic!("usage: temblor-peer temblor [case]"),
    }
}
