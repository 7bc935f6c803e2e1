//! The menu: a card for each item of a category, and the basket's total.

use temblor::prelude::*;

use super::app::{Kiosk, Screen, header, onward, price};
use super::art;
use super::data::MENU;

pub fn screen(ui: &mut Ui, kiosk: Kiosk) -> NewNode<Panel> {
    let (words, category) = (ui[kiosk.words], ui.signal(0_usize));
    let cards = ScrollView::new(words.menu).grow(1.0).child_for(
        move |ui| ui[category],
        move |ui, &category| {
            let items = (0..MENU.len()).filter(|&item| MENU[item].category == category);
            let cards = Vec::from_iter(items.map(|item| card(ui, kiosk, item)));
            Panel::grid([Track::Share(1.0); 2]).gap(16.0).with_children(cards)
        },
    );
    let basket = onward(words.basket)
        .named(words.basket)
        .follow(move |ui| format!("{}  ·  {}", words.basket, kiosk.total(ui)), Button::set_text)
        .disabled_if(move |ui| ui[kiosk.basket].is_empty())
        .when(move |ui, _: &Clicked| ui[kiosk.screen] = Screen::Basket);
    Panel::column().padding(24.0).gap(20.0).with_children((
        header(words.menu, words.start_again, move |ui| kiosk.reset(ui)),
        SegmentedControl::new(words.category, words.categories).two_way(category).height(56.0),
        cards,
        basket,
    ))
}

fn card(ui: &mut Ui, kiosk: Kiosk, item: usize) -> NewNode<Button> {
    let (name, squash) = (ui[kiosk.words].items[item], ui.reserve::<Squash>());
    let count = Badge::new("")
        .solid()
        .with_kind(BadgeKind::Accent)
        .follow(move |ui| Some(kiosk.count(ui, item)), Badge::set_count)
        .visible_if(move |ui| kiosk.count(ui, item) > 0);
    let picture = art::picture(&MENU[item]).size(180.0, 180.0).margin((0.0, 0.0, 0.0, 12.0));
    let face = Panel::column().grow(1.0).centered().gap(4.0).with_children((
        picture.with_children(Squash::new().known_as(squash)),
        Label::new(name).bold().font_size(20.0),
        Label::new(price(ui, MENU[item].cents)).color(ColorRole::TextMuted),
        count.at(12.0, 12.0),
    ));
    Button::new("").named(name).height(314.0).skinned(art::cards()).with_children(face).when(
        move |ui, _: &Clicked| {
            kiosk.add(ui, item, 1);
            ui[squash].trigger();
        },
    )
}
