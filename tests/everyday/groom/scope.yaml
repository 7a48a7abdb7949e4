- name: the group
  turns:
  - {say: מה כתבו בקבוצה, asks: missing_context}
- name: the policy
  turns:
  - {say: מה מספר הפוליסה, asks: missing_context}
- name: the bill
  turns:
  - {say: כמה יצא החשבון, asks: missing_context}
- name: pronoun for nobody
  turns:
  - {say: מה היא אמרה על זה, asks: missing_context}
- name: 'en: pronoun for nobody'
  turns:
  - {say: what did he send me, asks: missing_context}
- name: group settled by topic
  turns:
  - say: איזה צבע חולצות סגרו בקבוצה
    answer: [כתום]
- name: policy settled by topic
  turns:
  - say: מה הטלפון של הגרירה בפוליסה
    answer: [555-0177|5550177|555 0177]
    before:
    - [555-0177|5550177|555 0177, 555-0150|5550150|555 0150]
- name: 'en: policy named'
  turns:
  - say: whats the policy number for the dog insurance
    answer: [PT-90416]
