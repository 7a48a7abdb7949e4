- name: venue paid
  turns:
  - say: כמה העברתי לאולם עד עכשיו סהכ
    answer: ['47,500|47500']
- name: walker paid
  turns:
  - say: כמה שילמתי למיכל אוחנה בסך הכל
    answer: ['2,040|2040']
- name: electricity sum
  turns:
  - say: כמה יצא כל חשבונות החשמל ביחד
    answer: ['1,639.40|1639.40|1,639.4|1639.4']
- name: electricity max
  turns:
  - say: מה החשבון חשמל הכי גבוה שהיה
    answer: [689.20|689.2]
- name: electricity count
  turns:
  - say: כמה חשבונות חשמל יש לי
    answer: [3|שלושה]
- name: water sum
  turns:
  - say: סהכ מים השנה
    answer: [362.80|362.8]
- name: vet sum
  turns:
  - say: כמה הוצאתי על הוטרינרית בסה"כ
    answer: ['2,035|2035']
- name: vet this year
  turns:
  - say: כמה עלה לי הוטרינר ב2026
    answer: ['1,795|1795']
- name: loan repaid
  turns:
  - say: כמה עומר לביא החזיר לי עד היום
    answer: ['1,800|1800']
- name: premium rise
  turns:
  - say: בכמה התייקר הביטוח רכב לעומת שנה שעברה
    answer: ['410']
- name: walker max
  turns:
  - say: מה הסכום הכי גבוה שהעברתי למיכל אוחנה
    answer: ['600']
- name: electricity average
  turns:
  - say: average electricity bill?
    answer: [546.47|546.5|546.46|546]
- name: water count
  turns:
  - say: how many water bills do i have
    answer: [2|two]
- name: vet max
  turns:
  - say: most expensive vet bill
    answer: ['1,120|1120']
