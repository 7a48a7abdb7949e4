import json
import os
import re
import subprocess
import sys
from functools import partial

import httpx

from tests.support import COMMAND, ROOT, bring, eventually, write_chat


def events(site, action, **given):
    return [json.loads(line) for line in site.client.post(f"/api/{action}", json=given).text.splitlines()]


def entered(site):
    site.client.get(site.link)
    return site


def test_only_a_browser_that_was_given_the_link_gets_in(start_site):
    site = start_site()
    client = site.client
    assert client.get("/health").status_code == 200
    for path in ("/", "/?key=wrong", "/?key=é", "/static/main.js", "/api/holdings", "/nowhere"):
        assert (client.get(path).status_code, client.post(path).status_code) == (401, 401)
    assert client.get(site.link, headers={"Host": "other.test"}).status_code == 403

    welcome = client.get(site.link)
    assert welcome.headers["Location"] == "/"
    assert {"HttpOnly", "SameSite=strict"} <= set(welcome.headers["Set-Cookie"].split("; "))
    assert "default-src 'none'" in client.get("/").headers["Content-Security-Policy"]
    for origin in ("http://other.test", "http://127.0.0.1:1", "null"):
        assert client.post("/api/clear", headers={"Origin": origin}).status_code == 403


def test_the_link_that_the_browser_is_launched_with_works_once(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import pathlib, sys; pathlib.Path({str(opened)!r}).write_text(sys.argv[1])")
    settings = os.environ | {"BROWSER": f"{sys.executable} {browser} %s"}
    with subprocess.Popen([*COMMAND, "web", "--port", "0"], env=settings, stdout=subprocess.PIPE, text=True) as page:
        try:
            printed = page.stdout.readline().split()[-1]
            link = eventually(lambda: opened.exists() and opened.read_text())
            address, _, ticket = link.partition("?key=")
            get = partial(httpx.get, trust_env=False, timeout=90)
            cookie = get(link).headers["Set-Cookie"].partition(";")[0]
            assert get(address, headers={"Cookie": cookie}).status_code == 200
            assert get(link).status_code == 401
            assert get(address, headers={"Cookie": f"{cookie.partition('=')[0]}={ticket}"}).status_code == 401
            assert get(printed).status_code == 303
        finally:
            page.terminate()


def test_bad_requests_name_their_cause_and_change_nothing(filled, start_site):
    site = entered(start_site())
    before = events(site, "contents")
    assert "text Field required" in events(site, "ask")[0]["error"]
    assert "is not an id" in events(site, "context", id="x", before=1, after=1)[0]["error"]
    chat = before[0]["result"][0]
    assert "nothing was removed" in events(site, "forget", kind="chat", id=chat["id"], confirmed="Other")[0]["error"]
    assert "rename it" in site.client.post("/api/import", files={"file": ("../note.txt", b"hello")}).text
    assert events(site, "contents") == before


def test_dropped_files_of_one_name_are_both_imported(start_site):
    files = [("file", ("note.txt", text)) for text in (b"The kayak is red.", b"The tent is green.")]
    lines = entered(start_site()).client.post("/api/import", files=files).text.splitlines()
    assert "progress" in json.loads(lines[0])
    assert json.loads(lines[-1])["result"]["outcome"] == "Added 2 documents."


def test_a_suggested_merge_is_accepted(workspace, tmp_path, start_site):
    for day, name in enumerate(["Doron Peled", "דורון פלד"], 14):
        bring(workspace, write_chat(tmp_path, name, f"{day}/05/2026, 10:00 - {name}: hello {day}"))
    site = entered(start_site())
    [pair] = events(site, "people")[0]["result"]["merges"]
    events(site, "merge", ids=pair)
    assert len(events(site, "people")[0]["result"]["people"]) == 1


def test_stopping_the_server_stops_a_model_that_nobody_is_waiting_for(filled, model, monkeypatch, start_site):
    monkeypatch.setenv("MIZEH_MODEL", "stub")
    monkeypatch.setenv("MIZEH_MODEL_TIMEOUT", "600")
    model.script = [None]
    site = entered(start_site())
    with site.client.stream("POST", "/api/ask", json={"text": "מי טס לברלין"}):
        eventually(lambda: model.bodies)
    assert events(site, "ask", text="another")[0]["result"]["refused"] == "busy"
    site.stop()
    assert model.was_hung_up_on.wait(30)


def test_every_text_is_in_both_languages():
    texts = [path.read_text("utf-8") for path in (ROOT / "mizeh/web/static/words").iterdir()]
    keys = [key for text in texts for key in re.findall(r'^  "(.+?)":', text, re.MULTILINE)]
    pairs = [
        pair for text in texts for pair in re.findall(r'^  "(.+?)": \[\n    ".+",\n    ".+"],$', text, re.MULTILINE)
    ]
    assert sorted(pairs) == sorted(set(keys)) != []
