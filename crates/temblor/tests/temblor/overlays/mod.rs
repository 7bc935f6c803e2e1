//! What floats above the window.

mod changing_menus;
mod context_menu;
mod dialog;
mod fitting;
mod lifetimes;
mod looks;
mod menu_bar;
mod message;
mod popover;
mod popup;
mod random_use;
mod toast;
mod tooltip;
