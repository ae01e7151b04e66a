"""A SpriteList, an Emitter and a LightLayer, as Arcade's manual has them."""

from collections.abc import Callable
from math import degrees

import arcade
import scene
from arcade import particles as sparks
from arcade.future.light import Light, LightLayer

window = arcade.Window(scene.WIDTH, scene.HEIGHT, antialiasing=False)
window.ctx.enable(scene.GL_RASTERIZER_DISCARD)
lights = LightLayer(scene.WIDTH, scene.HEIGHT)
for x, y, *_ in scene.bodies(scene.LIGHTS):
    lights.add(Light(x, y, scene.LIGHT_RADIUS, (255, 224, 160), "soft"))


def frames_of(things: arcade.SpriteList | sparks.Emitter) -> Callable[[], None]:
    def frame() -> None:
        things.update(scene.SECONDS)
        window.clear()
        with lights:
            things.draw()
        lights.draw(ambient_color=(48, 48, 64))
        window.ctx.finish()

    return frame


def sprites() -> Callable[[], None]:
    texture = arcade.make_circle_texture(scene.SIDE, arcade.color.WHITE)
    things = arcade.SpriteList()
    for x, y, vx, vy, spin in scene.bodies(scene.SPRITES):
        things.append(sprite := arcade.Sprite(texture, center_x=x, center_y=y))
        sprite.velocity = (vx * scene.SECONDS, vy * scene.SECONDS)
        sprite.change_angle = degrees(spin) * scene.SECONDS
    return frames_of(things)


def particles() -> Callable[[], None]:
    texture = arcade.make_circle_texture(scene.SPARK, arcade.color.WHITE)
    bodies = scene.bodies(scene.PARTICLES)

    def particle(emitter: sparks.Emitter) -> sparks.FadeParticle:
        x, y, vx, vy, spin = bodies.pop()
        velocity = (vx * scene.SECONDS, vy * scene.SECONDS)
        turn = degrees(spin) * scene.SECONDS
        return sparks.FadeParticle(texture, velocity, 10, center_xy=(x, y), change_angle=turn)

    return frames_of(sparks.Emitter((0, 0), sparks.EmitBurst(scene.PARTICLES), particle))


scene.report({"sprites": sprites, "particles": particles})
