//! Shows a picture inside an egui window.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Weak};

use eframe::egui::{PaintCallback, PaintCallbackInfo, Rect, Ui};
use eframe::{egui_glow, glow};
use three_d::{Context, CoreError, RenderTarget, Viewport};

use super::Picture;
use super::renderer::Renderer;

thread_local! {
    // A paint callback must be `Send`, and on the web GPU objects are not, so they live here. They
    // are never dropped: the thread outlives the OpenGL context, which frees them itself.
    static RENDERER: RefCell<Option<ManuallyDrop<Renderer>>> = const { RefCell::new(None) };
    /// What the renderer holds, and its size. The same picture again is only copied to the window.
    static DRAWN: RefCell<(Weak<Picture>, [u32; 2])> = const { RefCell::new((Weak::new(), [0; 2])) };
}

/// Prepares to draw with a window's OpenGL context. Until then, `paint` draws nothing.
pub fn install(gl: Arc<glow::Context>) -> Result<(), CoreError> {
    RENDERER.set(Some(ManuallyDrop::new(Renderer::new(Context::from_gl_context(gl)?)?)));
    Ok(())
}

pub fn paint(ui: &Ui, rect: Rect, picture: impl Into<Arc<Picture>>) {
    let picture = picture.into();
    let callback = egui_glow::CallbackFn::new(move |info, _| {
        RENDERER.with_borrow_mut(|renderer| {
            renderer.iter_mut().for_each(|renderer| draw(renderer, &picture, &info));
        });
    });
    ui.painter().add(PaintCallback { rect, callback: Arc::new(callback) });
}

fn draw(renderer: &mut Renderer, picture: &Arc<Picture>, info: &PaintCallbackInfo) {
    let [viewport, clip] =
        [info.viewport_in_pixels(), info.clip_rect_in_pixels()].map(|area| Viewport {
            x: area.left_px,
            y: area.from_bottom_px,
            width: area.width_px.max(1) as u32,
            height: area.height_px.max(1) as u32,
        });
    let scaled =
        |pixels: u32| (pixels * u32::from(picture.quality.resolution.clamp(25, 100))).div_ceil(100);
    let size = [viewport.width, viewport.height].map(scaled);
    let (last, last_size) = DRAWN.replace((Arc::downgrade(picture), size));
    if last.as_ptr() != Arc::as_ptr(picture) || last_size != size {
        renderer.draw(picture, size[0], size[1]);
    }
    let [width, height] = info.screen_size_px;
    renderer.present(
        &RenderTarget::screen(renderer.context(), width, height),
        viewport,
        clip.into(),
    );
}
