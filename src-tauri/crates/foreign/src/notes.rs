//! The report, while it is being written.

use taverna_api::{
    content::Entry,
    report::{LeftOut, Matched, Omission, Remark, Report},
};
use taverna_locales::Words;

use crate::{json::Node, names, pages};

/// Of what is left out, and of remarks. Nobody reads a longer list.
const MOST_LINES: usize = 200;

pub struct Notes<'a> {
    pub words: &'a Words,
    pub report: Report,
    unnamed: u32,
}

impl<'a> Notes<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self { words, report: Report::default(), unnamed: 0 }
    }

    pub fn matched(&mut self, theirs: &str, ours: &Entry) {
        let is_ours = [&ours.name.pt, &ours.name.en].iter().any(|name| names::key(name) == names::key(theirs));
        let theirs = (!is_ours && !theirs.is_empty()).then(|| pages::name(theirs));
        add(&mut self.report.matched, Matched { theirs, ours: ours.named() });
    }

    pub fn covered(&mut self, name: &str) {
        add(&mut self.report.covered, pages::name(name));
    }

    pub fn left_out(&mut self, name: &str, why: Omission) {
        if self.report.left_out.len() < MOST_LINES {
            self.report.left_out.push(LeftOut { name: pages::name(name), why });
        } else {
            self.unnamed = self.unnamed.saturating_add(1);
        }
    }

    pub fn remark(&mut self, remark: Remark) {
        if self.report.remarks.len() < MOST_LINES {
            add(&mut self.report.remarks, remark);
        }
    }

    /// A blank is `usual`. What is no number or is out of range is remarked on, under `name`.
    pub fn number(&mut self, node: Node, name: &str, usual: i32, range: std::ops::RangeInclusive<i32>) -> i32 {
        let to = node.int().unwrap_or(usual).clamp(*range.start(), *range.end());
        if !node.is_blank() && node.int() != Some(to) {
            self.remark(Remark::Adjusted { name: pages::name(name), to });
        }
        to
    }

    pub fn finish(mut self) -> Report {
        self.report.remarks.extend((self.unnamed > 0).then_some(Remark::MoreLeftOut { count: self.unnamed }));
        self.report
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, new: T) {
    if !list.contains(&new) {
        list.push(new);
    }
}
