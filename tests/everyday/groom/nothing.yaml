- name: passport
  turns:
  - {say: מה מספר הדרכון שלי, absent: true}
- name: gas bill
  turns:
  - {say: כמה יצא חשבון הגז, absent: true}
- name: rabbi phone
  turns:
  - {say: מה הטלפון של הרב אליאב, absent: true}
- name: rabbi fee
  turns:
  - {say: כמה הרב לוקח על החופה, absent: true}
- name: flowers price
  turns:
  - {say: כמה עולה עיצוב הפרחים, absent: true}
- name: parents wifi
  turns:
  - {say: מה הסיסמה לוויפי אצל ליאור, absent: true}
- name: home insurance
  turns:
  - {say: מה מספר הפוליסה של ביטוח הדירה, absent: true}
- name: car test
  turns:
  - {say: מתי הטסט של האוטו, absent: true}
- name: older arnona
  turns:
  - {say: כמה שילמתי ארנונה ב2024, absent: true}
- name: fiancee salary
  turns:
  - {say: כמה רוני מרוויחה ברוטו, absent: true}
- name: engagement ring
  turns:
  - {say: כמה עלתה טבעת האירוסין, absent: true}
- name: tokyo hotel
  turns:
  - {say: which hotel did we book in tokyo, absent: true}
- name: colleague birthday
  turns:
  - {say: when is marcos birthday, absent: true}
- name: berlin office
  turns:
  - {say: address of the berlin office, absent: true}
