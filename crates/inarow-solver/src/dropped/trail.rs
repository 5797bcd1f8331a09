//! The positions that one thread of a team is in, so that it can give up one that another has answered.

use super::table::Slot;
use crate::runtime::team::{Claim, Halt, Member};

/// The nodes between two looks at what the other threads have done.
const LOOK_INTERVAL: u64 = 256;
/// The nodes after which a search is long enough to pay for starting a thread.
const RECRUIT_AFTER: u64 = 4096;

/// One thread's way through the part of the tree that is shared out.
pub(super) struct Trail<'a> {
    member: Member<'a>,
    /// The shared positions that it is in, from the root, each with its target.
    path: Vec<(Slot<'a>, i32)>,
    /// The place in `path` that another thread has answered, and the answer.
    overtaken: Option<(usize, i32)>,
    next_look: u64,
}

impl<'a> Trail<'a> {
    pub(super) fn new(member: Member<'a>) -> Self {
        Self { member, path: Vec::new(), overtaken: None, next_look: LOOK_INTERVAL }
    }

    pub(super) fn claim(&self, slot: Slot) -> Claim<'a> {
        self.member.claim(|| slot.tag())
    }

    pub(super) fn is_claimed(&self, slot: Slot) -> bool {
        self.member.is_claimed(slot.tag())
    }

    pub(super) fn enter(&mut self, slot: Slot<'a>, target: i32) {
        self.path.push((slot, target));
    }

    /// Leaves the position last entered, and gives its score if another thread found that first.
    pub(super) fn leave(&mut self) -> Option<i32> {
        self.path.pop();
        self.overtaken.take_if(|(place, _)| *place == self.path.len()).map(|(_, score)| score)
    }

    /// Now and then, fails if the work in hand has become useless, and calls for help.
    pub(super) fn look_around(&mut self, nodes: u64) -> Result<(), Halt> {
        if nodes < self.next_look {
            return Ok(());
        }
        self.next_look = nodes + LOOK_INTERVAL;
        self.member.is_wanted()?;
        let mut answers =
            self.path.iter().map(|(slot, target)| slot.read().answer(*target)).enumerate();
        self.overtaken = answers.find_map(|(place, score)| Some((place, score?)));
        if self.overtaken.is_some() {
            return Err(Halt::Overtaken);
        }
        if nodes >= RECRUIT_AFTER {
            self.member.recruit();
        }
        Ok(())
    }
}
