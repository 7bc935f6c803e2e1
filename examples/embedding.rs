//! A HUD over a game that has its own window, loop and pixels.
//!
//! Click the world to take a hit, which shakes the game's camera. A click on the HUD stays there.
//! Nothing here needs Temblor's `window` feature.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::{Duration, Instant};

use temblor::prelude::*;
use temblor::{Display, Input, PointerButton, PointerKind, Surface, Wake};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Window as GameWindow, WindowId};

const FRAME: Duration = Duration::from_micros(16_667);

type Screen = softbuffer::Surface<Rc<GameWindow>, Rc<GameWindow>>;

/// All that the game knows of Temblor.
struct Hud {
    app: App<()>,
    health: Signal<f64>,
    camera: Handle<UIShaker>,
    /// Premultiplied, and clear where there is no widget. It is kept, so only changes are drawn.
    pixels: Vec<u32>,
}

impl Hud {
    fn new() -> Self {
        let mut ui = Ui::new();
        let root = ui.root();
        ui.set_theme(Theme::dark());
        ui[root].set_background(Color::TRANSPARENT);
        let (health, camera) = (ui.signal(1.0), ui.reserve());
        let card = Panel::row().card().padding(12.0).gap(12.0).align(Align::Center).at(16.0, 16.0);
        let card = card.with_children((
            Label::new("Health"),
            ProgressBar::new("Health", 1.0)
                .width(160.0)
                .follow(move |ui| ui[health], ProgressBar::set_value),
            Button::new("Heal").primary().when(move |ui, _: &Clicked| ui[health] = 1.0),
        ));
        // A shaker moves its parent. This one's is empty, so the HUD stays still.
        let shaker = UIShaker::shake_action(FRAME * 30, 14.0, 14.0, 2, 0.0).known_as(camera);
        ui.add_children(root, (card, Panel::stack().with_children(shaker)));
        Self { app: App::new(ui, ()), health, camera, pixels: Vec::new() }
    }

    /// Says whether the HUD took the event.
    fn input(&mut self, now: Duration, event: &WindowEvent, scale: f64) -> bool {
        let input = match event {
            WindowEvent::CursorMoved { position, .. } => {
                let point = Point::new(position.x / scale, position.y / scale);
                Input::PointerMoved(point, PointerKind::Mouse)
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                let change = if state.is_pressed() { Input::PointerDown } else { Input::PointerUp };
                change(PointerButton::Primary)
            }
            WindowEvent::CursorLeft { .. } => Input::PointerLeft,
            _ => return false,
        };
        self.app.input(self.app.ui().root(), now, input)
    }

    fn take_hit(&mut self, now: Duration) {
        self.app.edit(now, |ui, _| {
            ui[self.health] = (ui[self.health] - 0.2).max(0.0);
            ui[self.camera].shake();
        });
    }

    /// Brings the pixels up to date, and gives the camera's offset in device pixels.
    fn draw(&mut self, now: Duration, display: Display) -> Vec2 {
        let (root, Display { width, height, .. }) = (self.app.ui().root(), display);
        let age = u8::from(self.app.display(root) == display);
        self.app.set_display(root, display);
        self.pixels.resize(width as usize * height as usize, 0);
        self.app.frame(root, now, Surface { pixels: &mut self.pixels, width, height, age });
        self.app.ui()[self.camera].offset() * display.scale
    }
}

struct Game {
    hud: Hud,
    started: Instant,
    next_frame: Duration,
    screen: Option<Screen>,
}

impl Game {
    fn draw(&mut self) -> Result<(), Box<dyn Error>> {
        let Some(screen) = &mut self.screen else { return Ok(()) };
        let ((width, height), scale) =
            (screen.window().inner_size().into(), screen.window().scale_factor());
        let Some((columns, rows)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(());
        };
        let now = self.started.elapsed();
        let camera = self.hud.draw(now, Display { scale, ..Display::new(width, height) });
        self.next_frame = now + FRAME;

        screen.resize(columns, rows)?;
        let mut buffer = screen.buffer_mut()?;
        for (index, (pixel, &hud)) in (0..).zip(buffer.iter_mut().zip(&self.hud.pixels)) {
            let (x, y) = (f64::from(index % width), f64::from(index / width));
            *pixel = over(hud, ground((x - camera.x) / scale, (y - camera.y) / scale));
        }
        Ok(buffer.present()?)
    }
}

/// The game's world: a chequered lawn.
fn ground(x: f64, y: f64) -> u32 {
    if ((x / 64.0).floor() + (y / 64.0).floor()) % 2.0 == 0.0 { 0x4c8c4a } else { 0x5fa058 }
}

/// A premultiplied pixel over an opaque one. A GPU calls this `ONE, ONE_MINUS_SRC_ALPHA`.
fn over(top: u32, bottom: u32) -> u32 {
    let ([alpha, red, green, blue], under) = (top.to_be_bytes(), bottom.to_be_bytes());
    let through = |channel: u8| (u32::from(channel) * u32::from(255 - alpha) / 255) as u8;
    let [red, green, blue] =
        [red + through(under[1]), green + through(under[2]), blue + through(under[3])];
    u32::from_be_bytes([0, red, green, blue])
}

fn open_screen(event_loop: &ActiveEventLoop) -> Result<Screen, Box<dyn Error>> {
    let size = LogicalSize::new(640, 400);
    let attributes = GameWindow::default_attributes().with_title("Game").with_inner_size(size);
    let window = Rc::new(event_loop.create_window(attributes)?);
    Ok(Screen::new(&softbuffer::Context::new(Rc::clone(&window))?, window)?)
}

impl ApplicationHandler for Game {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.screen = Some(open_screen(event_loop).expect("the game cannot open its window"));
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &self.screen else { return };
        let now = self.started.elapsed();
        if self.hud.input(now, &event, screen.window().scale_factor()) {
            return;
        }
        match event {
            WindowEvent::MouseInput { state, .. } if state.is_pressed() => self.hud.take_hit(now),
            WindowEvent::RedrawRequested => self.draw().expect("the game cannot show its frame"),
            WindowEvent::CloseRequested => event_loop.exit(),
            _ => {}
        }
    }

    // This world stands still, so the HUD alone decides when to wake. Most games draw regardless.
    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &self.screen else { return };
        let now = self.started.elapsed();
        self.hud.app.advance(now);
        event_loop.set_control_flow(match self.hud.app.wake() {
            Wake::Idle => ControlFlow::Wait,
            Wake::At(time) => ControlFlow::WaitUntil(self.started + time),
            Wake::NextFrame if now < self.next_frame => {
                ControlFlow::WaitUntil(self.started + self.next_frame)
            }
            Wake::NextFrame => {
                screen.window().request_redraw();
                ControlFlow::Wait
            }
        });
    }

    // This commits the HUD's edits, and lets its handlers save their work.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.hud.app.shut_down(self.started.elapsed());
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (hud, started) = (Hud::new(), Instant::now());
    let mut game = Game { hud, started, next_frame: Duration::ZERO, screen: None };
    Ok(EventLoop::new()?.run_app(&mut game)?)
}
