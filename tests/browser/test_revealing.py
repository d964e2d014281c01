"""What the server reads behind a switch, in a shadow root, in a stream or in a frame, the widget can show."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import GAP

CATS = "<h3>Cats</h3><p>Cats have to stay at home, sadly.</p>"
DOGS = '<h3>Dogs</h3><p id="it">Dogs are welcome on the terrace.</p>'
BIRDS = "<h3>Birds</h3><p>Birds may sit on your shoulder.</p>"
PANELS = f'<div><div class="b active">{CATS}</div><div class="b">{DOGS}</div><div class="b">{BIRDS}</div></div>'
PICK = """<style>.b:not(.active){display:none}</style><script>
    const [tabs, boxes] = [".t", ".b"].map((name) => [...document.querySelectorAll(name)]);
    tabs.forEach((tab, n) => tab.onclick = () => [tabs, boxes].forEach((all) =>
        all.forEach((one, m) => one.classList.toggle("active", n === m))))</script>"""

PAGES = {
    "radio tabs": "<style>input,.b{display:none}"
    + "".join(f"input:nth-child({n}):checked~div>.b:nth-child({n}){{display:block}}" for n in (1, 2, 3))
    + "</style><div><input type=radio name=r id=a checked><input type=radio name=r id=b><input type=radio name=r id=c>"
    + f"<p><label for=a>One</label><label for=b>Two</label><label for=c>Three</label></p>{PANELS}</div>",
    "buttons": f'<div><p><button class="t active">1</button><button class=t>2</button><button class=t>3</button></p>'
    f"{PANELS}</div>{PICK}",
    "list": f'<div><ul><li class="t active">1<li class=t>2<li class=t>3</ul>{PANELS}</div>{PICK}',
    "switch": "<section><label>Cats <input type=checkbox role=switch onchange='y.hidden=!(m.hidden=this.checked)'>"
    f"Dogs</label><div><div id=m class=p>{CATS}</div><div id=y class=p hidden>{DOGS}</div></div></section>",
    "accordion": "<style>.a{display:none}.open .a{display:block}</style><div class=faq-item>"
    f"<div class=faq-question onclick='this.parentNode.classList.toggle(\"open\")'>Pets</div>"
    f"<div class=a>{DOGS}</div></div>",
    "read more": f"<div><div id=rest hidden>{DOGS}</div>"
    "<button class=read-more onclick='rest.hidden=false'>More</button>"
    "</div>",
    "shadow root": f"<x-a><template shadowrootmode=open>{CATS}{GAP}{DOGS}</template></x-a>",
    "slot": "<x-a><template shadowrootmode=open><h3>Dogs</h3><p id=it>Dogs are <slot></slot></p></template>in.</x-a>",
    "stream": f'<div><!--$?--><template id="B:0"></template><p>Wait</p><!--/$--></div><div hidden id="S:0">{DOGS}</div>'
    "<script>function $RC(b,s){[b,s]=[b,s].map((id)=>document.getElementById(id));b.nextSibling.remove();"
    'b.replaceWith(...s.childNodes);s.remove()};$RC("B:0","S:0")</script>',
    "frame": '<h2>Pets</h2><iframe id="it" srcdoc="<p>Dogs are welcome on the terrace."></iframe>',
}


@pytest.mark.parametrize("kind", PAGES)
def test_it_is_found_opened_and_ringed(stage, visitor, kind):
    stage.publish_page(f"{GAP}{PAGES[kind]}{GAP}")
    stage.script("There.", *stage.showing("Dogs are"))
    visitor.open().ask(moves=1)
    expect(visitor.rings).to_be_visible()
    expect(visitor.page.locator("#it")).to_be_in_viewport()
    ring, box = visitor.rings.bounding_box(), visitor.page.locator("#it").bounding_box()
    assert ring["y"] < box["y"] < ring["y"] + ring["height"] < box["y"] + 200
