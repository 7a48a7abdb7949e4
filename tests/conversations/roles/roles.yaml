# Who is meant, and open loops, on the student's archive. Model-written.
- {say: daniels number, asks: entity_match}
- {say: what did noa from climbing say about thursday, people: [Noa Lindner]}
- {say: מה שמעון כתב ב9/6, text: [צבעי]}
- {say: who is my supervisor, text: [Irit Shaham, Scholarship award letter]}
- {say: what do i owe my supervisor, text: [methods]}
- {say: what time do my parents land, text: ["15:50"]}
- {say: who is victor, text: [טכנאי]}
- {say: what is Ronit waiting for me to send, kind: promised, text: ["101"]}
- {say: מה רונית צריכה שאשלח, kind: promised, text: ["101"]}
- {say: what do i have to bring yuval barak, text: [בטיחות]}
- {say: do i need to send priya anything, text: [halva]}
- {say: has mateo written the ad yet, text: [not done]}
- {say: what have i got on june 25, text: ["15:50"], no_text: ["10:35"]}
- {say: מתי אני מתחילה משמרת מחר, text: ["06:30"]}
- name: the reply to a quotation
  turns:
    - say: when did i tell dad my laptop died
    - {say: what did he say back, text: [back up]}
