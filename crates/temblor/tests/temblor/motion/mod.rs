//! Curves, springs, tweens and the control of time.

mod curves;
mod flash_limit;
mod playback;
mod time_control;
mod tweens;
mod tweens_interrupted;
mod tweens_reduced;
mod tweens_returning;
