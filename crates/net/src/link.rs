//! A room's code, and the link that names a server and a room.

use std::fmt;
use std::net::Ipv6Addr;

use http::uri::{Authority, Uri};

/// Thirty-two characters, with none that is easily taken for another.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const RANDOM_CODE_LENGTH: u32 = 8;
const LONGEST_LINK: usize = 500;
/// Not square brackets, which belong to an IPv6 address.
const PUNCTUATION: &str = ".,;!?()<>\"'`*“”„‘’«»…";

/// A room's name: 4 to 32 letters and digits, kept in capitals.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    /// Reads a code in either case.
    pub fn parse(text: &str) -> Option<Self> {
        let is_valid =
            (4..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_valid.then(|| Self(text.to_ascii_uppercase()))
    }

    /// Uses the low 40 bits, five for each letter.
    fn from_random(random: u64) -> Self {
        let letter = |place| char::from(ALPHABET[(random >> (5 * place)) as usize % 32]);
        Self((0..RANDOM_CODE_LENGTH).map(letter).collect())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A server and a room. It prints as the link to send to a friend.
///
/// ```
/// use tetris_net::Link;
///
/// let link = Link::parse("https://example.org/tetris/#cats", 0).unwrap();
/// assert_eq!(link.to_string(), "https://example.org/tetris/#CATS");
/// assert_eq!(link.socket_url(), "wss://example.org/tetris/ws?room=CATS");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Begins with `http` and ends with a slash.
    server: String,
    code: Code,
}

/// What is wrong with a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LinkError {
    #[error("That is not a link. One looks like http://HOST:PORT/#CODE.")]
    Address,
    #[error("That link's room code is wrong: it takes 4 to 32 letters and digits.")]
    Code,
}

impl Link {
    /// Reads a link, whose `http://` may be left out. One with no code gets a new room's, made
    /// from `random`, which must come from the system's randomness.
    pub fn parse(text: &str, random: u64) -> Result<Self, LinkError> {
        let text = trim_prose(find_in_prose(text).unwrap_or(text));
        let (address, code) = text.split_once('#').unwrap_or((text, ""));
        // A mistyped code must not be sent to a name server, as if it were a host.
        let is_a_bare_word = !text.contains(['.', ':', '/']) && code.is_empty();
        if is_a_bare_word && !address.eq_ignore_ascii_case("localhost") {
            return Err(LinkError::Address);
        }
        let server = server_of(address).ok_or(LinkError::Address)?;
        let code = match code {
            "" => Code::from_random(random),
            _ => Code::parse(code).ok_or(LinkError::Code)?,
        };
        Ok(Self { server, code })
    }

    /// The link with a room's code that a text holds, if it holds one.
    pub fn find(text: &str) -> Option<Self> {
        let link = find_in_prose(text).filter(|link| has_a_code(link))?;
        Self::parse(link, 0).ok()
    }

    /// Whether only this machine can reach it.
    pub fn is_local(&self) -> bool {
        let own = ["://127.", "://localhost:", "://localhost/", "://[::1]"];
        own.iter().any(|host| self.server.contains(host))
    }

    /// The link without its code.
    pub fn server(&self) -> &str {
        &self.server
    }

    /// The room's code.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Where to open the WebSocket.
    pub fn socket_url(&self) -> String {
        format!("{}ws?room={}", self.server.replacen("http", "ws", 1), self.code)
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.code)
    }
}

/// The part of a text that is most like a room's link: one with a code, or else with a scheme.
fn find_in_prose(text: &str) -> Option<&str> {
    let parts =
        text.split(|letter: char| !letter.is_ascii_graphic() || "<>()|\"`*".contains(letter));
    let links: Vec<&str> = parts.map(without_marks).collect();
    let has_a_host = |link: &&str| link.split('#').next().is_some_and(|it| it.contains(['.', ':']));
    let with_a_code = links.iter().copied().filter(has_a_host).find(|link| has_a_code(link));
    with_a_code.or_else(|| links.iter().copied().find(|link| link.contains("://")))
}

fn has_a_code(link: &str) -> bool {
    link.split_once('#').is_some_and(|(_, code)| Code::parse(code).is_some())
}

/// From the scheme, if there is one, and without the marks of emphasis or of Markdown.
fn without_marks(part: &str) -> &str {
    let lower = part.to_ascii_lowercase();
    let scheme = ["http://", "https://"].iter().filter_map(|scheme| lower.find(scheme)).min();
    let link = trim_prose(&part[scheme.unwrap_or(0)..]);
    let is_a_mark = |letter: char| letter.is_ascii_punctuation();
    if link.contains('#') && !link.ends_with('#') { link.trim_end_matches(is_a_mark) } else { link }
}

/// Takes off what a sentence or a chat program puts round a link.
fn trim_prose(text: &str) -> &str {
    let is_prose = |letter: char| letter.is_whitespace() || PUNCTUATION.contains(letter);
    text.trim_matches(is_prose)
}

/// The address in its one standard form, without the query that a chat program may have added.
fn server_of(address: &str) -> Option<String> {
    let address = address.split('?').next().filter(|address| address.len() <= LONGEST_LINK)?;
    let missing_scheme = if address.contains("://") { "" } else { "http://" };
    let uri: Uri = format!("{missing_scheme}{address}").parse().ok()?;
    let scheme = uri.scheme_str().filter(|&scheme| scheme == "http" || scheme == "https")?;
    let host = uri.authority().filter(|it| is_host_and_port(it))?.as_str().to_ascii_lowercase();
    let path = uri.path().strip_suffix("index.html").unwrap_or(uri.path()).trim_end_matches('/');
    is_made_of(path, "/-._~%").then(|| format!("{scheme}://{host}{path}/"))
}

/// `Uri` also lets through a user's name, any text as a port, and anything in square brackets.
fn is_host_and_port(authority: &Authority) -> bool {
    let host = authority.host();
    let is_host = match host.strip_prefix('[') {
        Some(numbers) => numbers.trim_end_matches(']').parse::<Ipv6Addr>().is_ok(),
        None => !host.is_empty() && is_made_of(host, "-._"),
    };
    let port = authority.port_u16().filter(|&port| port > 0).map(|port| format!(":{port}"));
    is_host && *authority == format!("{host}{}", port.unwrap_or_default())
}

/// Whether it has only ASCII letters, digits and these marks.
fn is_made_of(text: &str, marks: &str) -> bool {
    text.chars().all(|letter| letter.is_ascii_alphanumeric() || marks.contains(letter))
}
