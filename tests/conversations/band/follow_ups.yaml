# Follow-ups on the stored plan.
- name: more turns the page, to the end
  turns:
    - say: what did Omri write
      text: [juliet]
      no_text: [alpha]
    - say: more
      people: [Omri Tal]
      text: [alpha, alarm]
      no_text: [juliet]
    - say: עוד
      evidence: []

- name: the one before
  turns:
    - say: last message from Omri
      answer: [juliet]
    - say: the one before
      answer: [india]
    - say: and the one before that
      answer: [hotel]

- name: a corrected month
  turns:
    - say: what did Dana Peled write in March
      text: [weekend]
    - say: sorry, I meant April
      since: "2026-04-01"
      people: [Dana Peled]
      text: [basement]

- name: the other one of that name, after a full name
  turns:
    - say: what did Dana Peled write
    - say: oops, I meant the other Dana
      people: [Dana Weiss]

- name: a period from an earlier turn
  turns:
    - say: what did Omri write on 16 February
    - say: what did Dana Peled say that day
      since: "2026-02-16"
      until: "2026-02-16"
      text: [Tape it]

- name: a quotation's number gives the messages around it, in reading order
  turns:
    - say: what did Dana Peled say about glue
    - say: "1"
      kind: context
      before: [[crack, Tape it], [Tape it, Soundcheck]]
      text: [Soundcheck]

- name: the conversation, and who said it
  turns:
    - say: what is the alarm code
    - say: who said that
      answer: [Omri Tal]
    - say: show me the conversation
      text: [Whoever leaves last]

- name: at a menu, someone who is not on it
  turns:
    - say: what did Dana say about the kayak
      asks: entity_match
    - say: Omri
      people: [Omri Tal]
      text: [crack]
