- name: hello
  turns:
  - say: היי
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: morning
  turns:
  - say: בוקר טובב ☀️
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: help
  turns:
  - say: עזרה
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: abilities
  turns:
  - say: מה אתה יודע לעשות בכלל
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: how to use
  turns:
  - say: הבת שלי התקינה לי את זה איך משתמשים
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: who are you
  turns:
  - say: מי אתה
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: thanks
  turns:
  - say: מה הקוד של המלתחה
    answer:
    - '4471'
  - say: תודה רבה כפרה
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: emoji
  turns:
  - say: כמה יש בקופה של הועד
    answer:
    - 7,340|7340
  - say: 🙏🙏
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: goodbye
  turns:
  - say: טוב נכנסת למשמרת ביי
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
- name: polite question
  turns:
  - say: היי סליחה על ההפרעה, אפשר בבקשה את הכתובת של עידו במעונות? תודה
    answer:
    - '944'
- name: thanks then question
  turns:
  - say: מתי האזכרה של אבא
    answer:
    - 24/6
  - say: תודה מותק ומתי הרענון החייאה
    answer:
    - 23/6
- name: tired preamble
  turns:
  - say: אני גמורה אחרי לילה ולא זוכרת כלום תזכיר לי כמה המטפלת עולה לנו בחודש
    answer:
    - 6,600|6600
- name: context survives thanks
  turns:
  - say: מתי רפי אמר להשאיר את האוטו לטסט
    answer:
    - 24/6
  - say: אחלה תודה
    evidence: []
    no_text:
    - לא מצאתי
    - I found nothing
  - say: מה הטלפון שלו
    answer:
    - 08-5550131|085550131|08-555-0131|+97285550131|8-555-0131|8-5550131
