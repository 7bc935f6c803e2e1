//! Damage, buffer age and layers never change a picture at rest, whatever the budget.

use std::time::{Duration, Instant};

use temblor_raster::{CacheBudget, PixelFormat, ScreenRotation};

use crate::random_tree::{Setup, play, play_on_screen};

const TIGHT: CacheBudget = CacheBudget { layer_bytes: 150_000, glyph_bytes: 20_000 };
const NONE: CacheBudget = CacheBudget { layer_bytes: 0, glyph_bytes: 0 };

#[test]
fn a_partial_repaint_equals_a_full_one() {
    let tallies: Vec<_> = (0..40).map(|seed| play(seed, Setup::default())).collect();
    assert!(tallies.iter().any(|tally| tally.layered > 0), "no node moved enough to get a layer");
    assert!(tallies.iter().any(|tally| tally.inexact > 0), "no layer was blended over a picture");
}

#[test]
fn a_partial_repaint_equals_a_full_one_under_a_tight_budget() {
    for seed in 101..107 {
        play(seed, Setup { budget: TIGHT, ..Setup::default() });
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one_with_no_cache_at_all() {
    for seed in 201..207 {
        assert_eq!(play(seed, Setup { budget: NONE, ..Setup::default() }).inexact, 0);
    }
}

#[test]
fn a_partial_repaint_equals_a_full_one_in_each_rotation_and_format() {
    let screens = PixelFormat::ALL.into_iter().flat_map(|it| ScreenRotation::ALL.map(|r| (it, r)));
    for ((format, rotation), seed) in screens.zip(301..) {
        play_on_screen(seed, format, rotation);
    }
}

/// With `FUZZ_SECONDS` set, it goes on for that long from `FUZZ_SEED`, and also fails on a slow tree.
#[test]
fn absurd_numbers_cause_no_panic_no_stale_pixel_and_no_leak() {
    let setting =
        |name| std::env::var(name).ok().map(|value| value.parse::<u64>().expect("a number"));
    let (limit, first) =
        (setting("FUZZ_SECONDS").map(Duration::from_secs), setting("FUZZ_SEED").unwrap_or(1));
    let start = Instant::now();
    let goes_on = |seed: &u64| limit.map_or(seed - first < 7, |limit| start.elapsed() < limit);
    let mut trees = 0;
    for seed in (first..).take_while(goes_on) {
        let budget = [CacheBudget::default(), CacheBudget::default(), TIGHT][seed as usize % 3];
        let run = || {
            let start = Instant::now();
            let played = std::panic::catch_unwind(|| {
                let wildness = [0.1, 0.02, 0.3, 0.005, 0.0][seed as usize % 5];
                play(seed, Setup { budget, wildness, ..Setup::default() })
            });
            assert!(played.is_ok(), "FUZZ_SEED={seed} fails");
            start.elapsed()
        };
        let mut took = Duration::ZERO;
        let memory = allocation_counter::measure(|| took = run());
        assert!(memory.bytes_max < 256 << 20, "FUZZ_SEED={seed} takes {} bytes", memory.bytes_max);
        // What stays is the test's own cache of shaped text.
        assert!(
            memory.bytes_current < 1 << 20,
            "FUZZ_SEED={seed} leaks {} bytes",
            memory.bytes_current
        );
        // A busy machine can stall one run, but hardly three.
        let is_slow = |took: Duration| took > Duration::from_secs(60);
        assert!(
            limit.is_none() || !(is_slow(took) && is_slow(run()) && is_slow(run())),
            "FUZZ_SEED={seed} is slow"
        );
        trees += 1;
    }
    println!("{trees} trees of 20 frames each, from seed {first}");
}
