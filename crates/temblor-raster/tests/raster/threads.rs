//! Threads change nothing but the time, and only large frames use them.

use std::hash::Hasher;

use temblor_paint::{Color, Gradient, Rect};

use crate::random_tree::{Setup, play};
use crate::stage::{RED, Stage};

#[test]
fn several_threads_give_the_bytes_of_one() {
    let mut threaded = 0;
    for seed in 300..306 {
        let [one, several] = [1, 2 + seed as usize % 3]
            .map(|threads| play(seed, Setup { zoom: 4, threads, ..Setup::default() }));
        assert_eq!(one.pictures.finish(), several.pictures.finish(), "seed {seed}");
        assert_eq!(one.threaded, 0);
        threaded += several.threaded;
    }
    assert!(threaded >= 10, "only {threaded} frames were large enough for threads");
}

#[test]
fn only_a_large_frame_wakes_other_threads() {
    let mut stage = Stage::new(1600, 1000);
    stage.renderer.set_threads(Some(3));
    stage.add(stage.root, (0.0, 0.0), |canvas| {
        let dusk =
            Gradient::linear((0.0, 0.0), (900.0, 700.0)).stop(0.0, RED).stop(1.0, Color::BLACK);
        canvas.fill(Rect::new(0.0, 0.0, 1600.0, 1000.0), dusk);
    });
    let card = stage.add_card(stage.root, (20.0, 20.0));
    stage.render();
    assert_eq!(stage.renderer.threads_used(), 3);

    stage.place(card, (25.0, 20.0));
    stage.render();
    assert_eq!(stage.renderer.threads_used(), 1);
    stage.render();
    assert_eq!(stage.renderer.threads_used(), 0);

    stage.renderer.set_threads(Some(1));
    stage.full_repaint();
    assert_eq!(stage.renderer.threads_used(), 1);
}
