"""What a page does when the browser, the store or the network lets it down."""

import pytest

from smithereens.cli.chromium import PLAIN_HOST, evaluate, until_started
from tests.support.browser import Tab
from tests.support.sockets import static_host


def into_a_match(tab):
    tab.press("Enter", "Enter")
    tab.until("play is not None and state.tick > 5")
    return tab


def test_two_tabs_lose_nothing_even_if_they_save_at_the_same_moment(new_profile, link):
    profile = new_profile()
    profile.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")  # So that each saves blind.
    first, second = (into_a_match(Tab(profile, link)) for _ in range(2))
    first.run("context.profile.set(music=15)")
    first.press("Escape")
    first.saved()
    second.run("context.profile.set(effects=25)")
    second.press("Escape")
    second.saved()
    ticks = sorted(tab.value("state.tick") for tab in (first, second))
    first.page.close()
    second.reload()
    assert second.value("[context.settings.music, context.settings.effects]") == [15, 25]
    saves = (
        "rules = page._library.loaded['tanks'].play_screen.sessions\nsaves = rules.suspended(context.profile)"
    )
    assert second.value("sorted(rules.restore(s.match, s.run)[0].state.tick for s in saves)", saves) == ticks


def test_a_tab_that_is_behind_as_it_is_hidden_or_stopped_loses_nothing(new_profile, link):
    profile = new_profile()
    profile.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")  # So that each saves blind.
    first, second = (Tab(profile, link) for _ in range(2))
    first.run("context.profile.set(music=15)")
    first.saved()
    second.run("for level in (20, 25): context.profile.set(effects=level); page.hide()")
    second.saved()
    assert second.value("[context.settings.music, context.settings.effects]") == [15, 25]
    first.run("import js\ncontext.profile.set(ambience=35)\njs.dispatchEvent(js.Event.new('pagehide'))")
    first.until(lambda: evaluate(first.page, "not page._storage._tasks"))
    first.page.close()
    second.reload()
    settings = "[context.settings.music, context.settings.effects, context.settings.ambience]"
    assert second.value(settings) == [15, 25, 35]


def test_a_tab_that_is_closed_in_mid_match_keeps_it_and_another_tab_hears(new_profile, link):
    profile = new_profile()
    other, tab = Tab(profile, link), into_a_match(Tab(profile, link))
    tab.page.close(run_before_unload=True)

    def has_found_it():
        other.page.evaluate("dispatchEvent(new Event('focus'))")  # Headless Chromium sends none.
        return other.value("page._storage._revision")

    other.until(has_found_it)
    other.press("Enter")
    other.until(lambda: other.sees("Just as you left it."))


def test_a_full_store_is_told_and_tried_again_and_a_lost_context_comes_back(new_profile, link):
    tab = into_a_match(Tab(new_profile(), link))
    tab.run("context.profile.set(quality='high')")  # Or a busy machine would blur the second picture.
    tab.saved()
    tab.page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""")
    tab.press("Escape")
    tab.until(lambda: tab.sees("store is full"))
    tab.page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    tab.press("Escape")
    tab.run("context.notices = []")
    before = tab.pixels()
    tab.page.evaluate("""() => {
      const gl = document.getElementById("screen").getContext("webgl2");
      window.loser = gl.getExtension("WEBGL_lose_context");
      loser.loseContext();
    }""")
    tab.until(lambda: "taken the graphics away" in (tab.cover or ""))
    tab.page.evaluate("loser.restoreContext()")
    tab.until(lambda: tab.cover is None)
    assert tab.sees("Paused")
    tab.press("Escape")
    assert abs(tab.pixels() - before).mean() < 8
    tab.reload()
    assert tab.sees("Continue")
    assert tab.errors == []


def test_a_refused_store_is_told_and_a_game_that_fails_to_come_can_be_tried_again(new_profile, link):
    profile = new_profile()
    profile.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
    tab = Tab(profile, link)
    tab.until(lambda: tab.sees("will not store anything"))
    tab.page.route("**/nightfall-*", lambda route: route.abort())
    tab.click(3)
    tab.until(lambda: tab.sees("A download failed"))
    tab.page.unroute("**/nightfall-*")
    tab.click(3)
    tab.until("len(context.screens) == 2")


def spoil(route):
    content = bytearray(route.fetch(url=route.request.url.replace(PLAIN_HOST, "127.0.0.1")).body())
    content[4] ^= 1  # The file's date, which gzip itself does not check.
    route.fulfill(body=bytes(content))


@pytest.mark.parametrize(
    ("script", "answer", "words"),
    [
        ("HTMLCanvasElement.prototype.getContext = () => null", None, "no WebGL2, so switch on"),
        ("delete window.WebAssembly", None, "no WebAssembly, so switch"),
        ("", lambda route: route.abort(), "A download failed, so check your connection"),
        ("", lambda route: route.fulfill(status=404), "The site has changed since"),
        ("", spoil, "arrived damaged, so reload"),
    ],
    ids=["webgl", "webassembly", "download", "new version", "hash"],
)
def test_a_page_that_cannot_start_says_why_in_a_sentence(new_profile, link, script, answer, words):
    profile = new_profile()
    profile.add_init_script(script)
    if answer:
        profile.route("**/engine-*", answer)
    tab = Tab(profile, link, wait=False)
    until_started(tab.page)
    tab.page.wait_for_timeout(500)
    assert words in tab.cover
    assert tab.cover.count(".") == 1
    assert tab.page.is_visible("#again")


def test_on_a_static_host_under_a_path_a_second_visit_fetches_no_part_and_it_plays_offline(
    new_profile, site_home
):
    fetched = []
    with static_host(site_home / "static", fetched) as url:
        tab = Tab(new_profile(), f"{url}games/")
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        fetched.clear()
        tab.reload()
        assert set(fetched) <= {"/games/", "/games/service-worker.js", "/games/app.webmanifest"}
    tab.reload()
    tab.click(2)
    tab.until("len(context.screens) == 2")
    assert tab.pixels().std() > 20


def test_a_folder_whose_name_could_be_a_rooms_code_opens_the_launcher(new_profile, site_home, tmp_path):
    (tmp_path / "webgames").symlink_to(site_home / "static" / "games")
    with static_host(tmp_path) as url:
        tab = Tab(new_profile(), f"{url}webgames/")
        assert tab.value("[type(each).__name__ for each in context.screens]") == ["Launcher"]
        assert tab.value("list(page._library.loaded)") == ["tanks"]
        assert not tab.sees("Fetching")
