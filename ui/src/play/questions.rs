//! The questions that a hero's triggers ask.

use taverna_api::{
    action::{Action, Reply},
    hero::Intent,
    sheet::QuestionView,
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{Play, PlayProps};
use crate::{
    client::use_words,
    kit::{Dialog, EmbossedIcon, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub play: Play,
    /// Whether the dialog that holds the list stays open after an answer.
    #[prop_or_default]
    pub keeps_dialog: bool,
}

#[component]
pub fn QuestionList(Props { play, keeps_dialog }: &Props) -> Html {
    let words = use_words();
    html! { for question in &play.sheet().questions { { question_card(&words, play, question, *keeps_dialog) } } }
}

#[component]
pub fn QuestionsDialog(PlayProps { play }: &PlayProps) -> Html {
    let words = use_words();
    html! {
        <Dialog title={t!(words, "question-title")} testid="questions" onclose={play.closes()}>
            <QuestionList {play} />
        </Dialog>
    }
}

fn question_card(words: &Words, play: &Play, question: &QuestionView, keeps_dialog: bool) -> Html {
    let (yes, no) = match question.save {
        Some(_) => (t!(words, "explain-roll"), t!(words, "question-later")),
        None => (t!(words, "question-yes"), t!(words, "question-no")),
    };
    let mut replies = vec![(Reply::No, no), (Reply::Yes, yes)];
    if question.save.is_some() {
        replies.extend([(Reply::Failed, t!(words, "save-failed")), (Reply::Passed, t!(words, "save-passed"))]);
    }
    let button = |(reply, text): (Reply, String)| {
        let action = Action::Answer { trigger: question.trigger.clone(), reply };
        let onclick = match keeps_dialog {
            true => play.callback(move |play| play.submit_without_closing(Intent::Do(action.clone()))),
            false => play.submits(action),
        };
        let class = classes!("btn", (reply == Reply::Yes).then_some("btn-tone"));
        html! { <button {class} data-testid={format!("reply-{reply}")} {onclick}>{ text }</button> }
    };
    let save = question.save.map(|(ability, dc)| match dc {
        Some(dc) => t!(words, "deed-save", dc = dc, ability = words.short_ability(ability)),
        None => t!(words, "question-save", ability = words.name_of(ability)),
    });
    let figures = question.deed.iter().flat_map(|activity| words.activity(activity));
    let facts: Vec<_> = [words.name_of(question.moment)].into_iter().chain(save).chain(figures).collect();
    let id = &question.trigger;
    html! {
        <section
            key={format!("{}/{}/{:?}", id.entry, id.id, id.item)}
            class="decision plate lit"
            data-testid={format!("question-{}", id.entry.id)}
        >
            <EmbossedIcon name={icon_of(&question.source)} />
            <p>
                <b>{ words.text(&question.name) }</b>{ " " }<small>{ facts.join(" · ") }</small>{ " " }
                if let Some(text) = &question.question {
                    { words.text(text) }
                } else if question.save.is_none() {
                    { t!(words, "question-default") }
                }
            </p>
            <div class="pair">{ for replies.into_iter().map(button) }</div>
        </section>
    }
}
