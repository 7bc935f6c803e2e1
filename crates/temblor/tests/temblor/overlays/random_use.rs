//! Random use of every overlay at once.

use proptest::prelude::*;
use temblor::prelude::*;
use temblor::{Input, Wake};

use crate::showcase::{Showcase, ms, watching};

const KEYS: &[&str] =
    &["Tab", "Enter", "Space", "Escape", "Up", "Down", "Left", "Right", "End", "F10", "Menu", "r"];

/// The screen, and the nodes that come and go.
fn crowded_window() -> (Showcase, [NodeId; 3]) {
    let mut ui = Ui::new();
    let bar = ui.add(ui.root(), super::menu_bar::menus());
    let form = ui.add(ui.root(), Panel::column().grow(1.0));
    let dialog = ui.add(ui.root(), Dialog::new("Dialog").hidden());
    for parent in [form.id(), dialog.id()] {
        let list = ui.add(parent, Dropdown::new("List", (0..40).map(|n| n.to_string())));
        ui.add(list, Tooltip::new("A list"));
        ui.add(parent, NumberInput::new("Number", 0.0..=9.0));
        let open = ui.add(parent, Button::new("Toggle"));
        ui.on(open, move |ui, _: &Clicked| ui.set_visible(dialog, !ui.is_visible(dialog)));
        ui.add(parent, ContextMenu::new(ui[bar].items().to_vec()));
    }
    (watching(ui, bar.id()), [bar.id(), form.id(), dialog.id()])
}

fn act(screen: &mut Showcase, nodes: [NodeId; 3], (kind, x, y): (u8, u8, u8)) {
    let (point, node) = ((f64::from(x), f64::from(y)), nodes[usize::from(x) % 3]);
    match kind {
        0..6 => _ = screen.keys(KEYS[usize::from(x) % KEYS.len()]),
        6..9 => _ = screen.click(point),
        9 => _ = screen.right_click(point),
        10 => _ = screen.hover(point),
        11 => _ = screen.press(point),
        12 => _ = screen.touch(point),
        13 => _ = screen.release(),
        14 => _ = screen.scroll(point, (0.0, 90.0)),
        15 => screen.advance(ms(u64::from(y) * 4)),
        16 => screen.edit(|ui, _| ui.set_visible(node, y > 80)),
        17 => screen.edit(|ui, _| ui.set_disabled(node, y < 80)),
        18 => screen.edit(|ui, _| _ = ui.add(node, Toast::new("News"))),
        _ => screen.resize((u32::from(x) * 2, u32::from(y) * 2)),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
 max_shrink_iters: 300,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_done_leaves_no_popup_pixel_or_frame_behind(
        steps in proptest::collection::vec((0..20_u8, any::<u8>(), any::<u8>()), 40)
    ) {
        let (mut screen, nodes) = crowded_window();
        let before = screen.app().stats();
        for step in steps {
            act(&mut screen, nodes, step);
        }
        screen.input(Input::WindowUnfocused);
        screen.input(Input::PointerLeft);
        screen.edit(|ui, _| ui.clear_focus(ui.root()));
        screen.advance(ms(60_000));
        let after = screen.app().stats();
        prop_assert_eq!((after.nodes, after.handlers), (before.nodes, before.handlers));
        prop_assert_eq!(screen.wake(), Wake::Idle);
        prop_assert_eq!(screen.screenshot(), screen.full_repaint());
    }
}
