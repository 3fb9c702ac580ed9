//! Draws a link as a QR code, and reads QR codes from a picture.

use qrcode::{Color, EcLevel, QrCode};
use taverna_api::live::Invitation;

/// Builds the invitation for a link. It has no QR code if the link is too long for one, which a relay's URL can cause.
pub fn invitation(link: &impl ToString) -> Invitation {
    let link = link.to_string();
    let code = QrCode::with_error_correction_level(&link, EcLevel::L).ok();
    let (side, colours) = code.map_or((0, Vec::new()), |code| (code.width(), code.into_colors()));
    let mut path = String::new();
    for (y, row) in colours.chunks(side.max(1)).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                path += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    Invitation { link, side: side as u32, path }
}

/// Returns the text of each QR code in a greyscale picture.
pub fn read(width: u32, height: u32, grey: impl Fn(u32, u32) -> u8) -> Vec<String> {
    let mut picture =
        rqrr::PreparedImage::prepare_from_greyscale(width as usize, height as usize, |x, y| grey(x as u32, y as u32));
    picture.detect_grids().into_iter().filter_map(|grid| grid.decode().ok()).map(|(_, text)| text).collect()
}
