# A word or two that lean on the last question, and sums that stand near the one asked for.
- name: an everyday word that is also a name swaps the topic
  turns:
    - say: כמה שירה לוקחת לטיול
    - {say: "וללילה?", answer: ["110"]}
- name: a corrected month keeps the person
  turns:
    - say: מה מיכל כתבה במאי
    - {say: סליחה באפריל, since: 2026-04-01, people: [מיכל אחותי]}
- name: a weekday joined to its and
  turns:
    - say: מה יש מחר
    - {say: וחמישי, kind: upcoming, text: ["12:20"]}
- name: a pronoun that points at nobody leaves the matter as it was
  turns:
    - say: מתי האיסוף של הקנדים
    - {say: כמה הם, kind: search, text: ["19"]}
- name: water has no bills, and is no form of paying
  turns:
    - say: כמה חשמל שילמתי השנה
    - {say: "ומים?", absent: true, no_text: ["2,995", קודם]}
- {say: how much does pita weigh, answer: [14.2 kg], no_text: ["435"]}
- {say: כמה פיתה שוקל, no_text: ["435"]}
- {say: לאן שולחים חשבוניות לאורלי, before: [[billing@, סבבה]]}
- {say: כמה החזרתי לאבא, answer: ["3,500"]}
- {say: כמה אורלי שילמה לי השנה, answer: ["6,950"]}
- {say: מה יש לי היום, no_text: ["435"]}
- {say: מי חייב לי כסף, text: ["2900"]}
- {say: למי אני חייבת כסף, text: ["890", "620", "5000"]}
- {say: כמה אני חייבת לשירה, text: ["890"]}
- {say: what do I have tomorrow, now: 2026-12-01T12:00, absent: true, text: [newest message is from Mon 15 Jun]}
- {say: what do I have on July 20, absent: true, no_text: [newest message]}
- {say: כמה אני עוד חייבת לאבא, text: ["5000", "2000", "1500"]}
- {say: טלפון של החשמלאי, answer: [050-5550909], text: [בני אזולאי]}
- {say: מה מתוכנן לחמישי, kind: upcoming, text: ["12:20"]}
- {say: biggest payment to שירה, kind: highest, answer: ["540"], before: [["540", "425"]]}
- {say: מה התשלום הכי קטן שהעברתי לשירה, kind: lowest, before: [["360", "425"]]}
- name: the new one is the same matter
  turns:
    - say: קוד לבניין
    - {say: "לא, החדש", answer: ["6045"], no_text: [לא מצאתי]}
- {say: "When Arlo sent a photo of Boats, Akko book to Greg?", kind: search, absent: true}
