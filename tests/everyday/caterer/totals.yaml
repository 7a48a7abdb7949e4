- name: garage sum
  turns:
  - say: כמה שילמתי למוסך בסהכ
    answer:
    - 5,970|5970
- name: gas sum
  turns:
  - say: כמה הוצאתי על גז השנה
    answer:
    - 3,893|3893
- name: power sum
  turns:
  - say: סכום כל חשבונות החשמל ביחד
    answer:
    - 11,124|11124
- name: power max
  turns:
  - say: איזה חשבון חשמל היה הכי גבוה
    answer:
    - 3,363|3363
- name: power min
  turns:
  - say: cheapest electricity bill i had?
    answer:
    - 2,242|2242
- name: fish transfers
  turns:
  - say: כמה העברתי לאבי מלכה סך הכל
    answer:
    - 8,200|8200
- name: veg sum
  turns:
  - say: כמה יצאו כל החשבונות של יוסי ירקות מינואר עד מאי
    answer:
    - 13,760|13760
- name: vat max
  turns:
  - say: מה המעמ הכי גבוה שיצא לי
    answer:
    - 11,260|11260
- name: lumora sum
  turns:
  - say: total of my invoices to lumora incl vat
    answer:
    - 17,346|17346
- name: garage count
  turns:
  - say: כמה חשבוניות יש לי מהמוסך
    answer:
    - 3|שלוש
- name: gas count
  turns:
  - say: how many gas bills do i have
    answer:
    - 3|three
- name: premium rise
  turns:
  - say: בכמה התייקר הביטוח רכב לעומת שנה שעברה
    answer:
    - '540'
- name: loan left
  turns:
  - say: כמה שירן עוד חייבת לי
    answer:
    - 1,500|1500
- name: priciest repair
  turns:
  - say: most expensive garage invoice
    answer:
    - 3,150|3150
