//! The framebuffer device: one buffer that is always on show, in a mode that is already set.

#![expect(unsafe_code, reason = "a framebuffer is described by ioctl")]

use std::ffi::{c_ulong, c_void};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::Path;

use memmap2::MmapMut;
use temblor_core::paint::DeviceRect;
use temblor_core::{PixelFormat, ScreenLayout};

use super::console::Console;
use super::{Screen, map, open_device};
use crate::{Error, check};

const FBIOGET_VSCREENINFO: u32 = 0x4600;
const FBIOGET_FSCREENINFO: u32 = 0x4602;
const FBIOBLANK: u32 = 0x4611;
const UNBLANK: c_ulong = 0;
const POWER_DOWN: c_ulong = 4;

/// The kernel's `fb_var_screeninfo`.
#[derive(Default)]
#[repr(C)]
struct Mode {
    size: [u32; 2],
    _virtual_size: [u32; 2],
    offset: [u32; 2],
    bits_per_pixel: u32,
    _greyscale: u32,
    /// The first bit, the number of bits and their order, of red, green, blue and alpha.
    channels: [[u32; 3]; 4],
    _timings: [u32; 20],
}

/// The kernel's `fb_fix_screeninfo`.
#[derive(Default)]
#[repr(C)]
struct Memory {
    _name: [u8; 16],
    address: c_ulong,
    _length_and_kind: [u32; 4],
    _pan_steps: [u16; 3],
    stride: u32,
    _registers: c_ulong,
    _rest: [u32; 4],
}

pub(super) struct Fbdev {
    device: File,
    layout: ScreenLayout,
    memory: MmapMut,
    /// Where in `memory` the part that shows begins.
    start: usize,
    _console: Console,
}

impl Fbdev {
    pub(super) fn open(path: &Path) -> Result<Self, Error> {
        let device = open_device(path)?;
        let (mut mode, mut memory) = (Mode::default(), Memory::default());
        // SAFETY: each request fills in the structure that it is given, and any bits are valid there.
        let described = unsafe {
            let ask = |request: u32, answer: *mut c_void| {
                check(libc::ioctl(device.as_raw_fd(), request as _, answer))
            };
            ask(FBIOGET_VSCREENINFO, (&raw mut mode).cast())
                .and_then(|()| ask(FBIOGET_FSCREENINFO, (&raw mut memory).cast()))
        };
        described.map_err(Error::could_not("describe the framebuffer"))?;
        let format = mode.format().ok_or_else(|| Error::System {
            action: "give the framebuffer true colour",
            reason: format!(
                "its format of {} bits is not one that Temblor writes. Change it with `fbset -depth 32`",
                mode.bits_per_pixel
            ),
        })?;
        let tight = ScreenLayout::new(mode.size[0], mode.size[1], format);
        // Some old drivers leave the stride at 0.
        let layout = tight.stride(tight.stride.max(memory.stride as usize));
        let [x, y] = mode.offset.map(|it| it as usize);
        // SAFETY: it only reads a constant of the system.
        let page_size = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as usize;
        // A mapping starts at a page, though the framebuffer may not.
        let start =
            memory.address as usize % page_size + y * layout.stride + x * format.bytes_per_pixel();
        let memory = map(&device, 0, start + layout.byte_length());
        let memory = memory.map_err(Error::could_not("map the framebuffer"))?;
        let mut screen = Self { device, layout, memory, start, _console: Console::take() };
        screen.set_power(true);
        Ok(screen)
    }
}

impl Mode {
    fn format(&self) -> Option<PixelFormat> {
        let [[red, _, _], [_, green_bits, _], [blue, _, _], _] = self.channels;
        Some(match (self.bits_per_pixel, green_bits, red, blue) {
            (32, 8, 16, 0) => PixelFormat::Bgra8,
            (32, 8, 0, 16) => PixelFormat::Rgba8,
            (32, 8, 8, 24) => PixelFormat::Argb8,
            (32, 8, 24, 8) => PixelFormat::Abgr8,
            (24, 8, 16, 0) => PixelFormat::Bgr8,
            (24, 8, 0, 16) => PixelFormat::Rgb8,
            (16, 6, 11, 0) => PixelFormat::Rgb565,
            (16, 6, 0, 11) => PixelFormat::Bgr565,
            _ => return None,
        })
    }
}

impl Screen for Fbdev {
    fn layout(&self) -> ScreenLayout {
        self.layout
    }

    fn refresh_rate(&self) -> Option<f64> {
        None
    }

    fn next_buffer(&mut self) -> (&mut [u8], u8) {
        (&mut self.memory[self.start..], 1)
    }

    fn present(&mut self, _: &[DeviceRect]) -> Result<(), Error> {
        Ok(())
    }

    fn set_power(&mut self, is_on: bool) {
        let level = if is_on { UNBLANK } else { POWER_DOWN };
        // SAFETY: this request takes a number, and touches none of the process's memory.
        unsafe { libc::ioctl(self.device.as_raw_fd(), FBIOBLANK as _, level) };
    }
}

impl Drop for Fbdev {
    fn drop(&mut self) {
        // With no console to draw over it, the last frame would stay, with whatever a visitor typed.
        self.memory[self.start..].fill(0);
        self.set_power(true);
    }
}
