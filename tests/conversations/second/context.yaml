# What a thread remembers, and for how long.
- name: a choice holds, and the answer names the person
  turns:
    - say: מה רונית כתבה על המתנה
      asks: entity_match
    - pick: רונית אזולאי
      people: [רונית אזולאי]
      evidence: [85 שקל]
    - say: ומה רונית אמרה על הטקס
      people: [רונית אזולאי]
      evidence: [הפרח בגני]
      text: [רונית אזולאי]

- name: another thread knows nothing of that choice
  turns:
    - say: מה רונית אמרה על הטקס
      asks: entity_match
      options: [רונית אזולאי, Ronit Feldman, רונית גולן]

- name: a later full name overrides an earlier one
  turns:
    - say: what did mark ellison say
      people: [Mark Ellison]
    - say: what did mark tanaka write
      people: [Mark Tanaka]
    - say: did mark mention fonts
      people: [Mark Tanaka]
      evidence: [licensed until December]
      text: [Mark Tanaka]

- name: a choice outlasts a short break but not a day
  turns:
    - say: what did mark say
      asks: entity_match
    - pick: Mark Ellison
      people: [Mark Ellison]
    - say: did mark mention the museum
      now: '2026-06-15T12:20:00'
      people: [Mark Ellison]
    - say: what did mark write
      now: '2026-06-16T18:00:00'
      asks: entity_match
      options: [Mark Ellison, Mark Tanaka]

- name: pronoun suffixes
  turns:
    - say: מה איתן ברודסקי כתב על הקיאק
      people: [Eitan Brodsky]
    - say: מה עניתי לו על האוהל
      people: [Eitan Brodsky]
      evidence: [במחסן]
    - say: יש ממנו משהו על מצבר?
      people: [Eitan Brodsky]
      evidence: [בחצי מחיר]

- name: a feminine suffix follows the last person
  turns:
    - say: מה משי אדרי כתבה
      people: [משי אדרי]
    - say: מה נעמה אמרה על היקב
      people: [נעמה בר לב]
    - say: וההודעה שלה על הקייטרינג?
      people: [נעמה בר לב]
      evidence: [מקדמה של 600]

- name: a pronoun for someone named only in a Hebrew document
  turns:
    - say: מי זה ברוך זילברמן
      evidence: [הסכם שותפות]
    - say: איזו משכורת הוא מקבל
      evidence: ['11,500']

- name: a pronoun for someone named only in an English document
  turns:
    - say: who's Henrik Solberg
      evidence: [skipper of record]
    - say: what licence does he hold
      evidence: [coastal licence]

- name: a document stays in focus
  turns:
    - say: what's the fee in the mooring agreement
      evidence: [310 euros]
    - say: and when does it end
      evidence: [30 November 2026]

- name: a new subject drops the person
  turns:
    - say: what did hila say about payslips
      people: [Hila work]
    - say: whats the wifi password
      people: []
      evidence: [heron42]

- name: a bound person, then unbound
  turns:
    - say: '@Hila'
    - say: anything on receipts?
      people: [Hila work]
      evidence: [taxi receipts]
    - say: did she mention parking
      people: [Hila work]
      evidence: [parking permits]
    - say: '@'
    - say: where are the mosaic tiles
      people: []
      evidence: [cleared customs]

- name: a bound group
  turns:
    - say: '@הורי גן רימון'
    - say: מתי מגיעה הצלמת
      evidence: [ביום רביעי]
      chats: [הורי גן רימון]

- name: a copula is not a pronoun
  turns:
    - say: מה הם התנאים לפרישה מהשותפות
      evidence: [תשעים יום]

- name: focus ends after idle hours
  turns:
    - say: מה נעמה כתבה
      people: [נעמה בר לב]
    - say: ומה היא אמרה על היקב
      now: '2026-06-16T20:00:00'
      asks: missing_context
