//! The client's side of a ranked run. It only listens to the run, which never waits for it.

use pentacade_catalog::Run;
use pentacade_core::Tick;

use crate::protocol::{Act, Ask, ClientMessage, MAX_PAUSES, Report};

const REPORT_MILLIS: u32 = 100;

/// Turns a live run into what the server must hear of it.
#[derive(Default)]
pub struct Reporter {
    reported: Tick,
    /// How many of the run's inputs have been taken.
    taken: usize,
    unreported: Vec<(Tick, Act)>,
    pauses: u8,
    said: Vec<ClientMessage>,
}

impl Reporter {
    /// The run's handling is this [`tuning`](pentacade_catalog::Entry::tuning) from now on.
    pub fn tune(&mut self, run: &dyn Run, json: String) {
        self.take_inputs(run);
        // A slider that is dragged in a pause makes many changes in one tick.
        self.unreported.pop_if(|(tick, act)| *tick == run.tick() && matches!(act, Act::Tune(_)));
        self.unreported.push((run.tick(), Act::Tune(json)));
    }

    /// The run's next tick is now.
    pub fn go(&mut self) {
        self.said.push(ClientMessage::Ask(Ask::Go));
    }

    /// Reports what has been played, if that is due.
    pub fn follow(&mut self, run: &dyn Run) {
        if self.reported.0 + run.tick_rate().ticks_in_millis(REPORT_MILLIS) <= run.tick().0 {
            self.report(run);
        }
    }

    /// The run stands still.
    pub fn pause(&mut self, run: &dyn Run) {
        self.report(run);
        self.pauses = self.pauses.saturating_add(1);
        self.said.push(ClientMessage::Ask(Ask::Pause));
    }

    /// The run has ended.
    pub fn finish(&mut self, run: &dyn Run) {
        self.report(run);
        self.said.push(ClientMessage::Ask(Ask::Finish(run.outcome().hash.0)));
    }

    /// How many more pauses it may have.
    pub fn pauses_left(&self) -> u8 {
        MAX_PAUSES.saturating_sub(self.pauses)
    }

    /// What is to be sent, in order.
    pub fn take_messages(&mut self) -> Vec<ClientMessage> {
        std::mem::take(&mut self.said)
    }

    fn take_inputs(&mut self, run: &dyn Run) {
        let inputs = run.inputs_after(self.taken);
        self.taken += inputs.len();
        self.unreported.extend(inputs.into_iter().map(|(tick, control)| (tick, control.into())));
    }

    fn report(&mut self, run: &dyn Run) {
        self.take_inputs(run);
        let played = self.unreported.partition_point(|(tick, _)| *tick < run.tick());
        let played: Vec<_> = self.unreported.drain(..played).collect();
        let reports = Report::covering(self.reported..run.tick(), &played);
        self.said.extend(reports.into_iter().map(ClientMessage::Report));
        self.reported = run.tick();
    }
}
