"""The files of one import, or of one zip, that nothing has taken yet. A chat takes its attachments from among them."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath

from mizeh_core.sources.databases.places import without_belongings
from mizeh_core.sources.entries import FileEntry
from mizeh_core.sources.whatsapp.web import MEDIA_FOLDER, is_named_as_web_chat


class Unread:
    def __init__(self, entries: Sequence[FileEntry], *, with_databases: bool) -> None:
        """`with_databases` says that databases are read, and so take their own media."""
        self._media = {entry.path.parent / MEDIA_FOLDER for entry in entries if is_named_as_web_chat(entry.name)}
        self._folders: dict[PurePosixPath, dict[str, FileEntry]] = defaultdict(dict)
        self._searched: set[PurePosixPath] = set()
        for entry in without_belongings(entries) if with_databases else entries:
            folder, name = self._place(entry)
            self._folders[folder][name] = entry

    def _place(self, entry: FileEntry) -> tuple[PurePosixPath, str]:
        """A file's folder and its name there. The files in a Web export's media folder count as beside its chat."""
        folder = entry.path.parent
        return (folder.parent, f"{MEDIA_FOLDER}/{entry.name}") if folder in self._media else (folder, entry.name)

    def __contains__(self, entry: FileEntry) -> bool:
        folder, name = self._place(entry)
        return name in self._folders[folder]

    def take(self, entry: FileEntry) -> bool:
        """Whether it was still there."""
        folder, name = self._place(entry)
        return self._folders[folder].pop(name, None) is not None

    def beside(self, entry: FileEntry) -> dict[str, FileEntry]:
        """By name. What is removed from it is taken."""
        return self._folders[self._place(entry)[0]]

    def possible_chats(self, entry: FileEntry) -> list[FileEntry]:
        """The text files that could have it as an attachment. Those of a folder are given once."""
        folder, _ = self._place(entry)
        if folder in self._searched or len(self._folders[folder]) <= 1:
            return []
        self._searched.add(folder)
        return [file for file in self._folders[folder].values() if file.suffix == ".txt" and file.path.parent == folder]
