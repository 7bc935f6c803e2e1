//! Random trees, edited at random: each frame equals what a new renderer makes of the same tree.

use std::hash::{DefaultHasher, Hash};

use rand::RngExt;
use slotmap::SlotMap;
use temblor_paint::{Affine, Canvas, Color, DeviceRect, Rect, Vec2};
use temblor_raster::{
    CacheBudget, NodeId, PixelFormat, Placement, Renderer, Scanout, Scene, ScreenLayout,
    ScreenRotation, Surface,
};

use crate::random_drawing::Dice;
use crate::stage::difference;

/// In place of a seed: an opaque card, which hides things and gives layers an even background.
const CARD: u64 = 0;

/// How many levels of 255 a layer that moves over a picture may differ by from direct drawing.
const ROUNDING_IN_MOTION: u8 = 6;

#[derive(Default)]
struct Node {
    /// The seed of each command, with `None` for what is nested.
    content: Vec<Option<u64>>,
    wrappers: Option<(Affine, Vec<Option<u64>>)>,
    placement: Placement,
    children: Vec<NodeId>,
    hidden: bool,
    in_motion: bool,
}

struct Model {
    nodes: SlotMap<NodeId, Node>,
    root: NodeId,
    /// The share of numbers that are absurd.
    wildness: f64,
    scale: f64,
    background: Color,
    size: (u32, u32),
    /// Enlarges the window and all that is in it.
    zoom: u32,
    /// Nodes that go on moving from frame to frame, each in its own way.
    moving: Vec<(NodeId, usize)>,
}

fn replay(commands: &[Option<u64>], wildness: f64, canvas: &mut Canvas) {
    for command in commands {
        match command {
            Some(CARD) => {
                let outline = Rect::new(0.0, 0.0, 130.0, 110.0).to_rounded_rect(6.0);
                canvas.fill(outline, Color::hex(0x313244));
                canvas.border(outline, 1.0, Color::hex(0x585b70));
            }
            Some(seed) => Dice::new(*seed, wildness).command(canvas),
            None => canvas.nested(),
        }
    }
}

impl Model {
    fn new(wildness: f64, zoom: u32) -> Self {
        let mut nodes = SlotMap::with_key();
        let root = nodes.insert(Node { content: vec![None], ..Node::default() });
        Self {
            nodes,
            root,
            wildness,
            scale: 1.0,
            background: Color::WHITE,
            size: (230, 170),
            zoom,
            moving: Vec::new(),
        }
    }

    fn grown(seed: u64, (wildness, zoom): (f64, u32), dice: &mut Dice) -> Self {
        let mut model = Self::new(wildness, zoom);
        for _ in 0..6 {
            model.grow(model.any(dice), 4, dice);
        }
        if seed.is_multiple_of(8) {
            (0..40).for_each(|_| model.grow(model.root, 1, dice));
        }
        model
    }

    fn describe_to(&self, scene: &mut Scene) {
        for (id, node) in &self.nodes {
            scene.record_content(id, |canvas| replay(&node.content, self.wildness, canvas));
            match &node.wrappers {
                Some((transform, commands)) => scene.record_wrappers(id, |canvas| {
                    canvas.transform(*transform);
                    replay(commands, self.wildness, canvas);
                }),
                None => scene.clear_wrappers(id),
            }
            scene.set_placement(id, node.placement);
            if node.in_motion {
                scene.note_motion(id);
            }
            scene.set_children(
                id,
                node.children.iter().copied().filter(|&child| !self.nodes[child].hidden),
            );
        }
        scene.set_roots([self.root]);
        scene.set_scale(self.scale * f64::from(self.zoom));
        scene.set_background(self.background);
    }

    fn any(&self, dice: &mut Dice) -> NodeId {
        self.nodes.keys().nth(dice.below(self.nodes.len())).unwrap()
    }

    fn subtree(&self, id: NodeId) -> Vec<NodeId> {
        let below = self.nodes[id].children.iter().flat_map(|&child| self.subtree(child));
        below.chain([id]).collect()
    }

    fn attach(&mut self, id: NodeId, parent: NodeId, dice: &mut Dice) {
        self.nodes.values_mut().for_each(|node| node.children.retain(|&child| child != id));
        let children = &mut self.nodes[parent].children;
        children.insert(dice.below(children.len() + 1), id);
    }

    fn grow(&mut self, parent: NodeId, commands: usize, dice: &mut Dice) {
        let mut content: Vec<_> = (0..commands).map(|_| Some(dice.rng.random())).collect();
        content.insert(dice.below(commands + 1), None);
        content.splice(..0, [Some(CARD)].into_iter().take(dice.below(2)));
        let transform = Affine::translate(dice.point(-20.0, 90.0).to_vec2());
        let placement = Placement { transform, ..Placement::default() };
        let id = self.nodes.insert(Node { content, placement, ..Node::default() });
        self.attach(id, parent, dice);
    }

    fn edit(&mut self, dice: &mut Dice, scene: &mut Scene) {
        let (id, other) = (self.any(dice), self.any(dice));
        let choice = dice.below(26);
        let is_movable = !self.subtree(id).contains(&other) && id != self.root;
        let node = &mut self.nodes[id];
        let slot = dice.below(node.content.len());
        match choice {
            0 | 1 => self.grow(id, 1 + dice.below(4), dice),
            2 if is_movable => self.attach(id, other, dice),
            3 if is_movable => {
                for gone in self.subtree(id) {
                    self.nodes.remove(gone);
                    scene.remove(gone);
                }
                self.nodes.values_mut().for_each(|node| node.children.retain(|&child| child != id));
            }
            4 => node.hidden = !node.hidden,
            5 => node.content.insert(slot, Some(dice.rng.random())),
            6 if node.content[slot].is_some() => _ = node.content.remove(slot),
            7 | 8 => node.content[slot] = node.content[slot].map(|_| dice.rng.random()),
            9 => node.placement.transform *= dice.transform(),
            10 => node.placement.opacity = [1.0, 1.0, 0.5, 0.0][dice.below(4)],
            11 => node.children.reverse(),
            12 => node.wrappers = None,
            13 | 14 => {
                let mut command = || (dice.below(5) > 0).then(|| dice.rng.random());
                let commands = vec![command(), None, command()];
                node.wrappers = Some((dice.transform(), commands));
            }
            15..20 => self.moving.push((id, dice.below(8))),
            20 | 21 => self.moving.clear(),
            24 => node.placement.blur = [0.0, dice.number(0.0, 6.0)][dice.below(2)],
            22 if slot == 0 => self.scale = [1.0, 1.1, 1.25, 2.0][dice.below(4)],
            23 if slot == 0 => {
                self.size = (150 + dice.below(100) as u32, 120 + dice.below(60) as u32)
            }
            23 if slot == 1 => self.background = dice.color(),
            _ => {}
        }
    }

    fn animate(&mut self, dice: &mut Dice) {
        for &(id, way) in &self.moving {
            let Some(node) = self.nodes.get_mut(id) else { continue };
            let step = dice.point(-40.0, 40.0).to_vec2().round() / self.scale;
            let transform = match way {
                0 => {
                    node.placement.scroll = step;
                    continue;
                }
                1 => {
                    node.placement.transform =
                        Affine::translate(step + Vec2::splat(20.0 / self.scale));
                    continue;
                }
                2 => dice.transform(),
                3 => {
                    node.placement.transform = Affine::translate(step) * dice.transform();
                    node.in_motion = true;
                    continue;
                }
                4 => {
                    node.placement.opacity = dice.number(0.1, 1.0);
                    continue;
                }
                _ => Affine::translate(step),
            };
            node.wrappers.get_or_insert((transform, vec![None])).0 = transform;
        }
    }

    fn pixel_size(&self) -> (u32, u32) {
        (self.size.0 * self.zoom, self.size.1 * self.zoom)
    }

    fn picture(&self) -> Vec<u32> {
        let mut renderer = Renderer::default();
        renderer.set_threads(Some(1));
        self.describe_to(renderer.scene());
        let (width, height) = self.pixel_size();
        let mut pixels = vec![0x1234_5678; (width * height) as usize];
        renderer.render(Surface { pixels: &mut pixels, width, height, age: 0 });
        pixels
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub budget: CacheBudget,
    /// The share of numbers that are absurd.
    pub wildness: f64,
    pub zoom: u32,
    pub threads: usize,
}

impl Default for Setup {
    fn default() -> Self {
        Self { budget: CacheBudget::default(), wildness: 0.0, zoom: 1, threads: 1 }
    }
}

/// How many frames took each path, and a hash of all their pixels.
#[derive(Default)]
pub(crate) struct Tally {
    pub layered: usize,
    pub inexact: usize,
    pub threaded: usize,
    pub pictures: DefaultHasher,
}

pub(crate) fn play(seed: u64, Setup { budget, wildness, zoom, threads }: Setup) -> Tally {
    let dice = &mut Dice::new(seed, wildness);
    let mut model = Model::grown(seed, (wildness, zoom), dice);
    let mut renderer = Renderer::default();
    renderer.set_budget(budget);
    renderer.set_threads(Some(threads));
    let mut buffers = vec![Vec::new(); 1 + dice.below(3)];
    let mut tally = Tally::default();
    for frame in 0..20 {
        model.nodes.values_mut().for_each(|node| node.in_motion = false);
        let is_still = dice.below(6) == 0 || frame == 19;
        if !is_still {
            (0..dice.below(3)).for_each(|_| model.edit(dice, renderer.scene()));
            model.animate(dice);
        }
        model.describe_to(renderer.scene());

        let ((width, height), age) = (model.pixel_size(), buffers.len());
        let pixels = &mut buffers[frame % age];
        pixels.resize((width * height) as usize, 0);
        let mut untouched = pixels.clone();
        let written = renderer.render(Surface { pixels, width, height, age: age as u8 });
        for (index, rect) in written.iter().enumerate() {
            assert!(
                written[..index].iter().all(|other| other.intersect(*rect) == DeviceRect::EMPTY)
            );
            for y in rect.y0..rect.y1 {
                let row = y as usize * width as usize;
                let span = row + rect.x0 as usize..row + rect.x1 as usize;
                untouched[span.clone()].copy_from_slice(&pixels[span]);
            }
        }
        assert!(untouched == *pixels, "seed {seed}, frame {frame}: wrote outside the damage");

        tally.layered += usize::from(renderer.has_changes());
        tally.inexact += usize::from(!renderer.is_exact());
        tally.threaded += usize::from(renderer.threads_used() > 1);
        pixels.hash(&mut tally.pictures);
        let error = difference(pixels, &model.picture());
        let allowed = if is_still || renderer.is_exact() { 0 } else { ROUNDING_IN_MOTION };
        assert!(error <= allowed, "seed {seed}, frame {frame}: off by {error}");
        let is_valid =
            |pixel: &u32| pixel.to_be_bytes().into_iter().max() == Some((pixel >> 24) as u8);
        assert!(pixels.iter().all(is_valid), "seed {seed}, frame {frame}: not premultiplied");
        assert!(renderer.cached_bytes() <= budget.layer_bytes + budget.glyph_bytes);
    }
    tally
}

/// Plays a tree on a screen with several buffers, which are mostly drawn and converted in one call.
/// Each frame has to equal the whole conversion of what a second renderer draws upright.
pub(crate) fn play_on_screen(seed: u64, format: PixelFormat, rotation: ScreenRotation) {
    let dice = &mut Dice::new(seed, 0.0);
    let mut model = Model::grown(seed, (0.0, 1), dice);
    let (width, height) = model.pixel_size();
    let (columns, rows) =
        if rotation.degrees().is_multiple_of(180) { (width, height) } else { (height, width) };
    let layout = ScreenLayout::new(columns, rows, format).rotation(rotation);
    let (mut scanout, mut whole) = (Scanout::new(layout), Scanout::new(layout));
    let (mut renderer, mut reference) = (Renderer::default(), Renderer::default());
    let mut buffers = vec![vec![0x5a; layout.byte_length()]; 1 + dice.below(3)];
    let mut expected = buffers[0].clone();
    model.moving.push((model.any(dice), 5));
    for frame in 0..16 {
        model.nodes.values_mut().for_each(|node| node.in_motion = false);
        let before = Vec::from_iter(model.nodes.keys());
        model.edit(dice, renderer.scene());
        for gone in before.into_iter().filter(|&id| !model.nodes.contains_key(id)) {
            reference.scene().remove(gone);
        }
        model.animate(dice);
        model.describe_to(renderer.scene());
        model.describe_to(reference.scene());

        let age = buffers.len();
        let memory = &mut buffers[frame % age];
        if (10..12).contains(&frame) {
            let damage = renderer.render(scanout.surface());
            scanout.convert(damage, memory, age as u8);
        } else {
            scanout.render(&mut renderer, memory, age as u8);
        }
        reference.render(whole.surface());
        whole.convert(&[], &mut expected, 0);
        let is_comparable = renderer.is_exact() && reference.is_exact();
        assert!(!is_comparable || *memory == expected, "seed {seed}, frame {frame}, {layout:?}");
    }
}
