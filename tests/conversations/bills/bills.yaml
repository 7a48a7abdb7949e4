# Questions over bills. "Now" is Monday 15 June 2026, noon. Model-written.
- name: a sum takes every bill, a receipt once, and names the shop that only sounds alike
  turns:
    - say: total electricity
      kind: total
      text: ["₪3,341", 10 bills, "Left out as something else: Kettle receipt", more]
    - say: more
      text: [Electricity bill 08/2025]
      no_text: [Electricity bill 05/2026]

- name: a copy and a receipt count once, and a credit note subtracts
  turns:
    - {say: כמה שילמתי לרופא שיניים, text: ["₪2,200", 2 חשבונות, "-₪200"]}

- name: currencies stay apart
  turns:
    - {say: how much did i spend on hotels, text: ["€340 + ₪1,100"]}

- name: a total that cannot be read is named
  turns:
    - {say: total water bills, text: ["₪400, with a total missing", "could not read the total", 01-02/2026]}
    - {say: "and the average?", kind: average, text: [₪200 a bill], no_text: [a month]}
    - {say: "how many?", kind: bill_count, text: [3 bills]}

- name: follow-ups change the period, the subject or the figure
  turns:
    - {say: כמה שילמתי על חשמל השנה, text: ["₪1,760.40"]}
    - {say: ואינטרנט, kind: total, text: [₪220]}
    - {say: "והחשמל?", text: ["₪1,760.40"]}
    - {say: "ובשנה שעברה?", text: ["₪1,580.60"]}
    - {say: והכי גבוה, kind: highest, text: [₪410.10]}

- name: the last few
  turns:
    - {say: sum of the last 3 electricity bills, text: [₪760]}
    - {say: "and the last two?", text: [₪450]}
    - {say: סכום שלושת חשבונות החשמל האחרונים, text: [₪760]}

- name: a range, two months, and a period with no bill
  turns:
    - {say: electricity total between march and may, text: [₪760]}
    - {say: electricity total for january and march, text: [₪830.40]}
    - {say: total electricity in 2023, text: [no such bill in that period]}

- name: two subjects, and careless typing
  turns:
    - {say: total electricity and internet this year, text: ["₪1,980.40"]}
    - {say: totl electrcity bils, text: ["₪3,341"]}

- name: the last bill, and then all of them
  turns:
    - {say: last electricity bill, kind: search, text: ["250.00"]}
    - {say: "and in total?", text: ["₪3,341"]}

- name: the cheapest
  turns:
    - {say: which month was the electricity cheapest, kind: lowest, text: [₪200, 28 Apr 2026]}

- name: a change between bills, months and years
  turns:
    - {say: did the electricity go up, kind: change, text: [Up ₪50]}
    - {say: the one before, text: [Down ₪110]}
    - {say: electricity january vs march, text: [Down ₪210.40]}
    - {say: electricity 2025 vs 2026, text: [Up ₪179.80]}

- name: a policy is compared with its own last year
  turns:
    - {say: how much did the car insurance go up, text: [Up ₪300], no_text: [Home insurance]}

- name: a sum that was said in a chat is searched for
  turns:
    - {say: how much did i pay the locksmith, kind: search, text: [450 NIS]}
    - {say: how much did the party cost in total, text: ["2,300 NIS", not worked out]}

- name: nothing unrelated is added up
  turns:
    - {say: total gas bills, text: ["I can't tell for sure"], no_text: [The total of]}
    - {say: total phone bills, text: ["I can't tell for sure"], no_text: [The total of]}
    - {say: total interest on electricity, text: ["I can't tell for sure"], no_text: [The total of]}

- name: a labelled figure is added up in place of the totals
  turns:
    - {say: total vat on electricity, answer: [310], no_text: ["3,341"]}

- name: from a month on, and a year's "bill"
  turns:
    - {say: כמה שילמתי על חשמל מאפריל, text: [₪450]}
    - {say: my total electricity bill for 2026, text: ["₪1,760.40"]}

- name: messages in private leave the groups out
  turns:
    - {say: how many messages did Odile send me in private, text: [2 messages]}

- name: all bills are meant only where the question says so
  turns:
    - {say: which is the cheapest, text: ["Of what?"]}
    - {say: how much did i spend in 2025, text: ["₪3,580.60"]}

- name: payments told in a chat count once, without those to others and those not made
  turns:
    - {say: how much have I paid Barnaby altogether, kind: total, text: ["₪435", 2 payments told in messages]}

- name: messages of one day tell of one occasion
  turns:
    - {say: how many times was the gate jammed, text: ["2 times, going by the messages"]}

- name: one bill does not stand for a year of them
  turns:
    - {say: how much was the electricity in 2026, kind: total, text: [The total of]}
    - {say: how much was the last electricity bill in 2026, no_text: [The total of]}

- name: the first bill of a period is not the newest
  turns:
    - {say: the first electricity bill this year, kind: total, text: [1 bill, Jan 2026], no_text: [May 2026]}
    - {say: when was the first electricity bill this year, headline: Jan 2026}
    - {say: חשבון החשמל הראשון השנה, kind: total, text: [חשבון אחד]}

- name: a firm with "First" in its name asks for no first bill
  turns:
    - {say: the receipt from Harbour First, no_text: [to work that out from]}
