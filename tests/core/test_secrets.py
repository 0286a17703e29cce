"""What is masked, and what is so surely a secret that storing it is a finding."""

import json
import string
import urllib.parse

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lgprobe.worker.normalise import MASKS, mask
from lgprobe.worker.own_code import origins, secrets

pytestmark = pytest.mark.quick
seeded = settings(max_examples=40, derandomize=True, database=None, deadline=None)

LETTERS = string.ascii_letters + string.digits
NAMES = st.text(string.ascii_uppercase + "_", min_size=2, max_size=12)
PASSWORDS = st.text(LETTERS + "/?#@:!$%&*+-_.~", min_size=1, max_size=20).map(lambda text: f"Zq7x{text}k")


def forget():
    MASKS.clear()
    secrets._VARIABLES.clear()
    secrets._VALUES.clear()


@pytest.fixture(autouse=True)
def no_masks():
    forget()
    yield
    forget()


@seeded
@given(NAMES, PASSWORDS)
def test_a_value_that_was_brought_in_is_masked_under_any_name_and_in_any_spelling(name, value):
    forget()
    secrets.hide_variable(name, value)
    for spelling in (value, repr(value), json.dumps(value), urllib.parse.quote_plus(value)):
        assert "Zq7x" not in mask(f"it failed with {spelling}.")


@seeded
@given(
    st.sampled_from(["postgresql+psycopg", "redis", "https", "mongodb+srv"]), st.sampled_from(["app", ""]), PASSWORDS
)
def test_the_password_of_an_address_is_masked_whatever_it_holds(scheme, user, password):
    text = f"cannot open {scheme}://{user}:{password}@db.example.org:5432/app?user=bob@example.org now"
    assert secrets.without_address_passwords(text) == text.replace(password, "<secret>")


@seeded
@given(st.text(LETTERS + "-_", min_size=24, max_size=48), st.sampled_from(["sk-", "sk-proj-", "sk-ant-api03-"]))
def test_a_random_key_is_recognised(tail, prefix):
    key = f"{prefix}x7Kq9Zr2{tail}"
    assert (key, "an API key") in secrets.secrets_in(f"use {key} here")


@pytest.mark.parametrize(
    "text",
    [
        "https://shop.example.org/p/sk-II-Facial-Treatment-Essence-230ml",
        "http://localhost:8000?u=bob@example.com",
        "https://example.org:8443/users/bob@example.org",
        "http://[::1]:8000/@bob",
        "postgresql://db.example.org:5432/app?user=bob@example.org",
        '{"site":"http://localhost:8000","mail":"bob@example.org"}',
    ],
)
def test_what_only_resembles_a_secret(text):
    assert not list(secrets.secrets_in(text))
    assert secrets.masked(text) == text


@pytest.mark.parametrize(
    "assignment",
    [
        "USE_KEY=true",
        "MODEL=gpt-4o",
        "MODEL=anthropic:claude-sonnet-4-5-20250929",
        "LOG_LEVEL=WARNING",
        "OUTPUT_DIR=output",
        "MESSAGES_KEY=messages",
        "MAX_TOKENS=4096",
        "BASE_URL=https://api.example.org/v1",
    ],
)
def test_a_harmless_value_is_left_alone(assignment):
    secrets.hide_variable(*assignment.split("="))
    assert not MASKS and not secrets._VARIABLES


@pytest.mark.parametrize(
    ("name", "value", "is_finding"),
    [
        ("AZURE_OPENAI_KEY", "9f8e7d6c5b4a39281706f5e4d3c2b1a0", True),
        ("DB_PASS", "Tr0ub4dor&3", True),
        ("PGPASSWORD", "postgres", False),  # The word may be in the state for another reason.
        ("INDEX_NAME", "docs-2024-prod", False),
    ],
)
def test_more_is_masked_than_is_a_finding(name, value, is_finding):
    secrets.hide_variable(name, value)
    assert mask(f"got {value}") == f"got <{name}>"
    assert (value in secrets._VARIABLES) == is_finding


def test_a_short_password_is_masked_only_as_a_whole_word():
    secrets.hide_variable("DB_PASS", "test")
    assert mask("the latest is 'test'") == "the latest is '<DB_PASS>'"


def test_reading_an_env_file():
    text = '# note\nexport A=one # why\nB = "two \\"2\\"\\nlines"\nC=\'th#ree\'\nD=\nE=a#b\r\n'
    assert dict(origins.assignments(text)) == {"A": "one", "B": 'two "2"\nlines', "C": "th#ree", "D": "", "E": "a#b"}


def in_a_new_process(name, value):
    forget()
    secrets.hide_variable(name, value, computed=True)
    return mask(value)


def test_two_values_of_one_variable_stay_different():
    for value in ("first-Zq7x", "second-Zq7x", "first-Zq7x"):
        secrets.hide_variable("API_KEY", value)
    assert mask("first-Zq7x second-Zq7x") == "<API_KEY> <API_KEY#2>"
    assert in_a_new_process("ROUTE", f"run-{'a1' * 16}") == in_a_new_process("ROUTE", f"run-{'b2' * 16}")


SECRET_FORMS = [
    "sk-proj-x7Kq9Zr2Lm4Np8Tv{}",
    "Bearer x7Kq9Zr2Lm4Np8Tv{}",
    "postgresql://app:Zq7x{}@db.example.org/app",
    "password=Zq7x{}",
]


@pytest.mark.parametrize("name", ["ROUTE", "TENANT_API_KEY", "DB_PASS"])
@pytest.mark.parametrize("form", ["refund-{}", *SECRET_FORMS])
def test_a_value_that_code_sets_otherwise_on_the_other_side_differs_when_masked(name, form):
    one, again, other = (in_a_new_process(name, form.format(word)) for word in ("Approved", "Approved", "Refused"))
    assert one == again != other
    assert "Approved" not in one


@pytest.mark.parametrize("form", SECRET_FORMS)
def test_two_secrets_in_data_that_is_compared_differ_when_masked(form):
    def on_a_side(word):
        forget()
        return secrets.masked({"sent": [form.format(word)]}, compared=True)

    assert on_a_side("Approved") == on_a_side("Approved") != on_a_side("Refused")
    assert "Approved" not in str(on_a_side("Approved"))
