//! Scans a QR code with the camera. The frames are sent to the backend, which decodes them.

use gloo_timers::future::TimeoutFuture;
use taverna_api::live::{LinkView, ReadLink};
use taverna_i18n::t;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, HtmlVideoElement, MediaDevices, MediaStream, MediaStreamTrack,
};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_words},
    kit::{Caution, StateCallbacks},
};

const FRAME_INTERVAL_MS: u32 = 250;
/// The maximum length of a frame's longer side, in pixels.
const MAX_FRAME_SIDE: f64 = 960.0;
const CAMERA_CONSTRAINTS: &str = r#"{"video": {"facingMode": "environment", "width": {"ideal": 1280}}}"#;

/// An open camera stream. Dropping it switches the camera off.
struct Camera(MediaStream);

impl Drop for Camera {
    fn drop(&mut self) {
        self.0.get_tracks().iter().for_each(|track| track.unchecked_into::<MediaStreamTrack>().stop());
    }
}

pub fn media_devices() -> Option<MediaDevices> {
    web_sys::window()?.navigator().media_devices().ok().filter(|it| !it.is_undefined())
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onlink: Callback<LinkView>,
}

#[component]
pub fn QrScanner(Props { onlink }: &Props) -> Html {
    let (words, video, error_message) = (use_words(), use_node_ref(), use_state_eq(|| None));
    let (node, onlink, set_error, task_words) =
        (video.clone(), onlink.clone(), error_message.set_callback(), words.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let Ok(camera) = open_camera().await else { return set_error.emit(Some(t!(task_words, "scan-no-camera"))) };
            node.cast::<HtmlVideoElement>().iter().for_each(|video| {
                video.set_muted(true);
                video.set_src_object(Some(&camera.0));
            });
            // The node reference becomes empty when the scanner is unmounted, which ends the loop.
            while let Some(video) = node.cast() {
                match if let Some(frame) = capture_frame(&video) {
                    client::call_command(&ReadLink::Picture(frame)).await
                } else {
                    Ok(None)
                } {
                    Ok(Some(link)) if node.get().is_some() => return onlink.emit(link),
                    Ok(_) => {}
                    Err(error) => set_error.emit(Some(task_words.error(&error))),
                }
                TimeoutFuture::new(FRAME_INTERVAL_MS).await;
            }
        });
    });
    html! {
        <>
            <video ref={video} class="viewfinder" autoplay=true playsinline=true aria-hidden="true" />
            if let Some(lead) = (*error_message).clone() { <Caution {lead} /> }
        </>
    }
}

async fn open_camera() -> Result<Camera, JsValue> {
    let constraints = js_sys::JSON::parse(CAMERA_CONSTRAINTS)?;
    let request = media_devices().ok_or(JsValue::NULL)?.get_user_media_with_constraints(constraints.unchecked_ref())?;
    Ok(Camera(JsFuture::from(request).await?.unchecked_into()))
}

/// Returns the video's current frame as a JPEG in base 64.
fn capture_frame(video: &HtmlVideoElement) -> Option<String> {
    let (width, height) = (f64::from(Some(video.video_width()).filter(|it| *it > 0)?), f64::from(video.video_height()));
    let scale = (MAX_FRAME_SIDE / width.max(height)).min(1.0);
    let canvas: HtmlCanvasElement = dom::document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width((width * scale) as u32);
    canvas.set_height((height * scale) as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.draw_image_with_html_video_element_and_dw_and_dh(video, 0.0, 0.0, width * scale, height * scale).ok()?;
    Some(canvas.to_data_url_with_type("image/jpeg").ok()?.split_once(',')?.1.to_owned())
}
