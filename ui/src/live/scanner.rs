//! The camera, pointed at a QR code. The backend reads the frames.

use gloo_timers::future::TimeoutFuture;
use taverna_api::live::{LinkView, ReadLink};
use taverna_locales::t;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaDevices, MediaStream, MediaStreamTrack,
};
use yew::prelude::*;

use crate::{
    kit::{Caution, Sets, dom},
    link::{self, use_words},
};

const BETWEEN_FRAMES_MS: u32 = 250;
/// In pixels.
const LONGEST_SIDE: f64 = 960.0;
const WANTED: &str = r#"{"video": {"facingMode": "environment", "width": {"ideal": 1280}}}"#;

/// Dropping it switches the camera off.
struct Camera(MediaStream);

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

pub fn devices() -> Option<MediaDevices> {
    web_sys::window()?.navigator().media_devices().ok().filter(|it| !it.is_undefined())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onlink: Callback<LinkView>,
}

#[component]
pub fn Scanner(Props { onlink }: &Props) -> Html {
    let (words, video, trouble) = (use_words(), use_node_ref(), use_state_eq(|| None));
    let (node, onlink, tell, wording) = (video.clone(), onlink.clone(), trouble.setting(), words.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let Ok(camera) = open().await else { return tell.emit(Some(t!(wording, "scan-no-camera"))) };
            node.cast::<HtmlVideoElement>().iter().for_each(|video| {
                video.set_muted(true);
                video.set_src_object(Some(&camera.0));
            });
            // The reference empties when this leaves the screen.
            while let Some(video) = node.cast() {
                match if let Some(frame) = frame(&video) {
                    link::exchange(&ReadLink::Picture(frame)).await
                } else {
                    Ok(None)
                } {
                    Ok(Some(link)) if node.get().is_some() => return onlink.emit(link),
                    Ok(_) => {}
                    Err(error) => tell.emit(Some(wording.error(&error))),
                }
                TimeoutFuture::new(BETWEEN_FRAMES_MS).await;
            }
        });
    });
    html! {
        <>
            <video ref={video} class="viewfinder" autoplay=true playsinline=true aria-hidden="true" />
            if let Some(lead) = (*trouble).clone() { <Caution {lead} /> }
        </>
    }
}

async fn open() -> Result<Camera, JsValue> {
    let wanted = js_sys::JSON::parse(WANTED)?;
    let asked = devices().ok_or(JsValue::NULL)?.get_user_media_with_constraints(wanted.unchecked_ref())?;
    Ok(Camera(JsFuture::from(asked).await?.unchecked_into()))
}

/// As a JPEG in base 64.
fn frame(video: &HtmlVideoElement) -> Option<String> {
    let (width, height) = (f64::from(Some(video.video_width()).filter(|it| *it > 0)?), f64::from(video.video_height()));
    let scale = (LONGEST_SIDE / width.max(height)).min(1.0);
    let canvas: HtmlCanvasElement = dom::document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    pen.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width * scale, height * scale).ok()?;
    Some(canvas.to_data_url_with_type("image/jpeg").ok()?.split_once(',')?.1.to_owned())
}
