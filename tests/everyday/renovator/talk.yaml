- name: hello
  turns:
  - say: hi there
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: morning
  turns:
  - say: בוקר טוב
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help english
  turns:
  - say: what can u do
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: help hebrew
  turns:
  - say: מה אפשר לשאול אותך?
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: how it works
  turns:
  - say: im new here, how does this work
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks english
  turns:
  - say: whats the memoq coupon
    answer:
    - JLM35
  - say: thx ur a lifesaver
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks hebrew
  turns:
  - say: איפה הברז הראשי
    answer:
    - מרפסת שירות
  - say: מעולה תודה רבה!!
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: emoji
  turns:
  - say: debbies flight number
    answer:
    - UA140
  - say: 👍
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: goodbye
  turns:
  - say: יאללה ביי, לילה טוב
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: never mind
  turns:
  - say: oops never mind
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: polite english
  turns:
  - say: hi sorry to bother you, could you pls remind me what the bar mitzvah tutor charges? thanks!
    answer:
    - '130'
- name: polite hebrew
  turns:
  - say: היי, אפשר בבקשה את הכתובת של ברכה? תודה מראש
    answer:
    - השיירות 31
- name: thanks then question
  turns:
  - say: whats the next book club book
    answer:
    - Middlemarch
  - say: great thanks! and when is the translators conference
    answer:
    - '2026-07-14'
- name: venting
  turns:
  - say: אוף אין לי ראש היום, כמה אוספים למתנה לאורית
    answer:
    - '45'
