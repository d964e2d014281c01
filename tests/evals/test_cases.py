import json

import pytest

from showround.errors import ShowroundError
from showround.evals.cases import read_cases, write_cases

FULL = {
    "id": "cafe-1",
    "kind": "followup",
    "page": "/index.html",
    "history": ["when do you open?"],
    "ask": "no",
    "expect": {"page": ["/store.html"], "shows": ["4.50", "Café"], "says": ["7:00"]},
}
TYPED = """
# As an owner types it.
- id: cafe-1
  Kind: Follow-up
  page: index.html
  history: when do you open?
  ask: no
  note: mine
  expect: {page: ./store.html, shows: [4.50, Café], says: 7:00}
"""


@pytest.fixture
def read(tmp_path):
    def from_text(text, name="cases.yaml", **saving):
        (tmp_path / name).write_text(text, **{"encoding": "utf-8", **saving})
        return read_cases(tmp_path / name, max_characters=50)

    return from_text


def test_yaml_as_typed_is_the_same_as_json_lines(read):
    (case,) = read(f"\n{json.dumps(FULL)}\n\n", "cases.jsonl", encoding="utf-8-sig", newline="\r\n")
    assert case.model_dump(mode="json", exclude_defaults=True) == FULL
    assert read(TYPED) == [case]


@pytest.mark.parametrize("suffix", [".yaml", ".jsonl", ".json"])
def test_written_cases_read_back_the_same(read, suffix):
    cases = read(TYPED + "- {ask: 'null', kind: absent, generated: true}")
    assert read(write_cases(cases, suffix), f"again{suffix}") == cases


def test_a_case_needs_no_id_kind_or_page(read):
    expect = "expect: {page: /, shows: x}"
    cases = read(
        f"- {{ask: why, {expect}}}\n- {{ask: why, history: [who], {expect}}}\n- {{ask: why, page: /a, {expect}}}"
    )
    assert [(case.id, case.kind, case.page) for case in cases] == [
        ("why", "fact", "/"),
        ("who > why", "followup", "/"),
        ("why (on /a)", "fact", "/a"),
    ]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("- ask: b\n  kind: facts", "line 3: `kind` should be 'fact', 'followup'"),
        ("- kind: absent", "line 2: `ask` is missing"),
        ("- ask: b\n  expect: {page: /}", "line 2: this case is a fact, so it needs `page` and `shows`"),
        ("- ask: b\n  kind: navigate", "line 2: this case is to navigate, so it needs `page`"),
        ("- ask: b\n  expect: {page: /, show: x}", "line 3: `expect` has the key `show`: did you mean `shows`?"),
        ("- ask: b\n  expect:\n    page: /\n    shows: [x, ' ']", "line 5: `expect.shows` is empty"),
        ("- ask: b\n  expect:\n    page: /\n    shows:\n    - Monday: closed", "line 6: `expect.shows` should be text"),
        ("- ask: b\n  kind: absent\n  says: x", "line 2: this case has `says`, which belongs under `expect`"),
        ("- {ask: a, kind: absent}", "line 2: this case repeats 'a'"),
        (f"- {{ask: {'b' * 51}, kind: absent}}", "line 2: this case has a question of over 50 characters"),
        ("- just words", "line 2: this case should be keys with their values"),
        ("- ask: what: now", "line 2: mapping values are not allowed"),
    ],
)
def test_a_bad_case_is_named_by_its_line(read, second, message):
    with pytest.raises(ShowroundError) as refusal:
        read(f"- {{ask: a, kind: absent}}\n{second}")
    assert f"cases.yaml, {message}" in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cases.jsonl", f'{json.dumps(FULL)}\n\n{{"ask": ', "line 3: expecting value"),
        ("cases.jsonl", f'{json.dumps(FULL)}\n{{"ask": "b"}}', "line 2: this case is a fact"),
        ("cases.yaml", "# nothing yet", "holds no cases"),
        ("cases.yaml", "ask: a", "should be a list"),
        ("cases.csv", "ask,kind", "should end in .yaml or .jsonl"),
    ],
)
def test_a_bad_file_is_refused(read, name, text, message):
    with pytest.raises(ShowroundError, match=message):
        read(text, name)
