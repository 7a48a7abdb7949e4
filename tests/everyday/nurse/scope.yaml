- name: group settled by topic
  turns:
  - say: מה כתבו בקבוצה על ההדברה
    answer:
    - 17/6|לסגור חלונות
- name: group settled by gift
  turns:
  - say: כמה אספו בקבוצה למתנת פרישה מכל אחת
    answer:
    - '70'
- name: group by nickname
  turns:
  - say: מה כתבו אתמול בקבוצה של האחים
    answer:
    - אזכרה
- name: group from context
  turns:
  - say: מה כתבו היום בקבוצה של הועד
    answer:
    - נזילה
  - say: ומה היה בקבוצה ב11.6
    answer:
    - הדברה
- name: policy settled by topic
  turns:
  - say: מה ההשתתפות העצמית על צנרת בפוליסה
    answer:
    - '600'
- name: policy settled by towing
  turns:
  - say: מי הגרירה שלי בפוליסה
    answer:
    - דרך בטוחה
    before:
    - - דרך בטוחה
      - גרר הדרום
- name: policy from context
  turns:
  - say: על כמה מבוטח המבנה בביטוח דירה
    answer:
    - 820,000|820000
  - say: מתי הפוליסה נגמרת
    answer:
    - 31/10/2026
- name: the contract
  turns:
  - say: מי משלם ארנונה לפי החוזה
    answer:
    - השוכר|דניאל|הדייר
