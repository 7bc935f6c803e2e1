//! Puts one widget on show, for the tests of controls, overlays and pictures.

use std::any::Any;

use temblor::accesskit::ActionData;
use temblor::prelude::*;
use temblor::testing::Harness;

pub(crate) use crate::stage::ms;

/// Its state is the name of each event that the widget has emitted.
pub(crate) type Showcase = Harness<Vec<&'static str>>;

/// A tree whose root is a column with a margin of 20, in which widgets keep their own width.
pub(crate) fn page() -> Ui {
    let mut ui = Ui::new();
    ui.restyle(ui.root(), |style| {
        (style.padding, style.gap, style.align) = (20.0.into(), 10.0, Align::Start);
    });
    ui
}

/// Shows the widget alone on a [`page`].
pub(crate) fn showcase<N: IntoNode>(widget: N) -> (Showcase, Handle<N::Widget>) {
    let mut ui = page();
    let handle = ui.add(ui.root(), widget);
    (watching(ui, handle.id()), handle)
}

/// Shows the tree in a 400x400 window, and notes what `widget` emits.
pub(crate) fn watching(ui: Ui, widget: NodeId) -> Showcase {
    fn note<E: Any>(app: &mut App<Vec<&'static str>>, widget: NodeId, name: &'static str) {
        app.on_any(move |_, heard, source, _: &E| heard.extend((source == widget).then_some(name)));
    }
    let mut app = App::new(ui, Vec::new());
    note::<Changed>(&mut app, widget, "Changed");
    note::<Clicked>(&mut app, widget, "Clicked");
    note::<Submitted>(&mut app, widget, "Submitted");
    note::<Rejected>(&mut app, widget, "Rejected");
    note::<Dismissed>(&mut app, widget, "Dismissed");
    app.on_any(|_, heard, _, &Chosen(command): &Chosen<&'static str>| heard.push(command));
    Harness::new(app, (400, 400))
}

/// What has been emitted since this was last asked.
pub(crate) fn heard(screen: &mut Showcase) -> String {
    screen.edit(|_, heard| std::mem::take(heard).join(" "))
}

pub(crate) fn number(value: f64) -> Option<ActionData> {
    Some(ActionData::NumericValue(value))
}

/// Shows what `fill` builds three times over, in the three themes, each in a column of `size`.
pub(crate) fn in_each_theme(size: (u32, u32), fill: impl Fn(&mut Ui, NodeId)) -> Harness<()> {
    let mut ui = Ui::new();
    let row = ui.add(ui.root(), Panel::row().grow(1.0));
    for theme in [Theme::light(), Theme::dark(), Theme::high_contrast()] {
        let column = Panel::column().background(ColorRole::Surface).padding(16.0).gap(8.0);
        let column = ui.add(row, column.width(f64::from(size.0)));
        ui.set_subtree_theme(column, theme);
        fill(&mut ui, column.id());
    }
    Harness::scaled(App::new(ui, ()), (3 * size.0, size.1), 1.5)
}

#[track_caller]
pub(crate) fn assert_looks<S: Any>(screen: &Harness<S>, name: &str) {
    screen.assert_snapshot(format!("tests/snapshots/{name}.png"));
}
