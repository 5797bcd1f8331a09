//! One thread's count of nodes.

use crate::runtime::job::Meter;
use crate::runtime::team::{Halt, Member};

/// The nodes between two looks for an idle core. A shorter search starts no thread.
const RECRUIT_EVERY: u64 = 4096;

/// Counts one thread's nodes, and tells it when to stop.
pub(super) struct Worker<'a> {
    pub(super) member: Member<'a>,
    meter: Meter<'a>,
    nodes: u64,
    pause_at: u64,
}

impl<'a> Worker<'a> {
    pub(super) fn new(member: Member<'a>, meter: Meter<'a>) -> Self {
        Self { member, meter, nodes: 0, pause_at: u64::MAX }
    }

    /// Counts a node.
    #[inline]
    pub(super) fn tick(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.pause_at {
            return Err(Halt::Pause);
        }
        self.member.is_wanted()?;
        self.nodes += 1;
        if self.nodes.is_multiple_of(RECRUIT_EVERY) {
            self.member.recruit();
        }
        self.meter.tick().map_err(Halt::Limit)
    }

    /// Counts `nodes` of other work.
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), Halt> {
        (0..nodes).try_for_each(|_| self.tick())
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Lets the search run for `nodes` more, and then pause.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.pause_at = self.nodes.saturating_add(nodes);
    }
}
