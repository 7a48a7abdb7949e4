# What Mizeh says in English. A key that ends in .one is used when its count is 1.
language: English

ask.entity_match: Which {name} do you mean?
ask.name_parsing: "“{name}” can be read in more than one way. Which do you mean?"
ask.pronoun: Who do you mean by “{name}”?
ask.relative: Who is “{name}”? I will remember it.
ask.scope.group: Which group do you mean?
ask.scope.bill: Which bill do you mean?
ask.scope.invoice: Which invoice do you mean?
ask.scope.receipt: Which receipt do you mean?
ask.scope.policy: Which policy do you mean?
ask.scope.contract: Which contract do you mean?
ask.scope.lease: Which lease do you mean?
ask.scope.warranty: Which warranty do you mean?
ask.scope.ticket: Which ticket do you mean?
ask.scope.payslip: Which payslip do you mean?
ask.scope.statement: Which statement do you mean?
ask.scope.quote: Which quote do you mean?
ask.scope.prescription: Which prescription do you mean?
ask.scope.licence: Which licence do you mean?
hint.scope: Reply with a number or a word, or “cancel”.
hint.unlisted: "{count} more are not listed."
hint.unlisted.one: One more is not listed.
scope.again: That fits none of these.
scope.one: I can look at one of these at a time.
scope.gave_up: I still could not tell which you mean, so I dropped “{question}”.
hint.options: Reply with a number or a name, “all”, “none” or “cancel”.
hint.page: These are {first} to {last} of {total}. Reply with a number, a surname or a group to narrow them, “more” or “cancel”.
hint.last_page: These are {first} to {last} of {total}. Reply with a number, a surname or a group to narrow them, or “cancel”.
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
no_menu: No question of mine is waiting for a number, so ask yours again.
unfinished: The archive is still being indexed, so I could not search all of it. Ask again in a minute.
owner_unknown: >-
  I do not know which sender is you, so I cannot tell what is yours. Choose yourself under People on the page, or add
  `--me NAME` to an import.
not_embedded: Part of the archive was searched by words only. To search it by meaning too, run `mizeh embed`.
reply_refused: WhatsApp is not taking my reply. If it does not follow, ask in other words.
voice.heard: "I heard: “{words}”"
voice.silent: I heard no words in that voice note. Try again, or type the question.
voice.failed: I could not listen to that voice note, so please type the question.
failed: Something went wrong, and I could not answer. Try again; the server's log has the cause.
unknown_person: I know nobody called “{name}”. Check the name with `mizeh people`.
taught: From now on “{alias}” means {name}. To undo it, run `mizeh people undo`.
taught.moved: Until now it meant {names}.
bound: Questions here are now about {name}. Send @ to stop.
unbound: Questions here are about everyone again.
took: I took “{typed}” to mean {name}.

kind.search: Messages and documents
kind.recent: The latest
kind.asked: Questions and requests
kind.catch_up: What was written
catch_up.request: (for you)
catch_up.news: (news)
catch_up.left: "{count} more messages did not fit."
catch_up.left.one: One more message did not fit.
catch_up.skipped: I left out {count} reactions and attachments.
catch_up.skipped.one: I left out one reaction or attachment.
catch_up.unread: I did not read {count} earlier ones. Ask for a shorter period.
kind.waiting: Questions and requests that wait for you
kind.awaiting: What you are waiting for
kind.debts: unpaid debts
kind.promised: Open promises
waiting.heading: "Waiting for you: {names}"
waiting.none: I found nothing waiting for your answer
waiting.closed: "You answered:"
awaiting.heading: "You are waiting for {names}"
awaiting.none: I found nothing that you are still waiting for
awaiting.closed: "You got an answer:"
promised.heading: "Open promises to {names}"
promised.none: I found no open promise of yours
promised.closed: "This one looks kept:"
to_do.heading: "To do for {names}"
to_do.none: I found nothing that you still have to do
to_do.closed: "This one looks kept:"
debts.heading: "Looks unpaid: {names}"
debts.none: I found no message about an unpaid debt
debts.closed: "This one looks paid:"
debts.caveat: I only see payments that someone wrote about.
agenda.instead: "I found no answer to that. This is what I have for then:"
unknown_relative: I do not know who “{name}” is, so I searched everyone's messages.
owed.heading: "Promised to you by {names}"
owed.none: I found no open promise to you
owed.closed: "This one looks kept:"
loops.more: "There are {count} older ones: say “more”."
loops.more.one: "There is an older one: say “more”."
loops.lapsed: "The time for this one has passed, with no word on it:"
loops.others: "Still open, on other matters:"
namesake.closest: 'I found nothing on “{name}”. The closest is for {other}:'
namesake.known: 'With that first name I know: {names}.'
role.taken_from_chat: I took “{role}” to be {name}, going by your chat with them.
role.taken: 'I took “{role}” to be {name}, as “{title}” says.'
role.unknown: 'I do not know who your “{role}” is, so this is only the closest from anyone:'
no_reply: 'I found no reply to this:'
loops.closest: "The closest I have:"
kind.last: The last message
kind.first: The first message
kind.last.several: The last messages
kind.first.several: The first messages
kind.last.documents: The last document
kind.first.documents: The first document
kind.last_talked: The last exchange
kind.count: Messages counted
kind.count.documents: Documents counted
kind.upcoming: Plans
kind.brief: The brief
brief.question: brief me
brief.waiting: Waiting for your answer
brief.bills: Bills due within two weeks
brief.no_plans_today: I found nothing planned for today.
brief.no_plans: I found nothing planned for today or tomorrow.
brief.nothing: I found nothing planned for today or tomorrow, nobody waiting, and no bill due within two weeks.
agenda.today: Today, {day}
agenda.tomorrow: Tomorrow, {day}
agenda.also: Mentioned, but I saw no yes from you
agenda.left_out: "I left out {count} that I saw no yes to. Ask about a day to see them."
agenda.left_out.one: I left out one that I saw no yes to. Ask about a day to see it.
agenda.over: Earlier today
agenda.unagreed: "I found nothing that you agreed to. This was proposed or spoken of:"
agenda.about: "↳ about: {words}"
agenda.moved: (changed)
agenda.ends: (last day)
agenda.nothing: I found nothing planned for then.
kind.most: Who wrote most
kind.total: 'Bills added up'
kind.average: 'The average bill'
kind.highest: 'The highest bill'
kind.lowest: 'The lowest bill'
kind.change: 'The change between bills'
kind.bill_count: 'Bills counted'
count.bills: '{count} bills'
count.bills.one: '1 bill'
count.policies: '{count} policies'
count.policies.one: '1 policy'
bills.total: 'The total of {bills}'
bills.partial: '{amount}, with a total missing'
bills.each: '{amount} a bill'
bills.average: 'The average of {bills}'
bills.monthly: 'About {amount} a month'
bills.highest: 'The highest of {bills}: {source}'
bills.lowest: 'The lowest of {bills}: {source}'
bills.credited: 'After {amount} in credit.'
bills.credit_notes: 'And {count} credit notes.'
bills.credit_notes.one: 'And one credit note.'
bills.currencies: 'They are in different currencies, which I do not compare.'
bills.unread: 'Left out, since I could not read the total: {titles}'
bills.undated: 'Left out, with no date: {titles}'
bills.set_aside: 'Left out as something else: {titles}'
bills.no_total: 'total not read'
bills.no_date: 'no date'
bills.no_figure: 'I cannot work that out from these.'
bills.which: Of what? Name it, as in “total electricity this year”.
bills.none: 'I found no bills.'
bills.none_then: 'I found no such bill in that period. I have {bills}'
bills.closest: 'I found no bills for “{topic}” to work that out from. The closest I have:'
bills.not_computed: 'This is quoted, not worked out: I found no bills for it.'
told.total: 'Added up from {count} payments told in messages. Any that nobody wrote down are not in it.'
told.total.one: 'From 1 payment told in a message. Any that nobody wrote down are not in it.'
told.highest: 'The highest of {count} payments told in messages. Any that nobody wrote down are not among them.'
told.lowest: 'The lowest of {count} payments told in messages. Any that nobody wrote down are not among them.'
told.payments: '{count} payments'
told.payments.one: '1 payment'
told.only_written: 'Counted from messages. Any that nobody wrote down are not in it.'
told.with_bills: 'Together with {bills}'
told.times: '{count} times, going by the messages'
told.times.one: 'Once, going by the messages'
told.counted: 'I counted the separate occasions on which it was written about.'
change.up: 'Up {amount}'
change.down: 'Down {amount}'
change.none: 'No change'
change.between: 'From {before} to {after}'
change.uneven: 'The two periods do not have the same number of bills.'
change.too_few: 'I did not find two bills to compare. I have:'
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
closest: "I can't tell for sure. This is the closest I have:"
you: You
try_a_model: A chat model would look further. To connect one, run `mizeh model`.
nothing: I found nothing relevant.
searched: "Searched: {reading}"
begins: The chat “{title}” goes back to {date}.
archive_ends: The archive's newest message is from {date}. Import your chats again to bring it up to date.
archive_begins: The archive's messages begin on {date}.
only_contact: "{name} is a contact with no messages or documents here."
not_in_directory: Nobody in the directory is called “{name}”, so I searched the text.
no_text: (media, or a deleted message)
media.voice: voice note
media.audio: recording
media.photo: photo
media.video: video
media.sticker: sticker
media.document: document
media.other: media
derived.transcript: voice note, transcribed
derived.photo: read from a photo
derived.scan: read from a scan
derived.partly: "in part: {mark}"
unread_voice: "{count} voice notes there are still unread, so I could not search them."
unread_voice.one: 1 voice note there is still unread, so I could not search it.
more: "There is more: say “more”."

fallback: The model gave no usable answer ({reason}), so here are quotations.
model.nothing: I found nothing that answers this.
model.unsure: "I can't tell for sure. This is the likeliest:"
model.about: I took this to be about {names}.
model.kept_back: This touches a chat that is kept from the model, so it was answered without it.
reason.misquoted: it quoted words that are not in the sources
reason.link: it gave a link that is not in the sources
reason.value: it gave a figure that is not in the sources
reason.empty: its reply was empty
reason.cut: its reply was cut off
reason.nonsense: its reply did not rest on the sources
reason.language: its reply could not be read
reason.steps: it did not finish within its steps
reason.context: its context is too small
reason.exclusions: MIZEH_MODEL_EXCLUDE_CHATS names a chat that is not in the archive, so it was not asked; see `mizeh status`
step.first: Reading what the first search found
step.search: Searching for “{text}”
step.list: Looking through the messages
step.in: "{step} in {place}"
step.context: Reading around a message
step.document: Reading a document
step.people: Looking up the contacts
step.chats: Looking through the chats
step.calculate: Working out {expression}
step.again: Checking the answer again
unsupported: "Not in the sources, so check: {figures}"
no_more: That was all there is.
no_quotation: There is no quotation to show. Ask a question first.
assumed: Searched {scope}.
not_in_chats: outside {names}
count.chats: "{count} chats"
count.chats.one: "1 chat"
kind.context: The conversation around it
kind.source: Who wrote it
kind.more: The next page
kind.previous: The one before
kind.help: A short guide
kind.holdings: What the archive holds
kind.greeting: A greeting
kind.thanks: Thanks
kind.errand: A request to act
talk.greeting: Hello. Ask me about your chats and documents, or say “help”.
talk.thanks: Any time.
talk.errand: "I can only read your chats and documents: I cannot send messages, make calls or set reminders."
talk.more: There is no answer to go on from. Ask a question first.
talk.previous: There is no answer to go back from. Ask a question first.
guide: "I answer from your own WhatsApp chats and documents. Try:"
guide.person: Last message from {name}
guide.group: What was written in {name} this week?
guide.document: What is in {title}?
guide.others: What is the wifi password?
guide.then: After an answer, say “more”, or a quotation's number for the messages around it.
offer.alias: Should “{alias}” mean {name}? Reply “yes” to keep that. Otherwise, just ask your question.
offer.merge: Reply “yes” to make {names} one person.
offer.which: Which of them? Say it with their numbers, such as “1 and 3 are the same person”.
offer.declined: OK, I changed nothing.
merged: "{names} are now one person. To undo it, run `mizeh people split`."
from_card: "{name}, in your contacts"
nothing_about: I found nothing about “{topic}”.
closest.topic: "I can't tell for sure about “{topic}”. The closest I have:"
closest.person: "I found nothing on this for {name}. The closest is from {other}:"
earlier: "Earlier: {value} (as of {date})"
later: Since changed to {value} (on {date})
in_reply: "In reply to {name}: {words}"
close.which: Which one? Say it with its number, such as “done 2”.
reopen.which: Which one? Say it with its number, such as “undo 2”.
close.no_entry: The list has no [{number}].
close.not_a_note: "[{number}] is no plan, request or promise, so I left it."
close.done: "Closed [{number}]: “{words}”"
close.undo: It will not be listed again. To take that back, say “undo {number}”.
reopen.done: "[{number}] is open again: “{words}”"
loops.closed_by_you: "You closed this one yourself:"
# On the page, in place of those that name a command.
page.empty_archive: The archive is empty. Drop a WhatsApp export or a document on this page.
page.not_embedded: Part of the archive was searched by words only. To search it by meaning too, open Sources.
page.unknown_person: I know nobody called “{name}”. Check the name under People.
page.taught: From now on “{alias}” means {name}. You can change that under People.
page.merged: "{names} are now one person. You can split them again under People."
page.reason.exclusions: a chat that is kept from it is not in the archive, so it was not asked; see Model
