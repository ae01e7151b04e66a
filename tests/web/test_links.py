"""A level's link, followed on a phone and shared again."""

from smithereens.core.codes import code_for
from smithereens.core.game import Level
from smithereens.games import load_game
from tests.support.browser import PHONE, Tab
from tests.support.samples import sample_of


def test_a_link_opens_its_level_to_keep_and_to_play(new_profile, link):
    game, level = load_game("nightfall"), Level("mine.toml", sample_of("nightfall").level_file)
    code = code_for(game, level)
    tab = Tab(new_profile(**PHONE), f"{link}#{code}")
    tab.until("type(screen).__name__ == 'ReceivedLevel'")
    assert (tab.page.url, tab.value("context.platform.page_url")) == (link, link)
    assert not any("SMZL" in url or "eyewall-" in url for url in tab.requests[1:])
    tab.tap("Keep it", "Play")
    tab.until("play is not None")
    assert tab.value("play.match.setup.level.text") == level.text
    assert tab.value("[path.name for path in context.profile.own_levels('nightfall')]") == ["mine.toml"]
    tab.page.evaluate("code => { location.hash = code; }", code[:-20])
    tab.until(lambda: tab.sees("cut short"))
    assert tab.errors == []
