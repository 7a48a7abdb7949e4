- name: the group
  turns:
  - say: whats new in the group
    asks: missing_context
- name: the policy
  turns:
  - say: whats the excess on the policy
    asks: missing_context
- name: nobody
  turns:
  - say: what did she say
    asks: missing_context
- name: the bill
  turns:
  - say: כמה יצא החשבון
    asks: missing_context
- name: nobody hebrew
  turns:
  - say: מה הטלפון שלו
    asks: missing_context
- name: one lease
  turns:
  - say: מה הפיקדון לפי החוזה
    answer:
    - 10,800|10800
- name: group by topic
  turns:
  - say: what did they say in the group about the air conditioning
    answer:
    - replaced|no bridge
- name: policy by topic
  turns:
  - say: does the policy cover surgery
    answer:
    - in full
