//! Tests that the server holds its limits, and that a client who exceeds one costs the others nothing.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use reqwest::{StatusCode, blocking::RequestBuilder, header};
use serde_json::json;
use taverna_api::{Error, Refusal, account::GetSession, caller::Caller};

use crate::{
    app::new_id,
    live::{TIMEOUT, Table, wait_for},
};

/// Sends raw bytes, and returns all that the server sends until it closes the connection.
fn exchange(host: &str, request: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(host).unwrap(), Vec::new());
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    drop(stream.write_all(request.as_bytes()));
    let end = stream.read_to_end(&mut response).map_err(|it| it.kind());
    assert!(matches!(end, Ok(_) | Err(std::io::ErrorKind::ConnectionReset)), "{end:?}");
    String::from_utf8_lossy(&response).into_owned()
}

#[test]
fn another_sites_page_gets_nothing_even_with_the_cookie() {
    let table = Table::serving();
    let (browser, _) = table.admit_browser("seat");
    let port = browser.host.rsplit_once(':').unwrap().1;
    let status =
        |name, value: String| browser.post("hero_list").header(name, value).body("{}").send().unwrap().status();
    assert_eq!(status(header::ORIGIN, format!("http://{}", browser.host)), StatusCode::OK);
    for origin in ["null", "http://127.0.0.1:1", "http://elsewhere.test", &format!("https://{}", browser.host)] {
        assert_eq!(status(header::ORIGIN, origin.into()), StatusCode::FORBIDDEN, "{origin}");
    }
    assert_eq!(status(header::HOST, format!("elsewhere.test:{port}")), StatusCode::FORBIDDEN);
    assert_eq!(status(header::HOST, format!("mesa.local:{port}")), StatusCode::OK);
    assert_eq!(browser.get("/seat/api/hero_list").send().unwrap().status(), StatusCode::METHOD_NOT_ALLOWED);
}

#[test]
fn the_files_are_compressed_cached_by_their_hash_and_the_only_ones_served() {
    let table = Table::serving();
    let browser = table.stranger("seat");
    let page = browser.get("/heroes/new").send().unwrap();
    let (policy, tag) = (page.headers()[header::CONTENT_SECURITY_POLICY].clone(), page.headers()[header::ETAG].clone());
    assert!(policy.to_str().unwrap().starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
    assert_eq!(page.headers()[header::CACHE_CONTROL], "no-cache");
    let page = page.text().unwrap();
    let folder = page.split('"').find_map(|it| it.strip_suffix("browser-host.js")).unwrap();
    assert_eq!(browser.get("/").header(header::IF_NONE_MATCH, tag).send().unwrap().status(), StatusCode::NOT_MODIFIED);

    let wasm =
        browser.get(&format!("{folder}app_bg.wasm")).header(header::ACCEPT_ENCODING, "gzip, deflate").send().unwrap();
    let headers =
        [header::CONTENT_TYPE, header::CONTENT_ENCODING, header::CACHE_CONTROL].map(|it| wasm.headers()[it].clone());
    assert_eq!(headers, ["application/wasm", "gzip", "public, max-age=31536000, immutable"]);
    assert!(wasm.bytes().unwrap().starts_with(&[0x1f, 0x8b]));
    assert_eq!(browser.get(&format!("{folder}icons/i-owl")).send().unwrap().text().unwrap(), "<symbol id=\"i-owl\"/>");
    for path in
        ["/files/0000/app_bg.wasm".to_owned(), format!("{folder}..%2Ftaverna.sqlite"), format!("{folder}other.js")]
    {
        assert_eq!(browser.get(&path).send().unwrap().status(), StatusCode::NOT_FOUND, "{path}");
    }
}

#[test]
fn an_oversized_or_malformed_request_is_refused_with_its_cause() {
    let table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let head = |cookie: &str, command, length: usize| {
        let host = &browser.host;
        exchange(
            host,
            &format!(
                "POST /seat/api/{command} HTTP/1.1\r\nHost: {host}\r\nCookie: {cookie}\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n"
            ),
        )
    };
    // No body is sent, so each refusal comes from the length alone.
    for response in [
        head("", "browser_ask", 1025),
        head("", "portrait_add", 1025),
        head(&browser.cookie, "hero_act", (1 << 20) + 1),
        head(&browser.cookie, "portrait_add", (16 << 20) + 1),
    ] {
        assert!(response.starts_with("HTTP/1.1 413") && response.contains("too-large-to-send"), "{response}");
    }
    assert!(
        !exchange(&browser.host, &format!("GET / HTTP/1.1\r\nX: {}\r\n\r\n", "a".repeat(20_000))).contains("200 OK")
    );
    for body in ["", "{", &"[".repeat(100_000)] {
        let text = browser.post("hero_get").body(body.to_owned()).send().unwrap().text().unwrap();
        assert!(text.contains("bad-request"), "{text}");
    }
    let part = json!({"import": new_id(), "size": (10 << 20) + 1, "offset": 0, "base64": STANDARD.encode("{")});
    assert_eq!(browser.call("import_send", part), Err(Refusal::BrowserFileTooLarge.into()));
    assert_eq!(browser.view(hero).sheet.identity.name, "Bruna");
}

#[test]
fn a_request_that_never_ends_is_dropped_and_holds_up_nobody() {
    let table = Table::serving();
    let (browser, hero) = table.seat_browser("Bruna");
    let host = &browser.host;
    let unfinished = [
        String::new(),
        format!("GET / HTTP/1.1\r\nHost: {host}\r\nX: "),
        format!("POST /seat/api/browser_ask HTTP/1.1\r\nHost: {host}\r\nContent-Length: 2\r\n\r\n{{"),
    ];
    std::thread::scope(|scope| {
        let slow = unfinished.each_ref().map(|request| scope.spawn(move || exchange(host, request)));
        assert_eq!(browser.view(hero).sheet.identity.name, "Bruna");
        let [silent, slow_head, slow_body] = slow.map(|it| it.join().unwrap());
        assert!(
            !silent.contains("200") && !slow_head.contains("200") && slow_body.starts_with("HTTP/1.1 408"),
            "{slow_body}"
        );
    });
}

#[test]
fn a_flood_is_refused_while_the_other_browsers_are_served() {
    let table = Table::serving();
    let ((quiet, _), (noisy, _), stranger) =
        (table.admit_browser("seat"), table.admit_browser("seat"), table.stranger("seat"));
    let status = |request: RequestBuilder| request.send().unwrap().status();
    assert_eq!(status(quiet.get("/seat/status")), StatusCode::OK);
    for flooding in [&stranger, &noisy] {
        assert!((0..20_000).any(|_| status(flooding.get("/seat/status")) == StatusCode::TOO_MANY_REQUESTS));
        assert!((0..20).all(|_| status(quiet.post("browser_get").body("{}")) == StatusCode::OK));
        wait_for(|| (status(flooding.get("/seat/status")) == StatusCode::OK).then_some(()));
    }
    let streams = Vec::from_iter((0..5).map(|_| quiet.get("/seat/events").send().unwrap()));
    assert_eq!(Vec::from_iter(streams.iter().map(|it| it.status().as_u16())), [200, 200, 200, 200, 429]);
}

#[test]
fn one_address_holds_three_requests_to_join_and_a_table_four_screens() {
    let table = Table::serving();
    let waiting = Vec::from_iter((0..5).map(|_| table.waiting_browser("seat")));
    let listed = Vec::from_iter(table.console().browsers.requests.iter().map(|it| it.id));
    assert_eq!(listed, [2, 3, 4].map(|at| waiting[at].1));
    table.edit_browsers(json!({"change": "decline", "request": listed[0]}));
    assert_eq!([0, 2].map(|at| waiting[at].0.ok("browser_get", json!({}))), ["outside"; 2]);

    (0..4).for_each(|_| drop(table.admit_browser("screen")));
    let edit = json!({"type": "browsers", "edit": {"change": "admit", "request": table.waiting_browser("screen").1}});
    let refused = table.app.try_call_json("campaign_edit", json!({"campaign": table.campaign, "edit": edit}));
    assert_eq!(refused, Err(Refusal::TooManyScreens.into()));
}

#[test]
fn a_browser_makes_five_heroes_and_stores_32_megabytes_a_day() {
    let table = Table::serving();
    let ((browser, id), (other, other_hero)) = (table.admit_browser("seat"), table.seat_browser("Caio"));
    let ready = browser.ok("hero_list", json!({}))["ready"][0]["card"]["id"].clone();
    let add = || browser.call("hero_take_ready", json!({"id": new_id(), "ready": ready, "language": "en"}));
    // The first 19 are put down untouched, and go to the bin.
    let hero = serde_json::from_value(Vec::from_iter((0..24).map(|_| add().unwrap())).remove(23)).unwrap();
    assert_eq!((add(), table.app.hero_names().len()), (Err(Refusal::TooManyHeroes.into()), 6));

    let (text, size) = ("🐉".repeat(10_000), || {
        table
            .app
            .sql()
            .query_row("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", [], |row| {
                row.get::<_, i64>(0)
            })
            .unwrap()
    });
    // Over HTTP this much would also be held up by the limits on time, so the pages go straight to the backend.
    let account = table.app.call(GetSession {}).unwrap().account.unwrap().id;
    let write = |title: u32| {
        let request = json!({"hero": hero, "id": new_id(), "page": {"title": title.to_string(), "sections": {"notes": text}}, "over": 0});
        table.app.backend.call(Caller::Player { account, browser: id, hero: Some(hero) }, "journal_save", request).err()
    };
    let (before, refusal) = (size(), (0..900).find_map(write));
    assert_eq!(refusal, Some(Error::from(Refusal::BrowserFull)));
    assert!((31 << 20..33 << 20).contains(&(size() - before)), "{}", size() - before);
    assert_eq!(other.write_page(other_hero, "Hoje", &text).err(), None);
    table.app.advance_days(1);
    assert_eq!(browser.write_page(hero, "Amanhã", &text).err(), None);
}
