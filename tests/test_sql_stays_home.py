"""SQL on the record is in archive/, and SQL on the tables derived from it is in index/."""

import ast
import re

from mizeh_core.archive.migrations import MIGRATIONS
from tests.support import ROOT

PACKAGES = ("graph", "nodes", "prompts", "mizeh", "mizeh_core")
DERIVED = {"passages", "dropped_passages", "terms", "stale", "embeddings", "word_embeddings", "sketches"}
RECORD = set(re.findall(r"CREATE TABLE (?:IF NOT EXISTS )?(\w+)", "".join(MIGRATIONS))) - DERIVED
# These work on other databases, whose tables can have the same names: the bot's own, and those that are imported.
OTHER_DATABASES = ("mizeh/bot/mailbox.py", "mizeh_core/sources/")
DERIVED_ELSEWHERE = {
    # A change and the note of it must be one transaction, and the archive cannot import the index.
    ("mizeh_core/archive/database.py", "stale"),
    # Migrations make the derived tables too, and one asks whether there are passages that still need a sketch.
    ("mizeh_core/archive/migrations.py", "passages"),
}


def tables_in(source):
    strings = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    named = r"\b(?:FROM|JOIN|INTO|UPDATE(?: OR \w+)?)\s+(\w+)"
    return {table for text in strings if isinstance(text, str) for table in re.findall(named, text)}


def uses(tables, *, outside):
    files = (file.relative_to(ROOT).as_posix() for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return {
        (file, table)
        for file in files
        if not file.startswith((*outside, *OTHER_DATABASES))
        for table in tables_in((ROOT / file).read_text(encoding="utf-8")) & tables
    }


def test_the_search_for_sql_finds_it():
    assert tables_in('f"SELECT {x} FROM chats c JOIN links"; "UPDATE OR IGNORE handles"') == {
        "chats",
        "links",
        "handles",
    }
    assert ("mizeh_core/archive/chats.py", "chats") in uses(RECORD, outside=())


def test_sql_on_the_record_is_only_in_the_archive():
    assert uses(RECORD, outside=["mizeh_core/archive/"]) == set()


def test_sql_on_derived_tables_is_only_in_the_index():
    assert uses(DERIVED, outside=["mizeh_core/index/"]) - DERIVED_ELSEWHERE == set()
