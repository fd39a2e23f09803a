//! How a run advances: through its stages, to the fight with the shark.

use crate::reef::{Event, Player, Stage, World};
use crate::sim::ticks;

impl World {
    /// The next size to aim for, unless all have been reached.
    pub fn next_stage(&self) -> Option<&Stage> {
        self.reef.config.stages.get(self.stages_reached)
    }

    /// How many stages this run has reached.
    pub fn stages_reached(&self) -> usize {
        self.stages_reached
    }

    /// The bites that it would still take to drive the shark off. `None` where that cannot be done.
    pub fn bites_left(&self) -> Option<u32> {
        let config = self.reef.config();
        let bites = self.players.iter().map(|player| player.run.shark_bites).sum();
        (config.climax.size > 0 && !config.shark_lanes.is_empty())
            .then(|| config.climax.bites.saturating_sub(bites))
    }

    /// Whether a living player is large enough to bite the shark, which is not yet driven off.
    pub fn is_at_climax(&self) -> bool {
        self.living().any(|player| self.can_bite_shark(player))
    }

    pub(crate) fn can_bite_shark(&self, player: &Player) -> bool {
        player.size >= self.reef.config.climax.size.into() && self.bites_left() > Some(0)
    }

    pub(crate) fn advance_stages(&mut self) {
        while let Some(&Stage { size, gems, .. }) = self.next_stage()
            && let Some(player) = self.players.iter_mut().find(|it| it.size >= size.into())
        {
            player.run.gems += u64::from(gems);
            self.events.push(Event::Reached(self.stages_reached));
            self.stages_reached += 1;
        }
        if self.shark.is_none() && self.is_at_climax() {
            let soon = self.tick + ticks(self.reef.config.climax.every_seconds);
            self.shark_due = self.shark_due.min(soon);
        }
    }

    /// The first grown player to touch the shark behind its jaws bites it.
    pub(crate) fn bite_shark(&mut self) {
        let Some(shark) = self.shark.filter(|shark| shark.is_wary && !shark.is_bitten) else {
            return;
        };
        let bites =
            |it: &Player| it.is_alive() && self.can_bite_shark(it) && shark.has_flank_at(&it.body);
        let Some(index) = self.players.iter().position(bites) else { return };
        self.shark.iter_mut().for_each(|shark| shark.is_bitten = true);
        self.players[index].run.shark_bites += 1;
        self.events.push(Event::BitShark(index));
        if self.bites_left() == Some(0) {
            self.players[index].run.gems += u64::from(self.reef.config.climax.gems);
        }
    }
}
