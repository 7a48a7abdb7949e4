- name: shelter
  turns:
  - say: who has the key to the shelter
    answer:
    - 'לאה|Leah|Lea '
- name: changing room
  turns:
  - say: changing room code at the pool
    answer:
    - '1857'
- name: cardiologist
  turns:
  - say: whats the cardiologists address
    answer:
    - בנימין 33|33 Binyamin|Binyamin 33|33 Sderot
- name: washer price
  turns:
  - say: what did the washing machine cost
    answer:
    - 2,190|2190|2,090|2090
- name: roof
  turns:
  - say: how much per flat for sealing the roof
    answer:
    - 1,150|1150
- name: lease end
  turns:
  - say: when does my lease end
    answer:
    - '2027-08-31'
- name: army
  turns:
  - say: when is Tamar going in the army
    answer:
    - 11/11
- name: allergy
  turns:
  - say: למה איתן אלרגי
    answer:
    - sesame|שומשום
- name: hearing
  turns:
  - say: כמה עלו מכשירי השמיעה
    answer:
    - 8,740|8740
- name: headstone
  turns:
  - say: כמה עולה לחדש את האותיות על המצבה
    answer:
    - '340'
- name: hotel
  turns:
  - say: באיזה מלון דניאל יהיה
    answer:
    - Galim|גלים
- name: cake
  turns:
  - say: באיזה חום אופים עוגת לימון
    answer:
    - '170'
- name: holiday
  turns:
  - say: מתי החופשה של המטפלת בפיליפינים
    answer:
    - 3/8
- name: puppy
  turns:
  - say: איך קוראים לגור של קלייר
    answer:
    - Biscuit|ביסקוויט|ביסקיט
