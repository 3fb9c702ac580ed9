//! The form that the master fills in for each quick action.

use strum::VariantArray;
use taverna_api::{
    action::Test,
    ids::FighterId,
    live::{
        board::{BoardMove, GroupDamage, QuickAction, RequiredSave},
        turns::ConditionEnd,
    },
    roll::RollPurpose,
};
use taverna_content::{
    EntryRef,
    stats::{Ability, DamageType, Skill},
    units::{Coin, Coins},
};
use taverna_i18n::{parse_whole_number, t};
use yew::prelude::*;

use super::{
    QuickActionKind,
    condition_fields::{ConditionFields, Lasts},
    item_fields::ItemFields,
};
use crate::{
    browser::dom,
    client::use_words,
    kit::{Checkbox, Chip, RadioGroup, Select, StateCallbacks, TextInput},
    live::console::MasterHandle,
};

#[derive(Clone, PartialEq)]
pub struct QuickActionForm {
    /// The amount as it was typed. Depending on the action, it is points, dice, coins or rounds.
    pub amount: String,
    damage_type: Option<DamageType>,
    magical: bool,
    pub save: Option<Ability>,
    pub dc: String,
    half: bool,
    pub entry: Option<EntryRef>,
    pub quantity: i32,
    /// What a magic item is made from, and the spell on a scroll.
    pub base: Option<EntryRef>,
    pub spell: Option<EntryRef>,
    pub lasts: Lasts,
    /// The fighter whose turn ends a condition. The default is whoever is up.
    pub anchor: Option<FighterId>,
    /// For a condition, whether it is added instead of removed. For a rest, whether it is a long rest. For XP,
    /// whether each target gets all of it.
    pub on: bool,
    coin: Coin,
    test: Test,
}

impl Default for QuickActionForm {
    fn default() -> Self {
        let (amount, damage_type, magical, save, dc, entry, base, spell, anchor) = Default::default();
        let test = Test::Skill(Skill::Perception);
        Self {
            amount,
            damage_type,
            magical,
            save,
            dc,
            half: true,
            entry,
            base,
            spell,
            anchor,
            lasts: Lasts::Rounds,
            quantity: 1,
            on: true,
            coin: Coin::Gp,
            test,
        }
    }
}

impl QuickActionForm {
    /// Builds the move, or returns `None` while a required field is missing. An amount that is not a whole number is
    /// sent as 0, which the backend rejects with an explanation.
    pub fn to_move(&self, kind: QuickActionKind, targets: &[(FighterId, Option<bool>)]) -> Option<BoardMove> {
        let typed = Some(self.amount.trim()).filter(|it| !it.is_empty());
        let amount = typed.map(|it| parse_whole_number(it).unwrap_or(0));
        let ids = Vec::from_iter(targets.iter().map(|it| it.0));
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
            QuickActionKind::Heal => return Some(BoardMove::Heal { targets: ids, amount: typed?.to_owned() }),
            QuickActionKind::Experience if !self.on => {
                return Some(BoardMove::SplitExperience { targets: ids, amount: amount?.try_into().unwrap_or(0) });
            }
            QuickActionKind::Condition => {
                let (rounds, until) = match self.lasts {
                    _ if !self.on => (None, None),
                    Lasts::Rounds => {
                        (amount.map(|it| u32::try_from(it).ok().filter(|it| *it > 0).ok_or(())).transpose().ok()?, None)
                    }
                    Lasts::Turn(at) => (None, Some(ConditionEnd::Turn { of: self.anchor?, at })),
                    Lasts::Save => {
                        (None, Some(ConditionEnd::Save { ability: self.save?, dc: parse_whole_number(&self.dc)? }))
                    }
                };
                QuickAction::Condition { condition: self.entry.clone()?, on: self.on, rounds, until }
            }
            QuickActionKind::Ask => {
                let dc = Some(self.dc.trim()).filter(|it| !it.is_empty() && self.test != Test::Initiative);
                QuickAction::Ask { test: self.test, dc: dc.map(|it| parse_whole_number(it).unwrap_or(-1)) }
            }
            QuickActionKind::Experience => QuickAction::Experience { amount: amount? },
            QuickActionKind::Coins => {
                QuickAction::Coins { coins: Coins::only(self.coin, amount?.try_into().ok().filter(|it| *it > 0)?) }
            }
            QuickActionKind::Item => QuickAction::Item {
                entry: self.entry.clone()?,
                quantity: self.quantity,
                base: self.base.clone(),
                spell: self.spell.clone(),
            },
            QuickActionKind::Inspiration => QuickAction::Inspiration,
            QuickActionKind::Rest => QuickAction::Rest { long: self.on },
        };
        Some(BoardMove::Order { targets: ids, order: action })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub master: MasterHandle,
    pub kind: QuickActionKind,
    pub form: UseStateHandle<QuickActionForm>,
}

#[component]
pub fn QuickActionFields(Props { master, kind, form }: &Props) -> Html {
    let words = use_words();
    let amount_field = |label: String, mode: Option<&'static str>, placeholder: Option<&'static str>| {
        html! {
            <TextInput
                {label}
                value={form.amount.clone()}
                {mode}
                {placeholder}
                autofocus=true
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
        QuickActionKind::Heal => amount_field(t!(words, "order-amount"), None, Some("7, 2d4+2")),
        QuickActionKind::Experience => html! {
            <>
                { on_off_chips(t!(words, "order-experience"), ("xp-each", t!(words, "order-each")), ("xp-split", t!(words, "order-split"))) }
                { amount_field(if form.on { t!(words, "order-each-xp") } else { t!(words, "order-total-xp") }, Some("numeric"), None) }
            </>
        },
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
                <ConditionFields {master} kind={*kind} form={form.clone()} />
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
            html! {
                <div class="pair">
                    { select(t!(words, "order-test"), "test", tests.collect(), form.test, form.edits(|it, to| it.test = to)) }
                    if form.test != Test::Initiative {
                        <TextInput label={t!(words, "order-dc")} value={form.dc.clone()} mode="numeric" testid="dc" oninput={form.edits(|it, to| it.dc = to)} />
                    }
                </div>
            }
        }
        QuickActionKind::Item => html! { <ItemFields {master} kind={*kind} form={form.clone()} /> },
        QuickActionKind::Inspiration => html! { <p class="hint">{ t!(words, "order-inspiration-hint") }</p> },
        QuickActionKind::Rest => {
            let (long, short) = (t!(words, "recovery-long-rest"), t!(words, "recovery-short-rest"));
            on_off_chips(t!(words, "tab-rest"), ("long-rest", long), ("short-rest", short))
        }
    }
}

pub fn select<T: Copy + PartialEq + 'static>(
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
