- name: group unclear
  turns:
  - say: whats new in the group
    asks: missing_context
  - pick: Carmel Crimpers
    answer:
    - 20:15|דדו|watermelon|grill
- name: group unclear hebrew
  turns:
  - say: מה כתבו בקבוצה לאחרונה
    asks: missing_context
  - pick: דירה מסדה
    answer:
    - הילה|not done|מדביר
- name: family group
  turns:
  - say: whats the latest in the family group
    answer:
    - 15:50|netflix|maple syrup
- name: work group
  turns:
  - say: מה כתבו בקבוצה של הקפה בשישי
    answer:
    - סידור|ערב צוות
- name: group by topic
  turns:
  - say: someone in the group sent a parking pin, whats the link
    answer:
    - maps.example.com/gita-east
- name: the policy
  turns:
  - say: how deep can i dive under the policy
    answer:
    - '30'
- name: the contract
  turns:
  - say: מי המשכיר בחוזה
    answer:
    - אלקיים
- name: the bill by topic
  turns:
  - say: how many kwh on the last bill
    answer:
    - '538'
