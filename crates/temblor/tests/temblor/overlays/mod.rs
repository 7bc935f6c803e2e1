//! What floats above the window.

mod context_menu;
mod dialog;
mod looks;
mod menu_bar;
mod toast;
mod tooltip;
