//! The frame around the demo's pages.

use temblor::Children;
use temblor::prelude::*;

use super::{battle, nested, playground, presets, sign_in};

pub fn app() -> App<()> {
    let mut ui = Ui::new();
    let root = ui.root();
    ui.restyle(root, |style| style.padding = Insets::new(20.0, 14.0, 20.0, 20.0));
    let games = Panel::column().gap(16.0).grow(1.0);
    let games = games.with_children((battle::scene(&mut ui), nested::panels(&mut ui)));
    let tabs = Tabs::new("Pages").grow(1.0).min_height(0.0).with_children((
        page("Showcase", (sign_in::card(&mut ui), games)),
        page("Presets", presets::cards(&mut ui)),
        page("Playground", playground::panels(&mut ui)),
    ));
    let header = header(&mut ui);
    ui.add_children(root, (header, tabs));
    App::new(ui, ())
}

fn page(name: &str, content: impl Children) -> NewNode<Panel> {
    let page = Panel::row().padding((0.0, 16.0, 0.0, 0.0)).gap(16.0).min_height(0.0);
    page.grow(1.0).named(name).with_children(content)
}

fn header(ui: &mut Ui) -> NewNode<Panel> {
    let (names, themes): (Vec<_>, Vec<_>) = [
        ("System theme", None),
        ("Light", Some(Theme::light())),
        ("Dark", Some(Theme::dark())),
        ("High contrast", Some(Theme::high_contrast())),
        ("Light contrast", Some(Theme::high_contrast_light())),
    ]
    .into_iter()
    .unzip();
    let (is_reduced, theme) = (ui.signal(false), ui.signal(0_usize));
    ui.watch(move |ui| ui[is_reduced], |ui, is_on| ui.set_motion(is_on.then_some(Motion::Reduced)));
    ui.watch(move |ui| ui[theme], move |ui, &index| ui.set_theme(themes[index].clone()));

    let tagline = Label::new("Drop a shaker into any panel").color(ColorRole::TextMuted);
    Panel::row().align(Align::Center).gap(12.0).margin((0.0, 0.0, 0.0, 8.0)).with_children((
        Painter::new("Logo", paint_logo).size(36.0, 36.0),
        Label::new("Temblor").font_size(22.0).heading(1),
        tagline.ellipsis().grow(1.0).margin((0.0, 5.0, 0.0, 0.0)),
        Switch::new("Reduce motion").two_way(is_reduced),
        Dropdown::new("Theme", names).two_way(theme),
    ))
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
