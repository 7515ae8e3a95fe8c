//! A client that says whatever a test has it say.

use std::net::TcpStream;

use pentacade_core::Seat;
use pentacade_net::protocol::{ClientMessage, Hello, ServerMessage, VERSION, Welcome, encode};
use pentacade_net::{Refusal, Role, RoomCode, RoomView, Token, Wish};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Message, WebSocket};

use crate::fixture::PATIENCE;

pub(crate) struct Wire(pub(crate) WebSocket<MaybeTlsStream<TcpStream>>);

pub(crate) fn as_player(code: RoomCode) -> Wish {
    Wish::Join { code, role: Role::Player, back: None }
}

pub(crate) fn hello(token: Option<Token>, wish: Wish) -> Hello {
    Hello { version: VERSION, token, seat: Seat::Script, wish }
}

impl Wire {
    pub(crate) fn open(url: &str) -> Self {
        Self::try_open(url).unwrap()
    }

    pub(crate) fn try_open(url: &str) -> Option<Self> {
        Self::connect(url, &[]).ok()
    }

    /// The error is the status that the server answered with.
    pub(crate) fn with_headers(url: &str, headers: &[(&str, &str)]) -> Result<Self, u16> {
        Self::connect(url, headers).map_err(|error| match error {
            tungstenite::Error::Http(response) => response.status().as_u16(),
            error => panic!("{error}"),
        })
    }

    fn connect(url: &str, headers: &[(&str, &str)]) -> tungstenite::Result<Self> {
        let request =
            ClientRequestBuilder::new((url.replace("http", "ws") + "/socket").parse().unwrap());
        let request =
            headers.iter().fold(request, |it, (name, value)| it.with_header(*name, *value));
        let (socket, _) = tungstenite::connect(request)?;
        let MaybeTlsStream::Plain(stream) = socket.get_ref() else { panic!("it is `ws`") };
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(Self(socket))
    }

    pub(crate) fn greet(mut self, token: Option<Token>, wish: Wish) -> Self {
        self.say(&ClientMessage::Hello(hello(token, wish)));
        self
    }

    pub(crate) fn say(&mut self, message: &ClientMessage) {
        self.send(Message::binary(encode(message)));
    }

    /// If the server has closed the socket, what it said is still there to be read.
    pub(crate) fn send(&mut self, frame: Message) {
        _ = self.0.send(frame);
    }

    /// Reads until a message is what is `wanted`, or the socket is lost.
    pub(crate) fn read_until<T>(
        &mut self,
        mut wanted: impl FnMut(ServerMessage) -> Option<T>,
    ) -> Option<T> {
        loop {
            if let Message::Binary(bytes) = self.0.read().ok()?
                && let Some(found) = wanted(ServerMessage::decode(&bytes).unwrap())
            {
                return Some(found);
            }
        }
    }

    #[track_caller]
    pub(crate) fn expect<T>(&mut self, wanted: impl FnMut(ServerMessage) -> Option<T>) -> T {
        self.read_until(wanted).expect("the socket was lost")
    }

    #[track_caller]
    pub(crate) fn refusal(&mut self) -> Refusal {
        self.expect(
            |it| if let ServerMessage::Refused(refusal) = it { Some(refusal) } else { None },
        )
    }

    #[track_caller]
    pub(crate) fn welcome(&mut self) -> Welcome {
        self.expect(
            |it| if let ServerMessage::Welcome(welcome) = it { Some(welcome) } else { None },
        )
    }

    #[track_caller]
    pub(crate) fn room(&mut self) -> RoomView {
        self.expect(|it| if let ServerMessage::Room(room) = it { Some(room) } else { None })
    }

    #[track_caller]
    pub(crate) fn assert_closed(&mut self) {
        assert!(matches!(self.0.read(), Ok(Message::Close(_))));
    }
}
