- name: ruth number
  turns:
  - say: Ruths phone number
    asks: entity_match
  - pick: Ruth Abrams
    answer:
    - 555-0469|555 0469|-5550469|972545550469|0545550469
- name: ruth email
  turns:
  - say: email for ruth
    asks: entity_match
  - pick: Ruth Goldstone
    answer:
    - ruthie.g@example.com
- name: david last
  turns:
  - say: what did David say last
    asks: entity_match
  - pick: David Rosen
    answer:
    - suitcase
    people:
    - David Rosen
- name: treasurer
  turns:
  - say: who is treasurer of the bridge club
    answer:
    - Marks
- name: recommender
  turns:
  - say: who recommended the dentist Lindenbaum
    answer:
    - Rosen
- name: gp
  turns:
  - say: whats my family doctor called
    answer:
    - Polak
- name: stand in
  turns:
  - say: who is replacing my brothers carer when shes away
    answer:
    - Marites
- name: settled by topic
  turns:
  - say: what book did Ruth tell me to read
    answer:
    - Salt Orchard
- name: michal number
  turns:
  - say: טלפון של מיכל
    asks: entity_match
  - pick: מיכל שטרן
    answer:
    - 555-0583|555 0583|-5550583|972545550583|0545550583
- name: michal said
  turns:
  - say: מה מיכל כתבה לאחרונה
    asks: entity_match
  - pick: מיכל אזולאי
    answer:
    - מכתב|11:15
    people:
    - מיכל אזולאי
- name: chair
  turns:
  - say: מי יור הועד
    answer:
    - יוסי
- name: landlord number
  turns:
  - say: המספר של בעל הבית
    answer:
    - 555-0624|555 0624|-5550624|972505550624|0505550624
- name: michal by topic
  turns:
  - say: איזה תרגילים מיכל נתנה לי לברך
    answer:
    - הרמות רגל
- name: to tamar
  turns:
  - say: מה כתבתי לתמר על סבא
    answer:
    - שלוש פעמים
