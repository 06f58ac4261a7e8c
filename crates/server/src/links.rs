//! The links that the server prints when it starts.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use anyhow::Result;
use if_addrs::Interface;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use tokio::net::TcpListener;

const WHITE_ON_BLACK: &str = "\x1b[97;40m";
const PLAIN: &str = "\x1b[0m";

pub(crate) fn print(listening: SocketAddr, metrics: Option<&TcpListener>) -> Result<()> {
    let interfaces =
        if listening.ip().is_unspecified() { if_addrs::get_if_addrs()? } else { Vec::new() };
    let mut addresses: Vec<IpAddr> = interfaces.iter().map(Interface::ip).collect();
    // A home's own network first: containers and tunnels mostly take other ranges.
    addresses
        .sort_by_key(|it| !matches!(it, IpAddr::V4(it) if it.octets().starts_with(&[192, 168])));
    let mut text = listing(listening, &addresses, io::stdout().is_terminal())?;
    if let Some(metrics) = metrics {
        text += &format!("\nmetrics: http://{}/metrics", metrics.local_addr()?);
    }
    _ = writeln!(io::stdout(), "{text}");
    Ok(())
}

/// The first line is a link and nothing else, for scripts.
fn listing(listening: SocketAddr, addresses: &[IpAddr], is_coloured: bool) -> Result<String> {
    let link = |address: IpAddr| format!("http://{}/", SocketAddr::new(address, listening.port()));
    let with_a_code = |address: IpAddr| {
        anyhow::Ok(format!("{}\n{}", link(address), qr_code(&link(address), is_coloured)?))
    };
    if listening.ip().is_loopback() {
        return Ok(link(listening.ip()));
    } else if !listening.ip().is_unspecified() {
        return with_a_code(listening.ip());
    }
    let mut text = String::new();
    for &address in addresses.iter().filter(|&&address| is_outward(address, listening)) {
        text += &with_a_code(address)?;
    }
    Ok(text + &link(Ipv4Addr::LOCALHOST.into()))
}

/// Whether another machine could reach the server at this address.
fn is_outward(address: IpAddr, listening: SocketAddr) -> bool {
    let is_reachable = match address {
        IpAddr::V4(address) => !address.is_link_local(),
        IpAddr::V6(address) => listening.is_ipv6() && !address.is_unicast_link_local(),
    };
    is_reachable && !address.is_loopback()
}

fn qr_code(link: &str, is_coloured: bool) -> Result<String> {
    // The blocks are the code's light squares, so a terminal must draw them in white.
    let code = QrCode::new(link).map_err(anyhow::Error::msg)?;
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let (before, after) = if is_coloured { (WHITE_ON_BLACK, PLAIN) } else { ("", "") };
    Ok(picture.lines().map(|line| format!("{before}{line}{after}\n")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADDRESSES: [&str; 7] =
        ["127.0.0.1", "192.0.2.7", "169.254.0.9", "::1", "fe80::1", "2001:db8::7", "198.51.100.7"];

    fn printed(listening: &str, addresses: &[&str]) -> String {
        let addresses: Vec<IpAddr> = addresses.iter().map(|it| it.parse().unwrap()).collect();
        listing(listening.parse().unwrap(), &addresses, false).unwrap()
    }

    #[test]
    fn on_every_interface_each_outward_link_has_its_own_qr_code_and_loopback_comes_last() {
        let [first, second] = ["http://192.0.2.7:7777/", "http://198.51.100.7:7777/"]
            .map(|link| format!("{link}\n{}", qr_code(link, false).unwrap()));
        let text = printed("0.0.0.0:7777", &ADDRESSES);
        assert_eq!(text, format!("{first}{second}http://127.0.0.1:7777/"));
        assert!(!text.contains('\x1b'));
    }

    #[test]
    fn an_ipv6_link_is_given_only_by_a_server_that_listens_on_ipv6() {
        let text = printed("[::]:1", &ADDRESSES);
        assert!(text.contains("\nhttp://[2001:db8::7]:1/\n") && !text.contains("fe80"));
    }

    #[test]
    fn with_one_address_or_no_network_there_is_one_link() {
        let link = "http://192.0.2.7:1/";
        assert_eq!(
            printed("192.0.2.7:1", &ADDRESSES),
            format!("{link}\n{}", qr_code(link, false).unwrap())
        );
        assert_eq!(printed("0.0.0.0:1", &["127.0.0.1"]), "http://127.0.0.1:1/");
    }

    #[test]
    fn a_qr_code_has_a_light_margin_whatever_the_terminals_colours() {
        let code = qr_code("http://192.0.2.7:7777/", true).unwrap();
        for line in code.lines().take(16) {
            assert!(line.starts_with("\x1b[97;40m████") && line.ends_with("████\x1b[0m"), "{line}");
        }
    }
}
