//! Reading pictures, showing them, and painting by a closure.

mod decoding;
mod formats;
mod image;
mod looks;
mod nine_slice;
mod painter;

#[cfg(feature = "svg")]
mod svg;
#[cfg(feature = "svg")]
mod svg_limits;

use temblor::prelude::*;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);
