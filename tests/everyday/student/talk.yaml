- name: hello
  turns:
  - say: heyy
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: hello hebrew
  turns:
  - say: בוקר טוב
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help
  turns:
  - say: what can u do
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help hebrew
  turns:
  - say: איך משתמשים בך? מה אפשר לשאול
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: who are you
  turns:
  - say: wait are you a bot
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks
  turns:
  - say: gym discount code
    answer:
    - CRIMP15
  - say: tysm ur a lifesaver
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks hebrew
  turns:
  - say: מה הכתובת של אורלי
    answer:
    - יפה נוף 19
  - say: מעולה תודה רבה 🙏
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: polite
  turns:
  - say: hi! sorry to bug u but could you pls find my cluster username, thanks
    answer:
    - tbrodkin3
- name: polite hebrew
  turns:
  - say: היי אפשר בבקשה את הטלפון של ברטה? תודה
    answer:
    - 555-0182
- name: thanks and ask
  turns:
  - say: whens wens defense
    answer:
    - '2026-07-02'
  - say: great thx. also whats the link to the timna photos
    answer:
    - photos.example.com/timna26
- name: never mind
  turns:
  - say: daniels phone
    asks: entity_match
  - say: nvm forget it
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: ok
  turns:
  - say: כמה עולה הפוך גדול
    answer:
    - '17'
  - say: סבבה
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: venting
  turns:
  - say: ugh my brain is fried, whats bubbies phone number again
    answer:
    - 555-0172
- name: bye
  turns:
  - say: ok gnight 👋
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
