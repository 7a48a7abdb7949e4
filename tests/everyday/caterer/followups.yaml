- name: power before
  turns:
  - say: חשבון חשמל אחרון
    answer:
    - 3,363|3363
  - say: וזה שלפניו?
    answer:
    - 2,242|2242
- name: gas before
  turns:
  - say: last gas bill
    answer:
    - 1,298|1298
  - say: and the one before
    answer:
    - 1,475|1475
- name: her phone
  turns:
  - say: כמה מעמ אורנה אמרה שיצא על מרץ אפריל
    answer:
    - 11,260|11260
  - say: מה הטלפון שלה
    answer:
    - 052-5550121|52-5550121|525550121|0525550121|555-0121
- name: his email
  turns:
  - say: which floor did david klein say to deliver to
    answer:
    - 11th|11
  - say: whats his email
    answer:
    - dklein@lumora.example
- name: other fish
  turns:
  - say: כמה אבי מלכה לוקח על סלמון
    answer:
    - '104'
  - say: ודניס?
    answer:
    - '64'
- name: my reply
  turns:
  - say: which course did david stern want to drop
    answer:
    - fish
  - say: what did i answer
    answer:
    - 4,900|4900
- name: last year
  turns:
  - say: מה הפרמיה בביטוח רכב 2026
    answer:
    - 5,880|5880
  - say: ובשנה שעברה
    answer:
    - 5,340|5340
- name: where
  turns:
  - say: מתי הבדיקת שמיעה של אמא
    answer:
    - '2026-06-24'
  - say: איפה זה
    answer:
    - רמלה
- name: shoes
  turns:
  - say: nogas shoe size
    answer:
    - '39'
  - say: and itamar?
    answer:
    - '43'
- name: after
  turns:
  - say: מתי כתבתי לציון על הנזילה
    answer:
    - '2025-11-26'
  - say: ומה הוא ענה
    answer:
    - האיש שלי|מרזב
- name: who said
  turns:
  - say: כמה אוספים למתנה לתמר
    answer:
    - '35'
  - say: מי כתב את זה
    answer:
    - קרן
- name: around
  turns:
  - say: מה ציון כתב על הנגרייה
    answer:
    - פרצו
  - say: תראי לי את ההודעות מסביב
    text:
    - מסורים
- name: more
  turns:
  - say: what did marilyn say about howards 75th
    answer:
    - July 3|2026-07-03|surprise
  - say: tell me more
    text:
    - meringue
- name: three steps
  turns:
  - say: מה הכתובת של David Stern
    answer:
    - Reuven
  - say: כמה אנשים יהיו אצלו בשבע ברכות
    answer:
    - '32'
  - say: ועד איזה שעה להביא
    answer:
    - '15:00'
