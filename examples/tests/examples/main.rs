//! Drives the examples as their users do.

#![allow(dead_code, reason = "each example's `main` comes along with its `app`")]

mod cells;
mod crud;
mod demo;
mod gallery;
mod meteors;
mod monkey;
mod seven_guis;
