//! The bag and the pause menu.

use temblor::prelude::*;

use super::art;
use super::data::Item;
use super::game::Game;

/// A grid of slots. What is dragged is the index of a slot, and a drop swaps two.
pub fn bag(game: Game) -> NewNode<Dialog> {
    let grid = Panel::grid([Track::Px(26.0); 3]).gap(2.0);
    let grid = grid.with_children(Vec::from_iter((1..10).map(|index| slot(game, index))));
    let hand =
        Panel::column().gap(2.0).centered().with_children((Label::new("In hand"), slot(game, 0)));
    let hint = |ui: &Ui| match ui.last_device() {
        InputDevice::Gamepad => "A: Move an item",
        InputDevice::Keyboard => "Space: Move an item",
        _ => "Drag an item to move it",
    };
    Dialog::new("Your bag").two_way(game.is_bag_open).width(190.0).with_children((
        Panel::row().gap(12.0).justify(Justify::Center).wrap_focus().with_children((hand, grid)),
        Panel::row().align(Align::Center).with_children((
            Label::following(hint).color(ColorRole::TextMuted).grow(1.0),
            Button::new("Close")
                .shortcut(PadButton::Select)
                .when(move |ui, _: &Clicked| ui[game.is_bag_open] = false),
        )),
    ))
}

fn slot(game: Game, index: usize) -> NewNode<Panel> {
    let item = move |ui: &Ui| ui[game.bag][index];
    let picture = |item: Item| {
        Image::new("", art::item(item)).with_sampling(Sampling::Nearest).size(20.0, 20.0)
    };
    let source = DragSource::picking(move |ui, _| Some((item(ui)?.name().into(), index)))
        .with_preview(move |ui, preview, _| ui.add_children(preview, item(ui).map(picture)));
    let target = DropTarget::slot()
        .when(move |ui, drop: &Dropped<usize>| ui[game.bag].swap(drop.payload, index));
    let place = if index == 0 { "Hand".to_owned() } else { format!("Slot {index}") };
    Panel::row()
        .background(ColorRole::Field)
        .border(1.0, if index == 0 { ColorRole::Accent } else { ColorRole::Border })
        .size(26.0, 26.0)
        .centered()
        .follow_node(
            move |ui| format!("{place}: {}", item(ui).map_or("empty", Item::name)),
            Ui::set_name,
        )
        .with_children((source, target))
        .child_if_some(item, move |_, &item| picture(item))
        .child_if_some(item, |_, item| Tooltip::new(item.description()))
}

pub fn pause(ui: &mut Ui, game: Game) -> NewNode<Dialog> {
    let (sample, share) = (ui.reserve::<UIShaker>(), ui.shake_intensity_signal());
    let intensity = Slider::new("Shake intensity", 0.0..=2.0)
        .with_step(0.25)
        .two_way(share)
        .when(move |ui, _: &Changed| ui[sample].shake());
    let items = Panel::column().gap(4.0).wrap_focus().with_children((
        Button::new("Resume")
            .primary()
            .shortcut(PadButton::Start)
            .when(move |ui, _: &Clicked| ui[game.is_paused] = false),
        Label::following(move |ui| format!("Shake: {:.0}%", ui[share] * 100.0)),
        intensity,
        Button::new("Quit").when(|ui, _: &Clicked| ui.quit()),
    ));
    Dialog::new("Paused")
        .two_way(game.is_paused)
        .width(140.0)
        .with_children((
            items,
            UIShaker::deny().amplitude(4.0, 0.0).known_as(sample),
            Rumble::new(),
        ))
        .watch(
            move |ui| ui[game.is_paused] || ui[game.is_bag_open],
            |ui, &is_open| ui.set_paused(is_open),
        )
}
