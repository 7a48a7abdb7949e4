- name: hello
  turns:
  - say: היי
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: good morning
  turns:
  - say: בוקר טוב מה נשמע
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: what can you do
  turns:
  - say: מה אתה יודע לעשות?
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: help
  turns:
  - say: עזרה
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: how to use
  turns:
  - say: לא הבנתי איך משתמשים בזה
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: thanks
  turns:
  - say: מה הקוד של המחסן
    answer: ['6093']
  - say: תודה אחי
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: praise
  turns:
  - say: מתי הטורניר
    answer: [27/6]
  - say: יא מלך 🙏
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: ok bye
  turns:
  - say: סבבה יאללה ביי
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: polite question
  turns:
  - say: היי, סליחה על ההפרעה, תוכל בבקשה להזכיר לי כמה עלו ההזמנות בדפוס? תודה
    answer: ['1,150|1150']
- name: thanks and a question
  turns:
  - say: כמה עלתה החליפה
    answer: ['3,200|3200']
  - say: מעולה תודה! ומה השיר כניסה לחופה?
    answer: [Harvest Moon]
- name: never mind
  turns:
  - {say: מה המספר של מיכל, asks: entity_match}
  - say: עזוב לא משנה
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: 'en: help'
  turns:
  - say: hey what can i ask you
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: 'en: thanks'
  turns:
  - say: demo environment password
    answer: [Falcon-77]
  - say: perfect thx
    evidence: []
    no_text: [לא מצאתי, I found nothing]
- name: 'en: polite question'
  turns:
  - say: hi there, could you pls remind me of the guest wifi at daniels office? thanks!
    answer: [TeaTime55]
