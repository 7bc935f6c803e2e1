//! The frame around the demo's pages.

use temblor::prelude::*;

use super::{battle, nested, playground, presets, sign_in};

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let root = ui.root();
    ui.restyle(root, |style| style.padding = Insets::new(20.0, 14.0, 20.0, 20.0));
    add_header(&mut ui);
    let tabs = ui.add(root, Tabs::new("Pages").grow(1.0).min_height(0.0));
    let mut page = |name| {
        let page = Panel::row().padding((0.0, 16.0, 0.0, 0.0)).gap(16.0).min_height(0.0);
        ui.add(tabs, page.grow(1.0).named(name)).id()
    };
    let [showcase, gallery, lab] = ["Showcase", "Presets", "Playground"].map(&mut page);

    sign_in::add(&mut ui, showcase);
    let right = ui.add(showcase, Panel::column().gap(16.0).grow(1.0));
    battle::add(&mut ui, right.id());
    nested::add(&mut ui, right.id());
    presets::add(&mut ui, gallery);
    playground::add(&mut ui, lab);
    App::new(ui, ())
}

fn add_header(ui: &mut Ui) {
    let header = Panel::row().align(Align::Center).gap(12.0).margin((0.0, 0.0, 0.0, 8.0));
    let header = ui.add(ui.root(), header);
    ui.add(header, Painter::new("Logo", paint_logo).size(36.0, 36.0));
    ui.add(header, Label::new("Temblor").font_size(22.0).heading(1));
    let tagline = Label::new("Drop a shaker into any panel").color(ColorRole::TextMuted);
    ui.add(header, tagline.ellipsis().grow(1.0).margin((0.0, 5.0, 0.0, 0.0)));

    let reduce = ui.add(header, Switch::new("Reduce motion"));
    ui.on(reduce, move |ui, _: &Changed| {
        ui.set_motion(ui[reduce].is_on().then_some(Motion::Reduced))
    });

    let names = ["System theme", "Light", "Dark", "High contrast"];
    let themes = [None, Some(Theme::light()), Some(Theme::dark()), Some(Theme::high_contrast())];
    let theme = ui.add(header, Dropdown::new("Theme", names).with_selected(0));
    ui.on(theme, move |ui, _: &Changed| {
        ui.set_theme(ui[theme].selected().and_then(|index| themes[index].clone()));
    });
}

/// A seismograph's trace.
fn paint_logo(view: &mut View, canvas: &mut Canvas) {
    let colors = view.theme().colors;
    canvas.fill(view.rect().to_rounded_rect(10.0), colors.accent);
    let mut trace = BezPath::new();
    trace.move_to((6.0, 18.0));
    for point in [(10.0, 18.0), (13.5, 9.0), (18.0, 27.0), (22.0, 13.5), (25.0, 20.5), (27.0, 18.0)]
    {
        trace.line_to(point);
    }
    trace.line_to((30.0, 18.0));
    canvas.stroke(trace, 2.2, colors.on_accent);
}
