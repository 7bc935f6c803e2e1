//! Has the app draw into softbuffer's buffer, and presents what it wrote.

use std::any::Any;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use softbuffer::{Context, Rect, SoftBufferError};
use temblor_core::paint::DeviceRect;
use temblor_core::{App, Display, Surface};
use winit::window::Window;

use super::Root;
use crate::Error;

/// How much of a frame goes to the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    Damage,
    Whole,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Presented,
    Unchanged,
}

pub(super) struct Presenter {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
    size: (u32, u32),
    frames_at_this_size: u8,
    damage: Vec<Rect>,
    /// softbuffer on macOS gives a blank buffer for each frame. There the app draws into this one,
    /// which is then copied, so that it still repaints only what has changed.
    kept: Option<KeptPicture>,
}

#[derive(Default)]
struct KeptPicture {
    pixels: Vec<u32>,
    size: (u32, u32),
}

impl KeptPicture {
    fn surface(&mut self, width: u32, height: u32) -> Surface<'_> {
        let age = u8::from(std::mem::replace(&mut self.size, (width, height)) == (width, height));
        self.pixels.resize(width as usize * height as usize, 0);
        Surface { pixels: &mut self.pixels, width, height, age }
    }
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Error> {
        let surface = Context::new(Arc::clone(window))
            .and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)))
            .map_err(Error::could_not("give the window a 24-bit pixel buffer"))?;
        let window = Arc::clone(window);
        let kept = cfg!(target_os = "macos").then(KeptPicture::default);
        Ok(Self { surface, kept, window, size: (0, 0), frames_at_this_size: 0, damage: Vec::new() })
    }

    pub(super) fn present<S: Any>(
        &mut self,
        app: &mut App<S>,
        root: Root,
        now: Duration,
        extent: Extent,
    ) -> Result<Outcome, Error> {
        self.try_present(app, root, now, extent).map_err(Error::could_not("show a frame"))
    }

    fn try_present<S: Any>(
        &mut self,
        app: &mut App<S>,
        root: Root,
        now: Duration,
        extent: Extent,
    ) -> Result<Outcome, SoftBufferError> {
        let Display { width, height, .. } = app.display(root);
        let Some((columns, rows)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(Outcome::Unchanged);
        };
        if self.size != (width, height) {
            self.surface.resize(columns, rows)?;
            (self.size, self.frames_at_this_size) = ((width, height), 0);
        }

        let area = width as usize * height as usize;
        let mut draw = |surface: Surface| {
            self.damage.clear();
            self.damage
                .extend(app.frame(root, now, surface).damage.iter().filter_map(to_softbuffer));
            extent == Extent::Whole || !self.damage.is_empty()
        };
        let buffer = if let Some(kept) = &mut self.kept {
            if !draw(kept.surface(width, height)) {
                return Ok(Outcome::Unchanged);
            }
            let mut buffer = self.surface.buffer_mut()?;
            buffer[..area].copy_from_slice(&kept.pixels);
            buffer
        } else {
            let mut buffer = self.surface.buffer_mut()?;
            // On Wayland a buffer keeps its age through a resize, though not its picture.
            let age = if buffer.age() <= self.frames_at_this_size { buffer.age() } else { 0 };
            if !draw(Surface { pixels: &mut buffer[..area], width, height, age }) {
                return Ok(Outcome::Unchanged);
            }
            buffer
        };
        self.window.pre_present_notify();
        match extent {
            Extent::Damage => buffer.present_with_damage(&self.damage)?,
            Extent::Whole => buffer.present()?,
        }
        self.frames_at_this_size = self.frames_at_this_size.saturating_add(1);
        Ok(Outcome::Presented)
    }
}

fn to_softbuffer(rect: &DeviceRect) -> Option<Rect> {
    Some(Rect {
        x: rect.x0.try_into().ok()?,
        y: rect.y0.try_into().ok()?,
        width: NonZeroU32::new(rect.width())?,
        height: NonZeroU32::new(rect.height())?,
    })
}

#[cfg(test)]
mod tests {
    use temblor_core::Ui;
    use temblor_core::paint::Color;

    use super::*;

    #[test]
    fn a_kept_picture_is_repainted_only_when_it_changes_or_is_resized() {
        let (mut app, mut kept) = (App::new(Ui::new(), ()), KeptPicture::default());
        let root = app.ui().root();
        app.ui_mut()[root].set_background(Color::WHITE);
        let mut repainted = |width, height| -> u32 {
            app.set_display(root, Display::new(width, height));
            let frame = app.frame(root, Duration::ZERO, kept.surface(width, height));
            assert!(kept.pixels.iter().all(|&pixel| pixel == Color::WHITE.to_pixel()));
            frame.damage.iter().map(|rect| rect.width() * rect.height()).sum()
        };
        assert_eq!([repainted(40, 30), repainted(40, 30)], [1200, 0]);
        assert_eq!([repainted(30, 50), repainted(30, 50)], [1500, 0]);
    }
}
