//! Emptying a bin, and deleting an account.

use taverna_api::{
    Error,
    account::{DeleteAccount, EnterAsGuest, GetSession},
    backups::{ListBackups, MakeBackup},
    hero::GetHero,
    ids::HeroId,
    journal::{BinPage, EmptyPageBin, ListPages, PageKind, Section},
    roster::{BinHero, EmptyBin, ListHeroes},
};

use crate::{
    accounts::{PASSWORD, sign_in, sign_up},
    app::{App, damage},
    forge::forge_a_charm,
    journal::{search, write},
    live::{becomes, sync::twins},
};

fn rows(app: &App, table: &str) -> u32 {
    app.sql().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

fn binned(app: &App) -> Vec<HeroId> {
    app.call(ListHeroes {}).unwrap().bin.iter().map(|card| card.id).collect()
}

#[test]
fn emptying_the_bin_takes_only_the_accounts_own_heroes_that_are_in_it() {
    let app = App::at_the_door();
    sign_up(&app, "ana@example.com", false);
    let [kept, gone, later] = ["Bruna", "Caio", "Dora"].map(|name| app.forge(name));
    app.act(gone, damage(1)).unwrap();
    write(&app, gone, PageKind::Note, "Segredo", Section::Notes, "A chave");
    [gone, later].into_iter().for_each(|hero| app.call(BinHero { hero, binned: true }).unwrap());
    app.call(EnterAsGuest {}).unwrap();
    app.call(EmptyBin { heroes: vec![kept, gone, later] }).unwrap();
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert_eq!(binned(&app).len(), 2);

    app.call(EmptyBin { heroes: vec![kept, gone] }).unwrap();
    assert_eq!((app.names(), binned(&app)), (vec!["Bruna".to_owned()], vec![later]));
    assert_eq!(app.call(GetHero { hero: gone }), Err(Error::HeroNotFound));
    assert_eq!(["hero", "step", "page", "page_text"].map(|table| rows(&app, table)), [2, 0, 0, 0]);
}

#[test]
fn emptying_a_journals_bin_leaves_the_other_pages() {
    let app = App::new();
    let hero = app.forge("Bruna");
    let pages = ["Fica", "Sai"].map(|title| write(&app, hero, PageKind::Note, title, Section::Notes, "chave"));
    app.call(BinPage { hero, page: pages[1], binned: true }).unwrap();
    app.call(EmptyPageBin { hero, pages: pages.into() }).unwrap();
    assert_eq!(app.call(ListPages { hero }).unwrap().len(), 1);
    assert_eq!(search(&app, hero, "chave"), ["Fica: [chave]"]);
}

#[test]
fn a_paired_device_does_not_bring_back_what_was_emptied_unless_it_restores_it() {
    let (phone, laptop, hero) = twins();
    write(&phone, hero, PageKind::Note, "Mapa", Section::Notes, "Norte");
    becomes(Ok(1), || laptop.call(ListPages { hero }).map(|it| it.len()));
    phone.call(BinHero { hero, binned: true }).unwrap();
    becomes(vec![hero], || binned(&laptop));
    phone.call(EmptyBin { heroes: vec![hero] }).unwrap();
    // A later hero shows that the two have talked since.
    laptop.forge("Caio");
    becomes(vec!["Caio".to_owned()], || phone.names());
    assert_eq!((binned(&phone), binned(&laptop)), (vec![], vec![hero]));

    laptop.call(BinHero { hero, binned: false }).unwrap();
    becomes((2, Ok(1)), || (phone.names().len(), phone.call(ListPages { hero }).map(|it| it.len())));
}

#[test]
fn a_deleted_account_is_gone_with_all_that_it_had_and_nobody_inherits_its_backups() {
    let mut app = App::new();
    app.forge("Do convidado");
    assert_eq!(app.call(DeleteAccount { password: PASSWORD.into() }), Err(Error::SignedOut));
    sign_up(&app, "ana@example.com", false);
    let hero = app.forge("Bruna");
    write(&app, hero, PageKind::Note, "Segredo", Section::Notes, "A chave");
    forge_a_charm(&app);
    app.call(MakeBackup {}).unwrap();
    assert!(matches!(app.call(DeleteAccount { password: "outra senha".into() }), Err(Error::Account { .. })));
    assert_eq!(app.names(), ["Bruna"]);

    app.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    assert_eq!(app.call(GetSession {}).unwrap().account, None);
    assert_eq!(["hero", "page", "homebrew"].map(|table| rows(&app, table)), [1, 0, 0]);
    app.restart();
    assert!(matches!(sign_in(&app, "ana@example.com", PASSWORD), Err(Error::Account { .. })));
    sign_up(&app, "ana@example.com", false);
    assert_eq!(app.names(), [""; 0]);
    assert!(app.call(ListBackups {}).unwrap().backups.iter().all(|it| it.heroes.unwrap_or(0) == 0));
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.names(), ["Do convidado"]);
}
