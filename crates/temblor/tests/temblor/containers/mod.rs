mod collapsible;
mod edits;
mod long_flows;
mod look;
mod overflow;
mod panes_and_pages;
mod removal;
mod screen_stack;
mod scroll_view;
mod scroller;
mod splitter;
mod tabs;

pub(crate) use edits::{Draft, Log, logging};
pub(crate) use look::assert_looks;
