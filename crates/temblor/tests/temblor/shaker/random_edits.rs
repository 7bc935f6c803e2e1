//! Random sequences of edits, on a tree with shakers and on a twin without.

use std::collections::HashMap;

use proptest::prelude::*;
use temblor::Wake;
use temblor::prelude::*;
use temblor::testing::Harness;

use super::properties::runner;
use crate::stage::{Ends, ms, noting_ends};

const PANELS: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Edit {
    Add { panel: usize, preset: usize },
    Enable(usize),
    Shake(usize),
    Disable(usize),
    Remove(usize),
    Move { shaker: usize, panel: usize },
    MovePanel { panel: usize, parent: usize },
    RemovePanel(usize),
    Show(usize, bool),
    Reduce(bool),
    Advance(u64),
}

fn edits() -> impl Strategy<Value = Vec<Edit>> {
    let edit = prop_oneof![
        3 => (0..PANELS, 0..Preset::ALL.len()).prop_map(|(panel, preset)| Edit::Add { panel, preset }),
        4 => any::<usize>().prop_map(Edit::Enable),
        3 => any::<usize>().prop_map(Edit::Shake),
        1 => any::<usize>().prop_map(Edit::Disable),
        1 => any::<usize>().prop_map(Edit::Remove),
        2 => (any::<usize>(), 0..PANELS).prop_map(|(shaker, panel)| Edit::Move { shaker, panel }),
        1 => (0..PANELS, 0..PANELS).prop_map(|(panel, parent)| Edit::MovePanel { panel, parent }),
        1 => (0..4 * PANELS).prop_map(Edit::RemovePanel),
        2 => (0..PANELS, any::<bool>()).prop_map(|(panel, visible)| Edit::Show(panel, visible)),
        1 => proptest::bool::weighted(0.3).prop_map(Edit::Reduce),
        5 => (1..300_u64).prop_map(Edit::Advance),
    ];
    proptest::collection::vec(edit, 10..50)
}

struct World {
    screen: Harness<Ends>,
    panels: Vec<NodeId>,
    shakers: Vec<Handle<UIShaker>>,
    starts: HashMap<NodeId, usize>,
}

impl World {
    fn new() -> Self {
        let mut ui = Ui::new();
        let outer = ui.add(ui.root(), Panel::row().card().padding(6.0).margin(8.0));
        let label = ui.add(outer, Label::new("Hi"));
        let inner = ui.add(outer, Panel::row().background(ColorRole::Accent).size(20.0, 20.0));
        let other = ui.add(ui.root(), Panel::row().card().padding(8.0).clipped());
        let panels = vec![outer.id(), label.id(), inner.id(), other.id()];
        let screen = Harness::new(noting_ends(ui), (96, 80));
        Self { screen, panels, shakers: Vec::new(), starts: HashMap::new() }
    }

    /// Does what concerns the panels and time.
    fn edit_tree(&mut self, edit: Edit) {
        let panels = &self.panels;
        match edit {
            Edit::Advance(time) => self.screen.advance(ms(time)),
            _ => self.screen.edit(|ui, _| match edit {
                Edit::MovePanel { panel, parent } => {
                    _ = ui.move_to(panels[panel], panels[parent], 0)
                }
                Edit::RemovePanel(panel) if panel < PANELS => ui.remove(panels[panel]),
                Edit::Show(panel, visible) if ui.contains(panels[panel]) => {
                    ui.set_visible(panels[panel], visible);
                }
                Edit::Reduce(reduced) => ui.set_motion(reduced.then_some(Motion::Reduced)),
                _ => {}
            }),
        }
    }

    fn edit_shakers(&mut self, edit: Edit) {
        let Self { screen, panels, shakers, starts } = self;
        shakers.retain(|&shaker| screen.ui().contains(shaker));
        screen.edit(|ui, _| match edit {
            Edit::Add { panel, preset } if ui.contains(panels[panel]) => {
                let policy = [Retrigger::Restart, Retrigger::Add][panel % 2];
                let shaker = UIShaker::preset(Preset::ALL[preset]).repeat(1).retrigger(policy);
                shakers.push(ui.add(panels[panel], shaker));
            }
            _ if shakers.is_empty() => {}
            Edit::Enable(index) => {
                let shaker = shakers[index % shakers.len()];
                *starts.entry(shaker.id()).or_default() += usize::from(!ui[shaker].is_enabled());
                ui[shaker].set_enabled(true);
            }
            Edit::Shake(index) => {
                let shaker = shakers[index % shakers.len()];
                *starts.entry(shaker.id()).or_default() += 1;
                ui[shaker].shake();
            }
            Edit::Disable(index) => ui[shakers[index % shakers.len()]].set_enabled(false),
            Edit::Remove(index) => ui.remove(shakers[index % shakers.len()]),
            Edit::Move { shaker, panel } => {
                _ = ui.move_to(shakers[shaker % shakers.len()], panels[panel], 0);
            }
            _ => {}
        });
    }
}

#[test]
fn whatever_is_done_each_shake_finishes_once_and_leaves_no_trace() {
    let outcome = runner(150).run(&edits(), |edits| {
        let (mut shaken, mut still) = (World::new(), World::new());
        for edit in edits.into_iter().chain([Edit::Advance(3000)]) {
            shaken.edit_shakers(edit);
            shaken.edit_tree(edit);
            still.edit_tree(edit);
        }
        let ui = shaken.screen.ui();
        prop_assert!(
            ui.subtree(ui.root()).into_iter().all(|node| ui.paint_wrapper_count(node) == 0)
        );
        let mut ends = HashMap::new();
        shaken.screen.state().iter().for_each(|end| *ends.entry(end.0).or_default() += 1);
        prop_assert_eq!(ends, shaken.starts);
        prop_assert_eq!(shaken.screen.wake(), Wake::Idle);
        prop_assert_eq!(shaken.screen.screenshot(), still.screen.screenshot());
        Ok(())
    });
    outcome.unwrap();
}
