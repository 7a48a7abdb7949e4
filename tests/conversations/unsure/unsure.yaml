- name: an unsure reply shows what followed, and passes over another subject
  turns:
    - say: who is storing the ladder
      found: closest
      headline: ""
      text: ["I can't tell for sure", "You: \"take it\"", "… Mon 9 Mar", passed it on to Wilma, she knows]
      no_text: [swifts]
      anywhere: [swifts]
- name: the code that was asked for is not blanked
  turns:
    - {say: what is the code for the football pitch, found: closest, answer: ["3907"]}
- name: a line that lacks a word of the question is no headline
  turns:
    - {say: how much was the deposit, headline: "4,200"}
    - {say: how much of the deposit was refunded, found: closest, headline: "", answer: ["4,200"]}
- name: a thread is told once that a model would look further
  turns:
    - {say: how much was the deposit, no_text: [mizeh model]}
    - {say: who is storing the ladder, text: [mizeh model]}
    - {say: what is the code for the football pitch, found: closest, no_text: [mizeh model]}
- name: a title with a year and a month is not of the whole year
  turns:
    - {say: how much was the broadband bill in march, headline: "58.10"}
- name: a request is no answer to how it ended
  turns:
    - {say: did Otto ever give back the long ladder, found: closest, headline: "", text: [passed it on to Wilma]}
- name: a weekday that was written long ago is no date now
  turns:
    - {say: what day is the cello lesson, now: "2027-06-15T12:00:00", found: closest, headline: "", text: [on Monday]}
- name: a street's name keeps its hyphen
  turns:
    - {say: מה הכתובת של המשרד, headline: בר-לב 16}
