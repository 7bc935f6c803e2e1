//! Has the app draw straight into softbuffer's buffer, and presents what it wrote.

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
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Error> {
        let surface = Context::new(Arc::clone(window))
            .and_then(|context| softbuffer::Surface::new(&context, Arc::clone(window)))
            .map_err(Error::could_not("give the window a 24-bit pixel buffer"))?;
        let window = Arc::clone(window);
        Ok(Self { surface, window, size: (0, 0), frames_at_this_size: 0, damage: Vec::new() })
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
        let Display { width, height, .. } = app.ui().display(root);
        let Some((columns, rows)) = NonZeroU32::new(width).zip(NonZeroU32::new(height)) else {
            return Ok(Outcome::Unchanged);
        };
        if self.size != (width, height) {
            self.surface.resize(columns, rows)?;
            (self.size, self.frames_at_this_size) = ((width, height), 0);
        }

        let mut buffer = self.surface.buffer_mut()?;
        // On Wayland a buffer keeps its age through a resize, though not its picture.
        let age = if buffer.age() <= self.frames_at_this_size { buffer.age() } else { 0 };
        let pixels = &mut buffer[..width as usize * height as usize];
        let frame = app.frame(root, now, Surface { pixels, width, height, age });
        self.damage.clear();
        self.damage.extend(frame.damage.iter().filter_map(to_softbuffer));
        if self.damage.is_empty() && extent == Extent::Damage {
            return Ok(Outcome::Unchanged);
        }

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
