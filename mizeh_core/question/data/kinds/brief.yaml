# The day at a glance. "What do I have today" is phrased as `upcoming`, and its period makes it this. Model-written.
en:
  - "brief me [{period}|on my day|on {period}]"
  - "[<show>|send me|what's] [my|the|a] [daily|morning] (brief|briefing|rundown) [for {period}]"
  - "[<show>|send me] [my|the] (daily|morning) (summary|digest|update|overview|report)"
  - "{period} (brief|briefing|rundown)"
  - "[<show>|how's|how is|what's|plan|start|walk me through|run me through|tell me about] my day"
  - "(what does|how does|how's|what's|what is) (my|the) day (look|look like|looking|looking like|like|hold|ahead)"
  - "(the day ahead|day ahead|my day ahead|my day at a glance)"
he:
  - "[<הראה>|שלח לי] [את] (תדריך|התדריך|תדרוך|בריף|הבריף) [יומי|היומי|בוקר|שלי|{period}]"
  - "(תדרך|תתדרך|תתדרכי|תדרכי) אותי [{period}]"
  - "[<הראה>|שלח לי] [את] (סיכום|הסיכום|עדכון|העדכון|סקירה|הסקירה) (יומי|היומי|יומית|היומית|בוקר)"
  - "[<הראה>|מה] [את] (סדר יום|סדר {period}) [שלי]"
  - "[<הראה> את] {period} שלי"
