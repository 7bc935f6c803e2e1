//! Curves, springs, tweens and the control of time.

mod curves;
mod time_control;
mod tweens;
mod tweens_interrupted;
mod tweens_reduced;
