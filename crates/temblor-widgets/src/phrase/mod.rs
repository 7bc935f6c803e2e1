//! All the words that the widgets say for themselves, for [`Ui::set_translator`](temblor_core::Ui::set_translator).

/// Declares each phrase once, for its constant and for its place in the list.
macro_rules! phrases {
    ($($(#[$doc:meta])+ $name:ident = $phrase:expr;)+) => {
        $($(#[$doc])+ pub const $name: Phrase = $phrase;)+
        pub(super) const FAMILY: &[Phrase] = &[$($name),+];
    };
}

mod charts;
mod commands;
mod common;
mod data;
mod forms;
mod touch;

pub use charts::*;
pub use commands::*;
pub use common::*;
pub use data::*;
pub use forms::*;
use temblor_core::Phrase;
pub use touch::*;

/// Every phrase, for a test that a translation lacks none.
pub fn all() -> impl Iterator<Item = Phrase> {
    [charts::FAMILY, commands::FAMILY, common::FAMILY, data::FAMILY, forms::FAMILY, touch::FAMILY]
        .into_iter()
        .flatten()
        .copied()
}
