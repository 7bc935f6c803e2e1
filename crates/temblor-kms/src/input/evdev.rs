//! One file of `/dev/input`: what it can report, and its events.
//!
//! The `evdev` crate cannot take this module's place. It has no way to ask for the position in each
//! slot of a touch screen, without which a finger that lands where an earlier one lifted would be
//! misplaced. So the raw requests would have to stay, beside that crate and its nix and bitvec.

#![expect(unsafe_code, reason = "an input device is described by ioctl")]

use std::ffi::{c_int, c_ulong};
use std::fs::{File, OpenOptions};
use std::io::{self, ErrorKind, Read};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use bytemuck::Pod;
use rustix::ioctl::{Direction, opcode};

use super::codes::*;
use crate::check;

/// The numbers of the requests in the group `E`.
const GET_PROPERTIES: u8 = 0x09;
const GET_SLOTS: u8 = 0x0a;
const GET_CODES: u8 = 0x20;
const GET_AXIS: u8 = 0x40;
const GRAB: u8 = 0x90;

/// More fingers than this are ignored.
const MOST_SLOTS: i32 = 64;

/// Each event starts with its time, which is not used.
const TIME_SIZE: usize = 2 * size_of::<c_ulong>();
const EVENT_SIZE: usize = TIME_SIZE + 8;

/// An event's type, code and value.
pub(super) type Event = (u16, u16, i32);

#[derive(Clone, Copy, Default)]
pub(super) struct Axis {
    pub value: i32,
    pub least: i32,
    pub most: i32,
}

impl Axis {
    /// How far along its range `value` is, from 0 to 1.
    pub(super) fn fraction(self, value: i32) -> f64 {
        let least = f64::from(self.least);
        (f64::from(value) - least) / (f64::from(self.most) - least).max(1.0)
    }
}

/// What a device can report, and where its axes are now.
#[derive(Default)]
pub(super) struct Abilities {
    pub is_on_screen: bool,
    pub keys: Vec<u16>,
    pub relative: Vec<u16>,
    pub absolute: Vec<(u16, Axis)>,
    /// The last position in each slot. The kernel does not repeat it for a finger that lands there again.
    pub slots: Vec<[i32; 2]>,
}

impl Abilities {
    pub(super) fn axis(&self, code: u16) -> Option<Axis> {
        self.absolute.iter().find(|it| it.0 == code).map(|it| it.1)
    }

    pub(super) fn axes(&self, x: u16, y: u16) -> Option<[Axis; 2]> {
        Some([self.axis(x)?, self.axis(y)?])
    }
}

pub(super) struct Evdev(pub File);

impl Evdev {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        OpenOptions::new().read(true).custom_flags(libc::O_NONBLOCK).open(path).map(Self)
    }

    pub(super) fn abilities(&self) -> io::Result<Abilities> {
        let codes = |kind: u16| self.set_bits(GET_CODES + kind as u8);
        let mut abilities = Abilities {
            is_on_screen: self.set_bits(GET_PROPERTIES)?.contains(&INPUT_PROP_DIRECT),
            keys: codes(EV_KEY)?,
            relative: codes(EV_REL)?,
            ..Abilities::default()
        };
        for code in codes(EV_ABS)?.into_iter().filter(|&code| usize::from(code) < ABS_COUNT) {
            let mut fields = [0; 6];
            self.ask(GET_AXIS + code as u8, &mut fields)?;
            let [value, least, most, ..] = fields;
            abilities.absolute.push((code, Axis { value, least, most }));
        }
        if let Some(slots) = abilities.axis(ABS_MT_SLOT) {
            let [xs, ys] = [ABS_MT_POSITION_X, ABS_MT_POSITION_Y].map(|code| {
                // The request names the axis in the first number, and gets the slots after it.
                let mut values = vec![0; slots.most.clamp(0, MOST_SLOTS - 1) as usize + 2];
                values[0] = code.into();
                self.ask(GET_SLOTS, &mut values).map(|()| values)
            });
            abilities.slots = xs?.into_iter().zip(ys?).skip(1).map(Into::into).collect();
        }
        Ok(abilities)
    }

    /// Keeps its events from the console, where a password would be typed too, until the file is closed.
    pub(super) fn grab(&self) -> io::Result<()> {
        // SAFETY: this request takes a number, and touches none of the process's memory.
        check(unsafe {
            libc::ioctl(self.0.as_raw_fd(), opcode::write::<c_int>(b'E', GRAB) as _, 1 as c_ulong)
        })
    }

    /// Appends the events that are waiting.
    pub(super) fn read(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        let mut bytes = [0; 64 * EVENT_SIZE];
        loop {
            let length = match self.0.read(&mut bytes) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                other => other?,
            };
            events.extend(bytes[..length].as_chunks::<EVENT_SIZE>().0.iter().map(|event| {
                let [.., a, b, c, d, e, f, g, h] = *event;
                (
                    u16::from_ne_bytes([a, b]),
                    u16::from_ne_bytes([c, d]),
                    i32::from_ne_bytes([e, f, g, h]),
                )
            }));
            if length < bytes.len() {
                return Ok(());
            }
        }
    }

    fn set_bits(&self, request: u8) -> io::Result<Vec<u16>> {
        const WORD: u16 = c_ulong::BITS as u16;
        let mut words: [c_ulong; _] = [0; (0x300 / WORD) as usize];
        self.ask(request, &mut words)?;
        Ok((0..0x300)
            .filter(|bit| words[usize::from(bit / WORD)] >> (bit % WORD) & 1 == 1)
            .collect())
    }

    fn ask<T: Pod>(&self, request: u8, answer: &mut [T]) -> io::Result<()> {
        let request = opcode::from_components(Direction::Read, b'E', request, size_of_val(answer));
        // SAFETY: the request carries the answer's size, and the kernel writes no more than that.
        // Any bits are a valid `T`.
        check(unsafe { libc::ioctl(self.0.as_raw_fd(), request as _, answer.as_mut_ptr()) })
    }
}
