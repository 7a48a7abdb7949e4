- name: gate
  turns:
  - say: Naomis gate code
    answer:
    - '8064'
    before:
    - - '8064'
      - '5172'
- name: landing
  turns:
  - say: what time does Daniel land
    answer:
    - '21:50'
    before:
    - - '21:50'
      - '16:35'
- name: table money
  turns:
  - say: how much is table money at bridge
    answer:
    - '35'
    before:
    - - '35'
      - '25'
- name: dose
  turns:
  - say: how many times a day does lenny take dopicar
    answer:
    - 4 times|four times
    before:
    - - 4 times|four times
      - 3 times|three times
- name: venue
  turns:
  - say: where is the bar mitzvah party in the end
    answer:
    - Gan Hashaked
    before:
    - - Gan Hashaked
      - Achuzat Hadar
- name: pension
  turns:
  - say: how much is my teachers pension a month now
    answer:
    - 1,368.55|1368.55
    before:
    - - 1,368.55|1368.55
      - 1,318.45|1318.45
- name: ldl
  turns:
  - say: latest cholesterol result
    answer:
    - '148'
    before:
    - - '148'
      - '162'
- name: room
  turns:
  - say: which room is the reading in these days
    answer:
    - '108'
    before:
    - - '108'
      - '214'
- name: lobby
  turns:
  - say: מה הקוד בלובי
    answer:
    - '7428'
    before:
    - - '7428'
      - '3691'
- name: dues
  turns:
  - say: כמה דמי ועד עכשיו
    answer:
    - '320'
    before:
    - - '320'
      - '280'
- name: rent
  turns:
  - say: כמה שכר דירה אני משלמת
    answer:
    - 5,650|5650
    before:
    - - 5,650|5650
      - 5,400|5400
- name: electricity
  turns:
  - say: כמה יצא החשבון חשמל האחרון
    answer:
    - 389.20|389.2
    before:
    - - 389.20|389.2
      - 455.80|455.8
- name: statin
  turns:
  - say: כמה מג ליפיטור אני לוקחת
    answer:
    - '40'
    before:
    - - '40'
      - 10 מ"ג|10 מג
- name: excess
  turns:
  - say: השתתפות עצמית בביטוח דירה
    answer:
    - '900'
    before:
    - - '900'
      - '750'
