//! A draft on the bench: small to set up, and edited by the keys of its options.

use taverna_api::{
    Result,
    creator::{Chapter, ChoiceView, DraftOf, DraftView, Edit, Lost},
    ids::HeroId,
};
use taverna_rules::creator::Workshop;
use uuid::Uuid;

use crate::table::{PACK, Seat, entry, with_faces};

pub const ID: HeroId = HeroId(Uuid::from_u128(1));

pub struct Bench(pub Workshop<'static>);

pub fn blank(seed: u64) -> Bench {
    Bench(Workshop::open(&PACK, DraftOf::NewHero, None, None, seed).unwrap())
}

/// An acolyte: trained in Insight and Religion, with 15 gp and 10 lb of belongings besides the amulet's 1.
pub fn draft(race: &str, class: &str) -> Bench {
    let mut bench = blank(0);
    bench.edit(Edit::Rename { name: "Bruna".into() });
    bench.take("background:acolyte");
    bench.take(&format!("race:{race}"));
    bench.take(&format!("class:{class}"));
    bench
}

pub fn revision(seat: &Seat) -> Bench {
    Bench(Workshop::open(&PACK, DraftOf::Revision(ID), Some(seat.hero.clone()), None, 0).unwrap())
}

pub fn next_level(seat: &Seat, class: &str) -> Bench {
    let mut bench = Bench(Workshop::open(&PACK, DraftOf::NextLevel(ID), Some(seat.hero.clone()), None, 0).unwrap());
    bench.edit(Edit::LevelClass { level: seat.hero.level() as u8 + 1, class: entry(&format!("class:{class}")) });
    bench
}

impl Bench {
    /// With exactly these faces.
    pub fn try_edit(&mut self, edit: Edit, faces: &[u16]) -> Result<Vec<Lost>> {
        with_faces(faces, |dice| self.0.edit(edit, dice))
    }

    #[track_caller]
    pub fn edit(&mut self, edit: Edit) -> Vec<Lost> {
        self.try_edit(edit, &[]).unwrap()
    }

    /// A race, a class or a background.
    #[track_caller]
    pub fn take(&mut self, id: &str) -> Vec<Lost> {
        self.edit(match id.split_once(':').unwrap().0 {
            "race" => Edit::Race { race: entry(id) },
            "class" => Edit::Class { class: entry(id), replacing: None },
            _ => Edit::Background { background: entry(id) },
        })
    }

    pub fn view_of(&self, chapter: Chapter) -> DraftView {
        let mut workshop = self.0.clone();
        // A next level has only the one page.
        drop(workshop.edit(Edit::Open { chapter }, &mut |_| 1));
        workshop.view()
    }

    #[track_caller]
    pub fn choice(&self, id: &str) -> ChoiceView {
        let find =
            |view: DraftView| view.choices.into_iter().find(|it| it.id.0 == id).unwrap_or_else(|| panic!("no {id}"));
        find(self.view_of(find(self.0.view()).chapter))
    }

    pub fn picked(&self, id: &str) -> Vec<String> {
        let mut keys: Vec<_> = self.choice(id).picked().map(|it| it.key.to_string()).collect();
        keys.sort();
        keys
    }

    #[track_caller]
    pub fn try_tap(&mut self, id: &str, key: &str, on: bool) -> Result<Vec<Lost>> {
        let view = self.choice(id);
        let pick = view.options.into_iter().find(|it| it.key == key).unwrap_or_else(|| panic!("{id} lacks {key}")).pick;
        self.try_edit(
            if on { Edit::Pick { choice: view.id, pick } } else { Edit::Unpick { choice: view.id, pick } },
            &[],
        )
    }

    #[track_caller]
    pub fn pick(&mut self, id: &str, key: &str) {
        self.try_tap(id, key, true).unwrap();
    }

    #[track_caller]
    pub fn unpick(&mut self, id: &str, key: &str) {
        self.try_tap(id, key, false).unwrap();
    }

    #[track_caller]
    pub fn forged(&self) -> Seat {
        Seat { hero: self.0.forge(ID).unwrap().hero }
    }
}
