- name: avi phone
  turns:
  - say: טלפון של אבי
    asks: entity_match
  - pick: אבי רוזן
    answer:
    - 054-5550143|54-5550143|545550143|0545550143|555-0143
    people:
    - אבי רוזן
- name: avi latest
  turns:
  - say: מה אבי כתב לאחרונה
    asks: entity_match
  - pick: אבי מלכה
    answer:
    - זיכוי
    people:
    - אבי מלכה
- name: michal phone
  turns:
  - say: מה המספר של מיכל
    asks: entity_match
  - pick: מיכל אוחנה
    answer:
    - 050-5550119|50-5550119|505550119|0505550119|555-0119
    people:
    - מיכל אוחנה
- name: david latest
  turns:
  - say: last message from david
    asks: entity_match
  - pick: David Stern
    answer:
    - tablecloths|deposit
    people:
    - David Stern
- name: david number
  turns:
  - say: davids number
    asks: entity_match
  - pick: David Klein
    answer:
    - 054-5550176|54-5550176|545550176|0545550176|555-0176
    people:
    - David Klein
- name: avi by topic
  turns:
  - say: מה אבי אמר על המדחס
    answer:
    - הלך|3,500|3500
- name: david by company
  turns:
  - say: what PO number did david from lumora give me
    answer:
    - '77312'
- name: accountant role
  turns:
  - say: מה המייל של הרואת חשבון
    answer:
    - orna@segev-cpa.example
- name: landlord role
  turns:
  - say: טלפון של בעל הבית של המטבח
    answer:
    - 052-5550129|52-5550129|525550129|0525550129|555-0129
- name: mother in law
  turns:
  - say: what did my mother in law ask to borrow
    answer:
    - chairs
- name: sister
  turns:
  - say: מי הספרית של אחותי
    answer:
    - לימור
- name: who picks up
  turns:
  - say: whos picking beth up from the airport
    answer:
    - Howard
- name: from me
  turns:
  - say: מה אני כתבתי למיכל ברנע על הבופה
    answer:
    - '20:15'
    people:
    - מיכל ברנע
- name: who recommended
  turns:
  - say: ממי מיכל ברנע קיבלה את המספר שלי
    answer:
    - שירן
- name: tutor
  turns:
  - say: מי המורה הפרטית של נגה
    answer:
    - ענבל
