"""What never reaches a model."""

import pytest

from mizeh_core.errors import MizehError
from tests.mizeh_core.research.conftest import asking
from tests.stand_ins.model import call, calls

KEPT = {"model_exclude_chats": ("Dr Ferro",)}


def every_look_up(assistant):
    scan = assistant.search("cyst")["hits"][0]["id"]
    first = call("search", {"text": "tiles scan"}), call("search"), call("context", {"id": scan})
    return [calls(*first), calls(call("chats"), call("people"), call("recent"), call("most")), "Behind the boiler"]


@pytest.mark.parametrize("limit", [KEPT, {"shared": True, "mcp_exclude_chats": ("Dr Ferro",)}])
def test_no_look_up_reaches_a_chat_that_is_kept_back(opened, model, limit):
    model.script = every_look_up(opened())
    assert opened(**limit).ask("where are the tiles")["headline"] == "Behind the boiler"
    assert "ladder" in model.sent
    assert not any(words in model.sent for words in ("Ferro", "cyst", "understood"))


def test_without_the_setting_those_look_ups_do_reach_it(opened, model):
    model.script = every_look_up(opened())
    opened().ask("where are the tiles")
    assert "cyst" in model.sent


def test_a_clients_limit_and_the_models_hold_together(opened, model):
    model.script = every_look_up(opened())
    opened(shared=True, mcp_exclude_chats=("Omri Lavi",), **KEPT).ask("where are the tiles")
    assert "kayak" in model.sent
    assert not any(words in model.sent for words in ("cyst", "ladder"))


@pytest.mark.parametrize("question", ["what did Dr Ferro say about lifting", "what does the scan show"])
def test_a_question_about_it_is_answered_without_the_model_and_stays_out_of_the_history(opened, model, question):
    ask = asking(opened(**KEPT))
    reply = ask(question)
    assert "kept from the model" in reply["text"]
    assert "cyst" in reply["text"]
    ask("and when was that?")
    ask("which chats do you have")
    assert model.bodies == []
    model.script = ["400"]
    assert ask("how much is the kayak repair")["headline"] == "400"
    assert not any(words in model.sent for words in ("Ferro", "cyst", "scan"))


def test_it_is_not_there_is_not_said_of_what_the_model_could_not_see(opened, model):
    model.script = ["NOT_FOUND"]
    assert "cyst" in asking(opened(**KEPT))("any ban on lifting heavy furniture upstairs")["text"]


def test_a_mistyped_title_keeps_everything_back_and_status_names_it(opened, model):
    assistant = opened(model_exclude_chats=("Dr Fero",))
    assert "MIZEH_MODEL_EXCLUDE_CHATS" in assistant.ask("where are the tiles")["text"]
    assert model.bodies == []
    assert '"Dr Ferro" is #' in assistant.status()["services"]["Model"]


def test_the_models_server_is_not_sent_those_chats_to_embed(opened, model):
    with pytest.raises(MizehError, match="MIZEH_MODEL_EXCLUDE_CHATS"):
        opened(embeddings="stub", **KEPT).embed()
    assert model.embedded == []


def test_a_password_reaches_the_model_only_when_it_is_asked_for(ask, model):
    model.script = ["Otter#7714"]
    assert ask("what is the shed password")["headline"] == "Otter#7714"
    assert "Otter#7714" in model.sent
    for question in ("how much is the kayak repair", "what is the password of the bank"):
        model.requests.clear()
        model.script = [
            calls(call("search", {"text": "shed"}), call("search", {"text": "Otter", "exact": True})),
            "400",
        ]
        ask(question)
        assert "HIDDEN_CODE_1" in model.sent
        assert "7714" not in model.sent


def test_a_hidden_code_that_proves_to_be_the_answer_still_reaches_the_owner(ask, model):
    model.script = [calls(call("search", {"text": "shed"})), "HIDDEN_CODE_1"]
    assert ask("how do I get into the boat hut")["headline"] == "Otter#7714"
    assert "7714" not in model.sent
