"""The files that came with an export."""

from dataclasses import replace

from mizeh_core.errors import NoTextError, UnreadableError, as_unreadable
from mizeh_core.reports import Report
from mizeh_core.settings import Settings
from mizeh_core.sources.documents import attachment_title, is_document, read_document
from mizeh_core.sources.endings import has_ending, with_ending
from mizeh_core.sources.entries import FileEntry
from mizeh_core.sources.media_kinds import file_attachment
from mizeh_core.sources.records import ON_DISK, ChatRecord, MessageRecord
from mizeh_core.sources.whatsapp.web import MEDIA_FOLDER


def take_attachments(chat: ChatRecord, beside: dict[str, FileEntry], settings: Settings) -> None:
    """Take each message's file out of `beside`, note where it is, and read it now if it is a document."""
    for position, message in enumerate(chat.messages):
        if not (attachment := message.attachment):
            continue
        if file := beside.pop(f"{MEDIA_FOLDER}/{attachment.name}", None) or beside.pop(attachment.name, None):
            named = with_ending(file)
            if not has_ending(named.name):
                chat.notes.append(Report("files.attachment_unknown", name=file.name))
            if named.name != file.name:
                attachment = file_attachment(named.name)
            is_read = is_document(named) and _add_document(chat, message, file, settings)
            found = attachment._replace(location=file.key, size=file.size, derivation="file" if is_read else "")
            chat.messages[position] = message._replace(attachment=found)


def _add_document(chat: ChatRecord, message: MessageRecord, file: FileEntry, settings: Settings) -> bool:
    try:
        with as_unreadable():
            document = read_document(with_ending(file), settings, scans_wait=True)
    # A scan, which `mizeh media` reads.
    except NoTextError:
        return False
    except UnreadableError as error:
        chat.notes.append(Report("files.attachment_left_out", name=file.name, cause=error))
        return False
    chat.notes += [Report("files.in_attachment", name=file.name, note=note) for note in document.notes]
    # Its message finds it by its place, which has no ending added.
    placed = replace(document, key=ON_DISK + file.key, title=attachment_title(document.title))
    chat.attachments.append(replace(placed, source="whatsapp", time=message.time, sender=message.sender))
    return True
