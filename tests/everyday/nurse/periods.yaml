- name: new year
  turns:
  - say: איפה עשינו ראש השנה
    answer:
    - אשדוד
- name: purim
  turns:
  - say: מה שני שלחה לי בפורים
    answer:
    - כבאי
- name: sukkot
  turns:
  - say: לאן נסענו בסוכות
    answer:
    - מצפה רמון
- name: shavuot
  turns:
  - say: מה בישלתי בשבועות
    answer:
    - בלינצס|לזניה
- name: independence
  turns:
  - say: מה עשיתי ביום העצמאות
    answer:
    - מנגל|פארק אשכול
- name: hanukkah committee
  turns:
  - say: מה היה בקבוצה של הועד בחנוכה
    answer:
    - נר ראשון|סופגניות
- name: yesterday tenant
  turns:
  - say: מה דניאל כתב אתמול
    answer:
    - מזגן
- name: today ward
  turns:
  - say: מה פספסתי היום בקבוצה של פנימית ג
    answer:
    - משרד הבריאות
- name: last week committee
  turns:
  - say: תעדכן אותי מה היה בועד בית בשבוע שעבר
    text:
    - הדברה
    - אסיפ
- name: exact date
  turns:
  - say: מה קרה ב8.2
    answer:
    - נפלה|מיון|שבר
- name: month
  turns:
  - say: על מה דיברתי עם עידו בפברואר
    answer:
    - תרמודינמיקה|אלגברה
- name: amount like a date
  turns:
  - say: מה קניתי ב19.6 יורו
    answer:
    - בגד ים
- name: dose like a date
  turns:
  - say: מי הורידה לאמא את המינון ל2.5
    answer:
    - קפלן
- name: january bill
  turns:
  - say: כמה היה החשמל שהגיע בינואר
    answer:
    - 655.20|655.2
- name: when fell
  turns:
  - say: מתי אמא נפלה
    answer:
    - 8/2
