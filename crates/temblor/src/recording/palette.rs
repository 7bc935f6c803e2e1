//! Chooses a frame's colours: all of them if they fit, or else by splitting the worst group in two.

use std::collections::HashMap;

type Rgb = [u8; 3];

/// A colour of the picture, and how many pixels have it.
#[derive(Clone, Copy)]
struct Use {
    color: Rgb,
    count: u32,
}

/// Colours that will share one entry of the palette.
struct Group {
    uses: Vec<Use>,
    /// The colour that stands for them all. One with most of the pixels wins, so flat areas stay exact.
    chosen: Rgb,
    /// The squared error on each channel, over all their pixels.
    errors: [f64; 3],
}

pub(super) struct Palette {
    colors: Vec<Rgb>,
    indices: HashMap<Rgb, u8>,
}

impl Palette {
    pub(super) fn choose(pixels: &[u32], most: u8) -> Self {
        let mut groups = vec![Group::of(count(pixels))];
        while groups.len() < most.into() {
            let worst = (0..groups.len())
                .max_by(|&a, &b| groups[a].error().total_cmp(&groups[b].error()))
                .filter(|&worst| groups[worst].error() > 0.0);
            let Some(worst) = worst else { break };
            let halves = groups.swap_remove(worst).split();
            groups.extend(halves);
        }
        let colors: Vec<Rgb> = groups.iter().map(|group| group.chosen).collect();
        let nearest = |color: Rgb| {
            let distance = |&index: &usize| -> u32 {
                (0..3).map(|c| u32::from(colors[index][c].abs_diff(color[c])).pow(2)).sum()
            };
            (color, (0..colors.len()).min_by_key(distance).unwrap_or(0) as u8)
        };
        let uses = groups.iter().flat_map(|group| &group.uses);
        Self { indices: uses.map(|used| nearest(used.color)).collect(), colors }
    }

    /// The index of each of the pixels that it was chosen for.
    pub(super) fn indices_of(&self, pixels: &[u32]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(u32::eq) {
            indices.resize(indices.len() + run.len(), self.indices[&rgb(run[0])]);
        }
        indices
    }

    /// The index after the last colour, for pixels that are left as they were.
    pub(super) fn spare_index(&self) -> u8 {
        self.colors.len() as u8
    }

    /// The colours, and an entry for the spare index.
    pub(super) fn to_rgb(&self) -> Vec<u8> {
        [self.colors.as_flattened(), &[0; 3]].concat()
    }
}

impl Group {
    fn of(uses: Vec<Use>) -> Self {
        let mean = mean(&uses);
        let off_centre = |used: &Use| -> f64 {
            (0..3).map(|c| (f64::from(used.color[c]) - mean[c]).powi(2)).sum()
        };
        let central = uses.iter().min_by(|a, b| off_centre(a).total_cmp(&off_centre(b)));
        let pixels: u64 = uses.iter().map(|used| u64::from(used.count)).sum();
        let majority = uses.iter().find(|used| 2 * u64::from(used.count) > pixels);
        let chosen = majority.or(central).map_or([0; 3], |used| used.color);
        let errors = std::array::from_fn(|c| {
            let error = |used: &Use| f64::from(used.color[c].abs_diff(chosen[c])).powi(2);
            uses.iter().map(|used| error(used) * f64::from(used.count)).sum()
        });
        Self { uses, chosen, errors }
    }

    fn error(&self) -> f64 {
        self.errors.iter().sum()
    }

    /// Cuts at the mean of the worst channel. That channel varies, so neither half is empty.
    fn split(self) -> [Self; 2] {
        let worst = (0..3).max_by(|&a, &b| self.errors[a].total_cmp(&self.errors[b])).unwrap_or(0);
        let cut = mean(&self.uses)[worst];
        let (low, high) = self.uses.iter().partition(|used| f64::from(used.color[worst]) < cut);
        [Self::of(low), Self::of(high)]
    }
}

fn mean(uses: &[Use]) -> [f64; 3] {
    let pixels: f64 = uses.iter().map(|used| f64::from(used.count)).sum();
    let sum =
        |c: usize| uses.iter().map(move |used| f64::from(used.color[c]) * f64::from(used.count));
    std::array::from_fn(|c| sum(c).sum::<f64>() / pixels)
}

/// In order of colour, so that the palette does not depend on a hash map's order.
fn count(pixels: &[u32]) -> Vec<Use> {
    let mut counts = HashMap::new();
    for run in pixels.chunk_by(u32::eq) {
        *counts.entry(rgb(run[0])).or_default() += run.len() as u32;
    }
    let mut uses: Vec<Use> =
        counts.into_iter().map(|(color, count)| Use { color, count }).collect();
    uses.sort_unstable_by_key(|used| used.color);
    uses
}

fn rgb(pixel: u32) -> Rgb {
    let [_, rgb @ ..] = pixel.to_be_bytes();
    rgb
}
