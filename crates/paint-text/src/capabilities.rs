//! The colours and characters that a screen can show.

/// How many colours a screen has.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[non_exhaustive]
pub enum ColourDepth {
    /// Only its own text and background.
    None,
    /// A terminal's own sixteen.
    Basic,
    /// The 256 of xterm.
    Indexed,
    /// Any.
    True,
}

/// What a screen can show.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Capabilities {
    /// Its colours.
    pub colours: ColourDepth,
    /// It has no characters beyond ASCII.
    pub is_ascii: bool,
}

impl Capabilities {
    /// With all of Unicode.
    pub const fn new(colours: ColourDepth) -> Self {
        Self { colours, is_ascii: false }
    }

    /// Those of this process's terminal, by its environment.
    pub fn from_env() -> Self {
        Self::from_variables(|name| std::env::var(name).unwrap_or_default())
    }

    /// By `TERM`, `COLORTERM`, `NO_COLOR` and the locale, such as an SSH client sends them.
    /// `variable` gives an empty text for one that is not set.
    pub fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_dec = term.strip_prefix("vt").is_some_and(|it| it.starts_with(char::is_numeric));
        let is_dumb = is_dec || term == "dumb";
        let claims = format!("{term} {}", variable("COLORTERM"));
        let claims_any = |words: &[&str]| words.iter().any(|word| claims.contains(word));
        let colours = if is_dumb || !variable("NO_COLOR").is_empty() {
            ColourDepth::None
        } else if term.starts_with("linux") {
            ColourDepth::Basic
        } else if cfg!(windows) || claims_any(&["truecolor", "24bit", "direct"]) {
            ColourDepth::True
        } else if claims_any(&["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"]) {
            ColourDepth::Indexed
        } else {
            ColourDepth::Basic
        };

        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
        let locale = locales.iter().find(|locale| !locale.is_empty());
        let lacks_utf8 =
            locale.is_some_and(|it| !it.to_lowercase().replace('-', "").contains("utf8"));
        Self { colours, is_ascii: is_dumb || cfg!(unix) && lacks_utf8 }
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    fn with(variables: &str) -> Capabilities {
        Capabilities::from_variables(|name| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|&(known, _)| known == name).map_or("", |(_, value)| value).to_owned()
        })
    }

    #[test]
    fn the_first_locale_that_is_set_decides_on_ascii() {
        for ascii in ["LANG=C", "LANG=de_DE.ISO-8859-1", "LC_ALL=POSIX LANG=C.UTF-8", "TERM=vt220"]
        {
            assert!(with(ascii).is_ascii, "{ascii}");
        }
        for unicode in ["", "LANG=en_GB.utf8", "LC_ALL= LC_CTYPE=UTF-8 LANG=C", "TERM=vte"] {
            assert!(!with(unicode).is_ascii, "{unicode}");
        }
    }

    #[test]
    fn a_console_is_believed_over_an_inherited_colorterm() {
        assert_eq!(with("TERM=xterm COLORTERM=truecolor").colours, ColourDepth::True);
        assert_eq!(with("TERM=linux COLORTERM=truecolor").colours, ColourDepth::Basic);
        assert_eq!(with("TERM=vt100 COLORTERM=truecolor").colours, ColourDepth::None);
        assert_eq!(with("TERM=rxvt-unicode-256color COLORTERM=rxvt").colours, ColourDepth::Indexed);
    }
}
