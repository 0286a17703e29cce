import pytest
from hypothesis import given
from hypothesis import strategies as st

from lgprobe.host.catalogue.keywords import matcher
from lgprobe.host.common.errors import WrongInput
from lgprobe.host.environments.targets import RangeTarget, ReleaseTarget, parse

MATRIX = {"pin": "1.2.11,a==1", "both": ["pin", "latest"], "loop": ["loop"]}


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("1.0.10rc1", [ReleaseTarget(label="1.0.10rc1", release="1.0.10rc1")]),
        ("v1.2.11@today", [ReleaseTarget(label="v1.2.11@today", release="1.2.11", today=True, asks_today=True)]),
        (
            "1.2,B_c[x,y]>=1,<2, a==1",
            [
                ReleaseTarget(
                    label="1.2,B_c[x,y]>=1,<2, a==1", release="1.2", today=False, moves=("a==1", "b-c[x,y]<2,>=1")
                )
            ],
        ),
        ("1.2.11..1.3.6", [RangeTarget(label="1.2.11..1.3.6", first="1.2.11", last="1.3.6")]),
        (
            "pin@today",
            [ReleaseTarget(label="pin@today", release="1.2.11", today=True, moves=("a==1",), asks_today=True)],
        ),
        ("all", [RangeTarget(label="all", first="0.6.0", last=None)]),
        (
            "both",
            [
                ReleaseTarget(label="pin", release="1.2.11", today=False, moves=("a==1",)),
                ReleaseTarget(label="latest", release=None, today=True),
            ],
        ),
    ],
)
def test_targets(text, targets):
    assert parse(text, MATRIX) == targets


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pinn", "not a target"),
        ("loop", "stands for itself"),
        ("1.3.6..1.2.11", "backwards"),
        ("1.2.11,a=1", "not a requirement"),
        ("1.2.11,a @ https://example.org/a.zip", "file or address"),
        ("1.2.11,langgraph==1.3.6", "twice"),
    ],
)
def test_wrong_targets(text, message):
    with pytest.raises(WrongInput, match=message):
        parse(text, MATRIX)


@given(st.text("1.2,@=a<[]-today \n", max_size=20))
def test_any_text_is_a_target_or_wrong_input(text):
    try:
        [target] = parse(text, {})
    except WrongInput as error:
        assert str(error)
    else:
        assert not any("\n" in move or move.startswith("-") for move in getattr(target, "moves", ()))


@pytest.mark.parametrize(
    ("expression", "matches"),
    [
        ("State/keys::a", True),
        ("keys and not (b or c)", True),
        ("not keys", False),
        ("x or state", True),
        ("android", False),
    ],
)
def test_keywords(expression, matches):
    assert matcher(expression)("state/keys::a") is matches


@pytest.mark.parametrize("expression", ["a b", "a and", "(a", "()"])
def test_wrong_keywords(expression):
    with pytest.raises(WrongInput, match="not an expression"):
        matcher(expression)


def test_a_name_in_the_matrix_neither_loses_nor_gains_at_today():
    matrix = {"fresh": "latest@today", "newest": "latest"}
    assert [parse(text, matrix)[0].asks_today for text in ("fresh", "newest", "newest@today")] == [True, False, True]
