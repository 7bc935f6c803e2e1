//! What the shakers on one parent share, so that their offsets add, obey one cap and are rounded once.
//!
//! Each shaker has a wrapper of its own, and each wrapper is a member here, in the order they were put on.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use smallvec::SmallVec;
use temblor_core::paint::{Affine, Vec2};
use temblor_core::{NodeId, Ui};

use super::Shakers;
use crate::shake::{checked_cap, share_under_cap};
use crate::{Live, Pose, Shake};

pub(super) struct Mix {
    pub cap: Cell<Option<f64>>,
    /// The whole app's.
    intensity: Rc<Cell<f64>>,
    /// The innermost is first. There is nearly always one, which then needs no heap block.
    members: RefCell<SmallVec<[Member; 1]>>,
    next_serial: Cell<u64>,
}

struct Member {
    /// Later members have higher ones.
    serial: u64,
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
pub(super) struct Membership {
    mix: Rc<Mix>,
    serial: u64,
}

impl Mix {
    pub(super) fn of(ui: &mut Ui, parent: NodeId) -> Rc<Self> {
        let intensity = Rc::clone(&ui.data_mut::<Shakers>().intensity);
        let (cap, members, next_serial) = Default::default();
        let new = || Rc::new(Self { cap, intensity, members, next_serial });
        Rc::clone(ui.node_data_mut::<Option<Rc<Self>>>(parent).get_or_insert_with(new))
    }

    pub(super) fn join(self: Rc<Self>, shake: &Shake, live: Live<Pose>) -> Membership {
        let (cap, snapped) = (checked_cap(shake.cap), shake.is_snapped());
        let serial = self.next_serial.replace(self.next_serial.get() + 1);
        self.members.borrow_mut().push(Member {
            serial,
            live,
            cap,
            snapped,
            share: Cell::default(),
        });
        Membership { mix: self, serial }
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

impl Membership {
    /// The outermost wrapper runs before the others, so it divides for all of them.
    pub(super) fn share(&self) -> Share {
        let members = self.mix.members.borrow();
        if let [only] = &members[..] {
            return Share { pose: self.mix.limit(only.live.value()), snaps: only.snapped };
        }
        let index = members.partition_point(|member| member.serial < self.serial);
        if index + 1 == members.len() {
            self.mix.divide();
        }
        members[index].share.get()
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.mix.members.borrow_mut().retain(|member| member.serial != self.serial);
    }
}
