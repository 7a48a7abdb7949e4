# Figures from a run of documents. "Now" is Monday 15 June 2026, noon. Model-written.
- name: a receipt is not added to its bill
  turns:
    - {say: what did water run us in total, answer: [395]}

- name: the bill that came in a month
  turns:
    - {say: how much was the water bill that arrived in december, answer: [162]}

- name: the bill for a month
  turns:
    - {say: how much was the water bill for december, answer: [233]}

- name: a month's bill
  turns:
    - {say: how much was december's water bill, answer: [233]}

- name: hours beside a rate
  turns:
    - {say: how many hours did i work in total on my payslips, answer: [113]}

- name: a label that no list names
  turns:
    - {say: total tips on my payslips, answer: [775]}
