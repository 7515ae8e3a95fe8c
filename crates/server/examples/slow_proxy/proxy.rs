//! A TCP proxy that delays and cuts. The tests and the benchmark use it too.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const PACKET_BYTES: usize = 16 << 10;
/// How many packets can be on their way, so that an end which never reads is felt at the other.
const IN_FLIGHT: usize = 256;

#[derive(Clone, Copy, Default)]
pub(crate) struct Network {
    pub(crate) round_trip: Duration,
    /// A lost packet comes a round trip late, and holds up those behind it, as in TCP.
    pub(crate) loss_percent: u8,
}

/// The streams that it carries, or `None` while it is cut.
type Carried = Mutex<Option<Vec<Weak<TcpStream>>>>;

pub(crate) struct Proxy {
    address: SocketAddr,
    carried: Arc<Carried>,
}

impl Proxy {
    pub(crate) fn start(
        listen: SocketAddr,
        upstream: SocketAddr,
        network: Network,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind(listen)?;
        let proxy = Self { address: listener.local_addr()?, carried: Arc::default() };
        proxy.mend();
        let carried = Arc::clone(&proxy.carried);
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                // The caller sees its call fail, as it would without a proxy.
                _ = carry(near, upstream, network, &carried);
            }
        });
        Ok(proxy)
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    /// Breaks every connection, and takes no more until it is mended.
    pub(crate) fn cut(&self) {
        let streams = self.carried.lock().unwrap().take().unwrap_or_default();
        streams.iter().filter_map(Weak::upgrade).for_each(|it| _ = it.shutdown(Shutdown::Both));
    }

    pub(crate) fn mend(&self) {
        self.carried.lock().unwrap().get_or_insert_default();
    }
}

fn carry(
    near: TcpStream,
    upstream: SocketAddr,
    network: Network,
    carried: &Carried,
) -> io::Result<()> {
    if let Some(streams) = &mut *carried.lock().unwrap() {
        let (near, far) = (Arc::new(near), Arc::new(TcpStream::connect(upstream)?));
        streams.retain(|stream| stream.strong_count() > 0);
        // TCP's own greeting takes a round trip.
        let opens = Instant::now() + network.round_trip;
        for (from, to) in [(&near, &far), (&far, &near)] {
            to.set_nodelay(true)?;
            streams.push(Arc::downgrade(from));
            pass_on(Arc::clone(from), Arc::clone(to), network, opens);
        }
    }
    Ok(())
}

fn pass_on(from: Arc<TcpStream>, to: Arc<TcpStream>, network: Network, opens: Instant) {
    let (send, packets) = mpsc::sync_channel(IN_FLIGHT);
    thread::spawn(move || {
        let mut buffer = [0; PACKET_BYTES];
        while let Ok(length @ 1..) = (&*from).read(&mut buffer) {
            let is_lost = rand::random_range(0..100) < network.loss_percent;
            let delay = network.round_trip / 2 + network.round_trip * is_lost.into();
            if send.send((Instant::now().max(opens) + delay, buffer[..length].to_vec())).is_err() {
                return;
            }
        }
    });
    thread::spawn(move || {
        for (due, packet) in packets {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            if (&*to).write_all(&packet).is_err() {
                break;
            }
        }
        _ = to.shutdown(Shutdown::Write);
    });
}
