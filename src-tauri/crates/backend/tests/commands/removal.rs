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
    forge::save_ac_charm,
    journal::{search, write},
    live::{assert_eventually, sync::paired_devices_with_hero},
};

fn row_count(app: &App, table: &str) -> u32 {
    app.sql().query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

fn binned_heroes(app: &App) -> Vec<HeroId> {
    app.call(ListHeroes { ruleset: Default::default() }).unwrap().bin.iter().map(|card| card.id).collect()
}

#[test]
fn emptying_the_bin_deletes_only_the_accounts_own_heroes_that_are_in_it() {
    let app = App::signed_out();
    sign_up(&app, "ana@example.com", false);
    let [kept, gone, later] = ["Bruna", "Caio", "Dora"].map(|name| app.create_fighter(name));
    app.act(gone, damage(1)).unwrap();
    write(&app, gone, PageKind::Note, "Segredo", Section::Notes, "A chave");
    [gone, later].into_iter().for_each(|hero| app.call(BinHero { hero, binned: true }).unwrap());
    app.call(EnterAsGuest {}).unwrap();
    app.call(EmptyBin { heroes: vec![kept, gone, later] }).unwrap();
    sign_in(&app, "ana@example.com", PASSWORD).unwrap();
    assert_eq!(binned_heroes(&app).len(), 2);

    app.call(EmptyBin { heroes: vec![kept, gone] }).unwrap();
    assert_eq!((app.hero_names(), binned_heroes(&app)), (vec!["Bruna".to_owned()], vec![later]));
    assert_eq!(app.call(GetHero { hero: gone }), Err(Error::HeroNotFound));
    assert_eq!(["hero", "step", "page", "page_text"].map(|table| row_count(&app, table)), [2, 0, 0, 0]);
}

#[test]
fn emptying_a_journals_bin_leaves_the_other_pages() {
    let app = App::new();
    let hero = app.create_fighter("Bruna");
    let pages = ["Fica", "Sai"].map(|title| write(&app, hero, PageKind::Note, title, Section::Notes, "chave"));
    app.call(BinPage { hero, page: pages[1], binned: true }).unwrap();
    app.call(EmptyPageBin { hero, pages: pages.into() }).unwrap();
    assert_eq!(app.call(ListPages { hero }).unwrap().len(), 1);
    assert_eq!(search(&app, hero, "chave"), ["Fica: [chave]"]);
}

#[test]
fn a_paired_device_does_not_bring_back_what_was_emptied_unless_it_restores_it() {
    let (phone, laptop, hero) = paired_devices_with_hero();
    write(&phone, hero, PageKind::Note, "Mapa", Section::Notes, "Norte");
    assert_eventually(Ok(1), || laptop.call(ListPages { hero }).map(|it| it.len()));
    phone.call(BinHero { hero, binned: true }).unwrap();
    assert_eventually(vec![hero], || binned_heroes(&laptop));
    phone.call(EmptyBin { heroes: vec![hero] }).unwrap();
    // Once a later hero arrives, the two devices must have synced since the bin was emptied.
    laptop.create_fighter("Caio");
    assert_eventually(vec!["Caio".to_owned()], || phone.hero_names());
    assert_eq!((binned_heroes(&phone), binned_heroes(&laptop)), (vec![], vec![hero]));

    laptop.call(BinHero { hero, binned: false }).unwrap();
    assert_eventually((2, Ok(1)), || (phone.hero_names().len(), phone.call(ListPages { hero }).map(|it| it.len())));
}

#[test]
fn a_deleted_account_is_gone_with_all_that_it_had_and_nobody_inherits_its_backups() {
    let mut app = App::new();
    app.create_fighter("Do convidado");
    assert_eq!(app.call(DeleteAccount { password: PASSWORD.into() }), Err(Error::SignedOut));
    sign_up(&app, "ana@example.com", false);
    let hero = app.create_fighter("Bruna");
    write(&app, hero, PageKind::Note, "Segredo", Section::Notes, "A chave");
    save_ac_charm(&app);
    app.call(MakeBackup {}).unwrap();
    assert!(matches!(app.call(DeleteAccount { password: "outra senha".into() }), Err(Error::Account { .. })));
    assert_eq!(app.hero_names(), ["Bruna"]);

    app.call(DeleteAccount { password: PASSWORD.into() }).unwrap();
    assert_eq!(app.call(GetSession {}).unwrap().account, None);
    assert_eq!(["hero", "page", "homebrew"].map(|table| row_count(&app, table)), [1, 0, 0]);
    app.restart();
    assert!(matches!(sign_in(&app, "ana@example.com", PASSWORD), Err(Error::Account { .. })));
    sign_up(&app, "ana@example.com", false);
    assert_eq!(app.hero_names(), [""; 0]);
    assert!(app.call(ListBackups {}).unwrap().backups.iter().all(|it| it.heroes.unwrap_or(0) == 0));
    app.call(EnterAsGuest {}).unwrap();
    assert_eq!(app.hero_names(), ["Do convidado"]);
}
