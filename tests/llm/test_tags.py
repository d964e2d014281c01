from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showround.llm.tags import Tag, TagReader, as_data, tags_in


def read(*chunks):
    reader = TagReader()
    parts = [part for chunk in chunks for part in reader.feed(chunk)] + list(reader.close())
    return "".join(part for part in parts if isinstance(part, str)), [part for part in parts if isinstance(part, Tag)]


@pytest.mark.parametrize(
    ("written", "text", "tags"),
    [
        ("Here.[[NAV:about.html]]", "Here.", [Tag("NAV", "about.html")]),
        ("[[SHOW:a,b]]Both", "Both", [Tag("SHOW", "a,b")]),
        ("[[ show : a ]]", "", [Tag("SHOW", "a")]),
        ("[[SHOW:[a],[b]]]", "", [Tag("SHOW", "[a],[b")]),
        ("[SHOW:a] ok", " ok", [Tag("SHOW", "a")]),
        ("[[SHOW:a] ok", " ok", [Tag("SHOW", "a")]),
        ("Bye [[NAV:BA", "Bye ", [Tag("NAV", "BA")]),
        ("Bye [[NA", "Bye ", []),
        ("[[BACK]]", "", [Tag("NAV", "BACK")]),
        ("[[UNKNOWN]]", "", [Tag("UNKNOWN")]),
        ("[[DRAFT:Hi,\nis [this] free?]]", "", [Tag("DRAFT", "Hi,\nis [this] free?")]),
        ("<think>[[NAV:a]]</think>Hi", "Hi", []),
        ("<think>never closed", "", []),
        ("Hi<|im_end|>", "Hi", []),
    ],
)
def test_tags_are_taken_out_of_the_text(written, text, tags):
    assert read(written) == read(*written) == (text, tags)


@pytest.mark.parametrize(
    "text", ["[[tool.x]]", "`[[nav]]`", "a[[0]]", "[Note: x]", "1 < 2", "`<think>`", "[a](b)", "["]
)
def test_what_only_looks_like_a_tag_stays(text):
    assert read(text) == read(*text) == (text, [])


FRAGMENTS = [
    "[[",
    "]]",
    "[",
    "]",
    "SHOW:",
    "NAV:",
    "DRAFT:",
    "UNKNOWN",
    "a",
    ",",
    " ",
    "\n",
    "<think>",
    "</think>",
    "<",
    "`",
]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join)


@settings(max_examples=60)
@given(texts, st.sets(st.integers(0, 60), max_size=8))
def test_chunks_may_fall_anywhere(text, cuts):
    chunks = [text[start:end] for start, end in pairwise((0, *sorted(cuts), None))]
    assert read(*chunks) == read(*text) == read(text)


@settings(max_examples=60)
@given(texts)
def test_data_holds_no_tag(text):
    assert tags_in(as_data(text)) == []
