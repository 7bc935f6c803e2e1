//! News of devices that come and go.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::io::{self, Errno};
use rustix::net::netlink::{KOBJECT_UEVENT, SocketAddrNetlink};
use rustix::net::{AddressFamily, SocketFlags, SocketType, bind, socket_with};

use crate::Error;

/// The kernel tells of a device once its file exists, and udev once the file has its permissions.
const KERNEL_AND_UDEV: u32 = 0b11;

pub(crate) struct Hotplug(OwnedFd);

/// What is worth looking at again. Nothing else is taken from a message, so its sender does not matter.
#[derive(Default)]
pub(crate) struct News {
    pub of_input: bool,
    pub of_screens: bool,
}

impl Hotplug {
    pub(crate) fn listen() -> Result<Self, Error> {
        let flags = SocketFlags::CLOEXEC | SocketFlags::NONBLOCK;
        socket_with(AddressFamily::NETLINK, SocketType::DGRAM, flags, Some(KOBJECT_UEVENT))
            .and_then(|it| {
                bind(&it, &SocketAddrNetlink::new(0, KERNEL_AND_UDEV)).map(|()| Self(it))
            })
            .map_err(Error::could_not("listen for new devices on a netlink socket"))
    }

    pub(crate) fn read(&self) -> News {
        let (mut news, mut message) = (News::default(), [0; 8192]);
        loop {
            match io::read(&self.0, &mut message) {
                Ok(length) => {
                    for field in message[..length].split(|&byte| byte == 0) {
                        news.of_input |= field == b"SUBSYSTEM=input";
                        news.of_screens |= field == b"SUBSYSTEM=drm";
                    }
                }
                // Messages were lost, and may have been about anything.
                Err(Errno::NOBUFS) => news = News { of_input: true, of_screens: true },
                Err(_) => return news,
            }
        }
    }
}

impl AsFd for Hotplug {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}
