//! A pack's logo and the pictures of its story, each of which is fetched when it is first shown.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::task::Poll;

use eframe::egui::{
    Color32, ColorImage, Context, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Ui,
    pos2,
};
use gullet_project::PackFiles;
use png::{ColorType, Transformations};

use crate::pending_file::PendingFile;

/// With more than this many, all are dropped. The largest takes 21 MB.
const MOST_KEPT: usize = 8;
/// A picture with no longer side is taken for pixel art, and is enlarged with no blur.
const PIXEL_ART: usize = 128;

#[derive(Default)]
pub struct Pictures {
    files: PackFiles,
    loaded: HashMap<PathBuf, Picture>,
}

enum Picture {
    Fetching(PendingFile),
    /// `None` if it could not be read.
    Ended(Option<TextureHandle>),
}

impl Pictures {
    pub fn new(files: PackFiles) -> Self {
        Self { files, loaded: HashMap::new() }
    }

    /// Starts to load a picture if need be. `None` if it cannot be read.
    pub fn get(&mut self, context: &Context, path: &Path) -> Poll<Option<&TextureHandle>> {
        if !self.loaded.contains_key(path) && self.loaded.len() >= MOST_KEPT {
            self.loaded.clear();
        }
        let start = || {
            self.files
                .get(path)
                .map_or(Picture::Ended(None), |it| Picture::Fetching(PendingFile::start(it)))
        };
        let picture = self.loaded.entry(path.to_owned()).or_insert_with(start);
        if let Picture::Fetching(file) = picture
            && let Poll::Ready(bytes) = file.poll()
        {
            *picture = Picture::Ended(bytes.and_then(decode).map(|image| texture(context, image)));
        }
        match picture {
            Picture::Fetching(_) => Poll::Pending,
            Picture::Ended(texture) => Poll::Ready(texture.as_ref()),
        }
    }

    /// Paints it as large as fits in the middle of `room`, once it has come. Returns false if it never will.
    pub fn paint(&mut self, ui: &Ui, room: Rect, path: &Path) -> bool {
        let Poll::Ready(texture) = self.get(ui.ctx(), path) else { return true };
        let Some(texture) = texture else { return false };
        let size = texture.resolution_vec2()
            * (room.size() / texture.resolution_vec2()).min_elem().max(0.0);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        ui.painter().image(
            texture.id(),
            Rect::from_center_size(room.center(), size),
            whole,
            Color32::WHITE,
        );
        true
    }
}

fn decode(bytes: &[u8]) -> Option<ColorImage> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == ColorType::GrayscaleAlpha {
        pixels = pixels
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])
            .collect();
    }
    Some(ColorImage::from_rgba_unmultiplied(
        [frame.width, frame.height].map(|it| it as usize),
        &pixels,
    ))
}

fn texture(context: &Context, image: ColorImage) -> TextureHandle {
    let is_pixel_art = image.width().max(image.height()) <= PIXEL_ART;
    let magnification = if is_pixel_art { TextureFilter::Nearest } else { TextureFilter::Linear };
    let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    context.load_texture("pack picture", image, TextureOptions { magnification, ..smooth })
}
