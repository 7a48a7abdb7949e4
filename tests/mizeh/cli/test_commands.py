import json
import re
import subprocess

import pytest

from mizeh_core.language.text import strip_marks
from tests.support import ARCHIVE, COMMAND, ROOT, ask, evidence, mizeh, offered, write_chat


def test_a_question_waits_across_processes():
    assert "Added 7 chats" in mizeh("import", ARCHIVE).stdout
    assert offered(ask("מה דורון שאל אותי?")) == ["Doron Yaskovich", "דורון אלוני"]
    answer = ask("1")
    assert answer["intents"][0]["people"] == ["Doron Yaskovich"]
    assert "לברלין" in evidence(answer)
    assert "9 ביוני" in answer["text"]
    assert "אלוני" not in json.dumps(answer, ensure_ascii=False)
    assert "Added nothing new" in mizeh("import", ARCHIVE).stdout


def test_the_demo_leaves_the_real_archive_alone(home):
    shown = strip_marks(mizeh("demo", stdin="מה דורון שאל אותי?\n1\n", MIZEH_EMBEDDINGS="local").stdout)
    assert "2. דורון אלוני" in shown
    assert "האוהל" in shown
    assert not home.exists()


def test_a_bad_json_line_gets_a_line_and_the_chat_goes_on(filled):
    lines = ['{"text": "Doron?", "thread": "a"}', "nonsense", '{"text": "2", "thread": "a"}']
    menu, error, answer = map(json.loads, mizeh("chat", "--json", stdin="\n".join(lines)).stdout.splitlines())
    assert "JSON" in error["error"]
    assert answer["intents"][0]["people"] == offered(menu)[1:]


@pytest.mark.parametrize("words", [["import", ARCHIVE], ["people"], ["export"], ["status"], ["reindex"], ["--help"]])
def test_commands_that_need_no_graph_do_not_import_langgraph(words):
    done = subprocess.run([COMMAND[0], "-X", "importtime", *COMMAND[1:], *words], capture_output=True, text=True)
    assert done.returncode == 0
    assert "mizeh.cli" in done.stderr
    assert "langgraph" not in done.stderr


def test_one_bad_file_costs_only_itself(tmp_path):
    write_chat(tmp_path / "in", "Omri Tal", "14/05/2026, 10:00 - Omri Tal: hello")
    write_chat(tmp_path / "in", "Broken", "this is no export")
    done = mizeh("import", tmp_path / "in", status=1)
    assert "Broken.txt" in done.stderr
    assert "1 message" in done.stdout


def test_nobodys_text_commands_the_terminal(tmp_path):
    mizeh("import", write_chat(tmp_path, "Team", "14/05/2026, 10:00 - [bold]Omri[/x]: kayak \x1b[2J\x07\x9b ready"))
    shown = "".join(mizeh(*words).stdout for words in (["ask", "Who mentioned a kayak?"], ["people"], ["export"]))
    assert shown.count("[bold]Omri[/x]") >= 3
    assert not set(shown) & set("\x1b\x07\x9b")


def test_hebrew_names_and_questions_work_under_an_ascii_locale(tmp_path):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    mizeh("import", write_chat(tmp_path, "עומרי", "14/05/2026, 10:00 - עומרי: שלום"), **locale)
    assert ask("מה עומרי כתב?", **locale)["evidence"][0]["title"] == "עומרי"
    assert "1 message" in mizeh("people", "עומרי", **locale).stdout


def test_people_can_be_corrected(filled):
    mizeh("people", "merge", "Doron Yaskovich", "דורון אלוני")
    mizeh("people", "alias", "Doron Yaskovich", "Skipper")
    found = [json.loads(line)["matches"] for line in mizeh("people", "--json", "דורון", "Skipper").stdout.splitlines()]
    assert len(found[0]) == 1
    assert found[0][0]["id"] == found[1][0]["id"]
    assert "Nobody is called" in mizeh("people", "merge", "Nobody Atall", "Skipper", status=1).stderr


def test_replay_says_which_turn_differs_and_how(tmp_path):
    (tmp_path / "a.yaml").write_text("- name: wrong\n  turns:\n    - say: What did Doron ask me?\n")
    done = mizeh("replay", tmp_path / "a.yaml", "--archive", ARCHIVE, status=1)
    assert "wrong: turn 1" in done.stdout
    assert "asks entity_match" in done.stdout


def test_status_says_what_is_held_and_why_a_service_fails(filled, waha, paperless, model):
    paperless.is_down = True
    shown = mizeh("status", MIZEH_MODEL="missing").stdout
    assert "7 chats" in shown
    assert "WAHA service: answers" in shown
    assert all(setting in shown for setting in ("MIZEH_PAPERLESS_URL", "check MIZEH_MODEL"))
    shown = mizeh("status", "--json", MIZEH_WAHA_KEY="wrong-key", MIZEH_MODEL="stub").stdout
    assert "MIZEH_WAHA_KEY" in json.loads(shown)["services"]["WAHA"]
    assert json.loads(shown)["services"]["Model"] is None
    assert "wrong-key" not in shown


@pytest.mark.parametrize(
    "setting", [{"MIZEH_BUDGET": "lots"}, {"MIZEH_TIMEZONE": "Mars/Base"}, {"MIZEH_WAHA_URL": "waha:3000"}]
)
def test_a_bad_setting_is_named(setting):
    assert next(iter(setting)) in mizeh("status", status=1, **setting).stderr


def test_the_readme_shows_a_real_transcript():
    blocks = (ROOT / "README.md").read_text(encoding="utf-8").split("```")
    transcript = next(block for block in blocks if block.startswith("\n> ")).splitlines()
    typed = "".join(f"{line[2:]}\n" for line in transcript if line.startswith("> "))
    shown = strip_marks(mizeh("demo", stdin=typed).stdout).splitlines()
    # A day shows its year only when that is not this year.
    year = re.compile(r" 20\d\d\b")
    lines = [year.sub("", line) for line in shown if line]
    assert lines == [year.sub("", line) for line in transcript if line and not line.startswith("> ")]
