//! The widget tree, events, layout and paint wrappers of the Temblor UI toolkit.
