# The one before the last answer. Model-written.
en:
  - "[and|what about|<show>|<whats>] the one before [that|it|this|that one]"
  - "[and|what about|<show>|<whats>] [the] (previous|prior|earlier|older|preceding|prev) [one|<message>|<document>]"
  - "[and|what about|and what about|what came|what was|what was it] before (that|it|this|that one)"
  - "(and before|before|earlier|one before|one back|go back|back|one earlier|and previously|an older one|an earlier one)"
  - "[and|<show>] the (<message>|<document>|time) before [that|it|that one]"
  - "[and] how much was (it before|the previous one|the one before [that])"
  - "[and] what did {person} (say|write|send) before (that|it|this)"
  - "[and] [the] (second to last|second last|one before last) [one]"
he:
  - "[ומה עם|מה עם|<הראה> [את]|ומה|מה] (הקודם|הקודמת|הקודמים|קודם|האחד הקודם|ההודעה הקודמת|המסמך הקודם)"
  - "(והקודם|והקודמת|וקודם|ולפני|לפני|אחורה|אחד אחורה|אחד לפני|אחת לפני|וקודם לכן|ובפעם הקודמת|בפעם הקודמת)"
  - "[ומה עם|<הראה> [את]] (וזה|זה|וזאת|זאת|וזו|זו|ההודעה|האחד|וההודעה) (שלפניו|שלפניה|שלפני|שלפני זה|לפני זה|שקדם לו|שהיה לפני)"
  - "[מה היה|ומה היה|ומה] (לפני|ולפני) (זה|כן|זאת)"
  - "(לפניו|לפניה|ולפניו|ולפניה|שלפניו|שלפניה|יותר ישן|ישן יותר|הלפני אחרון)"
  - "(כמה|וכמה) (היה|יצא|זה היה) (הקודם|לפני זה|קודם|בפעם הקודמת)"
  - "(מה|ומה) {person} <אמר> (לפני זה|לפני כן|קודם)"
