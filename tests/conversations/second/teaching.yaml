# Aliases are shared by all threads, so each conversation teaches one that no other uses.
- name: a saved father needs no teaching
  turns:
    - say: מה אבא שלי מצא בבוידעם
      people: [אבא ❤️]
      evidence: [האקורדיון]

- name: a saved father, asked for in English
  turns:
    - say: what did my father write
      people: [אבא ❤️]

- name: someone else's mother is a contact of her own
  turns:
    - say: מה אמא של יובל כתבה
      people: [אמא של יובל]
      evidence: [כינים]

- name: an unsaved mother with a topic is searched for, and the reply says so
  turns:
    - say: what did my mother say about invitations
      text: [I do not know who]
      evidence: [linen paper]

- name: an unsaved mother is asked about once
  turns:
    - say: what did my mother say
      asks: missing_context
    - say: Elizabeth Carver
      people: [Elizabeth Carver]
      evidence: [linen paper]
    - say: מה אמא שלי כתבה
      now: '2026-06-18T09:00:00'
      people: [Elizabeth Carver]

- name: a relation taught outright
  turns:
    - say: הגיסה שלי זאת נעמה בר לב
    - say: מה רז כתב
      people: [רז טולדנו]
    - say: מה הגיסה שלי אמרה על הקייטרינג
      people: [נעמה בר לב]
      evidence: [מקדמה של 600]

- name: teaching waits for the choice
  turns:
    - say: השכנה שלי זאת רונית
      asks: entity_match
      options: [רונית אזולאי, Ronit Feldman, רונית גולן]
    - pick: רונית גולן
    - say: מה השכנה שלי כתבה
      now: '2026-06-18T09:00:00'
      people: [רונית גולן]
      evidence: [מעיל סגול]

- name: a nickname for the person in focus outlives the focus
  turns:
    - say: what did robert say about the plotter
      people: [Robert Lindqvist]
    - say: call him Viking
    - say: did viking mention the wifi
      now: '2026-06-18T09:00:00'
      people: [Robert Lindqvist]
      evidence: [heron42]

- name: a nickname that needs two clarifications
  turns:
    - say: call her Maestra
      asks: missing_context
    - say: laura
      asks: entity_match
      options: [Laura March, Laura Benedetti]
    - pick: Laura Benedetti
    - say: what did bill say
      people: [Bill Sutton]
    - say: what did Maestra write
      people: [Laura Benedetti]
      evidence: [catalogue proofs]
