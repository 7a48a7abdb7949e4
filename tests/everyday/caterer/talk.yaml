- name: hi he
  turns:
  - say: היי
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: morning
  turns:
  - say: good morning!
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help he
  turns:
  - say: מה אפשר לשאול אותך
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help en
  turns:
  - say: how does this work, what can u do
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help word
  turns:
  - say: עזרה
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks he
  turns:
  - say: כמה דמי ועד כיתה
    answer:
    - '180'
  - say: תודה רבה מותק
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks en
  turns:
  - say: lobby code at howards
    answer:
    - '5820'
  - say: great thx
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: emoji
  turns:
  - say: איזה חניות שלי במתחם
    answer:
    - '7'
    - '8'
  - say: 👍
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: never mind
  turns:
  - say: לא משנה עזבי
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: polite he
  turns:
  - say: היי, סליחה על ההפרעה, אפשר בבקשה את הטלפון של הרב טולדנו? תודה
    answer:
    - 050-5550186|50-5550186|505550186|0505550186|555-0186
- name: polite en
  turns:
  - say: hi there, could you pls remind me what the secret in the brisket is? thanks so much
    answer:
    - ginger ale
- name: thanks and ask
  turns:
  - say: מתי ההדברה
    answer:
    - '2026-06-17'
  - say: מעולה תודה! ומתי ההפסקת מים?
    answer:
    - '2026-06-24'
- name: frazzled
  turns:
  - say: אוףף אני בלי ראש היום, עד איזה שעה אפשר להזמין מיוסי
    answer:
    - '20:00'
