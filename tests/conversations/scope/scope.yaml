- name: a word in the other language picks the policy, and the current year answers
  turns:
    - {say: whats the policy number, asks: missing_context, options: [פוליסת ביטוח רכב 2026, Pet insurance policy, ביטוח תכולת דירה]}
    - {say: car, answer: [LK-100377], before: [[LK-100377, LK-100251]]}

- name: a word for the same subject or from the text picks it too
  turns:
    - {say: מה מספר הפוליסה, asks: missing_context}
    - {say: של הבית, answer: [LK-200914]}
    - {say: "ושל החתול?", answer: [WC-5518], no_text: [LK-200914]}

- name: the choice outlasts a question on something else
  turns:
    - {say: מה ההשתתפות העצמית בביטוח, asks: missing_context}
    - {say: של הרכב, answer: ["1,400"]}
    - {say: where does the trail start}
    - {say: whats the policy number, answer: [LK-100377]}

- name: the choice ends when the thread has been idle
  turns:
    - {say: whats the policy number, asks: missing_context}
    - {say: car}
    - {say: whats the policy number, now: "2026-06-16T12:00:00", asks: missing_context}

- name: a number picks a bill, and the other one corrects it
  turns:
    - {say: how much was the bill, asks: missing_context, options: [Water bill June, scan_0042]}
    - {say: "1", answer: ["184.20"]}
    - {say: "no, the other one", answer: ["433.80"]}

- name: a reply may give the month too
  turns:
    - {say: how much was the bill, asks: missing_context}
    - {say: the water one in March, answer: ["171.10"]}

- name: all the bills and a word that fits none are asked again
  turns:
    - {say: כמה יצא החשבון, asks: missing_context}
    - {say: כולם, asks: missing_context}
    - {say: בננה, asks: missing_context}
    - {say: חשמל, answer: ["433.80"]}

- name: a new question drops the menu, though it has an option's word
  turns:
    - {say: how much was the bill, asks: missing_context}
    - {say: water company phone number, text: [I dropped], no_answer: ["184.20"]}

- name: cancelling drops the question
  turns:
    - {say: how much was the bill, asks: missing_context}
    - {say: never mind, evidence: []}

- name: years of one series are not asked about
  turns:
    - {say: when does the contract end, answer: ["2026-08-31"]}

- name: the only receipt is not asked about
  turns:
    - {say: how much was the receipt, answer: ["2,150.00"]}

- name: a word that only one policy holds needs no menu
  turns:
    - {say: מה מספר הגרירה בפוליסה, text: [03-5550188]}

- name: a bill that the archive lacks needs no menu
  turns:
    - {say: how much was the gas bill, absent: true}

- name: a policy that the question named stays named
  turns:
    - {say: pet insurance deductible, answer: ["250"]}
    - {say: whats the policy number, answer: [WC-5518]}

- name: a word picks the group, and the thread keeps it
  turns:
    - {say: whats new in the group, asks: missing_context, options: [Ridge Hikers, דיירי הבניין]}
    - {say: the building one, chats: [דיירי הבניין]}
    - {say: pet insurance deductible}
    - {say: מי כתב הכי הרבה בקבוצה, chats: [דיירי הבניין]}

- name: several groups can be read together
  turns:
    - {say: what did they write in the group, asks: missing_context}
    - {say: both, chats: [Ridge Hikers, דיירי הבניין]}

- name: the person settles the group
  turns:
    - {say: what did Bram write in the group, chats: [Ridge Hikers]}

- name: the period settles the group
  turns:
    - {say: מה כתבו בקבוצה אתמול, chats: [דיירי הבניין]}

- name: the topic settles the group
  turns:
    - {say: what did they say in the group about the stove, chats: [Ridge Hikers], text: [stove]}

- name: a binding settles the group
  turns:
    - {say: "@Ridge Hikers"}
    - {say: whats new in the group, chats: [Ridge Hikers]}
