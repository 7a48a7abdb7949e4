# Thanks, assent and goodbye. Model-written.
en:
  - "[ok|great|cool|perfect|awesome|nice] (thanks|thank you|thx|ty|thanx|tnx|thank u|cheers|tysm|many thanks) [a lot|so much|very much|a ton|a million|man|mate|buddy|bro|again|mizeh]"
  - "(ok|okay|k|kk|okey|cool|great|nice|perfect|awesome|good|fine|alright|all right|excellent|amazing|brilliant|sweet|wow|lol|haha|yes|yep|yeah|sure|no|nope|noted|understood|gotcha)"
  - "[ok|ah|oh|great|cool] (got it|i see|makes sense|sounds good|good to know|that's it|that's all|that helps|that helped|all good|very good|very helpful|found it) [thanks]"
  - "(ok|okay|oh|ah) (cool|great|good|nice|perfect|ok)"
  - "((you're|you are|ur) (the best|great|awesome|amazing|a star|a lifesaver)|(good|great|nice) (job|work|one|bot)|well done|love it|love you)"
  - "([much] appreciated|[i] appreciate it|thanks for (the|your) help|thanks for that|no thanks)"
  - "[ok|thanks] (bye|goodbye|bye bye|good night|night|see you|see ya|cya|see you later|talk later|ttyl|have a (good|nice) day)"
  - "(never mind|nevermind|nvm|forget it|no worries|doesn't matter|cancel|stop)"
  - "(yes|yeah) we did"
he:
  - "[אוקיי|סבבה|מעולה|אחלה|יופי] (תודה|תודה רבה|תודה לך|תודות|תנקס|המון תודה|אלף תודות|רב תודות) [אלוף|אלופה|מלך|מלכה|אחי|גבר|נשמה|מותק|ענקית|על העזרה]"
  - "(אוקיי|אוקי|אוקצ|סבבה|מעולה|אחלה|יופי|טוב|בסדר|מצוין|מצויין|מושלם|נהדר|מגניב|יפה|וואו|וואלה|חחח|חח|חחחח|כן|לא|סגור|ברור|אש|פצצה|בסדר גמור)"
  - "[אה|אוקיי|טוב|סבבה] (הבנתי|קיבלתי|מצאתי|טוב לדעת|זה הכל|זהו|עזרת לי|עזרת לי מאוד|זה עזר) [תודה]"
  - "([אתה|את|יא] (אלוף|אלופה|מלך|מלכה|תותח|תותחית|גאון)|אין עליך|כל הכבוד|עבודה טובה)"
  - "[יאללה|טוב|תודה] (ביי|ביי ביי|להתראות|לילה טוב|יום טוב|נדבר|נתראה|המשך יום טוב)"
  - "(לא משנה|עזוב|עזבי|לא חשוב|לא צריך|לא תודה|בטל|ביטול)"
