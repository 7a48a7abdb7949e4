# A later message undoes the one that best fits the question. The archive and the questions are model-written.
- {say: קוד לבניין, answer: ["6045"], before: [["6045", "8812"]]}
- {say: building code, answer: ["6045"], before: [["6045", "8812"]]}
- {say: קוד מקלט, answer: ["3030"], no_text: ["6045"]}
- {say: מה הקוד אצל אבא, answer: ["1397"], before: [["1397", "2580"]]}
- {say: טלפון של הנהג, answer: [054-5550312], before: [[054-5550312, 052-5550177]]}
- {say: מתי הסיור בנצרת, answer: [ביטלו את נצרת], before: [[ביטלו, "22.6"]], no_text: ["09:00", "11 ביוני: "]}
- {say: "הסיור בנצרת בוטל?", answer: [ביטלו את נצרת], before: [[ביטלו, "22.6"]]}
- {say: which hotel is greg at, answer: [Bay Club], before: [[Bay Club, staying at]]}
- {say: where is greg staying now, answer: [Bay Club], before: [[Bay Club, staying at]]}
- {say: which hotel was greg at originally, answer: [Colony Hotel]}
- {say: מתי האיסוף של הקנדים, answer: ["07:30"], no_text: [נצרת]}
- name: the code before the change
  turns:
    - say: קוד לבניין
    - {say: והקודם, answer: ["8812"]}
