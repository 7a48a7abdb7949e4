- name: to the dj
  turns:
  - say: מה הבטחתי לעומר דהן
    answer: [רשימ]
- name: to the adviser
  turns:
  - say: מה אני עוד צריך לשלוח למיכל שגב
    answer: [ניהול חשבון]
- name: to the captain
  turns:
  - say: אני חייב כסף לגיא?
    answer: ['120']
- name: friend owes
  turns:
  - say: כמה עומר לביא עוד חייב לי
    answer: ['1,200|1200']
- name: landlord promised
  turns:
  - say: מה אבנר הבטיח ולא עשה
    answer: [מזגן|מזגנים]
- name: venue to send
  turns:
  - say: מה סיגל אמורה לשלוח לנו
    answer: [תפריט]
- name: who waits
  turns:
  - say: מי מחכה לתשובה ממני
    text: [רוני, סיגל]
- name: mother asked
  turns:
  - say: מה אמא ביקשה ממני ועוד לא עניתי
    answer: [שולחנות]
- name: fiancee waits
  turns:
  - say: יש משהו שרוני שאלה ולא עניתי לה?
    answer: [מפיות]
- name: bring to game
  turns:
  - say: מה אמרתי שאני מביא למשחק מחר
    answer: [גופיות]
- name: adviser to return
  turns:
  - say: עם מה מיכל שגב אמרה שתחזור אלי
    answer: [ביטוח חיים]
- name: 'en: waiting on'
  turns:
  - say: what am i waiting for from daniel
    answer: [redline]
- name: 'en: owe boss'
  turns:
  - say: what did i promise priya
    answer: [forecast]
- name: 'en: unanswered'
  turns:
  - say: did katrin ask me for anything i havent answered
    answer: [LinkedIn]
