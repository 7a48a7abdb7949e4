# Replies to a numbered question, as people type them.
- name: a number with a bracket
  turns:
    - say: מה רונית כתבה
      asks: entity_match
      options: [רונית אזולאי, Ronit Feldman, רונית גולן]
    - say: 3)
      chose: 3

- name: a number with a hash
  turns:
    - say: any messages from mark?
      asks: entity_match
    - say: '#2'
      chose: 2

- name: a number spelled out
  turns:
    - say: תראי לי הודעות של איתן
      asks: entity_match
    - say: מספר שתיים
      chose: 2

- name: a feminine ordinal
  turns:
    - say: רונית אמרה משהו?
      asks: entity_match
    - say: השלישית
      chose: 3

- name: an abbreviated ordinal
  turns:
    - say: what did ronit write
      asks: entity_match
    - say: 1st one pls
      chose: 1

- name: a surname in the other script
  turns:
    - say: מה רונית הציעה
      asks: entity_match
    - say: פלדמן
      people: [Ronit Feldman]
      evidence: [muffins]

- name: the start of a surname
  turns:
    - say: what did mark say about fonts
      asks: entity_match
    - say: tana
      people: [Mark Tanaka]
      evidence: [licensed until December]

- name: the source in the description
  turns:
    - say: מה איתן שלח לי
      asks: entity_match
    - say: ההוא מהוואטסאפ
      people: [Eitan Brodsky]

- name: by exclusion
  turns:
    - say: show me what mark wrote
      asks: entity_match
    - say: not tanaka
      people: [Mark Ellison]
      evidence: [second sketch]

- name: two of three, by name
  turns:
    - say: מה רונית שלחה
      asks: entity_match
    - say: גולן וגם אזולאי
      people: [רונית גולן, רונית אזולאי]

- name: both
  turns:
    - say: what has mark been saying
      asks: entity_match
    - say: both of them
      people: [Mark Ellison, Mark Tanaka]
      anywhere: [second sketch, Fonts are licensed]

- name: all
  turns:
    - say: מה רונית אמרה
      asks: entity_match
    - say: כולן
      people: [רונית אזולאי, Ronit Feldman, רונית גולן]

- name: none of them searches the text
  turns:
    - say: what did mark say about the fragile boxes
      asks: entity_match
    - say: none of these
      evidence: [red tape]
      not_people: [Mark Ellison, Mark Tanaka]

- name: cancelling closes the menu
  turns:
    - say: מה איתן כתב
      asks: entity_match
    - say: לא משנה
      evidence: []
    - say: '1'
      not_people: [Eitan Brodsky, איתן שמעוני]

- name: a new question that holds a number
  turns:
    - say: what did mark write
      asks: entity_match
    - say: why is room 2 closed?
      people: []
      evidence: [fumigation]

- name: two misses keep the question
  turns:
    - say: מה איתן אמר על המצבר
      asks: entity_match
    - say: כן כן
      asks: entity_match
      options: [Eitan Brodsky, איתן שמעוני]
    - say: '9'
      asks: entity_match
      options: [Eitan Brodsky, איתן שמעוני]
    - pick: Eitan Brodsky
      people: [Eitan Brodsky]
      evidence: [המוסך בחולון]

- name: three misses let it go
  turns:
    - say: what did mark say
      asks: entity_match
    - say: 'yes'
      asks: entity_match
      options: [Mark Ellison, Mark Tanaka]
    - say: ok
      asks: entity_match
      options: [Mark Ellison, Mark Tanaka]
    - say: yep
      evidence: []
      not_people: [Mark Ellison, Mark Tanaka]
    - say: '1'
      not_people: [Mark Ellison, Mark Tanaka]

- name: the other one, after the answer
  turns:
    - say: what did Mark tell us
      asks: entity_match
    - pick: Mark Tanaka
      people: [Mark Tanaka]
    - say: no, the other one
      people: [Mark Ellison]
      evidence: [second sketch]

- name: the other one, in Hebrew
  turns:
    - say: מה איתן ביקש ממני
      asks: entity_match
    - pick: איתן שמעוני
      people: [איתן שמעוני]
    - say: לא, האחר
      people: [Eitan Brodsky]

- name: a menu from two days ago takes no number
  turns:
    - say: anything new from ronit
      asks: entity_match
    - say: '1'
      now: '2026-06-17T13:00:00'
      people: []
