# How people talk between their questions.
- name: thanks is no question, and keeps the person
  turns:
    - say: מה ציפי אמרה?
    - say: תודה רבה
      evidence: []
    - say: 👍
      evidence: []
    - say: ומה היא שאלה?
      not_people: [Doron Yaskovich]

- name: a number with no menu is not searched for
  turns:
    - say: "1"
      evidence: []
      text: [No question]

- name: a word of a group's title says which one is meant
  turns:
    - say: What did Doron Yaskovich from work say?
      people: [Doron Yaskovich]
      no_text: [“work”]
    - say: מה ציפי מהבניין אמרה?
      no_text: [מהבניין]

- name: being told to call someone teaches no name
  turns:
    - say: call Anna May tomorrow
      no_text: [From now on]
    - say: call Anna May back
      no_text: [From now on]

- name: the group is the one just asked about
  turns:
    - say: Who wrote most in Platform Team?
    - say: how many messages are in the group?
      chats: [Platform Team]

- name: how many counts what was counted last
  turns:
    - say: How many messages did Anna May send?
    - say: and how many did Doron Yaskovich send?
      text: [Messages counted from Doron Yaskovich]

- name: a bare question word stays on the last question
  turns:
    - say: מה Doron Yaskovich אמר על ליסבון?
    - say: מתי?
      people: [Doron Yaskovich]

- name: not knowing keeps the question
  turns:
    - say: מה דורון שאל אותי?
      asks: entity_match
    - say: לא יודע
      asks: entity_match

- name: what someone wanted is what they asked
  turns:
    - say: What did Doron Yaskovich want?
      evidence: [לברלין]

- name: the time of day is no topic
  turns:
    - say: What did Doron Yaskovich write yesterday evening?
      no_text: [“evening”]

- name: a question about a document keeps its sender in focus
  turns:
    - say: What did דורון אלוני send me?
    - say: when is it due?
    - say: what did he ask?
      people: [דורון אלוני]
