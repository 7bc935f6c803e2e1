//! Desktop windows for the Temblor UI toolkit.
