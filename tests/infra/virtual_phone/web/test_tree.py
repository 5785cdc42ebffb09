import pytest
from lxml import etree

PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<style>.hand { cursor: pointer } .icon { width: 24px; height: 24px; background: red } p { margin: 2px }</style>
<div id="root">
  <div data-testid="row"><p id="name">Lamp</p><div><button id="add">Add <b id="count">2</b></button></div></div>
  <input id=":r1:" data-testid="email" aria-label="Email">
  <div id="swatch" class="icon"></div>
  <div id="collapsed" style="height: 0"><p style="position: fixed; bottom: 0">Saved</p></div>
  <div id="gone" hidden>Gone</div> <div id="unseen" class="icon" style="visibility: hidden"></div>
  <div aria-hidden="true"><div id="muted" class="icon"></div></div>
  <div id="list" style="height: 30px; overflow: auto"><p id="first" style="height: 60px">One<p id="second">Two</div>
  <div id="tab" aria-selected="true" tabindex="0"><p>Home</p></div> <div id="other" aria-selected="false"><p>Me</div>
  <div id="off" aria-disabled="true"><p>Send</p></div>
  <div id="listener"><p>Open</p></div> <span id="pointer" class="hand"><b id="inherits">More</b></span>
  <div class="icon" aria-label="Close" onclick="0"></div>
  <div id="card" class="hand" onclick="0"><p>Desk</p><p>$90</p><button>Buy</button></div>
  <div id="delegating" onclick="0"><p>Red</p><p>Blue</p></div>
  <div id="tabs" class="hand"><span>Day</span> <span>Week</span></div>
  <div id="inactive" onclick="0" style="pointer-events: none"><p>Wait</p></div>
  <label id="label" class="hand"><input type="checkbox"> Agree</label>
  <div id="far" class="icon" style="margin-top: 2000px"></div>
</div>
<dialog id="ask"><div id="mark" class="icon"></div></dialog>
<script>for (const each of [root, listener]) each.addEventListener("click", () => {}); tab.focus()</script>"""


@pytest.fixture(scope="module")
def page(chromium, tmp_path_factory):
    from infra.virtual_phone.web import WebPage

    path = tmp_path_factory.mktemp("site") / "page.html"
    path.write_text(PAGE)
    return WebPage.open(chromium, str(path), tree=True)


@pytest.fixture(scope="module")
def find(page):
    return etree.fromstring(page.tree().encode()).xpath


def test_ids_and_test_ids_name_controls_texts_and_the_containers_round_them(find):
    assert find("//*[@resource-id='root']/*[@resource-id='row']//@resource-id") == ["row", "name", "add", "count"]
    assert find("//*[@resource-id='row']/*/@text") == ["Lamp", "Add 2"]
    assert find("//*[@resource-id=':r1:']/*[@resource-id='email']/@class") == ["android.widget.EditText"]
    assert find("//*[@resource-id='list']/@scrollable") == ["true"]


def test_an_id_is_listed_only_while_something_of_it_shows(find):
    ids = set(find("//@resource-id"))
    assert ids >= {"swatch", "collapsed", "first"}
    assert not ids & {"gone", "unseen", "muted", "second", "far", "ask", "mark"}


def test_any_element_can_be_selected_disabled_or_focused(find):
    assert find("//*[@selected='true']/@resource-id") == find("//*[@focused='true']/@resource-id") == ["tab"]
    assert find("//*[@enabled='false']/@resource-id") == ["off", ""]


def test_a_listener_or_a_pointing_cursor_makes_one_thing_clickable_and_never_a_list(find):
    views = find("//*[@clickable='true' and @class='android.view.View']")
    names = [view.get("resource-id") or view.get("content-desc") for view in views]
    assert names == ["listener", "pointer", "Close", "card"]
    assert find("//*[@resource-id='card']/*/@text") == ["Desk", "$90", "Buy"]


def test_a_modal_dialog_hides_the_ids_behind_it(page, find):
    page.evaluate("ask.showModal()")
    assert etree.fromstring(page.tree().encode()).xpath("//@resource-id[. != '']") == ["ask", "mark"]
