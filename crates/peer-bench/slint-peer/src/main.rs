//! Slint's software renderer, with partial repaint into a reused 0RGB buffer.

use std::rc::Rc;

use scene::{Peer, Redraw, Setup, State};
use slint::platform::software_renderer::{
    MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType, TargetPixel,
};
use slint::platform::{Platform, WindowAdapter, WindowEvent};
use slint::{Model, ModelRc, PlatformError, VecModel};

slint::include_modules!();

/// softbuffer's pixel format, so that no conversion pass is needed.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Pixel(u32);

impl TargetPixel for Pixel {
    #[inline]
    fn blend(&mut self, color: PremultipliedRgbaColor) {
        const EVEN: u32 = 0x00ff_00ff;
        let keep = u32::from(255 - color.alpha);
        let scale = |channels: u32| {
            let product = channels * keep;
            (product + (product >> 8 & EVEN) + 0x0001_0001) >> 8 & EVEN
        };
        let below = scale(self.0 & EVEN) | scale(self.0 >> 8 & 0xff) << 8;
        self.0 = below + Self::from_rgb(color.red, color.green, color.blue).0;
    }

    #[inline]
    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Pixel(u32::from_be_bytes([0, red, green, blue]))
    }
}

struct Headless(Rc<MinimalSoftwareWindow>, std::time::Instant);

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(self.0.clone())
    }

    fn duration_since_start(&self) -> std::time::Duration {
        self.1.elapsed()
    }
}

struct Slint {
    window: Rc<MinimalSoftwareWindow>,
    content: Content,
    width: usize,
    state: State,
    buffer: Vec<Pixel>,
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
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        let platform = Headless(window.clone(), std::time::Instant::now());
        slint::platform::set_platform(Box::new(platform)).unwrap();
        let content = if setup.panels == 0 {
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
        };
        window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: setup.scale });
        window.set_size(slint::PhysicalSize::new(setup.width as u32, setup.height as u32));
        window.show().unwrap();
        let buffer = vec![Pixel(0); setup.pixels()];
        Slint { window, content, width: setup.width, state: State::default(), buffer }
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
        if redraw != Redraw::IfNeeded {
            self.window.request_redraw();
        }
        slint::platform::update_timers_and_animations();
        let mut repainted = 0;
        self.window.draw_if_needed(|renderer| {
            if redraw == Redraw::Everything {
                renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
            }
            let region = renderer.render(&mut self.buffer, self.width);
            repainted = region.iter().map(|(_, size)| (size.width * size.height) as usize).sum();
        });
        repainted
    }

    fn pixels(&self) -> Vec<u32> {
        self.buffer.iter().map(|pixel| pixel.0).collect()
    }
}

fn main() {
    let name = if cfg!(feature = "baked") { "slint-baked" } else { "slint" };
    match std::env::args().nth(1) {
        Some(variant) if variant == name || variant == format!("{name}-clip") => {
            scene::run::<Slint>(&variant)
        }
        _ => panic!("usage: slint-peer {name}|{name}-clip [case]"),
    }
}
