//! What the shakers on one parent share, so that their offsets add, obey one cap and are rounded once.
//!
//! Each shaker has a wrapper of its own, and each wrapper a seat here, in the order they were put on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use temblor_core::paint::{Affine, Vec2};
use temblor_core::{NodeId, Ui};

use super::Shakers;
use crate::shake::{checked_cap, share_under_cap};
use crate::{Live, Pose, Shake};

pub(super) struct Mix {
    pub cap: Cell<Option<f64>>,
    /// The whole app's.
    intensity: Rc<Cell<f64>>,
    /// The innermost is first.
    members: RefCell<Vec<Rc<Member>>>,
}

struct Member {
    live: Live<Pose>,
    cap: f64,
    snapped: bool,
    share: Cell<Share>,
}

/// What one wrapper is to do.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub pose: Pose,
    pub snaps: bool,
}

/// A wrapper's place in the mix, which it gives up when it comes off.
pub(super) struct Seat {
    mix: Rc<Mix>,
    member: Rc<Member>,
}

impl Mix {
    pub(super) fn of(ui: &mut Ui, parent: NodeId) -> Rc<Self> {
        let intensity = Rc::clone(&ui.data_mut::<Shakers>().intensity);
        let new = || Rc::new(Self { cap: Cell::new(None), intensity, members: RefCell::default() });
        Rc::clone(ui.node_data_mut::<Option<Rc<Self>>>(parent).get_or_insert_with(new))
    }

    pub(super) fn join(self: Rc<Self>, shake: &Shake, live: Live<Pose>) -> Seat {
        let (cap, snapped) = (checked_cap(shake.cap), shake.is_snapped());
        let member = Rc::new(Member { live, cap, snapped, share: Cell::default() });
        self.members.borrow_mut().push(Rc::clone(&member));
        Seat { mix: self, member }
    }

    /// What the intensity and the cap leave of one member's pose.
    pub(super) fn limit(&self, pose: Pose) -> Pose {
        self.limiter()(pose)
    }

    fn limiter(&self) -> impl Fn(Pose) -> Pose {
        let (members, intensity) = (self.members.borrow(), self.intensity.get());
        let sum = members.iter().fold(Vec2::ZERO, |sum, member| sum + member.live.value().offset());
        let cap =
            members.iter().map(|member| member.cap).fold(checked_cap(self.cap.get()), f64::min);
        let share = share_under_cap(sum * intensity, cap);
        move |pose| pose.with_offset(pose.offset() * share) * intensity
    }

    /// Works out every member's share, from the outside in.
    fn divide(&self) {
        let (members, limit) = (self.members.borrow(), self.limiter());
        let snapped = members.iter().all(|member| member.snapped);
        // An outer wrapper's angle and scale would bend the offsets inside it. This undoes that.
        let mut undo = Affine::IDENTITY;
        for (index, member) in members.iter().enumerate().rev() {
            let pose = limit(member.live.value());
            let offset = (undo * pose.offset().to_point()).to_vec2();
            member
                .share
                .set(Share { pose: pose.with_offset(offset), snaps: snapped && index == 0 });
            if index > 0 && pose.scale() > 1e-3 {
                undo =
                    undo.then_rotate(-pose.degrees.to_radians()).then_scale(pose.scale().recip());
            }
        }
    }
}

impl Seat {
    /// The outermost wrapper runs before the others, so it divides for all of them.
    pub(super) fn share(&self) -> Share {
        if self.mix.members.borrow().last().is_some_and(|last| Rc::ptr_eq(last, &self.member)) {
            self.mix.divide();
        }
        self.member.share.get()
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.mix.members.borrow_mut().retain(|member| !Rc::ptr_eq(member, &self.member));
    }
}
