//! Actions, and the widgets that show them.
