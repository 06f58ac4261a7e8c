//! What a [`Player`] does and sees on particular screens.

use std::time::Duration;

use tetris_app::{Chart, Input, Part, Table};

use super::player::Player;

const SOON: Duration = Duration::from_millis(2);

impl Player {
    /// Until it has nothing more to work out.
    pub fn let_it_think(&mut self) -> &mut Self {
        while self.app.next_wake().is_some_and(|wake| wake <= self.now + SOON) {
            self.wait(5);
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.send(Input::Type(letter));
        }
        self
    }

    /// Of each well, as letters.
    pub fn stacks(&self) -> Vec<String> {
        let is_stack = |letter: &char| !letter.is_ascii_uppercase() || *letter == 'X';
        let stack = |well: &tetris_app::Well| {
            let letters = well.rows.iter().flatten().map(|square| square.letter());
            letters.map(|it| if is_stack(&it) && it != ':' { it } else { '.' }).collect()
        };
        self.view().wells.iter().map(stack).collect()
    }

    pub fn is_idle(&self) -> bool {
        self.app.next_wake().is_none_or(|wake| wake > self.now + Duration::from_secs(1))
    }

    pub fn chart(&self) -> Chart {
        let mut parts = self.view().panel.unwrap().parts.into_iter();
        parts.find_map(|part| if let Part::Chart(it) = part { Some(it) } else { None }).unwrap()
    }

    pub fn table(&self) -> Table {
        let mut parts = self.view().panel.unwrap().parts.into_iter();
        parts.find_map(|part| if let Part::Table(it) = part { Some(it) } else { None }).unwrap()
    }

    pub fn pastes(&mut self, text: &str) -> &mut Self {
        self.app.paste(self.now, text);
        self
    }

    pub fn drops(&mut self, contents: impl AsRef<[u8]>) -> &mut Self {
        self.app.open_file(self.now, "dropped", contents.as_ref());
        self
    }
}
