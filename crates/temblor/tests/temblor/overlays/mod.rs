//! What floats above the window.

mod context_menu;
mod dialog;
mod looks;
mod menu_bar;
mod random_use;
mod toast;
mod tooltip;
