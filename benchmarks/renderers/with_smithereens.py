"""Many of one sprite are a batch from arrays, and particles are a swarm."""

from collections.abc import Callable

import numpy as np
import scene

from smithereens.desktop.offscreen import Offscreen
from smithereens.gfx.camera import Camera
from smithereens.gfx.fireballs import SPARKS
from smithereens.gfx.frame import Frame
from smithereens.gfx.layer import Layer
from smithereens.gfx.particles import Motion, Particles, ParticleSprite
from smithereens.profile.folders import Folders

SIZE = (scene.WIDTH, scene.HEIGHT)
DISC = SPARKS["disc"]
canvas = Offscreen(SIZE, Folders.of_user().cache)
canvas.gl.enable_direct(scene.GL_RASTERIZER_DISCARD)


def show(draw: Callable[[Layer], None]) -> None:
    frame = Frame(SIZE, 0x303040FF, lights := Layer())
    for x, y, *_ in places:
        lights.glow(x, y, scene.LIGHT_RADIUS, 0xFFE0A0FF)
    layer = frame.world_layer(Camera())
    layer.lit = 1.0
    draw(layer)
    canvas.draw(frame)
    canvas.gl.finish()


def sprites() -> Callable[[], None]:
    x, y, vx, vy, spin = np.array(scene.bodies(scene.SPRITES)).T
    angle = np.zeros_like(x)

    def frame() -> None:
        x[:] = x + vx * scene.SECONDS
        y[:] = y + vy * scene.SECONDS
        angle[:] += spin * scene.SECONDS
        show(lambda layer: layer.batch(DISC, x, y, scene.SIDE / DISC.bounds.w, angle=angle))

    return frame


def sprites_one_by_one() -> Callable[[], None]:
    bodies = [[*body, 0.0] for body in scene.bodies(scene.SPRITES)]

    def draw(layer: Layer) -> None:
        for body in bodies:
            x, y, vx, vy, spin, angle = body
            body[0] = x + vx * scene.SECONDS
            body[1] = y + vy * scene.SECONDS
            body[5] = angle + spin * scene.SECONDS
            layer.sprite(DISC, x, y, scene.SIDE / DISC.bounds.w, angle)

    return lambda: show(draw)


def particles() -> Callable[[], None]:
    pool = Particles()
    emitter = pool.emitter(Motion(fade=1), ParticleSprite(DISC))
    for x, y, vx, vy, spin in scene.bodies(scene.PARTICLES):
        emitter.emit((x, y, 0), (vx, vy, 0), 10, scene.SPARK / DISC.bounds.w, spin=spin)

    def frame() -> None:
        pool.update(scene.SECONDS)
        show(emitter.draw)

    return frame


places = scene.bodies(scene.LIGHTS)
scene.report({"sprites": sprites, "sprites, one by one": sprites_one_by_one, "particles": particles})
