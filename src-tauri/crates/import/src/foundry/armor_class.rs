//! Reads how Foundry computes the actor's Armor Class.

use taverna_api::forge::{AmountForm, AmountStat, NumberOperation};
use taverna_content::{
    Target,
    stats::Ability::{self, Cha, Con, Dex, Wis},
};

use super::{FoundryDocument, effects};
use crate::{
    effects::{effect_form, number_effect},
    formula,
    imported_hero::{ImportedAcFormula, ImportedHero},
    json::JsonNode,
};

const MAX_FORMULAS: usize = 20;

#[derive(Default)]
pub struct ArmorClass {
    /// The whole AC, if it was typed in.
    pub flat: Option<i32>,
    pub formulas: Vec<ImportedAcFormula>,
    /// What a custom formula adds to the worn armor.
    pub bonus: i32,
}

/// Up to version 5 an actor has one calculation, in `calc`. Version 6 has several, in `calcs` and `formulas`, and those
/// without armor count only while none is worn.
pub fn read(ac: JsonNode, active_items: &[FoundryDocument], imported: &mut ImportedHero) -> ArmorClass {
    let switched_on = |path| active_items.iter().flat_map(move |it| effects::added_to(*it, path));
    let mut found = ArmorClass::default();
    if ac.at("calcs").is_blank() {
        let calculation = switched_on("attributes.ac.calc").last().unwrap_or(ac.at("calc").one_line());
        let custom = switched_on("attributes.ac.formula").last().unwrap_or(ac.at("formula").one_line());
        found.flat = match &calculation[..] {
            "flat" => ac.at("flat").int(),
            "" => ac.at("value").int(),
            _ => None,
        };
        found.add(&calculation, &custom, ac, imported);
    } else {
        let listed =
            ac.at("calcs").string_set().into_iter().map(str::to_owned).chain(switched_on("attributes.ac.calcs"));
        let is_armored = imported.worn(false).is_some();
        for calculation in listed.take(MAX_FORMULAS).filter(|it| !is_armored || ["armored", "natural"].contains(&&**it))
        {
            found.add(&calculation, "", ac, imported);
        }
        let applies = |it: &JsonNode| it.at("armored").is_blank() || it.at("armored").is_true() == is_armored;
        for custom in ac.at("formulas").list().into_iter().take(MAX_FORMULAS).filter(applies) {
            found.add("custom", &custom.at("formula").one_line(), ac, imported);
        }
        found.flat = ac.at("override").int();
    }
    found
}

impl ArmorClass {
    fn add(&mut self, calculation: &str, custom: &str, ac: JsonNode, imported: &mut ImportedHero) {
        let unarmored = |base, abilities: &[Ability]| Some(ImportedAcFormula::Unarmored(base, abilities.to_vec()));
        imported.play_state.has_mage_armor |= calculation == "mage" && imported.worn(false).is_none();
        let formula = match calculation {
            "default" | "armored" | "unarmored" | "" => Some(ImportedAcFormula::Armor),
            "mage" | "draconic" => unarmored(13, &[Dex]),
            "unarmoredMonk" => unarmored(10, &[Dex, Wis]),
            "unarmoredBarb" => unarmored(10, &[Dex, Con]),
            "unarmoredBard" => unarmored(10, &[Dex, Cha]),
            "natural" => ac.at("flat").int().and_then(|it| natural_armor(formula::flat(it), imported)),
            "custom" if custom.contains("@attributes.ac.armor") => {
                let of_armor = ["@attributes.ac.armor", "@attributes.ac.dex", "@abilities.dex.mod"];
                let rest =
                    formula::parse_sum(&of_armor.iter().fold(custom.to_owned(), |rest, it| rest.replace(it, "0")));
                let bonus = rest.filter(|it| it.plus.is_empty()).map(|it| formula::dice_and_bonus(&it).1);
                self.bonus = bonus.unwrap_or(0);
                bonus.map(|_| ImportedAcFormula::Armor)
            }
            "custom" => formula::parse_sum(custom).and_then(|it| natural_armor(it, imported)),
            _ => None,
        };
        self.formulas.extend(formula);
    }
}

/// Gives the hero a way to compute its AC that no class has.
fn natural_armor(sum: AmountForm, imported: &mut ImportedHero) -> Option<ImportedAcFormula> {
    let abilities = sum.plus.iter().map(|it| if let AmountStat::Mod(ability) = it { Some(*ability) } else { None });
    let formula = ImportedAcFormula::Unarmored(
        Some(formula::dice_and_bonus(&sum).1).filter(|it| *it > 0)?,
        abilities.collect::<Option<_>>()?,
    );
    imported.traits.push(effect_form(number_effect(NumberOperation::Base, Target::Ac, sum)));
    Some(formula)
}
