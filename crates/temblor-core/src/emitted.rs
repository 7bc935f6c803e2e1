//! Events that many kinds of widget emit.

/// The widget was pressed, by pointer, keyboard or screen reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clicked;

/// The user changed the widget's value. Setters do not emit it, so handlers cannot chase each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed;

/// The user confirmed the widget's value, usually with Enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Submitted;
