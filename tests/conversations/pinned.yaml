# How sentences of each kind are read: kind, people, period and topic. "Now" is 15 June 2026, noon. Model-written.
- say: What did Michal Rosen say about the retrospective?
  kind: search
  people: [Michal Rosen]
  chats: []
  since:
  until:
  topic: retrospective

- say: What did Anna Berg write about the renewal in May?
  kind: search
  people: [Anna Berg]
  chats: []
  since: 2026-05-01
  until: 2026-05-31
  topic: renewal

- say: Where is the offsite?
  kind: search
  people: []
  chats: []
  since:
  until:
  topic: offsite

- say: gate code
  kind: search
  people: []
  chats: []
  since:
  until:
  topic: gate code

- say: What did David Levy say about the valve?
  kind: search
  people: [David Levy]
  chats: []
  since:
  until:
  topic: valve

- say: Did Tzipi mention cables?
  kind: search
  people: [Tzipi Schwartz]
  chats: []
  since:
  until:
  topic: cables

- say: Who is bringing the projector?
  kind: search
  people: []
  chats: []
  since:
  until:
  topic: bringing projector

- say: What was said about the audit in Platform Team?
  kind: search
  people: []
  chats: [Platform Team]
  since:
  until:
  topic: audit

- say: מה דורון יסקוביץ אמר על המקדחה?
  kind: search
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic: המקדחה

- say: מה הקוד לשער?
  kind: search
  people: []
  chats: []
  since:
  until:
  topic: הקוד לשער

- say: מה אמא כתבה על המתכון?
  kind: search
  people: [אמא]
  chats: []
  since:
  until:
  topic: המתכון

- say: מה דוד מזרחי כתב על המעלית בפברואר?
  kind: search
  people: [דוד מזרחי]
  chats: []
  since: 2026-02-01
  until: 2026-02-28
  topic: המעלית

- say: מי איבד מפתחות?
  kind: search
  people: []
  chats: []
  since:
  until:
  topic: איבד מפתחות

- say: What did Michal Rosen write in March?
  kind: recent
  people: [Michal Rosen]
  chats: []
  since: 2026-03-01
  until: 2026-03-31
  topic:

- say: What did Doron Yaskovich say yesterday?
  kind: recent
  people: [Doron Yaskovich]
  chats: []
  since: 2026-06-14
  until: 2026-06-14
  topic:

- say: Show me messages from Chaim Weizberg
  kind: recent
  people: [Chaim Weizberg]
  chats: []
  since:
  until:
  topic:

- say: What did Yossi Amsalem write last week?
  kind: recent
  people: [Yossi Amsalem]
  chats: []
  since: 2026-06-07
  until: 2026-06-13
  topic:

- say: messages from Michal Rosen since April
  kind: recent
  people: [Michal Rosen]
  chats: []
  since: 2026-04-01
  until:
  topic:

- say: from:Tzipi after:2026-04-01 before:2026-05-01
  kind: recent
  people: [Tzipi Schwartz]
  chats: []
  since: 2026-04-01
  until: 2026-04-30
  topic:

- say: מה דורון יסקוביץ כתב אתמול?
  kind: recent
  people: [Doron Yaskovich]
  chats: []
  since: 2026-06-14
  until: 2026-06-14
  topic:

- say: מה אמא כתבה באפריל?
  kind: recent
  people: [אמא]
  chats: []
  since: 2026-04-01
  until: 2026-04-30
  topic:

- say: הודעות של לירון חדד
  kind: recent
  people: [לירון חדד]
  chats: []
  since:
  until:
  topic:

- say: מה רון אביב כתב בחודש שעבר?
  kind: recent
  people: [רון אביב]
  chats: []
  since: 2026-05-01
  until: 2026-05-31
  topic:

- say: מה כתבו בוועד הבית במאי?
  kind: catch_up
  people: []
  chats: [ועד הבית]
  since: 2026-05-01
  until: 2026-05-31
  topic:

- say: What did Doron Yaskovich ask me?
  kind: asked
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: What did David Levy ask in February?
  kind: asked
  people: [David Levy]
  chats: []
  since: 2026-02-01
  until: 2026-02-28
  topic:

- say: What does Doron Yaskovich want?
  kind: asked
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: מה דורון יסקוביץ שאל אותי?
  kind: asked
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: מה אמא ביקשה?
  kind: asked
  people: [אמא]
  chats: []
  since:
  until:
  topic:

- say: מה ירון סבג שאל החודש?
  kind: asked
  people: [ירון סבג]
  chats: []
  since: 2026-06-01
  until: 2026-06-30
  topic:

- say: What was the last message from Michal Rosen?
  kind: last
  people: [Michal Rosen]
  chats: []
  since:
  until:
  topic:

- say: last 3 messages from Doron Yaskovich
  kind: last
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: What is the latest message in Platform Team?
  kind: last
  people: []
  chats: [Platform Team]
  since:
  until:
  topic:

- say: What did Tzipi say last?
  kind: last
  people: [Tzipi Schwartz]
  chats: []
  since:
  until:
  topic:

- say: מה ההודעה האחרונה של דורון יסקוביץ?
  kind: last
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: מה הדבר האחרון שאמא כתבה?
  kind: last
  people: [אמא]
  chats: []
  since:
  until:
  topic:

- say: מה דוד כהן כתב לאחרונה?
  kind: recent
  people: [דוד כהן]
  chats: []
  since:
  until:
  topic:

- say: What was the first message from Doron Yaskovich?
  kind: first
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: first message in Platform Team
  kind: first
  people: []
  chats: [Platform Team]
  since:
  until:
  topic:

- say: What was Michal Rosen's first message in May?
  kind: first
  people: [Michal Rosen]
  chats: []
  since: 2026-05-01
  until: 2026-05-31
  topic:

- say: מה ההודעה הראשונה של אמא?
  kind: first
  people: [אמא]
  chats: []
  since:
  until:
  topic:

- say: מה ההודעה הראשונה בוועד הבית?
  kind: first
  people: []
  chats: [ועד הבית]
  since:
  until:
  topic:

- say: When did I last talk to Doron Yaskovich?
  kind: last_talked
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: When did I last speak with Yitzhak Plumber?
  kind: last_talked
  people: [Yitzhak Plumber]
  chats: []
  since:
  until:
  topic:

- say: מתי דיברתי לאחרונה עם דורון יסקוביץ?
  kind: last_talked
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: מתי בפעם האחרונה דיברתי עם אמא?
  kind: last_talked
  people: [אמא]
  chats: []
  since:
  until:
  topic:

- say: How many messages did Doron Yaskovich send?
  kind: count
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: How many messages did Michal Rosen send in May?
  kind: count
  people: [Michal Rosen]
  chats: []
  since: 2026-05-01
  until: 2026-05-31
  topic:

- say: How many times did Doron Yaskovich mention Berlin?
  kind: count
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic: Berlin

- say: How many messages are in Platform Team?
  kind: count
  people: []
  chats: [Platform Team]
  since:
  until:
  topic:

- say: כמה הודעות אמא שלחה?
  kind: count
  people: [אמא]
  chats: []
  since:
  until:
  topic:

- say: כמה הודעות דוד מזרחי שלח בפברואר?
  kind: count
  people: [דוד מזרחי]
  chats: []
  since: 2026-02-01
  until: 2026-02-28
  topic:

- say: כמה הודעות יש בחוג ריצה?
  kind: count
  people: []
  chats: [חוג ריצה]
  since:
  until:
  topic:

- say: Who writes the most in Platform Team?
  kind: most
  people: []
  chats: [Platform Team]
  since:
  until:
  topic:

- say: Who sent the most messages in May?
  kind: most
  people: []
  chats: []
  since: 2026-05-01
  until: 2026-05-31
  topic:

- say: Who is the most active?
  kind: most
  people: []
  chats: []
  since:
  until:
  topic:

- say: מי כותב הכי הרבה בוועד הבית?
  kind: most
  people: []
  chats: [ועד הבית]
  since:
  until:
  topic:

- say: מי שלח הכי הרבה הודעות השנה?
  kind: most
  people: []
  chats: []
  since: 2026-01-01
  until: 2026-12-31
  topic:

- say: Who is Tzipi Schwartz?
  kind: who
  people: [Tzipi Schwartz]
  chats: []
  since:
  until:
  topic:

- say: who's Chaim Weizberg
  kind: who
  people: [Chaim Weizberg]
  chats: []
  since:
  until:
  topic:

- say: מי זה דורון יסקוביץ?
  kind: who
  people: [Doron Yaskovich]
  chats: []
  since:
  until:
  topic:

- say: מי זאת שרון דהן?
  kind: who
  people: [שרון דהן]
  chats: []
  since:
  until:
  topic:
