//! The widgets of the Temblor UI toolkit.
