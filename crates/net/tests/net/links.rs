//! Links and room codes.

use tetris_net::{Link, LinkError};

fn socket_url(text: &str) -> Result<String, LinkError> {
    Link::parse(text, 0).map(|link| link.socket_url())
}

#[test]
fn a_link_is_read_in_every_form_that_people_paste() {
    for (link, url) in [
        (" http://10.0.0.2:7777/#abcd\n", "ws://10.0.0.2:7777/ws?room=ABCD"),
        ("Attic:7777#AbCd", "ws://attic:7777/ws?room=ABCD"),
        ("HTTPS://a.example/t/index.html?from=chat#abcd", "wss://a.example/t/ws?room=ABCD"),
        ("http://[::1]:80#abcd", "ws://[::1]:80/ws?room=ABCD"),
        ("http://[::1]/#abcd", "ws://[::1]/ws?room=ABCD"),
        ("[::1]#abcd.", "ws://[::1]/ws?room=ABCD"),
        ("(<http://a/#abcd>),", "ws://a/ws?room=ABCD"),
        ("“http://a/#abcd”!", "ws://a/ws?room=ABCD"),
        ("'http://a:1/.'", "ws://a:1/ws?room=22222222"),
        ("my room is http://127.0.0.1:7777/#PLUM come in", "ws://127.0.0.1:7777/ws?room=PLUM"),
        ("[join](http://a.example/#PLUM)", "ws://a.example/ws?room=PLUM"),
        ("<http://a.example/#PLUM|a.example>", "ws://a.example/ws?room=PLUM"),
        ("[12:01] Ann: **http://a.example/#PLUM** :)", "ws://a.example/ws?room=PLUM"),
        ("来て：http://a.example/#PLUM。", "ws://a.example/ws?room=PLUM"),
        ("see https://b.example/ then 10.0.0.2:7777/#PLUM", "ws://10.0.0.2:7777/ws?room=PLUM"),
        ("at http://[fe80::1]:7777/#PLUM!", "ws://[fe80::1]:7777/ws?room=PLUM"),
    ] {
        assert_eq!(socket_url(link).as_deref(), Ok(url));
    }
}

#[test]
fn a_wrong_address_is_told_from_a_wrong_code() {
    for link in ["", "#abcd", "ftp://a/", "a b", "a:0", "a:65536", "me@a", "a/\x1b[2J", "[x]"] {
        assert_eq!(socket_url(link), Err(LinkError::Address), "{link}");
    }
    for code in ["abc", "ab-cd", "éééé", &"a".repeat(33)] {
        assert_eq!(socket_url(&format!("a#{code}")), Err(LinkError::Code));
    }
    assert!(socket_url(&format!("a#{}", "a".repeat(32))).is_ok());
}

#[test]
fn a_link_without_a_code_gets_one_in_which_forty_bits_count() {
    let link = |random| Link::parse("http://a/", random).unwrap();
    assert!((0..40).all(|bit| link(1 << bit) != link(0)));
    assert_eq!(Link::parse(&link(12345).to_string(), 0), Ok(link(12345)));
}

#[test]
fn a_bare_word_is_never_taken_for_a_host() {
    for word in ["abc", "PLUM", "ab-cd", "hello!"] {
        assert_eq!(socket_url(word), Err(LinkError::Address), "{word}");
    }
    assert_eq!(Link::find("we are #first and see a.example"), None);
}
