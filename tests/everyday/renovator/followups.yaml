- name: her email
  turns:
  - say: when is katrin on holiday
    answer:
    - '2026-06-29'
  - say: whats her email
    answer:
    - k.vogel@wortwerk.example
- name: bill before
  turns:
  - say: חשבון מים אחרון
    answer:
    - '351.8'
  - say: וזה שלפניו?
    answer:
    - '264.2'
- name: bill due
  turns:
  - say: how much was the last water bill
    answer:
    - '351.8'
  - say: when is it due
    answer:
    - '2026-06-28'
- name: other utility
  turns:
  - say: כמה היה חשבון החשמל האחרון
    answer:
    - '618.9'
  - say: ומים?
    answer:
    - '351.8'
- name: last year policy
  turns:
  - say: כמה הפרמיה בביטוח רכב השנה
    answer:
    - 4,660|4660
  - say: ושנה שעברה
    answer:
    - 4,120|4120
- name: his phone
  turns:
  - say: מתי סמיר בא להרכיב ברזים
    answer:
    - '2026-06-25'
  - say: מה הטלפון שלו
    answer:
    - 555-0124|050-5550124|50-5550124|0505550124|972505550124|555 0124
- name: what to bring
  turns:
  - say: מתי הבודק של חברת החשמל בא
    answer:
    - 2026-06-16|מחר
  - say: מה צריך להביא?
    answer:
    - נסח טאבו
- name: where is it
  turns:
  - say: when am i signing at the accountant
    answer:
    - '2026-06-22'
  - say: where?
    answer:
    - Kanfei Nesharim
- name: my reply
  turns:
  - say: what did debbie say about brandeis
    answer:
    - Josh
  - say: what did i answer
    answer:
    - aunt is crying|AAAAAA
- name: around a hit
  turns:
  - say: מי התלוננה על רעש
    answer:
    - פרידמן
  - say: תראה לי את ההמשך של השיחה
    text:
    - לא קודחים
- name: price of it
  turns:
  - say: which venue did we book for the bar mitzvah party
    answer:
    - Mitzpe Hazayit
  - say: how much is it per person
    answer:
    - '210'
- name: same for another
  turns:
  - say: מה הטלפון של מוטי
    answer:
    - 555-0121|050-5550121|50-5550121|0505550121|972505550121|555 0121
  - say: ושל ליאת?
    answer:
    - 555-0122|054-5550122|54-5550122|0545550122|972545550122|555 0122
- name: link for it
  turns:
  - say: what time is the call with the author
    answer:
    - '15:30'
  - say: is there a link
    answer:
    - meet.example.org/larkspur-halfon
- name: more
  turns:
  - say: what did i send to david whitmore about chapters
    answer:
    - 5-9|1-4
  - say: more from him
    people:
    - David Whitmore
- name: new topic
  turns:
  - say: whats the tracking number for debbies box
    answer:
    - CJ482915736US
  - say: כמה ועד בית
    answer:
    - '180'
