- name: the group english
  turns:
  - say: whats new in the group
    asks: missing_context
- name: the group hebrew
  turns:
  - say: מה כתבו בקבוצה בשבוע שעבר
    asks: missing_context
- name: the policy
  turns:
  - say: when does the policy expire
    asks: missing_context
- name: the bill
  turns:
  - say: כמה יצא החשבון
    asks: missing_context
- name: pronoun at nobody
  turns:
  - say: what did she say about it
    asks: missing_context
- name: topic settles the group
  turns:
  - say: מה כתבו בקבוצה על כינים
    answer:
    - נא לבדוק
- name: topic settles the policy
  turns:
  - say: מי הגרירה לפי הפוליסה
    answer:
    - גרר הבירה
- name: only one loan
  turns:
  - say: מה סכום ההלוואה
    answer:
    - 220,000|220000
