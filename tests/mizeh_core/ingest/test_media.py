import pytest

from tests.media_files import MEDIA, WHISPER, needs_tesseract, needs_whisper, sample
from tests.stand_ins.speech import spoken
from tests.support import ask, bring, evidence, mizeh, rows, write_chat

NOTES = {
    "PTT-20260501-WA0001.opus": spoken("The spare key is under the cactus"),
    "PTT-20260502-WA0002.opus": b"damaged",
    "PTT-20260503-WA0003.opus": spoken("The ferry leaves at nine"),
}


def export(folder, files):
    lines = (f"{day:02}/05/2026, 09:10 - Gwen Harlow: {name} (file attached)" for day, name in enumerate(files, 13))
    write_chat(folder, "Gwen Harlow", *lines)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def derived(workspace):
    return [row["attachment"].get("text") for row in rows(workspace, "message")]


def test_a_damaged_note_costs_only_itself_and_is_not_tried_again_unasked(tmp_path, speech):
    assert "run `mizeh media`" in mizeh("import", export(tmp_path / "chat", NOTES)).stderr
    first = mizeh("media", status=1)
    assert first.stdout == "Read 2 voice notes; 1 failed.\n"
    assert "To read: 3 voice notes; roughly" in first.stderr
    assert "WA0002.opus" in first.stderr
    assert "under the cactus" in evidence(ask("where is the spare key"))
    assert (mizeh("media").stdout, len(speech.requests)) == ("Read nothing new.\n", 3)
    (tmp_path / "chat" / "PTT-20260502-WA0002.opus").write_bytes(spoken("Mended"))
    assert mizeh("media", "--retry").stdout == "Read 1 voice note.\n"


def test_the_newest_goes_first_and_a_stopped_run_is_resumed(tmp_path, speech, assistant, workspace):
    def stop_after_one(step, done, total):
        if done:
            raise KeyboardInterrupt

    bring(workspace, export(tmp_path / "chat", NOTES))
    with pytest.raises(KeyboardInterrupt):
        assistant.read_media(stop_after_one)
    assert derived(workspace) == [None, None, "The ferry leaves at nine"]
    assert assistant.read_media().read == {"voice note": 1}
    assert derived(workspace)[0] == "The spare key is under the cactus"


def test_a_server_that_is_down_is_tried_once_and_no_note_is_blamed(tmp_path, speech, assistant, workspace):
    bring(workspace, export(tmp_path / "chat", NOTES))
    speech.is_down = True
    ((obstacle, count),) = assistant.read_media().waiting.items()
    assert ("MIZEH_SPEECH_URL" in obstacle, count, len(speech.requests)) == (True, 3, 1)
    speech.is_down = False
    assert assistant.read_media().read == {"voice note": 2}


def test_without_tesseract_pictures_wait_and_voice_notes_do_not(tmp_path, speech):
    files = {"IMG-20260501-WA0001.jpg": b"", "scan.pdf": sample("scan.pdf"), "PTT-1.opus": spoken("Hello")}
    mizeh("import", export(tmp_path / "chat", files))
    done = mizeh("media", status=1, PATH=str(tmp_path))
    assert done.stdout == "Read 1 voice note; 2 waiting.\n"
    assert done.stderr.count("apt install tesseract-ocr") == 1


@needs_tesseract
@needs_whisper
def test_what_was_said_and_photographed_is_answered(home):
    mizeh("import", MEDIA / "archive")
    done = mizeh("media", status=1, MIZEH_SPEECH=WHISPER)
    assert done.stdout == "Read 1 document, 2 voice notes, 2 photos; 1 with no words; 1 failed.\n"
    assert "Added nothing new" in mizeh("import", MEDIA / "archive").stdout
    mizeh("replay", MEDIA / "media.yaml", "--archive", write_backup(home))


def write_backup(home):
    (backup := home.parent / "backup.jsonl").write_text(mizeh("export").stdout, encoding="utf-8")
    return backup
