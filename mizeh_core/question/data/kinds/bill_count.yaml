# How many bills there are on a subject. A visit to a garage or a vet leaves one. Model-written.
en:
  - "how many [{topic}|{person}] <bills> [do (i|we) have|are there|did (i|we) (get|pay|receive)|have (i|we) (had|got|paid|received)|were there] [{period}] [<in_total>]"
  - "how many <bills> [do (i|we) have|are there|did (i|we) get] (from|for|of) [the] ({topic}|{person}) [{period}]"
  - "how many <bills> (did|has) ({person}|the {topic}) (send|sent|issue) [me|us] [{period}]"
  - "([<whats> the] number of|count|count the|count my) [{topic}|{person}] <bills> [from {person}] [{period}]"
  - "({topic}|{person}) <bill> count [{period}]"
  - "how many times (did|have) (i|we) (pay|paid|get billed|been billed|been charged) [for|by] [the] ({topic}|{person}) [{period}]"
  - "how many times (did (i|we) (go to|visit)|have (i|we) (been to|been at|visited)|(was i|were we) at) the {topic} [{period}]"
  - "how many {topic} visits [did (i|we) have] [{period}]"
  - "(<show>|list) all [the|my|our] [{topic}|{person}] <bills> [from {person}] [{period}]"
he:
  - "כמה <חשבונות> [{topic}] [יש|יש לי|יש לנו|היו|קיבלתי|קיבלנו|הגיעו|שילמתי|שילמנו] [{period}] [<סהכ>]"
  - "כמה <חשבונות> [יש|יש לי|יש לנו|היו|קיבלתי|קיבלנו] ((מ|של) {person}|[של|על] {topic}) [{period}]"
  - "([מה] כמות|מה מספר|תספור [את]|תספרי [את]) (החשבונות|החשבוניות|הקבלות|חשבונות) [של] [{topic}|{person}] [{period}]"
  - "כמה פעמים (שילמתי|שילמנו|חויבתי|חויבנו) [על] ({topic}|ל {person}) [{period}]"
  - "כמה פעמים (הייתי|היינו|ביקרתי|ביקרנו|הלכתי|הלכנו) ([אצל] {topic}|(ב|אצל) {person}) [{period}]"
  - "כמה ביקורים [היו] [אצל] {topic} [{period}]"
  - "<הראה> את כל <חשבונות> [של] [{topic}|{person}] [{period}]"
