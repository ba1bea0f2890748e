"""The shape of macros/: its layers, its size, and that no macro changes what it is given."""

import re

import pytest
from shop import ROOT

# Each folder may call only itself and those before it. Trino's macros are reached by dispatch alone.
LAYERS = ["sql", "settings", "parsing", "state", "landing", "contract", "versions", "refresh", "build", "trino"]
BLOCK = re.compile(r"\{%-? (?:macro (\w+)\((.*?)\)|materialization (\w+))(.*?)end(?:macro|materialization)", re.DOTALL)
CHANGE = r"\b{}(?:\.\w+|\[[^]]*\])*\.(?:update|append|extend|insert|pop|remove|clear|setdefault|sort)\("


def macros_in(folder, text):
    """{name: (folder, arguments, body)}"""
    return {
        name or f"materialization {other}": (folder, re.findall(r"(?:^|, )(\w+)", arguments), body)
        for name, arguments, other, body in BLOCK.findall(re.sub(r"(?s)\{#.*?#\}", "", text))
    }


def upward_calls(macros):
    return [
        (name, called)
        for name, (folder, _, body) in macros.items()
        for called in re.findall(r"(?<![\w.])(?:retail_medallion\.)?(\w+)\(", body)
        if called in macros and LAYERS.index(macros[called][0]) > LAYERS.index(folder)
    ]


def changed_arguments(macros):
    return [
        (name, argument)
        for name, (_, arguments, body) in macros.items()
        for argument in arguments
        if re.search(CHANGE.format(r"(?<![\w.])" + argument), body)
    ]


@pytest.fixture(scope="module")
def macros():
    found = {}
    for path in (ROOT / "macros").rglob("*.sql"):
        found |= macros_in(path.parent.name, path.read_text())
    assert len(found) > 100
    return found


def test_every_folder_is_a_layer_and_there_are_few_files():
    files = [path for path in (ROOT / "macros").rglob("*") if path.is_file()]
    assert {path.parent.name for path in files if path.suffix == ".sql"} == set(LAYERS)
    assert len(files) <= 60


def test_no_macro_calls_upward(macros):
    assert upward_calls(macros) == []


def test_no_macro_changes_its_arguments(macros):
    assert changed_arguments(macros) == []


def test_the_checks_notice_both_faults():
    faulty = macros_in("sql", "{% macro low(plan) %}{% do plan.state.update(a=high()) %}{% endmacro %}")
    faulty |= macros_in("build", "{% macro high() %}{{ low({}) }}{% endmacro %}")
    assert (upward_calls(faulty), changed_arguments(faulty)) == ([("low", "high")], [("low", "plan")])
