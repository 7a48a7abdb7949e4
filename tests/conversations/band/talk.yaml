# Politeness, the guide, and statements that only look like teaching.
- name: politeness is not searched for
  turns:
    - say: hey, sorry to bother you but could you please tell me what the alarm code is? thanks so much
      topic: alarm code
      answer: ["6402"]

- name: the guide's examples come from the archive
  turns:
    - say: what can you do
      kind: help
      evidence: []
      text: [Dana Peled, Band]

- name: the archive's chats are listed
  turns:
    - say: which chats do you have
      text: [Band, Dana Weiss]

- name: an errand is refused, with no menu
  turns:
    - say: remind me tomorrow to call Dana
      kind: errand
      evidence: []

- name: never mind drops one question and answers the next
  turns:
    - say: what did Dana say
      asks: entity_match
    - say: never mind, what's the alarm code
      text: [dropped]
      answer: ["6402"]

- name: a statement teaches nothing without a yes
  turns:
    - say: The winner is Omri
      no_text: [From now on]
    - say: call Omri urgent
      no_text: [From now on]
    - say: what did urgent write
      people: []
    - say: what did the winner write
      people: []

- name: a yes keeps the alias
  turns:
    - say: call Omri drummer
      text: [“yes”]
    - say: yes please
      text: [From now on]
    - say: what did drummer write
      people: [Omri Tal]

- name: an offer lapses after one turn
  turns:
    - say: call Omri drummer
    - say: what is the alarm code
    - say: "yes"
      no_text: [From now on]

- name: a card gives the phone number
  turns:
    - say: omri's phone
      answer: [052-5550144]
