//! An `App` with the scenes' font and colours, and the pixels that it draws into.

use std::time::Duration;

use scene::{Redraw, Setup};
use temblor::prelude::*;
use temblor::{Display, PixelFormat, Scanout, ScreenLayout, ScreenRotation, Surface};

const DEJAVU_SANS: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const FRAME: Duration = Duration::from_nanos(16_666_667);

pub struct Screen {
    app: App<()>,
    setup: Setup,
    now: Duration,
    pixels: Vec<u32>,
    /// What takes the place of `pixels` for a small screen, and that screen's memory.
    small: Option<(Scanout, Vec<u8>)>,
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

impl Screen {
    /// `build` fills the window, and what it returns is passed on.
    pub fn new<T>(setup: Setup, build: impl FnOnce(&mut Ui) -> T) -> (Self, T) {
        let mut ui = Ui::new();
        let path = std::env::var("FONT").unwrap_or_else(|_| DEJAVU_SANS.into());
        let font = std::fs::read(&path).unwrap_or_else(|error| panic!("FONT={path}: {error}"));
        let family = ui.load_font(font).expect("FONT names a font");
        ui.set_theme(theme(family));
        ui.set_render_threads(1);
        let content = build(&mut ui);
        let mut app = App::new(ui, ());
        let mut display = Display::new(setup.width as u32, setup.height as u32);
        display.scale = setup.scale.into();
        app.set_display(app.ui().root(), display);
        let pixels = vec![0; setup.pixels()];
        let small = setup.is_small_screen.then(|| {
            let layout = ScreenLayout::new(display.height, display.width, PixelFormat::Rgb565);
            (Scanout::new(layout.rotation(ScreenRotation::By90)), vec![0; layout.byte_length()])
        });
        (Self { app, setup, now: Duration::ZERO, pixels, small }, content)
    }

    /// Changes the tree or its data, at the time of the next frame.
    pub fn edit(&mut self, change: impl FnOnce(&mut Ui)) {
        self.app.edit(self.now + FRAME, |ui, ()| change(ui));
    }

    /// Runs the next frame, and returns the number of pixels repainted.
    pub fn draw(&mut self, redraw: Redraw) -> usize {
        self.now += FRAME;
        self.draw_now(redraw)
    }

    /// Draws every pixel of the last frame again.
    pub fn repaint(&mut self) {
        self.draw_now(Redraw::Everything);
    }

    fn draw_now(&mut self, redraw: Redraw) -> usize {
        let window = self.app.ui().root();
        match redraw {
            Redraw::IfNeeded if !self.app.needs_frame(window) => return 0,
            Redraw::Everything => self.app.forget_pixels(window),
            _ => {}
        }
        let (width, height) = (self.setup.width as u32, self.setup.height as u32);
        let surface = Surface { pixels: &mut self.pixels, width, height, age: 1 };
        let damage = match &mut self.small {
            None => self.app.frame(window, self.now, surface).damage,
            Some((scanout, memory)) => {
                self.app.scan_out(window, self.now, scanout, memory, 1).damage
            }
        };
        damage.iter().map(|rect| rect.area() as usize).sum()
    }

    pub fn pixels(&self) -> Vec<u32> {
        if let Some((_, memory)) = &self.small {
            return self.setup.read_small_screen(|at| u16::from_le_bytes(memory.as_chunks().0[at]));
        }
        self.pixels.iter().map(|pixel| pixel & 0x00ff_ffff).collect()
    }
}
