# What Mizeh says in English. A key that ends in .one is used when its count is 1.
language: English

ask.entity_match: Which {name} do you mean?
ask.name_parsing: "“{name}” can be read in more than one way. Which do you mean?"
ask.pronoun: Who do you mean by “{name}”?
ask.relative: Who is “{name}”? I will remember it.
hint.options: Reply with a number or a name, “all”, “none” or “cancel”.
hint.name: Reply with a name, or “cancel”.
hint.name_or_options: Reply with a number or any name, or “cancel”.
again: I could not tell who that is.
cancelled: OK, I dropped “{question}”.
gave_up: I still could not tell who you mean, so I dropped “{question}”. Ask again with a full name.
replaced: I dropped the earlier question, “{question}”.
expired: The earlier question, “{question}”, waited over a day, so I dropped it.

option.whatsapp: WhatsApp
option.messages: "{count} messages"
option.messages.one: 1 message
option.silent: never wrote
option.last: last {when}
option.direct: one-to-one
option.groups: in {groups}
option.paperless: Paperless
option.document: document
option.more: "{count} more"
option.contact: a contact, nothing in the archive
option.topic: mentions {topic}
option.reading: read as “{name}” + “{rest}”
option.whole: read as the name “{name}”
today: today
yesterday: yesterday

empty_question: Type a question, such as “What did Dana ask me?”.
long_question: The question is over the limit of {count} characters, so shorten it.
empty_archive: The archive is empty, so import a WhatsApp export or a document with `mizeh import PATH`.
help: Ask about your chats and documents, such as “What did Dana ask me?” or “When does the lease end?”.
thanked: Any time.
no_menu: No question of mine is waiting for a number, so ask yours again.
not_embedded: Part of the archive was searched by words only. To search it by meaning too, run `mizeh embed`.
failed: Something went wrong, and I could not answer. Try again; the server's log has the cause.
unknown_person: I know nobody called “{name}”. Check the name with `mizeh people`.
taught: From now on “{alias}” means {name}. To undo it, run `mizeh people unalias`.
bound: Questions here are now about {name}. Send @ to stop.
unbound: Questions here are about everyone again.
took: I took “{typed}” to mean {name}.

kind.search: Messages and documents
kind.recent: The latest
kind.asked: Questions and requests
kind.last: The last message
kind.first: The first message
kind.last.documents: The last document
kind.first.documents: The first document
kind.last_talked: The last exchange
kind.count: Messages counted
kind.count.documents: Documents counted
kind.most: Who wrote most
kind.who: What the archive holds
role.from: from {names}
role.to: to {names}
role.with: with {names}
role.about: about {names}
role.any: involving {names}
mine: from you
stranger: naming “{name}”
in_chats: in {names}
in_document: in “{title}”
topic: on “{topic}”
period.day: on {since}
period.range: from {since} to {until}
period.since: since {since}
period.until: until {until}
and: "{first} and {last}"

count.messages: "{count} messages"
count.messages.one: 1 message
count.documents: "{count} documents"
count.documents.one: 1 document
at_least: at least {amount}
closest: I found nothing that answers this directly. This is only the closest.
nothing: I found nothing relevant.
searched: "Searched: {reading}"
begins: The chat “{title}” goes back to {date}.
archive_begins: The archive's messages begin on {date}.
only_contact: "{name} is a contact with no messages or documents here."
not_in_directory: Nobody in the directory is called “{name}”, so I searched the text.
no_text: (media, or a deleted message)
more: There is more. Add a topic or a date to narrow it down.

fallback: The model gave no usable answer ({reason}), so here are quotations.
reason.empty: its reply was empty
reason.nonsense: its reply did not rest on the sources
unsupported: "Not in the sources, so check: {figures}"
