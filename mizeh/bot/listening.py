"""A question asked by voice note. The bot first says what it heard, since a misheard question gets a wrong answer."""

from mizeh.assistant import Assistant
from mizeh.bot.formatting import for_whatsapp
from mizeh.bot.mailbox import Mailbox
from mizeh.bot.sorting import thread_of
from mizeh_core.errors import MizehError
from mizeh_core.language.layout import lay_out
from mizeh_core.language.text import language_of
from mizeh_core.sources.records import AttachmentRecord, LiveMessage
from prompts.wording import wording


def _hear(assistant: Assistant, note: AttachmentRecord) -> tuple[str, str]:
    """The words, if any, and what to tell the owner."""
    language = language_of(assistant.brief_question())
    try:
        words = assistant.transcribe(note)
    except MizehError as error:
        return "", lay_out([wording(language)("voice.failed"), str(error)], language)
    language = language_of(words) if words else language
    say = wording(language)
    return words, lay_out([say("voice.heard", words=words) if words else say("voice.silent")], language)


def listen_next(mailbox: Mailbox, assistant: Assistant) -> bool:
    """Whether there was a voice note."""
    letters = mailbox.letters("spoken", 1)
    if not letters:
        return False
    message = letters[0].item
    assert isinstance(message, LiveMessage)
    assert message.attachment
    if mailbox.has_seen(message.id):
        mailbox.discard(letters)
        return True
    words, notice = _hear(assistant, message.attachment)
    address, thread = message.chat.addresses[0], thread_of(message)
    with mailbox.writing():
        mailbox.post(address, thread, for_whatsapp(notice))
        if words:
            mailbox.add_once(message.id, address, thread, message.timestamp, words)
        mailbox.see(message.id)
        mailbox.discard(letters)
    return True
