//! Drives the examples as their users do.

#![allow(dead_code, reason = "each example's `main` comes along with its `app`")]

mod cells;
mod crud;
mod demo;
mod gallery;
mod meteors;
mod seven_guis;

use temblor::prelude::*;
use temblor::testing::Monkey;

/// A short run, unless `MONKEY_STEPS` and `MONKEY_SEED` ask for another.
fn unleash_monkey<S: 'static>(window: (u32, u32), app: fn() -> App<S>) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    Monkey::new(setting("MONKEY_SEED", 1), window, app).run(setting("MONKEY_STEPS", 300));
}
