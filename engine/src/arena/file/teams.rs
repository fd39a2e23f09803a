//! The settings of teams, and of the rounds that they play.

use super::ArenaFile;
use crate::format::{Code, Report};
use crate::pack::keyword;
use crate::sim::config::settings;
use crate::sim::goal::Reach;

/// The most teams that an arena can have.
pub const MAX_TEAMS: usize = 4;

settings! {
    /// Snakes of one team pass through each other, and score together.
    TeamSettings {
        /// How many teams there are. With 0, every snake plays for itself.
        count: u32 = 0, 0 to 4 "teams";
        /// How long a round lasts. A level with a goal has no rounds.
        round_seconds: u32 = 120, 10 to 3600 "s";
        /// How long its result is shown before the next begins.
        break_seconds: u32 = 6, 1 to 60 "s";
    }
}

impl ArenaFile {
    pub(super) fn check_teams(&self, report: &mut Report) {
        let count = self.teams.count;
        if !report.is_sound("/teams/count") {
            return;
        } else if count == 1 {
            let message = "`teams.count` must be 0 for no teams, or at least 2";
            report.problem(Code::BadValue, message).at("/teams/count");
        }
        if let Some(reach @ (Reach::LastAlive | Reach::Rival)) =
            self.goal.reach.filter(|_| count > 1)
        {
            let message = format!(
                "the goal `{}` is for one snake against all, and cannot have `teams`",
                keyword(reach)
            );
            report.problem(Code::BadValue, message).at("/goal/reach");
        }
        for (index, zone) in self.spawn_zones.iter().enumerate() {
            let pointer = format!("/spawnZones/{index}/team");
            if let Some(team) = zone.team.filter(|&team| team > count && report.is_sound(&pointer))
            {
                let message = format!(
                    "`spawnZones[{index}]` is for team {team}, but `teams.count` is {count}"
                );
                report.problem(Code::BadValue, message).at(&pointer);
            }
        }
    }
}
