//! Locales, and layouts that run from right to left.

#[cfg(feature = "dates")]
mod dates;
mod mirroring;
mod numbers;
mod pages;
mod words;

use temblor::prelude::*;
use temblor::testing::Harness;

fn locale(tag: &str) -> Locale {
    tag.parse().unwrap()
}

/// A column in a window of 400 by 300, with 20 pixels around it.
fn show<C: Children>(tag: &str, content: impl FnOnce(&mut Ui) -> C) -> Harness<()> {
    let mut ui = Ui::new();
    ui.set_locale(locale(tag));
    let content = content(&mut ui);
    ui.add(ui.root(), Panel::column().padding(20.0).gap(8.0).grow(1.0).with_children(content));
    Harness::new(App::new(ui, ()), (400, 300))
}

fn switch(screen: &mut Harness<()>, tag: &str) {
    screen.edit(|ui, _| ui.set_locale(locale(tag)));
}

/// Shows one widget, and gives its handle.
fn show_one<N: IntoNode>(tag: &str, node: N) -> (Harness<()>, Handle<N::Widget>) {
    let mut ui = Ui::new();
    ui.set_locale(locale(tag));
    let column = ui.add(ui.root(), Panel::column().padding(20.0).grow(1.0));
    let handle = ui.add(column, node);
    (Harness::new(App::new(ui, ()), (400, 300)), handle)
}
