import json
import resource
from datetime import datetime

import pytest

from mizeh_core.locks import file_lock
from mizeh_core.sources.revisions import is_revision
from mizeh_core.values.dates import Calendar
from tests.support import bring, eventually, files_holding, mizeh, rows, texts, write_chat

BILL = "Brook Water\nWater bill no. {}\nInvoice date: {}/2026\nTotal due: {} NIS"
FIRST, CORRECTED, NEXT = (
    BILL.format(7120, "15/03", 210),
    BILL.format(7120, "15/03", 120),
    BILL.format(7188, "15/05", 210),
)
TERMS = "The flat is let as seen, and the tenant keeps it clean and pays for all that is broken by guests. " * 3
LEASE = f"Lease\nTenant: Omri Tal\nFrom 1 March 2026\nThe rent is 4,000 NIS.\n{TERMS}\nPets are allowed in flat 12."
HEBREW_LEASE = "\n".join(
    [
        "חוזה שכירות",
        "השוכר: עמרי טל",
        "הדירה מושכרת כפי שהיא, והשוכר ישמור על ניקיונה וישלם על כל נזק שגרמו אורחיו. " * 4,
    ]
)
CHAT = "WhatsApp Chat with Omri Tal.txt", "14/05/2026, 10:00 - Omri Tal: the gate opens with wombat\n"


@pytest.fixture
def site(start_site):
    site = start_site()
    site.client.get(site.link)
    return site


def drop(site, *files):
    reply = site.client.post("/api/import", files=[("file", (name, text.encode())) for name, text in files])
    return json.loads(reply.text.splitlines()[-1])["result"]


def documents(workspace):
    return sorted(row["text"] for row in rows(workspace, "document"))


def start_drop(site, home):
    """Leaves the request open, with one file whole."""
    head = '--cut\r\nContent-Disposition: form-data; name="file"; filename="{}"\r\n\r\n'
    yield f"{head.format(CHAT[0])}{CHAT[1]}\r\n{head.format('note.txt')}The tent is green.".encode()
    eventually(lambda: list(home.glob(f"*/{CHAT[0]}")))


@pytest.mark.parametrize("is_forgotten", [True, False])
def test_a_killed_drops_copy_goes_with_forget_or_the_next_start(site, start_site, home, is_forgotten):
    drop(site, ("note.txt", "The kayak is red."))
    with file_lock(home, "indexing"), site.client.stream("POST", "/api/import", files={"file": ("gone.bin", b"emu!")}):
        assert files_holding(home, "emu!")
        site.process.kill()
        site.process.wait()
    mizeh("forget", "document", "note", "--yes") if is_forgotten else start_site()
    assert not files_holding(home, "emu!")


def test_forget_spares_a_drop_that_is_still_arriving(site, workspace, home, tmp_path):
    bring(workspace, write_chat(tmp_path, "Lena", "14/05/2026, 09:00 - Lena: hello"))

    def body():
        yield from start_drop(site, home)
        mizeh("forget", "chat", "Lena", "--yes")
        yield b"\r\n--cut--\r\n"

    site.client.post("/api/import", content=body(), headers={"Content-Type": "multipart/form-data; boundary=cut"})
    assert (texts(workspace), documents(workspace)) == (["the gate opens with wombat"], ["The tent is green."])
    assert not list(home.glob("mizeh-drop-*"))


def test_a_drop_that_is_cut_short_says_so_and_leaves_nothing(site, home):
    headers = {"Content-Type": "multipart/form-data; boundary=cut"}
    assert "cut short" in site.client.post("/api/import", content=start_drop(site, home), headers=headers).text
    assert "not as the page sends it" in site.client.post("/api/import", json={}).text
    assert not files_holding(home, "wombat")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux can limit another process")
def test_a_drop_may_hold_more_files_than_can_be_open(site, workspace):
    resource.prlimit(site.process.pid, resource.RLIMIT_NOFILE, (100, 100))
    video = "0" * 1_100_000
    drop(site, (f"export/{CHAT[0]}", CHAT[1]), *((f"export/VID-{number}.mp4", video) for number in range(110)))
    assert texts(workspace) == ["the gate opens with wombat"]


def test_too_many_files_are_refused(site, home):
    files = [("file", (f"{number}.txt", b"wombat")) for number in range(5001)]
    assert "limit of 5,000 files" in site.client.post("/api/import", files=files).json()["error"]
    assert not files_holding(home, "wombat")


def test_a_correction_replaces_its_own_bill_and_no_namesake(site, workspace):
    drop(site, ("scan.txt", NEXT), ("scan.txt", FIRST))
    drop(site, ("scan.txt", LEASE))
    result = drop(site, ("post/scan.txt", CORRECTED))
    assert result["notes"] == ["post/scan.txt: it took the place of an earlier version with the same name."]
    assert documents(workspace) == sorted([CORRECTED, NEXT, LEASE])


def test_a_drop_corrects_what_the_command_imported(site, workspace, tmp_path):
    (tmp_path / "water.txt").write_text(FIRST)
    bring(workspace, tmp_path / "water.txt")
    drop(site, ("water.txt", CORRECTED))
    assert documents(workspace) == [CORRECTED]


def test_namesakes_that_come_together_or_from_two_folders_are_all_kept(site, workspace):
    leases = [LEASE.replace("4,000", rent) for rent in ("4,100", "4,200", "4,300")]
    drop(site, ("north/lease.txt", leases[0]), ("north/lease.txt", leases[1]))
    drop(site, ("south/lease.txt", leases[2]))
    assert documents(workspace) == leases


@pytest.mark.parametrize(
    ("old", "was", "now", "is_one"),
    [
        (FIRST, "210", "120", True),
        (FIRST, "15/03", "18/03", True),
        (FIRST, "Brook Water\n", "CORRECTED\nBrook Water\n", True),
        (FIRST, "7120", "7121", False),
        (FIRST, "Brook", "Ridge", False),
        (FIRST.replace(" no. 7120", ""), "210", "120", True),
        (FIRST.replace(" no. 7120", ""), "15/03", "15/04", False),
        (LEASE, "4,000", "4,200", True),
        (LEASE, "allowed", "forbidden", True),
        (LEASE, "Pets", "Parking is included.\nPets", True),
        (LEASE, "Omri Tal", "Lena Roth", False),
        (LEASE, "March", "June", False),
        (LEASE, "flat 12", "flat 14", False),
        (HEBREW_LEASE, "עמרי", "לנה", False),
    ],
)
def test_what_makes_a_new_version(old, was, now, is_one):
    assert is_revision("scan", old, old.replace(was, now), Calendar(datetime(2026, 6, 15))) == is_one
