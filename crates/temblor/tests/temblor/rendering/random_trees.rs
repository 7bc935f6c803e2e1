//! Two apps get the same random edits. One repaints what changed, and the other everything.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use temblor::CacheBudget;

use super::*;

/// What to do, to which of the nodes, and a number from 0 to 1 to do it with.
type Edit = (u8, usize, f64);

fn apply(chain: &mut Swapchain, (action, pick, amount): Edit) {
    let ui = chain.app.ui();
    let nodes = ui.subtree(ui.root());
    let nodes: Vec<_> = nodes.into_iter().filter(|&node| !ui.is_decorator(node)).collect();
    let (node, other) = (nodes[pick % nodes.len()], nodes[pick / 64 % nodes.len()]);
    let is_root = node == nodes[0];
    let shaker = UIShaker::new().amplitude(30.0 * amount, 6.0).seed(1).enabled(true);
    if action == 0 {
        let scale = [1.0, 1.1, 1.25, 1.5][pick % 4];
        return chain.show_on(Display::logical((260.0 + 60.0 * amount, 220.0), scale));
    }
    chain.edit(|ui| match action {
        1 => {
            _ = ui.add(
                node,
                Panel::column().card().padding(9.0).at(200.0 * amount, 30.0).size(110.0, 90.0),
            )
        }
        2 => _ = ui.add(node, Panel::row().card().clipped().size(130.0, 60.0)),
        3 => _ = ui.add(node, Label::new(format!("Reading {amount:.3}"))),
        4 => _ = ui.add(node, Button::new("Details")),
        5 => _ = ui.add(node, ProgressBar::new("Load", amount)),
        6 | 7 => _ = ui.add(node, shaker),
        8 => _ = ui.add(node, shaker.snap(false)),
        9 => _ = ui.add(node, shaker.max_angle(4.0).max_zoom(0.05)),
        10 => _ = ui.add(node, Flash::new().enabled(true)),
        11 => ui.set_opacity(node, 2.0 * amount),
        12 => ui.set_transform(
            node,
            Transform::default().moved(20.0 * amount, 3.0).rotated((pick % 2) as f64 * 9.0),
        ),
        13 => ui.set_scroll(node, Vec2::new(0.0, 30.0 * amount)),
        14 if !is_root => ui.set_visible(node, amount < 0.5),
        15 if !is_root => ui.remove(node),
        16 => _ = ui.move_to(node, other, pick % 3),
        17 => ui.set_blur(node, (8.0 * amount - 3.0).max(0.0)),
        18 => {
            _ = ui
                .add(node, Panel::row().backdrop_blur(5.0).at(90.0 * amount, 9.0).size(90.0, 70.0))
        }
        19 => _ = ui.add(node, Tween::new().rotate_to(40.0 * amount).fade_to(0.6)),
        _ => {
            for label in
                nodes.iter().filter_map(|&node| ui.downcast::<Label>(node)).collect::<Vec<_>>()
            {
                ui[label].set_text(format!("{amount:.2}"));
            }
        }
    });
}

fn difference(one: &[u32], other: &[u32]) -> u8 {
    let channels =
        one.iter().zip(other).flat_map(|(a, b)| a.to_le_bytes().into_iter().zip(b.to_le_bytes()));
    channels.map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn each_partial_repaint_equals_a_full_one(
        edits in prop::collection::vec((0..22_u8, 0..4096_usize, 0.0..1.0), 20),
        buffers in 1..=3_usize,
        budget in prop::sample::select(vec![0, 1 << 26, 1 << 26]),
    ) {
        let [mut partial, mut full] = [buffers, 1].map(|buffers| Swapchain::new(card(sideways()).0, buffers));
        partial.edit(|ui| ui.set_cache_budget(CacheBudget { layer_bytes: budget, glyph_bytes: budget }));
        for (step, edit) in edits.into_iter().enumerate() {
            apply(&mut partial, edit);
            apply(&mut full, edit);
            for _ in 0..2 {
                // What moves over a picture may be rounded differently.
                let error = difference(partial.present(), full.present_in_full());
                prop_assert!(error <= 3, "off by {} after edit {}", error, step);
            }
            if step % 4 == 3 {
                partial.edit(|ui| ui.set_paused(true));
                full.edit(|ui| ui.set_paused(true));
                for _ in 0..2 {
                    prop_assert!(partial.present() == full.present_in_full(), "at rest after edit {}", step);
                }
                partial.edit(|ui| ui.set_paused(false));
                full.edit(|ui| ui.set_paused(false));
            }
        }
    }
}
