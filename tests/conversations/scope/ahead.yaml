- name: the visit to come leads, though an old one has the question's verb
  turns:
    - {say: when is Emil coming, answer: ["2026-06-18"], no_answer: [Coming at 14]}

- name: a weekday in the present tense is the one to come
  turns:
    - {say: is there yoga on Friday, answer: [cancelled], no_answer: [rooftop]}

- name: a weekday that something is from is the one that passed
  turns:
    - {say: is there a yoga update from Friday, answer: [rooftop]}

- name: what is owed is what remains
  turns:
    - {say: how much does Emil still owe me, answer: ["350"], before: [["350", "400"]]}
