//! The kernel's two kinds of screen.

mod console;
mod fbdev;
mod kms;
mod monitor;

use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind};
use std::os::fd::BorrowedFd;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::Path;

pub(crate) use console::give_console_back;
use fbdev::Fbdev;
use kms::Kms;
use memmap2::{MmapMut, MmapOptions};
use temblor_core::ScreenLayout;
use temblor_core::paint::DeviceRect;

use crate::settings::{SCREEN, Settings};
use crate::{Error, device_files};

/// The major numbers of the two kinds of device.
const DRM: u32 = 226;
const FRAMEBUFFER: u32 = 29;

pub(crate) trait Screen {
    /// Its memory, with the rotation that the kernel says it is mounted at.
    fn layout(&self) -> ScreenLayout;

    fn refresh_rate(&self) -> Option<f64>;

    /// The memory to write the next frame to, and its age.
    fn next_buffer(&mut self) -> (&mut [u8], u8);

    /// Shows that memory, in which these regions have been `written`.
    fn present(&mut self, written: &[DeviceRect]) -> Result<(), Error>;

    /// Turns it on or off, as far as its driver can.
    fn set_power(&mut self, is_on: bool);

    /// Whether the last frame is still on its way, so that nothing else can be asked of it.
    fn is_busy(&self) -> bool {
        false
    }

    /// A file that is readable when [`read_events`](Self::read_events) has work.
    fn events(&self) -> Option<BorrowedFd<'_>> {
        None
    }

    fn read_events(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// Looks again at what is connected, and says whether the screen starts afresh.
    fn probe(&mut self) -> Result<bool, Error> {
        Ok(false)
    }
}

pub(crate) fn open(settings: &Settings) -> Result<Box<dyn Screen>, Error> {
    let cards = match &settings.screen {
        None => device_files("/dev/dri", "card"),
        Some(path) => match path.metadata().map(|it| libc::major(it.rdev())) {
            Ok(DRM) => vec![path.clone()],
            Ok(FRAMEBUFFER) => return Ok(Box::new(Fbdev::open(path)?)),
            _ => return Err(no_such_device(path)),
        },
    };
    // A board may have several cards, of which some only render and have no connectors.
    let mut failure = None;
    for path in &cards {
        match Kms::open(path, settings) {
            Ok(Some(screen)) => return Ok(Box::new(screen)),
            Ok(None) => {}
            Err(error) if failure.as_ref().is_none_or(Error::is_no_display) => {
                failure = Some(error)
            }
            Err(_) => {}
        }
    }
    let reason = match (failure, &settings.screen, device_files("/dev", "fb").first()) {
        (Some(error), ..) => return Err(error),
        (None, None, Some(path)) => return Ok(Box::new(Fbdev::open(path)?)),
        (None, Some(path), _) => format!("{} has no connectors", path.display()),
        (None, None, None) => "there is no /dev/dri/card0 with connectors, and no /dev/fb0".into(),
    };
    Err(Error::NoScreen { reason })
}

fn no_such_device(path: &Path) -> Error {
    let all = [device_files("/dev/dri", "card"), device_files("/dev", "fb")].concat();
    let value = path.display().to_string();
    Error::Setting {
        variable: SCREEN,
        value,
        expected: one_of(all.iter().map(|it| it.display().to_string())),
    }
}

/// What a setting may be, to follow "Set it to".
fn one_of(names: impl Iterator<Item = String>) -> String {
    let names: Vec<_> = names.collect();
    match names.is_empty() {
        true => "a screen's device, once its driver is loaded".into(),
        false => format!("one of these: {}", names.join(", ")),
    }
}

fn open_device(path: &Path) -> Result<File, Error> {
    let file = OpenOptions::new().read(true).write(true).custom_flags(libc::O_NONBLOCK).open(path);
    file.map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => Error::Permission { device: path.into(), group: "video" },
        _ => Error::NoScreen { reason: format!("{} cannot be opened: {error}", path.display()) },
    })
}

#[expect(unsafe_code, reason = "a screen's memory can only be mapped")]
fn map(device: &File, offset: u64, length: usize) -> io::Result<MmapMut> {
    // SAFETY: a device's memory cannot be truncated as a file's can. This program only writes to
    // it, so it is not misled if the console or another program does so too.
    unsafe { MmapOptions::new().offset(offset).len(length).map_mut(device) }
}
