//! Hands a painted canvas to macroquad.

use macroquad::prelude::{Image, Mesh, Texture2D, Vec2, Vec4, Vertex, draw_mesh};
use tetris_paint_pixels::{Canvas, Patch, Quad, TEXTURE_SIZE};

/// Macroquad takes fewer than 5,000 indices in a call, and a quad has six.
const QUADS_A_MESH: u16 = 800;

pub(crate) struct Gpu {
    texture: Texture2D,
    mesh: Mesh,
}

impl Gpu {
    pub(crate) fn new() -> Self {
        let blank = vec![0; usize::from(TEXTURE_SIZE).pow(2) * 4];
        let texture = Texture2D::from_rgba8(TEXTURE_SIZE, TEXTURE_SIZE, &blank);
        let mesh =
            Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture.clone()) };
        Self { texture, mesh }
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas) {
        let density = canvas.window().density;
        for Patch { place, pixels } in canvas.take_patches() {
            let image = Image { bytes: pixels, width: place.w as u16, height: place.h as u16 };
            let [x, y, width, height] = [place.x, place.y, place.w, place.h].map(|it| it as i32);
            self.texture.update_part(&image, x, y, width, height);
        }
        for quads in canvas.quads().chunks(QUADS_A_MESH.into()) {
            self.mesh.vertices.clear();
            self.mesh.indices.clear();
            for (quad, at) in quads.iter().zip(0..) {
                self.mesh.vertices.extend(quad.corners().map(|corner| Vertex {
                    position: (Vec2::from(corner.position) / density).extend(0.0),
                    uv: corner.uv.into(),
                    color: corner.tint,
                    normal: Vec4::ZERO,
                }));
                self.mesh.indices.extend(Quad::TRIANGLES.map(|corner| at * 4 + corner));
            }
            draw_mesh(&self.mesh);
        }
    }
}
