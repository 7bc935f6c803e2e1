//! The icons of [Lucide](https://lucide.dev), each as a constant.
//!
//! A program carries only those that it names, at about 200 bytes each.
//!
//! ```
//! # use temblor::prelude::*;
//! # let mut ui = Ui::new();
//! ui.add(ui.root(), Button::new("Launch").with_icon(lucide::ROCKET));
//! ```

use crate::Icon;

macro_rules! icons {
    ($($constant:ident $name:literal $data:literal)+) => {
        $(#[doc = $name] pub const $constant: Icon = Icon::SvgPath($data);)+

        /// Every icon with its name, in the order of the names. A program that uses this carries them all.
        pub static ALL: &[(&str, Icon)] = &[$(($name, $constant)),+];
    };
}

include!("data.rs");
