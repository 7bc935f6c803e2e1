//! Tests of the monkey: the toolkit passes its checks, and each check can fail.

mod faulty_apps;
mod sound_apps;

use temblor::prelude::*;

const SIZE: (u32, u32) = (320, 240);

fn app_of(build: impl Fn(&mut Ui, NodeId)) -> App<()> {
    let mut ui = Ui::new();
    let root = ui.root().id();
    build(&mut ui, root);
    App::new(ui, ())
}
