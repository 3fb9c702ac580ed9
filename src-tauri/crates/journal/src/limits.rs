//! The limits on a page.

use taverna_api::{
    Error, Refusal, Result,
    journal::{Day, MAX_PAGE_PICTURES, MAX_RELATIONS, MAX_SECTION, MAX_TITLE, Page},
};

/// Returns an error if the page exceeds a limit, or has an invalid date.
pub fn check_page(page: &Page) -> Result<()> {
    let lines = page.relations.iter().map(|it| &it.how).chain(&page.aliases).chain([&page.title]);
    let mut texts = lines.map(|it| (it, MAX_TITLE)).chain(page.sections.values().map(|it| (it, MAX_SECTION)));
    if let Some((_, max)) = texts.find(|(text, max)| text.chars().nth(*max as usize).is_some()) {
        Err(Error::TextTooLong { max })
    } else if page.relations.len().max(page.aliases.len()) > MAX_RELATIONS {
        Err(Refusal::TooManyRelations.into())
    } else if page.pictures.len() > MAX_PAGE_PICTURES {
        Err(Refusal::TooManyPictures.into())
    } else if page.day.is_some_and(|Day { year, month, day }| Day::new(year, month, day).is_none()) {
        Err(Refusal::NoSuchDay.into())
    } else {
        Ok(())
    }
}
