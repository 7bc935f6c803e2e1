//! Input: `evdev` reads events, a `device` makes reports of them, and the `seat` makes the app's input of those.

mod codes;
mod device;
mod evdev;
mod gamepad;
mod keyboard;
mod mouse;
mod seat;
#[cfg(test)]
mod tests;
mod touch;
mod xkb;

use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, BorrowedFd};
use std::path::{Path, PathBuf};

use device::Device;
use evdev::{Evdev, Event};
pub(crate) use seat::Seat;
use temblor_core::paint::{Point, Vec2};
use temblor_core::{Pad, PointerButton, TouchPhase};

use crate::{Error, device_files};

/// What a device says, whatever its kind. Places go from 0 to 1 across the device.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Report {
    Touch(u64, TouchPhase, Point),
    MouseBy(Vec2),
    MouseTo(Point),
    Button(PointerButton, bool),
    /// In notches. Positive y goes further down the content.
    Wheel(Vec2),
    /// A mouse has gone. It says whether a button was held.
    MouseLost(bool),
    Key(u16, KeyChange),
    Pad(Pad),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyChange {
    Pressed,
    Repeated,
    Released,
    /// Its keyboard has gone while it was held.
    Lost,
}

/// The input devices that are plugged in.
#[derive(Default)]
pub(crate) struct Devices {
    open: Vec<(PathBuf, Evdev, Device)>,
    /// How many have ever been opened, which keeps the numbers of their fingers apart.
    count: u32,
    events: Vec<Event>,
}

impl Devices {
    /// Having no devices is fine, as they may come later. Being refused all of them is not.
    pub(crate) fn open() -> Result<Self, Error> {
        let mut devices = Self::default();
        match devices.search() {
            Some(device) if devices.open.is_empty() => {
                Err(Error::Permission { device, group: "input" })
            }
            _ => Ok(devices),
        }
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = BorrowedFd<'_>> {
        self.open.iter().map(|(_, file, _)| file.0.as_fd())
    }

    /// What has happened since the last call. `has_news` says that a device may have come.
    pub(crate) fn read(&mut self, mut has_news: bool) -> Vec<Report> {
        let mut reports = Vec::new();
        self.open.retain_mut(|(_, file, device)| {
            self.events.clear();
            let is_there = file.read(&mut self.events).is_ok();
            let is_in_step = self.events.iter().all(|&event| device.feed(event, &mut reports));
            // Opening it again is the simple way to learn its state after events were lost.
            has_news |= !is_in_step;
            if !(is_there && is_in_step) {
                device.let_go(&mut reports);
            }
            is_there && is_in_step
        });
        if has_news {
            self.search();
        }
        reports
    }

    /// Opens the devices that are new, and names one that the user may not open.
    fn search(&mut self) -> Option<PathBuf> {
        let mut refused = None;
        for path in device_files("/dev/input", "event") {
            if self.open.iter().all(|(open, ..)| *open != path)
                && self.add(&path).is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
            {
                refused.get_or_insert(path);
            }
        }
        refused
    }

    fn add(&mut self, path: &Path) -> io::Result<()> {
        let file = Evdev::open(path)?;
        // Power buttons, switches and sensors are left to the system.
        if let Some(device) = Device::new(&file.abilities()?, self.count) {
            file.grab()?;
            self.count = self.count.wrapping_add(1);
            self.open.push((path.into(), file, device));
        }
        Ok(())
    }
}
