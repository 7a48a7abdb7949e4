# Who owes the owner money, and whom the owner owes. Model-written.
en:
  - "(who|does anyone|does {person}) [still] (owes|owe) (me|us) (money|cash|any money) [<in_group>]"
  - "who [still] owes (me|us)"
  - "how much [money] (does {person}|do people) [still] owe (me|us) [for [the] {topic}]"
  - "how much [money] (am i|are we) [still] owed"
  - "who [still] (hasn't paid|didn't pay|has not paid|needs to pay) [me|me back|us] [yet] [[for] [the] {topic}|<in_group>]"
  - "(who|whom) do (i|we) [still] owe [money|money to]"
  - "do (i|we) [still] owe (anyone|{person}) [any] money"
  - "[any|my|<show> my] [open|outstanding] debts"
he:
  - "מי [עוד|עדיין] (חייב|חייבת|חייבים) (לי|לנו) [כסף] [<בקבוצה>]"
  - "(מישהו|{person}) [עוד|עדיין] (חייב|חייבת) (לי|לנו) כסף"
  - "כמה [כסף] ({person} [עוד|עדיין] (חייב|חייבת)|[עוד] חייבים) (לי|לנו) [על {topic}]"
  - "מי [עוד|עדיין] לא (שילם|שילמה|שילמו|העביר כסף|העביר לי|החזיר לי כסף|שילם לי) [[על|את] {topic}|<בקבוצה>]"
  - "למי (אני|אנחנו) [עוד|עדיין] (חייב|חייבת|חייבים) [כסף]"
  - "אני [עוד] (חייב|חייבת) (כסף (למישהו|ל {person})|(למישהו|ל {person}) כסף)"
  - "[יש לי|איזה|מה] (חובות|החובות) [שלי|פתוחים|יש לי]"
