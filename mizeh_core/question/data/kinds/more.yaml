# The next page of the last answer. Model-written.
en:
  - "[<show>|any|some|and|load|see] more [results|<messages>|of them|of those|of that|like that]"
  - "[<show>] [the] next [page|one|ones|{number}|results|few]"
  - "(what else|anything else|and what else|else|what more|something else|any others|others|the others|another|another one|one more|more more)"
  - "(continue|go on|keep going|carry on|go ahead|and then|then what|and|tell me more)"
  - "(is there|are there|do <you> have|got|was there) (more|any more|anything else|others|anything more)"
  - "[<show>] (the rest|the rest of them|all of them|{number} more|a few more)"
  - "(is that (all|it|everything)|what else (is there|do <you> have|did <you> find))"
  - "what else did {person} (say|write|send)"
he:
  - "[<הראה>|יש|אפשר|תביא] עוד [תוצאות|הודעות|קצת|כמה|אחת|אחד|{number}|משהו|כאלה]"
  - "(ועוד|מה עוד|ומה עוד|עוד עוד|יותר|משהו נוסף|תוצאות נוספות|הודעות נוספות|נוספים|ספר לי עוד)"
  - "(הבא|הבאה|הבאים|הבאות|העמוד הבא|הבא בתור|לעמוד הבא)"
  - "(המשך|תמשיך|תמשיכי|המשיכי|הלאה|קדימה|להמשיך|תמשיך הלאה)"
  - "[<הראה>] [את] (השאר|כל השאר|היתר|ההמשך)"
  - "מה עוד (יש|מצאת|יש לך|{person} <אמר>|<אמרו>)"
