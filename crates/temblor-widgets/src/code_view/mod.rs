//! A view of source code.
