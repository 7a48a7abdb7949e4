- name: storage code
  turns:
  - say: מה הקוד של המחסן
    answer: ['6093']
- name: dress price
  turns:
  - say: כמה עלתה השמלה של רוני
    answer: ['8,400|8400']
- name: plumber phone
  turns:
  - say: טלפון של האינסטלטור שהמליצו בבניין
    answer: [555-0171|5550171|555 0171]
- name: in-laws address
  turns:
  - say: איפה ההורים של רוני גרים? כתובת
    answer: [מוריה 112]
- name: guest sheet link
  turns:
  - say: לינק לטבלת מוזמנים
    answer: [sheets.example.com/rn-guests]
- name: ceremony time
  turns:
  - say: באיזה שעה החופה
    answer: ['20:40']
- name: landlord card
  turns:
  - say: מספר של אבנר חזן
    answer: [555-0118|5550118|555 0118]
- name: spare key
  turns:
  - say: איפה שמתי תמפתח ספייר של האוטו
    answer: [קופסת נעליים|קופסת הנעליים]
- name: suit
  turns:
  - say: כמה יצאה החליפה שלי
    answer: ['3,200|3200']
- name: makeup phone
  turns:
  - say: מה הטלפןן של המאפרת
    answer: [555-0188|5550188|555 0188]
- name: valuer fee
  turns:
  - say: כמה השמאי לוקח
    answer: ['2,100|2100']
- name: booth
  turns:
  - say: whats our stand number at hannover
    answer: [D42]
- name: boss email
  turns:
  - say: priya email
    answer: [priya.raman@cloudvane.example]
- name: zoom link
  turns:
  - say: zoom link for the pipeline call?
    answer: [zoom.example.com/j/88120457]
