- name: deposit
  turns:
  - say: כמה פיקדון שמנו על הדירה
    answer:
    - 9,300|9300
- name: visa
  turns:
  - say: when does my visa expire
    answer:
    - '2026-09-01'
- name: student number
  turns:
  - say: whats my student number
    answer:
    - '90317264'
- name: serial
  turns:
  - say: laptop serial no
    answer:
    - PF4K9ZT2
- name: warranty
  turns:
  - say: til when is my laptop under warranty
    answer:
    - 2029-03-13|36 months
- name: booking
  turns:
  - say: booking ref for my toronto flight
    answer:
    - QX7L2M
- name: work limit
  turns:
  - say: how many hrs a week can i work on my scholarship
    answer:
    - '18'
- name: arnona
  turns:
  - say: כמה ארנונה לשנה
    answer:
    - 4,836|4836
- name: tuition
  turns:
  - say: how much tuition do i still owe
    answer:
    - 4,330|4330
- name: freeze
  turns:
  - say: can i freeze my gym membership, for how long
    answer:
    - 6 weeks|six weeks
- name: power contract
  turns:
  - say: מספר חוזה בחברת חשמל
    answer:
    - '60481937'
- name: notice
  turns:
  - say: כמה זמן מראש צריך להודיע על עזיבה לפי החוזה
    answer:
    - '60'
- name: april net
  turns:
  - say: כמה יצא נטו בתלוש של אפריל
    answer:
    - 2,453|2453
- name: conference fee
  turns:
  - say: how much was the medsponge registration
    answer:
    - '190'
