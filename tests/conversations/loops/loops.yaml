# Open loops. Every message and question is model-written.
- {say: "who's waiting on me", kind: waiting, answer: [Gideon Marsh, Hanna Voss, ברוך שגב], text: [pottery fair, folding table, programmes, איזה זן], no_text: [pump, weather, keys, ההרצאה, המזמרה]}
- {say: למי עוד לא חזרתי, kind: waiting, answer: [Gideon Marsh]}
- {say: any unanswered questions from people, kind: waiting, text: [pottery fair, programmes]}
- {say: did i leave gideon hanging, kind: waiting, answer: [pottery fair], no_text: [programmes, glaze]}
- {say: did anyone ask me something in Choir, kind: waiting, answer: [programmes], no_text: [keys]}
- {say: did I reply to Gideon about the glaze, kind: waiting, answer: [You answered, tonight], no_text: [fair]}
- {say: "עניתי לאסנת?", kind: waiting, answer: [ענית, בשבע וחצי]}
- {say: who hasnt replied to me, kind: awaiting, text: [gate included, blue scarf, Tuesday shift], no_text: [music stand, fence]}
- {say: מי עוד לא חזר אליי, kind: awaiting, answer: [Felix Romano]}
- {say: did felix answer me, kind: awaiting, answer: [gate included]}
- {say: what am i waiting on from Felix, kind: awaiting, text: [gate included, fence]}
- {say: what did Felix promise, kind: promised, answer: [quote for the fence]}
- {say: my to-dos, kind: promised, text: [trimming tools, הטופס, המזמרה, programmes], no_text: [glaze, rota, הסולם, התמונות]}
- {say: what did I promise Gideon, kind: promised, answer: [trimming tools], no_text: [glaze]}
- {say: what do i owe petra, kind: promised, absent: true, text: [looks kept, rota]}
- {say: what did I promise Ivo, kind: promised, absent: true}
- {say: מה אמרתי שאביא, kind: promised, answer: [המזמרה], no_text: [trimming]}
- name: an old promise comes on the next page
  turns:
    - {say: מה הבטחתי לאסנת, answer: [הטופס, בטח], no_text: [התמונות, הסולם]}
    - {say: עוד, answer: [התמונות], no_text: [הטופס]}
- name: another person takes the first one's place
  turns:
    - {say: what did I promise Gideon}
    - {say: "and Osnat?", kind: promised, answer: [הטופס]}
