# What is coming. "Now" is Monday 15 June 2026, noon. Model-written.
- name: a moved plan is on its new day alone, and keeps its hour and its subject
  turns:
    - say: what do I have on Thursday
      kind: upcoming
      since: 2026-06-18
      until: 2026-06-18
      text: [16:00 (changed), pushed to Thursday, Haircut]
      no_text: [4pm, תחרות]
    - say: מה יש מחר
      no_text: [Haircut, studio tour]

- name: a postponed plan takes its hour with it
  turns:
    - say: מה מתוכנן ב22/6
      text: ["16:00", התחרות]

- name: a cancelled plan is left out
  turns:
    - say: any plans for saturday
      text: [I found nothing planned]
      evidence: []
    - say: מה יש לי מחר
      no_text: [צילום]

- name: a cancellation that is only supposed changes nothing
  turns:
    - say: plans for friday?
      text: [studio tour is moved]

- name: a declined proposal is left out, and a counter-offer replaces it
  turns:
    - say: do i have anything wednesday
      text: ["11:30", mortgage]
      no_text: [Squash, "10:00", ארוחת ערב]
    - say: אני פנויה בחמישי?
      text: [ארוחת ערב]

- name: a group's plan outlives one member's refusal, and its reminder is not a second item
  turns:
    - say: what's on Wednesday
      text: ["[2] 18:00", Glazing workshop]
      no_text: ["[3]"]

- name: a bare day gets its subject from before it, and its hour from after it
  turns:
    - say: מה יש מחר
      text: ["07:30", לגזום את הלימון]

- name: documents give their line, and share it with a message on the same plan
  turns:
    - say: anything happening next week
      text: ["10:40", "Due date: 25/06/2026", (last day), Piano tuning]
      no_text: [Larkspur, Billing period, "[6]"]
      before: [["10:40", Piano tuning]]
    - say: what do i have in july
      text: ["06:25", Departure, Gas bill]

- name: with no period it is a week, without small talk, or what is over
  turns:
    - say: what's coming up
      since: 2026-06-15
      until: 2026-06-21
      no_text: [see you tomorrow, שבת שלום, metronome, הטכנאי]
      text: [studio tour]

- name: a date that was set months ago
  turns:
    - say: plans for October 15
      text: [kiln opening]

- name: a follow-up looks ahead too
  turns:
    - say: what's on next week
    - say: and friday?
      kind: upcoming
      since: 2026-06-19

- name: a bare day that is still to come
  turns:
    - say: tomorrow?
      kind: upcoming

- name: with one person, or in one group
  turns:
    - say: what do I have with Felix this week
      text: [mortgage]
      no_text: [Haircut]
    - say: what's planned in Pottery Circle
      text: [Glazing]
      no_text: [Haircut]
