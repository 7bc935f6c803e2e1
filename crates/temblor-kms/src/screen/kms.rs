//! Kernel mode setting: two dumb buffers, of which one is shown while the other is written.
//!
//! Where the driver has to copy pixels to the screen, as on SPI, USB and virtual machines, it takes
//! a list of what has changed. Only an atomic commit carries that list, so flips use one there.

use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;
use std::rc::Rc;

use drm::buffer::{Buffer as _, DrmFourcc};
use drm::control::atomic::AtomicModeReq;
use drm::control::dumbbuffer::DumbBuffer;
use drm::control::{
    AtomicCommitFlags, Device as _, Event, PageFlipFlags, crtc, framebuffer, plane, property,
};
use drm::{ClientCapability, Device as _, DriverCapability};
use memmap2::MmapMut;
use temblor_core::paint::DeviceRect;
use temblor_core::{PixelFormat, ScreenLayout};

use super::monitor::{Card, Monitor};
use super::{Screen, map, open_device};
use crate::Error;
use crate::settings::Settings;

/// Values of a connector's `DPMS` and `link-status` properties.
const POWER_ON: u64 = 0;
const POWER_OFF: u64 = 3;
const LINK_BAD: u64 = 1;

pub(super) struct Kms {
    card: Rc<Card>,
    settings: Settings,
    monitor: Monitor,
    /// What the controller showed before, which is usually the console.
    former: Option<crtc::Info>,
    /// The first is the one to write next.
    buffers: [Buffer; 2],
    state: State,
    damage_plane: Option<DamagePlane>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The mode is set along with the first frame, so that no black one comes before it.
    Unset,
    Shown,
    Flipping,
}

/// A plane that takes damage, and its properties.
#[derive(Clone, Copy)]
struct DamagePlane {
    plane: plane::Handle,
    framebuffer: property::Handle,
    damage: property::Handle,
}

struct Buffer {
    card: Rc<Card>,
    dumb: DumbBuffer,
    framebuffer: framebuffer::Handle,
    memory: MmapMut,
    is_written: bool,
}

impl Kms {
    /// It gives `None` for a card that drives no screens.
    pub(super) fn open(path: &Path, settings: &Settings) -> Result<Option<Self>, Error> {
        let card = Rc::new(Card { file: open_device(path)?, path: path.into() });
        if !card.resource_handles().is_ok_and(|it| !it.connectors().is_empty()) {
            return Ok(None);
        }
        // Only the program that has the screen may vouch for another, whether or not that one exists.
        if drm_ffi::auth::auth_magic_token(card.as_fd(), 0)
            .is_err_and(|it| it.kind() == ErrorKind::PermissionDenied)
        {
            return Err(Error::ScreenBusy { device: path.into() });
        }
        let monitor = Monitor::choose(&card, settings, None)?;
        Ok(Some(Self {
            former: card.get_crtc(monitor.controller).ok(),
            buffers: Buffer::pair(&card, monitor)?,
            card,
            settings: settings.clone(),
            monitor,
            state: State::Unset,
            damage_plane: None,
        }))
    }

    fn set_mode(&mut self) -> io::Result<()> {
        let (Monitor { connector, controller, mode, .. }, card) = (self.monitor, &*self.card);
        let shown = Some(self.buffers[0].framebuffer);
        card.set_crtc(controller, shown, (0, 0), &[connector], Some(mode))?;
        self.damage_plane = DamagePlane::showing(card, shown);
        self.state = State::Shown;
        self.set_power(true);
        Ok(())
    }

    /// `written` covers the last two frames, so it serves a driver that keeps a copy of each buffer too.
    fn flip(&mut self, written: &[DeviceRect]) -> io::Result<()> {
        let (card, next) = (&*self.card, self.buffers[0].framebuffer);
        if let Some(DamagePlane { plane, framebuffer, damage }) = self.damage_plane {
            let clips: Vec<_> = written.iter().map(|it| [it.x0, it.y0, it.x1, it.y1]).collect();
            let blob =
                (!clips.is_empty()).then(|| card.create_property_blob(&clips[..])).transpose()?;
            let mut request = AtomicModeReq::new();
            request.add_property(plane, framebuffer, property::Value::Framebuffer(Some(next)));
            request.add_property(plane, damage, blob.unwrap_or(property::Value::Blob(0)));
            let outcome = card.atomic_commit(
                AtomicCommitFlags::NONBLOCK | AtomicCommitFlags::PAGE_FLIP_EVENT,
                request,
            );
            blob.map_or(Ok(()), |blob| card.destroy_property_blob(blob.into())).and(outcome)?;
        } else {
            card.page_flip(self.monitor.controller, next, PageFlipFlags::EVENT, None)?;
        }
        self.state = State::Flipping;
        Ok(())
    }

    fn failure(&self, error: io::Error) -> Error {
        match error.raw_os_error() {
            Some(libc::ENODEV) => Error::DisplayLost,
            Some(libc::EACCES) => Error::ScreenBusy { device: self.card.path.clone() },
            _ => Error::could_not("show a frame")(error),
        }
    }
}

impl Screen for Kms {
    fn layout(&self) -> ScreenLayout {
        let dumb = &self.buffers[0].dumb;
        let format = if dumb.format() == DrmFourcc::Rgb565 {
            PixelFormat::Rgb565
        } else {
            PixelFormat::Bgra8
        };
        let (width, height) = self.monitor.mode.size();
        ScreenLayout::new(width.into(), height.into(), format)
            .stride(dumb.pitch() as usize)
            .rotation(self.monitor.rotation)
    }

    fn refresh_rate(&self) -> Option<f64> {
        self.monitor.refresh_rate()
    }

    fn next_buffer(&mut self) -> (&mut [u8], u8) {
        let back = &mut self.buffers[0];
        (&mut back.memory, if back.is_written { 2 } else { 0 })
    }

    fn present(&mut self, written: &[DeviceRect]) -> Result<(), Error> {
        self.buffers[0].is_written = true;
        // A flip fails if the controller has been turned off meanwhile, as a lost monitor can cause.
        if self.state == State::Unset || self.flip(written).is_err() {
            self.set_mode().map_err(|error| self.failure(error))?;
        }
        self.buffers.swap(0, 1);
        Ok(())
    }

    fn set_power(&mut self, is_on: bool) {
        if let Some((power, _)) = self.card.property(self.monitor.connector, "DPMS") {
            _ = self.card.set_property(
                self.monitor.connector,
                power,
                if is_on { POWER_ON } else { POWER_OFF },
            );
        }
    }

    fn is_busy(&self) -> bool {
        self.state == State::Flipping
    }

    fn events(&self) -> Option<BorrowedFd<'_>> {
        Some(self.card.as_fd())
    }

    fn read_events(&mut self) -> Result<(), Error> {
        match self
            .card
            .receive_events()
            .map(|mut all| all.any(|it| matches!(it, Event::PageFlip(_))))
        {
            Ok(true) => self.state = State::Shown,
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(self.failure(error)),
            _ => {}
        }
        Ok(())
    }

    fn probe(&mut self) -> Result<bool, Error> {
        self.card.resource_handles().map_err(|error| self.failure(error))?;
        let current = self.monitor;
        // While no monitor fits, the app goes on as it was, and is there when one does.
        let Ok(monitor) = Monitor::choose(&self.card, &self.settings, Some(current.connector))
        else {
            return Ok(false);
        };
        let link = self.card.property(monitor.connector, "link-status");
        if monitor == current && link.is_none_or(|(_, status)| status != LINK_BAD) {
            return Ok(false);
        }
        self.former.take_if(|_| monitor != current);
        self.buffers = Buffer::pair(&self.card, monitor)?;
        (self.monitor, self.state) = (monitor, State::Unset);
        Ok(true)
    }
}

impl Drop for Kms {
    // The kernel would do this too, but only when no other program has the card open.
    fn drop(&mut self) {
        self.set_power(true);
        if let Some(former) = self.former.filter(|it| it.mode().is_some()) {
            let (shown, connectors) = (former.framebuffer(), [self.monitor.connector]);
            _ = self.card.set_crtc(
                former.handle(),
                shown,
                former.position(),
                &connectors,
                former.mode(),
            );
        }
    }
}

impl DamagePlane {
    fn showing(card: &Card, shown: Option<framebuffer::Handle>) -> Option<Self> {
        card.set_client_capability(ClientCapability::Atomic, true).ok()?;
        let is_ours = |&plane: &_| card.get_plane(plane).is_ok_and(|it| it.framebuffer() == shown);
        let plane = card.plane_handles().ok()?.into_iter().find(is_ours)?;
        let [framebuffer, damage] =
            ["FB_ID", "FB_DAMAGE_CLIPS"].map(|name| card.property(plane, name));
        Some(Self { plane, framebuffer: framebuffer?.0, damage: damage?.0 })
    }
}

impl Buffer {
    fn pair(card: &Rc<Card>, monitor: Monitor) -> Result<[Self; 2], Error> {
        let (width, height) = monitor.mode.size();
        let new = || {
            Self::new(card, (width.into(), height.into()))
                .map_err(Error::could_not("make a buffer for the screen"))
        };
        Ok([new()?, new()?])
    }

    fn new(card: &Rc<Card>, size: (u32, u32)) -> io::Result<Self> {
        // Such a driver would drop the low bits itself, and without dithering.
        let (format, depth, bits) =
            match card.get_driver_capability(DriverCapability::DumbPreferredDepth) {
                Ok(16) => (DrmFourcc::Rgb565, 16, 16),
                _ => (DrmFourcc::Xrgb8888, 24, 32),
            };
        let dumb = card.create_dumb_buffer(size, format, bits)?;
        let framebuffer = card.add_framebuffer(&dumb, depth, bits)?;
        let offset =
            drm_ffi::mode::dumbbuffer::map(card.as_fd(), dumb.handle().into(), 0, 0)?.offset;
        let memory = map(&card.file, offset, dumb.pitch() as usize * size.1 as usize)?;
        Ok(Self { card: Rc::clone(card), dumb, framebuffer, memory, is_written: false })
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        _ = self.card.destroy_framebuffer(self.framebuffer);
        _ = self.card.destroy_dumb_buffer(self.dumb);
    }
}
