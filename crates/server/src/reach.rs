//! The URLs that a server is reached by.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use crate::Options;

pub(crate) struct Reach {
    /// From this machine.
    pub(crate) own: String,
    /// From others, if they can.
    pub(crate) public: Option<String>,
}

impl Reach {
    pub(crate) fn of(bound: SocketAddr, options: &Options) -> Self {
        let url = |ip: IpAddr| format!("http://{}", SocketAddr::new(ip, bound.port()));
        let (own, shared) = match bound.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST.into(), on_local_network()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST.into(), on_local_network()),
            ip => (ip, Some(ip).filter(|ip| !ip.is_loopback())),
        };
        let given = options.public_url.as_ref().map(ToString::to_string);
        Self { own: url(own), public: given.or(shared.map(url)) }
    }
}

fn on_local_network() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|it| !it.is_loopback() && !it.is_link_local());
    // A tunnel is point-to-point, and a bridge with no container on it is down.
    let best = usable.min_by_key(|it| (!it.is_oper_up(), it.is_p2p(), unlikeliness(it.ip())));
    best.map(|interface| interface.ip())
}

/// Homes mostly use the first range, and containers' bridges the third.
fn unlikeliness(ip: IpAddr) -> u8 {
    match ip {
        IpAddr::V4(ip) => match ip.octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ if ip.is_private() => 2,
            _ => 3,
        },
        IpAddr::V6(_) => 4,
    }
}
