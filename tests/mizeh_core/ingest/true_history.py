"""What really happened on a phone, and the copies of it that each source would give at any moment."""

import time
import zipfile
from dataclasses import dataclass, replace

from mizeh_core.sources.records import Account, Amendment, AttachmentRecord, LiveMessage
from tests.stand_ins.databases import Said, write_android, write_apple

IDO, WREN, BAND = "972500000041@s.whatsapp.net", "972500000042@s.whatsapp.net", "120363000000000043@g.us"
PEOPLE = {IDO: "Ido Marsh", WREN: "Wren Calloway"}
MEMBERS = {IDO: [IDO, None], WREN: [WREN, None], BAND: [IDO, WREN, None]}
OWNER = Account(("+972500000040",), shown_name="Pia Sorrel")
START, OPENING = 1_760_000_400, 4
WORDS = ("oboe", "tuba", "harp", "lute", "drum", "gong", "bell", "fife", "viola", "banjo", "organ")


@dataclass(frozen=True)
class Told:
    number: int
    chat: str
    sender: str | None
    time: int
    has_file: bool = False
    is_edited: bool = False
    is_deleted: bool = False

    @property
    def id(self):
        return f"K{self.number}"

    @property
    def file_name(self):
        return f"sheet{self.number}.txt"

    @property
    def file_text(self):
        return f"Music sheet {self.number} for the {WORDS[self.number % len(WORDS)]}"

    @property
    def text(self):
        words = " ".join(WORDS[(self.number * step) % len(WORDS)] for step in range(1, 4 + self.number % 3))
        return (
            None
            if self.has_file or self.is_deleted
            else f"{words} no{self.number} {'later' if self.is_edited else 'soon'}"
        )


class Phone:
    def __init__(self):
        self.now, self.band_title, self.told = START, "Brass band", []
        for chat, members in MEMBERS.items():
            for turn in range(OPENING):
                self.say(chat, members[turn % len(members)])

    def say(self, chat, sender, *, has_file=False, pause=420):
        self.now += pause
        self.told.append(Told(len(self.told), chat, sender, self.now, has_file))
        return self.told[-1]

    def change(self, message, **how):
        self.told[message.number] = replace(self.told[message.number], **how)
        return self.told[message.number]

    @property
    def names(self):
        return {**PEOPLE, BAND: self.band_title}

    def export(self, folder, chat, hours):
        def line(message):
            stamp = time.strftime("%d/%m/%Y, %H:%M", time.gmtime(message.time + 3600 * hours))
            words = f"{message.file_name} (file attached)" if message.has_file else message.text
            words = (
                "This message was deleted"
                if message.is_deleted
                else words + " <This message was edited>" * message.is_edited
            )
            return f"{stamp} - {PEOPLE.get(message.sender, OWNER.shown_name)}: {words}\n"

        told, name = (
            [message for message in self.told if message.chat == chat],
            f"WhatsApp Chat with {self.names[chat]}",
        )
        folder.mkdir()
        with zipfile.ZipFile(folder / f"{name}.zip", "w") as export:
            export.writestr(f"{name}.txt", "".join(map(line, told)))
            for message in (message for message in told if message.has_file and not message.is_deleted):
                export.writestr(message.file_name, message.file_text)
        return told

    def database(self, folder, *, is_android):
        def said(m):
            kind = "deleted" if m.is_deleted else "document" if m.has_file else "text"
            file = m.file_name if kind == "document" else None
            return Said(m.id, m.chat, m.sender, m.time, m.text, kind, file, edited=m.is_edited and not m.is_deleted)

        in_order = sorted(self.told, key=lambda message: message.chat)
        (write_android if is_android else write_apple)(folder, list(map(said, in_order)), self.names)
        (folder / "Media").mkdir()
        for message in (message for message in self.told if message.has_file and not message.is_deleted):
            (folder / "Media" / message.file_name).write_text(message.file_text)
        return list(self.told)

    def _account(self, jid):
        return Account((jid if jid == BAND else f"+{jid.partition('@')[0]}",), self.names[jid])

    def event(self, message):
        """Of the message as it now stands: its sending, its edit or its deletion."""
        chat = self._account(message.chat)
        if message.is_deleted or message.is_edited:
            return Amendment(message.id, self.now * 1000, chat, message.text)
        sender = message.sender and self._account(message.sender)
        file = {"attached": f"📎 {message.file_name}", "attachment": AttachmentRecord("document", message.file_name)}
        return LiveMessage(message.id, message.time, chat, sender, message.text, **(file if message.has_file else {}))
