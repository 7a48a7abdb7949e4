- name: the group he
  turns:
  - say: מה כתבו אתמול בקבוצה
    asks: missing_context
  - pick: צוות מטבח
    text:
    - הדברה
- name: the group en
  turns:
  - say: whats the latest in the group
    asks: missing_context
  - pick: Feldman Family
    text:
    - cataract
- name: group by topic
  turns:
  - say: מה כתבו בקבוצה על החזרת ספרי לימוד
    answer:
    - 2026-06-16|ספרייה
- name: group by kind
  turns:
  - say: מה חדש בקבוצה של ההורים
    text:
    - ספרי לימוד
- name: policy by topic
  turns:
  - say: הפוליסה מכסה הרעלת מזון?
    answer:
    - 2,000,000|2000000|צד שלישי
- name: policy named
  turns:
  - say: מה מספר הפוליסה של העסק
    answer:
    - 71-930562
- name: policy towing
  turns:
  - say: מה הטלפון של הגרירה בפוליסה
    answer:
    - 03-5550122|3-5550122|35550122|035550122|555-0122
    before:
    - - 03-5550122|3-5550122|35550122|035550122|555-0122
      - 03-5550111|3-5550111|35550111|035550111|555-0111
- name: the agreement
  turns:
  - say: whats the minimum number of meals in the agreement
    answer:
    - '30'
