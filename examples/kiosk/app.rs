//! The state of one visit, the screen that attracts the next, and the reset between the two.

use std::time::Duration;

use temblor::prelude::*;

use super::data::{ENGLISH, LANGUAGES, Line, MENU, Words};
use super::{art, checkout, menu};

const LEFT_ALONE: Duration = Duration::from_secs(60);
const CLOSED: Duration = Duration::from_secs(15 * 60);

#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Attract,
    Menu,
    Basket,
    Thanks,
}

#[derive(Clone, Copy)]
pub struct Kiosk {
    pub screen: Signal<Screen>,
    pub words: Signal<&'static Words>,
    pub basket: Signal<Vec<Line>>,
    pub name: Signal<String>,
    pub order_number: Signal<u32>,
    /// It shakes the PIN pad.
    pub refusal: Handle<UIShaker>,
}

pub fn app() -> App<()> {
    let ui = Ui::build(|ui| {
        ui.set_theme(art::theme());
        let kiosk = Kiosk {
            screen: ui.signal(Screen::Attract),
            words: ui.signal(&ENGLISH),
            basket: ui.signal(Vec::new()),
            name: ui.signal(String::new()),
            order_number: ui.signal(0),
            refusal: ui.reserve(),
        };
        kiosk.speak(ui, &ENGLISH);
        let screens = Panel::stack().grow(1.0).child_for(
            move |ui| ui[kiosk.screen],
            move |ui, screen| match screen {
                Screen::Attract => attract(kiosk),
                Screen::Menu => menu::screen(ui, kiosk),
                Screen::Basket => checkout::basket(ui, kiosk),
                Screen::Thanks => checkout::thanks(ui, kiosk),
            },
        );
        Panel::column().grow(1.0).with_children((
            screens.animate_layout(),
            ScreenKeyboard::new().always().with_children(UIShaker::deny().known_as(kiosk.refusal)),
            IdleTimer::after(LEFT_ALONE).when(move |ui, _: &Idle| kiosk.reset(ui)),
            IdleTimer::after(CLOSED)
                .when(move |ui, _: &Idle| kiosk.close(ui))
                .when(|ui, _: &Active| ui.set_paused(false)),
        ))
    });
    App::new(ui, ())
}

impl Kiosk {
    pub fn reset(self, ui: &mut Ui) {
        ui.forget_visitor();
        ui[self.name].clear();
        ui[self.basket].clear();
        ui[self.screen] = Screen::Attract;
        self.speak(ui, &ENGLISH);
    }

    /// With the carousel paused too, nothing runs until the next touch.
    fn close(self, ui: &mut Ui) {
        ui[self.order_number] = 0;
        ui.set_screen_blank(true);
        ui.set_paused(true);
    }

    fn speak(self, ui: &mut Ui, words: &'static Words) {
        ui[self.words] = words;
        ui.set_locale(words.locale.parse().ok());
    }

    pub fn count(self, ui: &Ui, item: usize) -> usize {
        ui[self.basket].iter().find(|line| line.item == item).map_or(0, |line| line.count)
    }

    /// Puts more of an item in the basket, or takes some out.
    pub fn add(self, ui: &mut Ui, item: usize, more: isize) {
        let count = self.count(ui, item).saturating_add_signed(more);
        let basket = &mut ui[self.basket];
        match basket.iter_mut().find(|line| line.item == item) {
            Some(line) => line.count = count,
            None => basket.push(Line { item, count }),
        }
        basket.retain(|line| line.count > 0);
    }

    pub fn total(self, ui: &Ui) -> String {
        price(ui, ui[self.basket].iter().map(Line::cents).sum())
    }
}

pub fn price(ui: &Ui, cents: usize) -> String {
    format!("{} €", ui.locale().format_number(cents as f64 / 100.0, 2))
}

/// A screen's title, with a button that leads back.
pub fn header(title: &str, back: &str, go_back: impl Fn(&mut Ui) + 'static) -> NewNode<Panel> {
    Panel::row().align(Align::Center).with_children((
        Label::new(title).heading(1).font_size(32.0).grow(1.0),
        Button::new(back)
            .quiet()
            .with_icon(Icon::ArrowLeft)
            .when(move |ui, _: &Clicked| go_back(ui)),
    ))
}

/// The button that leads on from a screen.
pub fn onward(text: &str) -> NewNode<Button> {
    Button::new(text).primary().height(64.0).skinned(art::large_buttons())
}

/// It speaks both languages, since it cannot know who is passing.
fn attract(kiosk: Kiosk) -> NewNode<Panel> {
    let (offers, page) = ([1, 4, 8], |item: usize| {
        Panel::column().centered().gap(8.0).named(ENGLISH.items[item]).with_children((
            art::picture(&MENU[item]).size(300.0, 300.0).margin((0.0, 12.0)),
            LANGUAGES.map(|words| Label::new(words.items[item]).font_size(24.0)),
        ))
    });
    let turning = Carousel::new("Today").grow(1.0).with_children(offers.map(page)).when_added(
        move |ui, it| {
            let turn = move |ui: &mut Ui, _: &Tick| {
                let next = (ui[it].page() + 1) % offers.len();
                ui[it].set_page(next);
            };
            ui.add(it, Timer::every(Duration::from_secs(5)).when(turn));
        },
    );
    let start = |words: &'static Words| {
        onward(words.start).when(move |ui, _: &Clicked| {
            kiosk.speak(ui, words);
            ui[kiosk.screen] = Screen::Menu;
        })
    };
    let sign = Label::new("Café Tremolo").heading(1).font_size(52.0).color(ColorRole::Accent);
    Panel::column().padding((32.0, 48.0)).gap(16.0).with_children((
        sign.align_self(Align::Center),
        turning,
        LANGUAGES.map(start),
    ))
}
