# How people name the monetary field that holds a document's total. Model-written.
# Each is a pattern for whole words. An earlier group wins: beside "Total", "Amount" is something else.
totals:
  - - (?:amount|total|balance) due
    - grand total
    - to pay
    - לתשלום
  - - total
    - סה["״]?כ
    - סך הכו?ל
    - כולל
  - - amount
    - sum
    - price
    - cost
    - ה?סכום
    - מחיר
    - עלות
# A name with one of these is a part of the total, unless it says that the part is included.
parts:
  - sub[ -]?total
  - net
  - before
  - excl\w*
  - previous
  - vat
  - tax
  - tip
  - discount
  - deposit
  - deductible
  - insured
  - ביניים
  - לפני
  - ללא
  - לא כולל
  - קוד(?:ם|מת)
  - ה?מע["״]?מ
  - ה?הנחה
  - ה?פיקדון
included:
  - incl\w*
  - with
  - (?<!לא )כולל
