//! A small game scene, in which each hit shakes the whole window.

use temblor::prelude::*;

const HITS_TO_WIN: u32 = 6;
const GROUND_HEIGHT: f64 = 52.0;

pub fn scene(ui: &mut Ui) -> NewNode<Panel> {
    let hits = ui.signal(0);
    let (flash, flinch) = (ui.reserve::<Flash>(), ui.reserve::<UIShaker>());
    let screen = UIShaker::explosion().max_angle(0.0).max_zoom(0.0).trauma_decay(1.5);
    let screen = ui.add(ui.root(), screen);
    let strike = move |ui: &mut Ui| {
        ui[hits] = (ui[hits] + 1) % HITS_TO_WIN;
        let trauma = if ui[hits] == 0 { 1.0 } else { 0.6 };
        ui[screen].add_trauma(trauma);
        ui[flash].trigger();
        ui[flinch].shake();
    };

    let golem =
        Painter::new("Golem", paint_golem).interactive().size(120.0, 112.0).with_children((
            Flash::new().color(Color::WHITE).strength(0.9).known_as(flash),
            UIShaker::bump().max_angle(9.0).pivot(0.5, 1.0).known_as(flinch),
        ));
    let golem = golem.when(move |ui, pointed: &Pointed| {
        if let Pointed::Down(_) = pointed {
            strike(ui);
        }
    });
    let stage = Panel::column().align(Align::Center).justify(Justify::End);
    let stage = stage.padding((0.0, 0.0, 0.0, GROUND_HEIGHT - 14.0)).with_children(golem);

    let health = move |ui: &Ui| 1.0 - f64::from(ui[hits]) / f64::from(HITS_TO_WIN);
    let bar = ProgressBar::new("Health", 1.0).color(ColorRole::Danger).width(140.0);
    let hud = Panel::column().padding(14.0).justify(Justify::SpaceBetween).with_children((
        Panel::row().gap(12.0).align(Align::Center).with_children((
            Label::new("Stone golem").bold(),
            bar.follow(health, ProgressBar::set_value),
        )),
        Panel::row().align(Align::Center).with_children((
            Label::new("Hits add up").color(ColorRole::TextMuted).grow(1.0),
            Button::new("Strike").primary().when(move |ui, _: &Clicked| strike(ui)),
        )),
    ));
    Panel::stack()
        .card()
        .clipped()
        .grow(1.0)
        .min_height(190.0)
        // The picture is a night in every theme, so what lies on it is themed for the dark.
        .when_added(|ui, scene| ui.set_subtree_theme(scene, Theme::dark()))
        .with_children((Painter::new("Mountains at night", paint_landscape), stage, hud))
}

fn paint_landscape(view: &mut View, canvas: &mut Canvas) {
    let Size { width, height } = view.size();
    let horizon = height - GROUND_HEIGHT;
    canvas.fill(view.rect(), Color::hex(0x232552));
    for star in 1..28 {
        // Irrational steps scatter the stars evenly with no pattern.
        let (x, y) = ((f64::from(star) * 0.7549).fract(), (f64::from(star) * 0.5698).fract());
        let radius = 0.7 + f64::from(star % 3) * 0.3;
        canvas
            .fill(Circle::new((x * width, 40.0 + y * horizon * 0.5), radius), Color::hex(0x9a9fe0));
    }
    canvas.fill(Circle::new((width - 64.0, 52.0), 22.0), Color::hex(0xffe9b3));

    let ranges = [
        (0x343873, [0.35, 0.62, 0.3, 0.5, 0.22, 0.55, 0.34, 0.46, 0.25]),
        (0x454a8f, [0.2, 0.08, 0.3, 0.12, 0.05, 0.1, 0.28, 0.1, 0.22]),
    ];
    for (color, peaks) in ranges {
        let mut ridge = BezPath::new();
        ridge.move_to((0.0, height));
        for (index, peak) in peaks.into_iter().enumerate() {
            ridge.line_to((width * index as f64 / 8.0, horizon * (1.0 - peak)));
        }
        ridge.line_to((width, height));
        canvas.fill(ridge, Color::hex(color));
    }
    canvas.fill(Rect::new(0.0, horizon, width, height), Color::hex(0x191a38));
}

fn paint_golem(_: &mut View, canvas: &mut Canvas) {
    let (shade, stone, light, moss, glow) = (0x6d7391, 0x9097b5, 0xaeb4cf, 0x62b98a, 0xffc857);
    let rocks = [
        (34.0, 84.0, 22.0, 28.0, 7.0, shade),
        (64.0, 84.0, 22.0, 28.0, 7.0, shade),
        (2.0, 44.0, 24.0, 50.0, 11.0, shade),
        (94.0, 44.0, 24.0, 50.0, 11.0, shade),
        (22.0, 32.0, 76.0, 62.0, 18.0, stone),
        (36.0, 6.0, 48.0, 40.0, 13.0, light),
        (42.0, 2.0, 24.0, 9.0, 4.5, moss),
        (14.0, 36.0, 20.0, 9.0, 4.5, moss),
        (46.0, 22.0, 9.0, 7.0, 3.0, 0x232552),
        (65.0, 22.0, 9.0, 7.0, 3.0, 0x232552),
        (52.0, 58.0, 16.0, 16.0, 8.0, glow),
    ];
    for (x, y, width, height, radius, color) in rocks {
        let rock = Rect::from_origin_size((x, y), (width, height));
        canvas.fill(rock.to_rounded_rect(radius), Color::hex(color));
    }
}
