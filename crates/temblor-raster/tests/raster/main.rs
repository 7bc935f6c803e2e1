//! The renderer, through `Scene` and `Renderer`.

mod blur;
mod damage;
mod extremes;
mod fonts;
mod general_path;
mod layers;
mod motion;
mod nine_slice;
mod partial_repaint;
mod pictures;
mod random_drawing;
mod random_tree;
mod stage;
mod text;
mod threads;
