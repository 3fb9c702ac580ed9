//! The wording of an import's report.

use taverna_api::{
    report::{ImportRemark, ImportReport, LeftOut, MatchedEntry, Mismatch, OmissionReason, SourceApp},
    sheet::Problem,
};
use taverna_content::{EntryKind, NamedEntry, Target, units::Feet};

use crate::{Headline, Words, number, signed, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportSection {
    pub kind: ReportKind,
    pub title: String,
    pub lines: Vec<String>,
}

/// The kinds of section in a report, from the most important to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportKind {
    Warnings,
    Differences,
    OpenChoices,
    LeftOut,
    Homebrew,
    Notes,
    Matched,
}

impl ReportKind {
    /// Returns an identifier for use as a CSS class or a test id.
    pub fn id(self) -> &'static str {
        match self {
            Self::Warnings => "warnings",
            Self::Differences => "differences",
            Self::OpenChoices => "open",
            Self::LeftOut => "left-out",
            Self::Homebrew => "homebrew",
            Self::Notes => "notes",
            Self::Matched => "matched",
        }
    }
}

const KINDS: [EntryKind; 10] = {
    use EntryKind::*;
    [Race, Class, Subclass, Background, Feat, Feature, Language, Spell, Item, Condition]
};

impl Words {
    /// Returns the report's non-empty sections, the most important first.
    pub fn report(&self, report: &ImportReport) -> Vec<ReportSection> {
        let remarks = |warnings_wanted| {
            report.remarks.iter().filter(move |it| is_warning(it) == warnings_wanted).map(|it| self.remark(it))
        };
        let (mut open, mut warnings) = (Vec::new(), Vec::new());
        warnings.extend(remarks(true));
        for problem in &report.problems {
            let Headline { lead, detail } = self.problem(problem);
            match problem {
                Problem::OpenChoice { .. } => open.push(detail),
                _ => warnings.push(format!("{lead} {detail}").trim_end().to_owned()),
            }
        }
        let source = t!(self, "report-from", app = report.app.to_string());
        let mut matched = self.by_kind(report.matched.iter().map(|it| (&it.ours, self.matched(it))).collect());
        if !report.covered.is_empty() {
            matched.push(t!(self, "report-covered", names = report.covered.join("; ")));
        }
        let homebrew = self.by_kind(report.homebrew.iter().map(|it| (it, self.text(&it.name))).collect());
        let differences = report.differences.iter().map(|it| self.mismatch(*it)).collect();
        let left_out = report.left_out.iter().map(|it| self.left_out(it)).collect();
        [
            (ReportKind::Warnings, t!(self, "report-title-warnings"), warnings),
            (ReportKind::Differences, t!(self, "report-title-differences"), differences),
            (ReportKind::OpenChoices, t!(self, "report-title-open"), open),
            (ReportKind::LeftOut, t!(self, "report-title-left-out"), left_out),
            (ReportKind::Homebrew, t!(self, "report-title-homebrew"), homebrew),
            (ReportKind::Notes, t!(self, "report-title-notes"), [source].into_iter().chain(remarks(false)).collect()),
            (ReportKind::Matched, t!(self, "report-title-matched"), matched),
        ]
        .into_iter()
        .filter(|(_, _, lines)| !lines.is_empty())
        .map(|(kind, title, lines)| ReportSection { kind, title, lines })
        .collect()
    }

    /// Returns the name of an adjustment that keeps a figure as this source has it.
    pub fn adjustment_name(&self, app: SourceApp) -> String {
        match app {
            SourceApp::Paper => t!(self, "paper-adjustment"),
            _ => t!(self, "report-adjustment", app = app.to_string()),
        }
    }

    pub fn figure_value(&self, target: Target, value: i32) -> String {
        use Target::{Checks, Initiative, Move, Save, Saves, Sense, Skill, Speed, SpellAttack};
        match target {
            Speed | Move(_) | Sense(_) => self.distance(Feet(value)),
            Initiative | Save(_) | Saves | Skill(_) | Checks | SpellAttack => signed(value),
            _ => number(value),
        }
    }

    /// Returns the counts of a pack's entries, such as "12 magias · 3 itens".
    pub fn pack_counts(&self, counts: &[(EntryKind, u32)]) -> String {
        let count = |(kind, count): &(EntryKind, u32)| t!(self, "pack-count", kind = kind.to_string(), count = count);
        // A line must not break between a number and what it counts.
        counts.iter().map(|it| count(it).replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" · ")
    }

    /// Returns one line for each kind of entry, listing the names of that kind.
    fn by_kind(&self, entries: Vec<(&NamedEntry, String)>) -> Vec<String> {
        let line = |kind: EntryKind| {
            let names: Vec<_> =
                entries.iter().filter(|(it, _)| it.id.kind == kind).map(|(_, name)| &name[..]).collect();
            let (kind, count) = (kind.to_string(), names.len());
            (count > 0).then(|| t!(self, "report-list", kind = kind, count = count, names = names.join("; ")))
        };
        KINDS.into_iter().filter_map(line).collect()
    }

    fn matched(&self, MatchedEntry { theirs, ours }: &MatchedEntry) -> String {
        let ours = self.text(&ours.name);
        theirs.as_deref().map_or(ours.clone(), |theirs| t!(self, "report-renamed", theirs = theirs, ours = &ours))
    }

    fn mismatch(&self, Mismatch { target, theirs, ours }: Mismatch) -> String {
        let value = |value| self.figure_value(target, value);
        t!(self, "report-difference", figure = self.target(target), theirs = value(theirs), ours = value(ours))
    }

    fn left_out(&self, LeftOut { name, why }: &LeftOut) -> String {
        match why {
            OmissionReason::NoPlace => t!(self, "report-no-place", name = name),
            OmissionReason::NoneLeft => t!(self, "report-none-left", name = name),
            OmissionReason::OverTheLimit => t!(self, "report-over-the-limit", name = name),
            OmissionReason::Unreadable => t!(self, "report-unreadable", name = name),
            OmissionReason::NeedsAnother => t!(self, "report-needs-another", name = name),
            OmissionReason::Repeated => t!(self, "report-repeated", name = name),
        }
    }

    pub fn remark(&self, remark: &ImportRemark) -> String {
        match remark {
            ImportRemark::ScoresAsShown => t!(self, "report-scores-as-shown"),
            ImportRemark::OriginBonuses => t!(self, "report-origin-bonuses"),
            ImportRemark::IncreasesGuessed => t!(self, "report-increases-guessed"),
            ImportRemark::RollsSpread { total, fixed } => t!(self, "report-rolls-spread", total = total, fixed = fixed),
            ImportRemark::PreparedGuessed => t!(self, "report-prepared-guessed"),
            ImportRemark::NotPrepared { names } => t!(self, "report-not-prepared", names = names.join("; ")),
            ImportRemark::AlwaysPrepared { names } => t!(self, "report-always-prepared", names = names.join("; ")),
            ImportRemark::CastingGuessed { name } => t!(self, "report-casting-guessed", name = name),
            ImportRemark::PickGuessed { name } => t!(self, "report-pick-guessed", name = self.text(name)),
            ImportRemark::Stowed { name } => t!(self, "report-stowed", name = name),
            ImportRemark::OtherRules { name } => t!(self, "report-other-rules", name = name),
            ImportRemark::StillDiffers { figure } => {
                t!(self, "report-still-differs", difference = self.mismatch(*figure))
            }
            ImportRemark::NewerVersion { version } => t!(self, "report-newer-version", version = version),
            ImportRemark::NoClass => t!(self, "report-no-class"),
            ImportRemark::NoRace => t!(self, "report-no-race"),
            ImportRemark::NoBackground => t!(self, "report-no-background"),
            ImportRemark::BareClass { name } => t!(self, "report-bare-class", name = name),
            ImportRemark::TextOnly { name } => t!(self, "report-text-only", name = name),
            ImportRemark::WrittenDown { names } => t!(self, "report-written-down", names = names.join("; ")),
            ImportRemark::Moved { name } => t!(self, "report-moved", name = name),
            ImportRemark::Cut { name } => t!(self, "report-cut", name = name),
            ImportRemark::Adjusted { name, to } => t!(self, "report-adjusted", name = name, to = number(*to)),
            ImportRemark::PictureElsewhere => t!(self, "report-picture-elsewhere"),
            ImportRemark::MoreLeftOut { count } => t!(self, "report-more-left-out", count = count),
        }
    }
}

/// Whether the remark means that something was lost, or that the player must check something.
fn is_warning(remark: &ImportRemark) -> bool {
    use ImportRemark::*;
    matches!(
        remark,
        ScoresAsShown
            | NoRace
            | NoClass
            | NewerVersion { .. }
            | StillDiffers { .. }
            | OtherRules { .. }
            | BareClass { .. }
            | Cut { .. }
            | Adjusted { .. }
            | MoreLeftOut { .. }
    )
}
