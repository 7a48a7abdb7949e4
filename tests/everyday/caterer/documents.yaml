- name: kashrut expiry
  turns:
  - say: עד מתי התעודת כשרות בתוקף
    answer:
    - '2026-09-11'
- name: bank guarantee
  turns:
  - say: כמה הערבות הבנקאית בחוזה של המטבח
    answer:
    - 16,200|16200
- name: notice
  turns:
  - say: כמה זמן מראש צריך להודיע אם אני עוזבת את המטבח
    answer:
    - '90'
- name: oven serial
  turns:
  - say: oven serial number
    answer:
    - FX10-558204
- name: oven warranty
  turns:
  - say: til when is the combi oven under warranty
    answer:
    - '2027-11-19'
- name: cancellation
  turns:
  - say: what do i charge lumora if they cancel last minute
    answer:
    - 60%
- name: booking ref
  turns:
  - say: booking ref for our montenegro flights
    answer:
    - QK7T2M
- name: licence number
  turns:
  - say: מספר רשיון עסק
    answer:
    - '40917'
- name: spoiled stock
  turns:
  - say: עד כמה הביטוח מכסה קלקול מלאי
    answer:
    - 25,000|25000
- name: arnona
  turns:
  - say: כמה ארנונה אנחנו משלמים בשנה על הדירה
    answer:
    - 7,296|7296
- name: braces
  turns:
  - say: כמה עולה כל היישור שיניים של איתמר
    answer:
    - 11,700|11700
- name: plate
  turns:
  - say: מה המספר רישוי של הברלינגו
    answer:
    - 482-17-903
- name: compressor warranty
  turns:
  - say: כמה אחריות יש על המדחס
    answer:
    - '18'
- name: gas customer
  turns:
  - say: מס צרכן בגז
    answer:
    - '772045'
