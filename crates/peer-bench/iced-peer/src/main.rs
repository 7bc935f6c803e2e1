//! iced 0.14 on iced_tiny_skia, driven headless through its public damage functions.

mod shift;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Instant;

use iced_core::text::{Shaping, Wrapping};
use iced_core::{
    Alignment, Border, Color, Event, Font, Padding, Rectangle, Size, Theme, Vector, border,
    clipboard, mouse, renderer, window,
};
use iced_graphics::{Viewport, damage};
use iced_runtime::user_interface::{Cache, UserInterface};
use iced_tiny_skia::{Layer, Renderer};
use iced_widget::{Column, Row, Text, button, container, lazy, progress_bar};
use scene::{COLUMNS, Peer, Redraw, Setup, State, TARGET};
use shift::{Element, Shift};

fn color(rgb: u32) -> Color {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color::from_rgb8(r, g, b)
}

fn text(content: String, size: u32) -> Text<'static, Theme, Renderer> {
    Text::new(content).size(size).shaping(Shaping::Basic).wrapping(Wrapping::None)
}

fn row(label: String, progress: f32) -> Element {
    let bar =
        progress_bar(0.0..=120.0, progress).length(120).girth(10).style(|_| progress_bar::Style {
            background: color(scene::TRACK).into(),
            bar: color(scene::FILL).into(),
            border: border::rounded(4),
        });
    let button = button(text(scene::BUTTON_LABEL.into(), 13).center())
        .width(72)
        .height(22)
        .padding(0)
        .on_press(())
        .style(|_, _| button::Style {
            background: Some(color(scene::BUTTON).into()),
            text_color: color(scene::TEXT),
            border: border::rounded(4),
            ..Default::default()
        });
    Row::with_children([text(label, 13).width(128).into(), bar.into(), button.into()])
        .spacing(12)
        .align_y(Alignment::Center)
        .into()
}

fn panel(index: usize, tick: usize) -> Element {
    let rows = (0..scene::ROWS_PER_PANEL).map(|r| {
        let live = tick > 0 && r == scene::LIVE_ROW;
        let label = if live { scene::live_label(tick) } else { scene::label(index, r) };
        row(label, scene::progress(index, r))
    });
    let title = text(scene::title(index), 16).height(24);
    container(Column::new().push(title).extend(rows).spacing(4))
        .width(scene::PANEL_W as f32)
        .height(scene::PANEL_H as f32)
        .padding(Padding::from([8, 12]))
        .style(|_| container::Style {
            background: Some(color(scene::PANEL).into()),
            border: Border { color: color(scene::BORDER), width: 1.0, radius: 8.into() },
            ..Default::default()
        })
        .into()
}

struct Iced {
    setup: Setup,
    own_layer: bool,
    lazy: bool,
    state: State,
    panel_offset: Rc<Cell<Vector>>,
    screen_offset: Rc<Cell<Vector>>,
    ui: Option<UserInterface<'static, (), Theme, Renderer>>,
    renderer: Renderer,
    shown: Option<Vec<Layer>>,
    pixmap: tiny_skia::Pixmap,
    mask: tiny_skia::Mask,
}

impl Iced {
    fn shift(&self, content: Element, offset: &Rc<Cell<Vector>>) -> Element {
        Element::new(Shift {
            content,
            offset: offset.clone(),
            own_layer: self.own_layer,
            clip: None,
        })
    }

    fn cell(&self, index: usize) -> Element {
        if index == TARGET {
            self.shift(panel(index, self.state.tick), &self.panel_offset)
        } else if self.lazy {
            lazy(index, |&index| panel(index, 0)).into()
        } else {
            panel(index, 0)
        }
    }

    fn dashboard(&self) -> Element {
        let lines = (0..self.setup.panels / COLUMNS).map(|line| {
            let cells = (0..COLUMNS).map(|column| self.cell(line * COLUMNS + column));
            Row::with_children(cells).spacing(16).into()
        });
        let grid = Column::with_children(lines).spacing(16).padding(8);
        self.shift(grid.into(), &self.screen_offset)
    }

    fn list(&self) -> Element {
        let rows = scene::list_rows()
            .map(|(panel, r)| row(scene::label(panel, r), scene::progress(panel, r)));
        let content = Column::with_children(rows).spacing(4).padding([8, 20]).into();
        let clip = Rectangle {
            x: 8.0,
            y: 8.0,
            width: scene::PANEL_W as f32,
            height: scene::LIST_H as f32,
        };
        Element::new(Shift {
            content,
            offset: self.screen_offset.clone(),
            own_layer: false,
            clip: Some(clip),
        })
    }

    fn viewport(&self) -> Viewport {
        let size = Size::new(self.setup.width as u32, self.setup.height as u32);
        Viewport::with_physical_size(size, self.setup.scale)
    }

    fn rebuild(&mut self) {
        let cache = self.ui.take().map_or_else(Cache::new, UserInterface::into_cache);
        let root = if self.setup.panels == 0 { self.list() } else { self.dashboard() };
        let size = self.viewport().logical_size();
        self.ui = Some(UserInterface::build(root, size, cache, &mut self.renderer));
    }
}

impl Peer for Iced {
    fn new(setup: Setup, variant: &str) -> Self {
        let tuned = variant == "iced-tuned";
        let mut iced = Iced {
            setup,
            own_layer: tuned,
            lazy: tuned,
            state: State::default(),
            panel_offset: Rc::default(),
            screen_offset: Rc::default(),
            ui: None,
            renderer: Renderer::new(Font::with_name("DejaVu Sans"), 13.into()),
            shown: None,
            pixmap: tiny_skia::Pixmap::new(setup.width as u32, setup.height as u32).unwrap(),
            mask: tiny_skia::Mask::new(setup.width as u32, setup.height as u32).unwrap(),
        };
        iced.rebuild();
        iced
    }

    fn supports(case: &str) -> bool {
        case != "shake-rotate" && !Setup::of(case).is_small_screen
    }

    fn frame(&mut self, state: &State, redraw: Redraw) -> usize {
        let before = std::mem::replace(&mut self.state, *state);
        if before == *state && redraw == Redraw::IfNeeded {
            // iced's shell sleeps unless a message or a redraw request arrives.
            return 0;
        }
        self.panel_offset.set(Vector::new(state.panel.0, state.panel.1));
        self.screen_offset.set(Vector::new(state.screen.0, state.screen.1 - state.scroll));
        if before.tick != state.tick {
            self.rebuild();
        }

        let viewport = self.viewport();
        let (ui, renderer) = (self.ui.as_mut().unwrap(), &mut self.renderer);
        let cursor = mouse::Cursor::Unavailable;
        let event = Event::Window(window::Event::RedrawRequested(Instant::now()));
        let _ = ui.update(&[event], cursor, renderer, &mut clipboard::Null, &mut Vec::new());
        let style = renderer::Style { text_color: color(scene::TEXT) };
        ui.draw(renderer, &Theme::Dark, &style, cursor);

        // The steps iced's compositor takes for a buffer of age 1.
        let screen = Rectangle::with_size(viewport.logical_size());
        let changed = match &self.shown {
            Some(shown) if redraw != Redraw::Everything => {
                damage::diff(shown, renderer.layers(), |layer| vec![layer.bounds], Layer::damage)
            }
            _ => vec![screen],
        };
        self.shown = Some(renderer.layers().to_vec());
        if changed.is_empty() {
            return 0;
        }
        let regions = damage::group(changed, screen);
        let background = color(scene::BACKGROUND);
        renderer.draw(&mut self.pixmap.as_mut(), &mut self.mask, &viewport, &regions, background);
        regions.iter().map(|region| (*region * self.setup.scale).area() as usize).sum()
    }

    fn pixels(&self) -> Vec<u32> {
        // iced swaps red and blue in its colours, so the pixmap's bytes are already BGRA.
        let bytes = self.pixmap.data().chunks(4);
        bytes.map(|p| u32::from_le_bytes([p[0], p[1], p[2], 0])).collect()
    }
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some(variant @ ("iced" | "iced-tuned")) => {
            scene::run(variant, &[scene::dashboard_runner::<Iced>()])
        }
        _ => panic!("usage: iced-peer iced|iced-tuned [case]"),
    }
}
