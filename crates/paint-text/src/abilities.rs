//! The colours and characters that a terminal can show, by its environment.

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abilities {
    pub colours: Colours,
    pub is_ascii: bool,
}

impl Abilities {
    pub fn of_this_terminal() -> Self {
        Self::from_variables(|name| {
            std::env::var_os(name).unwrap_or_default().to_string_lossy().into_owned()
        })
    }

    /// `variable` gives an empty text for one that is not set.
    fn from_variables(variable: impl Fn(&str) -> String) -> Self {
        let term = variable("TERM");
        let is_dec = term.strip_prefix("vt").is_some_and(|it| it.starts_with(char::is_numeric));
        let is_antique = is_dec || term == "dumb";
        let claims = format!("{term} {}", variable("COLORTERM"));
        let claims_any = |words: &[&str]| words.iter().any(|word| claims.contains(word));
        let colours = if is_antique || !variable("NO_COLOR").is_empty() {
            Colours::None
        } else if term.starts_with("linux") {
            Colours::Sixteen
        } else if cfg!(windows) || claims_any(&["truecolor", "24bit", "direct"]) {
            Colours::True
        } else if claims_any(&["256", "kitty", "alacritty", "foot", "ghostty", "wezterm"]) {
            Colours::Indexed
        } else {
            Colours::Sixteen
        };

        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
        let locale = locales.iter().find(|locale| !locale.is_empty());
        let lacks_utf8 =
            locale.is_some_and(|it| !it.to_lowercase().replace('-', "").contains("utf8"));
        Self { colours, is_ascii: is_antique || cfg!(unix) && lacks_utf8 }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn with(variables: &str) -> Abilities {
        Abilities::from_variables(|name| {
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
        assert_eq!(with("TERM=xterm COLORTERM=truecolor").colours, Colours::True);
        assert_eq!(with("TERM=linux COLORTERM=truecolor").colours, Colours::Sixteen);
        assert_eq!(with("TERM=vt100 COLORTERM=truecolor").colours, Colours::None);
        assert_eq!(with("TERM=rxvt-unicode-256color COLORTERM=rxvt").colours, Colours::Indexed);
    }
}
