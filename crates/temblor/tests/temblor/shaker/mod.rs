//! `UIShaker`, and the decorators that share its life cycle.

mod any_parent;
mod cantk;
mod channels;
mod cocos;
mod display;
mod effects;
mod impulses;
mod life_cycle;
mod limits;
mod presets;
mod properties;
mod random_edits;
mod reduced_motion;
mod shapes;
mod timing;
mod trauma;
