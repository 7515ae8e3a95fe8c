//! A client outside any room, which asks things and plays very short ranked runs.

use pentacade_core::{Control, Outcome, Player, Seat};
use pentacade_net::protocol::{
    Answer, Ask, BoardName, BoardPage, ClientMessage, Deal, Hello, Period, Placed, ServerMessage,
    Unranked, Welcome, Who,
};
use pentacade_net::{Refusal, Reporter, Token, Wish};

use crate::fixture::CATALOG;
use crate::wire::{Wire, hello};

pub(crate) struct Runner {
    pub(crate) wire: Wire,
    pub(crate) welcome: Welcome,
}

/// Tops out in Blocks within the three seconds that reports may be early by.
pub(crate) fn top_out(deal: &Deal) -> (Vec<ClientMessage>, Outcome) {
    let drop = CATALOG.find("blocks").unwrap().describe().action_numbers["hard-drop"];
    let (mut run, mut reporter) = (deal.world(&CATALOG).unwrap(), Reporter::default());
    reporter.go();
    while !run.is_at_end() {
        let is_down = run.tick().0.is_multiple_of(2);
        run.send(Player::ONE, if is_down { Control::Press(drop) } else { Control::Release(drop) });
        run.step();
    }
    reporter.finish(&*run);
    (reporter.take_messages(), run.outcome())
}

impl Runner {
    pub(crate) fn new(url: &str) -> Self {
        Self::arrive(Wire::open(url), None, Seat::Person).unwrap()
    }

    /// `None` if the socket is lost, here and below.
    pub(crate) fn arrive(mut wire: Wire, token: Option<Token>, seat: Seat) -> Option<Self> {
        wire.say(&ClientMessage::Hello(Hello { seat, ..hello(token, Wish::Browse) }));
        let welcome = wire
            .read_until(|it| if let ServerMessage::Welcome(it) = it { Some(it) } else { None })?;
        Some(Self { wire, welcome })
    }

    pub(crate) fn next_answer(&mut self) -> Option<Result<Answer, Refusal>> {
        self.wire.read_until(|message| match message {
            ServerMessage::Answer(answer) => Some(Ok(answer)),
            ServerMessage::Refused(refusal) => Some(Err(refusal)),
            _ => None,
        })
    }

    pub(crate) fn try_ask(&mut self, ask: Ask) -> Option<Result<Answer, Refusal>> {
        self.wire.say(&ClientMessage::Ask(ask));
        self.next_answer()
    }

    pub(crate) fn try_deal(&mut self, mode: &str) -> Option<Result<Deal, Refusal>> {
        let answer = self.try_ask(Ask::Deal { game: "blocks".into(), mode: mode.into() })?;
        Some(answer.map(|it| if let Answer::Dealt(deal) = it { deal } else { panic!("{it:?}") }))
    }

    pub(crate) fn try_report(
        &mut self,
        messages: &[ClientMessage],
    ) -> Option<Result<Placed, Unranked>> {
        messages.iter().for_each(|message| self.wire.say(message));
        match self.next_answer()? {
            Ok(Answer::Ruled(_, ruling)) => Some(ruling),
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn ask(&mut self, ask: Ask) -> Result<Answer, Refusal> {
        self.try_ask(ask).unwrap()
    }

    pub(crate) fn deal(&mut self, mode: &str) -> Deal {
        self.try_deal(mode).unwrap().unwrap()
    }

    pub(crate) fn play(&mut self, mode: &str) -> (Placed, Outcome) {
        let (messages, outcome) = top_out(&self.deal(mode));
        (self.try_report(&messages).unwrap().unwrap(), outcome)
    }

    pub(crate) fn board(&mut self, who: Who) -> Result<BoardPage, Refusal> {
        let name =
            BoardName { game: "Blocks".into(), mode: "marathon".into(), period: Period::All, who };
        let answer = self.ask(Ask::Board(name));
        answer.map(|it| if let Answer::Board(page) = it { page } else { panic!("{it:?}") })
    }
}
