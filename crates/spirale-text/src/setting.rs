//! A message names a setting as `⟦centre⟧`, or with values as `⟦centre 1 1⟧`. Each front end words
//! that in its own way: as an option, as a keyword, or as the label of a field.

use crate::particles::attach_particles;

pub struct Mention<'a> {
    /// That of the command's option, without its dashes.
    pub name: &'a str,
    pub values: Vec<&'a str>,
}

impl Mention<'_> {
    /// As it is typed on a command line.
    pub fn as_option(&self) -> String {
        self.values.iter().fold(format!("--{}", self.name), |words, value| words + " " + value)
    }
}

pub fn word_settings(text: &str, word: impl Fn(&Mention) -> String) -> String {
    let (mut worded, mut rest) = (String::new(), text);
    while let Some((before, marked)) = rest.split_once('⟦')
        && let Some((mention, after)) = marked.split_once('⟧')
    {
        let mut words = mention.split(' ');
        let mention = Mention { name: words.next().unwrap_or_default(), values: words.collect() };
        worded.extend([before, &word(&mention)]);
        rest = after;
    }
    // A Korean particle after a setting has waited for the setting's words.
    attach_particles(&(worded + rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::Lang;
    use crate::say;

    #[test]
    fn a_particle_follows_the_front_ends_own_words() {
        let text = say!(Lang::Ko, "", "⟦centre 1 1⟧[과] ⟦shape⟧[을] 빼세요");
        let as_option = |mention: &Mention| mention.as_option();
        assert_eq!(word_settings(&text, as_option), "--centre 1 1과 --shape를 빼세요");
        assert_eq!(word_settings(&text, |_| "'모양'".into()), "'모양'과 '모양'을 빼세요");
    }
}
