//! The form that the master fills in for each quick action.

use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, Test},
    compendium::CompendiumSection,
    ids::FighterId,
    live::board::{BoardMove, GroupDamage, QuickAction, RequiredSave},
    roll::RollPurpose,
};
use taverna_content::{
    EntryRef,
    stats::{Ability, DamageType, Skill},
    units::{Coin, Coins},
};
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use super::QuickActionKind;
use crate::{
    browser::dom,
    client::{use_catalogue, use_item_listings, use_words},
    compendium::EntryPicker,
    kit::{Checkbox, Chip, Icon, QuantityField, RadioGroup, Select, StateCallbacks, TextInput, icon_of},
};

#[derive(Clone, PartialEq)]
pub struct QuickActionForm {
    /// The amount as it was typed. Depending on the action, it is points, dice, coins or rounds.
    amount: String,
    damage_type: Option<DamageType>,
    magical: bool,
    pub save: Option<Ability>,
    dc: String,
    half: bool,
    entry: Option<EntryRef>,
    quantity: i32,
    /// For a condition, whether it is added instead of removed. For a rest, whether it is a long rest.
    on: bool,
    coin: Coin,
    test: Test,
}

impl Default for QuickActionForm {
    fn default() -> Self {
        let (amount, damage_type, magical, save, dc, entry) = Default::default();
        let test = Test::Skill(Skill::Perception);
        Self { amount, damage_type, magical, save, dc, half: true, entry, quantity: 1, on: true, coin: Coin::Gp, test }
    }
}

impl QuickActionForm {
    /// Builds the move, or returns `None` while a required field is missing. An amount that is not a whole number is
    /// sent as 0, which the backend rejects with an explanation.
    pub fn to_move(&self, kind: QuickActionKind, targets: &[(FighterId, Option<bool>)]) -> Option<BoardMove> {
        let typed = Some(self.amount.trim()).filter(|it| !it.is_empty());
        let amount = typed.map(|it| parse_whole_number(it).unwrap_or(0));
        let action = match kind {
            QuickActionKind::Damage => {
                let required_save =
                    |ability| Some(RequiredSave { ability, dc: parse_whole_number(&self.dc)?, half: self.half });
                let save = if let Some(ability) = self.save { Some(required_save(ability)?) } else { None };
                let (targets, amount, &Self { damage_type, magical, .. }) = (targets.to_vec(), typed?.to_owned(), self);
                return Some(BoardMove::Blast {
                    blast: GroupDamage { targets, amount, kind: damage_type, magical, save },
                });
            }
            QuickActionKind::Heal => QuickAction::Heal { amount: amount? },
            QuickActionKind::Condition => {
                let rounds = amount.map(|it| u32::try_from(it).ok().filter(|it| *it > 0).ok_or(())).transpose().ok()?;
                QuickAction::Condition { condition: self.entry.clone()?, on: self.on, rounds }
            }
            QuickActionKind::Ask => QuickAction::Ask { test: self.test },
            QuickActionKind::Experience => QuickAction::Experience { amount: amount? },
            QuickActionKind::Coins => {
                QuickAction::Coins { coins: Coins::only(self.coin, amount?.try_into().ok().filter(|it| *it > 0)?) }
            }
            QuickActionKind::Item => QuickAction::Item { entry: self.entry.clone()?, quantity: self.quantity },
            QuickActionKind::Inspiration => QuickAction::Inspiration,
            QuickActionKind::Rest => QuickAction::Rest { long: self.on },
        };
        Some(BoardMove::Order { targets: targets.iter().map(|it| it.0).collect(), order: action })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: QuickActionKind,
    pub form: UseStateHandle<QuickActionForm>,
}

#[component]
pub fn QuickActionFields(Props { kind, form }: &Props) -> Html {
    let words = use_words();
    let amount_field = |label: String, mode: Option<&'static str>, placeholder: Option<&'static str>| {
        let (value, autofocus) = (form.amount.clone(), *kind != QuickActionKind::Condition);
        html! {
            <TextInput
                {label}
                {value}
                {mode}
                {placeholder}
                {autofocus}
                testid="amount"
                oninput={form.edits(|it, typed| it.amount = typed)}
            />
        }
    };
    let on_off_chips = |label: String, yes: (&'static str, String), no: (&'static str, String)| {
        html! {
            <RadioGroup class="chips chips-even" {label}>
                for (on, (testid, name)) in [(true, yes), (false, no)] {
                    <Chip on={form.on == on} {testid} onclick={form.edits(move |it, _| it.on = on)}>{ name }</Chip>
                }
            </RadioGroup>
        }
    };
    match kind {
        QuickActionKind::Damage => {
            let mut damage_types: Vec<_> =
                DamageType::VARIANTS.iter().map(|it| (Some(*it), words.name_of(*it))).collect();
            dom::sort_by_name(&words, &mut damage_types, |it| it.1.clone());
            damage_types.insert(0, (None, t!(words, "life-no-kind")));
            let saves = Ability::VARIANTS.iter().map(|it| (Some(*it), words.name_of(*it)));
            let saves = [(None, t!(words, "order-no-save"))].into_iter().chain(saves).collect();
            html! {
                <>
                    <div class="pair">
                        { amount_field(t!(words, "order-amount"), None, Some("12, 8d6")) }
                        { select(
                            t!(words, "life-kind"),
                            "kind",
                            damage_types,
                            form.damage_type,
                            form.edits(|it, to| it.damage_type = to),
                        ) }
                        { select(t!(words, "order-save"), "save", saves, form.save, form.edits(|it, to| it.save = to)) }
                        if form.save.is_some() {
                            <TextInput
                                label={t!(words, "short-dc")}
                                value={form.dc.clone()}
                                mode="numeric"
                                testid="dc"
                                oninput={form.edits(|it, to| it.dc = to)}
                            />
                        }
                    </div>
                    if form.save.is_some() {
                        <Checkbox on={form.half} testid="half" onchange={form.edits(|it, to| it.half = to)}>
                            { t!(words, "order-half") }
                        </Checkbox>
                    }
                    if form.damage_type.is_some() {
                        <Checkbox on={form.magical} testid="magical" onchange={form.edits(|it, to| it.magical = to)}>
                            { t!(words, "life-magical") }
                        </Checkbox>
                    }
                </>
            }
        }
        QuickActionKind::Heal => amount_field(t!(words, "life-amount"), Some("numeric"), None),
        QuickActionKind::Experience => amount_field(t!(words, "order-each-xp"), Some("numeric"), None),
        QuickActionKind::Coins => {
            let coins = Coin::VARIANTS.iter().map(|it| (*it, words.name_of(*it))).collect();
            html! {
                <div class="pair">
                    { amount_field(t!(words, "order-each"), Some("numeric"), None) }
                    { select(t!(words, "order-coins"), "coin", coins, form.coin, form.edits(|it, to| it.coin = to)) }
                </div>
            }
        }
        QuickActionKind::Condition => html! {
            <>
                { on_off_chips(
                    t!(words, "order-condition"),
                    ("put-on", t!(words, "order-put-on")),
                    ("take-off", t!(words, "order-take-off")),
                ) }
                <ConditionPicker kind={*kind} form={form.clone()} />
                if form.on { { amount_field(t!(words, "order-rounds"), Some("numeric"), None) } }
            </>
        },
        QuickActionKind::Ask => {
            let named = |test| (test, words.roll_purpose(RollPurpose::Test(test), None));
            let mut skills: Vec<_> = Skill::VARIANTS.iter().map(|it| (Test::Skill(*it), words.name_of(*it))).collect();
            dom::sort_by_name(&words, &mut skills, |it| it.1.clone());
            let ability_tests = [Test::Save, Test::Check]
                .into_iter()
                .flat_map(|make_test| Ability::VARIANTS.iter().map(move |it| make_test(*it)));
            let ability_options =
                ability_tests.map(named).map(|(test, name)| (test, format!("{}: {}", name.detail, name.lead)));
            let tests =
                skills.into_iter().chain(ability_options).chain([(Test::Initiative, t!(words, "figure-initiative"))]);
            select(t!(words, "order-test"), "test", tests.collect(), form.test, form.edits(|it, to| it.test = to))
        }
        QuickActionKind::Item => html! { <ItemFields kind={*kind} form={form.clone()} /> },
        QuickActionKind::Inspiration => html! { <p class="hint">{ t!(words, "order-inspiration-hint") }</p> },
        QuickActionKind::Rest => {
            let (long, short) = (t!(words, "recovery-long-rest"), t!(words, "recovery-short-rest"));
            on_off_chips(t!(words, "tab-rest"), ("long-rest", long), ("short-rest", short))
        }
    }
}

#[component]
fn ConditionPicker(Props { form, .. }: &Props) -> Html {
    let (words, catalogue) = (use_words(), use_catalogue());
    let mut conditions: Vec<_> = catalogue.iter().flat_map(|it| &it.conditions).map(|it| &it.entry).collect();
    dom::sort_by_name(&words, &mut conditions, |it| words.text(&it.name));
    html! {
        <RadioGroup class="conditions chips-icons" label={t!(words, "rest-conditions")}>
            for (condition, id) in conditions.into_iter().map(|condition| (condition, condition.id.clone())) {
                <Chip
                    on={form.entry.as_ref() == Some(&condition.id)}
                    testid={format!("condition-{}", condition.id.id)}
                    onclick={form.edits(move |form, _| form.entry = Some(id.clone()))}
                >
                    <Icon name={icon_of(condition)} />{ words.text(&condition.name) }
                </Chip>
            }
        </RadioGroup>
    }
}

#[component]
fn ItemFields(Props { form, .. }: &Props) -> Html {
    let (words, listings, picking) = (use_words(), use_item_listings(), use_state(|| false));
    let listing = listings.iter().flat_map(|it| it.iter()).find(|it| form.entry.as_ref() == Some(&it.entry.id));
    html! {
        <>
            <button class="btn" data-testid="pick-item" onclick={picking.sets(true)}>
                if let Some(item) = listing.map(|it| &it.entry) {
                    <Icon name={icon_of(item)} />{ words.text(&item.name) }
                } else {
                    <Icon name="search" />{ t!(words, "order-pick-item") }
                }
            </button>
            <QuantityField value={form.quantity} max={MAX_AMOUNT} onchange={form.edits(|it, to| it.quantity = to)} />
            if *picking {
                <EntryPicker
                    section={CompendiumSection::Items}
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
    choices: Vec<(T, String)>,
    current: T,
    onchange: Callback<T>,
) -> Html {
    let (values, options): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let chosen = values.iter().position(|it| *it == current);
    let onchoose = move |index: usize| values.get(index).into_iter().for_each(|it| onchange.emit(*it));
    html! {
        <label class="field">
            <span class="label">{ label }</span><Select {options} {chosen} {testid} {onchoose} />
        </label>
    }
}
