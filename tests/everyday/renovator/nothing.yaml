- name: gas bill
  turns:
  - say: כמה יצא חשבון הגז
    absent: true
- name: passport number
  turns:
  - say: whats eitans passport number
    absent: true
- name: alarm code
  turns:
  - say: מה הקוד של האזעקה
    absent: true
- name: dishwasher warranty
  turns:
  - say: when does the dishwasher warranty end
    absent: true
- name: travel policy
  turns:
  - say: travel insurance policy number
    absent: true
- name: plumber bank
  turns:
  - say: מה מספר חשבון הבנק של סמיר
    absent: true
- name: photographer
  turns:
  - say: how much is the bar mitzvah photographer
    absent: true
- name: gardener
  turns:
  - say: טלפון של הגנן
    absent: true
- name: shul wifi
  turns:
  - say: wifi password at the shul
    absent: true
- name: return flight
  turns:
  - say: when is debbies return flight to chicago
    absent: true
- name: architect fee
  turns:
  - say: כמה שכר טרחה ליאת לוקחת
    absent: true
- name: vet phone
  turns:
  - say: vets phone number
    absent: true
- name: exam grade
  turns:
  - say: כמה שירה קיבלה בבגרות באנגלית
    absent: true
- name: old arnona
  turns:
  - say: כמה שילמנו ארנונה ב2023
    absent: true
