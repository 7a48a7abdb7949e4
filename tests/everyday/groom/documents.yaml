- name: chip
  turns:
  - say: מה מספר השבב של בייגל
    answer: ['900215000476318']
- name: deposit
  turns:
  - say: כמה פיקדון השארנו על הדירה
    answer: ['13,000|13000']
- name: notice
  turns:
  - say: כמה זמן מראש צריך להודיע אם עוזבים את הדירה לפי החוזה
    answer: ['60']
- name: venue minimum
  turns:
  - say: מה המינימום אורחים בחוזה עם חצר הזיתים
    answer: ['250']
- name: venue cancellation
  turns:
  - say: דמי ביטול של האולם
    answer: [35%|35 אחוז]
- name: photos delivered
  turns:
  - say: תוך כמה זמן הצלם מוסר את התמונות
    answer: ['45']
- name: property number
  turns:
  - say: מספר נכס בארנונה
    answer: ['7104826']
- name: net pay
  turns:
  - say: כמה נטו קיבלתי בתלוש של מאי
    answer: ['17,615|17615']
- name: offer validity
  turns:
  - say: עד מתי ההצעה של בנק אופק בתוקף
    answer: [28/6]
- name: plate
  turns:
  - say: מה המספר רישוי של המאזדה
    answer: [482-17-903]
- name: dog excess
  turns:
  - say: השתתפות עצמית בביטוח של הכלב?
    answer: ['250']
- name: booking reference
  turns:
  - say: booking ref for my london flight
    answer: [QX7M2P]
- name: quota
  turns:
  - say: whats my annual quota
    answer: ['1,200,000|1200000|1.2m']
- name: hotel cancellation
  turns:
  - say: until when can i cancel the hotel for free
    answer: [26/6]
