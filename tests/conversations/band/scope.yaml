# Direction, scope, and numbers that are no dates.
- name: what I wrote to someone is mine
  turns:
    - say: what did I write to Dana Peled
      text: [snare drum, wash the kayak]
      no_text: [audition, basement]

- name: a count of mine in a group is not the other person's
  turns:
    - say: how many messages did I send to Dana Peled in Band
      answer: ["2"]
      chats: [Band]

- name: what I said on a topic quotes me
  turns:
    - say: what did I say about the kayak
      answer: [wash the kayak]
      no_text: [crack]

- name: a group can be ruled out
  turns:
    - say: what did Dana Peled write, not in Band
      chats: []
      evidence: [audition]
      no_evidence: [Tape it]

- name: an amount is no year
  turns:
    - say: what did Dana Peled say about the 2000 shekels
      since: ""
      answer: [amplifier]

- name: a fraction is no date
  turns:
    - say: who wrote about 1/2 cup
      since: ""
      text: [buttermilk]
