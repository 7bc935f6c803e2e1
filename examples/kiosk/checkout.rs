//! The basket, the name for the order, the card's PIN, and the thanks.

use std::time::Duration;

use temblor::prelude::*;

use super::app::{Kiosk, Screen, header, onward, price};
use super::art;
use super::data::{Line, MENU, PIN};

pub fn basket(ui: &mut Ui, kiosk: Kiosk) -> NewNode<Panel> {
    let (words, is_paying) = (ui[kiosk.words], ui.signal(false));
    let lines = Panel::column().gap(12.0).animate_layout();
    let lines = lines.each(kiosk.basket, |it: &Line| it.item, move |ui, it| line(ui, kiosk, it));
    let total = Panel::row().with_children((
        Label::new(words.total).font_size(26.0).grow(1.0),
        Label::following(move |ui| kiosk.total(ui)).bold().font_size(26.0),
    ));
    let name = TextInput::new(words.name).font_size(22.0).max_length(24).two_way(kiosk.name);
    let pay = onward(words.pay)
        .shortcut(Key::Enter)
        .disabled_if(move |ui| ui[kiosk.basket].is_empty() || ui[kiosk.name].trim().is_empty())
        .when(move |ui, _: &Clicked| ui[is_paying] = true);
    Panel::column().padding(24.0).gap(20.0).with_children((
        header(words.basket, words.menu, move |ui| ui[kiosk.screen] = Screen::Menu),
        ScrollView::new(words.order).grow(1.0).with_children(lines),
        total,
        name.height(60.0),
        pay,
        payment(ui, kiosk, is_paying),
    ))
}

fn line(ui: &Ui, kiosk: Kiosk, line: Signal<Line>) -> NewNode<Panel> {
    let (words, item) = (ui[kiosk.words], ui[line].item);
    let step = |verb: &str, icon, more| {
        IconButton::new(format!("{verb} {}", words.items[item]), icon)
            .when(move |ui, _: &Clicked| kiosk.add(ui, item, more))
    };
    let count = Label::following(move |ui| ui.locale().format_number(ui[line].count as f64, 0));
    Panel::row().card().padding(12.0).gap(14.0).align(Align::Center).with_children((
        art::picture(&MENU[item]).size(64.0, 64.0),
        Panel::column().grow(1.0).with_children((
            Label::new(words.items[item]).bold(),
            Label::following(move |ui| price(ui, ui[line].cents())).color(ColorRole::TextMuted),
        )),
        step(words.remove, Icon::Minus, -1),
        count.bold(),
        step(words.add, Icon::Plus, 1),
    ))
}

fn payment(ui: &Ui, kiosk: Kiosk, is_open: Signal<bool>) -> NewNode<Dialog> {
    let words = ui[kiosk.words];
    let pin = TextInput::password(words.pin)
        .with_keyboard(KeyboardKind::Pin)
        .filter(|it| it.is_ascii_digit())
        .max_length(PIN.len())
        .font_size(28.0)
        .text_align(TextAlign::Center)
        .when_with_handle(move |ui, field, _: &Submitted| {
            if ui[field].text() == PIN {
                ui[kiosk.order_number] = ui[kiosk.order_number] % 99 + 1;
                ui[kiosk.screen] = Screen::Thanks;
            } else {
                ui[field].set_text("");
                ui[field].set_error(words.wrong_pin);
                ui[kiosk.refusal].shake();
            }
        })
        .when_added(move |ui, field| {
            // Half a PIN must not wait in a dialog that has been closed.
            ui.on_focus(field, move |ui, _| {
                ui.get_mut(field).into_iter().for_each(|it| it.set_text(""))
            });
        });
    Dialog::new(words.card).two_way(is_open).width(400.0).with_children((
        Label::new(words.pin_hint).color(ColorRole::TextMuted),
        pin,
        Button::new(words.cancel).when(move |ui, _: &Clicked| ui[is_open] = false),
    ))
}

pub fn thanks(ui: &Ui, kiosk: Kiosk) -> NewNode<Panel> {
    let words = ui[kiosk.words];
    let number = ui.locale().format_number(ui[kiosk.order_number].into(), 0);
    let greeting = Label::new(format!("{} {}", words.thanks, ui[kiosk.name].trim()));
    let message = Panel::column().grow(1.0).centered().gap(12.0).with_children((
        art::picture(&MENU[1]).size(200.0, 200.0),
        greeting.heading(1).font_size(36.0).text_align(TextAlign::Center),
        Label::new(words.your_number).font_size(22.0).color(ColorRole::TextMuted),
        Label::new(number).bold().font_size(140.0).color(ColorRole::Accent),
    ));
    Panel::column().padding(24.0).with_children((
        message,
        onward(words.done).when(move |ui, _: &Clicked| kiosk.reset(ui)),
        Timer::after(Duration::from_secs(12)).when(move |ui, _: &Tick| kiosk.reset(ui)),
    ))
}
