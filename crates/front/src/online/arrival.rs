//! Going straight to a room or a ranked run, as a command line asks.

use std::path::PathBuf;

use pentacade_net::protocol::{BoardName, Period, Who};
use pentacade_net::{Address, Plan, RankedMode, Request, Wish};

use crate::{Front, Notice};

impl Front {
    /// Calls a server, to make or join a room. `copy` is a file that gets a copy of every save.
    pub fn arrive(&mut self, address: Address, wish: Wish, copy: Option<PathBuf>) {
        self.copy = copy;
        self.choose_server(address);
        let called = self.call(wish);
        self.notices.extend(called.err());
    }

    /// Calls a server for a ranked run, which leads back to today's board of its mode.
    pub fn arrive_to_play_ranked(
        &mut self,
        address: Address,
        mode: &RankedMode,
        copy: Option<PathBuf>,
    ) {
        self.arrive(address, Wish::Browse, copy);
        let (game, mode) = (mode.rules.game.clone(), mode.name.to_owned());
        let shown =
            self.show_board(BoardName { game, mode, period: Period::Day, who: Who::People });
        let asked = shown.and_then(|()| self.play_ranked());
        self.notices.extend(asked.err());
    }

    /// As the host, changes the room's whole plan. `custom` is the JSON of rules of its own.
    pub fn plan_room(&mut self, plan: Plan, custom: Option<&str>) {
        let Some(client) = &mut self.matches.client else { return };
        match custom {
            Some(json) => {
                self.notices.extend(client.plan_custom(plan, json).err().map(Notice::from))
            }
            None => client.request(Request::Plan(plan)),
        }
    }
}
