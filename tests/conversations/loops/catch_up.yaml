# Catching up, and sittings. Every message and question is model-written.
- {say: catch me up on Choir, kind: catch_up, text: [Black shirts, left out 3], before: [[town library, Parking]], no_text: [👍, same, Rehearsal]}
- {say: what happened in Choir on Saturday, kind: catch_up, before: [[programmes, tenors]], text: [(for you)], no_text: [library]}
- {say: מה פספסתי בגינה קהילתית, kind: catch_up, before: [[איזה זן, הברז], [להשקות, הברז]], no_text: ['"גם"', המזמרה]}
- {say: what did I miss, kind: catch_up, text: [town library, pottery fair, הברז], no_text: [kiln]}
- {say: מה כתבו אתמול, kind: catch_up, text: [town library, הברז], no_text: [tenors]}
- {say: what did Hanna write yesterday, kind: recent, text: [Black shirts], no_text: [👍, same]}
- {say: what did Gideon write tomorrow, kind: upcoming}
- {say: "What did we discuss on May 8th?", kind: catch_up, since: 2026-05-08, until: 2026-05-08, before: [[kiln, shed]]}
- {say: "What sorts of things did we chat about in May?", kind: catch_up, since: 2026-05-01, until: 2026-05-31}
- {say: Tell me what we talked about 5 days ago, kind: catch_up, since: 2026-06-10, until: 2026-06-10}
- {say: "What did Gideon and I discuss in our first conversation?", since: 2026-05-08, until: 2026-05-08, text: [kiln], no_text: [bowl]}
- {say: what did I talk about with Gideon the last time we spoke, since: 2026-06-13, until: 2026-06-13, text: [fair]}
- {say: what did we discuss with Gideon 3 conversations ago, text: [feldspar], no_text: [recipe]}
- {say: what did we discuss from session 2 through session 3, since: 2026-05-08, until: 2026-05-20}
- {say: על מה דיברתי עם אסנת בשיחה האחרונה, text: [ההרצאה], no_text: [הסולם]}
- {say: what did we discuss with Felix 9 conversations ago, absent: true}
- {say: when was the last time I talked to Gideon, kind: last_talked, since: ""}
- {say: what did the fence cost last time, kind: search, since: ""}
- name: an earlier statement gives the period
  turns:
    - say: I see in my calendar that we talked on May 8th.
    - say: Yes, we did.
    - {say: "I enjoy them too! Can you summarize what we discussed?", since: 2026-05-08, until: 2026-05-08, text: [kiln]}
- name: an earlier statement gives the sitting
  turns:
    - say: I remember that in our third session we had several discussions.
    - say: But I cannot quite remember what we discussed.
    - {say: "Yes, could you describe the content of those conversations?", since: 2026-05-20, until: 2026-05-20, text: [bowl]}
- name: what I missed takes no earlier period
  turns:
    - say: What did we discuss on May 8th?
    - {say: what did I miss, since: "", text: [town library]}
