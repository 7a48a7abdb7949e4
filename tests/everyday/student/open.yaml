- name: to mom
  turns:
  - say: what did i promise mom
    answer:
    - passport
- name: to supervisor
  turns:
  - say: what do i need to send irit
    answer:
    - methods
- name: from supervisor
  turns:
  - say: am i waiting on anything from irit
    answer:
    - letter
- name: debt
  turns:
  - say: כמה אני חייבת לנועה פרץ
    answer:
    - '165'
- name: lent
  turns:
  - say: who has my grigri
    answer:
    - Weiss
- name: landlord
  turns:
  - say: מה שמעון הבטיח לעשות
    answer:
    - צבעי
- name: time off
  turns:
  - say: רונית ענתה לי על החופש?
    answer:
    - אבדוק
- name: manager wants
  turns:
  - say: מה רונית מחכה שאשלח לה
    answer:
    - '101'
- name: unanswered
  turns:
  - say: who havent i replied to
    text:
    - Weiss
    - נועה
- name: comments
  turns:
  - say: what does daniel okafor still owe me
    answer:
    - comments|abstract
- name: dad
  turns:
  - say: what did dad say hed do for me
    answer:
    - diploma|basement
- name: friend
  turns:
  - say: was i supposed to mail priya something
    answer:
    - halva
- name: lab form
  turns:
  - say: מה אני צריכה להביא ליובל ברק
    answer:
    - טופס הבטיחות|טופס בטיחות
- name: room ad
  turns:
  - say: did mateo ever write the ad for his room
    answer:
    - not done
