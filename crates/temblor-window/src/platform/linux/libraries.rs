//! The C libraries that winit loads at run time. It panics without some, and names none of the rest.

use libloading::Library;

use crate::Error;

/// A library's file, and the Debian package that has it.
pub(super) struct SystemLibrary(&'static str, &'static str);

pub(super) const XLIB: SystemLibrary = SystemLibrary("libX11.so.6", "libx11-6");
const XKBCOMMON: SystemLibrary = SystemLibrary("libxkbcommon.so.0", "libxkbcommon0");

/// Each comes after those that it needs, so that the first to fail is the one to install.
pub(super) const X11: &[SystemLibrary] = &[
    SystemLibrary("libxcb.so.1", "libxcb1"),
    XLIB,
    SystemLibrary("libX11-xcb.so.1", "libx11-xcb1"),
    SystemLibrary("libXcursor.so.1", "libxcursor1"),
    SystemLibrary("libXi.so.6", "libxi6"),
    XKBCOMMON,
    SystemLibrary("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];

pub(super) const WAYLAND: &[SystemLibrary] =
    &[SystemLibrary("libwayland-client.so.0", "libwayland-client0"), XKBCOMMON];

pub(super) fn require(libraries: &[SystemLibrary]) -> Result<(), Error> {
    // They stay loaded, so that winit need not load them again.
    libraries.iter().try_for_each(|library| library.load().map(std::mem::forget))
}

impl SystemLibrary {
    #[expect(unsafe_code, reason = "loading a C library")]
    pub(super) fn load(&self) -> Result<Library, Error> {
        let &Self(library, package) = self;
        // SAFETY: loading runs a library's initialisers. These are the libraries that winit loads
        // in any case, and theirs ask nothing of the caller.
        unsafe { Library::new(library) }.map_err(|_| Error::MissingLibrary { library, package })
    }
}
