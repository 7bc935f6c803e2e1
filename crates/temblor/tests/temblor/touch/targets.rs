use std::collections::BTreeSet;

use temblor::accesskit::{Action, Role};

use super::*;

#[test]
fn at_the_touch_density_every_target_is_44_pixels_each_way() {
    let mut small = BTreeSet::new();
    for (build, _) in crate::looks::all_cases() {
        let mut ui = Ui::new();
        ui.set_theme(Theme::light().with_density(Density::Touch));
        let node = build(&mut ui);
        ui.add(ui.root(), Panel::column().padding(20.0).with_children(node));
        let mut screen = Harness::new(App::new(ui, ()), (600, 700));
        screen.advance(ms(1000));
        let ui = screen.ui();
        let widget = ui.type_name(ui.children(ui.children(ui.root())[0])[0]);
        let mut nodes = vec![screen.find(ui.root())];
        while let Some(node) = nodes.pop() {
            let acts = [Action::Click, Action::Focus]
                .into_iter()
                .any(|it| node.data().supports_action(it));
            let size = node.bounding_box().unwrap_or_default().size();
            // Running text sets the size of what is in it, and a wide divider would cover its panes.
            let is_inline = node.role() == Role::Link
                && (widget.ends_with("Label") || widget.ends_with("Markdown"));
            let is_exempt = is_inline || matches!(node.role(), Role::Label | Role::Splitter);
            if acts && !is_exempt && size.width.min(size.height) < 43.99 {
                small.insert(format!("{widget}: {:?} {:?} is {size:?}", node.role(), node.label()));
            }
            nodes.extend(node.children());
        }
    }
    assert!(small.is_empty(), "{small:#?}");
}
