//! An emitter's starts, and the one batch that shows them all.

use std::rc::Rc;
use std::time::Duration;

use temblor_core::paint::{
    Affine, Bitmap, Canvas, Color, ParticleBatch, Point, Rect, RoundedRect, Sampling,
};
use temblor_core::{Animation, Context, Motion, PaintSelf, Run, Runs, Wakeup};

use super::ParticleSettings;
use super::flight::Flight;
use crate::decoration::{Decoration, Drawing, FLASH_AREA, make_room_for_a_run};

pub(crate) enum Request {
    /// An emitter with no parent is still being built, and so has no settings to give yet.
    Start {
        settings: Option<Rc<ParticleSettings>>,
        origin: Option<Point>,
    },
    StopEmitting,
}

pub(crate) struct Emission {
    settings: Rc<ParticleSettings>,
    seed: u64,
    origin: Option<Point>,
    /// The elapsed time from which no more particles are born.
    cutoff: Option<Duration>,
    /// Whether the limit on flashes has left it out.
    is_withheld: bool,
}

pub(crate) struct EmitterAnimation {
    pub(super) settings: Rc<ParticleSettings>,
    decoration: Decoration<Particles>,
}

impl EmitterAnimation {
    pub(super) fn new(settings: ParticleSettings) -> Self {
        Self { settings: settings.into(), decoration: Decoration::default() }
    }
}

impl Animation for EmitterAnimation {
    type Request = Request;
    type RunData = Emission;

    fn default_request(&self) -> Option<Request> {
        Some(Request::Start { settings: None, origin: None })
    }

    fn serve(&mut self, cx: &mut Context, runs: &mut Runs<Emission>, request: Request) {
        match request {
            Request::Start { settings, origin } => {
                let settings = settings.unwrap_or_else(|| self.settings.clone());
                let seed = settings.seed.unwrap_or_else(|| cx.ui_mut().next_seed());
                let (delay, length, cutoff) =
                    (settings.delay, settings.length(), settings.duration);
                make_room_for_a_run(cx, runs);
                runs.start(
                    Emission { settings, seed, origin, cutoff, is_withheld: false },
                    delay,
                    length,
                );
            }
            Request::StopEmitting => {
                for run in runs.iter_mut() {
                    let elapsed = run.elapsed();
                    if !run.has_begun() {
                        run.stop_after(Some(Duration::ZERO));
                    } else if run.data.cutoff.is_none_or(|cutoff| elapsed < cutoff) {
                        run.data.cutoff = Some(elapsed);
                        run.stop_after(Some(run.data.settings.lifetime));
                    }
                }
            }
        }
    }

    /// A burst that covers much of the window at once is a flash.
    fn begin(&mut self, cx: &mut Context, run: &mut Run<Emission>) {
        let settings = &run.data.settings;
        let size = settings.particle_size.at(0.5) * settings.end_scale.max(1.0) * settings.zoom;
        let ink = f64::from(settings.count) * size * size;
        if ink > FLASH_AREA && cx.ui().motion() == Motion::Full && cx.ui().is_shown(cx.id()) {
            let window = cx.ui().window_of(cx.id());
            let coverage = ink / cx.ui().bounds(window).area();
            run.data.is_withheld = !cx.ui_mut().request_flash(window, coverage);
        }
    }

    fn show(&mut self, cx: &mut Context, runs: &Runs<Emission>, motion: Motion) -> Wakeup {
        let showing = || runs.iter().filter(|run| run.has_begun() && !run.data.is_withheld);
        let is_seen = motion == Motion::Full && cx.ui().is_shown(cx.id());
        let Some(newest) = showing().next_back().filter(|_| is_seen) else {
            self.decoration.hide(cx);
            return Wakeup::default();
        };
        self.decoration
            .show(cx, |cx, particles| particles.refill(cx, showing(), &newest.data.settings));
        Wakeup { next_frame: true, alarm: None }
    }
}

#[derive(Default)]
struct Particles {
    batch: ParticleBatch,
    picture: Option<Bitmap>,
    clip: Option<RoundedRect>,
    is_behind: bool,
    sampling: Sampling,
    /// Room for the colours of one start.
    colors: Vec<Color>,
}

impl Particles {
    /// The newest start's settings say how all the particles are drawn.
    fn refill<'a>(
        &mut self,
        cx: &Context,
        runs: impl Iterator<Item = &'a Run<Emission>>,
        newest: &ParticleSettings,
    ) {
        let (theme, parent) = (cx.theme(), cx.ui().bounds(cx.parent()).size());
        self.picture.clone_from(&newest.picture);
        self.clip = newest.is_confined.then(|| cx.ui().outline(cx.parent()));
        self.is_behind = newest.is_behind;
        self.sampling =
            if cx.ui().pixel_grid().is_some() { Sampling::Nearest } else { Sampling::Smooth };
        let (usual, colors) = (
            if self.picture.is_some() { Color::WHITE } else { theme.colors.accent },
            &mut self.colors,
        );
        self.batch.refill(|list| {
            for run in runs {
                let Emission { ref settings, seed, origin, cutoff, .. } = run.data;
                colors.clear();
                colors.extend(settings.colors.iter().map(|color| color.resolve(&theme)));
                colors.extend(colors.is_empty().then_some(usual));
                let end_color = settings.end_color.map(|color| color.resolve(&theme));
                let own =
                    Point::new(settings.origin.x * parent.width, settings.origin.y * parent.height);
                let flight = Flight {
                    settings,
                    seed,
                    origin: origin.unwrap_or(own),
                    parent,
                    colors,
                    end_color,
                };
                flight.add_to(list, run.elapsed(), cutoff);
            }
        });
    }

    /// A particle's size is the longer side of its picture.
    fn paint_pictures(&self, canvas: &mut Canvas, picture: &Bitmap) {
        let proportions = picture.size() / picture.size().max_side();
        for particle in self.batch.particles() {
            let (axis, center, size) = (particle.axis, particle.center, particle.size);
            let size = (size.width * proportions.width, size.height * proportions.height);
            canvas.scoped(|canvas| {
                canvas
                    .transform(Affine::new([axis.x, axis.y, -axis.y, axis.x, center.x, center.y]));
                let place = Rect::from_center_size(Point::ZERO, size);
                canvas.translate(place.origin().to_vec2());
                if self.sampling == Sampling::Nearest {
                    canvas.snap_to_pixels();
                }
                canvas.opacity(f64::from(particle.color.a) / 255.0);
                canvas.multiply(Color { a: 255, ..particle.color });
                canvas.image(picture, place.size().to_rect(), self.sampling);
            });
        }
    }
}

impl Drawing for Particles {
    fn paint(&self, canvas: &mut Canvas, paint_parent: PaintSelf) {
        if !self.is_behind {
            paint_parent(canvas);
        }
        canvas.scoped(|canvas| {
            if let Some(outline) = self.clip {
                canvas.clip(outline);
            }
            match &self.picture {
                Some(picture) => self.paint_pictures(canvas, picture),
                None => canvas.particles(&self.batch, self.sampling),
            }
        });
        if self.is_behind {
            paint_parent(canvas);
        }
    }
}
