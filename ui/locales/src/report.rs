//! The wording of an import's report.

use taverna_api::{
    content::{EntryKind, Named, Target},
    report::{LeftOut, Matched, Mismatch, Omission, Remark, Report, SourceApp},
    sheet::Problem,
    units::Feet,
};

use crate::{Headline, Words, number, signed, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportSection {
    pub kind: ReportKind,
    pub title: String,
    pub lines: Vec<String>,
}

/// The most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportKind {
    Warnings,
    Differences,
    Open,
    LeftOut,
    Homebrew,
    Notes,
    Matched,
}

impl ReportKind {
    /// For a class name or a test id.
    pub fn id(self) -> &'static str {
        match self {
            Self::Warnings => "warnings",
            Self::Differences => "differences",
            Self::Open => "open",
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
    /// The most important first, and none that is empty.
    pub fn report(&self, report: &Report) -> Vec<ReportSection> {
        let remarks = |grave| report.remarks.iter().filter(move |it| is_grave(it) == grave).map(|it| self.remark(it));
        let (mut open, mut warnings) = (Vec::new(), Vec::new());
        warnings.extend(report.rules_2024.then(|| t!(self, "report-rules-2024")));
        warnings.extend(remarks(true));
        for problem in &report.problems {
            let Headline { lead, detail } = self.problem(problem);
            match problem {
                Problem::OpenChoice { .. } => open.push(detail),
                _ => warnings.push(format!("{lead} {detail}").trim_end().to_owned()),
            }
        }
        let app = match report.app {
            SourceApp::Foundry => t!(self, "report-from-foundry"),
            SourceApp::Paper => t!(self, "paper-adjustment"),
            SourceApp::DndCompanion => t!(self, "report-from-dnd-companion"),
        };
        let notes = [app].into_iter().chain((!report.rules_2024).then(|| t!(self, "report-rules-2014")));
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
            (ReportKind::Open, t!(self, "report-title-open"), open),
            (ReportKind::LeftOut, t!(self, "report-title-left-out"), left_out),
            (ReportKind::Homebrew, t!(self, "report-title-homebrew"), homebrew),
            (ReportKind::Notes, t!(self, "report-title-notes"), notes.chain(remarks(false)).collect()),
            (ReportKind::Matched, t!(self, "report-title-matched"), matched),
        ]
        .into_iter()
        .filter(|(_, _, lines)| !lines.is_empty())
        .map(|(kind, title, lines)| ReportSection { kind, title, lines })
        .collect()
    }

    /// One line for each kind.
    fn by_kind(&self, all: Vec<(&Named, String)>) -> Vec<String> {
        let line = |kind: EntryKind| {
            let names: Vec<_> = all.iter().filter(|(it, _)| it.id.kind == kind).map(|(_, name)| &name[..]).collect();
            let (kind, count) = (kind.to_string(), names.len());
            (count > 0).then(|| t!(self, "report-list", kind = kind, count = count, names = names.join("; ")))
        };
        KINDS.into_iter().filter_map(line).collect()
    }

    fn matched(&self, Matched { theirs, ours }: &Matched) -> String {
        let ours = self.text(&ours.name);
        theirs.as_deref().map_or(ours.clone(), |theirs| t!(self, "report-renamed", theirs = theirs, ours = &ours))
    }

    fn mismatch(&self, Mismatch { target, theirs, ours }: Mismatch) -> String {
        let value = |value| match target {
            Target::Speed | Target::Move(_) | Target::Sense(_) => self.distance(Feet(value)),
            Target::Initiative | Target::Save(_) | Target::Skill(_) => signed(value),
            _ => number(value),
        };
        t!(self, "report-difference", figure = self.target(target), theirs = value(theirs), ours = value(ours))
    }

    fn left_out(&self, LeftOut { name, why }: &LeftOut) -> String {
        match why {
            Omission::NoPlace => t!(self, "report-no-place", name = name),
            Omission::NoneLeft => t!(self, "report-none-left", name = name),
            Omission::OverTheLimit => t!(self, "report-over-the-limit", name = name),
            Omission::Unreadable => t!(self, "report-unreadable", name = name),
        }
    }

    fn remark(&self, remark: &Remark) -> String {
        match remark {
            Remark::ScoresAsShown => t!(self, "report-scores-as-shown"),
            Remark::OriginBonuses => t!(self, "report-origin-bonuses"),
            Remark::IncreasesGuessed => t!(self, "report-increases-guessed"),
            Remark::RollsSpread { total, fixed } => t!(self, "report-rolls-spread", total = total, fixed = fixed),
            Remark::PreparedGuessed => t!(self, "report-prepared-guessed"),
            Remark::NoRace => t!(self, "report-no-race"),
            Remark::NoBackground => t!(self, "report-no-background"),
            Remark::BareClass { name } => t!(self, "report-bare-class", name = name),
            Remark::TextOnly { name } => t!(self, "report-text-only", name = name),
            Remark::WrittenDown { names } => t!(self, "report-written-down", names = names.join("; ")),
            Remark::Moved { name } => t!(self, "report-moved", name = name),
            Remark::Cut { name } => t!(self, "report-cut", name = name),
            Remark::Adjusted { name, to } => t!(self, "report-adjusted", name = name, to = number(*to)),
            Remark::PictureElsewhere => t!(self, "report-picture-elsewhere"),
            Remark::MoreLeftOut { count } => t!(self, "report-more-left-out", count = count),
        }
    }
}

/// Something was lost, or the player must check it.
fn is_grave(remark: &Remark) -> bool {
    use Remark::*;
    matches!(remark, ScoresAsShown | NoRace | BareClass { .. } | Cut { .. } | Adjusted { .. } | MoreLeftOut { .. })
}
