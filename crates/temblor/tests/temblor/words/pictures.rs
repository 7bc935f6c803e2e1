//! The GIFs of the manual.

use temblor::testing::GifRecorder;

use super::*;

/// Each clip's name, its markup and its length in milliseconds, which is a whole number of cycles.
pub(crate) const CLIPS: [(&str, &str, u64); 6] = [
    ("shake", "Stand still, and <shake>run</shake>", 600),
    ("wave", "Across the <wave>rolling sea</wave>", 800),
    ("pulse", "A <pulse>beating</pulse> heart", 800),
    ("glow", "Mind the <glow color=danger>embers</glow>", 1000),
    ("rainbow", "A <rainbow>legendary</rainbow> find", 2000),
    ("typewriter", "Hush. Stand quite still, and <color=accent><shake>run</shake></color>!", 2400),
];

pub(crate) fn stage(name: &str, source: &str) -> Harness<()> {
    let mut ui = Ui::new();
    let page = ui.add(ui.root(), Panel::column().grow(1.0).centered());
    let label = ui.add(page, Label::from_markup(parse(source)));
    if name == "typewriter" {
        ui.set_theme(temblor::pixel::theme());
        ui.set_pixel_grid(PixelGrid::Zoom(2));
        ui.add(label, Typewriter::new());
        return Harness::new(App::new(ui, ()), (380, 44));
    }
    ui[label].set_font_size(20.0);
    Harness::new(App::new(ui, ()), (240, 44))
}

#[test]
fn the_manual_shows_each_effect_as_it_plays() {
    for (name, source, length) in CLIPS {
        let (mut screen, mut recorder) =
            (stage(name, source), GifRecorder::new(Vec::new()).max_colors(31));
        while screen.now() < ms(length) {
            recorder.add_frame(&screen.screenshot(), ms(50)).unwrap();
            screen.advance(ms(50));
        }
        let (gif, path) =
            (recorder.finish().unwrap(), format!("../../docs/pictures/words-{name}.gif"));
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            std::fs::write(&path, &gif).unwrap();
        }
        assert!(std::fs::read(&path).unwrap() == gif, "{path} is outdated; set UPDATE_SNAPSHOTS=1");
    }
}
