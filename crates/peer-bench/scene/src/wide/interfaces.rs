//! The texts, places and movements that the interfaces are made of.

use super::{WIDTH, Xy, noise};

pub fn sentence(seed: usize, words: usize) -> String {
    const WORDS: [&str; 12] = [
        "the", "signal", "arrives", "before", "any", "measured", "wave", "of", "pressure",
        "reaches", "a", "station",
    ];
    (0..words)
        .map(|i| WORDS[(noise(seed * 97 + i, 7) * 12.0) as usize])
        .collect::<Vec<_>>()
        .join(" ")
}

/// The top left corner of one of the twelve 440x320 cards.
pub fn card_at(index: usize) -> Xy {
    (32.0 + 472.0 * (index % 4) as f64, 30.0 + 350.0 * (index / 4) as f64)
}

pub fn shake(frame: usize) -> Xy {
    let angle = 0.9 * frame as f64;
    ((8.0 * angle.cos()).round(), (8.0 * angle.sin()).round())
}

pub fn opacity(frame: usize) -> f64 {
    0.5 + 0.45 * (frame as f64 / 7.0).sin()
}

/// The width of the resized page. The window keeps its own, so that no buffer is made anew.
pub fn page_width(frame: usize) -> f64 {
    (WIDTH - 3 * (frame % 200)) as f64
}

pub fn reading(index: usize, frame: usize) -> String {
    format!("{:.2}", 1000.0 * noise(index * 1009 + frame, 3))
}
