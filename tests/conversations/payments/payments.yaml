# Payments that were only told in chats. "Now" is Monday 15 June 2026, noon. Model-written.
- name: money that came in counts once, whoever tells of it
  turns:
    - {say: how much has tobias paid me in total, kind: total, answer: [350], no_text: [photos]}

- name: a mark, and money from someone else, did not come from her
  turns:
    - {say: כמה קיבלתי מנעמה סהכ, kind: total, answer: [450], no_text: [מסבתא, במבחן]}

- name: slang tells of a payment
  turns:
    - {say: add up what i sent tobias for pizza, kind: total, answer: [190]}

- name: a word for a sum is no surname
  turns:
    - {say: כמה שילמתי לנעמה סהכ, kind: total, answer: [125]}

- name: a payment to another is not one to him
  turns:
    - {say: how much did i pay tobias altogether, kind: total, answer: [190], no_text: [plumber]}

- name: payments are counted by the chat's name and the message together
  turns:
    - {say: how many piano lessons have i paid for, kind: bill_count, text: [3 payments]}

- name: a verb does not block, and a matter that was never paid for gets no sum
  turns:
    - {say: total i splurged on piano lessons, kind: total, answer: [340]}
    - {say: how much did i pay tobias for skiing in total, no_text: [Added up]}
