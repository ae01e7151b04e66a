"""Words and figures that rise from the world."""

from smithereens.gfx.callouts import Callouts
from smithereens.gfx.camera import Camera
from smithereens.gfx.color import WHITE
from smithereens.gfx.layer import QUAD, Layer


def shown(callouts, world=None):
    """Each line of text, from left to right, by its height on the screen."""
    callouts.draw(layer := Layer(), world or Camera())
    letters = {picture.slot: picture.text for picture in layer.pictures}
    lines = {}
    for _, y, text in sorted({(*quad[:2], letters[quad[6]]) for quad in map(QUAD.unpack, layer.quads)}):
        lines[y] = lines.get(y, "") + text
    return lines


def test_amounts_add_up_only_while_they_are_close_and_of_one_sign():
    callouts = Callouts(2, 9)
    for amount, x, y in ((700, 0, 200), (500, 30, 210), (5, 300, 205), (-3, 0, 215)):
        callouts.count(amount, x, y, WHITE, 40, reach=50)
    assert shown(callouts) == {200: "+1,200", 205: "+5", 215: "-3"}
    callouts.update(1)
    callouts.count(9, 0, 200, WHITE, 40, reach=50)
    assert sorted(shown(callouts).values()) == ["+1,200", "+5", "+9", "-3"]


def test_words_make_way_for_each_other_and_go_in_time():
    callouts = Callouts(1, 2)
    for word in ("one", "two", "three"):
        callouts.say(word, 100, 300)
    assert shown(callouts, Camera(2)) == {548: "two", 496: "three"}
    callouts.update(1)
    assert shown(callouts) == {}


def test_an_old_figure_fades_out_from_under_a_new_one():
    callouts = Callouts(2, 9)
    callouts.count(700, 0, 200, WHITE, 40, reach=50)
    callouts.count(5, 300, 260, WHITE, 40, reach=50)
    callouts.update(1)
    callouts.count(9, 10, 170, WHITE, 40, reach=50)
    callouts.update(0.35)
    assert sorted(shown(callouts).values()) == ["+5", "+9"]
