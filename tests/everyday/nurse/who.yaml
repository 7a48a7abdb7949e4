- name: michal friend
  turns:
  - say: מה מיכל כתבה לי לאחרונה
    asks: entity_match
  - pick: מיכל סבג
    answer:
    - פילאטיס|הצגה
    people:
    - מיכל סבג
- name: yossi phone
  turns:
  - say: טלפון של יוסי
    asks: entity_match
  - pick: יוסי חדד
    answer:
    - 050-5550128|0505550128|050-555-0128|+972505550128|50-555-0128|50-5550128
- name: avi ex
  turns:
  - say: מה ההודעה האחרונה של אבי
    asks: entity_match
  - pick: אבי שטרית
    answer:
    - 20/6
    people:
    - אבי שטרית
- name: dana phone
  turns:
  - say: מה המספר של דנה
    asks: entity_match
  - pick: דנה כהן
    answer:
    - 052-5550125|0525550125|052-555-0125|+972525550125|52-555-0125|52-5550125
- name: yossi by trade
  turns:
  - say: מה הנייד של יוסי האינסטלטור
    answer:
    - 050-5550128|0505550128|050-555-0128|+972505550128|50-555-0128|50-5550128
- name: brother
  turns:
  - say: מה אח שלי כתב על האזכרה
    answer:
    - 24/6
- name: ex by role
  turns:
  - say: מה המייל החדש של הגרוש שלי
    answer:
    - avi.sh68@example.net
- name: avi of committee
  turns:
  - say: מה אבי מהועד אמר על ההדברה
    answer:
    - 17/6|לסגור חלונות
    people:
    - אבי מלכה
- name: topic settles namesake
  turns:
  - say: איזה ספר מיכל המליצה לי לקרוא
    answer:
    - קו המלח
- name: tenant by role
  turns:
  - say: מתי הדייר שלי במילואים
    answer:
    - 5/7
- name: head nurse
  turns:
  - say: איזה תאריכים האחות האחראית אישרה לי חופשה
    answer:
    - 19/7
- name: who has key
  turns:
  - say: אצל מי המפתח של המקלט
    answer:
    - נטע
- name: who covered
  turns:
  - say: מי החליפה אותי במשמרת כשאמא היתה במיון
    answer:
    - פאטמה
- name: to not from
  turns:
  - say: מה כתבתי לשני על החריימה
    answer:
    - פפריקה
- name: sister
  turns:
  - say: מה אחותי אמרה שתכין ליומולדת של אמא
    answer:
    - אלבום
