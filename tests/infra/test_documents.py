from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import JsonValue, model_validator

from infra.documents import MAX_BYTES, load_document, parse_document
from models.base import Written
from models.errors import InputError
from models.steps import Script


class Target(Written):
    text: str | None = None
    checked: bool | None = None
    direction: Literal["up", "down"] | None = None


class Step(Written):
    tool: Literal["tap", "back", "scroll", "open_app"]
    target: Target | None = None
    optional: bool = False

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, written):
        if isinstance(written, str):
            return {"tool": written}
        if not isinstance(written, dict) or not written:
            return written
        (tool, target), *rest = written.items()
        if isinstance(target, str):
            target = {"direction" if tool == "scroll" else "text": target}
        return {"tool": tool, "target": target, **dict(rest)}


class Flow(Written):
    version: Literal[1] = 1
    goal: str = ""
    approval_mode: Literal["every_step", "before_irreversible"] = "before_irreversible"
    max_price: float | None = None
    params: dict[str, str] = {}
    words: list[str] = []
    extra: JsonValue = None
    steps: list[Step] = []


CLEAN = """\
version: 1
goal: 你好，世界：再见
approval_mode: every_step
params: {Item: 无线鼠标, count: 2}
words: [确定, 取消]
steps:
  - open_app: Shop
  - back
  - scroll: down
  - tap: {text: "你好，世界：再见", checked: true}
    optional: true
  - tap:
      text: Down
"""


def read(data):
    return parse_document(data, Flow, "flow.yaml")


def refusal(data):
    with pytest.raises(InputError) as caught:
        read(data)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_clean_file_is_read_as_written(tmp_path):
    (tmp_path / "flow.yaml").write_text(CLEAN, encoding="utf-8")
    flow = load_document(tmp_path / "flow.yaml", Flow)
    assert flow.goal == flow.steps[3].target.text == "你好，世界：再见"
    assert flow.params == {"Item": "无线鼠标", "count": "2"}
    assert [step.tool for step in flow.steps] == ["open_app", "back", "scroll", "tap", "tap"]
    assert flow.steps[4].target.text == "Down"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"])
def test_encoding_and_line_ends_do_not_matter(encoding):
    assert read(CLEAN.replace("\n", "\r\n").encode(encoding)) == read(CLEAN)


def test_western_ansi_file_is_not_mistaken_for_gbk():
    assert read("goal: Paramètres réseau".encode("cp1252")).goal == "Paramètres réseau"


@pytest.mark.parametrize(
    "changes",
    [
        {"  ": "\t"},
        {"    ": "\t"},
        {"  ": "\u3000"},
        {" ": "\u3000"},
        {" ": "\u00a0"},
        {"\n": " \u00a0\t\n"},
        {": ": "：", ":\n": "：\n"},
        {": ": "： "},
        {": ": ":"},
        {": ": ":\t"},
        {", ": "，"},
        {", ": "， "},
        {"- ": "－ "},
        {"- ": "-"},
        {'"你': "“你", '见"': "见”"},
        {"Shop": "‘Shop’"},
        {": ": "：", ", ": "，", "{": "｛", "}": "｝", "[": "［", "]": "］", "- ": "－"},
        {"goal": "Goal", "text": "TEXT", "open_app": "Open App", "approval_mode": "approval-mode"},
        {"open_app": "openApp", "every_step": "Every Step", "back": "Back", "down": "DOWN", "true": "Yes"},
        {"version": "```yaml\nversion", "Down\n": "Down\n```\n"},
        {"every_step": "every step.", "back": "back。"},
        {"version": "---\nversion", "Down\n": "Down\n---\n"},
    ],
    ids=ascii,
)
def test_hand_typed_syntax_gives_the_clean_result(changes):
    text = CLEAN
    for clean, typed in changes.items():
        text = text.replace(clean, typed)
    assert read(text) == read(CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "007",
        "1.10",
        "no",
        "12:30",
        "2024-01-02",
        "Total:5",
        "http://a.b/c",
        "“甲”和“乙”",
        "［重要］",
        "－5",
        "{item}",
        "{a} b's",
    ],
)
def test_text_stays_as_typed(text):
    flow = read(f"goal: {text}\nwords:\n  - {text}\nsteps:\n  - tap:\n      text: {text}")
    assert [flow.goal, flow.words[0], flow.steps[0].target.text] == [text] * 3


def test_full_width_punctuation_inside_values_is_untouched():
    flow = read("goal: |\n  甲：乙\n  － “丙”\nwords: [是的，删除, 好，行]\nparams: {a: 你好，世界：再见}")
    assert flow.goal == "甲：乙\n－ “丙”\n"
    assert flow.words == ["是的，删除", "好，行"]
    assert flow.params == {"a": "你好，世界：再见"}


def test_bracketed_label_in_a_shorthand_is_text():
    script = parse_document("- Tap：［重要］\n- expect：［甲，乙］\n- wait：２", Script, "steps.yaml")
    assert script.steps[0].tap.text == "［重要］"
    assert [check.text for check in script.steps[1].expect.all] == ["甲", "乙"]
    assert script.steps[2].wait.seconds == 2


def test_user_named_keys_may_be_chinese():
    expected = {"商品": "鼠标", "数量": "2"}
    assert (
        read("params：\n  商品：鼠标\n  数量：2").params == read("params：｛商品：鼠标，数量：2｝").params == expected
    )


def test_numbers_nulls_and_free_fields_are_typed():
    flow = read("max_price: １２.５\nparams:\nextra: {Count: 3, Tags: [yes, ~, '4', 2024-01-02]}")
    assert (flow.max_price, flow.params) == (12.5, {})
    assert flow.extra == {"Count": 3, "Tags": [True, None, "4", "2024-01-02"]}


def test_anchors_and_merges_work():
    flow = read("steps:\n  - tap: &wifi {text: Wi-Fi, checked: on}\n  - tap: {<<: *wifi, checked: off}")
    assert flow.steps[1].target == Target(text="Wi-Fi", checked=False)


BOMB = "extra:\n  k0: &k0 [x, x]\n" + "".join(f"  k{n + 1}: &k{n + 1} [*k{n}, *k{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("goal: a\nstpes: []", "flow.yaml, line 2, stpes: there is no such key; did you mean `steps`?"),
        ("steps:\n  - back\n  - tap:\n      txet: a", "line 4, steps[2].tap.txet: there is no such key; did you mean"),
        ("max_price: cheap", "line 1, max_price: it should be a number, not 'cheap'."),
        ("version: 2", "line 1, version: it should be 1"),
        ("goal: a\nGoal: b", "line 2, goal: this key is already on line 1"),
        ("goal: a\n---\ngoal: b", "line 3: a second document"),
        ('goal: "a\nwords: []\n', "line 1: this is not YAML"),
        ("goal: !!python/name:os.getcwd", "tags are not read"),
        ("- a", "should be keys with values"),
        ("# nothing\n", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("#" * (MAX_BYTES + 1), "limit of 1 MiB"),
        ("extra: " + "[" * 5000, "levels deep"),
        ("extra: &a [*a]", "aliases"),
        ("extra: &a {<<: *a}", "aliases"),
        (BOMB, "aliases"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_refusal_names_the_place_and_cause(data, expected):
    assert expected in refusal(data)


def test_missing_file_and_folder_are_refused(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        load_document(tmp_path / "absent.yaml", Flow)
    with pytest.raises(InputError, match="cannot be read"):
        load_document(tmp_path, Flow)


@given(st.integers(0, len(CLEAN)), st.text("{}[]｛｝［］：:，,-－“”\"'#&*!|>?\t\n \u3000a", max_size=6))
def test_damage_never_crashes_the_reader(position, noise):
    try:
        assert isinstance(read(CLEAN[:position] + noise + CLEAN[position:]), Flow)
    except InputError as error:
        assert str(error).startswith("flow.yaml")


@pytest.mark.parametrize(
    "step",
    [
        "input_text: Flat #12",
        "input_text: Flat  #12",
        "input_text: Flat # 12",
        "input_text: 12 #4",
        "input_text: #winter",
        "input_text: 三楼\u3000#12",
        "input_text: {name} #2",
        "input_text: {name} lives at #2",
        "input_text: {text: Flat #12\n    }",
        "expect: Press # to go on",
        "tap: Down #2",
        "tap: {text: Add, near: #12\n    }",
    ],
)
def test_hash_never_cuts_a_text_silently(step):
    with pytest.raises(InputError, match=r"line 3.*put the text in quotes"):
        parse_document(f"steps:\n  - back\n  - {step}\n", Script, "steps.yaml")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("tap: Save  # the button", "tap: Save"),
        ("tap: Save\t# the button", "tap: Save"),
        ("tap: Save\n  #- back", "tap: Save"),
        ('tap: "Flat #12" #quoted', "tap: 'Flat #12'"),
        ("tap: “Flat #12” # quoted", "tap: 'Flat #12'"),
        ("tap: {text: Save} # the button", "tap: Save"),
        ("tap: # the button\n      text: Save", "tap: Save"),
        ("tap: C#", "tap: 'C#'"),
        ("input_text: Flat #12 Mill Road  # home", "input_text: 'Flat #12 Mill Road'"),
        ("back # to the list", "back"),
        ("home # at last", "home"),
        ("scroll: down # once", "scroll: down"),
        ("wait: 2 # seconds", "wait: 2"),
        ("tap: Save\n    optional: true #maybe", "{tap: Save, optional: true}"),
        ("input_text: |- # a block\n      Flat #12", "input_text: 'Flat #12'"),
    ],
)
def test_comment_that_is_beyond_doubt_is_left_out(written, meant):
    first, second = (parse_document(f"steps: # all\n  - {step}\n", Script, "steps.yaml") for step in (written, meant))
    assert first == second
