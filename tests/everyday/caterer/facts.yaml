- name: home wifi
  turns:
  - say: whats the wifi pasword
    answer:
    - Sumac4Ever88
- name: fish bank account
  turns:
  - say: מספר חשבון בנק של אבי מלכה
    answer:
    - '448201'
- name: accountant portal
  turns:
  - say: מה הלינק שאורנה שלחה להעלות חשבוניות
    answer:
    - portal.segev-cpa.example/ravit
- name: plumber phone
  turns:
  - say: טלפון של ניסים האינסטלטור
    answer:
    - 050-5550148|50-5550148|505550148|0505550148|555-0148
- name: fridge tech card
  turns:
  - say: תני לי את המספר של בוריס
    answer:
    - 053-5550175|53-5550175|535550175|0535550175|555-0175
- name: dock code
  turns:
  - say: loading dock code lumora
    answer:
    - '9046'
- name: garage address
  turns:
  - say: איפה המוסך, מה הכתובת
    answer:
    - המלאכה 14
- name: tyre pressure
  turns:
  - say: כמה לחץ אויר לשים בגלגלים
    answer:
    - '36'
    - '42'
- name: teacher mail
  turns:
  - say: מייל של המחנכת
    answer:
    - tamar.lavi@school.example
- name: passports
  turns:
  - say: איפה שמנו את הדרכונים
    answer:
    - shoebox|קופסת נעליים|קופסת הנעליים
- name: beth email
  turns:
  - say: beths email?
    answer:
    - bethk@maple.example
- name: deductions file
  turns:
  - say: מה המס תיק ניכויים שלי
    answer:
    - '935550142'
- name: brisket
  turns:
  - say: what temp for grandma roses brisket
    answer:
    - '150'
- name: guest allergy
  turns:
  - say: למה אלרגי האחיין של מיכל ברנע
    answer:
    - שומשום
