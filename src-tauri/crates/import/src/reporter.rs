//! Collects the import's report while the import runs.

use taverna_api::report::{ImportRemark, ImportReport, LeftOut, MatchedEntry, OmissionReason};
use taverna_content::Entry;
use taverna_i18n::Words;

use crate::{json::JsonNode, names, pages};

/// The longest that the list of omissions and the list of remarks may each be. Nobody reads a longer list.
const MAX_LINES: usize = 200;

pub struct Reporter<'a> {
    pub words: &'a Words,
    pub report: ImportReport,
    unlisted_count: u32,
}

impl<'a> Reporter<'a> {
    pub fn new(words: &'a Words) -> Self {
        Self { words, report: ImportReport::default(), unlisted_count: 0 }
    }

    pub fn matched(&mut self, source_name: &str, entry: &Entry) {
        let has_same_name = [&entry.name.pt, &entry.name.en]
            .iter()
            .any(|name| names::lookup_key(name) == names::lookup_key(source_name));
        let different_name = (!has_same_name && !source_name.is_empty()).then(|| pages::truncate_name(source_name));
        push_unique(&mut self.report.matched, MatchedEntry { theirs: different_name, ours: entry.named() });
    }

    pub fn covered(&mut self, name: &str) {
        push_unique(&mut self.report.covered, pages::truncate_name(name));
    }

    pub fn left_out(&mut self, name: &str, why: OmissionReason) {
        let line = LeftOut { name: pages::truncate_name(name), why };
        if why != OmissionReason::OverTheLimit && line.name != "?" && self.report.left_out.contains(&line) {
            return;
        }
        if self.report.left_out.len() < MAX_LINES {
            self.report.left_out.push(line);
        } else {
            self.unlisted_count = self.unlisted_count.saturating_add(1);
        }
    }

    pub fn remark(&mut self, remark: ImportRemark) {
        if self.report.remarks.len() < MAX_LINES {
            push_unique(&mut self.report.remarks, remark);
        }
    }

    /// Reads a number, clamped to `range`. A blank value reads as `default`. A value that is out of range or is not a
    /// number adds a remark about `name`.
    pub fn read_number(
        &mut self,
        node: JsonNode,
        name: &str,
        default: i32,
        range: std::ops::RangeInclusive<i32>,
    ) -> i32 {
        let value = node.int().unwrap_or(default).clamp(*range.start(), *range.end());
        if !node.is_blank() && node.int() != Some(value) {
            self.remark(ImportRemark::Adjusted { name: pages::truncate_name(name), to: value });
        }
        value
    }

    pub fn finish(mut self) -> ImportReport {
        self.report
            .remarks
            .extend((self.unlisted_count > 0).then_some(ImportRemark::MoreLeftOut { count: self.unlisted_count }));
        self.report
    }
}

fn push_unique<T: PartialEq>(list: &mut Vec<T>, element: T) {
    if !list.contains(&element) {
        list.push(element);
    }
}
