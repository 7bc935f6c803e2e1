//! Works out sizes and places from styles, with taffy doing most of it.

mod baseline;
mod changes;
mod least_size;
mod list;
mod long_flow;
mod long_grid;
mod overflow;
mod row;
mod solver;
mod to_taffy;

pub(crate) use solver::{LayoutHost, LayoutMemory, Solver};
