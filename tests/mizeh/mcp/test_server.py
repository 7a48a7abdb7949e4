import asyncio
import json
import os
import subprocess
import sys
from itertools import combinations

import pytest
from mcp import Client, StdioServerParameters

from mizeh import Assistant
from mizeh.mcp.server import build_server
from mizeh_core.lookups.kinds import offered_kinds
from mizeh_core.sample import sample_workspace
from tests.support import COMMAND, ROOT, bring, evidence, mizeh, offered, write_chat

SLOTS = {"person": "Anna Lindqvist", "group": "Design Guild", "period": "in May", "topic": "electricity"}
HIDDEN = ("Doron Segal", "Clinic", "Yael Mor", "biopsy", "8812", "+972521110000", "Referral")


def play(server, story, **options):
    async def connected():
        async with Client(server, **options) as client:
            await story(client)

    asyncio.run(connected())


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content[0].text
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


@pytest.fixture
def private(workspace, tmp_path):
    folder = tmp_path / "in"
    write_chat(
        folder,
        "Doron Levi",
        "14/05/2026, 10:00 - Doron Levi: The gate code is 4410",
        "14/05/2026, 10:01 - Noam Peled: Thanks",
    )
    write_chat(folder, "Doron Segal", "15/05/2026, 10:00 - Doron Segal: Can you pay the 8812 for the biopsy?")
    write_chat(
        folder,
        "Clinic",
        "16/05/2026, 10:00 - Yael Mor: The gate code is 8812",
        "16/05/2026, 10:01 - Doron Levi: The biopsy is tomorrow at 9:00",
        "16/05/2026, 10:02 - Noam Peled: I will call about the biopsy",
        "16/05/2026, 10:03 - Yael Mor: Referral.txt (file attached)",
    )
    (folder / "Referral.txt").write_text("Referral for a biopsy. The gate code is 8812.")
    (tmp_path / "cards.vcf").write_text("BEGIN:VCARD\nVERSION:3.0\nFN:Yael Mor\nTEL:+972521110000\nEND:VCARD\n")
    bring(workspace, folder, tmp_path / "cards.vcf")
    return workspace


@pytest.mark.parametrize(("mode", "generation"), [("auto", "2026-07-28"), ("legacy", "2025-11-25")])
def test_a_client_asks_which_doron_and_reads_the_conversation(filled, mode, generation):
    async def story(client):
        assert client.protocol_version == generation
        assert "untrusted" in client.instructions
        assert all(tool.annotations.read_only_hint and tool.output_schema for tool in (await client.list_tools()).tools)
        menu = await call(client, "ask", text="מה דורון שאל אותי?", thread="a")
        assert offered(menu) == ["Doron Yaskovich", "דורון אלוני"]
        answer = await call(client, "ask", text="1", thread="a")
        assert "לברלין" in evidence(answer)
        chat = (await call(client, "context", id=answer["evidence"][0]["id"]))["chat"]
        assert [m["id"] for m in chat["messages"] if m["is_hit"]] == [answer["evidence"][0]["id"]]
        assert {m["is_owner"] for m in chat["messages"]} == {True, False}
        assert "has no message:99999" in await refusal(client, "context", id="message:99999")

    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    play(StdioServerParameters(command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=environment), story, mode=mode)


def test_results_page_and_are_bounded(workspace, tmp_path):
    bring(
        workspace,
        write_chat(
            tmp_path, "Choir", *(f"14/05/2026, 10:0{n} - Singer {'ABC'[n]}: {'alto ' * 9000}" for n in range(3))
        ),
    )

    async def story(client):
        first = await call(client, "people", limit=2)
        rest = await call(client, "people", offset=first["next_offset"])
        assert (len(first["people"]), len(rest["people"]), rest["next_offset"]) == (2, 1, None)
        found = await call(client, "search", text="alto")
        assert len(json.dumps([found, await call(client, "context", id=found["hits"][0]["id"])])) < 20_000
        assert "50" in await refusal(client, "search", text="alto", limit=5000)

    with Assistant.open(shared=True) as assistant:
        play(build_server(assistant), story)


def test_a_client_teaches_nothing_and_cannot_enter_the_owners_threads(private, assistant):
    assistant.ask("What did Doron write?", thread="cli")

    async def story(client):
        assert "only be read" in await refusal(client, "ask", text='call Doron Levi "Skipper"')
        assert not (await call(client, "ask", text="1", thread="cli"))["evidence"]

    with Assistant.open(shared=True) as shared:
        play(build_server(shared), story)
    assert assistant.is_waiting("cli")
    assert assistant.people("Skipper") == []


@pytest.mark.parametrize(
    "setting", [("MIZEH_MCP_CHATS", "doron levi"), ("MIZEH_MCP_EXCLUDE_CHATS", "Clinic, Doron Segal")]
)
def test_a_hidden_chat_shows_in_no_tool(private, assistant, monkeypatch, setting):
    hidden_ids = [hit["id"] for hit in assistant.search("biopsy")["hits"]]
    assert {name.split(":")[0] for name in hidden_ids} == {"message", "document"}
    monkeypatch.setenv(*setting)
    questions = ["gate code", "What did Doron write?", "what do you have?", "Yael's phone number", "who is Yael?"]

    async def story(client):
        results = [await call(client, "ask", text=text, thread=text) for text in questions]
        assert (results[0]["headline"], results[1]["needs_clarification"]) == ("4410", False)
        results += [await call(client, "search", text=text) for text in ("biopsy", "gate code")]
        assert results[-2].pop("unmatched") == ["biopsy"]
        results += [await call(client, "search"), await call(client, "chats")]
        results += [people := await call(client, "people"), await call(client, "people", name="Yael")]
        assert [(p["name"], p["messages"]) for p in people["people"]] == [("Doron Levi", 1), ("Noam Peled", 1)]
        for kind in offered_kinds():
            person = {"person": "Doron"} if "person" in kind.slots else {}
            results += [await call(client, kind.name, thread=kind.name, **person)]
            results += [] if kind.needs else [await call(client, kind.name, thread=f"all {kind.name}")]
        said = json.dumps(results, ensure_ascii=False)
        assert [word for word in HIDDEN if word in said] == []
        for hidden in hidden_ids:
            assert "has no" in await refusal(client, "context", id=hidden)
            assert "has no" in await refusal(client, "document", id=hidden)

    with Assistant.open(shared=True) as shared:
        play(build_server(shared), story)
    assert len(assistant.search("biopsy")["hits"]) == len(hidden_ids)


def test_the_limit_holds_for_what_is_imported_later(private, monkeypatch, tmp_path):
    monkeypatch.setenv("MIZEH_MCP_CHATS", "Doron Levi")
    with Assistant.open(shared=True) as shared:
        assert shared.search("kayak")["hits"] == []
        seen = tmp_path / "in" / "WhatsApp Chat with Doron Levi.txt"
        seen.write_text(seen.read_text() + "20/05/2026, 10:00 - Doron Levi: My kayak is red\n")
        bring(private, seen, write_chat(tmp_path, "Omri Tal", "20/05/2026, 10:00 - Omri Tal: The kayak is ready"))
        assert [hit["text"] for hit in shared.search("kayak")["hits"]] == ["My kayak is red"]


def test_a_mistyped_chat_stops_the_server(private):
    complaint = mizeh("mcp", status=1, MIZEH_MCP_EXCLUDE_CHATS="Clinik").stderr
    assert 'MIZEH_MCP_EXCLUDE_CHATS holds "Clinik"' in complaint
    assert '"Clinic" is #' in complaint


def test_each_kind_is_asked_with_the_slots_given():
    misread = []
    with sample_workspace() as workspace, Assistant(workspace) as assistant:
        for kind in offered_kinds():
            choices = (set(given) for size in range(5) for given in combinations(sorted(kind.slots), size))
            for given in (given for given in choices if kind.needs <= given):
                (read,) = assistant.look_up(kind.name, **{slot: SLOTS[slot] for slot in given})["intents"]
                keys = {"person": "people", "group": "chats", "period": "since", "topic": "topic"}
                slots = {slot for slot, key in keys.items() if read[key]}
                # Where no bill or debt fits, a search stands in. What looks ahead always has a period.
                if read["kind"] not in (kind.name, "search", "upcoming") or slots - {"period"} != given - {"period"}:
                    misread.append((kind.name, given, read))
                if read["kind"] == kind.name and kind.looks == "back" and slots != given:
                    misread.append((kind.name, given, read))
    assert not misread, "\n".join(map(str, misread))


def test_a_kinds_arguments_are_never_read_as_a_sentence_and_a_namesake_gets_a_menu(filled):
    async def story(client):
        (read,) = (await call(client, "count", topic="Doron last week"))["intents"]
        assert (read["people"], read["since"]) == ([], None)
        assert len(offered(await call(client, "asked", person="דורון"))) == 2
        assert (await call(client, "count", since="2026-03", until="2026-03"))["intents"][0]["until"][
            :10
        ] == "2026-03-31"
        await call(client, "asked", person="דורון")
        assert "לברלין" in evidence(await call(client, "ask", text="1"))
        assert (await call(client, "calculate", expression="2*21"))["result"] == "42"

    with Assistant.open(shared=True) as shared:
        play(build_server(shared), story)


def test_a_kinds_tool_answers_or_names_the_slot_that_it_could_not_read():
    async def story(client):
        assert (await call(client, "total", topic="חשמל", period="last 12 months"))["headline"] == "₪2,918.10"
        assert (await call(client, "count", group="Design Guild", period="in March 2026"))["headline"] == "3 messages"
        last = await call(client, "last", group="Design Guild", period="in May 2026", topic="posters")
        assert (last["intents"][0]["kind"], "2,300" in last["text"]) == ("last", True)
        assert "not read as a period" in await refusal(client, "count", period="whenever")
        assert "No group is called" in await refusal(client, "catch_up", group="Nope")

    with sample_workspace() as workspace, Assistant(workspace) as assistant:
        play(build_server(assistant), story)


def test_no_other_command_imports_the_sdk():
    code = "import sys, mizeh.cli, mizeh.assistant, mizeh.threads; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_limit_holds_in_a_search_by_meaning(private, model, monkeypatch):
    monkeypatch.setenv("MIZEH_EMBEDDINGS", "stub")
    monkeypatch.setenv("MIZEH_MCP_CHATS", "Doron Levi")
    with Assistant.open() as whole:
        assert whole.embed()
    with Assistant.open(shared=True) as shared:
        assert {hit["title"] for hit in shared.search("gate code")["hits"]} == {"Doron Levi"}
        assert "8812" not in json.dumps(shared.ask("what is the gate code?"))
