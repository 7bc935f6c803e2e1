//! Sprites, particles and floating text.

use std::fs;

use temblor::paint::{Bitmap, Color};
use temblor::testing::Harness;
use temblor::{App, ParticleEmitter, Sprite, Ui};
use temblor_scene::{Assets, Builder, Catalog, FileKind, Scene};

use crate::{ms, read, scene_of};

/// The scene on a page of the manual.
fn from_the_manual(page: &str) -> Harness<()> {
    let path = format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let text = fs::read_to_string(&path).unwrap();
    let json = text.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let (mut ui, catalog) = (Ui::new(), Catalog::standard());
    Builder::new(&catalog).assets(&Assets::beside(path)).build(&mut ui, &read(json)).unwrap();
    Harness::new(App::new(ui, ()), (300, 200))
}

#[test]
fn the_manuals_slime_attacks_and_raises_dust_on_its_frame_event() {
    let mut screen = from_the_manual("sprites.md");
    let (slime, dust) = (find::<Sprite>(screen.ui()), find::<ParticleEmitter>(screen.ui()));
    screen.click("Attack");
    let states = [199, 1, 200].map(|wait| {
        screen.advance(ms(wait));
        (screen.ui()[slime].shown_frame(), screen.ui()[dust].is_enabled())
    });
    assert_eq!(states, [(5, false), (6, true), (0, true)]);
}

#[test]
fn the_manuals_button_throws_confetti_and_floats_a_reward() {
    let mut screen = from_the_manual("particles.md");
    let rest = screen.screenshot();
    screen.click("Claim");
    screen.advance(ms(300));
    assert_eq!(screen.announcements(), ["+50 coins"]);
    assert_eq!(screen.ui()[find::<ParticleEmitter>(screen.ui())].count(), 120);
    assert_ne!(screen.screenshot(), rest);
}

#[test]
fn an_aseprite_sheet_finds_its_picture_and_takes_more_events() {
    let folder = tempfile::tempdir().unwrap();
    let art = folder.path().join("art");
    fs::create_dir(&art).unwrap();
    let sheet = r#"{ "frames": [{ "frame": { "w": 2, "h": 2 } }],
        "meta": { "image": "hero.png", "frameTags": [{ "name": "idle", "from": 0, "to": 0 }] } }"#;
    fs::write(art.join("hero.json"), sheet).unwrap();
    let path = folder.path().join("scene.json");
    let sprite = r#"{ "type": "sprite", "source": "art/hero.json", "clips": [{ "name": "idle", "events": [{ "name": "breath" }] }] }"#;
    fs::write(&path, scene_of(sprite)).unwrap();

    let assets = Assets::beside(&path);
    let message = assets.check("art/hero.json", FileKind::Sheet).unwrap_err();
    assert!(message.contains("the sheet's picture `hero.png`"), "{message}");
    assert!(assets.files().contains(&art.join("hero.png")), "the picture is watched");

    let picture = Bitmap::from_fn(2, 2, |_, _| Color::WHITE);
    picture.write_png(fs::File::create(art.join("hero.png")).unwrap()).unwrap();
    let mut ui = Ui::new();
    Scene::load(&mut ui, &path).unwrap();
    let idle = ui[find::<Sprite>(&ui)].sheet().clip("idle").unwrap();
    assert_eq!(idle.events, [(0, "breath".to_owned())]);
}

fn find<W: temblor::Widget>(ui: &Ui) -> temblor::Handle<W> {
    ui.subtree(ui.root()).into_iter().find_map(|node| ui.downcast(node)).unwrap()
}
