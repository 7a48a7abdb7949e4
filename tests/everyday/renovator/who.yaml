- name: two rachels phone
  turns:
  - say: rachels phone number
    asks: entity_match
  - pick: Rachel Stern
    answer:
    - 555-0133|050-5550133|50-5550133|0505550133|972505550133|555 0133
- name: two rachels latest
  turns:
  - say: what did rachel write me last
    asks: entity_match
  - pick: Rachel Adler
    answer:
    - soup pot
    people:
    - Rachel Adler
- name: two yossis latest
  turns:
  - say: מה יוסי כתב לי לאחרונה
    asks: entity_match
  - pick: יוסי לוי
    answer:
    - לראות את הדירה
    people:
    - יוסי לוי
- name: two yossis phone
  turns:
  - say: טלפון של יוסי
    asks: entity_match
  - pick: יוסי כהן
    answer:
    - 555-0125|053-5550125|53-5550125|0535550125|972535550125|555 0125
- name: davids
  turns:
  - say: last message from david
    asks: entity_match
  - pick: David Pearl
    answer:
    - in writing|General meeting
    people:
    - David Pearl
- name: name with trade
  turns:
  - say: מה הטלפון של יוסי הנגר
    answer:
    - 555-0125|053-5550125|53-5550125|0535550125|972535550125|555 0125
- name: landlord by role
  turns:
  - say: my landlords number
    answer:
    - 555-0126|054-5550126|54-5550126|0545550126|972545550126|555 0126
- name: topic settles the name
  turns:
  - say: who did david say my copyeditor is
    answer:
    - Priya
- name: sister by relation
  turns:
  - say: where is my sister staying when she comes
    answer:
    - Yehoshafat|German Colony
- name: who is
  turns:
  - say: מי זאת מריסל
    answer:
    - מטפלת
- name: who said
  turns:
  - say: who warned us about linguafast
    answer:
    - Ben Ostrow
- name: who recommended
  turns:
  - say: who recommended the orthodontist dr gelbart
    answer:
    - חנה וייס
- name: to, not from
  turns:
  - say: what did i ask debbie to bring from the states
    answer:
    - ziplocs
- name: architect by role
  turns:
  - say: מייל של האדריכלית
    answer:
    - liat@segev-arch.example
- name: cover
  turns:
  - say: who covers for katrin when shes away
    answer:
    - Jonas
