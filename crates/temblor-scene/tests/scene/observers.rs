//! `Scene::observe`, as scenes come and go.

use std::cell::Cell;
use std::rc::Rc;

use temblor_scene::{Builder, Catalog};

use crate::{SIGN_IN, read, show};

#[test]
fn observing_each_reload_keeps_nothing_of_the_former_scenes() {
    let (builder, document) = (Builder::new(&Catalog::standard()), read(SIGN_IN));
    let (mut screen, mut scene) = show(SIGN_IN);
    let clicks = Rc::new(Cell::new(0));
    let mut sizes = Vec::new();
    for _ in 0..200 {
        scene = screen.edit(|ui, _| {
            scene.remove(ui);
            let next = builder.build(ui, &document).unwrap();
            // An observer often holds its own scene.
            let (clicks, own) = (Rc::clone(&clicks), next.clone());
            next.observe(ui, move |_, occurrence| {
                assert!(own.path_of(occurrence.node).is_some());
                clicks.set(clicks.get() + usize::from(occurrence.event == "click"));
            });
            next
        });
        sizes.push((screen.app().stats().handlers, Rc::strong_count(&clicks)));
    }
    assert!(sizes.iter().all(|size| *size == sizes[0]), "{sizes:?}");
    screen.click("Sign in");
    assert_eq!(clicks.get(), 1);
}
