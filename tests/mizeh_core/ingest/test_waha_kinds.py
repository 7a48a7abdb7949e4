"""Live messages whose words are not in their body, and files that WAHA keeps elsewhere or withholds."""

from dataclasses import replace

import pytest

from mizeh_core.ingest.media import MediaJob, unread_media
from mizeh_core.models.speech.transcriber import no_download
from mizeh_core.sources.waha import read_message
from tests.mizeh_core.ingest.test_waha import OMRI, TEN, store
from tests.mizeh_core.sources.files import pdf
from tests.stand_ins.waha import KEY
from tests.support import rows, texts

with_parts = pytest.mark.parametrize("waha", ["NOWEB", "GOWS"], indirect=True)
QUOTING = {"contextInfo": {"quotedMessage": {"extendedTextMessage": {"text": "Not its own"}}}}
REMINDER = {"footer": {"text": "Clinic"}, "body": {"text": "Come at nine"}, "header": {"title": "Visit"}} | QUOTING
CARDS = {"cards": [{"body": {"text": "Oak stool"}}, {"body": {"text": "Elm desk"}}]}
TEMPLATE = {"hydratedContentText": "Code 7719", "hydratedButtons": [{"quickReplyButton": {"displayText": "Copy"}}]}
EVENT = {"name": "Picnic", "description": "Bring figs", "location": {"name": "Oak Park"}, "startTime": str(int(TEN))}


@with_parts
@pytest.mark.parametrize(
    ("parts", "text"),
    [
        ({"interactiveMessage": REMINDER}, "Visit\nCome at nine\nClinic"),
        ({"viewOnceMessage": {"message": {"interactiveMessage": REMINDER}}}, "Visit\nCome at nine\nClinic"),
        ({"interactiveMessage": {"InteractiveMessage": {"CarouselMessage": CARDS}}}, "Oak stool\nElm desk"),
        ({"templateMessage": {"hydratedTemplate": TEMPLATE}}, "Code 7719"),
        ({"productMessage": {"product": {"title": "Oak stool", "description": "Three legs"}}}, "Oak stool\nThree legs"),
        ({"eventMessage": EVENT}, "EVENT: Picnic\nBring figs\n2026-05-14 10:00\n📍 Oak Park"),
    ],
)
def test_words_outside_the_body_are_kept(waha, workspace, parts, text):
    store(workspace, waha.event(waha.with_parts(OMRI, parts)))
    assert texts(workspace) == [text]


@with_parts
def test_a_photo_in_hd_is_one_message_and_an_album_keeps_all(waha):
    def photo(tie):
        parts = {"imageMessage": {"width": 9}, "messageContextInfo": {"messageAssociation": {"associationType": tie}}}
        return read_message(waha.with_parts(OMRI, parts) | {"hasMedia": True})

    assert [photo(tie) is None for tie in (1, 10, "HD_IMAGE_DUAL_UPLOAD", 12)] == [False, True, True, True]


def read_media(workspace, waha):
    settings = replace(workspace.settings, waha_url=waha.url, waha_key=KEY)
    job = MediaJob(workspace.archive, settings, workspace.transcriber, no_download)
    return job.run(unread_media(workspace.archive, settings))


def lease(waha, workspace):
    payload = waha.holding(waha.document(OMRI, "lease.pdf", at=TEN), pdf("The deposit is 9,000"))
    store(workspace, waha.event(payload))
    return payload["id"]


def test_files_in_s3_are_fetched_only_through_waha(waha, workspace):
    full_id, stored = lease(waha, workspace), {"s3": {"Bucket": "waha"}}
    waha.media[full_id] = stored | {"url": f"{waha.url}/waha/default/{full_id}?X-Amz-Signature=1"}
    (obstacle,) = read_media(workspace, waha).waiting
    assert "WAHA_S3_PROXY_FILES" in obstacle
    waha.media[full_id] = stored | {"url": f"{waha.url}/api/s3/waha/default/{full_id}"}
    assert read_media(workspace, waha).read == {"document": 1}


@pytest.mark.parametrize("url", [None, "/api/files/default/expired.txt"])
def test_a_file_that_waha_withholds_holds_up_no_other(waha, workspace, url):
    lease(waha, workspace)
    notes = waha.document(OMRI, "notes.txt", at=TEN + 60)
    store(workspace, waha.event(notes))
    waha.media[notes["id"]] = {"url": url, "mimetype": "text/plain"}
    assert read_media(workspace, waha).waiting.total() == 1
    assert [row["text"] for row in rows(workspace, "document")] == ["The deposit is 9,000"]
