- name: deposit
  turns:
  - say: כמה פיקדון שמנו בחוזה שכירות
    answer:
    - 14,400|14400
- name: delay penalty
  turns:
  - say: מה הפיצוי על איחור בהסכם עם הקבלן
    answer:
    - '450'
- name: contract price
  turns:
  - say: מה המחיר הכולל בהסכם השיפוץ
    answer:
    - 186,000|186000
- name: royalty
  turns:
  - say: what royalty do i get in the larkspur agreement
    answer:
    - 1.5%
- name: advance
  turns:
  - say: how much was the advance on the book contract
    answer:
    - 2,500|2500
- name: oven warranty
  turns:
  - say: oven warranty til when
    answer:
    - 2029-05-18|2029
- name: oven serial
  turns:
  - say: serial number of the oven
    answer:
    - FD0603-77412
- name: loan repayment
  turns:
  - say: כמה ההחזר החודשי על ההלואה
    answer:
    - 2,377|2377
- name: arnona area
  turns:
  - say: על כמה מטר אנחנו משלמים ארנונה
    answer:
    - '104'
- name: liability limit
  turns:
  - say: whats the limit on my professional liability insurance
    answer:
    - 250,000|250000
- name: home policy number
  turns:
  - say: מספר פוליסה ביטוח דירה
    answer:
    - '882046'
- name: beam
  turns:
  - say: איזה קורה המהנדס דרש בחוות דעת
    answer:
    - HEB 160
- name: invoice amount
  turns:
  - say: how much is invoice 2026-014 for
    answer:
    - 1,170|1170
- name: tefillin price
  turns:
  - say: כמה עולות התפילין של איתן
    answer:
    - 3,450|3450
