"""The record's schema. Append only: migration N takes format N - 1 to format N."""

_FIRST = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO meta VALUES ('archive', lower(hex(randomblob(6)))), ('directory_version', '0');

-- A chat with a peer is one-to-one; any other is a group. Times are wall-clock seconds.
CREATE TABLE chats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    former_titles TEXT NOT NULL DEFAULT '[]',
    peer_id INTEGER,
    shape TEXT NOT NULL DEFAULT '',
    date_order TEXT NOT NULL DEFAULT '',
    order_is_known INTEGER NOT NULL DEFAULT 1
);
CREATE TABLE chat_addresses (address TEXT PRIMARY KEY, chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE);

-- A handle is one source's word on someone. People are worked out from handles, and are not stored.
CREATE TABLE handles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    chat_id INTEGER REFERENCES chats ON DELETE CASCADE,
    identifiers TEXT NOT NULL DEFAULT '[]',
    nicknames TEXT NOT NULL DEFAULT '[]',
    is_owner INTEGER NOT NULL DEFAULT 0,
    apart INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX handles_by_chat ON handles (chat_id);
CREATE TABLE links (
    first_id INTEGER NOT NULL REFERENCES handles ON DELETE CASCADE,
    second_id INTEGER NOT NULL REFERENCES handles ON DELETE CASCADE,
    PRIMARY KEY (first_id, second_id)
);
CREATE TABLE aliases (
    key TEXT PRIMARY KEY,
    alias TEXT NOT NULL,
    handle_id INTEGER NOT NULL REFERENCES handles ON DELETE CASCADE
);

CREATE TABLE messages (
    id INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL,
    handle_id INTEGER NOT NULL,
    time INTEGER NOT NULL,
    text TEXT,
    whatsapp_id TEXT
);
CREATE INDEX messages_by_chat ON messages (chat_id, time);
CREATE INDEX messages_by_handle ON messages (handle_id, time);
CREATE INDEX messages_by_time ON messages (time);
CREATE UNIQUE INDEX messages_by_whatsapp_id ON messages (whatsapp_id) WHERE whatsapp_id IS NOT NULL;
-- The latest edit of a live message, which can arrive before the message. No text means deleted.
CREATE TABLE amendments (whatsapp_id TEXT PRIMARY KEY, time INTEGER NOT NULL, text TEXT);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    time INTEGER,
    handle_id INTEGER,
    chat_id INTEGER,
    url TEXT,
    version TEXT NOT NULL,
    digest TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX documents_by_handle ON documents (handle_id, time);
CREATE INDEX documents_by_digest ON documents (digest);
-- Digests of what was forgotten, so that a sync does not bring it back.
CREATE TABLE forgotten (digest TEXT PRIMARY KEY, time INTEGER NOT NULL);

-- The rest is derived from the tables above.
-- What has changed since its passages were cut.
CREATE TABLE stale (id INTEGER PRIMARY KEY, chat_id INTEGER, document_id INTEGER, since INTEGER, until INTEGER);
-- A run of `size` messages from message `start`, or `size` characters of a document from offset `start`.
CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER,
    document_id INTEGER,
    first_time INTEGER,
    last_time INTEGER,
    start INTEGER NOT NULL,
    size INTEGER NOT NULL,
    indexed INTEGER NOT NULL DEFAULT 0,
    embedded INTEGER NOT NULL DEFAULT 0,
    handles TEXT NOT NULL,
    terms BLOB NOT NULL
);
CREATE INDEX passages_by_chat ON passages (chat_id, last_time);
CREATE INDEX passages_by_document ON passages (document_id, start) WHERE document_id IS NOT NULL;
CREATE INDEX passages_to_index ON passages (id) WHERE NOT indexed;
CREATE INDEX passages_to_embed ON passages (last_time) WHERE NOT embedded;
CREATE TABLE dropped_passages (id INTEGER PRIMARY KEY);
CREATE TABLE terms (term INTEGER PRIMARY KEY, passages INTEGER NOT NULL);
CREATE TABLE embeddings (digest INTEGER PRIMARY KEY, vector BLOB NOT NULL);
CREATE TABLE word_embeddings (id INTEGER PRIMARY KEY AUTOINCREMENT, word TEXT NOT NULL UNIQUE, vector BLOB NOT NULL);
""" + "".join(
    f"CREATE TRIGGER {table}_{event.lower()} AFTER {event} ON {table} BEGIN "
    "UPDATE meta SET value = value + 1 WHERE key = 'directory_version'; END;\n"
    for table in ("chats", "handles", "links", "aliases")
    for event in ("INSERT", "UPDATE", "DELETE")
)

_SECOND = """
-- Importing a chat looks for others of its title, and must not read every chat to do so.
CREATE INDEX chats_by_title ON chats (title);
CREATE INDEX chats_renamed ON chats (former_titles) WHERE former_titles != '[]';
CREATE INDEX chat_addresses_by_chat ON chat_addresses (chat_id);

CREATE TABLE cards (
    handle_id INTEGER PRIMARY KEY REFERENCES handles ON DELETE CASCADE,
    emails TEXT NOT NULL,
    addresses TEXT NOT NULL,
    birthday TEXT NOT NULL,
    organisation TEXT NOT NULL,
    job TEXT NOT NULL,
    phones TEXT NOT NULL DEFAULT '[]'
);

-- The WhatsApp ids of a reply and of the message that it quotes, which may not have come.
CREATE TABLE replies (whatsapp_id TEXT PRIMARY KEY, quoted_id TEXT NOT NULL) WITHOUT ROWID;
CREATE INDEX replies_by_quoted ON replies (quoted_id);

-- A table of its own, because SQLite reads through a document's whole text to reach a column added after it.
CREATE TABLE filings (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    labels TEXT NOT NULL,
    amount TEXT NOT NULL,
    currency TEXT NOT NULL,
    names TEXT NOT NULL
);

ALTER TABLE messages ADD COLUMN source TEXT NOT NULL DEFAULT 'export';
UPDATE messages SET source = 'live' WHERE whatsapp_id IS NOT NULL;

-- The file that a message carries. `text` is derived from it, and `derivation` says how: it is empty until then.
CREATE TABLE attachments (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    location TEXT NOT NULL,
    size INTEGER,
    seconds INTEGER,
    text TEXT,
    derivation TEXT NOT NULL,
    problem TEXT NOT NULL
);
CREATE INDEX attachments_unread ON attachments (kind) WHERE derivation = '';

-- The documents whose text a machine read from a picture.
CREATE TABLE derived_documents (
    document_id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
    derivation TEXT NOT NULL
);
"""

_THIRD = """
-- The ids of the chats that were joined to it, by which a setting may still name it.
ALTER TABLE chats ADD COLUMN former_ids TEXT NOT NULL DEFAULT '[]';
CREATE INDEX handles_of_owner ON handles (id) WHERE is_owner;
CREATE INDEX documents_by_chat ON documents (chat_id) WHERE chat_id IS NOT NULL;

-- A mark of each wording that an edit replaced.
ALTER TABLE amendments ADD COLUMN former TEXT NOT NULL DEFAULT '';

-- The digest of the document that an attachment became.
ALTER TABLE attachments ADD COLUMN digest TEXT NOT NULL DEFAULT '';
CREATE INDEX attachments_by_digest ON attachments (digest) WHERE digest != '';
CREATE TABLE own_files (digest TEXT PRIMARY KEY, key TEXT NOT NULL UNIQUE, title TEXT NOT NULL, time INTEGER);

-- A chat or a person that was forgotten, as a JSON object of digests and times.
CREATE TABLE forgotten_parties (id TEXT PRIMARY KEY, record TEXT NOT NULL, is_lifted INTEGER NOT NULL);
"""

_FOURTH = """
-- What the owner said is done, or is no plan: on each message or document that the entry rested on.
CREATE TABLE closings (
    message_id INTEGER REFERENCES messages ON DELETE CASCADE,
    document_id INTEGER REFERENCES documents ON DELETE CASCADE,
    sort TEXT NOT NULL,
    day TEXT NOT NULL
);
CREATE INDEX closings_by_message ON closings (message_id);
CREATE INDEX closings_by_document ON closings (document_id);
-- The id that a plan was given in a calendar file.
CREATE TABLE exported_plans (
    message_id INTEGER NOT NULL REFERENCES messages ON DELETE CASCADE,
    uid TEXT NOT NULL,
    PRIMARY KEY (message_id, uid)
);

-- The rest is derived, by a model. A reading is one request.
CREATE TABLE read_messages (
    message_id INTEGER PRIMARY KEY REFERENCES messages ON DELETE CASCADE,
    chat_id INTEGER NOT NULL,
    reading INTEGER NOT NULL,
    is_doubted INTEGER NOT NULL
);
-- A row is one step of a note. `follows` is the step before it, and `first_id` the first.
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id INTEGER NOT NULL,
    first_id INTEGER,
    follows INTEGER REFERENCES notes ON DELETE CASCADE,
    reading INTEGER NOT NULL,
    sort TEXT NOT NULL,
    state TEXT NOT NULL,
    handle_id INTEGER NOT NULL,
    what TEXT NOT NULL,
    day TEXT NOT NULL,
    hour TEXT NOT NULL,
    last_day TEXT NOT NULL,
    amount TEXT NOT NULL,
    ends_with_day INTEGER NOT NULL
);
CREATE INDEX notes_by_chat ON notes (chat_id);
CREATE INDEX notes_with_words ON notes (chat_id, reading) WHERE what != '';
CREATE INDEX notes_by_first ON notes (first_id);
CREATE INDEX notes_by_step_before ON notes (follows);
CREATE TABLE note_sources (
    note_id INTEGER NOT NULL REFERENCES notes ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (note_id, message_id)
) WITHOUT ROWID;
CREATE INDEX note_sources_by_message ON note_sources (message_id);
-- The messages of notes that have gone. They count as unread.
CREATE TABLE loose_sources (message_id INTEGER PRIMARY KEY REFERENCES read_messages ON DELETE CASCADE);

-- A message that changes or goes is unread again, and takes its notes with it. The model's own words on any note that
-- it wrote from then on may echo the message, so those go too.
CREATE TRIGGER message_unread AFTER DELETE ON read_messages BEGIN
    UPDATE notes SET what = '' WHERE chat_id = old.chat_id AND reading >= old.reading AND what != '';
    DELETE FROM notes WHERE id IN (SELECT note_id FROM note_sources WHERE message_id = old.message_id);
END;
CREATE TRIGGER source_loosed AFTER DELETE ON note_sources BEGIN
    INSERT INTO loose_sources SELECT message_id FROM read_messages
    WHERE message_id = old.message_id AND message_id NOT IN (SELECT message_id FROM loose_sources);
END;
CREATE TRIGGER message_changed AFTER UPDATE OF text, time ON messages
WHEN new.text IS NOT old.text OR new.time != old.time BEGIN DELETE FROM read_messages WHERE message_id = old.id; END;
CREATE TRIGGER attachment_changed AFTER UPDATE OF text, name ON attachments
WHEN new.text IS NOT old.text OR (new.name = '' AND old.name != '')
BEGIN DELETE FROM read_messages WHERE message_id = old.message_id; END;
CREATE TRIGGER attachment_removed AFTER DELETE ON attachments
BEGIN DELETE FROM read_messages WHERE message_id = old.message_id; END;
"""

_FIFTH = """
CREATE INDEX messages_by_handle_and_chat ON messages (handle_id, chat_id, time);
-- Derived: see index/sketches.py.
CREATE TABLE sketches (
    id INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE,
    chat_id INTEGER NOT NULL,
    first_time INTEGER NOT NULL,
    last_time INTEGER NOT NULL,
    bits BLOB NOT NULL
);
INSERT INTO meta SELECT 'sketched', '1' WHERE NOT EXISTS (SELECT 1 FROM passages);
"""

MIGRATIONS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH)
