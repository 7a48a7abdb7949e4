# Words that split two ways, and questions that leave someone out.
- name: March as a surname
  turns:
    - say: show me messages from Laura March 2026
      asks: name_parsing

- name: May as a Hebrew surname
  turns:
    - say: הודעות של דנה מאי 2026
      asks: name_parsing

- name: quotes settle a Hebrew name
  turns:
    - say: הודעות של "דנה מאי" 2026
      people: [דנה מאי]
      evidence: [חולצות לבנות]

- name: keywords settle a name and a period
  turns:
    - say: 'from: Laura March after: 2026-06-01'
      people: [Laura March]
      evidence: [mosaic tiles]
      no_evidence: [varnish]

- name: a month that only one reading supports
  turns:
    - say: messages from Hila March 2026
      people: [Hila work]
      evidence: [taxi receipts]
      no_evidence: [Payslips]

- name: Meshi, or from Shai
  turns:
    - say: יש הודעות משי?
      asks: name_parsing
    - pick: שי קורן
      people: [שי קורן]
      evidence: [מקרן להצגה]

- name: the subject of a verb is not split
  turns:
    - say: מה משי תפרה
      people: [משי אדרי]
      evidence: [כתרים]

- name: Reg as a name or a region
  turns:
    - say: find docs from Norden Marine Reg DK
      asks: name_parsing
    - pick: Norden Marine Reg
      people: [Norden Marine Reg]
      evidence: [58-2207]

- name: In as a name or a preposition
  turns:
    - say: anything from Harbor Drive In NL
      asks: name_parsing
    - pick: Harbor Drive In
      people: [Harbor Drive In]
      evidence: [open-air screenings]

- name: a country written out, and an unknown keyword
  turns:
    - say: documents from Norden Marine in Denmark
      people: [Norden Marine]
      evidence: [berth C14]
    - say: 'name: Harbor Drive, country: NL'
      people: [Harbor Drive]
      evidence: [hatchback]

- name: nobody to point at, and then an ambiguous name
  turns:
    - say: מה היא כתבה על המעיל?
      asks: missing_context
    - say: רונית
      asks: entity_match
      options: [רונית אזולאי, Ronit Feldman, רונית גולן]
    - pick: רונית גולן
      people: [רונית גולן]
      evidence: [מעיל סגול]

- name: the question supplies its own pronoun
  turns:
    - say: נעמה אמרה איפה היא סגרה את המסיבה?
      people: [נעמה בר לב]
      evidence: [הגג של היקב]

- name: two ambiguous names, one at a time
  turns:
    - say: what did mark and ronit say
      asks: entity_match
      options: [Mark Ellison, Mark Tanaka]
    - pick: Mark Tanaka
      asks: entity_match
      options: [רונית אזולאי, Ronit Feldman, רונית גולן]
    - pick: Ronit Feldman
      people: [Mark Tanaka, Ronit Feldman]
