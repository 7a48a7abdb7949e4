- name: what can you do
  turns:
  - say: what can you do for me dear
    answer:
    - chat|message|document|whatsapp
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: lost
  turns:
  - say: help im not very good with these things
    answer:
    - chat|message|document|whatsapp
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: hello
  turns:
  - say: Good afternoon
    answer:
    - hello|hi!|hi,|hi.|ask|help
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks
  turns:
  - say: Lennys key safe code
    answer:
    - '2917'
  - say: ta very much love
    answer:
    - welcome|pleasure|glad|happy to|any time|anytime|no problem
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks then more
  turns:
  - say: Pnina price for a cut
    answer:
    - '130'
  - say: lovely thank you
    answer:
    - welcome|pleasure|glad|happy to|any time|anytime|no problem
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
  - say: and Daniels email
    answer:
    - dan.lister@example.org
- name: long polite
  turns:
  - say: Sorry to be a nuisance but would you be so kind as to remind me of my wifi password, thank you
    answer:
    - Prestwich58
- name: letter style
  turns:
  - say: Hello, Marion here. Could you tell me Jocelyns rest day please. Kind regards
    answer:
    - Sunday
- name: help hebrew
  turns:
  - say: מה אפשר לשאול אותך
    answer:
    - שיחות|הודעות|מסמכים|וואטסאפ|צ'אט
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: how hebrew
  turns:
  - say: לא הבנתי איך זה עובד
    answer:
    - שיחות|הודעות|מסמכים|וואטסאפ|צ'אט
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: thanks hebrew
  turns:
  - say: מספר המחסן שלי
    answer:
    - '12'
  - say: תודה רבה מותק
    answer:
    - בשמחה|בבקשה|בכיף|אין בעד מה|על לא דבר|שמח
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: hello hebrew
  turns:
  - say: צהריים טובים
    answer:
    - שלום|היי|לשאול|לעזור|שאל
    evidence: []
    no_text:
    - I found nothing
    - לא מצאתי
- name: polite hebrew
  turns:
  - say: שלום סליחה על ההפרעה, אפשר בבקשה את הקוד למלתחה? תודה
    answer:
    - '1857'
- name: thanks with question
  turns:
  - say: תודה! ומה המייל של המרפאה של קפלן
    answer:
    - kaplan.clinic@example.com
