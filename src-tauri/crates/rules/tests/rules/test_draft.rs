//! A draft for tests, which is quick to set up and is edited by the keys of its options.

use taverna_api::{
    Result,
    creator::{Chapter, ChoiceView, DraftKind, DraftView, Edit, LostPicks},
    ids::HeroId,
};
use taverna_rules::creator::DraftEditor;
use uuid::Uuid;

use crate::test_hero::{PACK, TestHero, entry, with_faces};

pub const HERO_ID: HeroId = HeroId(Uuid::from_u128(1));

pub struct TestDraft {
    pub editor: DraftEditor<'static>,
}

pub fn blank_draft(seed: u64) -> TestDraft {
    TestDraft { editor: DraftEditor::open(&PACK, DraftKind::NewHero, None, None, seed).unwrap() }
}

/// Returns a draft with the acolyte background, which gives Insight, Religion, 15 gp, a 1 lb amulet and 10 lb of other
/// belongings.
pub fn new_draft(race: &str, class: &str) -> TestDraft {
    let mut draft = blank_draft(0);
    draft.edit(Edit::Rename { name: "Bruna".into() });
    draft.select("background:acolyte");
    draft.select(&format!("race:{race}"));
    draft.select(&format!("class:{class}"));
    draft
}

pub fn revision_draft(hero: &TestHero) -> TestDraft {
    TestDraft {
        editor: DraftEditor::open(&PACK, DraftKind::Revision(HERO_ID), Some(hero.stored.clone()), None, 0).unwrap(),
    }
}

pub fn level_up_draft(hero: &TestHero, class: &str) -> TestDraft {
    let mut draft = TestDraft {
        editor: DraftEditor::open(&PACK, DraftKind::NextLevel(HERO_ID), Some(hero.stored.clone()), None, 0).unwrap(),
    };
    draft.edit(Edit::LevelClass { level: hero.stored.level() as u8 + 1, class: entry(&format!("class:{class}")) });
    draft
}

impl TestDraft {
    /// Applies an edit, which must roll exactly these die faces.
    pub fn try_edit(&mut self, edit: Edit, faces: &[u16]) -> Result<Vec<LostPicks>> {
        with_faces(faces, |dice| self.editor.edit(edit, dice))
    }

    #[track_caller]
    pub fn edit(&mut self, edit: Edit) -> Vec<LostPicks> {
        self.try_edit(edit, &[]).unwrap()
    }

    /// Selects a race, a class or a background, according to the prefix of the id.
    #[track_caller]
    pub fn select(&mut self, id: &str) -> Vec<LostPicks> {
        self.edit(match id.split_once(':').unwrap().0 {
            "race" => Edit::Race { race: entry(id) },
            "class" => Edit::Class { class: entry(id), replacing: None },
            _ => Edit::Background { background: entry(id) },
        })
    }

    pub fn chapter_view(&self, chapter: Chapter) -> DraftView {
        let mut editor = self.editor.clone();
        // A level-up draft has only one chapter, so a refusal to open another is ignored.
        drop(editor.edit(Edit::Open { chapter }, &mut |_| 1));
        editor.view()
    }

    #[track_caller]
    pub fn choice(&self, id: &str) -> ChoiceView {
        let find =
            |view: DraftView| view.choices.into_iter().find(|it| it.id.0 == id).unwrap_or_else(|| panic!("no {id}"));
        find(self.chapter_view(find(self.editor.view()).chapter))
    }

    pub fn picked_keys(&self, id: &str) -> Vec<String> {
        let mut keys: Vec<_> = self.choice(id).picked().map(|it| it.key.to_string()).collect();
        keys.sort();
        keys
    }

    #[track_caller]
    pub fn try_set_picked(&mut self, id: &str, key: &str, picked: bool) -> Result<Vec<LostPicks>> {
        let view = self.choice(id);
        let pick = view.options.into_iter().find(|it| it.key == key).unwrap_or_else(|| panic!("{id} lacks {key}")).pick;
        self.try_edit(
            if picked { Edit::Pick { choice: view.id, pick } } else { Edit::Unpick { choice: view.id, pick } },
            &[],
        )
    }

    #[track_caller]
    pub fn pick(&mut self, id: &str, key: &str) {
        self.try_set_picked(id, key, true).unwrap();
    }

    #[track_caller]
    pub fn unpick(&mut self, id: &str, key: &str) {
        self.try_set_picked(id, key, false).unwrap();
    }

    #[track_caller]
    pub fn to_hero(&self) -> TestHero {
        TestHero { stored: self.editor.finish(HERO_ID).unwrap().hero }
    }
}
