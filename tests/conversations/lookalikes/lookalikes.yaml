# Something that only looks like the answer stands close to it. Invented. Today is Monday 2026-06-15.
- name: what was paid to a firm is the sum of its bills
  turns:
    - say: how much did I pay Heron Lodge
      kind: total
      headline: 1,950
- name: a credit note is not the bill
  turns:
    - say: how much was the Heron Lodge bill
      headline: 1,300
- name: a credit note is not what was charged
  turns:
    - say: what did Heron Lodge charge
      no_answer: [₪150]
- name: a credit note answers for itself
  turns:
    - say: how much was the Heron Lodge credit note
      headline: "150"
- name: a credit note that names no bill goes with its issuer's only run
  turns:
    - say: how much did I spend at the dentist
      headline: 1,950
- name: the asker's own yes does not say who has their ladder
  turns:
    - say: who has my ladder now
      found: closest
      answer: [Wren]
- name: his question is not his answer, nor is what he wrote days later
  turns:
    - say: What did Osip ask me?
      answer: [canoe]
    - say: what did he answer
      found: closest
      answer: [no reply]
- name: an empty day is said to be empty, though tomorrow has a plan
  turns:
    - say: what do I have today
      answer: [nothing planned for today, Coffee]
- name: a month in a correction is not someone's surname
  turns:
    - say: What did Tamar write in March?
      answer: [kiln]
    - say: sorry, I meant May
      people: [Tamar Orlen]
      answer: [glaze]
- name: a request that was never agreed to is no promise
  turns:
    - say: my to-dos
      text: [catalogue]
      no_text: [promises]
- name: a thing that is named like a deed can be promised
  turns:
    - say: what did I promise Tamar
      answer: [price list]
- name: any word of a title names the group to catch up on
  turns:
    - say: catch me up on the circle
      kind: catch_up
      chats: [Pottery Circle]
- name: several last messages are called so
  turns:
    - say: last 2 messages from Tamar
      answer: [The last messages]
