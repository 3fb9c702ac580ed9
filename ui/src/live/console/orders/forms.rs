//! What each quick action asks the master for.

use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, Test},
    compendium::Shelf,
    content::EntryRef,
    ids::FighterId,
    live::board::{Blast, BoardMove, Order, SaveCalled},
    roll::Purpose,
    stats::{Ability, DamageType, Skill},
    units::{Coin, Coins},
};
use taverna_locales::{t, whole_number};
use yew::prelude::*;

use super::Quick;
use crate::{
    compendium::EntryPicker,
    inventory::Count,
    kit::{Check, Chip, Icon, Line, Radios, Select, Sets, dom, icon_of},
    link::{use_catalogue, use_wares, use_words},
};

#[derive(Clone, PartialEq)]
pub struct Form {
    /// As typed: points, dice, coins or rounds.
    amount: String,
    kind: Option<DamageType>,
    magical: bool,
    pub save: Option<Ability>,
    dc: String,
    half: bool,
    entry: Option<EntryRef>,
    quantity: i32,
    /// A condition is put on, and a rest is long.
    on: bool,
    coin: Coin,
    test: Test,
}

impl Default for Form {
    fn default() -> Self {
        let (amount, kind, magical, save, dc, entry) = Default::default();
        let test = Test::Skill(Skill::Perception);
        Self { amount, kind, magical, save, dc, half: true, entry, quantity: 1, on: true, coin: Coin::Gp, test }
    }
}

impl Form {
    /// Absent while something is missing. What is no whole number goes as 0, which the backend refuses in so many
    /// words.
    pub fn to_move(&self, quick: Quick, targets: &[(FighterId, Option<bool>)]) -> Option<BoardMove> {
        let typed = Some(self.amount.trim()).filter(|it| !it.is_empty());
        let amount = typed.map(|it| whole_number(it).unwrap_or(0));
        let order = match quick {
            Quick::Damage => {
                let called = |ability| Some(SaveCalled { ability, dc: whole_number(&self.dc)?, half: self.half });
                let save = if let Some(ability) = self.save { Some(called(ability)?) } else { None };
                let (targets, amount, &Self { kind, magical, .. }) = (targets.to_vec(), typed?.to_owned(), self);
                return Some(BoardMove::Blast { blast: Blast { targets, amount, kind, magical, save } });
            }
            Quick::Heal => Order::Heal { amount: amount? },
            Quick::Condition => {
                let rounds = amount.map(|it| u32::try_from(it).ok().filter(|it| *it > 0).ok_or(())).transpose().ok()?;
                Order::Condition { condition: self.entry.clone()?, on: self.on, rounds }
            }
            Quick::Ask => Order::Ask { test: self.test },
            Quick::Experience => Order::Experience { amount: amount? },
            Quick::Coins => {
                Order::Coins { coins: Coins::only(self.coin, amount?.try_into().ok().filter(|it| *it > 0)?) }
            }
            Quick::Item => Order::Item { entry: self.entry.clone()?, quantity: self.quantity },
            Quick::Inspiration => Order::Inspiration,
            Quick::Rest => Order::Rest { long: self.on },
        };
        Some(BoardMove::Order { targets: targets.iter().map(|it| it.0).collect(), order })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quick: Quick,
    pub form: UseStateHandle<Form>,
}

#[component]
pub fn Fields(Props { quick, form }: &Props) -> Html {
    let words = use_words();
    let amount = |label: String, mode: Option<&'static str>, placeholder: Option<&'static str>| {
        let (value, first) = (form.amount.clone(), *quick != Quick::Condition);
        html! {
            <Line
                {label}
                {value}
                {mode}
                {placeholder}
                {first}
                testid="amount"
                oninput={form.edits(|it, typed| it.amount = typed)}
            />
        }
    };
    let either = |label: String, yes: (&'static str, String), no: (&'static str, String)| {
        html! {
            <Radios class="chips chips-even" {label}>
                for (on, (testid, name)) in [(true, yes), (false, no)] {
                    <Chip on={form.on == on} {testid} onclick={form.edits(move |it, _| it.on = on)}>{ name }</Chip>
                }
            </Radios>
        }
    };
    match quick {
        Quick::Damage => {
            let mut kinds: Vec<_> = DamageType::VARIANTS.iter().map(|it| (Some(*it), words.of(*it))).collect();
            dom::sort_by_name(&words, &mut kinds, |it| it.1.clone());
            kinds.insert(0, (None, t!(words, "life-no-kind")));
            let saves = Ability::VARIANTS.iter().map(|it| (Some(*it), words.of(*it)));
            let saves = [(None, t!(words, "order-no-save"))].into_iter().chain(saves).collect();
            html! {
                <>
                    <div class="pair">
                        { amount(t!(words, "order-amount"), None, Some("12, 8d6")) }
                        { select(t!(words, "life-kind"), "kind", kinds, form.kind, form.edits(|it, to| it.kind = to)) }
                        { select(t!(words, "order-save"), "save", saves, form.save, form.edits(|it, to| it.save = to)) }
                        if form.save.is_some() {
                            <Line
                                label={t!(words, "short-dc")}
                                value={form.dc.clone()}
                                mode="numeric"
                                testid="dc"
                                oninput={form.edits(|it, to| it.dc = to)}
                            />
                        }
                    </div>
                    if form.save.is_some() {
                        <Check on={form.half} testid="half" onchange={form.edits(|it, to| it.half = to)}>
                            { t!(words, "order-half") }
                        </Check>
                    }
                    if form.kind.is_some() {
                        <Check on={form.magical} testid="magical" onchange={form.edits(|it, to| it.magical = to)}>
                            { t!(words, "life-magical") }
                        </Check>
                    }
                </>
            }
        }
        Quick::Heal => amount(t!(words, "life-amount"), Some("numeric"), None),
        Quick::Experience => amount(t!(words, "order-each-xp"), Some("numeric"), None),
        Quick::Coins => {
            let coins = Coin::VARIANTS.iter().map(|it| (*it, words.of(*it))).collect();
            html! {
                <div class="pair">
                    { amount(t!(words, "order-each"), Some("numeric"), None) }
                    { select(t!(words, "order-coins"), "coin", coins, form.coin, form.edits(|it, to| it.coin = to)) }
                </div>
            }
        }
        Quick::Condition => html! {
            <>
                { either(
                    t!(words, "order-condition"),
                    ("put-on", t!(words, "order-put-on")),
                    ("take-off", t!(words, "order-take-off")),
                ) }
                <Conditions quick={*quick} form={form.clone()} />
                if form.on { { amount(t!(words, "order-rounds"), Some("numeric"), None) } }
            </>
        },
        Quick::Ask => {
            let named = |test| (test, words.purpose(Purpose::Test(test), None));
            let mut skills: Vec<_> = Skill::VARIANTS.iter().map(|it| (Test::Skill(*it), words.of(*it))).collect();
            dom::sort_by_name(&words, &mut skills, |it| it.1.clone());
            let of_abilities = [Test::Save, Test::Check]
                .into_iter()
                .flat_map(|kind| Ability::VARIANTS.iter().map(move |it| kind(*it)));
            let others = of_abilities.map(named).map(|(test, name)| (test, format!("{}: {}", name.detail, name.lead)));
            let tests = skills.into_iter().chain(others).chain([(Test::Initiative, t!(words, "figure-initiative"))]);
            select(t!(words, "order-test"), "test", tests.collect(), form.test, form.edits(|it, to| it.test = to))
        }
        Quick::Item => html! { <Gift quick={*quick} form={form.clone()} /> },
        Quick::Inspiration => html! { <p class="hint">{ t!(words, "order-inspiration-hint") }</p> },
        Quick::Rest => {
            let (long, short) = (t!(words, "recovery-long-rest"), t!(words, "recovery-short-rest"));
            either(t!(words, "tab-rest"), ("long-rest", long), ("short-rest", short))
        }
    }
}

#[component]
fn Conditions(Props { form, .. }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let mut all: Vec<_> = catalogue.iter().flat_map(|it| &it.conditions).map(|it| &it.entry).collect();
    dom::sort_by_name(&words, &mut all, |it| words.text(&it.name));
    html! {
        <Radios class="conditions chips-icons" label={t!(words, "rest-conditions")}>
            for (it, id) in all.into_iter().map(|it| (it, it.id.clone())) {
                <Chip
                    on={form.entry.as_ref() == Some(&it.id)}
                    testid={format!("condition-{}", it.id.id)}
                    onclick={form.edits(move |form, _| form.entry = Some(id.clone()))}
                >
                    <Icon name={icon_of(it)} />{ words.text(&it.name) }
                </Chip>
            }
        </Radios>
    }
}

#[component]
fn Gift(Props { form, .. }: &Props) -> Html {
    let (words, wares, picking) = (use_words(), use_wares(), use_state(|| false));
    let ware = wares.iter().flat_map(|it| it.iter()).find(|it| form.entry.as_ref() == Some(&it.entry.id));
    html! {
        <>
            <button class="btn" data-testid="pick-item" onclick={picking.sets(true)}>
                if let Some(it) = ware.map(|it| &it.entry) {
                    <Icon name={icon_of(it)} />{ words.text(&it.name) }
                } else {
                    <Icon name="search" />{ t!(words, "order-pick-item") }
                }
            </button>
            <Count value={form.quantity} most={MAX_AMOUNT} onchange={form.edits(|it, to| it.quantity = to)} />
            if *picking {
                <EntryPicker
                    shelf={Shelf::Items}
                    onpick={form.edits(|it, to| it.entry = Some(to))}
                    onclose={picking.sets(false)}
                />
            }
        </>
    }
}

fn select<T: Copy + PartialEq + 'static>(
    label: String,
    testid: &'static str,
    all: Vec<(T, String)>,
    now: T,
    set: Callback<T>,
) -> Html {
    let (values, options): (Vec<_>, Vec<_>) = all.into_iter().unzip();
    let chosen = values.iter().position(|it| *it == now);
    let onchoose = move |at: usize| values.get(at).into_iter().for_each(|it| set.emit(*it));
    html! {
        <label class="field">
            <span class="label">{ label }</span><Select {options} {chosen} {testid} {onchoose} />
        </label>
    }
}
