//! A headless Slint window, and the pixels that it draws into.

use std::rc::Rc;

use scene::{Redraw, Setup};
use slint::PlatformError;
use slint::platform::software_renderer::{
    MinimalSoftwareWindow, PremultipliedRgbaColor, RenderingRotation, RepaintBufferType,
    Rgb565Pixel, TargetPixel,
};
use slint::platform::{Platform, WindowAdapter, WindowEvent};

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

pub struct Screen {
    window: Rc<MinimalSoftwareWindow>,
    setup: Setup,
    buffer: Vec<Pixel>,
    /// What takes the place of `buffer` for a small screen.
    small: Option<Vec<Rgb565Pixel>>,
}

impl Screen {
    /// `build` creates the window's component, and what it returns is passed on.
    pub fn new<T>(setup: Setup, build: impl FnOnce() -> T) -> (Self, T) {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        let platform = Headless(window.clone(), std::time::Instant::now());
        slint::platform::set_platform(Box::new(platform)).unwrap();
        let content = build();
        window.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor: setup.scale });
        window.set_size(slint::PhysicalSize::new(setup.width as u32, setup.height as u32));
        window.show().unwrap();
        let buffer = vec![Pixel(0); setup.pixels()];
        let small = setup.is_small_screen.then(|| vec![Rgb565Pixel(0); setup.pixels()]);
        (Self { window, setup, buffer, small }, content)
    }

    /// Runs the next frame, and returns the number of pixels repainted.
    pub fn draw(&mut self, redraw: Redraw) -> usize {
        if redraw != Redraw::IfNeeded {
            self.window.request_redraw();
        }
        slint::platform::update_timers_and_animations();
        let mut repainted = 0;
        self.window.draw_if_needed(|renderer| {
            if redraw == Redraw::Everything {
                renderer.set_repaint_buffer_type(RepaintBufferType::NewBuffer);
            }
            let region = match &mut self.small {
                None => renderer.render(&mut self.buffer, self.setup.width),
                Some(small) => {
                    renderer.set_rendering_rotation(RenderingRotation::Rotate90);
                    renderer.render(small, self.setup.height)
                }
            };
            repainted = region.iter().map(|(_, size)| (size.width * size.height) as usize).sum();
        });
        repainted
    }

    pub fn pixels(&self) -> Vec<u32> {
        if let Some(small) = &self.small {
            return self.setup.read_small_screen(|at| small[at].0);
        }
        self.buffer.iter().map(|pixel| pixel.0).collect()
    }
}
