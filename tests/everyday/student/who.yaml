- name: two daniels phone
  turns:
  - say: daniels number
    asks: entity_match
  - pick: Daniel Weiss
    answer:
    - 555-0184
- name: two daniels email
  turns:
  - say: whats daniels email
    asks: entity_match
  - pick: Daniel Okafor
    answer:
    - dokafor@marine.example.edu
- name: two yuvals
  turns:
  - say: מה הטלפון של יובל
    asks: entity_match
  - pick: יובל כהן
    answer:
    - 555-0121
- name: daniel by role
  turns:
  - say: phone number for daniel from the lab
    answer:
    - 555-0136
- name: noa by role
  turns:
  - say: number of noa from climbing
    answer:
    - 555-0177
- name: daniel by topic
  turns:
  - say: which shoes did daniel tell me to get
    answer:
    - Veloce
- name: supervisor
  turns:
  - say: where is my supervisors office
    answer:
    - '263'
- name: landlord
  turns:
  - say: מה המספר של בעל הבית
    answer:
    - 555-0103
- name: second reader
  turns:
  - say: whos my second reader
    answer:
    - Keidar
- name: accountant
  turns:
  - say: who is our accountant in canada
    answer:
    - Gordon
- name: fiancee
  turns:
  - say: who is my brother marrying
    answer:
    - Camille
- name: who recommended
  turns:
  - say: מי המליצה לי על רופאת שיניים
    answer:
    - נועה
- name: to not from
  turns:
  - say: what did i ask mom to bring from toronto
    answer:
    - maple syrup
- name: from okafor
  turns:
  - say: what book did okafor recommend
    answer:
    - Numbers for Ecologists
    people:
    - Daniel Okafor
- name: who is
  turns:
  - say: מי זה ויקטור
    answer:
    - טכנאי
