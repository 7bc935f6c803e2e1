//! The CPU renderer of the Temblor UI toolkit.
