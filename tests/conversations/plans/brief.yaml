# The brief. "Now" is Monday 15 June 2026, noon. Model-written.
- name: two days' plans, who is waiting, and the bills of two weeks
  turns:
    - say: brief me
      kind: brief
      text: [recital, לגזום, Waiting for your answer, המשקפיים, Bills due, "184.20"]
      no_text: [Gas bill, mortgage]

- name: asking about today is the brief, and another day is not
  turns:
    - say: מה יש לי היום
      kind: brief
      text: [recital, "184.20"]
    - say: ומחר?
      kind: upcoming
      no_text: [recital]

- name: a quiet day
  turns:
    - say: my day
      now: 2026-12-01T08:00:00
      text: [I found nothing planned for today or tomorrow]
