- name: groceries
  turns:
  - say: how much have i sent Jocelyn for groceries altogether
    answer:
    - 1,670|1670
- name: grocery count
  turns:
  - say: how many times did I send grocery money to jocelyn
    answer:
    - 4|four
- name: grocery max
  turns:
  - say: whats the most I ever sent for Lennys groceries
    answer:
    - '460'
- name: electricity all
  turns:
  - say: add up all my electricity bills
    answer:
    - 2,543.6|2543.6
- name: electricity max
  turns:
  - say: highest electric bill?
    answer:
    - 712.40|712.4
- name: water average
  turns:
  - say: average water bill
    answer:
    - 141.4|141
- name: pension rise
  turns:
  - say: by how many pounds a month did my pension go up this year
    answer:
    - 50.10|50.1
- name: plumber
  turns:
  - say: כמה שילמתי לדוד פרץ סהכ
    answer:
    - 1,170|1170
- name: physio
  turns:
  - say: כמה הוצאתי על פיזיותרפיה עד היום
    answer:
    - '910'
- name: water
  turns:
  - say: סך הכל חשבונות מים
    answer:
    - 424.30|424.3
- name: electricity min
  turns:
  - say: מה החשבון חשמל הכי נמוך שהיה לי
    answer:
    - 337.90|337.9
- name: electricity count
  turns:
  - say: כמה חשבונות חשמל יש לי
    answer:
    - 5|חמישה|חמש
- name: lessons
  turns:
  - say: כמה כסף מיכל שטרן העבירה לי בסך הכל
    answer:
    - 1,080|1080
